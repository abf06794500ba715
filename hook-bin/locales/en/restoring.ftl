## Why a value cannot be put back

refuse-syntax = The value of { $tag } has a character that would be read as syntax where it stands. Put the tag inside an ordinary string in double quotes. In place of sed or awk, use the Edit tool or a Python script.
refuse-form = { $tag } has no such form. A name has :surname, :given and :latin. A date of birth has :en, :ko, :zh, :iso and :year. A phone number has :last4 and :intl, and a card or an account has :last4. For anything else, run a script on the file.
refuse-name-order = Garim cannot tell which part of { $tag } is the surname. Use the whole name, or the list's own column for that part, or ask the person.
refuse-latin = The person's files give no single Latin spelling for { $tag }, and Garim does not guess one. Read a file that has it, or ask the person how it is spelt in the passport.
refuse-date-order = Garim cannot tell the day, the month or the century of { $tag }. Use the plain tag, which gives the date as its source has it.
refuse-country = Garim cannot tell which country { $tag } is in. Use the plain tag, or ask the person.
