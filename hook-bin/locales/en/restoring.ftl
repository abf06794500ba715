## Why a value cannot be put back

refuse-syntax = The value of { $tag } has a character that would be read as syntax where it stands. Put the tag inside an ordinary string in double quotes. In place of sed or awk, use the Edit tool or a Python script.
