## Kinds of value

count-email = { $count } 個電郵地址
count-phone = { $count } 個電話號碼
count-rrn = { $count } 個居民號碼
count-hkid = { $count } 個香港身份證號碼
count-twid = { $count } 個台灣身分證字號
count-cnid = { $count } 個中國大陸身份證號碼
count-ssn = { $count } 個美國社會安全號碼
count-passport = { $count } 個護照號碼
count-licence = { $count } 個駕照號碼
count-card = { $count } 個卡號
count-account = { $count } 個銀行帳號
count-iban = { $count } 個 IBAN
count-secret = { $count } 個密鑰或密碼
count-private = { $count } 個自訂字詞
count-name = { $count } 個姓名
count-address = { $count } 個地址
count-birth = { $count } 個出生日期
count-customs = { $count } 個通關碼
count-vehicle = { $count } 個車牌
count-insurance = { $count } 個保險號碼
list-separator = 、
two-sentences = { $first }{ $second }
