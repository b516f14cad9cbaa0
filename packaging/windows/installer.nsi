; The setup program. installers/windows.py defines APP, ICONS, OUTPUT, PUBLISHER, REMOVALS, VERSION.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 128

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define GUI "$INSTDIR\sudoku-gui.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define APPS_ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\SudokuLab"
!define ENGLISH_NAME "Sudoku Lab"
!define CHINESE_NAME "数独实验室"

Name "$(AppName)"
OutFile "${OUTPUT}"
BrandingText "$(AppName) ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${ENGLISH_NAME}"
InstallDirRegKey HKCU "${APPS_ENTRY}" InstallLocation

!define MUI_ICON "${ICONS}\app.ico"
!define MUI_UNICON "${ICONS}\app.ico"
!define MUI_HEADERIMAGE
!define MUI_HEADERIMAGE_RIGHT
!define MUI_HEADERIMAGE_BITMAP "${ICONS}\wizard-header.bmp"
!define MUI_HEADERIMAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}\wizard-side.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${GUI}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include languages.nsh
!include file_types.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 FileDescription "${ENGLISH_NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}"
VIAddVersionKey /LANG=0 ProductName "${ENGLISH_NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

; Windows lets nobody write to a running program. Going on would leave half of each version.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro WaitUntilAppClosed FOLDER
  !insertmacro WaitUntilClosed "${FOLDER}\sudoku-gui.exe"
  !insertmacro WaitUntilClosed "${FOLDER}\sudoku-cli.exe"
!macroend

; The old version's uninstaller is the one that knows its files.
Function RemoveOldVersion
  ReadRegStr $1 HKCU "${APPS_ENTRY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\uninstall.exe"
    !insertmacro WaitUntilAppClosed $1
    ; _?= keeps it in place, so that we can wait for it; then it cannot delete itself.
    ExecWait '"$1\uninstall.exe" /S _?=$1'
    Delete "$1\uninstall.exe"
    RMDir $1
  ${EndIf}
FunctionEnd

Function ListInApps
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayName "$(AppName)"
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayIcon "${GUI}"
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_ENTRY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${APPS_ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APPS_ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${APPS_ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APPS_ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_ENTRY}" NoRepair 1
  ${GetSize} "$INSTDIR\_internal" /S=0K $0 $1 $2
  WriteRegDWORD HKCU "${APPS_ENTRY}" EstimatedSize $0
FunctionEnd

Section "$(AppName)"
  SectionIn RO
  Call RemoveOldVersion
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "$SMPROGRAMS\$(AppName).lnk" "${GUI}"
  Call ListInApps
  Call RegisterFileTypes
SectionEnd

Section /o "$(DesktopShortcut)" DESKTOP_SECTION
  CreateShortcut "$DESKTOP\$(AppName).lnk" "${GUI}"
SectionEnd

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} 17763 ; Version 1809, the oldest that Qt 6 runs on.
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
  ; An upgrade keeps the shortcut.
  ${If} ${FileExists} "$DESKTOP\${ENGLISH_NAME}.lnk"
  ${OrIf} ${FileExists} "$DESKTOP\${CHINESE_NAME}.lnk"
    !insertmacro SelectSection ${DESKTOP_SECTION}
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro WaitUntilAppClosed $INSTDIR
  Call un.RegisterFileTypes
  ; The language may have changed since the shortcuts were named.
  Delete "$SMPROGRAMS\${ENGLISH_NAME}.lnk"
  Delete "$SMPROGRAMS\${CHINESE_NAME}.lnk"
  Delete "$DESKTOP\${ENGLISH_NAME}.lnk"
  Delete "$DESKTOP\${CHINESE_NAME}.lnk"
  !include "${REMOVALS}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${APPS_ENTRY}"
SectionEnd
