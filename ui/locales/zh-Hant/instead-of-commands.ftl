## In place of the command line's wording

key-file = 沒有可用的鑰匙圈，因此金鑰存放在只有你能讀取的檔案。保護效果不變。開啟磁碟加密可保障這個檔案。
plan-add-bridge = 加入 Garim 的橋接器，連提示和 @檔案的內容也會遮蓋。
plan-remove-bridge = 移除 Garim 的橋接器。
plan-copy-program = 複製一份 Garim 供 Claude Code 執行，並進行測試。
uninstall-done = 已從 Claude Code 移除 Garim。金鑰和已儲存的值仍然保留。
problem-no-program = Claude Code 執行的 Garim 副本遺失、損壞或已過時。
problem-hooks = { $path } 中 Garim 的 hook 遺失或過時。
problem-bridge = Garim 的橋接器不完整或過時。
warning-hooks-disabled = { $path } 關閉了所有 hook，Garim 也因此停止運作。
note-key-locked = 鑰匙圈已鎖定。資料仍會遮蓋，但無法放回你的檔案。
error-key-lost = Garim 的金鑰遺失了，重設鑰匙圈或換電腦時沒有帶上就會這樣。資料仍會遮蓋，但無法還原。請還原鑰匙圈，或按「修復」建立新金鑰。
error-settings-json = Claude Code 的設定檔第 { $line } 行第 { $column } 欄有錯誤，Garim 沒有改動它。請要求 Claude Code 修正 { $path }，然後再試一次。
error-read-only = { $path } 是唯讀的，Garim 沒有改動它。請在檔案內容中允許修改，或洽詢電腦管理員，然後再試一次。
error-changed-since-applied = { $path } 之後曾被修改，復原會失去那些修改。「解除安裝」只會移除 Garim 的項目。
error-key-locked = 鑰匙圈已鎖定或沒有回應。請在首頁解鎖後再試一次。
note-other-version = Claude Code 執行的 Garim 和這個版本不同。
warning-basic = 只有基本保護：沒有橋接器時，提示、@檔案、CLAUDE.md 或技能中的個人資料只能攔下，不能遮蓋。
