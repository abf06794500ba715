## Claude Code's own settings

mode-name = { $mode ->
    [default] 먼저 묻기
    [acceptEdits] 편집 자동 수락
    [plan] 계획
    [auto] 자동
    [dontAsk] 묻지 않고 거부
    [bypassPermissions] 모든 확인 건너뛰기
   *[other] { $mode }
}
mode-not-here = Claude Code는 이 모드를 모든 프로젝트용 설정에서만 받아들입니다.
rule-sentence = { $list ->
    [deny] 거부: { $subject }
    [ask] 먼저 묻기: { $subject }
   *[allow] 묻지 않고 허용: { $subject }
}
rule-subject = { $subject ->
    [command_start] 앞부분이 “{ $text }”인 명령 실행
    [command] “{ $text }” 명령 실행
    [any_command] 모든 명령 실행
    [read] “{ $text }”에 해당하는 파일 읽기
    [edit] “{ $text }”에 해당하는 파일 변경
    [site] { $text }의 웹 페이지 가져오기
    [search] 웹 검색
    [connector] 커넥터 “{ $text }” 사용
   *[written] { $text } 사용
}
rule-fault = { $fault ->
    [bracket] 규칙은 Tool 또는 Tool(대상) 꼴이며 닫는 괄호로 끝나야 합니다.
    [name] 도구 이름은 Bash, Read처럼 대문자로 시작하는 영어 한 단어입니다.
    [wildcard] 허용 규칙에는 도구나 커넥터 이름을 적어야 합니다. *로 대신할 수 없습니다.
    [connector] 커넥터 규칙에는 괄호를 쓰지 않습니다. 모든 도구는 gmail, 하나만은 gmail__send처럼 적으세요.
    [prefix] “:*”는 명령에만 씁니다. 파일은 *.pdf나 폴더/**처럼 적으세요.
    [path] 파일 규칙은 Read(…)나 Edit(…)로 적어야 적용됩니다.
    [literal] Claude Code가 대괄호, 따옴표, 첫 기호를 패턴으로 읽거나 글자를 다르게 읽어 아무것도 해당되지 않습니다.
    [slash] 슬래시 하나는 설정이 있는 폴더에서 시작합니다. 전체 경로는 슬래시 두 개로 시작합니다.
    [site] example.com처럼 사이트 이름을 적으세요. 규칙으로는 WebFetch(domain:example.com)입니다.
   *[empty] 규칙의 대상을 적으세요.
}
hook-event = { $event ->
    [PreToolUse] 도구 실행 전
    [PostToolUse] 도구 실행 후
    [PostToolUseFailure] 도구 실패 후
    [PermissionRequest] 권한을 물을 때
    [PermissionDenied] 자동 모드가 도구를 거부할 때
    [UserPromptSubmit] 프롬프트를 보낼 때
    [Stop] Claude가 답을 마쳤을 때
    [PostToolBatch] 도구 한 묶음이 끝난 후
    [MessageDisplay] 답이 화면에 나올 때
    [TeammateIdle] 팀 에이전트가 할 일을 마쳤을 때
    [TaskCreated] 작업이 추가될 때
    [TaskCompleted] 작업이 끝났을 때
    [WorktreeCreate] 워크트리를 만들 때
    [WorktreeRemove] 워크트리를 지울 때
    [CwdChanged] Claude가 폴더를 옮길 때
    [Notification] Claude Code가 알림을 보낼 때
    [SessionStart] 대화가 시작될 때
    [SessionEnd] 대화가 끝날 때
    [SubagentStart] 서브에이전트가 시작될 때
    [SubagentStop] 서브에이전트가 끝날 때
    [StopFailure] 답이 오류로 끝났을 때
    [Interrupt] Claude를 중단시킬 때
    [UserPromptExpansion] 슬래시 명령이 프롬프트로 바뀔 때
    [PreCompact] 대화 요약 전
    [PostCompact] 대화 요약 후
    [PreModelSwitch] 모델 변경 전
    [PostModelSwitch] 모델 변경 후
    [Setup] 프로젝트를 준비할 때
    [Elicitation] 커넥터가 질문할 때
    [ElicitationResult] 커넥터에 답할 때
    [ConfigChange] 설정이 바뀔 때
    [InstructionsLoaded] 지침 파일을 불러올 때
    [FileChanged] 감시 중인 파일이 바뀔 때
    [DirectoryAdded] 폴더가 추가될 때
    [PreSkillShellCommand] 스킬이 명령을 실행하기 전
   *[other] { $event } 때
}
hook-matched = { $event } ({ $matcher })
hook-handler = { $type ->
    [command] 실행: { $text }
    [http] 이벤트 전송: { $text }
    [prompt] 모델에게 질문: { $text }
    [agent] 에이전트가 확인: { $text }
    [mcp_tool] 커넥터 사용: { $text }
   *[other] “{ $text }” 유형의 처리기
}
hook-sentence = { $when } → { $what }
hook-fault = { $fault ->
    [matcher] Edit|Write처럼 이름을 |로 잇거나, mcp__.* 같은 올바른 정규식을 적으세요.
    [type] 이 시점에는 Claude Code가 그렇게 할 수 없습니다. 명령 실행을 고르세요.
    [address] http:// 또는 https://로 시작하는 전체 주소를 적으세요.
    [header] 한 줄에 하나씩 Name: value 꼴로 영문으로 적으세요.
    [timeout] 0보다 큰 초 단위 숫자를 적거나 비워 두세요.
   *[empty] 비워 둘 수 없습니다.
}
entry-added = 추가: { $entry }
entry-changed = { $keys }만 바꿉니다: { $entry }
entry-removed = 삭제: { $entry }
entry-on = 켜기: { $entry }
entry-off = 보관하고 끄기: { $entry }
entry-mode = “{ $mode }” 모드로 시작
entry-no-bypass = “모든 확인 건너뛰기” 모드 금지
entry-no-hooks = 모든 훅을 끄는 설정
entry-hooks-on = 공유 설정과 상관없이 이 프로젝트에서 내 훅을 켜 두는 설정
warning-bypass = 이 모드에서는 Claude가 묻지 않고 어디서나 파일을 바꾸고 명령을 실행합니다. 내 규칙과 Garim의 가드만 이를 막을 수 있습니다.
warning-shared = 이 파일은 보통 공유되므로 프로젝트의 모든 사람에게 적용됩니다.
warning-model-hook = 이 훅은 도구의 입력이나 결과를 실제 값 그대로 모델에 넘깁니다. Garim은 그 값을 가릴 수 없습니다.
warning-overridden = 지금은 달라지는 것이 없습니다. 더 우선하는 { $path } 파일이 “{ $mode }” 모드를 정하고 있습니다.
warning-commands-read = grep -r 같은 명령은 여전히 이 파일을 읽을 수 있습니다. 출력된 개인정보는 Garim이 가립니다.
warning-unprotected = 보호가 끝납니다. 이후에는 Claude가 개인정보를 그대로 받습니다.
warning-project-mode = VS Code는 프로젝트에 정한 모드를 쓰지 않습니다.
finding-hooks-off = 여기서 모든 훅이 꺼져 있어 Garim도 동작하지 않습니다.
finding-wrong-value = { $key }의 값을 Claude Code가 알지 못해 이 파일 전체가 무시됩니다.
finding-shared-bypass = 공유 프로젝트 파일이 모든 확인을 건너뛰도록 되어 있습니다. 최신 Claude Code는 무시하지만 동료의 옛 버전은 따를 수 있습니다.
finding-mode-ignored = “{ $mode }” 모드는 프로젝트 파일에서는 효과가 없습니다.
finding-nothing-allowed = “묻지 않고 거부” 모드인데 허용 규칙이 없어 Claude는 읽기만 할 수 있습니다.
finding-never-consulted = { $rule } 규칙은 전혀 적용되지 않습니다. { $fault }
finding-shadowed = “{ $rule }” 규칙은 쓰이지 않습니다. 다음 규칙이 먼저 적용됩니다. { $other }
finding-broad = 다음 규칙은 Claude가 묻지 않고 무엇이든 실행하게 할 수 있습니다. 자동 모드는 이 규칙을 빼고, 다른 모드는 그대로 따릅니다. { $rule }
finding-rule-value = { $rule } 규칙에 { $counts }가 있습니다. 자동 모드는 모든 규칙을 서버로 보냅니다.
finding-model-hook = 이 훅은 Garim을 거치지 않고 실제 값을 모델에 보냅니다: { $hook }
finding-matcher = 이 훅은 매처가 올바른 패턴이 아니어서 실행되지 않습니다: { $hook }
finding-no-program = 이 훅에 필요한 { $program } 프로그램을 찾을 수 없습니다: { $hook }
finding-async = 이 훅은 무언가를 막으려는 것 같지만 백그라운드에서 실행되어 막을 수 없습니다: { $hook }
finding-old-hook = pii_hook.py가 Garim과 함께 실행되어 서로의 가림을 되돌릴 수 있습니다.
finding-bash-alone = 다음 규칙은 Bash에만 적용되고, Claude가 Windows에서 쓰는 PowerShell에는 적용되지 않습니다. { $rule }
finding-misspelt = 이벤트나 도구 이름의 철자가 틀려 이 훅은 실행되지 않습니다. { $hook }
finding-quotes = 명령에 닫는 따옴표가 없거나 공백이 있는 경로를 따옴표로 감싸지 않아 이 훅은 실행되지 않습니다. { $hook }
finding-fails-open = Garim 서버가 꺼져 있으면 이 훅은 모든 호출을 통과시킵니다. { $hook }
finding-not-executable = { $program } 파일에 실행 권한이 없어 이 훅은 실행되지 않습니다. chmod +x로 권한을 주거나 훅을 끄세요. { $hook }
doctor-fixes = `garim doctor --fix`를 실행하면 위 변경을 하나씩 제안합니다.
forecast-fate = { $fate ->
    [runs] 실행됩니다
    [classifier] 분류기가 판단합니다
    [asks] 먼저 묻습니다
   *[refused] 거부됩니다
}
forecast-unknown = 확실히 알 수 없습니다. 다음 중 하나입니다:
forecast-need = { $need ->
    [read] 프로젝트 안에서 읽기
    [read_outside] 프로젝트 밖에서 읽기
    [edit] 프로젝트 안의 변경
    [edit_outside] 프로젝트 밖의 변경
    [edit_protected] Claude Code가 보호하는 파일의 변경
    [reading_command] 읽기만 하는 명령
    [file_command] 프로젝트 안의 간단한 파일 명령
   *[other] 허용 규칙이 없는 동작
}
forecast-mode = “{ $mode }” 모드가 정합니다({ $need }).
forecast-rule = { $path }의 이 규칙이 정합니다. { $rule }
forecast-trusted-rule = Claude Code에서 이 폴더를 신뢰한 뒤에는 { $path }의 이 규칙이 정합니다. { $rule }
forecast-perhaps = 이 규칙이 적용될 수 있습니다. { $rule }
forecast-setting = { $path }의 설정이 이를 거부합니다.
forecast-forbidden = { $path }에서 “{ $mode }” 모드를 금지하므로 Claude Code는 먼저 묻기 모드를 씁니다.
forecast-guard = Garim의 가드가 정합니다. { $reason }
forecast-hook = 이 훅이 다르게 정할 수 있습니다: { $hook }
forecast-unsure = { $doubt ->
    [site] Claude Code는 일부 프로그래밍 사이트를 묻지 않고 가져오는데, 그 목록은 공개하지 않습니다.
    [tool] Claude Code가 이 도구에 대해 묻는지 Garim은 알지 못합니다.
    [own] Claude Code는 자기 파일 일부를 자유롭게 읽을 수 있습니다.
    [connector] 계획 모드에서는 커넥터가 이 도구를 읽기 전용이라고 밝혔는지에 달려 있습니다.
    [protected] Claude Code가 이 파일을 보호 대상으로 볼 수 있습니다.
    [harmless] Claude Code는 일부 인수일 때만 이 명령을 무해하다고 봅니다.
    [path] 명령에 보호되거나 프로젝트 밖에 있는 경로가 들어 있습니다.
    [link] 경로가 링크를 거치며, Claude Code는 링크가 가리키는 곳도 따집니다.
   *[command] Claude Code가 이 명령을 어떻게 나누어 읽는지에 달려 있습니다. 부분별로 하나씩 넣어 보세요.
}
forecast-unset = “먼저 묻기” 모드 기준입니다. 모드를 정하지 않으면 대부분의 계정은 자동 모드로 시작하므로 --mode auto를 붙여서도 확인하세요.
rule-in-powershell = PowerShell에서 { $subject }
finding-connector-name = 커넥터 이름은 { $name }입니다. 대소문자까지 같아야 합니다.
