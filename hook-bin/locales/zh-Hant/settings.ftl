## Claude Code's own settings

mode-name = { $mode ->
    [default] 先詢問
    [acceptEdits] 自動接受編輯
    [plan] 規劃
    [auto] 自動
    [dontAsk] 不詢問即拒絕
    [bypassPermissions] 略過所有檢查
   *[other] { $mode }
}
mode-not-here = Claude Code 只會從適用於所有專案的設定採用這個模式。
rule-sentence = { $list ->
    [deny] 拒絕{ $subject }
    [ask] 先問我再{ $subject }
   *[allow] 不必詢問即可{ $subject }
}
rule-subject = { $subject ->
    [command_start] 執行以「{ $text }」開頭的指令
    [command] 執行指令「{ $text }」
    [any_command] 執行任何指令
    [read] 讀取符合「{ $text }」的檔案
    [edit] 修改符合「{ $text }」的檔案
    [site] 擷取 { $text } 的網頁
    [search] 搜尋網路
    [connector] 使用連接器「{ $text }」
   *[written] 使用 { $text }
}
rule-fault = { $fault ->
    [bracket] 規則的寫法是 Tool 或 Tool(對象)，並以右括號結尾。
    [name] 工具名稱是一個大寫開頭的英文單字，例如 Bash 或 Read。
    [wildcard] 允許規則必須寫明工具或連接器，不能用 * 代替名稱。
    [connector] 連接器規則不用括號。寫 gmail 代表它的所有工具，寫 gmail__send 代表其中一個。
    [prefix] 「:*」只用於指令。檔案請寫成 *.pdf 或 資料夾/**。
    [path] 檔案規則只有寫成 Read(…) 或 Edit(…) 才有效。
    [literal] Claude Code 會把其中的方括號、引號或開頭符號當成模式，或把文字當成別的字，因此不會符合任何檔案。
    [slash] 一個斜線代表從設定所在的資料夾算起，完整路徑要以兩個斜線開頭。
    [site] 請輸入網站名稱，例如 example.com。寫成規則是 WebFetch(domain:example.com)。
   *[empty] 請填寫規則的對象。
}
hook-event = { $event ->
    [PreToolUse] 工具執行前
    [PostToolUse] 工具執行後
    [PostToolUseFailure] 工具失敗後
    [PermissionRequest] 要向你請求權限時
    [PermissionDenied] 自動模式拒絕工具時
    [UserPromptSubmit] 你送出提示時
    [Stop] Claude 回覆完畢時
    [PostToolBatch] 一輪工具結束後
    [MessageDisplay] 顯示回覆時
    [TeammateIdle] 隊友代理閒置時
    [TaskCreated] 新增任務時
    [TaskCompleted] 任務完成時
    [WorktreeCreate] 建立工作樹時
    [WorktreeRemove] 移除工作樹時
    [CwdChanged] Claude 切換資料夾時
    [Notification] Claude Code 通知你時
    [SessionStart] 對話開始時
    [SessionEnd] 對話結束時
    [SubagentStart] 子代理開始時
    [SubagentStop] 子代理結束時
    [StopFailure] 回覆因錯誤中止時
    [Interrupt] 你中斷 Claude 時
    [UserPromptExpansion] 斜線指令展開成提示時
    [PreCompact] 對話摘要前
    [PostCompact] 對話摘要後
    [PreModelSwitch] 更換模型前
    [PostModelSwitch] 更換模型後
    [Setup] 設定專案時
    [Elicitation] 連接器向你提問時
    [ElicitationResult] 你回答連接器時
    [ConfigChange] 設定變更時
    [InstructionsLoaded] 載入指示檔時
    [FileChanged] 監看的檔案變更時
    [DirectoryAdded] 加入資料夾時
    [PreSkillShellCommand] 技能執行指令前
   *[other] { $event } 時
}
hook-matched = { $event }（{ $matcher }）
hook-handler = { $type ->
    [command] 執行 { $text }
    [http] 把事件傳送到 { $text }
    [prompt] 詢問模型：{ $text }
    [agent] 請代理檢查：{ $text }
    [mcp_tool] 使用連接器 { $text }
   *[other] 使用「{ $text }」類型的處理程式
}
hook-sentence = { $when } → { $what }
hook-fault = { $fault ->
    [matcher] 請用 | 分隔名稱，例如 Edit|Write，或輸入有效的正規表示式，例如 mcp__.*
    [type] Claude Code 在這個時機做不到這件事，請改選執行指令。
    [address] 請輸入以 http:// 或 https:// 開頭的完整網址。
    [header] 每行一個，以英文寫成 Name: value。
    [timeout] 請輸入大於 0 的秒數，或留空。
   *[empty] 這一欄不能留空。
}
entry-added = 新增：{ $entry }
entry-changed = 只更改其 { $keys }：{ $entry }
entry-removed = 移除：{ $entry }
entry-on = 開啟：{ $entry }
entry-off = 關閉但保留：{ $entry }
entry-mode = 以「{ $mode }」模式開始
entry-no-bypass = 禁止「略過所有檢查」模式
entry-no-hooks = 關閉所有 hook 的設定
entry-hooks-on = 不論共用設定如何，在這個專案保持你的 hook 開啟
warning-bypass = 在這個模式下，Claude 會不經詢問就在任何地方修改檔案和執行指令。只有你的規則和 Garim 的防護仍能阻止它。
warning-shared = 這個檔案通常是共用的，變更會影響專案的所有人。
warning-model-hook = 這個 hook 會把工具的輸入或結果連同真實資料交給模型，Garim 無法在那裡遮蓋。
warning-overridden = 目前不會有任何改變：優先順序較高的 { $path } 已選擇「{ $mode }」。
warning-commands-read = grep -r 之類的指令仍可讀到這些檔案。Garim 會遮蓋其輸出中的個人資料。
warning-unprotected = 保護會結束：之後 Claude 會原樣收到個人資料。
warning-project-mode = VS Code 不會採用專案的模式。
finding-hooks-off = 這裡關閉了你的所有 hook，Garim 也因此停止運作。
finding-wrong-value = Claude Code 不認得 { $key } 的值，因此會忽略整個檔案。
finding-shared-bypass = 共用的專案檔要求略過所有檢查。新版 Claude Code 會忽略，但同事的舊版可能照做。
finding-mode-ignored = 「{ $mode }」模式寫在專案檔裡沒有作用。
finding-nothing-allowed = 模式是「不詢問即拒絕」，又沒有任何允許規則，Claude 只能讀取。
finding-never-consulted = 規則 { $rule } 永遠不會套用。{ $fault }
finding-shadowed = 規則「{ $rule }」永遠輪不到，因為這條規則優先：{ $other }
finding-broad = 這條規則可能讓 Claude 不經詢問就執行任何東西。自動模式會略過它，其他模式則會照辦：{ $rule }
finding-rule-value = 規則 { $rule } 含有{ $counts }，而自動模式會把所有規則傳到伺服器。
finding-model-hook = 這個 hook 會繞過 Garim，把真實資料傳給模型：{ $hook }
finding-matcher = 這個 hook 的比對條件無效，永遠不會執行：{ $hook }
finding-no-program = 找不到這個 hook 需要的 { $program }：{ $hook }
finding-async = 這個 hook 看來是要阻擋某些動作，但它在背景執行，無法阻擋：{ $hook }
finding-old-hook = pii_hook.py 與 Garim 同時執行，可能互相抵銷對方的遮蓋。
finding-bash-alone = 這條規則只適用於 Bash，不適用於 Claude 在 Windows 使用的 PowerShell：{ $rule }
finding-misspelt = 這個 hook 永遠不會執行：事件或工具名稱拼錯了。{ $hook }
finding-quotes = 這個 hook 無法執行：指令缺少引號，或含空格的路徑沒有加引號。{ $hook }
finding-fails-open = Garim 的伺服器未執行時，這個 hook 會放行所有呼叫。{ $hook }
finding-not-executable = 這個 hook 無法執行：{ $program } 沒有執行權限。請對它執行 chmod +x，或關閉這個 hook。{ $hook }
doctor-fixes = `garim doctor --fix` 會逐一提出這些變更。
forecast-fate = { $fate ->
    [runs] 直接執行
    [classifier] 由分類器決定
    [asks] 會先問你
   *[refused] 會被拒絕
}
forecast-unknown = 無法確定，會是以下其中一種：
forecast-need = { $need ->
    [read] 在專案內讀取
    [read_outside] 在專案外讀取
    [edit] 專案內的修改
    [edit_outside] 專案外的修改
    [edit_protected] 修改 Claude Code 保護的檔案
    [reading_command] 只讀取的指令
    [file_command] 專案內的簡單檔案指令
   *[other] 沒有規則允許的動作
}
forecast-mode = 這是「{ $mode }」模式對「{ $need }」的處理方式。
forecast-rule = 由 { $path } 的這條規則決定：{ $rule }
forecast-trusted-rule = 你讓 Claude Code 信任這個資料夾後，由 { $path } 的這條規則決定：{ $rule }
forecast-perhaps = 這條規則可能適用：{ $rule }
forecast-setting = { $path } 的一項設定會拒絕它。
forecast-forbidden = { $path } 禁止「{ $mode }」模式，因此 Claude Code 改用先詢問模式。
forecast-guard = 由 Garim 的防護決定。{ $reason }
forecast-hook = 這個 hook 可能有不同決定：{ $hook }
forecast-unsure = { $doubt ->
    [site] Claude Code 會不經詢問擷取某些程式設計網站，但沒有說明是哪些。
    [tool] Garim 不知道 Claude Code 是否會就這個工具詢問。
    [own] Claude Code 可以自由讀取它自己的部分檔案。
    [connector] 規劃時，取決於連接器是否表明這個工具只會讀取。
    [protected] Claude Code 可能把這個檔案視為受保護。
    [harmless] 只有搭配某些參數時，Claude Code 才把這個指令視為無害。
    [path] 指令提到受保護或位於專案外的路徑。
    [link] 路徑經過連結，Claude Code 也會檢查連結指向的位置。
   *[command] 取決於 Claude Code 如何拆解這個指令。請逐段試試。
}
forecast-unset = 這是「先詢問」模式的結果。未選擇模式時，多數帳戶會以自動模式開始：加上 --mode auto 即可查看。
rule-in-powershell = 在 PowerShell { $subject }
finding-connector-name = 連接器的名稱是 { $name }，大小寫必須相同。
