## Try it

try-lead = 輸入、貼上或拖放檔案：文字、文件、郵件或圖片。不會傳送任何內容。
try-choose = 選擇檔案
try-close-file = 關閉
try-yours = 你的內容
try-claudes = Claude 收到的內容
try-sample =
    請把 2041 號發票寄到 yuna@dalbit.example。
    她的手機是 010-5550-8642，證號是 920704-2580369。
    總額為 1,250,000 韓圓。
try-empty = 請輸入或貼上文字
try-found = 會遮蓋 { $counts }。
try-clean = 沒有需要遮蓋的內容。
try-clean-in-part = 在 Garim 能讀取的部分沒有找到個人資料。
try-cut = 只顯示開頭部分，但數目涵蓋全部內容。
try-examples = 標籤中的數字只是範例。
try-not-utf8 = 這個檔案不是 UTF-8。當中的值同樣會被遮蓋，但中文和韓文傳給 Claude 時會變成亂碼。請在 Excel 另存為「CSV UTF-8」。
try-copy = 儲存安全副本
try-restore = 還原真實資料
try-restored-text = 已還原資料的文字
try-save = 儲存…
try-file = 檔案
try-reading = 正在讀取…
try-paused = Garim 已暫停，Claude 會原樣收到所有內容。
try-unread = Claude 不會收到這個檔案。若有指令印出其內容，那些文字會被遮蓋。
try-unknown = 這裡無法顯示。Claude 可能會原樣收到。
try-columns = 按一下標題即可遮蓋該欄：
try-columns-suggested = 這些欄看來涉及健康、宗教、殘疾或薪酬，而且會原樣傳給 Claude：{ $headers }。
try-column-hidden = Garim 現在會遮蓋所有表格中的「{ $header }」欄。
