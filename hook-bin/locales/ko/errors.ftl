## Errors

error-io = { $path } 경로를 쓸 수 없습니다: { $cause }.
error-database = Garim의 데이터베이스를 쓸 수 없습니다: { $cause }.
error-no-access = Garim이 { $path }에 접근할 수 없습니다. 권한과 디스크가 읽기 전용인지 확인하세요.
error-disk-full = 디스크가 가득 차 Garim이 값을 저장할 수 없고, 값이 든 내용은 전달하지 않습니다. 공간을 확보하세요.
error-set-aside = Garim의 데이터베이스가 손상되었습니다. 저장된 값은 모두 새 데이터베이스로 옮겼고, 예전 것은 { $path }에 보관했습니다.
error-no-home = 홈 폴더를 알 수 없습니다. HOME을 설정하세요.
error-busy = 다른 Garim이 데이터 폴더를 쓰고 있습니다. 다시 시도하세요.
error-newer-format = { $path } 파일은 더 새로운 Garim이 만들었습니다. Garim을 업데이트하세요.
error-damaged-file = { $path } 파일이 손상되었습니다.
error-config = { $path } 파일의 { $line }번째 줄에 오류가 있습니다. { $cause }
typo =
    { $typo ->
        [quotes] 둥근 따옴표가 있습니다. 곧은 따옴표(" 또는 ')로 입력하세요.
        [space] 웹 페이지나 Word에서 복사할 때 생기는 특수 공백이 있습니다. 공백을 다시 입력하세요.
        [backslash] 큰따옴표 안의 역슬래시는 특별한 뜻이 있습니다. C:\\Users처럼 두 번 입력하세요.
        [wide] 전각 기호가 있습니다. : , = 와 괄호는 영문으로 입력하세요.
        [comment] JSON에는 주석을 쓸 수 없습니다.
        [comma] JSON에서는 마지막 항목 뒤에 쉼표를 쓸 수 없습니다.
        [twice] 같은 설정이 두 번 있습니다.
        [value] 이 설정에 쓸 수 없는 값입니다.
       *[other] 따옴표, 쉼표, 괄호를 확인하세요.
    }
typo-key = 그런 설정은 없습니다. { $key } 아닌가요?
error-key-locked = 키체인이 잠겨 있거나 응답하지 않습니다. Garim에서 잠금 해제를 누르거나 `garim doctor`를 실행하세요.
error-key-lost = Garim의 키가 없거나 Garim이 만든 키가 아닙니다. 키체인을 초기화했거나 컴퓨터를 옮기면서 빠뜨리면 이렇게 됩니다. 값은 계속 가리지만 되돌릴 수는 없습니다. 키체인을 복원하거나, Garim에서 복구를 누르거나 `garim doctor --fix`를 실행해 새 키를 만드세요.
error-damaged-value = 보관된 값이 손상되었습니다.
error-unreadable-event = Claude Code가 보낸 내용을 읽을 수 없거나, 128단계보다 깊게 중첩되어 있습니다.
error-crash = Garim 내부에서 오류가 났습니다.
error-other-bridge = Garim이 업데이트되어 중단했습니다. Claude Code를 다시 시작하세요.
error-not-allowable = 이메일, 번호, 이름, 주소나 example.com 같은 도메인이 아닙니다. 그 밖의 글은 큰따옴표로 감싸세요.
error-nothing-to-find = 모든 종류가 꺼져 있어 Garim이 아무것도 찾지 않습니다. Garim의 개인정보 화면에서 켜거나 config.toml의 kinds_off를 비우세요.
error-duration = 15m, 1h30m처럼 24시간 이내의 시간을 입력하세요.
error-settings-json = { $path } 파일의 { $line }행 { $column }열이 올바른 JSON이 아닙니다. { $cause } 파일은 건드리지 않았습니다. 고친 뒤 다시 시도하세요.
error-not-utf8 = { $path } 파일이 UTF-8로 저장되어 있지 않습니다. 파일은 건드리지 않았습니다. UTF-8로 저장한 뒤 다시 시도하세요.
error-settings-shape = { $path } 파일의 { $place } 부분이 Claude Code가 기대하는 형식이 아닙니다. 파일은 건드리지 않았습니다.
error-read-only = { $path } 파일이 읽기 전용입니다. 파일은 건드리지 않았습니다.
error-changed-since-diff = 변경 내용을 보여 드린 뒤 { $path } 파일이 바뀌어 적용하지 않았습니다. 명령을 다시 실행해 새로 확인하세요.
error-changed-since-applied = 그 뒤에 { $path } 파일이 수정되어, 되돌리면 그 내용을 잃게 됩니다. `garim uninstall`은 Garim의 항목만 제거합니다.
error-entry-changed = { $path }의 해당 항목이 그 뒤에 바뀌거나 지워져 되돌릴 수 없습니다.
error-no-such-folder = { $path } 폴더가 없습니다.
error-still-installed = { $path }에 아직 Garim이 설치되어 있어 데이터가 필요합니다. 그곳에서 먼저 제거하세요.
error-self-test = Garim이 자체 점검을 통과하지 못했습니다. { $cause }
error-reported = { $cause }
error-stale = 해당 항목이 더 이상 없습니다. 다시 확인한 뒤 시도하세요.
error-too-large = 크기가 { $megabytes }MB를 넘습니다. 일부만 넣어 보세요.
error-cancelled = 취소했습니다.
error-pattern = { $fault ->
    [short] 가릴 단어는 두 글자 이상이어야 합니다.
    [large] 가릴 패턴이 너무 큽니다.
    [bracket] 가릴 패턴에 짝이 없는 괄호가 있습니다. 괄호 자체를 찾으려면 앞에 역슬래시를 붙이세요.
    [repeat] 가릴 패턴의 *, +, ? 앞에 아무것도 없습니다. 기호 자체를 찾으려면 앞에 역슬래시를 붙이세요.
    [unsupported] 가릴 패턴에 전방 탐색, 후방 탐색 또는 역참조가 있습니다. Garim은 이를 지원하지 않습니다.
    [everything] 가릴 패턴이 거의 모든 글과 일치합니다. 더 구체적으로 적어 주세요.
   *[invalid] 가릴 패턴이 올바른 정규식이 아닙니다.
}
error-policy = 정책의 { $line }번째 줄에 오류가 있습니다. { $fault }
error-policy-layout = 이 양식으로 바꾸면 다른 규칙까지 바뀝니다. 고급 편집기를 쓰세요.
error-port = { $port } 포트를 열 수 없습니다: { $cause }.
error-not-found = 다음 경로를 찾을 수 없습니다: { $path }. 옮겨졌거나 삭제되었을 수 있습니다.
error-is-a-folder = 파일이 필요한 자리에 폴더가 있습니다: { $path }
error-port-in-use = 다른 프로그램이 { $port } 포트를 쓰고 있습니다. 다른 정책 서버라면 끄세요.
error-not-a-folder = { $path } 경로를 쓸 수 없습니다. 경로 중간에 폴더가 아닌 파일이 있습니다.
error-bad-name = { $path } 경로를 쓸 수 없습니다. 이름이 너무 길거나 쓸 수 없는 기호가 있습니다.
error-in-use = 다른 프로그램이 { $path } 파일을 열고 있습니다. 그 프로그램에서 닫은 뒤 다시 시도하세요.
