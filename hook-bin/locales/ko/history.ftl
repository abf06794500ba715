## Old conversations

old-found = 지난 대화에 { $counts }가 있습니다. 파일 { $files }개.
old-unchecked = 지난 대화에 그림, 문서 또는 Claude의 생각이 있어 이어 가면 그대로 전송됩니다. 파일 { $files }개.
old-until = 정리하면 읽을 수 있는 백업은 남지 않습니다. { $until }까지 되돌릴 수 있고, 그 대화를 다시 쓰지 않으면 그날 영구히 지워집니다.
old-in-use = 사용 중인 대화 { $count }개는 건너뜁니다.
old-thinking = Claude의 서명된 생각은 바꿀 수 없어 그 안의 값 { $count }개는 이 컴퓨터에 남습니다. 정리한 뒤에는 그 생각이 다시 전송되지 않습니다.
old-pictures = 아직 검사하지 않은 그림과 문서가 { $count }개 있습니다. 정리하면 그 안의 값을 가리고, 읽을 수 없는 것은 대화에서 뺍니다. 하나에 몇 초씩 걸립니다.
old-cleaned = 파일 { $files }개를 정리했습니다.
old-skipped = { $id } 대화는 사용 중이어서 건너뛰었습니다.
old-restored = 파일 { $files }개를 되돌렸습니다.
old-none = 검사할 수 있었던 지난 대화 파일 { $files }개에서는 개인정보를 찾지 못했습니다.
old-unread = 읽을 수 없는 줄 { $count }개는 그대로 둡니다. 해당 파일: { $names }
old-left-alone = Claude Code 폴더에서 다음 항목은 검사하지도 정리하지도 않습니다: { $names }
old-left = Claude의 메모리와 계획, 되감기용 파일 사본, 그림 파일, 폴더 이름에는 개인정보가 있을 수 있지만 그대로 둡니다.
old-changed = 다른 프로그램이 저장하고 있어 건너뛴 파일이 있습니다. 잠시 뒤 다시 시도하세요: { $names }
old-inaccessible = 읽거나 쓸 수 없어 건너뛴 항목이 있습니다: { $names }
old-names = { $more ->
    [0] { $names }
   *[other] { $names } 외 { $more }개
}
old-undo = { $files ->
    [0] 되돌릴 정리 내역이 없습니다.
   *[other] 정리했던 파일 { $files }개를 실제 값으로 되돌립니다. 대화 중에 Claude가 받은 태그는 그대로 둡니다.
}
old-expired = 보관 기간이 지났거나 지워진 값은 되돌리지 못했습니다. 대화 { $count }개에 그 태그가 남아 있습니다.
old-put-back = 태그가 있는 지난 대화 파일 { $files }개를 실제 값으로 되돌립니다. Garim 없이 그 대화를 이어 가면 값이 Claude에게 전송됩니다.
old-do-not-resume = 대화 { $count }개에 태그가 남아 있습니다. Garim 없이 이어 가면 파일에 태그가 써지므로 이어 가지 마세요: { $ids }

## Erasing the values

erase-tags = 지우고 나면 어떤 태그도 실제 값으로 되돌릴 수 없습니다. 내 원본 파일은 그대로이며, Claude가 태그를 다시 쓰려면 파일을 다시 읽어야 합니다.
erase-cleaned = 정리한 지난 대화 파일 { $files }개에는 태그만 남아 있습니다. 먼저 되돌리지 않으면 그 값은 영영 사라집니다.
erase-copies = 안전한 사본 { $count }개에는 태그만 들어 있어 다시는 복원할 수 없게 됩니다. 사본이나 다른 사람이 작업한 사본이 필요하면 먼저 복원하세요.
erase-done = 보관된 값을 지웠습니다.
error-conversation-open = 값을 되돌려야 하는 대화가 열려 있어 아무것도 지우지 않았습니다. Claude Code를 닫고 다시 시도하세요.
error-not-put-back = 값을 되돌리지 못한 지난 대화가 있어 아무것도 지우지 않았습니다. { $cause }

## Claude Code ran without Garim

headline-bypassed = Claude Code가 Garim 없이 실행됐습니다
bypass-conversations = 대화 { $count }개가 Garim 없이 진행되어 아무것도 가려지지 않았습니다(마지막: { $at }). 훅을 끄는 회사 정책(레지스트리, 프로파일, 관리 콘솔)이 있거나, Claude Code를 --bare 또는 --safe-mode로 시작했거나, Garim을 설치하기 전부터 Claude Code가 열려 있었을 가능성이 큽니다.
problem-bypassed = { $what } Claude Code를 평소처럼 다시 시작하고 개인정보가 없는 메시지를 보내 보세요. 그래도 이 알림이 남아 있으면 컴퓨터 관리자에게 문의하세요.
note-bypassed = { $what } 그 뒤로는 Garim의 작동을 확인했습니다.
report-bypassed = 이곳에서 Claude Code가 Garim 없이 실행되어, 그 대화에서는 아무것도 가리거나 기록하지 못했습니다. 조직의 정책, --bare, --safe-mode가 원인일 수 있습니다.
