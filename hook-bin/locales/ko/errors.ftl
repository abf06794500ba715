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
error-not-plain-text = { $format ->
    [utf16] 손상되었거나 바이트 순서 표시가 없는 UTF-16 파일입니다. UTF-8로 저장하세요.
    [office] 오피스 문서나 압축 파일입니다. 같은 형식의 사본을 만들려면 --output FILE을 붙이세요.
    [pdf] PDF 파일입니다. 사본을 만들려면 --output FILE을 붙이세요.
    [picture] 그림이어서 읽지 않았습니다.
    [engine] 이 컴퓨터에서는 그림을 읽을 수 없습니다.
    [writing] 그림 속 글자 중 일부를 읽지 못했습니다.
    [late] 이 그림을 읽을 시간이 모자랐습니다.
    [scan] 스캔한 PDF이거나, Garim이 읽을 수 있는 글자가 없습니다.
    [locked] 암호가 걸린 파일입니다. 암호 없이 저장하세요.
    [damaged] 손상되었거나 끝이 잘린 파일입니다.
    [older] Garim이 읽지 못하는 예전 오피스 형식입니다. docx나 pptx로 저장하세요.
    [xls] 이 xls 파일의 셀은 읽었지만 메모, 머리글, 그림은 읽지 못했습니다. xlsx로 저장하세요.
    [nested] 다른 파일 안에 너무 깊이 들어 있습니다.
    [sheet] 시트 이름에 개인정보가 있는데 태그를 넣을 자리가 없습니다. 시트 이름을 바꾸세요.
    [font] 이 PDF에 글꼴이 다 들어 있지 않아 사본에서 일부 글자가 빠집니다.
    [oneway] 텍스트, docx, xlsx, pptx, hwpx, eml 파일만 되돌릴 수 있습니다.
   *[binary] 텍스트가 아니고, Garim이 읽을 수 있는 형식도 아닙니다.
}
error-not-allowable = 이메일, 번호, 또는 example.com 같은 도메인을 입력하세요. 그 밖의 내용은 큰따옴표로 감싸세요.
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
copy-masked = 사본에서 { $counts }을(를) 태그로 바꿨습니다. { $until }까지 이 컴퓨터에서 되돌릴 수 있습니다.
copy-text = Garim이 쓸 수 없는 형식이어서 글자만 저장하고 { $counts }을(를) 태그로 바꿨습니다. { $until }까지 이 컴퓨터에서 되돌릴 수 있습니다.
copy-painted = 사본에서 { $counts }을(를) 칠해 가렸습니다. 되돌릴 수 없습니다. 얼굴과 손글씨는 가리지 않습니다.
copy-clean = Garim이 읽은 부분에는 가릴 것이 없습니다.
copy-restored = 새 파일에 실제 값이 들어 있습니다.
copy-name = { $name } (안전한 사본)
copy-name-restored = { $name } (되돌림)
error-exists = { $path } 파일이 이미 있습니다. Garim은 파일을 덮어쓰지 않습니다. 다른 이름을 고르세요.
error-left-out = 개인정보가 있지만 Garim이 쓸 수 없는 형식이어서 사본에서는 비워 두었습니다.
error-pixels = 그림이 { $millions }메가픽셀을 넘습니다. 크기를 줄이세요.
error-swells = 압축을 풀면 { $megabytes }MB가 넘습니다. 일부만 나누어 시도하세요.
error-too-slow = 읽는 데 { $seconds }초가 넘게 걸렸습니다. 몇 쪽씩 나눠서 읽어 보세요.
error-partly-read = { $pages ->
    [0] 글자는 읽었지만, 안에 든 그림은 읽지 못했습니다.
   *[other] { $pages }쪽은 읽지 못했습니다.
}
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
error-port = { $port } 포트를 열 수 없습니다: { $cause }. 다른 정책 서버가 실행 중이면 끄세요.
