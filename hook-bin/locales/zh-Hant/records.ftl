report-outside = 此專案以外的檔案
report-until = 直到 { $until }
report-until-now = 目前仍關閉
report-reversed = 期間的開始日（{ $from }）晚於結束日（{ $to }）。請先選較早的日期。
report-unidentified = 金鑰已鎖定，或這些記錄由舊版寫入，因此 Garim 無法分辨此資料夾和其他以人名命名的資料夾。報告可能混入其他客戶的檔案，所以沒有製作。
report-unassigned = 因無法確定是否屬於此專案而略去的記錄：{ $count } 筆。它們由舊版 Garim 寫入，或寫入時金鑰已鎖定。
error-unsearched = 其中可能有 { $name } 的資料列，而 Garim 未能搜尋完該檔案。請再試一次，或改用較小的檔案。
