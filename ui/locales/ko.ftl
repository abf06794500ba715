## Everywhere

cancel = 취소
close = 닫기
undo = 실행 취소
remove = 빼기
try-again = 다시 시도
today = 오늘
as-system = 시스템 설정
show-folder = 폴더 열기
protect = Claude Code 보호하기
screen-home = 홈
screen-try = 해 보기
screen-activity = 활동
screen-privacy = 개인정보
screen-settings = 설정
kind-email = 이메일
kind-phone = 전화번호
kind-rrn = 주민·외국인등록번호
kind-hkid = 홍콩 신분증 번호
kind-twid = 대만 신분증 번호
kind-cnid = 중국 신분증 번호
kind-ssn = 미국 사회보장번호
kind-passport = 여권번호
kind-licence = 운전면허번호
kind-card = 카드번호
kind-account = 계좌번호
kind-iban = IBAN(국제 계좌번호)
kind-secret = 비밀값
kind-private = 내 단어와 패턴
kind-name = 이름
kind-address = 주소
example-secret = API 키, 토큰, 개인 키, 비밀번호
example-private = ‘항상 가릴 항목’에 넣은 것
example-name = ‘성명’ 같은 항목명이나 열 제목이 있을 때만
example-address = ‘주소’ 같은 항목명이나 열 제목이 있을 때만
group-contact = 연락처
group-email = 이메일
group-phone = 전화번호
group-identity = 신분증 번호
group-money = 카드·계좌
group-other = 기타
scope-user = 내 모든 프로젝트
scope-project = 프로젝트 하나

## First launch

welcome-title = 개인정보는 내 컴퓨터에만
welcome-lead = Claude Code가 읽는 내용은 모두 서버로 갑니다. Garim은 그 전에 개인정보를 태그로 바꾸고, 파일과 메일에는 실제 값을 되돌려 넣습니다.
welcome-sample =
    메일: yuna@dalbit.example
    연락처: 010-5550-8642
    주민번호: 920704-2580369
welcome-own = 선택 사항: 내 이메일과 번호는 가리지 않기
welcome-email = 내 이메일
welcome-email-wrong = 주소 전체를 입력하거나 비워 두세요.
welcome-phone = 내 휴대전화 번호
welcome-phone-wrong = 전화번호를 끝까지 입력하거나 비워 두세요.
welcome-keychain = 바뀔 내용을 먼저 보여 드립니다. 그다음 Garim의 키를 키체인에 보관해도 되는지 묻는 창이 뜨면 허용해 주세요.
claude-found = 이 컴퓨터에서 Claude Code를 찾았습니다
claude-missing = 이 컴퓨터에서 Claude Code를 찾지 못했습니다. 지금 Garim을 설정해 두면 Claude Code를 설치하는 즉시 적용됩니다.
claude-get = Claude Code 받기
claude-look-again = 다시 찾기

## Approving a change

approval-install = 이렇게 바꿔도 될까요?
approval-uninstall = Claude Code에서 Garim을 제거할까요?
approval-undo = 마지막 변경을 되돌릴까요?
approval-renewed = 확인하시는 동안 파일이 바뀌어 적용하지 않았습니다. 새 변경 내용을 확인해 주세요.
approval-nothing = Claude Code의 파일은 바꿀 것이 없습니다.
approval-login = 로그인할 때 Garim을 트레이에서 시작합니다.
approval-own-files = Garim의 파일 { $count }개
approval-busy = 진행 중입니다. 키체인 사용을 묻는 창이 뜨면 허용해 주세요.
approval-apply = 승인

## Home

home-not-installed = Claude Code가 읽은 내용을 그대로 보내고 있습니다.
home-installed = Claude Code를 다시 시작하세요. 작동이 확인되면 초록색으로 바뀝니다.
home-working = Claude에는 태그가, 내 작업에는 실제 값이 전달됩니다. 앱을 닫아도 보호는 계속됩니다.
home-basic = 도구 결과는 가리지만 @파일, CLAUDE.md, 메모리는 가리지 못합니다. 브리지를 불러오지 못했으니 Claude Code를 업데이트하고 다시 시작하세요.
home-paused = 그때까지는 개인정보가 그대로 Claude에 전달됩니다. 시간이 지나면 저절로 재개됩니다.
home-needs-repair = 고치기 전까지는 보호를 보장할 수 없습니다.
home-repair = 복구
home-go-full = 전체 보호 켜기
home-pause = 가리기 일시 중지
home-kinds-off = 개인정보 화면에서 꺼 두어 가리지 않는 항목: { $kinds }
home-today = 오늘 가린 항목
home-chart = 최근 14일
home-chart-empty = 최근 14일 동안 가린 항목이 없습니다.
home-not-covered = 보호하지 못하는 것
gap-kinds = 문장 속의 이름과 주소, 그리고 글에 담긴 개인에 관한 내용.
gap-pictures = 그림과 스캔한 PDF, 그리고 ‘공일공’처럼 글자로 풀어 쓴 번호.
gap-routes = Claude가 가져오는 웹 페이지, 사용자 지정 에이전트의 본문, Garim 설치 전의 대화
gap-computer = 이 컴퓨터를 조작할 수 있는 사람. Garim은 공격이 아니라 실수를 막습니다.
proof-title = 직접 확인해 보세요
proof-how = 아래 문장을 Claude Code에 붙여 넣어 보세요. 가상의 값이 태그로 바뀌는 것을 볼 수 있습니다.
proof-sentence = test@garim.example, 010-0000-1234 — 실제 값이 보이나요, 태그가 보이나요?
proof-copy = 복사
proof-copied = 복사했습니다. Claude Code에 붙여 넣으세요.

## Try it

try-lead = 입력하거나 붙여 넣거나, 텍스트·CSV·PDF·xlsx 파일을 끌어다 놓으세요. 저장하거나 전송하지 않습니다.
try-choose = 파일 선택
try-close-file = 닫기
try-yours = 내가 가진 내용
try-claudes = Claude가 받는 내용
try-sample =
    2041번 청구서를 yuna@dalbit.example로 보내 주세요.
    연락처는 010-5550-8642, 주민번호는 920704-2580369입니다.
    합계는 1,250,000원입니다.
try-empty = 내용을 입력하거나 붙여 넣으세요
try-found = { $counts }를 가립니다.
try-clean = 가릴 내용이 없습니다.
try-clean-in-part = Garim이 읽을 수 있는 부분에서는 찾은 것이 없습니다.
try-cut = 앞부분만 보여 드리지만 개수는 전체를 센 것입니다.
try-examples = 태그의 숫자는 예시입니다.
try-not-utf8 = UTF-8 파일이 아닙니다. 값은 똑같이 가리지만 한글은 Claude에도 깨져서 전달됩니다. 엑셀에서 "CSV UTF-8"로 저장하세요.

## Activity

activity-export = CSV로 내보내기
activity-exported = { $count }행을 저장했습니다.
activity-search = 프로젝트 또는 도구
activity-all-actions = 모든 활동
activity-all-kinds = 모든 종류
activity-empty = 아직 활동이 없습니다
activity-empty-how = Garim이 Claude Code에서 무언가를 가리거나 되돌리거나 막으면 바로 여기에 나타납니다. 홈에 있는 문장으로 시험해 보세요.
activity-no-match = 조건에 맞는 활동이 없습니다
activity-show-all = 전체 보기
activity-newer = 최근
activity-older = 이전
activity-page = { $number }쪽
activity-mine = 내 정보예요
activity-not-personal = 개인정보 아님
activity-allowed = { $value }: 이제 어떤 표기로 써도 가리지 않습니다.
activity-not-hidden = 가리지 않음
activity-hide-again = 다시 가리기
activity-gone = 보관되어 있지 않음
activity-more = 더 보기
activity-fewer = 접기
activity-some = 그중 { $shown }개입니다.
source-prompt = 프롬프트
source-queue = 프롬프트
source-command = 명령
source-file = @파일
source-mention = @파일
source-skill = 스킬
source-system-prompt = Claude에 주는 배경 정보
source-tool-description = 도구 설명
source-tool-result = 도구 출력
reason-ask-network = 네트워크를 쓰는 명령이어서 먼저 확인을 받았습니다.
reason-ask-web = 웹으로 나가는 호출이어서 먼저 확인을 받았습니다.
reason-ask-auto = 자동 모드가 판정을 위해 값을 보내지 않도록 직접 확인을 받았습니다.
reason-refuse-unknown = Claude가 대응하는 값이 없는 태그를 썼습니다.
reason-refuse-locked = Claude가 키체인이 잠겨 있을 때 만든 태그를 썼습니다.
reason-refuse-domain = Claude가 이메일의 도메인을 바꾸거나 빠뜨렸습니다.
reason-refuse-shell = 값을 넣으면 명령의 뜻이 달라질 수 있었습니다.
reason-refuse-instructions = 지침 파일을 통해 값이 가려지지 않은 채 전달될 수 있었습니다.
reason-refuse-agent-file = 에이전트 파일을 통해 값이 가려지지 않은 채 전달될 수 있었습니다.
reason-refuse-cannot-ask = 확인이 필요했지만 묻지 않는 권한 모드였습니다.
reason-blocked-prompt = 프롬프트에 개인정보가 있었습니다. 그대로 보내려면 맨 앞에 #pii-ok를 붙이세요.
reason-blocked-turn = 도구 출력을 가릴 수 없었습니다. Claude Code에서 /clear를 입력하세요.
reason-blocked-conversation = 대화에 가려지지 않은 값이 있습니다. Claude Code에서 /clear를 입력하세요.
reason-error-key-locked = 키체인이 잠겨 있어 값을 되돌릴 수 없었습니다.
reason-error-key-lost = 키가 없어 값을 되돌릴 수 없었습니다.
reason-notice-picture-withheld = 그림과 스캔한 PDF는 검사할 수 없어, 설정에 따라 보내지 않았습니다.
reason-notice-pdf-withheld = PDF가 너무 크거나 읽는 데 너무 오래 걸렸습니다.
reason-notice-pages-withheld = 스캔된 쪽은 빼고 PDF를 텍스트로 전달했습니다.
reason-other = Garim이 검사하지 못했습니다. 홈에 문제가 보이지 않으면 다시 시도하세요.

## Privacy

privacy-kinds = 가릴 항목
privacy-domains = 이메일의 도메인까지
privacy-domains-note = 켜면 Claude가 어느 회사의 주소인지 알 수 없습니다.
privacy-allow = 가리지 않을 항목
privacy-allow-note = 내 주소와 번호(표기 무관), 또는 우리 회사 도메인 전체를 넣을 수 있습니다.
privacy-allow-field = 이메일, 번호 또는 도메인
privacy-allow-add = 추가
privacy-allow-empty = 아직 없습니다. 지금은 내 이메일도 가립니다.
privacy-public = { $domain } 주소를 모두 허용할까요?
privacy-public-why = 누구나 만들 수 있는 주소여서 고객의 주소도 Claude에 전달됩니다. 내 주소만 추가하는 편이 안전합니다.
privacy-public-yes = 모두 허용
privacy-own = 항상 가릴 항목
privacy-own-note = 고객사 이름, 프로젝트 암호명, 또는 사번 같은 번호의 패턴(정규식)을 넣을 수 있습니다.
privacy-own-off = 아래의 ‘내 단어와 패턴’이 꺼져 있어 지금은 적용되지 않습니다.
privacy-own-list = 단어 또는 패턴
privacy-own-field = 항상 가릴 내용
privacy-own-add = 가리기
privacy-own-sample = 여기에 문장을 입력해 시험해 보세요
privacy-own-empty = 아직 넣은 단어가 없습니다.
own-words = 단어
own-patterns = 패턴
own-words-example = 파랑새 프로젝트
own-patterns-example = EMP-[0-9]+
privacy-prompts = 프롬프트와 그림
privacy-prompts-name = 개인정보를 직접 입력했을 때
privacy-prompts-note = 한 번만 그대로 보내려면 맨 앞에 #pii-ok를 붙이세요.
privacy-prompts-mask = 가리고 보내기
privacy-prompts-block = 보내지 않기
privacy-pictures = 그림과 스캔한 PDF
privacy-pictures-note = Garim이 읽지 못합니다. 그 밖의 PDF는 가린 텍스트로 전달합니다.
privacy-pictures-notice = 보내고 알리기
privacy-pictures-withhold = 보내지 않기

## Settings

settings-general = 일반
settings-language = 언어
settings-appearance = 화면 모드
settings-light = 밝게
settings-dark = 어둡게
settings-notify = 가린 내역 알림
settings-notify-note = 1분에 한 번까지만 알립니다. 무언가를 막았을 때는 항상 알립니다.
settings-login = 로그인할 때 시작
settings-login-note = 알림을 받기 위한 설정입니다. 보호는 앱 없이도 작동합니다.
settings-values = 보관된 값
settings-key = 키의 위치
settings-retention = 보관 기간
settings-retention-note = 마지막으로 쓴 때부터 셉니다. 기간이 지난 태그는 되돌릴 수 없습니다.
settings-days = { $count }일
settings-erase = 보관된 값 지우기
settings-erase-note = 내 파일은 그대로입니다. Claude가 태그를 다시 쓰려면 파일을 다시 읽어야 합니다.
settings-erase-button = 지우기…
settings-erase-yes = 모두 지우기
settings-erased = 보관된 값을 지웠습니다.
settings-folder = Garim의 데이터
settings-history = Claude Code 변경 내역
history-install = 설치 또는 복구
history-uninstall = 제거
history-undo = 되돌림
history-undo-button = 되돌리기…
history-empty = 변경 내역이 없습니다.
settings-uninstall = 제거
settings-uninstall-button = 제거…
settings-purge = 제거하고 모두 지우기
settings-purge-note = 키, 보관된 값, 활동 기록, 백업까지 지웁니다.
settings-purge-button = 모두 지우기…
key-none = 아직 키가 없습니다.

## In place of the command line's wording

key-file = 키체인을 쓸 수 없어 Garim의 키를 본인만 읽을 수 있는 파일에 두었습니다. 보호는 똑같이 작동합니다. 디스크 암호화를 켜면 이 파일도 안전해집니다.
plan-add-bridge = 프롬프트와 @파일의 내용까지 가리는 Garim 브리지를 추가합니다.
plan-remove-bridge = Garim 브리지를 제거합니다.
plan-copy-program = Claude Code가 실행할 Garim을 복사해 두고 점검합니다.
uninstall-done = Claude Code에서 Garim을 제거했습니다. 키와 보관된 값은 남아 있습니다.
problem-no-program = Claude Code가 실행할 Garim이 없어졌습니다.
problem-hooks = { $path }의 Garim 훅이 없거나 오래되었습니다.
problem-bridge = Garim 브리지가 불완전하거나 오래되었습니다.
error-settings-json = Claude Code 설정 파일의 { $line }행 { $column }열에 오류가 있어 건드리지 않았습니다. Claude Code에 { $path } 파일을 고쳐 달라고 한 뒤 다시 시도하세요.
error-read-only = { $path } 파일이 읽기 전용이어서 건드리지 않았습니다. 파일 속성에서 쓰기를 허용하거나 컴퓨터 관리자에게 문의한 뒤 다시 시도하세요.
error-changed-since-applied = 그 뒤에 { $path } 파일이 수정되어, 되돌리면 그 내용을 잃게 됩니다. '제거'는 Garim의 항목만 지웁니다.
