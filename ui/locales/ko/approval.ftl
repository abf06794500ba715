## Approving a change

approval-install = 이렇게 바꿔도 될까요?
approval-uninstall = Claude Code에서 Garim을 제거할까요?
approval-undo = 이 변경을 되돌릴까요?
approval-edit = Claude Code 설정을 바꿀까요?
approval-policy = 내 규칙을 바꿀까요?
approval-renewed = 확인하시는 동안 파일이 바뀌어 적용하지 않았습니다. 새 변경 내용을 확인해 주세요.
approval-nothing = Claude Code의 파일은 바꿀 것이 없습니다.
approval-login = 로그인할 때 Garim을 트레이에서 시작합니다.
approval-own-files = Garim의 파일 { $count }개
approval-busy = 진행 중입니다. 키체인 사용을 묻는 창이 뜨면 허용해 주세요.
approval-apply = 승인
approval-own = 다음은 내 정보라서 가리지 않습니다: { $value }
