## Errors

error-io = 無法使用 { $path }：{ $cause }。
error-database = 無法使用 Garim 的資料庫：{ $cause }。
error-no-access = Garim 無權使用 { $path }。請檢查權限，以及磁碟是否唯讀。
error-disk-full = 磁碟已滿，Garim 無法儲存資料，含個人資料的內容都不會傳送。請騰出空間。
error-set-aside = Garim 的資料庫已損壞。所有儲存的資料都已移到新的資料庫，舊的保留在 { $path }。
error-no-home = 找不到你的主資料夾。請設定 HOME。
error-busy = 另一個 Garim 正在使用資料夾。請再試一次。
error-newer-format = { $path } 由較新的 Garim 寫入。請更新 Garim。
error-damaged-file = { $path } 已損壞。
error-config = { $path } 第 { $line } 行有錯誤。{ $cause }
typo =
    { $typo ->
        [quotes] 當中有彎引號。請改用直引號 " 或 '。
        [space] 當中有從網頁或 Word 複製而來的特殊空格。請重新輸入空格。
        [backslash] 雙引號內的反斜線有特別意思。請輸入兩次，例如 C:\\Users。
        [wide] 當中有全形符號。請用半形輸入 : , = 和括號。
        [comment] JSON 不可以有註解。
        [comma] JSON 的最後一項後面不可以有逗號。
        [twice] 同一項設定出現了兩次。
        [value] 這項設定不接受這個值。
       *[other] 請檢查引號、逗號和括號。
    }
typo-key = 沒有這項設定。是指 { $key } 嗎？
error-key-locked = 鑰匙圈已鎖定或沒有回應。請在 Garim 按「解鎖」，或執行 `garim doctor`。
error-key-lost = Garim 的金鑰遺失，或不是它建立的那一把。重設鑰匙圈或換電腦時沒有帶上，就會這樣。資料仍會遮蓋，但無法還原。請還原鑰匙圈，或在 Garim 按「修復」、執行 `garim doctor --fix` 來建立新金鑰。
error-damaged-value = 有一個已儲存的值損壞了。
error-unreadable-event = 無法讀取 Claude Code 傳來的內容，或其巢狀結構超過 128 層。
error-crash = Garim 發生內部錯誤。
error-other-bridge = Garim 已更新，因此已停止。請重新啟動 Claude Code。
error-not-allowable = 這不是電郵、號碼、姓名、地址或 example.com 這類網域。其他文字請加上雙引號。
error-nothing-to-find = 所有種類都已關閉，Garim 不會尋找任何資料。請在 Garim 的「個人資料」頁面開啟，或清空 config.toml 的 kinds_off。
error-duration = 請輸入 24 小時以內的時間，例如 15m 或 1h30m。
error-settings-json = { $path } 第 { $line } 行第 { $column } 欄不是有效的 JSON。{ $cause }Garim 沒有改動它。請修正後再試。
error-not-utf8 = { $path } 不是以 UTF-8 儲存。Garim 沒有改動它。請另存為 UTF-8 後再試。
error-settings-shape = { $path } 中的 { $place } 不是 Claude Code 預期的格式。Garim 沒有改動它。
error-read-only = { $path } 是唯讀的。Garim 沒有改動它。
error-changed-since-diff = { $path } 在顯示差異之後有變動，因此沒有套用。請再執行一次指令查看新的差異。
error-changed-since-applied = { $path } 之後曾被修改，復原會失去那些修改。`garim uninstall` 只會移除 Garim 的項目。
error-entry-changed = { $path } 的該項目之後已被修改或移除，無法復原。
error-no-such-folder = 找不到資料夾 { $path }。
error-still-installed = { $path } 仍裝有 Garim，需要用到這些資料。請先在那裡解除安裝。
error-self-test = Garim 未通過自我測試。{ $cause }
error-reported = { $cause }
error-stale = 這個項目已不存在。請重新查看後再試。
error-too-large = 大小超過 { $megabytes } MB。請改用其中一部分。
error-cancelled = 已取消。
error-pattern = { $fault ->
    [short] 要遮蓋的字詞至少需要兩個字元。
    [large] 要遮蓋的模式太大。
    [bracket] 要遮蓋的模式有不成對的括號。如要比對括號本身，請在前面加上反斜線。
    [repeat] 要遮蓋的模式中，*、+ 或 ? 前面沒有內容。如要比對符號本身，請在前面加上反斜線。
    [unsupported] 要遮蓋的模式用了前瞻、後顧或反向參照，Garim 並不支援。
    [everything] 要遮蓋的模式幾乎符合任何文字。請寫得更具體。
   *[invalid] 要遮蓋的模式不是有效的正規表示式。
}
error-policy = 政策第 { $line } 行有錯誤。{ $fault }
error-policy-layout = 用表單修改這條規則會影響其他規則，請使用進階編輯器。
error-port = 無法使用連接埠 { $port }：{ $cause }。
error-not-found = 找不到 { $path }，可能已被移動或刪除。
error-is-a-folder = { $path } 是資料夾，這裡需要的是檔案。
error-port-in-use = 另一個程式正在使用連接埠 { $port }。如果那是其他政策伺服器，請先停止它。
error-not-a-folder = 無法使用 { $path }：路徑中有一段是檔案，而不是資料夾。
error-bad-name = 無法使用 { $path }：名稱太長，或含有不能使用的符號。
error-in-use = 另一個程式正開啟 { $path }。請先在那裡關閉，再試一次。
