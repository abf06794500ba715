## Kinds of value

count-email = 이메일 { $count }개
count-phone = 전화번호 { $count }개
count-rrn = 주민번호 { $count }개
count-hkid = 홍콩 신분증 번호 { $count }개
count-twid = 대만 신분증 번호 { $count }개
count-cnid = 중국 신분증 번호 { $count }개
count-ssn = 미국 사회보장번호 { $count }개
count-passport = 여권번호 { $count }개
count-licence = 운전면허번호 { $count }개
count-card = 카드번호 { $count }개
count-account = 계좌번호 { $count }개
count-iban = IBAN { $count }개
count-secret = 비밀값 { $count }개
count-private = 비공개 단어 { $count }개
count-name = 이름 { $count }개
count-address = 주소 { $count }개
count-birth = 생년월일 { $count }개
count-customs = 통관부호 { $count }개
count-vehicle = 차량번호 { $count }개
count-insurance = 보험번호 { $count }개
list-separator = {", "}
two-sentences = { $first } { $second }
