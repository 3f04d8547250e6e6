; electron-builder's `protocols` does nothing on Windows, so the installer registers letrap:// itself.
!macro customInstall
  WriteRegStr HKCU "Software\Classes\letrap" "" "URL:letrap"
  WriteRegStr HKCU "Software\Classes\letrap" "URL Protocol" ""
  WriteRegStr HKCU "Software\Classes\letrap\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
!macroend

!macro customUnInstall
  ${ifNot} ${isUpdated}
    DeleteRegKey HKCU "Software\Classes\letrap"
  ${endIf}
!macroend
