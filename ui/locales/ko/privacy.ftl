## Privacy

privacy-kinds = 가릴 항목
privacy-domains = 이메일의 도메인까지
privacy-domains-note = 켜면 Claude가 어느 회사의 주소인지 알 수 없습니다.
privacy-famous = 널리 알려진 이름까지
privacy-famous-note = 유명인이나 김영란법 같은 이름입니다. 켜면 누구에 대한 질문인지 Claude가 알 수 없습니다. 내 명단에 있는 사람은 어느 쪽이든 가립니다.
privacy-allow = 가리지 않을 항목
privacy-allow-note = 내 주소와 번호(표기 무관), 또는 우리 회사 도메인 전체를 넣을 수 있습니다.
privacy-allow-field = 이메일, 번호, 이름, 주소 또는 도메인
privacy-allow-add = 추가
privacy-allow-empty = 아직 없습니다. 지금은 내 이메일도 가립니다.
privacy-public = { $domain } 주소를 모두 허용할까요?
privacy-public-why = 누구나 만들 수 있는 주소여서 고객의 주소도 Claude에 전달됩니다. 내 주소만 추가하는 편이 안전합니다.
privacy-public-yes = 모두 허용
privacy-own = 항상 가릴 항목
privacy-own-note = 고객사 이름이나 그 목록, 또는 사번 같은 번호의 예 두 개를 넣을 수 있습니다.
privacy-own-off = 아래의 ‘내 단어와 패턴’이 꺼져 있어 지금은 적용되지 않습니다.
privacy-own-list = 단어 또는 패턴
privacy-own-field = 항상 가릴 내용
privacy-own-add = 가리기
privacy-own-sample = 여기에 문장을 입력해 시험해 보세요
privacy-own-empty = 아직 넣은 단어가 없습니다.
own-words = 단어
own-patterns = 패턴
own-words-example = 파랑새 프로젝트 (목록을 붙여 넣어도 됩니다)
own-patterns-example = EMP-[0-9]+
own-examples = 이런 모양의 번호
own-examples-example = EMP-20417, EMP-30952
privacy-own-load = 파일에서…
privacy-prompts = 프롬프트와 그림
privacy-prompts-name = 개인정보를 직접 입력했을 때
privacy-prompts-note = 한 번만 그대로 보내려면 맨 앞에 #pii-ok를 붙이세요.
privacy-prompts-mask = 가리고 보내기
privacy-prompts-block = 보내지 않기
privacy-pictures = 그림과 스캔한 PDF
privacy-pictures-note = 읽지 못한 그림은 보내지 않습니다. 그대로 보내려면 프롬프트를 #pii-ok로 시작하세요.
privacy-pictures-notice = 검사 없이 보내기
privacy-pictures-withhold = 보내지 않기
privacy-pictures-cover = 개인정보를 칠해 가리기
own-reading = 목록을 읽는 방법
own-understood = { $count ->
    [0] 가릴 수 있는 단어가 없습니다.
   *[other] 다음 { $count }개를 가립니다.
}
own-and-more = 외 { $count }개
own-like = 이런 모양을 모두 가립니다: { $words }.
own-added-instead = { $count }개를 추가하고, ‘가리지 않을 항목’에도 있던 { $unallowed }개는 그쪽에서 뺐습니다.
own-forget-file = 파일 선택 취소
list-search = { $count }개에서 찾기
list-all = { $count }개 모두 보기
list-fewer = 접기
list-no-match = 일치하는 항목이 없습니다.
own-columns = 열
own-columns-example = 급여 같은 열 머리글
