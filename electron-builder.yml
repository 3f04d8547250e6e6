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
electronLanguages: [en-US, pt-BR, es, es-419, fr, it, de]
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null
toolsets:
  # The default runtime needs libfuse2, which systems no longer come with, and always turns the sandbox off.
  appimage: 1.0.3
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
  include: build/packaging/links.nsh
  installerLanguages: [en_US, pt_BR, es_ES, fr_FR, it_IT, de_DE]

mac:
  icon: icon.icns
  category: public.app-category.word-games
  # macOS names its language folders differently.
  electronLanguages: [en, pt_BR, es, es_419, fr, it, de]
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
      Comment[pt]: Um jogo de palavras offline em seis idiomas
      Comment[es]: Un juego de palabras sin conexión en seis idiomas
      Comment[fr]: Un jeu de lettres hors ligne en six langues
      Comment[it]: Un gioco di parole offline in sei lingue
      Comment[de]: Ein Offline-Wortspiel in sechs Sprachen
      Keywords: word;puzzle;palavra;palabra;mot;parola;Wort;
  target: [AppImage, deb, tar.gz]
deb:
  packageCategory: games
  maintainer: Letrap maintainers
  # The default is a library for tray icons, and the game has none.
  recommends: []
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
