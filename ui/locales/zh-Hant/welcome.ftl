## First launch

welcome-title = 讓個人資料留在你的電腦
welcome-lead = Claude Code 讀到的內容都會傳到伺服器。Garim 會先把個人資料換成標籤，再於你的檔案和郵件中換回真實的值。
welcome-sample =
    姓名：徐雅婷
    出生日期：1992-07-04
    地址：台北市大安區月光路55號
    電郵：yuna@dalbit.example
    手機：0955-501-864
welcome-own = 選填：不遮蓋我自己的電郵和號碼
welcome-email = 我的電郵
welcome-email-wrong = 請輸入完整地址，或留空。
welcome-phone = 我的手機號碼
welcome-phone-wrong = 請輸入完整的電話號碼，或留空。
welcome-keychain = 每項變更都會先讓你過目。之後電腦可能會問 Garim 能否把金鑰存入鑰匙圈，請選擇允許。
claude-found = 已在這部電腦找到 Claude Code
claude-missing = 這部電腦上找不到 Claude Code。你可以先設定 Garim，安裝 Claude Code 後便會生效。
claude-get = 取得 Claude Code
claude-look-again = 重新尋找
