## In place of the command line's wording

key-file = No keychain was available, so Garim's key is in a file that only you can read. Protection works the same. Turning on disk encryption keeps that file safe.
plan-add-bridge = Adds Garim's bridge, which also hides what is in prompts and @files.
plan-remove-bridge = Removes Garim's bridge.
plan-copy-program = Puts a copy of Garim where Claude Code can run it, and tests it.
uninstall-done = Garim is removed from Claude Code. Its key and stored values are kept.
problem-no-program = The copy of Garim that Claude Code runs is missing, damaged or out of date.
problem-hooks = Garim's hooks in { $path } are missing or out of date.
problem-bridge = Garim's bridge is incomplete or out of date.
warning-hooks-disabled = { $path } switches all hooks off, and Garim with them.
note-key-locked = Your keychain is locked. Values are still hidden, but cannot be put back in your files.
error-key-lost = Garim's key is missing, as happens when a keychain is reset or left behind in a move. Values are still hidden, but cannot be put back. Restore the keychain, or press Repair for a new key.
error-settings-json = Claude Code's settings file has a mistake at line { $line }, column { $column }, so Garim has not touched it. Ask Claude Code to fix { $path }, then try again.
error-read-only = { $path } is read-only, so Garim has not touched it. Allow changes in the file's properties, or ask whoever manages this computer, then try again.
error-changed-since-applied = { $path } has been edited since, and undoing would lose those edits. Uninstall removes only Garim's entries.
error-key-locked = Your keychain is locked, or did not answer. Unlock it on Home, then try again.
note-other-version = Claude Code runs a different build of Garim from this one.
warning-basic = Basic protection only: without the bridge, personal data in a prompt, an @file, CLAUDE.md or a skill is stopped instead of hidden.
