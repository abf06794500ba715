## Old conversations

old-title = 지난 대화
old-clean-name = 개인정보를 태그로 바꾸기
old-clean-note = Claude Code는 모든 대화를 실제 값과 함께 이 컴퓨터에 보관합니다.
old-clean-button = 정리…
old-clean-yes = 정리
old-each = 끝난 대화를 자동으로 정리
old-each-note = 마지막으로 쓴 뒤 { $days }일이 지나면 그 값은 영구히 지워집니다.
old-restore-name = 정리 되돌리기
old-restore-button = 되돌리기…
old-restore-yes = 실제 값으로 되돌리기
old-later = 나중에 설정에서
old-keep-tags = 지난 대화는 그대로 두기
old-do-not-resume = 대화 { $count }개에 태그가 남아 있습니다. Garim 없이 이어 가면 파일에 태그가 써지므로 이어 가지 마세요. 새 대화는 괜찮습니다.
old-skipped = Claude Code에 열려 있는 대화는 건너뛰었습니다. 그 대화를 닫고 다시 시도하세요.
erase-only = 되돌리지 않고 지우기
erase-restore-first = 되돌린 뒤 지우기
home-bypassed = Garim은 설치되어 있지만 Claude Code가 호출하지 않았습니다. 작동이 다시 확인될 때까지는 보호를 보장할 수 없습니다.
