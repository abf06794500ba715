## Documents and safe copies

error-not-plain-text = { $format ->
    [utf16] 這是已損壞或沒有位元組順序標記的 UTF-16。請另存為 UTF-8。
    [office] 這是 Office 文件或壓縮檔。加上 --output FILE 即可得到相同格式的副本。
    [pdf] 這是 PDF。加上 --output FILE 即可得到副本。
    [picture] 這是圖片，沒有讀取。
    [engine] 這部電腦無法讀取圖片。
    [writing] 圖片中有部分文字無法辨識。
    [late] 來不及讀取這張圖片。
    [scan] 這份 PDF 是掃描檔，或沒有 Garim 能讀取的文字。
    [locked] 這個檔案需要密碼。請移除密碼後另存。
    [damaged] 這個檔案已損壞或不完整。
    [older] 這是 Garim 無法讀取的舊版 Office 格式。請另存為 docx 或 pptx。
    [xls] Garim 讀取了這個 xls 檔的儲存格，但未讀取註解、頁首或圖形。請另存為 xlsx。
    [nested] 它在其他檔案中的層級太深。
    [sheet] 工作表名稱含有個人資料，但放不下標籤。請重新命名該工作表。
    [font] 這份 PDF 沒有內嵌所有字型，因此副本會缺少部分文字。
    [oneway] 只有文字檔、docx、xlsx、pptx、hwpx 和 eml 可以還原。
   *[binary] 這不是文字，也不是 Garim 能讀取的格式。
}
copy-masked = 副本已把{ $counts }換成標籤。在 { $until } 之前可以在這部電腦還原。
copy-text = Garim 無法寫入這種格式，因此副本只有文字，並已把{ $counts }換成標籤。在 { $until } 之前可以在這部電腦還原。
copy-painted = 副本已塗蓋{ $counts }，無法還原。人臉和手寫字不會遮蓋。
copy-clean = Garim 在能讀取的部分沒有找到需要遮蓋的內容。
copy-restored = 新檔案含有真實資料。
copy-name = { $name } (安全副本)
copy-name-restored = { $name } (已還原)
error-exists = { $path } 已經存在，Garim 不會覆寫任何檔案。請改用其他名稱。
error-left-out = 其中含有個人資料，但 Garim 無法寫入這種格式，因此副本中已清空。
error-pixels = 這張圖片超過 { $millions } 百萬像素。請先縮小。
error-swells = 解壓縮後超過 { $megabytes } MB。請只試其中一部分。
error-too-slow = 讀取時間超過 { $seconds } 秒。請每次只讀幾頁。
error-partly-read = { $pages ->
    [0] Garim 讀取了文字，但未能讀取其中的圖片。
   *[other] Garim 未能讀取其中 { $pages } 頁。
}
error-value-left = Garim 再次檢查完成的副本時，在 { $place } 仍找到一項資料（{ $kind }），因此沒有儲存。請刪除該處的資料，或將檔案另存為其他格式後再試。
error-only-text = 這個檔案的副本只能是純文字，無法儲存為 { $path }。請選擇以 .txt 結尾的名稱。
