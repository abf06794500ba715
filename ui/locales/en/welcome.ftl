## First launch

welcome-title = Keep personal data on your computer
welcome-lead = Whatever Claude Code reads goes to a server. Garim swaps personal data for tags first, and puts the real values back in your files and mail.
welcome-sample =
    Name: Yuna Seo
    Born: 1992-07-04
    Home: 55 Moonlight Road, Leeds
    Mail: yuna@dalbit.example
    Mobile: 010-5550-8642
welcome-own = Optional: let Claude see my own email and number
welcome-email = My email
welcome-email-wrong = Type a whole address, or leave this empty.
welcome-phone = My mobile number
welcome-phone-wrong = Type a whole phone number, or leave this empty.
welcome-keychain = You will see every change before it is made. Your computer may then ask whether Garim can keep its key in the keychain: please allow it.
claude-found = Claude Code is on this computer
claude-missing = Claude Code was not found on this computer. You can set Garim up now: it will be ready when you install Claude Code.
claude-get = Get Claude Code
claude-look-again = Look again
