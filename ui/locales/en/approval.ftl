## Approving a change

approval-install = Let Garim make these changes?
approval-uninstall = Remove Garim from Claude Code?
approval-undo = Undo this change?
approval-edit = Change Claude Code's settings?
approval-policy = Change your rules?
approval-renewed = The file changed while you were reading. Nothing was applied. Here is the new diff.
approval-nothing = No file of Claude Code's needs to change.
approval-login = Starts Garim in the tray when you log in.
approval-own-files = Garim's own files ({ $count })
approval-busy = Working. If your computer asks about the keychain, please allow it.
approval-apply = Approve
approval-own = Never hides { $value }, which is yours.
