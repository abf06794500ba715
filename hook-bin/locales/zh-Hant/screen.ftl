## On Claude Code's screen

notice-hidden = Garim 已遮蓋 { $counts }：{ $hints }
notice-restored = Garim 會把真實的值放進 { $file }：{ $counts }。
notice-hidden-locked = Garim 已遮蓋 { $counts }，但無法還原。{ $cause }
notice-unchecked = 有圖片或掃描檔未經檢查，原樣傳給了 Claude。
notice-picture-as-text = 這張圖片無法塗蓋，因此 Claude 只收到換成標籤的文字。如要讓 Claude 看圖，請另存為檔案並告知檔名。
notice-picture-withheld = Garim 無法檢查一個檔案，因此沒有傳給 Claude。{ $cause }如要原樣傳送，請回覆 #pii-ok。
notice-pasted-withheld = Garim 無法檢查附件，因此沒有傳給 Claude。{ $cause }如要原樣傳送，請附在以 #pii-ok 開頭的提示中。
notice-pdf-withheld = Garim 無法檢查一個檔案，因此沒有傳給 Claude。{ $cause }
notice-pages-withheld = Claude 收到這份 PDF 的文字，不含 Garim 未能讀取的 { $pages } 頁掃描頁。
notice-as-typed = Garim 已按原文傳送這則提示，當中有 { $counts }。
notice-paused = Garim 已暫停至 { $until }。在此之前，個人資料會原樣傳給 Claude。
notice-paused-here = Garim 只在這個對話暫停至 { $until }。在此之前，這個對話的個人資料會原樣傳給 Claude。其他對話仍受保護。
notice-failure-withheld = Garim 無法把失敗指令的輸出與它讀取的檔案核對，所以沒有交給 Claude。請 Claude 再執行一次。
notice-basic = 橋接器未載入，Garim 只提供基本保護。工具結果會遮蓋，其他地方如有個人資料，工作就會停下。如要完整保護，請更新 Claude Code，並開啟 Garim 或執行 `garim status`。
notice-no-hooks = Claude Code 沒有載入 Garim 的 hook，通常是因為 settings.json 有錯誤。目前由橋接器代為處理。請開啟 Garim 或執行 `garim doctor` 找出錯誤。
notice-app-gone = Garim 應用程式已被移動或刪除，Garim 仍繼續保護 Claude Code。如要一併移除，請在終端機執行 `garim uninstall --all`。
blocked-prompt = 這則提示含有 { $counts }，Garim 已將它攔下。請移除這些資料，或放進檔案讓 Claude 讀取。如要按原文傳送，請在開頭加上 #pii-ok。
blocked-mention = Garim 已擋下這則提示：@{ $name } 含有{ $counts }，基本保護無法在這裡遮蓋。去掉 @ 只寫檔名，Claude 就會在資料遮蓋後讀取。
blocked-picture = Garim 無法檢查附件，已攔下這則提示。如要原樣傳送，請在開頭加上 #pii-ok。
blocked-unread-mention = Garim 無法檢查 @{ $name }，已攔下這則提示。去掉 @ 只寫檔名，Claude 就會在資料遮蓋後讀取。
blocked-unchecked = 基本保護無法檢查{ $place }是否含個人資料，Garim 已攔下。完整保護可以遮蓋這類資料：請開啟 Garim，或執行 `garim status`。
blocked-source = { $place }含有{ $counts }，基本保護無法在這裡遮蓋，Garim 已攔下。請移除這些資料，再輸入 /clear。完整保護可以遮蓋這類資料：請開啟 Garim，或執行 `garim status`。
blocked-git = Garim 已停止：git 的分支、使用者名稱、最近的提交或已變更的檔案名稱含有{ $counts }，基本保護無法遮蓋。請先移除，然後結束並重新啟動 Claude Code。如要使用可遮蓋這些資料的完整保護，請開啟 Garim 或執行 `garim status`。
blocked-turn = 工具的輸出有 { $counts }無法遮蓋，Garim 已讓 Claude 停下，沒有傳送任何內容。請輸入 /clear 開始新對話。
blocked-file = 工具的輸出有未經檢查的圖片或文件，Garim 已讓 Claude 停下，沒有傳送任何內容。請輸入 /clear 開始新對話。
blocked-failure = Garim 已停止 Claude：無法把失敗指令的輸出與它讀取的檔案核對。沒有傳送任何內容。請輸入 /clear 開始新對話。
blocked-conversation = 這則提示會連同對話中較早的個人資料一起傳送，Garim 已將它攔下。請輸入 /clear 開始新對話。
blocked-old = Garim 已停止：這個對話含有未經 Garim 處理的個人資料或未檢查的圖片，繼續下去會再次傳送。請結束 Claude Code，在 Garim 的設定中按「清理」或執行 `garim transcripts clean`，然後再恢復對話。你也可以開始新的對話。
blocked-no-hooks = Garim 已停止：Claude Code 沒有載入 Garim 的 hook，而在貴機構的設定下無法以其他方式代替。請開啟 Garim 或執行 `garim doctor` 找出原因。
blocked-auto =
    自動模式會繞過 Garim 傳送{ $counts }，因此已攔下。{ $part ->
        [folder] 資料在這個資料夾的路徑中。請重新命名資料夾
        [branch] 資料在 git 分支或遠端位址中。請重新命名
       *[rule] 資料在權限規則中。請用 `garim doctor --fix` 移除該規則
    }、用 `garim allow` 允許該資料，或改用其他權限模式。
blocked-settings = { $path } 的更改會關閉所有 hook 和 Garim，因此沒有套用到這個對話。在這裡開始的新對話將不受保護。請在 Garim 按「修復」，或執行 `garim doctor --fix`。
place-compact = /compact 後面的文字
place-resource = 「@{ $name }」載入的內容
place-command = 「/{ $name }」載入的內容
place-folder = 這個資料夾的路徑
place-file = 「{ $path }」
failed-start = Garim 無法運作，因此會攔下提示和工具。{ $cause }請開啟 Garim 修復，或執行 `garim doctor`。
failed-stopped = Garim 無法檢查，因此已停止。{ $cause }請開啟 Garim 修復，或執行 `garim doctor`。
failed-withheld = Garim 無法檢查一項結果，因此沒有傳給 Claude。{ $cause }請開啟 Garim 修復，或執行 `garim doctor`。
bridge-stopped = Garim 沒有回應，因此已在傳送前停止。請開啟 Garim 修復，或再次執行 `garim install`。
bridge-withheld = Garim 沒有回應，因此部分內容沒有傳給 Claude。請開啟 Garim 修復，或再次執行 `garim install`。
bridge-no-twin = 這個代理的檔案含有個人資料，Garim 還沒有遮蓋後的副本。請在使用者下一則提示之後再試，或移除這些資料。
bridge-unasked = 該 hook 要求就真實資料詢問，但在這個模式下此時無法詢問。請使用者改用其他權限模式。
bridge-limited = Garim 沒有執行這個呼叫：這個模式會把真實資料送去審查，而機構的設定不容許 Garim 改為詢問。請再呼叫一次；如再被拒絕，請使用者改用其他權限模式。
notice-guessed = 遮錯了？請輸入 /garim。
