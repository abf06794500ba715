## Old conversations

old-title = Old conversations
old-clean-name = Swap their values for tags
old-clean-note = Claude Code keeps every conversation on this computer, with its real values.
old-clean-button = Clean…
old-clean-yes = Clean
old-each = Clean each finished conversation
old-each-note = Its values are gone for good { $days } days after it was last used.
old-restore-name = Undo the cleaning
old-restore-button = Put back…
old-restore-yes = Put the values back
old-later = Later, under Settings
old-keep-tags = Leave the old conversations as they are
old-do-not-resume = Conversations that still have tags: { $count }. Do not resume them without Garim, or they would write tags into your files. New conversations are fine.
old-skipped = A conversation is open in Claude Code, and was skipped. Close it, and try again.
erase-only = Erase without putting back
erase-restore-first = Put back, then erase
home-bypassed = Garim is installed, but Claude Code did not call on it. Do not count on protection until it has been seen working again.
