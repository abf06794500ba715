## In place of the command line's wording

key-file = 키체인을 쓸 수 없어 Garim의 키를 본인만 읽을 수 있는 파일에 두었습니다. 보호는 똑같이 작동합니다. 디스크 암호화를 켜면 이 파일도 안전해집니다.
plan-add-bridge = 프롬프트와 @파일의 내용까지 가리는 Garim 브리지를 추가합니다.
plan-remove-bridge = Garim 브리지를 제거합니다.
plan-copy-program = Claude Code가 실행할 Garim을 복사해 두고 점검합니다.
uninstall-done = Claude Code에서 Garim을 제거했습니다. 키와 보관된 값은 남아 있습니다.
problem-no-program = Claude Code가 실행하는 Garim 사본이 없거나 손상되었거나 오래되었습니다.
problem-hooks = { $path }의 Garim 훅이 없거나 오래되었습니다.
problem-bridge = Garim 브리지가 불완전하거나 오래되었습니다.
warning-hooks-disabled = { $path }에서 모든 훅을 꺼서 Garim도 동작하지 않습니다.
note-key-locked = 키체인이 잠겨 있습니다. 값은 계속 가리지만 파일에 되돌려 넣을 수는 없습니다.
error-key-lost = Garim의 키가 없습니다. 키체인을 초기화했거나 컴퓨터를 옮기면서 빠뜨리면 이렇게 됩니다. 값은 계속 가리지만 되돌릴 수는 없습니다. 키체인을 복원하거나 복구를 눌러 새 키를 만드세요.
error-settings-json = Claude Code 설정 파일의 { $line }행 { $column }열에 오류가 있어 건드리지 않았습니다. Claude Code에 { $path } 파일을 고쳐 달라고 한 뒤 다시 시도하세요.
error-read-only = { $path } 파일이 읽기 전용이어서 건드리지 않았습니다. 파일 속성에서 쓰기를 허용하거나 컴퓨터 관리자에게 문의한 뒤 다시 시도하세요.
error-changed-since-applied = 그 뒤에 { $path } 파일이 수정되어, 되돌리면 그 내용을 잃게 됩니다. '제거'는 Garim의 항목만 지웁니다.
error-key-locked = 키체인이 잠겨 있거나 응답하지 않습니다. 홈에서 잠금을 푼 뒤 다시 시도하세요.
note-other-version = Claude Code가 실행하는 Garim은 지금 이것과 다른 빌드입니다.
warning-basic = 기본 보호만 됩니다. 브리지가 없으면 프롬프트, @파일, CLAUDE.md, 스킬에 든 개인정보를 가리지 못하고 전송을 막습니다.
