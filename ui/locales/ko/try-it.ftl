## Try it

try-lead = 입력하거나 붙여 넣거나 파일을 끌어다 놓으세요(텍스트, 문서, 메일, 그림). 어디에도 보내지 않습니다.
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
try-copy = 안전한 사본 저장
try-restore = 실제 값으로 되돌리기
try-restored-text = 값을 되돌린 글
try-save = 저장…
try-file = 파일
try-reading = 읽는 중…
try-paused = 일시 정지 중이어서 Claude가 모든 내용을 그대로 받습니다.
try-unread = Claude는 이 파일을 받지 않습니다. 명령으로 내용을 출력하면 그 텍스트는 가려집니다.
try-unknown = 여기서는 보여 드릴 수 없습니다. Claude가 그대로 받을 수도 있습니다.
try-columns = 머리글을 누르면 그 열을 가립니다:
try-columns-suggested = 건강, 종교, 장애 또는 급여에 관한 열로 보이며 Claude에게 그대로 전달됩니다: { $headers }.
try-column-hidden = 이제 모든 표에서 “{ $header }” 열을 가립니다.
