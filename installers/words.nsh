; What setup.exe says in each language. The byte order mark tells NSIS that this file is UTF-8.

LangString ASK_TO_REMOVE ${LANG_ENGLISH} "Remove Garim from Claude Code too? Only Garim's hooks and bridge go, and your other settings stay.$\n$\nPress No if you are installing a newer version, or want protection to go on."
LangString ASK_TO_REMOVE ${LANG_KOREAN} "Claude Code에서도 Garim을 제거할까요? Garim의 훅과 브리지만 지우고 다른 설정은 그대로 둡니다.$\n$\n새 버전을 설치하는 중이거나 보호를 계속 받으려면 '아니요'를 누르세요."
LangString ASK_TO_REMOVE ${LANG_TRADCHINESE} "也要從 Claude Code 移除 Garim 嗎？只會移除 Garim 的 hook 和橋接，其他設定保持不變。$\n$\n如果正在安裝新版本，或想繼續受到保護，請按「否」。"

LangString NOT_REMOVED ${LANG_ENGLISH} "Garim could not be removed from Claude Code. Protection goes on, and Claude Code will show how to remove it when it next starts."
LangString NOT_REMOVED ${LANG_KOREAN} "Claude Code에서 Garim을 제거하지 못했습니다. 보호는 계속되며, Claude Code를 다음에 시작할 때 제거 방법이 표시됩니다."
LangString NOT_REMOVED ${LANG_TRADCHINESE} "無法從 Claude Code 移除 Garim。保護仍會繼續，下次啟動 Claude Code 時會顯示移除方法。"

LangString ASK_TO_ERASE ${LANG_ENGLISH} "This erases Garim's key, its stored values and its activity log. Old conversations get their values back first, but safe copies can never be restored afterwards.$\n$\nGo on?"
LangString ASK_TO_ERASE ${LANG_KOREAN} "Garim의 키, 보관된 값, 활동 기록을 지웁니다. 지난 대화는 먼저 실제 값으로 되돌리지만, 안전한 사본은 다시는 복원할 수 없게 됩니다.$\n$\n계속할까요?"
LangString ASK_TO_ERASE ${LANG_TRADCHINESE} "這會清除 Garim 的金鑰、已儲存的值和活動記錄。舊對話會先還原真實資料，但安全副本將永遠無法還原。$\n$\n要繼續嗎？"

LangString NOT_ERASED ${LANG_ENGLISH} "Garim's data could not be erased, so the app is still installed. Close Claude Code, and try again."
LangString NOT_ERASED ${LANG_KOREAN} "Garim의 데이터를 지우지 못해 앱을 그대로 두었습니다. Claude Code를 닫고 다시 시도하세요."
LangString NOT_ERASED ${LANG_TRADCHINESE} "無法清除 Garim 的資料，因此沒有移除應用程式。請關閉 Claude Code 後再試。"

LangString ASK_TO_CLOSE ${LANG_ENGLISH} "The Garim app is open. Close it and go on? Protection goes on without the app."
LangString ASK_TO_CLOSE ${LANG_KOREAN} "Garim 앱이 열려 있습니다. 닫고 계속할까요? 앱이 닫혀도 보호는 계속됩니다."
LangString ASK_TO_CLOSE ${LANG_TRADCHINESE} "Garim 應用程式正在執行。要關閉它並繼續嗎？關閉後仍會受到保護。"

LangString NEEDS_WEBVIEW ${LANG_ENGLISH} "Garim’s window needs Microsoft Edge WebView2, which this computer lacks. Open its download page?"
LangString NEEDS_WEBVIEW ${LANG_KOREAN} "Garim의 창에는 Microsoft Edge WebView2가 필요한데, 이 컴퓨터에는 없습니다. 내려받는 페이지를 열까요?"
LangString NEEDS_WEBVIEW ${LANG_TRADCHINESE} "Garim 的視窗需要 Microsoft Edge WebView2，但這部電腦沒有安裝。要開啟下載頁面嗎？"

LangString PART_APP ${LANG_ENGLISH} "The Garim app"
LangString PART_APP ${LANG_KOREAN} "Garim 앱"
LangString PART_APP ${LANG_TRADCHINESE} "Garim 應用程式"

LangString PART_DATA ${LANG_ENGLISH} "Garim’s key, stored values and activity log"
LangString PART_DATA ${LANG_KOREAN} "Garim의 키, 보관된 값, 활동 기록"
LangString PART_DATA ${LANG_TRADCHINESE} "Garim 的金鑰、已儲存的值和活動記錄"
