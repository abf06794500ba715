## Old conversations

old-found = 舊對話中有{ $counts }，共 { $files } 個檔案。
old-unchecked = 舊對話中有圖片、文件或思考內容，恢復時會原樣傳送，共 { $files } 個檔案。
old-until = 清理不會留下可讀的備份。在 { $until } 之前可以還原；除非再次使用該對話，否則資料會在當天永久清除。
old-in-use = 會略過 { $count } 個使用中的對話。
old-thinking = Claude 已簽署的思考內容不可更改，因此其中 { $count } 項資料會留在這部電腦上。清理後，這些思考內容不會再次傳送。
old-pictures = 有 { $count } 張圖片或文件尚未檢查。清理會遮蓋其中的資料，並移出無法讀取的項目。每項需時數秒。
old-cleaned = 已清理 { $files } 個檔案。
old-skipped = 對話 { $id } 正在使用中，已略過。
old-restored = 已還原 { $files } 個檔案。
old-none = 在能夠檢查的 { $files } 個舊對話檔案中，沒有找到個人資料。
old-unread = { $count } 行無法讀取，會原樣保留。所在檔案：{ $names }
old-left-alone = Claude Code 資料夾中的以下項目不會檢查，也不會清理：{ $names }
old-left = Claude 的記憶和計劃、回溯用的檔案副本、圖片檔，以及資料夾名稱可能含有個人資料，會原樣保留。
old-changed = 以下檔案正由其他程式儲存，已略過，請稍後再試：{ $names }
old-inaccessible = 以下項目無法讀取或寫入，已略過：{ $names }
old-names = { $more ->
    [0] { $names }
   *[other] { $names } 及另外 { $more } 項
}
old-undo = { $files ->
    [0] 沒有可以復原的清理。
   *[other] 會在 { $files } 個已清理的檔案中還原真實資料。Claude 在對話期間收到的標籤保持不變。
}
old-expired = 部分資料已過期或已清除，無法還原。{ $count } 個對話中仍留有這些標籤。
old-put-back = 會在 { $files } 個含有標籤的舊對話檔案中還原真實資料。沒有 Garim 時，恢復這些對話會把資料傳給 Claude。
old-do-not-resume = { $count } 個對話仍含有標籤。沒有 Garim 時請勿恢復，否則會把標籤寫入你的檔案：{ $ids }

## Erasing the values

erase-tags = 清除後，任何標籤都無法再還原成真實資料。你的原始檔案不受影響，Claude 需要重新讀取檔案才能再使用標籤。
erase-cleaned = { $files } 個已清理的舊對話檔案中只有標籤。若不先還原，其中的資料會永久遺失。
erase-copies = 你的 { $count } 份安全副本中只有標籤，之後將永遠無法還原。如果需要某份副本，或別人修改過的副本，請先還原。
erase-done = 已清除儲存的值。
error-conversation-open = 有一個需要還原資料的對話正在使用中，因此沒有清除任何資料。請關閉 Claude Code 後再試。
error-not-put-back = 部分舊對話的資料尚未還原，因此沒有清除任何資料。{ $cause }

## Claude Code ran without Garim

headline-bypassed = Claude Code 曾在沒有 Garim 的情況下執行
bypass-conversations = 有 { $count } 個對話在沒有 Garim 的情況下進行（最近一次：{ $at }），其中的資料都沒有隱藏。可能的原因：機構的政策（來自登錄檔、描述檔或管理主控台）關閉了 hook、以 --bare 或 --safe-mode 啟動 Claude Code，或安裝 Garim 之前 Claude Code 已經開啟。
problem-bypassed = { $what }請以平常的方式重新啟動 Claude Code，並傳送一則不含個人資料的訊息。如果這則通知仍然存在，請聯絡這部電腦的管理員。
note-bypassed = { $what }之後已確認 Garim 運作正常。
report-bypassed = Claude Code 曾在這裡於沒有 Garim 的情況下執行，該對話的內容沒有被遮蓋或記錄。原因可能是機構的政策、--bare 或 --safe-mode。
