## Privacy

privacy-kinds = 要遮蓋的資料
privacy-domains = 連電郵的網域也遮蓋
privacy-domains-note = 開啟後，Claude 便無法分辨地址屬於哪家公司。
privacy-famous = 連公眾熟知的名字也遮蓋
privacy-famous-note = 名人，以及周大福等商號。開啟後，Claude 便不知道你在問誰。你名單上的人無論如何都會被遮蓋。
privacy-allow = 永不遮蓋
privacy-allow-note = 你自己的地址和號碼（不論寫法），或公司的整個網域。
privacy-allow-field = 電郵、號碼、姓名、地址或網域
privacy-allow-add = 加入
privacy-allow-empty = 目前沒有任何項目，你自己的電郵也會被遮蓋。
privacy-public = 要允許 { $domain } 的所有地址嗎？
privacy-public-why = 任何人都能擁有這個網域的地址，你客戶的地址也會傳給 Claude。只加入你自己的地址會比較安全。
privacy-public-yes = 全部允許
privacy-own = 一律遮蓋
privacy-own-note = 客戶名稱或整份名單，或員工編號等號碼的兩個例子。
privacy-own-off = 下方的「自訂字詞和模式」已關閉，這些項目目前不會生效。
privacy-own-list = 字詞或模式
privacy-own-field = 要一律遮蓋的內容
privacy-own-add = 遮蓋
privacy-own-sample = 在這裡輸入句子來測試
privacy-own-empty = 還沒有自訂字詞。
own-words = 字詞
own-patterns = 模式
own-words-example = 青鳥計劃（也可以貼上清單）
own-patterns-example = EMP-[0-9]+
own-examples = 像這樣的編號
own-examples-example = EMP-20417, EMP-30952
privacy-own-load = 從檔案載入…
privacy-prompts = 提示和圖片
privacy-prompts-name = 我輸入個人資料時
privacy-prompts-note = 如要按原文傳送某則提示，請在開頭加上 #pii-ok。
privacy-prompts-mask = 遮蓋後傳送
privacy-prompts-block = 攔下提示
privacy-pictures = 圖片和掃描的 PDF
privacy-pictures-note = 無法讀取的圖片不會傳送。如要原樣傳送，請以 #pii-ok 開始提示。
privacy-pictures-notice = 不檢查直接傳送
privacy-pictures-withhold = 不傳送
privacy-pictures-cover = 塗蓋個人資料
own-reading = 清單的讀法
own-understood = { $count ->
    [0] 沒有可以遮蓋的字詞。
   *[other] 將會遮蓋以下 { $count } 個字詞：
}
own-and-more = 還有 { $count } 個
own-like = Garim 會遮蓋這種格式的內容：{ $words }。
own-added-instead = 已加入 { $count } 個字詞，並從「永不遮蓋」移除 { $unallowed } 個相反的項目。
own-forget-file = 取消選擇檔案
list-search = 在這 { $count } 項中搜尋
list-all = 顯示全部 { $count } 項
list-fewer = 收起
list-no-match = 沒有相符的項目。
own-columns = 欄
own-columns-example = 欄標題，例如「月薪」
