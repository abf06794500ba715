## Help

help-garim = Keeps personal data on your computer while Claude Code works with it
help-garim-more = Start with `garim install`. Garim's data is in your per-user data folder, or in GARIM_HOME.
help-install = Protect Claude Code: show the changes, ask, and apply them
help-install-more = Adds Garim's hooks and bridge in ~/.claude, or in CLAUDE_CONFIG_DIR. Run it again to update or repair.
help-uninstall = Remove Garim's hooks and bridge, and leave everything else
help-uninstall-more = If you have not edited settings.json since installing, you get the original back byte for byte.
help-undo = Take back the last change to Claude Code's files
help-status = Say whether Garim is working
help-doctor = Test every part, and say how to fix what is wrong
help-doctor-more = Exits with 0 if Garim works and 1 if not. It also checks Claude Code's own settings for the current folder.
help-fix = Offer each repair, and each fix to Claude Code's settings
help-what-if = Say whether Claude Code would run, ask about or refuse an action in this folder
help-what-if-more = Nothing is run. Example: garim what-if Bash 'git push'
help-mode = The permission mode. Without it, the one that the settings choose
help-tool = Bash, PowerShell, Read, Write, mcp__gmail__send and so on, or "mail" and its recipients
help-target = The command, the path or the address
help-pause = Stop hiding for a while
help-pause-more = The pause ends by itself. Tags are still restored during it.
help-resume = End a pause now
help-allow = Never hide a value of your own, or a whole domain
help-allow-more =
    Examples:
      garim allow me@example.com
      garim allow 010-5550-1234
      garim allow example.com
help-hide = Always hide a word or a pattern of your own
help-like = Make a pattern from two or more examples, such as EMP-20417 EMP-30952
help-from = Add each word in this list, or in the column of names of this table
help-pick = Take this column, by its header or its number
help-list = Show your rules as sentences, each with its id
help-hide-more =
    Examples:
      garim hide Project Bluebird
      garim hide --column Salary
      garim hide --pattern 'EMP-[0-9]{"{"}6{"}"}'
help-log = Show what was hidden, restored and stopped, without the values
help-mask = Print a text, or save a safe copy, with tags in place of its personal data
help-mask-more = Exits with 1 if the key was out of reach, so that the tags cannot be restored, or if a part could not be searched.
help-restore = Print a text with the real values in place of its tags
help-restore-more = Exits with 1 if a tag could not be restored. It stays in the text.
help-scan = List where personal data is, without showing or storing it
help-scan-more = Reads text, office documents, mail, PDFs and pictures, and the names of files. Exits with 0 if nothing was found, 1 if something was, and 2 if a file could not be checked in full.
help-policy = Work with your own rules for tool calls
help-check = Find the first mistake in a policy, with its line
help-check-more = Exits with 0 if it has none, 1 if it has one, and 2 if it could not be read.
help-rules = Without one, policy.yaml in the data folder
help-serve = Answer hooks of type http with the guards' decisions
help-serve-more = Listens on 127.0.0.1 only. It neither hides nor restores values: that takes `garim install`.
help-port = The port to listen on
help-hook = Answer one event from Claude Code (JSON in, JSON out)
help-yes = Apply without asking
help-dry-run = Show the changes and stop
help-project = For this project only, in its .claude/settings.local.json
help-hooks-only = Leave out the bridge, for basic protection only
help-purge = Also erase the key, the stored values, the log and the backups
help-all = From every project too
help-json = Print JSON
help-duration = Such as 5m or 1h30m, up to 24 hours
help-value = An email, a number or a domain. Without one, shows the list
help-word = A word or a phrase. Without one, shows the list
help-pattern = It is a regular expression
help-remove = Take it off the list
help-limit = How many of the latest entries to show
help-file = The file to read. Without one, reads standard input
help-output = Write a new file in the same format: a document, a mail, a PDF or a picture
help-paths = Files and folders. Without any, reads standard input
help-files = Only the files that Claude was shown
help-report = Print a page for a client, as HTML: what Claude saw of one project
help-transcripts = Find or hide the personal data in Claude Code’s old conversations
help-keep-tags = Leave the tags in old conversations, which must then not be resumed
help-old-scan = Count the values in them, and change nothing
help-old-clean = Swap their values for tags
help-old-restore = Undo the cleaning
help-of-project = The project’s folder
help-first-day = The first day, such as 2026-03-01
help-last-day = The last day
help-language = The report’s language

report-title = What Claude was shown: { $project }
report-period = From { $from } to { $to }. Conversations: { $count }. From the log that Garim keeps on this computer.
report-hidden = Replaced with tags before Claude got them: { $counts }.
report-none-hidden = The log shows no personal data that was replaced.
report-files = Files
report-sends = Messages and uploads
report-gaps = Pauses, and times with less protection
report-note = Note
report-nothing = None in the log.
report-in-a-pause = sent as it is, during a pause
report-named = named by a command
report-installed = Garim was installed or repaired.
report-uninstalled = Garim was uninstalled.
report-undone = An install or an uninstall was undone.
report-limits = What this does not cover
report-limits-text = Everything else in these files went to Claude. Garim hides only the kinds of personal data that are switched on, and may miss some, names above all. It does not cover faces or handwriting. The log has nothing from other programs, such as Claude on the web, from times when Garim was off, or from before its retention.
