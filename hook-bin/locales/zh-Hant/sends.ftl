## Approval and the briefing

guard-not-offered = 這可能會寄給 Claude 詢問你時沒有提到的收件人。
routine-more = 另有 { $count } 個逾期項目未在此列出。請告知使用者；如需全部項目，請讀取檔案。
