## Help

help-garim = Claude Code로 일하는 동안 개인정보가 내 컴퓨터를 떠나지 않게 합니다
help-garim-more = `garim install`로 시작하세요. Garim의 데이터는 사용자 데이터 폴더 또는 GARIM_HOME에 있습니다.
help-install = Claude Code 보호하기: 바뀔 내용을 보여 주고 확인을 받아 적용합니다
help-install-more = ~/.claude 또는 CLAUDE_CONFIG_DIR에 Garim의 훅과 브리지를 추가합니다. 업데이트하거나 복구할 때 다시 실행하세요.
help-uninstall = Garim의 훅과 브리지만 제거합니다
help-uninstall-more = 설치 후 settings.json을 고치지 않았다면 원래 파일이 그대로 돌아옵니다.
help-undo = Claude Code 파일에 한 마지막 변경을 되돌립니다
help-status = Garim이 작동 중인지 알려 줍니다
help-doctor = 모든 부분을 점검하고 고치는 방법을 알려 줍니다
help-doctor-more = Garim이 동작하면 0, 아니면 1로 끝납니다. 현재 폴더에 적용되는 Claude Code 설정도 점검합니다.
help-fix = 복구와 Claude Code 설정 수정안을 하나씩 제안합니다
help-what-if = 이 폴더에서 Claude Code가 어떤 동작을 실행할지, 물을지, 거부할지 알려 줍니다
help-what-if-more = 아무것도 실행하지 않습니다. 예: garim what-if Bash 'git push'
help-mode = 권한 모드. 생략하면 설정에 있는 모드
help-tool = Bash, PowerShell, Read, Write, mcp__gmail__send 등, 또는 "mail"과 받는 사람
help-target = 명령, 경로 또는 주소
help-pause = 잠시 가리기를 멈춥니다
help-pause-more = 시간이 지나면 저절로 재개됩니다. 그동안에도 태그는 되돌립니다.
help-resume = 일시 중지를 지금 끝냅니다
help-allow = 내 정보나 도메인 전체를 가리지 않게 합니다
help-allow-more =
    예:
      garim allow me@example.com
      garim allow 010-5550-1234
      garim allow example.com
help-hide = 내가 정한 단어나 패턴을 항상 가립니다
help-like = EMP-20417 EMP-30952 같은 예 두 개 이상으로 패턴을 만듭니다
help-from = 이 목록의 단어, 또는 이 표의 이름 열을 모두 추가합니다
help-pick = 제목이나 번호로 열을 고릅니다
help-list = 내 규칙을 id와 함께 문장으로 보여 줍니다
help-hide-more =
    예:
      garim hide 파랑새 프로젝트
      garim hide --column 급여
      garim hide --pattern 'EMP-[0-9]{"{"}6{"}"}'
help-log = 가리고 되돌리고 막은 내역을 값 없이 보여 줍니다
help-mask = 개인정보를 태그로 바꾼 텍스트를 출력하거나 안전한 사본을 저장합니다
help-mask-more = 키를 쓸 수 없어 태그를 되돌릴 수 없거나, 검사하지 못한 부분이 있으면 1로 종료합니다.
help-restore = 태그를 실제 값으로 되돌린 텍스트를 출력합니다
help-restore-more = 되돌리지 못한 태그는 그대로 두고 1로 종료합니다.
help-scan = 개인정보가 있는 위치를 나열합니다. 값은 보여 주지도 저장하지도 않습니다
help-scan-more = 텍스트, 오피스 문서, 메일, PDF, 그림과 파일 이름을 읽습니다. 찾은 것이 없으면 0, 있으면 1, 끝까지 검사하지 못한 파일이 있으면 2로 종료합니다.
help-policy = 도구 호출에 대한 내 규칙을 다룹니다
help-check = 정책의 첫 오류와 그 줄을 찾습니다
help-check-more = 오류가 없으면 0, 있으면 1, 파일을 읽지 못하면 2로 끝납니다.
help-rules = 생략하면 데이터 폴더의 policy.yaml을 읽습니다
help-serve = http 형식의 훅에 가드의 판정으로 응답합니다
help-serve-more = 127.0.0.1에서만 받습니다. 값을 가리거나 되돌리지는 않으며, 그러려면 `garim install`이 필요합니다.
help-port = 사용할 포트
help-hook = Claude Code의 이벤트 하나에 응답합니다(JSON 입출력)
help-yes = 묻지 않고 적용
help-dry-run = 바뀔 내용만 보여 주기
help-project = 이 프로젝트의 .claude/settings.local.json에만 적용
help-hooks-only = 브리지 없이 기본 보호만 설치
help-purge = 키, 보관된 값, 기록, 백업도 지우기
help-all = 모든 프로젝트에서도 제거합니다
help-json = JSON으로 출력
help-duration = 5m, 1h30m 등 최대 24시간
help-value = 이메일, 번호 또는 도메인. 생략하면 목록을 보여 줍니다
help-word = 단어나 문구. 생략하면 목록을 보여 줍니다
help-pattern = 정규식으로 취급
help-remove = 목록에서 빼기
help-limit = 보여 줄 최근 기록의 수
help-file = 읽을 파일. 생략하면 표준 입력을 읽습니다
help-output = 같은 형식의 새 파일로 저장합니다(문서, 메일, PDF, 그림)
help-paths = 파일과 폴더. 생략하면 표준 입력을 읽습니다
help-files = Claude에게 보여 준 파일만 표시
help-report = 고객에게 줄 보고서를 HTML로 출력합니다(한 프로젝트에서 Claude가 본 것)
help-transcripts = Claude Code의 지난 대화에 남은 개인정보를 찾거나 가립니다
help-keep-tags = 지난 대화의 태그를 그대로 둡니다. 그 대화는 이어 가면 안 됩니다
help-old-scan = 개인정보의 수를 세기만 합니다
help-old-clean = 개인정보를 태그로 바꿉니다
help-old-restore = 정리를 되돌립니다
help-of-project = 프로젝트 폴더
help-first-day = 시작일(예: 2026-03-01)
help-last-day = 종료일
help-language = 보고서의 언어

report-title = Claude에게 보여 준 내용: { $project }
report-period = { $from }부터 { $to }까지, 대화 { $count }개. 이 컴퓨터에 있는 Garim의 기록에서 만들었습니다.
report-hidden = Claude에게 전달되기 전에 태그로 바꾼 개인정보: { $counts }.
report-none-hidden = 태그로 바꾼 개인정보가 기록에 없습니다.
report-files = 파일
report-sends = 발송과 업로드
report-gaps = 일시 정지와 보호가 약했던 때
report-note = 비고
report-nothing = 기록에 없습니다.
report-in-a-pause = 일시 정지 중 그대로 전달됨
report-named = 명령에 적힌 파일
report-installed = Garim을 설치하거나 복구했습니다.
report-uninstalled = Garim을 제거했습니다.
report-undone = 설치나 제거를 되돌렸습니다.
report-limits = 이 보고서가 다루지 않는 것
report-limits-text = 파일의 나머지 내용은 모두 Claude에게 전달되었습니다. Garim은 켜 둔 종류의 개인정보만 가리며, 특히 이름은 놓칠 수 있습니다. 얼굴과 손글씨는 가리지 않습니다. 웹의 Claude 같은 다른 프로그램, Garim이 꺼져 있던 때, 보관 기간이 지난 일은 기록에 없습니다.
