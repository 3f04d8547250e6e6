appId: app.letrap.game
productName: Letrap
copyright: Copyright © 2027 the Letrap maintainers
directories:
  output: dist
  buildResources: build/icons
# Everything is bundled into out/, so no node_modules go in.
files:
  - out/**
  - '!out/*/licences.md'
npmRebuild: false
extraResources:
  - { from: assets/licences, to: licences }
  - { from: LICENSE, to: licences/letrap.txt }
  - { from: THIRD-PARTY-NOTICES.md, to: licences/README.txt }
  - { from: out/main/licences.md, to: licences/main-process-libraries.txt }
  - { from: out/renderer/licences.md, to: licences/window-libraries.txt }
electronLanguages: [en-US, pt-BR]
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null
protocols:
  - name: Letrap challenge
    schemes: [letrap]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

win:
  icon: icon.ico
  target:
    - { target: nsis, arch: [x64, arm64] }
nsis:
  # One installer for each architecture, rather than one of twice the size for both.
  buildUniversalInstaller: false
  deleteAppDataOnUninstall: false
  include: build/uninstall.nsh
  installerLanguages: [en_US, pt_BR]

mac:
  icon: icon.icns
  category: public.app-category.word-games
  # macOS names its language folders differently.
  electronLanguages: [en, pt_BR]
  target:
    - { target: dmg, arch: universal }
    - { target: zip, arch: universal }

linux:
  icon: build/icons
  executableName: letrap
  syncDesktopName: true
  category: Game;LogicGame
  synopsis: Offline word game
  desktop:
    entry:
      Comment[pt_BR]: Um jogo de palavras offline, em português e inglês
      Keywords: word;puzzle;palavra;
  target: [AppImage, deb, tar.gz]
deb:
  packageCategory: games
  # electron-builder's own list, which leaves out ALSA and GBM, and those two.
  depends:
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libxss1
    - libxtst6
    - xdg-utils
    - libatspi2.0-0
    - libuuid1
    - libsecret-1-0
    - libgbm1
    - libasound2t64 | libasound2
