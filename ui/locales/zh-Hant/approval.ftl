## Approving a change

approval-install = 允許 Garim 做這些變更嗎？
approval-uninstall = 要從 Claude Code 移除 Garim 嗎？
approval-undo = 要復原這項變更嗎？
approval-edit = 要變更 Claude Code 的設定嗎？
approval-policy = 要變更你的規則嗎？
approval-renewed = 你查看期間檔案有變動，因此沒有套用。以下是新的差異。
approval-nothing = Claude Code 的檔案不需要變更。
approval-login = 登入時在系統匣啟動 Garim。
approval-own-files = Garim 自己的檔案（{ $count } 個）
approval-busy = 處理中。如果電腦詢問鑰匙圈，請選擇允許。
approval-apply = 同意並套用
approval-own = 不會遮蓋你自己的 { $value }。
