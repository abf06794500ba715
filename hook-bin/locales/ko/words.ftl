## The person's own words, and what is never hidden

words-split = 쉼표 등에서 나누기
words-lines = 한 줄을 그대로
words-column = { $number }열: { $header }
words-all-columns = 모든 열
words-short = “{ $word }” 제외: 가릴 단어는 두 글자 이상이어야 합니다.
words-number = “{ $word }” 제외: 이렇게 짧은 숫자는 금액과 날짜에서도 가려집니다.
words-long = “{ $start }…” 제외: 이름 하나라기에는 너무 깁니다.
words-read-as = 목록을 읽은 방법: { $reading }. 다른 방법으로 읽으려면 --pick과 아래의 번호를 붙이세요.
words-choice = {"  "}{ $number }. { $reading }
words-no-such = 목록에 그런 열이 없습니다. 열의 제목이나 번호를 적어 주세요.
like-text = “{ $text }”
like-digits = 숫자 { $count }자리
like-letters = 영문 { $count }자
like-some-digits = 숫자 { $least }~{ $most }자리
like-some-letters = 영문 { $least }~{ $most }자
like-then = { $first } 다음에 { $next }
hide-unallowed = ‘가리지 않을 항목’에도 있어 그쪽에서 뺀 항목: { $count }개
hide-instead = 추가하고 ‘가리지 않을 항목’에서 뺐습니다. 이제부터 가립니다.
hide-as-one = 한 문구로 추가했습니다. 전체가 그대로 나올 때만 가립니다. 여러 개를 넣으려던 것이라면 하나씩 추가하세요.
allow-several = 여러 항목으로 보입니다. 하나씩 추가하거나, 한 항목이라면 큰따옴표로 감싸세요.
allow-always-hidden = ‘항상 가릴 항목’에 들어 있습니다. 먼저 그쪽에서 삭제하세요.
words-header = “{ $word }” 제외: 열 머리글로 보입니다.
