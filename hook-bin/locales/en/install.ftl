## Installing

plan-add-hooks = { $count ->
    [0] Removes Garim's leftover hooks.
    [one] Adds 1 hook.
   *[other] Adds { $count } hooks.
}
plan-remove-hooks = { $count ->
    [one] Removes Garim's hook.
   *[other] Removes Garim's { $count } hooks.
}
plan-stays = Everything else stays as it is (your hooks: { $hooks }, permission rules: { $rules }).
plan-add-bridge = Puts Garim's bridge in { $path }. It hides what hooks cannot reach, such as prompts and @files.
plan-update-bridge = Brings Garim's bridge in { $path } up to date.
plan-remove-bridge = Removes Garim's bridge from { $path }.
plan-copy-program = Copies Garim to { $path } and tests it.
plan-make-key = Makes Garim's key. Your computer may ask whether Garim can use the keychain.
plan-undo = Takes back the change made at { $at }.
plan-take-out = Takes { $key } out, so that Claude Code reads this file again.
plan-correct = Corrects { $key }, so that Claude Code reads this file again.
plan-replace-old = Removes the hooks that run pii_hook.py ({ $count }), since Garim does that job. The script itself stays.
plan-restore-old = Puts back the pii_hook.py hooks that Garim replaced.
plan-import = Adds the values in { $path } ({ $count }) to those that Garim never hides.
plan-new-config = Moves Garim's broken settings file to { $path }, and starts again from the defaults.
plan-restore-config = Puts back your last good settings. A broken settings file is kept in { $path }.
plan-find-key = Moves the damaged note of where Garim's key is to { $path }, and looks for the key again.
plan-new-key = Makes a new key for Garim. The values that only the lost key could open are kept in { $path }, still encrypted.
plan-test-again = Tests Garim again.
plan-question = Apply these changes? [y/N]
plan-cancelled = Nothing was changed. To go ahead, answer y or add --yes.
plan-dry-run = This was a dry run. Nothing was changed.
plan-backup = The files as they were are in { $path }. `garim undo` takes this change back.
plan-forget = Garim’s hooks are already gone from { $path }. Garim stops looking for them there.
file-new = New file: { $path }
file-changed = Changed: { $path }
file-removed = Removed: { $path }
warning-basic = Basic protection only: without the bridge, personal data in a prompt, an @file, CLAUDE.md or a skill is stopped instead of hidden. `garim install` and a current Claude Code give full protection.
warning-trust = Claude Code loads a project's bridge only once you have told it to trust the folder. Until then, protection is basic.
warning-other-hooks = You have other PostToolUse hooks. Without the bridge, one that rewrites a result can undo Garim's masking.
warning-hooks-disabled = { $path } has "disableAllHooks": true, which switches Garim off. Everything goes to Claude as it is.
warning-hooks-managed = Your organisation's settings in { $path } switch off your hooks, and Garim with them. Ask whoever manages this computer.
warning-new-config = Your own words, your allow list and your other choices then no longer apply. To keep them, cancel and mend the file instead.
warning-new-key = Tags in earlier conversations can then no longer be turned back into values. Your own files are not affected: Claude only has to read them again.
warning-not-imported = These lines of { $path } are left out, because each is not a value or would allow a whole public mail service: { $lines }
warning-no-old-list = Garim cannot tell which folder pii_hook.py is in, so no allow.txt is imported.
warning-link = { $path } is a link to { $real }. The hooks name a path on this computer, and will stop Claude Code on any other that shares this file.
warning-bom = { $path } starts with a byte order mark, so Claude's desktop app may ignore it. Save it as plain UTF-8.
warning-purge = Also erases the key, the stored values, the activity log and the backups in { $path }. Existing tags can then never be restored.
install-done = Garim is installed and passed its self-test. Start Claude Code again to be protected.
install-nothing = Garim is already installed. Nothing to change.
uninstall-done = Garim is uninstalled. Its key and stored values are kept; --purge erases them.
uninstall-nothing = Garim is not installed in { $path }. Nothing to change.
purge-done = Garim is uninstalled and its data is erased.
undo-done = The change is undone.
undo-nothing = There is nothing to undo.
