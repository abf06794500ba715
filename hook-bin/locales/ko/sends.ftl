## Approval and the briefing

guard-not-offered = Claude가 물어본 받는 사람이 아닌 다른 사람에게 갈 수 있습니다.
routine-more = 기한이 지난 항목 { $count }개는 여기에 싣지 않았습니다. 그 사실을 알리고, 사용자가 전부 원하면 파일을 읽으세요.
