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
    [sheet] 工作表名稱含有個人資料，但放不下標籤，因此副本縮短了該工作表的名稱。
    [font] 這份 PDF 沒有內嵌所有字型，因此副本會缺少部分文字。
    [oneway] PDF、圖片、xls、hwp 和 msg 檔案無法還原。
    [unwritable] Garim 無法在這種格式中寫入標籤。
    [frames] 動畫只會讀取第一格。
    [encrypted] 這封郵件已加密，只有收件人能開啟。請在郵件程式中開啟，再儲存其內文。
    [attachment] PDF 的副本不含附件。請另行儲存附件，再為它製作副本。
   *[binary] 這不是文字，也不是 Garim 能讀取的格式。
}
copy-masked = 副本已把{ $counts }換成標籤。在 { $until } 之前可以在這部電腦還原。
copy-text = Garim 無法寫入這種格式，因此副本只有文字，並已把{ $counts }換成標籤。在 { $until } 之前可以在這部電腦還原。
copy-painted = 副本已塗蓋{ $counts }，無法還原。人臉和手寫字不會遮蓋。
copy-clean = Garim 在能讀取的部分沒有找到需要遮蓋的內容。
copy-restored = 共有 { $tags } 項被遮蓋的資料，Garim 已還原其中 { $values } 項。
copy-none-restored = 共有 { $tags } 項被遮蓋的資料，Garim 全部無法還原。
copy-no-tags = 這個檔案沒有標籤，沒有需要還原的內容。
copy-tags-unknown = { $tags } 等標籤維持原樣。它們來自另一部電腦，或其資料已過期或已被清除。
copy-tags-changed = { $tags } 等標籤已被改動，因此維持原樣。標籤必須保留方括號，電郵的標籤後面必須有網域。
copy-tags-misread = { $tags } 等標籤的資料讀自圖片，可能有誤，因此維持原樣。
copy-files-lost = 有 { $count } 張圖片或附件維持副本中的樣子，因為這部電腦沒有其原始檔。
copy-kinds-off = 以下類別已關閉，因此仍留在副本中：{ $kinds }。
copy-pdf = 副本已塗蓋{ $counts }，無法還原，也不含連結和書籤。人臉和手寫字不會遮蓋。
copy-text-clean = Garim 無法寫入這種格式，因此副本只有文字，其中沒有需要遮蓋的內容。
copy-name = { $name } (安全副本)
copy-name-restored = { $name } (已還原)
error-exists = { $path } 已經存在，Garim 不會覆寫任何檔案。請改用其他名稱。
error-left-out = 副本已略去此項。{ $cause }
error-pictures-left-out = 副本已略去其中 { $pages } 頁的圖片。{ $cause }
error-painted-unread = 部分文字無法辨識，因此副本已把它塗蓋，並以問號標示。
error-pixels = 這張圖片超過 { $millions } 百萬像素。請先縮小。
error-swells = 解壓縮後超過 { $megabytes } MB。請只試其中一部分。
error-too-slow = 讀取時間超過 { $seconds } 秒。請每次只讀幾頁。
error-partly-read = { $pages ->
    [0] Garim 讀取了文字，但未能讀取其中的圖片。
   *[other] Garim 未能讀取其中 { $pages } 頁。
}
error-value-left = Garim 再次檢查完成的副本時仍找到{ $counts }，因此沒有儲存。請刪除該項資料，或將檔案另存為其他格式後再試。
error-only-text = 這個檔案的副本只能是純文字，無法儲存為 { $path }。請選擇以 .txt 結尾的名稱。
