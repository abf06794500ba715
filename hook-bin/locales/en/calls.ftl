## Tool calls with tags

ask-network = Garim put back { $counts } in a command that uses the network. Run it with the real values?
ask-web = Garim put back { $counts } in a call that goes to the web. Send the real values?
ask-page = With basic protection, this page goes to a model with any personal data in it. Fetch it all the same?
ask-auto = Garim put back { $counts }. It asks you, because Claude Code would otherwise send the real values to its server to judge this call.
ask-once = Claude Code asks about this call, in which Garim put back { $counts }. Your answer is for this time only, since a rule would hold the values.
refuse-unknown = { $tag } is not a tag that Garim knows: it was mistyped or made up, or it has expired. Read the source again and copy the tag exactly.
refuse-old-tag = It has a six-digit tag from the hook that Garim replaced, which stands for no value now. Read the source again for a new tag.
refuse-locked = { $tag } was made while Garim's key was out of reach, and stands for no value. Read the source again once the keychain is unlocked.
refuse-domain = { $tag } must be followed by its own @domain, unchanged. For another address, ask the person.
refuse-shell = The value of { $tag } would change how the command is read where it stands. Put the plain tag in double quotes (with grep, use -F), or write it to a file and use that.
refuse-cell = The value of { $tag } has a comma or a quote in it, and would shift the table's columns. Put its whole cell in double quotes.
refuse-damaged = { $tag } stands for a value that was rounded or cut short, so it is nobody's. Read the source as text and in full (with pandas, dtype=str), and use the tag that you get then.
refuse-encoded = This call has a tag inside base64, where Garim cannot put its value back. Pass the content as plain text, or write it to a file and attach that.
refuse-unsure = { $tag } stands for a value that was read from a picture and may have been misread, so Garim will not pass it on. Ask the person to type the value, or take it from a file.
refuse-instructions = Claude Code reads this file into every conversation, and without its bridge Garim cannot hide values there. Keep them in an ordinary file and refer to it.
refuse-page = Garim cannot check this page. { $cause } Download it, and read the file.
refuse-protected = For a change to this file, auto mode would send the real values to its server, and without its bridge Garim cannot prevent that. Ask the person to choose another permission mode.
refuse-again = Garim did not run this call: auto mode would judge it together with the real values of an earlier call in the same reply. Nothing is wrong with it. Make it again as it is, in a new reply.
refuse-reshaped = { $tag } has lost its brackets, or is encoded. Write the tag exactly so, with plain square brackets, and Garim puts the value there.
refuse-note = It holds Garim's note, which only stands in for content that you have not seen. Read the source again, and leave the note out.
refuse-unseen = You have not seen what this file holds, and writing it would lose that. Read it again, or write to another file.
ask-show = Claude asks to see { $counts }, for the reason that it gives. If you agree, the value goes to Claude, and stays readable in this conversation.
ask-search = Claude wants to search the web for { $counts }. If you agree, the value goes to Claude and to the search engine, and stays readable in this conversation.
refuse-secret = A password or a key is never shown to Claude, and never searched for. Use its tag where the value is needed.
refuse-no-tag = There is no tag in this call that stands for a value. Pass the whole tag, with its brackets.
