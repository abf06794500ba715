## Installing

plan-add-hooks = { $count ->
    [0] 清除 Garim 殘留的 hook。
   *[other] 新增 { $count } 個 hook。
}
plan-remove-hooks = 移除 Garim 的 { $count } 個 hook。
plan-stays = 其他內容保持不變（你的 { $hooks } 個 hook、{ $rules } 條權限規則）。
plan-add-bridge = 把 Garim 的橋接器放到 { $path }，用來遮蓋 hook 處理不到的內容，例如提示和 @檔案。
plan-update-bridge = 更新 { $path } 中 Garim 的橋接器。
plan-remove-bridge = 從 { $path } 移除 Garim 的橋接器。
plan-copy-program = 把 Garim 複製到 { $path } 並測試。
plan-make-key = 建立 Garim 的金鑰。電腦可能會詢問是否允許 Garim 使用鑰匙圈。
plan-undo = 復原 { $at } 所做的變更。
plan-take-out = 移除 { $key }，讓 Claude Code 重新讀取這個檔案。
plan-correct = 修正 { $key }，讓 Claude Code 重新讀取這個檔案。
plan-replace-old = 移除執行 pii_hook.py 的 hook（{ $count } 個），改由 Garim 負責。指令碼本身會保留。
plan-restore-old = 放回 Garim 先前取代的 pii_hook.py hook。
plan-import = 把 { $path } 的資料（{ $count } 筆）加入 Garim 永不遮蓋的清單。
plan-new-config = 把損壞的 Garim 設定檔移到 { $path }，並從預設值重新開始。
plan-restore-config = 還原你最後一份正常的設定。損壞的設定檔會保留在 { $path }。
plan-find-key = 把記錄金鑰位置的損壞檔案移到 { $path }，再重新尋找金鑰。
plan-new-key = 為 Garim 建立新金鑰。只有遺失的金鑰才能開啟的資料，會以加密狀態保留在 { $path }。
plan-test-again = 重新測試 Garim。
plan-question = 要套用這些變更嗎？[y/N]
plan-cancelled = 沒有做任何變更。如要繼續，請回答 y 或加上 --yes。
plan-dry-run = 這只是預覽，沒有做任何變更。
plan-backup = 變更前的檔案存放在 { $path }。可用 `garim undo` 復原。
plan-forget = { $path } 中已經沒有 Garim 的 hook。Garim 不會再到那裡尋找。
file-new = 新檔案：{ $path }
file-changed = 修改：{ $path }
file-removed = 刪除：{ $path }
warning-basic = 只有基本保護：沒有橋接器時，提示、@檔案、CLAUDE.md 或技能中的個人資料只能攔下，不能遮蓋。執行 `garim install` 並使用最新的 Claude Code 即可獲得完整保護。
warning-trust = Claude Code 只會在你表示信任該資料夾後，才載入專案的橋接器。在此之前只有基本保護。
warning-other-hooks = 你還有其他 PostToolUse hook。沒有橋接器時，會改寫結果的 hook 可能令 Garim 的遮蓋失效。
warning-hooks-disabled = { $path } 中的 "disableAllHooks": true 會關閉 Garim，所有內容都會原樣傳給 Claude。
warning-hooks-managed = 組織在 { $path } 的設定關閉了你的 hook，Garim 也因此停止運作。請洽這部電腦的管理員。
warning-new-config = 你的自訂字詞、允許清單和其他選擇將不再套用。若要保留，請取消並改為修正該檔案。
warning-new-key = 先前對話中的標籤將無法還原成資料。你自己的檔案不受影響，Claude 只需重新讀取。
warning-not-imported = { $path } 的這幾行不是有效資料，或會允許整個公共郵件服務，因此不匯入：{ $lines }
warning-no-old-list = 無法判斷 pii_hook.py 位於哪個資料夾，因此不會匯入 allow.txt。
warning-link = { $path } 是指向 { $real } 的連結。hook 會寫入這部電腦的路徑，共用此檔案的其他電腦上，Claude Code 會因此停止。
warning-bom = { $path } 以 BOM 開頭，Claude 桌面版可能會忽略它。請另存為不含 BOM 的 UTF-8。
warning-purge = 同時清除 { $path } 中的金鑰、已儲存的值、活動記錄和備份。現有的標籤將永遠無法還原。
install-done = Garim 已安裝並通過自我測試。重新啟動 Claude Code 後即受保護。
install-nothing = Garim 已經安裝，不需要變更。
uninstall-done = Garim 已解除安裝。金鑰和已儲存的值仍然保留，可用 --purge 清除。
uninstall-nothing = { $path } 沒有安裝 Garim，不需要變更。
purge-done = Garim 已解除安裝，資料也已清除。
undo-done = 變更已復原。
undo-nothing = 沒有可復原的變更。
