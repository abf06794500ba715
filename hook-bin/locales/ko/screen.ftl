## On Claude Code's screen

notice-hidden = Garim이 { $counts }를 가렸습니다: { $hints }
notice-restored = Garim이 { $file }에 실제 값을 넣습니다: { $counts }.
notice-hidden-locked = Garim이 { $counts }를 가렸지만 되돌릴 수는 없습니다. { $cause }
notice-unchecked = 그림이나 스캔 문서가 검사 없이 그대로 Claude에게 전달되었습니다.
notice-picture-as-text = 이 그림은 칠해 가릴 수 없어 Claude에게 태그로 바꾼 글자만 전달했습니다. 그림을 보여 주려면 파일로 저장한 뒤 파일 이름을 알려 주세요.
notice-picture-withheld = Garim이 파일을 검사하지 못해 Claude에게 전달하지 않았습니다. { $cause } 그대로 보내려면 #pii-ok라고 답하세요.
notice-pasted-withheld = Garim이 첨부를 검사하지 못해 Claude에게 전달하지 않았습니다. { $cause } 그대로 보내려면 #pii-ok로 시작하는 프롬프트에 첨부하세요.
notice-pdf-withheld = Garim이 파일을 검사하지 못해 Claude에게 전달하지 않았습니다. { $cause }
notice-pages-withheld = 이 PDF는 Garim이 읽지 못한 스캔 { $pages }쪽을 빼고 텍스트로 전달했습니다.
notice-as-typed = { $counts }가 든 프롬프트를 입력한 그대로 보냈습니다.
notice-paused = Garim이 { $until }까지 일시 중지되었습니다. 그때까지는 개인정보가 그대로 Claude에 전달됩니다.
notice-paused-here = 이 대화에서만 { $until }까지 가림을 일시 중지합니다. 그때까지 이 대화의 개인정보는 그대로 Claude에 전달됩니다. 다른 대화는 계속 보호됩니다.
notice-failure-withheld = 실패한 명령의 출력을 그 명령이 읽은 파일과 대조하지 못해 Claude에 전달하지 않았습니다. Claude에게 다시 실행해 달라고 하세요.
notice-basic = 브리지가 로드되지 않아 Garim이 기본 보호만 하고 있습니다. 도구 결과는 가리지만, 그 밖의 곳에 개인정보가 있으면 작업을 멈춥니다. 완전한 보호를 받으려면 Claude Code를 업데이트하고, Garim을 열거나 `garim status`를 실행하세요.
notice-no-hooks = Claude Code가 Garim의 훅을 로드하지 않았습니다. 대개 settings.json의 오류 때문입니다. 지금은 브리지가 대신하고 있습니다. Garim을 열거나 `garim doctor`로 오류를 찾으세요.
notice-app-gone = Garim 앱이 옮겨졌거나 삭제되었지만 Garim은 계속 Claude Code를 보호합니다. 이것도 제거하려면 터미널에서 `garim uninstall --all` 명령을 실행하세요.
blocked-prompt = 프롬프트에 { $counts }가 있어 Garim이 전송을 막았습니다. 해당 내용을 빼거나, 파일에 넣고 Claude에게 읽게 하세요. 그대로 보내려면 맨 앞에 #pii-ok를 붙이세요.
blocked-mention = Garim이 이 프롬프트를 멈췄습니다. @{ $name }에 { $counts }가 있는데 기본 보호로는 가릴 수 없습니다. @ 없이 파일 이름만 적으면 Claude가 값을 가린 채로 읽습니다.
blocked-picture = 첨부한 내용을 검사할 수 없어 Garim이 이 프롬프트를 멈췄습니다. 그대로 보내려면 맨 앞에 #pii-ok를 붙이세요.
blocked-unread-mention = @{ $name } 파일을 검사할 수 없어 Garim이 이 프롬프트를 멈췄습니다. @ 없이 파일 이름만 적으면 Claude가 값을 가린 채로 읽습니다.
blocked-unchecked = 기본 보호로는 { $place }의 개인정보를 검사할 수 없어 Garim이 멈췄습니다. 이런 값도 가리는 완전한 보호를 받으려면 Garim을 열거나 `garim status`를 실행하세요.
blocked-source = { $place }에 { $counts }가 있는데 기본 보호로는 가릴 수 없어 Garim이 멈췄습니다. 그 값을 뺀 뒤 /clear를 입력하세요. 이런 값도 가리는 완전한 보호를 받으려면 Garim을 열거나 `garim status`를 실행하세요.
blocked-git = Garim이 중단했습니다. git의 브랜치, 사용자 이름, 최근 커밋 또는 변경된 파일 이름에 { $counts }가 있는데, 기본 보호로는 가릴 수 없습니다. 값을 없앤 뒤 Claude Code를 종료했다가 다시 시작하세요. 이런 값도 가리는 완전한 보호를 쓰려면 Garim을 열거나 `garim status` 명령을 실행하세요.
blocked-turn = 도구 출력에 있는 { $counts }를 가릴 수 없어 Garim이 Claude를 멈췄습니다. 전송된 내용은 없습니다. /clear를 입력해 새 대화를 시작하세요.
blocked-file = 도구 출력에 검사하지 못한 그림이나 문서가 있어 Garim이 Claude를 멈췄습니다. 전송된 내용은 없습니다. /clear를 입력해 새 대화를 시작하세요.
blocked-failure = 실패한 명령의 출력을 그 명령이 읽은 파일과 대조하지 못해 Claude를 멈췄습니다. 전송된 것은 없습니다. /clear를 입력해 새 대화를 시작하세요.
blocked-conversation = 이 대화 앞부분의 개인정보가 함께 전송되므로 Garim이 프롬프트를 막았습니다. /clear를 입력해 새 대화를 시작하세요.
blocked-old = Garim이 중단했습니다. 이 대화에는 Garim 없이 주고받은 개인정보나 검사하지 않은 그림이 있어 이어 가면 다시 전송됩니다. Claude Code를 종료하고 Garim 설정에서 정리를 누르거나 `garim transcripts clean` 명령을 실행한 뒤 다시 이어 가세요. 새 대화를 시작해도 됩니다.
blocked-no-hooks = Garim이 중단했습니다. Claude Code가 Garim의 훅을 로드하지 않았고, 조직의 설정 때문에 이를 대신할 수 없습니다. Garim을 열거나 `garim doctor` 명령을 실행해 원인을 찾으세요.
blocked-auto =
    자동 모드가 { $counts }를 가리지 않은 채 보내게 되어 Garim이 멈췄습니다. { $part ->
        [folder] 이 폴더의 경로에 있습니다. 폴더 이름을 바꾸거나
        [branch] git 브랜치나 원격 주소에 있습니다. 그 이름을 바꾸거나
       *[rule] 권한 규칙에 있습니다. `garim doctor --fix`로 규칙을 지우거나
    }, `garim allow`로 값을 허용하거나, 다른 권한 모드를 고르세요.
blocked-settings = { $path }의 변경은 모든 훅과 Garim을 끄므로 이 대화에 적용하지 않았습니다. 여기서 새 대화를 시작하면 보호되지 않습니다. Garim에서 복구를 누르거나 `garim doctor --fix`를 실행하세요.
place-compact = /compact 뒤의 글
place-resource = @{ $name }에서 불러오는 내용
place-command = /{ $name } 명령이 불러오는 내용
place-folder = 이 폴더의 경로
place-file = { $path }
failed-start = Garim이 작동하지 않아 프롬프트와 도구 실행을 막습니다. { $cause } Garim을 열어 복구하거나 `garim doctor`를 실행하세요.
failed-stopped = Garim이 검사하지 못해 중단했습니다. { $cause } Garim을 열어 복구하거나 `garim doctor`를 실행하세요.
failed-withheld = Garim이 결과를 검사하지 못해 Claude에 전달하지 않았습니다. { $cause } Garim을 열어 복구하거나 `garim doctor`를 실행하세요.
bridge-stopped = Garim이 응답하지 않아 전송하기 전에 중단했습니다. Garim을 열어 복구하거나 `garim install`을 다시 실행하세요.
bridge-withheld = Garim이 응답하지 않아 일부 내용을 Claude에 전달하지 않았습니다. Garim을 열어 복구하거나 `garim install`을 다시 실행하세요.
bridge-no-twin = 이 에이전트 파일에 개인정보가 있는데 아직 가린 사본이 없습니다. 사용자의 다음 프롬프트 뒤에 다시 시도하거나 그 값을 빼세요.
bridge-unasked = 그 훅이 실제 값에 대해 확인을 요구하지만 이 모드에서는 지금 물을 수 없습니다. 사용자에게 다른 권한 모드를 골라 달라고 하세요.
bridge-limited = Garim이 이 호출을 실행하지 않았습니다. 이 모드에서는 실제 값이 심사를 위해 전송되는데, 조직의 설정 때문에 Garim이 대신 물을 수 없습니다. 한 번 더 호출하세요. 다시 거부되면 사용자에게 다른 권한 모드를 고르라고 요청하세요.
notice-guessed = 잘못 가려졌다면 /garim을 입력하세요.
