## Approval and the briefing

guard-not-offered = Claude had asked you about other recipients than this may reach.
routine-more = { $count } more overdue items are not listed here. Say so, and read the file if the person wants them all.
