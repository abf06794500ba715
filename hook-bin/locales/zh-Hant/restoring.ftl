## Why a value cannot be put back

refuse-syntax = { $tag } 的值含有在這個位置會被當成語法的字元。請把標籤放在以雙引號括住的一般字串內，並以 Edit 工具或 Python 指令碼取代 sed 或 awk。
