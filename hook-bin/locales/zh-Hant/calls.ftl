## Tool calls with tags

ask-network = Garim 在一個會連線的指令中還原了 { $counts }。要用真實的值執行嗎？
ask-web = Garim 在一個會連到網站的呼叫中還原了 { $counts }。要傳送真實的值嗎？
ask-page = 在基本保護下，這個網頁會連同當中的個人資料傳給模型。仍要擷取嗎？
ask-auto = Garim 還原了 { $counts }。若不先問你，Claude Code 會把真實的值傳到伺服器來判斷這個呼叫。
ask-once = Garim 在這個呼叫中還原了 { $counts }，Claude Code 需要你確認。儲存為規則會留下這些資料，因此你的回答只適用於這一次。
refuse-unknown = Garim 不認得 { $tag }：它可能打錯、是自創的，或已過期。請重新讀取來源並準確複製標籤。
refuse-old-tag = 其中有舊 hook 留下的六位數標籤，現在不代表任何資料。請重新讀取來源以取得新標籤。
refuse-locked = { $tag } 是在 Garim 取不到金鑰時產生的，沒有對應的值。請在鑰匙圈解鎖後重新讀取來源。
refuse-domain = { $tag } 後面必須是原本的 @網域，不能更改。如需其他地址，請詢問使用者。
refuse-shell = { $tag } 的值放在這個位置會改變指令的意思。請把標籤原樣放在雙引號內（grep 請用 -F），或先寫入檔案再使用。
refuse-cell = { $tag } 的值含有逗號或引號，會使表格的欄位錯位。請用雙引號括住整個儲存格。
refuse-damaged = { $tag } 代表被四捨五入或截斷的值，不屬於任何人。請以文字完整讀取來源（pandas 請用 dtype=str），再使用屆時得到的標籤。
refuse-encoded = 這個呼叫的 base64 中含有標籤，Garim 無法還原。請以純文字傳遞內容，或寫入檔案後附加。
refuse-unsure = { $tag } 代表從圖片辨識出的資料，可能有誤，因此 Garim 不會把它傳到別處。請使用者輸入該資料，或從檔案取得。
refuse-instructions = Claude Code 每次對話都會讀取這個檔案，沒有橋接器時 Garim 無法遮蓋當中的值。請把值放在一般檔案，再指向該檔案。
refuse-page = Garim 無法檢查這個網頁。{ $cause }請下載後再讀取檔案。
refuse-protected = 更改這個檔案時，自動模式會把真實資料傳到伺服器，沒有橋接器的 Garim 無法阻止。請使用者改用其他權限模式。
refuse-again = Garim 沒有執行這個呼叫：自動模式會連同同一則回覆中較早呼叫的真實資料一起審查它。呼叫本身沒有問題，請在新的回覆中原樣再呼叫一次。
refuse-reshaped = { $tag } 少了方括號，或經過編碼。請用一般方括號照這樣寫，Garim 就會在該處放入資料。
refuse-note = 當中有 Garim 的說明，它只是代替你沒看到的內容。請重新讀取來源，並且不要寫入該說明。
refuse-unseen = 你沒有看過這個檔案的內容，覆寫會使它遺失。請重新讀取，或寫入另一個檔案。
ask-show = Claude 以所列的理由要求查看{ $counts }。如果你同意，這個值會傳給 Claude，並在這個對話中不再遮蓋。
ask-search = Claude 想在網上搜尋{ $counts }。如果你同意，這個值會傳給 Claude 和搜尋引擎，並在這個對話中不再遮蓋。
refuse-secret = 密碼和金鑰不會顯示給 Claude，也不會用來搜尋。需要這個值的地方請使用它的標籤。
refuse-no-tag = 這個呼叫沒有代表任何值的標籤。請連同方括號傳入完整的標籤。
