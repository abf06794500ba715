## Export and import

help-export = 설정, 규칙, 값, 기록을 암호화한 파일 하나에 저장합니다
help-export-more = 파일과 암호를 가진 사람은 누구나 값을 읽을 수 있습니다. 암호가 없으면 아무도 읽을 수 없습니다.
help-export-output = 새로 만들 파일
help-export-project = 일을 넘겨받을 동료를 위해 이 프로젝트의 값만 저장합니다
help-passphrase-file = 암호를 묻지 않고 이 파일의 첫 줄에서 읽습니다
help-import = 내보낸 파일을 이 컴퓨터의 내용에 더합니다
help-import-more = 무엇이 더해지는지 먼저 알려 줍니다. 이미 있는 것은 덮어쓰지 않습니다.
help-import-file = Garim이 내보낸 파일
export-passphrase = 암호
export-passphrase-again = 암호 확인
export-mismatch = 두 암호가 서로 다릅니다.
export-short = 암호는 { $count }자 이상으로 정하세요. 서로 관계없는 낱말 몇 개가 가장 좋습니다.
export-no-terminal = 암호를 물을 터미널이 없습니다. --passphrase-file을 쓰세요.
export-no-values = Garim에 그 프로젝트의 값이 없어 파일을 만들지 않았습니다.
export-done = 설정과 규칙, 값 { $values }개, 기록 { $entries }건을 저장했습니다. 암호는 파일과 따로 보관하세요.
export-project-done = 프로젝트의 값을 저장했습니다: { $counts }. 암호는 파일과 다른 경로로 전하세요.
import-wrong-passphrase = 이 파일의 암호가 아닙니다. 아무것도 바꾸지 않았습니다.
import-not-an-export = Garim이 내보낸 파일이 아닙니다. 아무것도 바꾸지 않았습니다.
import-damaged = 파일이 잘렸거나 손상되었습니다. 다시 복사하세요. 아무것도 바꾸지 않았습니다.
import-summary = { $at }에 내보낸 파일입니다. 아래 내용을 더하며, 아무것도 덮어쓰지 않습니다.
import-nothing-new = { $at }에 내보낸 파일입니다. 들어 있는 내용이 모두 이미 있습니다.
import-values = 값: { $counts }
import-entries = 기록: { $count }건
import-own = { $list ->
    [patterns] 가릴 패턴
    [columns] 가릴 열
   *[words] 가릴 단어
}: { $count }개
import-allowed = 앞으로 가리지 않을 값: { $entries }
import-setting = ‘{ $setting }’ 설정의 새 값: { $choice }
import-setting-kept = ‘{ $setting }’ 설정은 서로 다르며, 이 컴퓨터의 것을 그대로 둡니다
import-routine = { $project }의 루틴
import-rule = 규칙: { $rule }
import-clash = 드문 우연으로 { $tag } 태그가 이 컴퓨터에서는 다른 값을 뜻하며, 앞으로도 그렇습니다. 다른 컴퓨터의 파일을 복원한 뒤 이 값은 직접 고치세요.
import-done = 가져왔습니다. 이제 두 컴퓨터의 태그를 모두 여기서 되돌릴 수 있습니다.
import-setting-name = { $key ->
    [language] 언어
    [appearance] 화면 모드
    [prompts] 개인정보를 직접 입력했을 때
    [pictures] 그림과 스캔한 PDF
    [kinds_off] 가리지 않는 항목
    [hide_email_domains] 이메일의 도메인까지 가리기
    [hide_public_names] 널리 알려진 이름까지 가리기
    [keep_values_days] 값 보관 일수
    [keep_log_days] 활동 기록 보관 일수
    [clean_finished] 끝난 대화를 자동으로 정리
    [notify_masking] 가린 내역 알림
    [ask_before_sending] { preset-ask-before-sending }
    [dangerous_commands] { preset-dangerous-commands }
    [protect_garim] { preset-protect-garim }
    [limit_sends] { preset-limit-sends }
    [injection_warnings] { preset-injection-warnings }
    [serve] 정책 서버 실행
   *[other] { $key }
}
import-setting-choice = { $value ->
    [true] 켬
    [false] 끔
    [block] 보내지 않기
    [notice] 검사 없이 보내기
    [withhold] 보내지 않기
    [light] 밝게
    [dark] 어둡게
    [en] English
    [ko] 한국어
    [zh-Hant] 繁體中文
   *[other] { $value }
}
