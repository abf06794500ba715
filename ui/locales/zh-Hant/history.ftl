## Old conversations

old-title = 舊對話
old-clean-name = 把個人資料換成標籤
old-clean-note = Claude Code 會把每個對話連同真實資料保存在這部電腦上。
old-clean-button = 清理…
old-clean-yes = 清理
old-each = 自動清理已結束的對話
old-each-note = 最後一次使用的 { $days } 天後，其中的資料會永久清除。
old-restore-name = 復原清理
old-restore-button = 還原…
old-restore-yes = 還原真實資料
old-later = 稍後在設定中處理
old-keep-tags = 舊對話保持原樣
old-do-not-resume = { $count } 個對話仍含有標籤。沒有 Garim 時請勿恢復，否則會把標籤寫入你的檔案。新的對話不受影響。
old-skipped = 有一個對話正在 Claude Code 中開啟，已略過。請關閉後再試。
erase-only = 不還原，直接清除
erase-restore-first = 先還原，再清除
home-bypassed = Garim 已安裝，但 Claude Code 沒有呼叫它。再次確認運作正常之前，無法保證你受到保護。
