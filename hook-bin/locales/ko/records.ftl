report-outside = 이 프로젝트 밖의 파일
report-until = { $until }까지
report-until-now = 지금도 꺼져 있음
report-reversed = 기간의 시작일({ $from })이 종료일({ $to })보다 늦습니다. 앞선 날짜를 먼저 고르세요.
report-unidentified = 키가 잠겨 있거나 이전 버전이 남긴 기록이라, 이 폴더를 사람 이름이 붙은 다른 폴더와 구별할 수 없습니다. 다른 고객의 파일이 섞일 수 있어 보고서를 만들지 않았습니다.
report-unassigned = 이 프로젝트의 것인지 알 수 없어 뺀 기록: { $count }건. 이전 버전의 Garim이 남겼거나 키가 잠겨 있을 때의 기록입니다.
error-unsearched = { $name }의 행이 들어 있을 수 있는데, Garim이 그 파일을 끝까지 살펴보지 못했습니다. 다시 시도하거나 더 작은 파일로 작업하세요.
