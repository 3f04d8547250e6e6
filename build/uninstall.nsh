; The app registers letrap:// when it runs, so the uninstaller has to take it away.
!macro customUnInstall
  ${ifNot} ${isUpdated}
    DeleteRegKey HKCU "Software\Classes\letrap"
  ${endIf}
!macroend
