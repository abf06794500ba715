## The person's own words, and what is never hidden

words-split = Split at commas and the like
words-lines = Each line as it is
words-column = Column { $number }: { $header }
words-all-columns = All columns
words-short = Left out “{ $word }”: a word to hide needs at least two characters.
words-number = Left out “{ $word }”: so short a number would be hidden in amounts and dates too.
words-long = Left out “{ $start }…”: it is too long to be one name.
words-read-as = Garim read the list so: { $reading }. For another of these ways, add --pick and its number.
words-choice = {"  "}{ $number }. { $reading }
words-no-such = The list has no such column. Give its header or its number.
like-text = “{ $text }”
like-digits = { $count ->
    [one] one digit
   *[other] { $count } digits
}
like-letters = { $count ->
    [one] one letter
   *[other] { $count } letters
}
like-some-digits = { $least } to { $most } digits
like-some-letters = { $least } to { $most } letters
like-then = { $first }, then { $next }
hide-unallowed = Taken off “Never hide”, which said the opposite: { $count }
hide-instead = Added, and taken off “Never hide”. Garim hides it from now on.
hide-as-one = Added as one phrase, which Garim hides only where it stands whole. If you meant several, add each by itself.
allow-several = That looks like several entries. Add them one at a time, or put it in double quotes if it is one.
allow-always-hidden = That is on your “Always hide” list. Remove it there first.
words-header = Left out “{ $word }”: it seems to be the column’s header.
