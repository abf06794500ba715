## Export and import

help-export = 把設定、規則、資料和記錄儲存成一個加密檔案
help-export-more = 任何持有檔案和密碼的人都能讀取資料。沒有密碼，誰也無法讀取。
help-export-output = 要建立的檔案
help-export-project = 只包括此專案的資料，交給接手的同事
help-passphrase-file = 不詢問密碼，改從此檔案的第一行讀取
help-import = 把匯出的檔案加入這部電腦
help-import-more = 會先說明將加入甚麼。現有的內容不會被覆蓋。
help-import-file = Garim 匯出的檔案
export-passphrase = 密碼
export-passphrase-again = 再次輸入密碼
export-mismatch = 兩次輸入的密碼不同。
export-short = 密碼須有至少 { $count } 個字元，最好是幾個互不相關的詞。
export-no-terminal = 沒有可詢問密碼的終端機。請使用 --passphrase-file。
export-no-values = Garim 沒有該專案的資料，所以沒有建立檔案。
export-done = 已儲存設定和規則、{ $values } 項資料及 { $entries } 筆記錄。請把密碼和檔案分開保管。
export-project-done = 已儲存專案的資料：{ $counts }。請以不同於檔案的途徑傳送密碼。
import-wrong-passphrase = 這不是此檔案的密碼。沒有作出任何變更。
import-not-an-export = 這不是 Garim 匯出的檔案。沒有作出任何變更。
import-damaged = 檔案不完整或已損壞，請重新複製。沒有作出任何變更。
import-summary = 此檔案於 { $at } 匯出。它會加入以下內容，不會覆蓋任何東西。
import-nothing-new = 此檔案於 { $at } 匯出。其中的內容這裡都已經有了。
import-values = 資料：{ $counts }
import-entries = 記錄：{ $count } 筆
import-own = { $list ->
    [patterns] 要遮蓋的模式
    [columns] 要遮蓋的欄
   *[words] 要遮蓋的字詞
}：{ $count } 項
import-allowed = 此後不再遮蓋：{ $entries }
import-setting = 設定「{ $setting }」將改為：{ $choice }
import-setting-kept = 設定「{ $setting }」有所不同，將保留這部電腦的設定
import-routine = { $project } 的例行工作
import-rule = 規則：{ $rule }
import-clash = 標籤 { $tag } 碰巧在這部電腦代表另一項資料，而且不會改變。還原來自另一部電腦的檔案後，請自行更正這一項。
import-done = 已匯入。兩部電腦的標籤現在都可以在這裡還原。
import-setting-name = { $key ->
    [language] 語言
    [appearance] 外觀
    [prompts] 我輸入個人資料時
    [pictures] 圖片和掃描的 PDF
    [kinds_off] 不遮蓋的資料
    [hide_email_domains] 連電郵的網域也遮蓋
    [hide_public_names] 連公眾熟知的名字也遮蓋
    [keep_values_days] 資料的保留天數
    [keep_log_days] 活動記錄的保留天數
    [clean_finished] 自動清理已結束的對話
    [notify_masking] 通知我遮蓋了什麼
    [ask_before_sending] { preset-ask-before-sending }
    [dangerous_commands] { preset-dangerous-commands }
    [protect_garim] { preset-protect-garim }
    [limit_sends] { preset-limit-sends }
    [injection_warnings] { preset-injection-warnings }
    [serve] 執行政策伺服器
   *[other] { $key }
}
import-setting-choice = { $value ->
    [true] 開啟
    [false] 關閉
    [block] 攔下提示
    [notice] 不檢查直接傳送
    [withhold] 不傳送
    [light] 淺色
    [dark] 深色
    [en] English
    [ko] 한국어
    [zh-Hant] 繁體中文
   *[other] { $value }
}
