name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - name: Check that the tag is the version
        shell: bash
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: npm run dist
        env:
          LETRAP_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.CSC_LINK || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.CSC_KEY_PASSWORD || '' }}
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - run: npm run audit
      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.zip
            dist/*.AppImage
            dist/*.deb
            dist/*.tar.gz

  install:
    needs: build
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, windows-11-arm, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/download-artifact@v8
        with:
          name: installers-${{ runner.os }}
          path: dist
      # The system is left as a player has it: AppArmor limits user namespaces, and libfuse2 is not added.
      - name: Install and start the deb, the AppImage and the tar.gz
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb ./dist/*.deb
          xvfb-run -a npm run smoke -- /usr/bin/letrap
          test "$(xdg-mime query default x-scheme-handler/letrap)" = letrap.desktop

          chmod +x dist/*.AppImage
          xvfb-run -a npm run smoke -- "$PWD"/dist/*.AppImage

          mkdir unpacked && tar xzf dist/*.tar.gz -C unpacked --strip-components 1
          sudo chown root unpacked/chrome-sandbox && sudo chmod 4755 unpacked/chrome-sandbox
          xvfb-run -a npm run smoke -- "$PWD/unpacked/letrap"
      - name: Install and start the dmg and the zip
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -mountpoint /Volumes/Letrap
          ditto /Volumes/Letrap/Letrap.app /Applications/Letrap.app
          ditto -x -k dist/*.zip unpacked
          for app in /Applications/Letrap.app "$PWD/unpacked/Letrap.app"; do
            codesign --verify --deep --strict "$app"
            npm run smoke -- "$app/Contents/MacOS/Letrap"
          done
      - name: Install and start the NSIS installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $installer = Get-Item "dist/*-$($env:RUNNER_ARCH.ToLower()).exe"
          Start-Process $installer -ArgumentList '/S' -Wait
          Get-Item 'HKCU:\Software\Classes\letrap\shell\open\command'
          npm.cmd run smoke -- "$env:LOCALAPPDATA\Programs\letrap\Letrap.exe"

  publish:
    needs: install
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installers-*
          merge-multiple: true
      - run: |
          sha256sum Letrap-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" Letrap-* SHA256SUMS --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
