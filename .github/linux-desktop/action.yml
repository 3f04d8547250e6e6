name: Linux desktop
description: Installs what Electron and the tests need, and lets Chromium's sandbox start.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        sudo apt-get update
        sudo apt-get install -y xvfb openbox xdotool x11-xkb-utils p7zip-full libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libfuse2t64
        sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
