; Garim's additions to Tauri's installer. The byte order mark tells NSIS that this file is UTF-8.

!define GARIM_AT_LOGIN "Software\Microsoft\Windows\CurrentVersion\Run"
!define GARIM_KEPT "Software\app.garim.desktop"

Var GarimQuestion
Var GarimFailure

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

; Sets GarimQuestion and GarimFailure to what is said when Garim is removed from Claude Code.
!macro GARIM_WORDS_FOR_REMOVING
  ${If} $LANGUAGE = 1042
    StrCpy $GarimQuestion "Claude Code에서도 Garim을 제거할까요? Garim의 훅과 브리지만 지우고 다른 설정은 그대로 둡니다.$\n$\n새 버전을 설치하는 중이거나 보호를 계속 받으려면 '아니요'를 누르세요."
    StrCpy $GarimFailure "Claude Code에서 Garim을 제거하지 못했습니다. 보호는 계속되며, Claude Code를 다음에 시작할 때 제거 방법이 표시됩니다."
  ${ElseIf} $LANGUAGE = 1028
    StrCpy $GarimQuestion "也要從 Claude Code 移除 Garim 嗎？只會移除 Garim 的 hook 和橋接，其他設定保持不變。$\n$\n如果正在安裝新版本，或想繼續受到保護，請按「否」。"
    StrCpy $GarimFailure "無法從 Claude Code 移除 Garim。保護仍會繼續，下次啟動 Claude Code 時會顯示移除方法。"
  ${Else}
    StrCpy $GarimQuestion "Remove Garim from Claude Code too? Only Garim's hooks and bridge go, and your other settings stay.$\n$\nPress No if you are installing a newer version, or want protection to go on."
    StrCpy $GarimFailure "Garim could not be removed from Claude Code. Protection goes on, and Claude Code will show how to remove it when it next starts."
  ${EndIf}
!macroend

; Sets them to what is said when Garim's data is erased as well.
!macro GARIM_WORDS_FOR_ERASING
  ${If} $LANGUAGE = 1042
    StrCpy $GarimQuestion "Garim의 키, 보관된 값, 활동 기록을 지웁니다. 지난 대화는 먼저 실제 값으로 되돌리지만, 안전한 사본은 다시는 복원할 수 없게 됩니다.$\n$\n계속할까요?"
    StrCpy $GarimFailure "Garim의 데이터를 지우지 못해 앱을 그대로 두었습니다. Claude Code를 닫고 다시 시도하세요."
  ${ElseIf} $LANGUAGE = 1028
    StrCpy $GarimQuestion "這會清除 Garim 的金鑰、已儲存的值和活動記錄。舊對話會先還原真實資料，但安全副本將永遠無法還原。$\n$\n要繼續嗎？"
    StrCpy $GarimFailure "無法清除 Garim 的資料，因此沒有移除應用程式。請關閉 Claude Code 後再試。"
  ${Else}
    StrCpy $GarimQuestion "This erases Garim's key, its stored values and its activity log. Old conversations get their values back first, but safe copies can never be restored afterwards.$\n$\nGo on?"
    StrCpy $GarimFailure "Garim's data could not be erased, so the app is still installed. Close Claude Code, and try again."
  ${EndIf}
!macroend

; Deleting the app leaves Garim's hooks in Claude Code, so the uninstaller offers to remove them.
; An update or a silent uninstall leaves them, and protection goes on. The box for the data, which
; /DELETEAPPDATA ticks, removes them and erases the data too.
!macro NSIS_HOOK_PREUNINSTALL
  ; Tauri asks this only after the hook, when Cancel would come too late.
  !insertmacro CheckIfAppIsRunning "$INSTDIR\${MAINBINARYNAME}.exe" "${PRODUCTNAME}"

  ${If} $UpdateMode = 1
    ; An update changes nothing in Claude Code.
  ${ElseIf} $DeleteAppDataCheckboxState = 1
    !insertmacro GARIM_WORDS_FOR_ERASING
    ${If} $PassiveMode <> 1
    ${AndIf} ${Cmd} `MessageBox MB_OKCANCEL|MB_ICONEXCLAMATION|MB_DEFBUTTON2 $GarimQuestion /SD IDOK IDCANCEL`
      Abort
    ${EndIf}
    ; nsExec shows no console window.
    nsExec::ExecToLog '"$INSTDIR\garim.exe" uninstall --all --yes --purge'
    Pop $R8
    ${If} $R8 != 0
      ; The app stays, so that the person can try again.
      MessageBox MB_OK|MB_ICONEXCLAMATION $GarimFailure /SD IDOK
      SetErrorLevel 2
      Abort
    ${EndIf}
  ${ElseIf} $PassiveMode <> 1
    !insertmacro GARIM_WORDS_FOR_REMOVING
    ${If} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 $GarimQuestion /SD IDNO IDYES`
      nsExec::ExecToLog '"$INSTDIR\garim.exe" uninstall --all --yes'
      Pop $R8
      ${If} $R8 != 0
        MessageBox MB_OK|MB_ICONEXCLAMATION $GarimFailure /SD IDOK
      ${EndIf}
    ${EndIf}
  ${EndIf}

  ReadRegStr $R8 HKCU "${GARIM_AT_LOGIN}" "Garim"
  ${If} $R8 != ""
  ${AndIf} $DeleteAppDataCheckboxState <> 1
    WriteRegStr HKCU "${GARIM_KEPT}" "AtLogin" "yes"
  ${EndIf}
!macroend
