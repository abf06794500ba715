## Everywhere

cancel = 取消
close = 關閉
undo = 復原
remove = 移除
try-again = 再試一次
today = 今天
as-system = 跟隨系統
show-folder = 開啟資料夾
protect = 保護 Claude Code
screen-home = 首頁
screen-try = 試一試
screen-activity = 活動
screen-privacy = 個人資料
screen-settings = 設定
kind-email = 電郵地址
kind-phone = 電話號碼
kind-rrn = 韓國居民號碼
kind-hkid = 香港身份證號碼
kind-twid = 台灣身分證字號
kind-cnid = 中國大陸身份證號碼
kind-ssn = 美國社會安全號碼
kind-passport = 護照號碼
kind-licence = 駕照號碼
kind-card = 信用卡及金融卡號
kind-account = 銀行帳號
kind-iban = IBAN（國際銀行帳號）
kind-secret = 密鑰和密碼
kind-private = 自訂字詞和模式
kind-name = 姓名
kind-address = 地址
example-secret = API 金鑰、權杖、私密金鑰和密碼
example-private = 「一律遮蓋」中的項目
example-name = 只限標有「姓名」等名稱的欄位
example-address = 只限標有「地址」等名稱的欄位
group-contact = 聯絡資料
group-email = 電郵地址
group-phone = 電話號碼
group-identity = 證件號碼
group-money = 卡號和帳號
group-other = 其他
scope-user = 你的所有專案
scope-project = 單一專案

## First launch

welcome-title = 讓個人資料留在你的電腦
welcome-lead = Claude Code 讀到的內容都會傳到伺服器。Garim 會先把個人資料換成標籤，再於你的檔案和郵件中換回真實的值。
welcome-sample =
    電郵：yuna@dalbit.example
    手機：010-5550-8642
    證號：920704-2580369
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

## Approving a change

approval-install = 允許 Garim 做這些變更嗎？
approval-uninstall = 要從 Claude Code 移除 Garim 嗎？
approval-undo = 要復原上一次的變更嗎？
approval-renewed = 你查看期間檔案有變動，因此沒有套用。以下是新的差異。
approval-nothing = Claude Code 的檔案不需要變更。
approval-login = 登入時在系統匣啟動 Garim。
approval-own-files = Garim 自己的檔案（{ $count } 個）
approval-busy = 處理中。如果電腦詢問鑰匙圈，請選擇允許。
approval-apply = 同意並套用

## Home

home-not-installed = Claude Code 會原樣傳送它讀到的內容。
home-installed = 請重新啟動 Claude Code。確認運作後，這裡會變成綠色。
home-working = Claude 收到的是標籤，你的工作用的是真實的值。關閉這個程式後仍會繼續保護。
home-basic = 工具結果會被遮蓋，但 @檔案、CLAUDE.md 和記憶不會。橋接器沒有載入，請更新並重新啟動 Claude Code。
home-paused = 在此之前，個人資料會原樣傳給 Claude。時間到會自動恢復。
home-needs-repair = 修復之前，無法保證你受到保護。
home-repair = 修復
home-go-full = 啟用完整保護
home-pause = 暫停遮蓋
home-kinds-off = 已在「個人資料」中關閉，因此不會遮蓋：{ $kinds }。
home-today = 今天已遮蓋
home-chart = 最近 14 天
home-chart-empty = 最近 14 天沒有遮蓋任何資料。
home-not-covered = 未涵蓋的範圍
gap-kinds = 句子中的姓名和地址，以及文字對某人的描述。
gap-pictures = 圖片和掃描的 PDF，以及經過改寫的資料，例如用文字寫出的號碼。
gap-routes = Claude 擷取的網頁、自訂代理的內文，以及安裝 Garim 之前的對話。
gap-computer = 能操控這部電腦的人。Garim 防的是失誤，不是攻擊。
proof-title = 親自確認
proof-how = 把這句話貼到 Claude Code。這些值是虛構的，你會看到它們變成標籤。
proof-sentence = 這是 test@garim.example 和 010-0000-1234。你看到的是真實的值，還是標籤？
proof-copy = 複製
proof-copied = 已複製，請貼到 Claude Code。

## Try it

try-lead = 輸入、貼上，或拖放文字檔、CSV、PDF 或 xlsx。不會儲存或傳送任何內容。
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

## Activity

activity-export = 匯出 CSV
activity-exported = 已儲存 { $count } 列。
activity-search = 專案或工具
activity-all-actions = 所有活動
activity-all-kinds = 所有種類
activity-empty = 還沒有任何活動
activity-empty-how = Garim 在 Claude Code 中遮蓋、還原或攔下內容時，會立即顯示在這裡。可以用首頁的句子試試看。
activity-no-match = 沒有符合的活動
activity-show-all = 顯示全部
activity-newer = 較新
activity-older = 較舊
activity-page = 第 { $number } 頁
activity-mine = 這是我的
activity-not-personal = 不是個人資料
activity-allowed = { $value } 不論寫法都不再遮蓋。
activity-not-hidden = 不再遮蓋
activity-hide-again = 再次遮蓋
activity-gone = 已不再儲存
activity-more = 顯示更多
activity-fewer = 收合
activity-some = 這是其中的 { $shown } 項。
source-prompt = 提示
source-queue = 提示
source-command = 指令
source-file = @檔案
source-mention = @檔案
source-skill = 技能
source-system-prompt = 給 Claude 的背景資料
source-tool-description = 工具說明
source-tool-result = 工具輸出
reason-ask-network = 指令會連線，因此先詢問你。
reason-ask-web = 呼叫會連到網站，因此先詢問你。
reason-ask-auto = 為免自動模式把值傳出去判斷，因此先詢問你。
reason-refuse-unknown = Claude 用了沒有對應值的標籤。
reason-refuse-locked = Claude 用了鑰匙圈上鎖時產生的標籤。
reason-refuse-domain = Claude 更改或遺漏了電郵的網域。
reason-refuse-shell = 這個值會改變指令的意思。
reason-refuse-instructions = 這個值會經指示檔案未經遮蓋地傳出。
reason-refuse-agent-file = 這個值會經代理檔案未經遮蓋地傳出。
reason-refuse-cannot-ask = 這需要你確認，但目前的權限模式不會詢問。
reason-blocked-prompt = 提示含有個人資料。如要按原文傳送，請在開頭加上 #pii-ok。
reason-blocked-turn = 工具的輸出無法遮蓋。請在 Claude Code 輸入 /clear。
reason-blocked-conversation = 對話中有未遮蓋的值。請在 Claude Code 輸入 /clear。
reason-error-key-locked = 鑰匙圈已上鎖，因此無法還原。
reason-error-key-lost = 金鑰遺失，因此無法還原。
reason-notice-picture-withheld = Garim 無法檢查圖片和掃描的 PDF，已按你的設定不予傳送。
reason-notice-pdf-withheld = PDF 太大，或讀取時間太長。
reason-notice-pages-withheld = PDF 以文字形式傳送，不含掃描頁。
reason-other = Garim 無法檢查。如果首頁沒有顯示問題，請再試一次。

## Privacy

privacy-kinds = 要遮蓋的資料
privacy-domains = 連電郵的網域也遮蓋
privacy-domains-note = 開啟後，Claude 便無法分辨地址屬於哪家公司。
privacy-allow = 永不遮蓋
privacy-allow-note = 你自己的地址和號碼（不論寫法），或公司的整個網域。
privacy-allow-field = 電郵地址、號碼或網域
privacy-allow-add = 加入
privacy-allow-empty = 目前沒有任何項目，你自己的電郵也會被遮蓋。
privacy-public = 要允許 { $domain } 的所有地址嗎？
privacy-public-why = 任何人都能擁有這個網域的地址，你客戶的地址也會傳給 Claude。只加入你自己的地址會比較安全。
privacy-public-yes = 全部允許
privacy-own = 一律遮蓋
privacy-own-note = 客戶名稱、專案代號，或員工編號等號碼的模式（正規表示式）。
privacy-own-off = 下方的「自訂字詞和模式」已關閉，這些項目目前不會生效。
privacy-own-list = 字詞或模式
privacy-own-field = 要一律遮蓋的內容
privacy-own-add = 遮蓋
privacy-own-sample = 在這裡輸入句子來測試
privacy-own-empty = 還沒有自訂字詞。
own-words = 字詞
own-patterns = 模式
own-words-example = 青鳥計劃
own-patterns-example = EMP-[0-9]+
privacy-prompts = 提示和圖片
privacy-prompts-name = 我輸入個人資料時
privacy-prompts-note = 如要按原文傳送某則提示，請在開頭加上 #pii-ok。
privacy-prompts-mask = 遮蓋後傳送
privacy-prompts-block = 攔下提示
privacy-pictures = 圖片和掃描的 PDF
privacy-pictures-note = Garim 無法讀取這些檔案。其他 PDF 會以遮蓋後的文字傳給 Claude。
privacy-pictures-notice = 傳送並通知我
privacy-pictures-withhold = 不傳送

## Settings

settings-general = 一般
settings-language = 語言
settings-appearance = 外觀
settings-light = 淺色
settings-dark = 深色
settings-notify = 通知我遮蓋了什麼
settings-notify-note = 每分鐘最多一次。有內容被攔下時一定會通知。
settings-login = 登入時啟動
settings-login-note = 這是為了接收通知。沒有開啟程式也會受到保護。
settings-values = 已儲存的值
settings-key = 金鑰的位置
settings-retention = 保留期限
settings-retention-note = 由最後一次使用起計算。過期的標籤無法還原。
settings-days = { $count } 天
settings-erase = 清除已儲存的值
settings-erase-note = 你的檔案不受影響。Claude 需要重新讀取檔案才能再使用標籤。
settings-erase-button = 清除…
settings-erase-yes = 全部清除
settings-erased = 已清除儲存的值。
settings-folder = Garim 的資料
settings-history = Claude Code 的變更記錄
history-install = 安裝或修復
history-uninstall = 解除安裝
history-undo = 復原
history-undo-button = 復原…
history-empty = 沒有變更記錄。
settings-uninstall = 解除安裝
settings-uninstall-button = 解除安裝…
settings-purge = 解除安裝並清除所有資料
settings-purge-note = 包括金鑰、已儲存的值、活動記錄和備份。
settings-purge-button = 清除所有資料…
key-none = 還沒有金鑰。

## In place of the command line's wording

key-file = 沒有可用的鑰匙圈，因此金鑰存放在只有你能讀取的檔案。保護效果不變。開啟磁碟加密可保障這個檔案。
plan-add-bridge = 加入 Garim 的橋接器，連提示和 @檔案的內容也會遮蓋。
plan-remove-bridge = 移除 Garim 的橋接器。
plan-copy-program = 複製一份 Garim 供 Claude Code 執行，並進行測試。
uninstall-done = 已從 Claude Code 移除 Garim。金鑰和已儲存的值仍然保留。
problem-no-program = 找不到 Claude Code 要執行的 Garim。
problem-hooks = { $path } 中 Garim 的 hook 遺失或過時。
problem-bridge = Garim 的橋接器不完整或過時。
error-settings-json = Claude Code 的設定檔第 { $line } 行第 { $column } 欄有錯誤，Garim 沒有改動它。請要求 Claude Code 修正 { $path }，然後再試一次。
error-read-only = { $path } 是唯讀的，Garim 沒有改動它。請在檔案內容中允許修改，或洽詢電腦管理員，然後再試一次。
error-changed-since-applied = { $path } 之後曾被修改，復原會失去那些修改。「解除安裝」只會移除 Garim 的項目。
