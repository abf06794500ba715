## Errors

error-io = Cannot use { $path }: { $cause }.
error-database = Garim's database cannot be used: { $cause }.
error-no-access = Garim may not use { $path }. Check its permissions, and that its disk is not read-only.
error-disk-full = The disk is full, so Garim cannot store values, and withholds any text that has one. Make some room.
error-set-aside = Garim's database was damaged. Every stored value was carried over to a new one, and the old one is kept in { $path }.
error-no-home = Your home folder is unknown. Set HOME.
error-busy = Another Garim is busy with the data folder. Try again.
error-newer-format = { $path } was written by a newer Garim. Update Garim.
error-damaged-file = { $path } is damaged.
error-config = { $path } has a mistake on line { $line }. { $cause }
typo =
    { $typo ->
        [quotes] It has curly quotes. Type straight ones: " or '.
        [space] It has a no-break or invisible space, as text from a web page or Word does. Type the spaces again.
        [backslash] Between double quotes a backslash has a meaning of its own. Type it twice, as in C:\\Users.
        [wide] It has a full-width sign. Type : , = and brackets in English.
        [comment] JSON allows no comments.
        [comma] JSON allows no comma after the last item.
        [twice] That setting stands twice.
        [value] That setting does not take this value.
       *[other] Check its quotes, commas and brackets.
    }
typo-key = There is no such setting. Did you mean { $key }?
error-key-locked = The keychain is locked or did not answer. Press Unlock in Garim, or run `garim doctor`.
error-key-lost = Garim's key is missing, or is not the one that it made. That happens when a keychain is reset or left behind in a move. Values are still hidden, but cannot be put back. Restore the keychain, or have Garim make a new key: press Repair in Garim, or run `garim doctor --fix`.
error-damaged-value = A stored value is damaged.
error-unreadable-event = What Claude Code sent could not be read, or is nested more than 128 levels deep.
error-crash = Garim ran into a fault of its own.
error-other-bridge = Garim has been updated, so this was stopped. Start Claude Code again.
error-not-allowable = That is not an email, a number, a name, a street address or a domain such as example.com. Put any other text in double quotes.
error-nothing-to-find = Every kind of value is switched off, so Garim looks for nothing. Switch them on under Privacy in Garim, or empty kinds_off in config.toml.
error-duration = Give a length of time up to 24 hours, such as 15m or 1h30m.
error-settings-json = { $path } is not valid JSON at line { $line }, column { $column }. { $cause } Garim has not touched it. Correct it and try again.
error-not-utf8 = { $path } is not saved as UTF-8. Garim has not touched it. Save it as UTF-8 and try again.
error-settings-shape = In { $path }, { $place } is not in the form that Claude Code expects. Garim has not touched it.
error-read-only = { $path } is read-only. Garim has not touched it.
error-changed-since-diff = { $path } changed after the diff was made, so nothing was applied. Run the command again for a new diff.
error-changed-since-applied = { $path } has been edited since, and undoing would lose those edits. `garim uninstall` removes only Garim's entries.
error-entry-changed = That entry in { $path } has been changed or removed since, so this cannot be undone.
error-no-such-folder = There is no folder at { $path }.
error-still-installed = Garim is still installed in { $path }, which needs its data. Uninstall it there first.
error-self-test = Garim failed its self-test. { $cause }
error-reported = { $cause }
error-stale = That is no longer there. Look again and retry.
error-too-large = It is over { $megabytes } MB. Try a part of it.
error-cancelled = Cancelled.
error-pattern = { $fault ->
    [short] A word to hide needs at least two characters.
    [large] A pattern to hide is too large.
    [bracket] A pattern to hide has a bracket without its partner. For the bracket itself, put a backslash before it.
    [repeat] A pattern to hide has a *, + or ? with nothing before it. For the sign itself, put a backslash before it.
    [unsupported] A pattern to hide looks ahead, looks behind or refers back, which Garim does not support.
    [everything] A pattern to hide matches almost any text. Make it more exact.
   *[invalid] A pattern to hide is not a valid regular expression.
}
error-policy = The policy has a mistake on line { $line }. { $fault }
error-policy-layout = The form cannot change this rule without disturbing others. Use the advanced editor.
error-port = Cannot listen on port { $port }: { $cause }.
error-not-found = { $path } does not exist. It may have been moved or deleted.
error-is-a-folder = { $path } is a folder, where a file is needed.
error-port-in-use = Another program is using port { $port }. If that is another policy server, stop it.
error-not-a-folder = Cannot use { $path }: a part of that path is a file, and not a folder.
error-bad-name = Cannot use { $path }: its name is too long, or has a sign that no name may have.
error-in-use = Another program has { $path } open. Close it there, and try again.
