## Help

help-garim = 用 Claude Code 工作時，讓個人資料留在你的電腦
help-garim-more = 請先執行 `garim install`。Garim 的資料存放在你的使用者資料夾，或 GARIM_HOME。
help-install = 保護 Claude Code：顯示變更，確認後套用
help-install-more = 在 ~/.claude 或 CLAUDE_CONFIG_DIR 加入 Garim 的 hook 和橋接器。更新或修復時再執行一次即可。
help-uninstall = 只移除 Garim 的 hook 和橋接器
help-uninstall-more = 如果安裝後沒有修改過 settings.json，會完整還原成原本的檔案。
help-undo = 復原上一次對 Claude Code 檔案的變更
help-status = 顯示 Garim 是否正常運作
help-doctor = 測試每個部分，並說明如何修正問題
help-doctor-more = Garim 正常時以 0 結束，否則為 1。也會檢查目前資料夾適用的 Claude Code 設定。
help-fix = 逐一提出修復與 Claude Code 設定的修正
help-what-if = 說明 Claude Code 在這個資料夾會執行、詢問還是拒絕某個動作
help-what-if-more = 不會執行任何東西。例如：garim what-if Bash 'git push'
help-mode = 權限模式。省略時採用設定中的模式
help-tool = 例如 Bash、PowerShell、Read、Write、mcp__gmail__send，或 "mail" 加上收件人
help-target = 指令、路徑或網址
help-pause = 暫時停止遮蓋
help-pause-more = 時間到會自動恢復。暫停期間標籤仍會還原。
help-resume = 立即結束暫停
help-allow = 不遮蓋你自己的資料或整個網域
help-allow-more =
    例如：
      garim allow me@example.com
      garim allow 010-5550-1234
      garim allow example.com
help-hide = 一律遮蓋你自訂的字詞或模式
help-like = 從兩個或以上的例子建立模式，例如 EMP-20417 EMP-30952
help-from = 加入這份清單的每個字詞，或這個表格的名稱欄
help-pick = 以標題或編號選擇一欄
help-list = 以句子列出你的規則及其 id
help-hide-more =
    例子：
      garim hide 青鳥計劃
      garim hide --column 月薪
      garim hide --pattern 'EMP-[0-9]{"{"}6{"}"}'
help-log = 顯示遮蓋、還原和攔下的記錄，不含實際的值
help-mask = 輸出以標籤取代個人資料的文字，或儲存安全副本
help-mask-more = 取不到金鑰、標籤無法還原，或有部分無法檢查時，結束代碼為 1。
help-restore = 輸出把標籤換回真實值的文字
help-restore-more = 無法還原的標籤會保留在文字中，結束代碼為 1。
help-scan = 列出個人資料的位置，不顯示也不儲存其內容
help-scan-more = 可讀取文字檔、辦公室文件、郵件、PDF、圖片和檔案名稱。沒有找到時結束代碼為 0，找到時為 1，有檔案無法完整檢查時為 2。
help-policy = 處理你為工具呼叫自訂的規則
help-check = 找出政策中的第一個錯誤及其行號
help-check-more = 沒有錯誤時結束碼為 0，有錯誤為 1，無法讀取為 2。
help-rules = 省略時讀取資料夾中的 policy.yaml
help-serve = 以防護規則的決定回應 http 類型的 hook
help-serve-more = 只在 127.0.0.1 上接聽。它不會遮蓋或還原任何值，那需要 `garim install`。
help-port = 要接聽的連接埠
help-hook = 回應 Claude Code 的一個事件（JSON 輸入、JSON 輸出）
help-yes = 不詢問，直接套用
help-dry-run = 只顯示變更
help-project = 只用於這個專案的 .claude/settings.local.json
help-hooks-only = 不安裝橋接器，只有基本保護
help-purge = 同時清除金鑰、已儲存的值、記錄和備份
help-all = 也從所有專案移除
help-json = 以 JSON 輸出
help-duration = 例如 5m 或 1h30m，最長 24 小時
help-value = 電郵地址、號碼或網域。省略則顯示清單
help-word = 字詞或短語。省略則顯示清單
help-pattern = 視為正規表示式
help-remove = 從清單移除
help-limit = 要顯示的最近記錄數目
help-file = 要讀取的檔案。省略則讀取標準輸入
help-output = 以相同格式寫入新檔案：文件、郵件、PDF 或圖片
help-paths = 檔案和資料夾。省略則讀取標準輸入
help-files = 只列出 Claude 看過的檔案
help-report = 輸出給客戶的 HTML 報告：Claude 在一個專案中看到了甚麼
help-transcripts = 尋找或遮蓋 Claude Code 舊對話中的個人資料
help-keep-tags = 保留舊對話中的標籤；之後不可恢復這些對話
help-old-scan = 只計算其中的個人資料，不作任何更改
help-old-clean = 把其中的個人資料換成標籤
help-old-restore = 復原清理
help-of-project = 專案資料夾
help-first-day = 第一天，例如 2026-03-01
help-last-day = 最後一天
help-language = 報告的語言

report-title = Claude 看過的內容：{ $project }
report-period = { $from } 至 { $to }，共 { $count } 個對話。根據 Garim 在這部電腦上的記錄製作。
report-hidden = 傳給 Claude 之前已換成標籤的個人資料：{ $counts }。
report-none-hidden = 記錄中沒有被換成標籤的個人資料。
report-files = 檔案
report-sends = 傳送與上載
report-gaps = 暫停及保護減弱的時段
report-note = 備註
report-nothing = 記錄中沒有。
report-in-a-pause = 暫停期間原樣傳送
report-named = 指令中寫明的檔案
report-installed = 已安裝或修復 Garim。
report-uninstalled = 已解除安裝 Garim。
report-undone = 已復原一次安裝或解除安裝。
report-limits = 這份報告不包括的內容
report-limits-text = 這些檔案的其餘內容都已傳給 Claude。Garim 只遮蓋已開啟種類的個人資料，而且可能有遺漏，尤其是姓名。人臉和手寫字不會遮蓋。記錄不包括網頁版 Claude 等其他程式、Garim 未運作的時段，以及超過保留時間的內容。
