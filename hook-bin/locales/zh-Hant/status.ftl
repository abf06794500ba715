## Status

state-not-installed = 尚未安裝 Garim。請執行 `garim install`。
state-installed = Garim 已安裝，Claude Code 還沒有用過它。
state-working = Garim 正在保護 Claude Code。最近於 { $at } 確認運作正常。
state-needs-repair = Garim 需要修復。
status-full = Hook 和橋接器：{ $path }
status-hooks-only = 只有 hook：{ $path }
status-today = 今天已遮蓋：{ $counts }
status-kinds-off = 已關閉，不會遮蓋：{ $kinds }
status-folder = 資料夾：{ $path }
status-repairable = 可執行 `garim doctor --fix` 來修復。
key-keychain = 金鑰存放在這部電腦的鑰匙圈。
key-file = 金鑰不在鑰匙圈，而是存放在只有你能讀取的檔案。
problem-no-program = Claude Code 執行的程式遺失、損壞或已過時：{ $path }。請執行 `garim install`。
problem-hooks = { $path } 中 Garim 的 hook 遺失或過時。請執行 `garim install`。
problem-bridge = { $path } 的橋接器不完整或過時。請執行 `garim install`。
problem-ignored = { $path } 中 Garim 的 hook 沒有執行。{ $cause }
problem-not-loaded = Claude Code 在上一個對話沒有載入 Garim 的 hook，由橋接器代為處理。請在 Claude Code 輸入 /doctor 查看設定的錯誤。
note-crashed = Garim 在 { $at } 因錯誤而中止（{ $place }）。當時正在檢查的內容已被攔下或扣起，相同的內容可能再次造成中止。請連同 { $path } 檔案回報，當中沒有你的資料。
doctor-passed-after-crash = 自我檢測已通過，但並未重現造成那次中止的情況。
problem-failed = Garim 不得不攔下或扣起最近一項內容。{ $cause }請再試一次。
problem-config-lost = { $path } 遺失或是空的。還原之前，Garim 會沿用你最後一份正常的設定。
note-key-locked = Garim 上次需要金鑰時，鑰匙圈是鎖定的。資料仍會遮蓋，但無法還原。執行 `garim doctor` 即可解鎖。
notice-limited = 貴機構的 Claude Code 設定限制了 Garim。提示和工具結果仍會遮蓋；@檔案、CLAUDE.md 或技能中如有個人資料，則會停止工作，而郵件會逐封詢問。只有管理員可以更改這項限制。
note-values-lost = Garim 的資料庫已損壞，部分資料無法讀取。它已保留在 { $path }。失效的標籤在 Claude 重新讀取檔案後就能再使用。
note-pictures = Garim 現在會塗蓋圖片中的個人資料，無法讀取的圖片則不傳送。如要原樣傳送，請以 #pii-ok 開始提示。
pictures-read = 這部電腦可以讀取圖片中的韓文、繁體中文和英文。人臉和手寫字不會遮蓋。
pictures-partly =
    這部電腦可以讀取圖片，但無法辨識{ $lacking ->
        [korean] 韓文
        [chinese] 中文
       *[both] 韓文和中文
    }。人臉和手寫字不會遮蓋。{ $advice }
pictures-unread = 這部電腦無法讀取圖片，因此不會傳給 Claude。{ $advice }
pictures-advice = { $system ->
    [windows] 請在 Windows「設定」的「時間與語言」中新增該語言。
    [macos] 請更新 macOS。
   *[linux] 請安裝 tesseract-ocr、tesseract-ocr-kor 和 tesseract-ocr-chi-tra。
}
pictures-withheld = 依你的選擇，圖片不會傳給 Claude。
pictures-unchecked = 依你的選擇，圖片會未經檢查傳給 Claude。
note-people = 從現在起，Garim 也會遮蓋姓名、詳細地址和出生日期。你可以在私隱畫面逐項關閉。
note-other-version = Claude Code 執行的 Garim 和這個版本不同。可用 `garim install` 取代。
note-unknown-key = { $path } 有 Garim 不認得的設定：{ $key }
note-unusable-entry = { $path } 允許清單的第 { $number } 項既不是值也不是網域，因此沒有作用。
doctor-passed = 自我測試通過：虛構的值已成功遮蓋並還原。
note-key-locked-idle = 鑰匙圈已鎖定。解鎖後 Garim 才能保護 Claude Code。
