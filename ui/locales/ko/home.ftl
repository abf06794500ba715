## Home

home-not-installed = Claude Code가 읽은 내용을 그대로 보내고 있습니다.
home-installed = Claude Code를 다시 시작하세요. 작동이 확인되면 초록색으로 바뀝니다.
home-working = Claude에는 태그가, 내 작업에는 실제 값이 전달됩니다. 앱을 닫아도 보호는 계속됩니다.
home-basic = 도구 결과는 가립니다. 프롬프트, @파일, CLAUDE.md, 스킬에 개인정보가 있으면 작업을 멈춥니다. Garim 브리지가 로드되지 않았습니다. Claude Code를 업데이트하고 다시 시작하세요.
home-paused = 그때까지는 개인정보가 그대로 Claude에 전달됩니다. 시간이 지나면 저절로 재개됩니다.
home-needs-repair = 고치기 전까지는 보호를 보장할 수 없습니다.
home-repair = 복구
home-unlock = 잠금 해제
home-unlocked = 잠금을 풀었습니다. Claude에게 파일을 다시 읽게 하세요.
home-go-full = 전체 보호 켜기
home-pause = 가리기 일시 중지
home-kinds-off = 개인정보 화면에서 꺼 두어 가리지 않는 항목: { $kinds }
home-today = 오늘 가린 항목
home-chart = 최근 14일
home-chart-empty = 최근 14일 동안 가린 항목이 없습니다.
home-not-covered = 보호하지 못하는 것
gap-kinds = 문장 속의 일부 이름과 주소, 그리고 글에 담긴 개인에 관한 내용.
gap-pictures = 얼굴, 손글씨, 일부러 보낸 그림, 그리고 숫자를 글자로 풀어 쓴 것처럼 모양을 바꾼 값.
gap-routes = 예전 대화에 봉인되어 있는 Claude의 생각, 그리고 스크립트가 보이지 않게 보내는 내용.
gap-computer = 이 컴퓨터를 조작할 수 있는 사람. Garim은 공격이 아니라 실수를 막습니다.
proof-title = 직접 확인해 보세요
proof-how = 아래 문장을 Claude Code에 붙여 넣어 보세요. 가상의 값이 태그로 바뀌는 것을 볼 수 있습니다.
proof-sentence = test@garim.example, 010-0000-1234 — 실제 값이 보이나요, 태그가 보이나요?
proof-copy = 복사
proof-copied = 복사했습니다. Claude Code에 붙여 넣으세요.
