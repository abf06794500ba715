## Documents and safe copies

error-not-plain-text = { $format ->
    [utf16] This is UTF-16 that is damaged or has no byte order mark. Save it as UTF-8.
    [office] This is an Office document or an archive. Add --output FILE for a copy in its own format.
    [pdf] This is a PDF. Add --output FILE for a copy.
    [picture] This is a picture, and it was not read.
    [engine] Pictures cannot be read on this computer.
    [writing] Some of the writing in a picture could not be read.
    [late] There was no time left to read this picture.
    [scan] This PDF is a scan, or has no text that Garim can read.
    [locked] This file needs a password. Save it without one.
    [damaged] This file is damaged, or cut short.
    [older] This is an older Office format, which Garim does not read. Save it as docx or pptx.
    [xls] Garim read the cells of this xls file, but not its comments, headers or drawings. Save it as xlsx.
    [nested] It lies too deep inside other files.
    [sheet] The name of a sheet held a value and had no room for its tag, so the copy has a shorter name for that sheet.
    [font] This PDF does not carry all of its fonts, so some of its letters are missing from the copy.
    [oneway] Values cannot be put back into a PDF, a picture, or an xls, hwp or msg file.
    [unwritable] Garim cannot write this format with tags in it.
    [frames] Garim reads only the first frame of an animation.
    [encrypted] This mail is encrypted for its recipient. Open it in your mail program, and save its text.
    [attachment] The copy of a PDF has no attachments. Save the attachment by itself, and make a copy of that.
   *[binary] This is no text and no format that Garim reads.
}
copy-masked = The copy has tags for { $counts }. It can be restored on this computer until { $until }.
copy-text = Garim cannot write this format, so the copy is its text alone, with tags for { $counts }. It can be restored on this computer until { $until }.
copy-painted = The copy has paint over { $counts }. It cannot be restored. Faces and handwriting are not covered.
copy-clean = Garim found nothing to hide in what it could read.
copy-restored = Garim put back { $values } of { $tags } hidden values.
copy-none-restored = Garim could put back none of the hidden values ({ $tags }).
copy-no-tags = This file has no tags, so there was nothing to put back.
copy-tags-unknown = Some tags stay, such as { $tags }. They were made on another computer, or their values have expired or were erased.
copy-tags-changed = Some tags stay, such as { $tags }, because they were changed. A tag needs its brackets, and an email's tag needs the domain after it.
copy-tags-misread = Some tags stay, such as { $tags }, because their values were read from a picture and may be wrong.
copy-files-lost = Some pictures or attached files stay as they are in the copy ({ $count }), because this computer does not have their originals.
copy-kinds-off = These kinds are switched off, so the copy still has them: { $kinds }.
copy-pdf = The copy has paint over { $counts }, and cannot be restored. It has no links or bookmarks. Faces and handwriting are not covered.
copy-text-clean = Garim cannot write this format, so the copy is its text alone. It found nothing to hide in that.
copy-name = { $name } (safe copy)
copy-name-restored = { $name } (restored)
error-exists = { $path } is there already, and Garim saves over no file. Choose another name.
error-left-out = It is left out of the copy. { $cause }
error-pictures-left-out = The pictures on some pages ({ $pages }) are left out of the copy. { $cause }
error-painted-unread = Garim could not read some of the writing, so the copy has paint over it, marked with a question mark.
error-pixels = This picture has over { $millions } million pixels. Make it smaller.
error-swells = It unpacks to over { $megabytes } MB. Try a part of it.
error-too-slow = Reading it took over { $seconds } seconds. Try a few pages at a time.
error-partly-read = { $pages ->
    [0] Garim read its text, but not its pictures.
   *[other] Garim could not read some of its pages ({ $pages }).
}
error-value-left = Garim searched the finished copy and still found { $counts }, so it saved nothing. Remove that value, or save the file in another format, and try again.
error-only-text = The copy of this file can only be plain text, so it cannot be saved as { $path }. Choose a name that ends in .txt.
