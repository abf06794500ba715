## Why a value cannot be put back

refuse-syntax = { $tag } 태그의 값에 이 자리에서 문법으로 읽히는 문자가 있습니다. 태그를 큰따옴표로 된 일반 문자열 안에 넣으세요. sed나 awk 대신 Edit 도구나 Python 스크립트를 쓰세요.
refuse-form = { $tag } 태그에는 그런 형식이 없습니다. 이름에는 :surname, :given, :latin, 생년월일에는 :en, :ko, :zh, :iso, :year, 전화번호에는 :last4, :intl, 카드와 계좌에는 :last4 형식이 있습니다. 그 밖의 형식은 파일에 스크립트를 실행해서 만드세요.
refuse-name-order = { $tag } 태그의 이름에서 어디까지가 성인지 Garim이 알 수 없습니다. 이름 전체나 명단의 해당 열을 쓰거나, 사용자에게 물어보세요.
refuse-latin = 사용자의 파일에 { $tag } 태그의 영문 표기가 없거나 여러 가지이고, Garim은 표기를 추측하지 않습니다. 영문 표기가 있는 파일을 읽거나, 여권의 표기를 사용자에게 물어보세요.
refuse-date-order = { $tag } 태그의 월, 일 또는 세기를 Garim이 알 수 없습니다. 형식 없이 태그만 쓰면 원본의 표기대로 들어갑니다.
refuse-country = { $tag } 태그가 어느 나라 번호인지 Garim이 알 수 없습니다. 형식 없이 태그만 쓰거나 사용자에게 물어보세요.
