## A company’s computer

approval-machine = 要為整部電腦安裝 Garim 嗎？
approval-password = 電腦會要求輸入管理員密碼。完成後請重新啟動 Claude Code。
home-limited = 貴機構的方案或設定限制了 Garim。提示和工具結果仍會遮蓋，但 @檔案、CLAUDE.md 或技能中如有個人資料，工作就會停止。為整部電腦安裝即可解除限制，這需要管理員密碼。
home-kept-out = 工具結果仍會遮蓋。提示、@檔案、CLAUDE.md 或技能中如有個人資料，工作就會停止。為整部電腦安裝即可解除限制，這需要管理員密碼。
settings-machine = 已為這部電腦的所有帳戶安裝
settings-machine-note = 只有管理員可以移除。
