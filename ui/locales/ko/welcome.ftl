## First launch

welcome-title = 개인정보는 내 컴퓨터에만
welcome-lead = Claude Code가 읽는 내용은 모두 서버로 갑니다. Garim은 그 전에 개인정보를 태그로 바꾸고, 파일과 메일에는 실제 값을 되돌려 넣습니다.
welcome-sample =
    성명: 서유나
    생년월일: 1992-07-04
    주소: 서울 마포구 달빛로 55
    메일: yuna@dalbit.example
    연락처: 010-5550-8642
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
