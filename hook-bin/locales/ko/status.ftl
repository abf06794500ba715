## Status

state-not-installed = Garim이 설치되어 있지 않습니다. `garim install`을 실행하세요.
state-installed = Garim이 설치되어 있습니다. 아직 Claude Code에서 쓰인 적은 없습니다.
state-working = Garim이 Claude Code를 보호하고 있습니다. { $at }에 작동을 확인했습니다.
state-needs-repair = Garim을 복구해야 합니다.
status-full = 훅과 브리지: { $path }
status-hooks-only = 훅만: { $path }
status-today = 오늘 가린 항목: { $counts }
status-kinds-off = 꺼져 있어 가리지 않음: { $kinds }
status-folder = 데이터 폴더: { $path }
status-repairable = `garim doctor --fix`로 복구할 수 있습니다.
key-keychain = 키는 이 컴퓨터의 키체인에 있습니다.
key-file = 키는 키체인이 아니라 본인만 읽을 수 있는 파일에 있습니다.
problem-no-program = Claude Code가 실행하는 프로그램이 없거나 손상되었거나 오래되었습니다: { $path }. `garim install`을 실행하세요.
problem-hooks = { $path }의 Garim 훅이 없거나 오래되었습니다. `garim install`을 실행하세요.
problem-bridge = { $path }의 브리지가 불완전하거나 오래되었습니다. `garim install`을 실행하세요.
problem-ignored = { $path }에 있는 Garim의 훅이 실행되지 않습니다. { $cause }
problem-not-loaded = 마지막 대화에서 Claude Code가 Garim의 훅을 로드하지 않아 브리지가 대신했습니다. Claude Code에서 /doctor를 입력해 설정의 오류를 확인하세요.
note-crashed = { $at }에 Garim이 오류로 중단되었습니다({ $place }). 그때 검사하던 내용은 멈추거나 전달하지 않았으며, 같은 내용에서 다시 중단될 수 있습니다. 개인정보가 들어 있지 않은 { $path } 파일과 함께 알려 주세요.
doctor-passed-after-crash = 자체 점검은 통과했지만, 그 오류의 원인까지 다시 확인한 것은 아닙니다.
problem-failed = Garim이 마지막으로 받은 내용을 멈추거나 전달하지 않았습니다. { $cause } 다시 시도하세요.
problem-config-lost = { $path } 파일이 없거나 비어 있습니다. 되살릴 때까지 마지막으로 정상이던 설정을 따릅니다.
note-key-locked = Garim이 마지막으로 키를 찾을 때 키체인이 잠겨 있었습니다. 값은 계속 가리지만 되돌릴 수는 없습니다. `garim doctor`로 잠금을 풀 수 있습니다.
notice-limited = 조직의 Claude Code 설정이 Garim을 제한하고 있습니다. 프롬프트와 도구 결과는 가립니다. @파일, CLAUDE.md, 스킬에 개인정보가 있으면 작업을 멈추고, 메일은 한 통씩 묻습니다. 이 제한은 관리자만 바꿀 수 있습니다.
note-values-lost = Garim의 데이터베이스가 손상되어 일부 값을 읽지 못했습니다. 손상된 파일은 { $path }에 보관했습니다. 쓸 수 없게 된 태그는 Claude가 파일을 새로 읽으면 다시 쓸 수 있습니다.
note-pictures = 이제 Garim이 그림 속 개인정보를 칠해 가리고, 읽지 못한 그림은 보내지 않습니다. 그대로 보내려면 프롬프트를 #pii-ok로 시작하세요.
pictures-read = 이 컴퓨터에서 그림 속 한국어, 중국어(번체), 영어를 읽을 수 있습니다. 얼굴과 손글씨는 가리지 않습니다.
pictures-partly =
    이 컴퓨터에서 그림을 읽을 수 있지만 { $lacking ->
        [korean] 한국어
        [chinese] 중국어
       *[both] 한국어와 중국어
    }는 읽지 못합니다. 얼굴과 손글씨는 가리지 않습니다. { $advice }
pictures-unread = 이 컴퓨터에서는 그림을 읽을 수 없어 Claude에게 보내지 않습니다. { $advice }
pictures-advice = { $system ->
    [windows] Windows 설정의 시간 및 언어에서 언어를 추가하세요.
    [macos] macOS를 업데이트하세요.
   *[linux] tesseract-ocr, tesseract-ocr-kor, tesseract-ocr-chi-tra를 설치하세요.
}
pictures-withheld = 선택하신 대로 그림은 Claude에게 보내지 않습니다.
pictures-unchecked = 선택하신 대로 그림은 검사 없이 Claude에게 보냅니다.
note-people = 이제 Garim이 이름, 상세 주소, 생년월일도 가립니다. 개인정보 화면에서 하나씩 끌 수 있습니다.
note-other-version = Claude Code가 실행하는 Garim은 지금 이것과 다른 빌드입니다. `garim install`로 바꿀 수 있습니다.
note-unknown-key = { $path }에 Garim이 모르는 설정이 있습니다: { $key }
note-unusable-entry = { $path }의 허용 목록 { $number }번째 항목은 값도 도메인도 아니어서 효과가 없습니다.
doctor-passed = 자체 점검을 통과했습니다. 가상의 값을 가렸다가 되돌렸습니다.
note-key-locked-idle = 키체인이 잠겨 있습니다. 잠금을 풀어야 Garim이 Claude Code를 보호할 수 있습니다.
