; Garim's additions to Tauri's installer. The byte order mark tells NSIS that this file is UTF-8.

!define GARIM_AT_LOGIN "Software\Microsoft\Windows\CurrentVersion\Run"
!define GARIM_KEPT "Software\app.garim.desktop"

; Tauri's usual folder is the one that holds the vault.
!macro GARIM_LEAVE_THE_DATA_FOLDER
  StrCmp $INSTDIR "$LOCALAPPDATA\Garim" 0 +2
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Garim"
!macroend

!define MUI_CUSTOMFUNCTION_GUIINIT GarimChooseTheFolder
Function GarimChooseTheFolder
  !insertmacro GARIM_LEAVE_THE_DATA_FOLDER
FunctionEnd

; A silent install shows no window, and so skips the function above.
!macro NSIS_HOOK_PREINSTALL
  !insertmacro GARIM_LEAVE_THE_DATA_FOLDER
  SetOutPath $INSTDIR
!macroend

; Installing a newer version runs the old uninstaller, which ends the start at login.
!macro NSIS_HOOK_POSTINSTALL
  ReadRegStr $R8 HKCU "${GARIM_KEPT}" "AtLogin"
  ${If} $R8 != ""
    WriteRegStr HKCU "${GARIM_AT_LOGIN}" "Garim" '"$INSTDIR\${MAINBINARYNAME}.exe" --tray'
  ${EndIf}
  DeleteRegKey HKCU "${GARIM_KEPT}"
!macroend

; Deleting the app leaves Garim's hooks in Claude Code, so the uninstaller offers to remove them.
; An update or a silent uninstall leaves them, and protection goes on.
!macro NSIS_HOOK_PREUNINSTALL
  ReadRegStr $R8 HKCU "${GARIM_AT_LOGIN}" "Garim"
  ${If} $R8 != ""
  ${AndIf} $DeleteAppDataCheckboxState <> 1
    WriteRegStr HKCU "${GARIM_KEPT}" "AtLogin" "yes"
  ${EndIf}
  ${If} $UpdateMode <> 1
    ${If} $LANGUAGE = 1042
      StrCpy $R8 "Claude Code에서도 Garim을 제거할까요? Garim의 훅과 브리지만 지우고 다른 설정은 그대로 둡니다.$\n$\n새 버전을 설치하는 중이거나 보호를 계속 받으려면 '아니요'를 누르세요."
      StrCpy $R9 "Claude Code에서 Garim을 제거하지 못했습니다. 보호는 계속되며, Claude Code를 다음에 시작할 때 제거 방법이 표시됩니다."
    ${ElseIf} $LANGUAGE = 1028
      StrCpy $R8 "也要從 Claude Code 移除 Garim 嗎？只會移除 Garim 的 hook 和橋接，其他設定保持不變。$\n$\n如果正在安裝新版本，或想繼續受到保護，請按「否」。"
      StrCpy $R9 "無法從 Claude Code 移除 Garim。保護仍會繼續，下次啟動 Claude Code 時會顯示移除方法。"
    ${Else}
      StrCpy $R8 "Remove Garim from Claude Code too? Only Garim's hooks and bridge go, and your other settings stay.$\n$\nPress No if you are installing a newer version, or want protection to go on."
      StrCpy $R9 "Garim could not be removed from Claude Code. Protection goes on, and Claude Code will show how to remove it when it next starts."
    ${EndIf}
    StrCpy $R7 ""
    ${If} $DeleteAppDataCheckboxState = 1
      StrCpy $R7 "--yes --purge"
    ${ElseIf} $PassiveMode <> 1
    ${AndIf} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 $R8 /SD IDNO IDYES`
      StrCpy $R7 "--yes"
    ${EndIf}
    ${If} $R7 != ""
      ; nsExec shows no console window.
      nsExec::ExecToLog '"$INSTDIR\garim.exe" uninstall --all $R7'
      Pop $R8
      ${If} $R8 != 0
        MessageBox MB_OK|MB_ICONEXCLAMATION $R9 /SD IDOK
      ${EndIf}
    ${EndIf}
  ${EndIf}
!macroend
