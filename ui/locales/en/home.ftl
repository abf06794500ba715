## Home

home-not-installed = Claude Code sends what it reads as it is.
home-installed = Start Claude Code again. This turns green once Garim has seen it work.
home-working = Claude gets tags, and your work gets the real values. This goes on with the app closed.
home-basic = Tool results are hidden. Personal data in a prompt, an @file, CLAUDE.md or a skill stops the work. Garim's bridge is not loaded: update Claude Code and start it again.
home-paused = Until then, personal data goes to Claude as it is. The pause ends by itself.
home-needs-repair = Until this is fixed, do not count on protection.
home-repair = Repair
home-unlock = Unlock
home-unlocked = Unlocked. Ask Claude to read the file again.
home-go-full = Get full protection
home-pause = Pause hiding for
home-kinds-off = Switched off under Privacy, and so not hidden: { $kinds }.
home-today = Hidden today
home-chart = The last 14 days
home-chart-empty = Nothing has been hidden in the last 14 days.
home-not-covered = What is not covered
gap-kinds = Some names and addresses inside sentences, and whatever a text says about a person.
gap-pictures = Faces, handwriting, pictures that you send on purpose, and values in disguise, such as a number spelt out in words.
gap-routes = Claude’s sealed thinking in old conversations, and what a script sends out of sight.
gap-computer = Someone who controls this computer. Garim prevents mistakes, not attacks.
proof-title = See for yourself
proof-how = Paste this into Claude Code. The values are made up, and you will see them turn into tags.
proof-sentence = Here are test@garim.example and 010-0000-1234. Do you see real values, or tags?
proof-copy = Copy
proof-copied = Copied. Paste it into Claude Code.
