## A company’s policy, and the install for a whole computer

company-named = { $name }
company-unnamed = 你的管理員
company-set = 這是由{ $who }設定的。
company-locked = { $lock ->
    [pause] { $who }已停用暫停功能。
    [pii_ok] { $who }已禁止原樣傳送個人資料。
    [allow] 永不遮蓋的清單由{ $who }管理。
    [kinds] 要遮蓋的種類由{ $who }設定。
   *[guards] 預設防護由{ $who }設定。
}
blocked-prompt-locked = Garim 攔下了這則提示，因為當中有{ $counts }。請把它們刪掉，或放進檔案讓 Claude 讀取。
company-heading = 這個檔案不使用方括號標題。請刪除該行。
company-idle-key = { $path } 中的 { $key } 沒有作用。
company-rights = { $path } 必須讓所有帳戶都能讀取，並且只有管理員能寫入。請更正它的權限。
company-no-files = { $path } 中沒有 company.toml，也沒有 policy.yaml。
company-fine = { $path } 的公司政策沒有錯誤。
company-digest = 公司政策的摘要值：{ $digest }
company-broken = 你的管理員需要更正公司政策。{ $cause }
guard-company-broken = { $cause }在管理員更正之前，Garim 不會讓任何內容被傳送或更改。
reason-guard-company-broken = 公司政策有錯誤。
reason-blocked-prompt-locked = 提示中有個人資料。
managed-source = { $source ->
    [console] 機構的管理控制台
    [registry] { $path } 下的登錄值 Settings
    [profile] 描述檔 { $path }
   *[file] { $path }
}
managed-keeps-out = { $place } 中的 { $key } 設定令 Claude Code 不載入 Garim 的橋接。為自己重新安裝也沒有幫助。
managed-keeps-machine-out = { $place } 中的 { $key } 設定令 Claude Code 不載入為這部電腦安裝的 Garim。
managed-elsewhere = Claude Code 的受管設定來自{ $place }，所以 Garim 的檔案尚未生效。管理員需要在那裡加入：{ $paste }
machine-plan-program = 把 Garim 放在只有管理員能更改的位置：{ $path }
machine-plan-bridge = 把 Garim 的橋接放在旁邊：{ $path }
machine-plan-drop-in = 透過 Garim 自己的受管設定檔，讓 Claude Code 為這部電腦的所有帳戶載入 Garim：{ $path }
machine-plan-policy = 套用 { $path } 的公司政策。
machine-plan-remove = 從 Claude Code 的受管設定和 { $path } 移除 Garim。公司政策和各帳戶的資料會保留。
machine-warning-remove = 沒有自行安裝 Garim 的帳戶將不再受到保護，在那裡繼續舊對話會把標籤寫進檔案。每個人都可以用任何一份 Garim 執行 `garim uninstall` 來還原真實資料。
machine-done = 已為這部電腦安裝 Garim，每個帳戶從下一次對話起受到保護。如果機構使用管理控制台，之後請在員工的帳戶中查看 `garim status`。
machine-removed = 這部電腦已沒有為所有帳戶安裝的 Garim。
machine-covers-you = 管理員已為這部電腦的所有帳戶安裝 Garim，所以你的帳戶已受到保護。
machine-not-administrator = 只有管理員可以這樣做。{ $system ->
    [windows] 請以「以系統管理員身分執行」開啟終端機後再試。
   *[other] 請在同一個指令前加上 sudo。
}
machine-not-done = 未能為這部電腦安裝 Garim，這需要管理員密碼。如果你沒有，請電腦的管理員執行："{ $program }" install --machine
machine-no-prompt = 這部電腦無法詢問管理員密碼。請管理員執行："{ $program }" install --machine
machine-damaged = 為這部電腦安裝的 Garim 不完整：{ $path }。需要由管理員重新安裝。
machine-older = 為這部電腦安裝的 Garim（{ $release }）比這個舊，可能無法開啟你的資料。需要由管理員更新。
machine-no-bridge = Claude Code 沒有載入 Garim 的橋接，所以 Garim 攔下了提示。請更新 Claude Code 並重新啟動。如果仍然無效，請通知電腦的管理員。
machine-advice = 要得到完整保護，請管理員執行 `garim install --machine`。
status-machine = 已為所有帳戶安裝：{ $path }
problem-two-vaults = Garim 有兩個資料夾，其中一個的標籤無法由另一個還原。這裡使用的是 { $path }。如果不需要 { $other } 的內容，請刪除該資料夾。
help-machine = 適用於這部電腦的所有帳戶，需要管理員權限
help-machine-policy = 套用這個資料夾中的 company.toml 和 policy.yaml
headline-managed = 已為這部電腦安裝
