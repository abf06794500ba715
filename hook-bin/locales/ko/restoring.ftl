## Why a value cannot be put back

refuse-syntax = { $tag } 태그의 값에 이 자리에서 문법으로 읽히는 문자가 있습니다. 태그를 큰따옴표로 된 일반 문자열 안에 넣으세요. sed나 awk 대신 Edit 도구나 Python 스크립트를 쓰세요.
