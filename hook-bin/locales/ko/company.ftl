## A company’s policy, and the install for a whole computer

company-named = { $name }
company-unnamed = 관리 부서
company-set = { $who }에서 정한 설정입니다.
company-locked = { $lock ->
    [pause] { $who }에서 일시 중지를 막아 두었습니다.
    [pii_ok] { $who }에서 개인정보를 그대로 보내는 기능을 막아 두었습니다.
    [allow] 가리지 않을 항목은 { $who }에서 관리합니다.
    [kinds] 가릴 종류는 { $who }에서 정합니다.
   *[guards] 기본 가드는 { $who }에서 정합니다.
}
blocked-prompt-locked = 이 프롬프트에 개인정보({ $counts })가 있어 Garim이 멈췄습니다. 지우거나, 파일에 넣어 Claude가 읽게 하세요.
company-heading = 이 파일에는 대괄호로 된 제목 줄을 쓰지 않습니다. 그 줄을 지우세요.
company-idle-key = { $path }의 { $key } 설정은 효과가 없습니다.
company-rights = 모든 계정이 읽을 수 있고 관리자만 쓸 수 있어야 합니다. 권한을 고치세요: { $path }
company-no-files = { $path }에 company.toml도 policy.yaml도 없습니다.
company-fine = { $path }의 회사 정책에 잘못된 곳이 없습니다.
company-digest = 회사 정책의 다이제스트: { $digest }
company-broken = 관리자가 회사 정책을 고쳐야 합니다. { $cause }
guard-company-broken = { $cause } 관리자가 고칠 때까지 Garim은 보내거나 바꾸는 작업을 모두 멈춥니다.
reason-guard-company-broken = 회사 정책에 잘못된 곳이 있습니다.
reason-blocked-prompt-locked = 프롬프트에 개인정보가 있었습니다.
managed-source = { $source ->
    [console] 조직의 관리 콘솔
    [registry] { $path }의 레지스트리 값 Settings
    [profile] 프로파일 { $path }
   *[file] { $path }
}
managed-keeps-out = { $place }의 { $key } 설정 때문에 Claude Code가 Garim의 브리지를 불러오지 않습니다. 내 계정에 다시 설치해도 해결되지 않습니다.
managed-keeps-machine-out = { $place }의 { $key } 설정 때문에 Claude Code가 이 컴퓨터에 설치된 Garim을 불러오지 않습니다.
managed-elsewhere = Claude Code가 관리 설정을 { $place }에서 가져오므로 Garim의 파일은 아직 적용되지 않습니다. 관리자가 그곳에 다음을 추가해야 합니다: { $paste }
machine-plan-program = 관리자만 바꿀 수 있는 곳에 Garim을 둡니다: { $path }
machine-plan-bridge = 그 옆에 Garim의 브리지를 둡니다: { $path }
machine-plan-drop-in = Garim 전용 관리 설정 파일로, 이 컴퓨터의 모든 계정에서 Claude Code가 Garim을 불러오게 합니다: { $path }
machine-plan-policy = { $path }의 회사 정책을 적용합니다.
machine-plan-remove = Claude Code의 관리 설정과 { $path }에서 Garim을 제거합니다. 회사 정책과 각 계정의 데이터는 그대로 둡니다.
machine-warning-remove = Garim을 따로 설치하지 않은 계정은 더 이상 보호되지 않으며, 그 계정에서 지난 대화를 이어 가면 파일에 태그가 쓰일 수 있습니다. 각자 아무 Garim으로나 `garim uninstall`을 실행하면 실제 값을 되돌릴 수 있습니다.
machine-done = 이 컴퓨터에 Garim을 설치했습니다. 각 계정은 다음 대화부터 보호됩니다. 조직에서 관리 콘솔을 쓴다면 그 뒤에 직원 계정에서 `garim status`를 확인하세요.
machine-removed = 이제 이 컴퓨터 전체에 설치된 Garim은 없습니다.
machine-covers-you = 관리자가 이 컴퓨터의 모든 계정에 Garim을 설치해 두었으므로 이 계정도 보호됩니다.
machine-not-administrator = 관리자만 할 수 있습니다. { $system ->
    [windows] 터미널을 '관리자 권한으로 실행'한 뒤 다시 시도하세요.
   *[other] 같은 명령 앞에 sudo를 붙여 실행하세요.
}
machine-not-done = 이 컴퓨터 전체에 Garim을 설치하지 못했습니다. 관리자 암호가 필요합니다. 암호가 없다면 이 컴퓨터의 관리자에게 다음을 실행해 달라고 하세요: "{ $program }" install --machine
machine-no-prompt = 이 컴퓨터에서 관리자 암호를 물을 수 없었습니다. 관리자에게 다음을 실행해 달라고 하세요: "{ $program }" install --machine
machine-damaged = 이 컴퓨터에 설치된 Garim이 온전하지 않습니다: { $path }. 관리자가 다시 설치해야 합니다.
machine-older = 이 컴퓨터에 설치된 Garim({ $release })이 지금 것보다 오래되어 데이터를 열지 못할 수 있습니다. 관리자가 업데이트해야 합니다.
machine-no-bridge = Claude Code가 Garim의 브리지를 불러오지 않아 Garim이 프롬프트를 멈췄습니다. Claude Code를 업데이트하고 다시 시작하세요. 그래도 안 되면 이 컴퓨터의 관리자에게 알리세요.
machine-advice = 전체 보호를 받으려면 관리자가 `garim install --machine`을 실행해야 합니다.
status-machine = 모든 계정에 설치됨: { $path }
problem-two-vaults = Garim의 데이터 폴더가 두 개여서, 한쪽의 태그를 다른 쪽에서 되돌릴 수 없습니다. 여기서 쓰는 폴더는 { $path }입니다. { $other }의 내용이 필요 없다면 그 폴더를 지우세요.
help-machine = 이 컴퓨터의 모든 계정에 적용합니다. 관리자 권한이 필요합니다
help-machine-policy = 이 폴더의 company.toml과 policy.yaml을 적용합니다
headline-managed = 이 컴퓨터에 설치되어 있습니다
