## Installing

plan-add-hooks = { $count ->
    [0] 남아 있던 Garim 훅을 정리합니다.
   *[other] 훅 { $count }개를 추가합니다.
}
plan-remove-hooks = Garim 훅 { $count }개를 제거합니다.
plan-stays = 나머지는 그대로 둡니다(내 훅 { $hooks }개, 권한 규칙 { $rules }개).
plan-add-bridge = { $path }에 Garim 브리지를 설치합니다. 프롬프트나 @파일처럼 훅이 닿지 않는 곳을 가립니다.
plan-update-bridge = { $path }의 Garim 브리지를 최신으로 바꿉니다.
plan-remove-bridge = { $path }에서 Garim 브리지를 제거합니다.
plan-copy-program = Garim을 { $path }에 복사하고 점검합니다.
plan-make-key = Garim의 키를 만듭니다. 키체인 사용을 허용할지 묻는 창이 뜰 수 있습니다.
plan-undo = { $at }에 한 변경을 되돌립니다.
plan-take-out = Claude Code가 이 파일을 다시 읽도록 { $key } 항목을 뺍니다.
plan-correct = Claude Code가 이 파일을 다시 읽도록 { $key } 값을 고칩니다.
plan-replace-old = pii_hook.py를 실행하는 훅 { $count }개를 제거합니다. 그 일은 Garim이 맡습니다. 스크립트 파일은 그대로 둡니다.
plan-restore-old = Garim이 대체했던 pii_hook.py 훅을 되돌려 놓습니다.
plan-import = { $path }의 값 { $count }개를 Garim이 가리지 않는 목록에 넣습니다.
plan-new-config = 손상된 Garim 설정 파일을 { $path } 위치로 옮기고 기본값으로 다시 시작합니다.
plan-restore-config = 마지막으로 정상이던 설정을 되살립니다. 손상된 설정 파일은 { $path }에 보관합니다.
plan-find-key = 키 위치가 적힌 손상된 파일을 { $path } 위치로 옮기고 키를 다시 찾습니다.
plan-new-key = Garim의 새 키를 만듭니다. 잃어버린 키로만 열 수 있는 값은 암호화된 채 { $path }에 보관합니다.
plan-test-again = Garim을 다시 시험합니다.
plan-question = 이대로 적용할까요? [y/N]
plan-cancelled = 아무것도 바꾸지 않았습니다. 진행하려면 y로 답하거나 --yes를 붙이세요.
plan-dry-run = 미리 보기입니다. 아무것도 바꾸지 않았습니다.
plan-backup = 변경 전 파일은 { $path }에 있습니다. `garim undo`로 되돌릴 수 있습니다.
plan-forget = { $path }에서 Garim의 훅이 이미 사라졌습니다. 더 이상 그곳에서 찾지 않습니다.
file-new = 새 파일: { $path }
file-changed = 변경: { $path }
file-removed = 삭제: { $path }
warning-basic = 기본 보호만 됩니다. 브리지가 없으면 프롬프트, @파일, CLAUDE.md, 스킬에 든 개인정보를 가리지 못하고 전송을 막습니다. `garim install`과 최신 Claude Code로 완전한 보호를 받을 수 있습니다.
warning-trust = Claude Code는 신뢰한다고 답한 폴더에서만 프로젝트의 브리지를 불러옵니다. 그 전에는 기본 보호만 적용됩니다.
warning-other-hooks = 다른 PostToolUse 훅이 있습니다. 브리지가 없으면 결과를 고쳐 쓰는 훅이 Garim이 가린 내용을 되살릴 수 있습니다.
warning-hooks-disabled = { $path }의 "disableAllHooks": true 설정 때문에 Garim이 꺼집니다. 모든 내용이 그대로 Claude에게 갑니다.
warning-hooks-managed = { $path }의 조직 설정이 내 훅을 꺼서 Garim도 동작하지 않습니다. 이 컴퓨터의 관리자에게 문의하세요.
warning-new-config = 그러면 내 단어, 허용 목록 등 직접 정한 설정이 더는 적용되지 않습니다. 유지하려면 취소하고 파일을 고치세요.
warning-new-key = 그러면 이전 대화의 태그는 값으로 되돌릴 수 없습니다. 내 파일에는 영향이 없으며 Claude가 다시 읽기만 하면 됩니다.
warning-not-imported = { $path }의 다음 줄은 값이 아니거나 공용 메일 서비스 전체를 허용하게 되어 가져오지 않습니다: { $lines }
warning-no-old-list = pii_hook.py가 어느 폴더에 있는지 알 수 없어 allow.txt는 가져오지 않습니다.
warning-link = { $path } 파일은 { $real } 파일의 링크입니다. 훅에는 이 컴퓨터의 경로가 들어가므로, 이 파일을 함께 쓰는 다른 컴퓨터에서는 Claude Code가 멈춥니다.
warning-bom = { $path } 파일이 BOM으로 시작해 Claude 데스크톱 앱이 무시할 수 있습니다. BOM 없는 UTF-8로 저장하세요.
warning-purge = { $path }의 키, 보관된 값, 활동 기록, 백업도 지웁니다. 지금까지의 태그는 영영 되돌릴 수 없게 됩니다.
install-done = Garim을 설치했고 자체 점검을 통과했습니다. Claude Code를 다시 시작하면 보호가 적용됩니다.
install-nothing = Garim이 이미 설치되어 있습니다. 바꿀 것이 없습니다.
uninstall-done = Garim을 제거했습니다. 키와 보관된 값은 남아 있으며 --purge로 지울 수 있습니다.
uninstall-nothing = { $path }에는 Garim이 설치되어 있지 않습니다. 바꿀 것이 없습니다.
purge-done = Garim을 제거하고 데이터를 지웠습니다.
undo-done = 변경을 되돌렸습니다.
undo-nothing = 되돌릴 변경이 없습니다.
