## Why a value cannot be put back

refuse-syntax = { $tag } 的值含有在這個位置會被當成語法的字元。請把標籤放在以雙引號括住的一般字串內，並以 Edit 工具或 Python 指令碼取代 sed 或 awk。
refuse-form = { $tag } 沒有這種形式。姓名有 :surname、:given 和 :latin；出生日期有 :en、:ko、:zh、:iso 和 :year；電話有 :last4 和 :intl；卡號和帳號有 :last4。其他形式請對檔案執行程式來產生。
refuse-name-order = Garim 無法判斷 { $tag } 的哪一部分是姓氏。請使用全名或名單中對應的欄位，或詢問使用者。
refuse-latin = 使用者的檔案沒有 { $tag } 唯一的英文拼法，而 Garim 不會猜測。請讀取載有拼法的檔案，或詢問使用者護照上的拼法。
refuse-date-order = Garim 無法判斷 { $tag } 的日、月或世紀。請使用不帶形式的標籤，日期會照來源的寫法填入。
refuse-country = Garim 無法判斷 { $tag } 屬於哪個國家或地區。請使用不帶形式的標籤，或詢問使用者。
