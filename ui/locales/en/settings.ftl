## Settings

settings-general = General
settings-language = Language
settings-appearance = Appearance
settings-light = Light
settings-dark = Dark
settings-notify = Tell me what was hidden
settings-notify-note = At most once a minute. You are always told when something is stopped.
settings-login = Start at login
settings-login-note = For notifications. Protection works without the app.
settings-values = Stored values
settings-key = Where the key is
settings-retention = Keep values for
settings-retention-note = Then they are erased, even with the app closed. An older tag can no longer be put back.
settings-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
settings-usual-days = 30 days, a year in a copy
settings-erase = Erase stored values
settings-erase-note = No tag can be put back afterwards. You are first told what would be lost.
settings-erase-button = Erase…
settings-erase-yes = Erase them
settings-folder = Garim's data
settings-history = Changes to Claude Code
history-install = Installed or repaired
history-uninstall = Uninstalled
history-undo = Undone
history-edit = Edited
history-policy = Rules changed
history-undo-button = Undo…
history-empty = There is no record of a change.
history-undone = Undone
history-older = Older changes ({ $count }) are in the data folder, under backups.
settings-uninstall = Uninstall
settings-uninstall-button = Uninstall…
settings-purge = Uninstall and erase everything
settings-purge-note = The key, the stored values, the activity and the backups too.
settings-purge-button = Erase everything…
settings-copies = Safe copies
settings-copy = Saved { $at }. Its values ({ $count }) can be restored until { $until }.
settings-no-copies = None yet. Drop a file on Try it to save one.
settings-shorter = Keep it for less time?
settings-shorter-note = Whatever is older is erased for good. Tags in older conversations and safe copies may then no longer be restored.
settings-shorter-yes = Shorten and erase
settings-log = Keep the activity log for
settings-log-note = It holds no value.
key-none = There is no key yet.
