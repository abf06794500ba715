## Try it

try-lead = Type, paste or drop files: text, documents, mail or pictures. Nothing is sent.
try-choose = Choose a file
try-close-file = Close
try-yours = Yours
try-claudes = What Claude gets
try-sample =
    Please send invoice 2041 to yuna@dalbit.example.
    Her mobile is 010-5550-8642 and her ID is 920704-2580369.
    The total is 1,250,000 won.
try-empty = Type or paste some text
try-found = Hidden: { $counts }.
try-clean = Nothing here would be hidden.
try-clean-in-part = Nothing was found in the part that Garim could read.
try-cut = Only the start is shown, but all of it was counted.
try-examples = The digits in these tags are examples.
try-not-utf8 = This file is not saved as UTF-8. Its values are hidden all the same, but Korean and Chinese text reaches Claude garbled. In Excel, save it as "CSV UTF-8".
try-copy = Save a safe copy
try-restore = Put the values back
try-restored-text = The text with its values
try-save = Save…
try-file = File
try-reading = Reading…
try-paused = Garim is paused, so Claude gets everything as it is.
try-unread = Claude does not get this file. If a command prints what is in it, that text is masked.
try-unknown = Garim cannot show this here. Claude may get it as it is.
try-columns = Press a header to hide its column:
try-columns-suggested = These look like health, religion, disability or pay, and reach Claude as they are: { $headers }.
try-column-hidden = Garim now hides the column “{ $header }” in every table.
