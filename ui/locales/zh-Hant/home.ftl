## Home

home-not-installed = Claude Code 會原樣傳送它讀到的內容。
home-installed = 請重新啟動 Claude Code。確認運作後，這裡會變成綠色。
home-working = Claude 收到的是標籤，你的工作用的是真實的值。關閉這個程式後仍會繼續保護。
home-basic = 工具結果會遮蓋。提示、@檔案、CLAUDE.md 或技能中如有個人資料，工作就會停下。Garim 的橋接器未載入：請更新 Claude Code 並重新啟動。
home-paused = 在此之前，個人資料會原樣傳給 Claude。時間到會自動恢復。
home-needs-repair = 修復之前，無法保證你受到保護。
home-repair = 修復
home-unlock = 解鎖
home-unlocked = 已解鎖。請讓 Claude 重新讀取檔案。
home-go-full = 啟用完整保護
home-pause = 暫停遮蓋
home-kinds-off = 已在「個人資料」中關閉，因此不會遮蓋：{ $kinds }。
home-today = 今天已遮蓋
home-chart = 最近 14 天
home-chart-empty = 最近 14 天沒有遮蓋任何資料。
home-not-covered = 未涵蓋的範圍
gap-kinds = 句子中的部分姓名和地址，以及文字對某人的描述。
gap-pictures = 人臉、手寫字、你特意傳送的圖片，以及改變了寫法的資料，例如用文字寫出的號碼。
gap-routes = 舊對話中已封存的 Claude 思考內容，以及指令碼暗中傳送的內容。
gap-computer = 能操控這部電腦的人。Garim 防的是失誤，不是攻擊。
proof-title = 親自確認
proof-how = 把這句話貼到 Claude Code。這些值是虛構的，你會看到它們變成標籤。
proof-sentence = 這是 test@garim.example 和 010-0000-1234。你看到的是真實的值，還是標籤？
proof-copy = 複製
proof-copied = 已複製，請貼到 Claude Code。
