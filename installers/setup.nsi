; setup.exe: installs the app for one person, with no administrator's password.
;
; scripts/windows/installers.sh defines VERSION, PROGRAMS (the folder with the programs), OUTPUT,
; and SIGN (a command that signs the file it is given).

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor zlib

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WordFunc.nsh

!define APP "garim-app.exe"
!define APP_ID "app.garim.desktop"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Garim"
!define AT_LOGIN "Software\Microsoft\Windows\CurrentVersion\Run"
!define NOTIFIER "Software\Classes\AppUserModelId\${APP_ID}"
!define WEBVIEW "Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"

Name "Garim"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Garim"
BrandingText " "
!uninstfinalize '${SIGN} "%1"' = 0

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Garim"
VIAddVersionKey /LANG=0 "FileDescription" "Garim"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "The Garim contributors"

!define MUI_ICON "..\icons\icon.ico"
!define MUI_UNICON "..\icons\icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${APP}"
!define MUI_COMPONENTSPAGE_NODESC
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_COMPONENTS
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean
!insertmacro MUI_LANGUAGE TradChinese
!include words.nsh

; Sets the error flag unless this option is on the command line.
!macro LookForOption option
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "${option}" $0
!macroend

; /P asks nothing, and neither does /S.
!macro ObeyPassiveMode
  !insertmacro LookForOption "/P"
  ${IfNot} ${Errors}
    SetSilent silent
  ${EndIf}
!macroend

; A program that is running cannot be opened for writing.
!macro CloseTheApp
  ${If} ${FileExists} "$INSTDIR\${APP}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${APP}" a
    ${IfNot} ${Errors}
      FileClose $0
    ${ElseIf} ${Cmd} `MessageBox MB_OKCANCEL|MB_ICONQUESTION $(ASK_TO_CLOSE) /SD IDOK IDCANCEL`
      Abort
    ${Else}
      ; nsExec shows no console window.
      nsExec::Exec '"$SYSDIR\taskkill.exe" /F /IM ${APP}'
      Pop $0
    ${EndIf}
  ${EndIf}
!macroend

; Windows will not delete a program that is running, but lets it be renamed.
!macro DeleteProgram name
  Delete "$INSTDIR\${name}"
  ${If} ${FileExists} "$INSTDIR\${name}"
    System::Call "kernel32::GetCurrentProcessId() i .r0"
    Rename "$INSTDIR\${name}" "$INSTDIR\${name}.$0.old"
  ${EndIf}
!macroend

!macro DeleteThePrograms
  Delete "$INSTDIR\*.old"
  !insertmacro DeleteProgram "${APP}"
  !insertmacro DeleteProgram "garim.exe"
  !insertmacro DeleteProgram "WebView2Loader.dll"
!macroend

Function .onInit
  !insertmacro ObeyPassiveMode
  ; An update goes where the earlier release is, unless /D names a folder.
  ReadRegStr $1 HKCU "${LISTED}" "InstallLocation"
  ${If} $1 != ""
  ${AndIf} $INSTDIR == "$LOCALAPPDATA\Programs\Garim"
    ${WordReplace} $1 '"' "" "+" $INSTDIR
  ${EndIf}
FunctionEnd

Function OfferWebView
  ReadRegStr $0 HKLM "SOFTWARE\WOW6432Node\${WEBVIEW}" "pv"
  ReadRegStr $1 HKCU "Software\${WEBVIEW}" "pv"
  ${If} "$0$1" == ""
  ${AndIf} ${Cmd} `MessageBox MB_YESNO|MB_ICONINFORMATION $(NEEDS_WEBVIEW) /SD IDNO IDYES`
    ExecShell "open" "https://developer.microsoft.com/microsoft-edge/webview2/consumer/"
  ${EndIf}
FunctionEnd

Section
  !insertmacro CloseTheApp
  SetOutPath $INSTDIR
  !insertmacro DeleteThePrograms
  File "${PROGRAMS}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Garim.lnk" "$INSTDIR\${APP}"

  ; Windows shows the notifications only of an app that it knows by its id.
  WriteRegStr HKCU "${NOTIFIER}" "DisplayName" "Garim"
  WriteRegStr HKCU "${LISTED}" "DisplayName" "Garim"
  WriteRegStr HKCU "${LISTED}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTED}" "DisplayIcon" '"$INSTDIR\${APP}"'
  WriteRegStr HKCU "${LISTED}" "Publisher" "The Garim contributors"
  WriteRegStr HKCU "${LISTED}" "InstallLocation" '"$INSTDIR"'
  WriteRegStr HKCU "${LISTED}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTED}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTED}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTED}" "NoRepair" 1
  Call OfferWebView
SectionEnd

; The box for the data comes first, since the next section asks whether it is ticked.
Section /o "un.$(PART_DATA)" Data
SectionEnd

Function un.onInit
  !insertmacro ObeyPassiveMode
  !insertmacro LookForOption "/DELETEAPPDATA"
  ${IfNot} ${Errors}
    !insertmacro SelectSection ${Data}
  ${EndIf}
FunctionEnd

; If this fails the app stays, so that the person can try again.
Function un.EraseTheData
  ${If} ${Cmd} `MessageBox MB_OKCANCEL|MB_ICONEXCLAMATION|MB_DEFBUTTON2 $(ASK_TO_ERASE) /SD IDOK IDCANCEL`
    Abort
  ${EndIf}
  nsExec::ExecToLog '"$INSTDIR\garim.exe" uninstall --all --yes --purge'
  Pop $0
  ${If} $0 != 0
    MessageBox MB_OK|MB_ICONEXCLAMATION $(NOT_ERASED) /SD IDOK
    SetErrorLevel 2
    Abort
  ${EndIf}
  RMDir /r "$LOCALAPPDATA\${APP_ID}"
FunctionEnd

; Deleting the app leaves Garim in Claude Code. A silent uninstall does not ask, and protection goes on.
Function un.OfferToLeaveClaudeCode
  ${If} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 $(ASK_TO_REMOVE) /SD IDNO IDYES`
    nsExec::ExecToLog '"$INSTDIR\garim.exe" uninstall --all --yes'
    Pop $0
    ${If} $0 != 0
      MessageBox MB_OK|MB_ICONEXCLAMATION $(NOT_REMOVED) /SD IDOK
    ${EndIf}
  ${EndIf}
FunctionEnd

Section "un.$(PART_APP)"
  SectionIn RO
  !insertmacro CloseTheApp
  ${If} ${SectionIsSelected} ${Data}
    Call un.EraseTheData
  ${Else}
    Call un.OfferToLeaveClaudeCode
  ${EndIf}

  !insertmacro DeleteThePrograms
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Garim.lnk"
  Delete "$DESKTOP\Garim.lnk"
  DeleteRegValue HKCU "${AT_LOGIN}" "Garim"
  DeleteRegKey HKCU "${NOTIFIER}"
  DeleteRegKey HKCU "${LISTED}"
SectionEnd
