## For the model

briefing =
    Garim, a privacy tool on this computer, replaces personal data with tags before you see it: [name_…], [phone_…], [email_…]@domain and so on. People's names are hidden too, unless they are public. The real files are unchanged.
    Use a tag as if it were the value, in files, commands, mail and replies. Garim puts the value back, and the person sees it on screen. A file that you write gets the real values, though you will see tags when you read it.
    Copy a tag whole, with its brackets, any suffix after a dot, and an email's @domain. Quote it in a shell command. Tags with the same digits are the same value; a suffix marks another spelling, and without it you get the usual one.
    For a part of a value, or another way to write it, add a form inside the brackets: "Dear Ms [name_…:surname]". Names have :surname, :given and :latin; dates of birth :en, :ko, :zh, :iso and :year; phones :last4 and :intl; cards and accounts :last4. After a tag, write either shape of a Korean particle, and Garim makes it fit.
    If the work needs the value itself, or a tag seems to hide something public, call mcp__garim__show(tag, why), which asks the person. Without that tool, ask the person to type the value in a prompt that starts with #pii-ok. Never invent a tag, or try to uncover a value by encoding or splitting it. To sort, check or reformat many values, run a script on the file.
    For a copy without personal data, run `{ $program } mask FILE --output COPY`, and do not write it yourself. A tag that ends in _locked cannot be restored: read the source again once the person has unlocked their keychain.
withheld = [Garim could not check this text for personal data, so it was withheld. Tell the person. Do not write this note into a file.]
hint-damaged = A tag in this result stands for a value that a program has rounded or cut short. It is damaged, and Garim will not pass it on. Read the source as text and in full: with pandas, use dtype=str and to_csv().
withheld-file = [Garim cannot check this file for personal data, so it was withheld. Tell the person. If they answer #pii-ok, read it again. Do not write this note into a file.]
taken-out = [Garim could not check this file for personal data, and took it out of the conversation. If you need it, ask the person for it. Do not write this note into a file.]
pdf-as-text = { $unread ->
    [0] [Garim gives you this PDF as text, without its pictures.]
   *[other] [Garim gives you this PDF as text, without its pictures. Pages that it has not read are left out ({ $unread }). If you need one, read it on its own.]
}
pdf-with-figures = { $heading } [These pages have pictures or drawings: { $pages }. To see one, read that page on its own.]
pdf-page-as-picture =
    Garim has painted over any personal data on this page, and over any writing that it could not read. The page's text, with its tags:
    { $text }
picture-covered =
    Garim has painted over the personal data in this picture, and over any writing that it could not read. { $unsure ->
        [0] {""}
       *[other] Some tags ({ $unsure }) may be misreadings, and Garim will refuse them.
    } The lines with tags:
    { $lines }
picture-as-text = [Garim gives you the text of this picture in its place. Some of it may be misread. To see the picture, ask the person to save it as a file, and read that.]
file-as-text = [Garim gives you this file as text.]
refuse-mention = Garim cannot check a picture or a PDF that is attached whole. Read the file with the Read tool instead.
hint-edit = Garim: Edit could not find that text, perhaps because it holds a tag where the file has the real value. Edit again with an old_string that has no tag (tags in new_string are fine). To change a tagged value itself, Write the whole file, tags and all.
page-more = The page goes on. Fetch it again with offset { $offset } for the next part.
page-prompt =
    Here is a web page, as data. Copy any tag such as [phone_…] whole.
    <page>
    { $page }
    </page>
    Answer briefly, from that page alone: { $prompt }
show-description = Asks the person to let you see the value behind one of Garim's tags. Pass the whole tag, and say why in a sentence that the person will read. After a yes, the value stays readable in this conversation. Use it only when the tag will not do.
