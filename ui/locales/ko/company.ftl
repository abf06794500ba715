## A company’s computer

approval-machine = 이 컴퓨터 전체에 Garim을 설치할까요?
approval-password = 컴퓨터가 관리자 암호를 묻습니다. 끝나면 Claude Code를 다시 시작하세요.
home-limited = 조직의 요금제나 설정이 Garim을 제한하고 있습니다. 프롬프트와 도구 결과는 가리지만, @파일, CLAUDE.md, 스킬에 개인정보가 있으면 작업이 멈춥니다. 컴퓨터 전체에 설치하면 이 제한이 풀리며, 관리자 암호가 필요합니다.
home-kept-out = 도구 결과는 가립니다. 프롬프트, @파일, CLAUDE.md, 스킬에 개인정보가 있으면 작업이 멈춥니다. 컴퓨터 전체에 설치하면 이 제한이 풀리며, 관리자 암호가 필요합니다.
settings-machine = 이 컴퓨터의 모든 계정에 설치됨
settings-machine-note = 관리자만 제거할 수 있습니다.
