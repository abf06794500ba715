## On Claude Code's screen

notice-hidden = Garim hid { $counts }: { $hints }
notice-restored = Garim puts the real values into { $file }: { $counts }.
notice-hidden-locked = Garim hid { $counts }, but cannot put them back. { $cause }
notice-unchecked = A picture or scan went to Claude as it is, unchecked.
notice-picture-as-text = This picture could not be covered, so Claude got its text, with tags. For Claude to see it, save it as a file and name that.
notice-picture-withheld = Garim could not check a file, so Claude did not get it. { $cause } To send it as it is, answer #pii-ok.
notice-pasted-withheld = Garim could not check an attachment, so Claude did not get it. { $cause } To send it as it is, attach it to a prompt that starts with #pii-ok.
notice-pdf-withheld = Garim could not check a file, so Claude did not get it. { $cause }
notice-pages-withheld = Claude got this PDF as text, without its scanned pages ({ $pages }), which Garim has not read.
notice-as-typed = Garim let this prompt through as typed, with { $counts }.
notice-paused = Garim is paused until { $until }. Until then, personal data goes to Claude as it is.
notice-paused-here = Garim is paused in this conversation until { $until }. Until then, personal data goes to Claude as it is here. Other conversations stay protected.
notice-failure-withheld = Garim could not check a failed command's output against the files that it read, so Claude did not get it. Ask Claude to run it again.
notice-basic = Garim has basic protection only, because its bridge is not loaded. Tool results are hidden, and anything else with personal data stops the work. For full protection, update Claude Code, and open Garim or run `garim status`.
notice-no-hooks = Claude Code has not loaded Garim's hooks, usually because of a mistake in settings.json. Garim's bridge covers for them. Open Garim, or run `garim doctor`, to find the mistake.
notice-app-gone = The Garim app has been moved or deleted, and Garim goes on protecting Claude Code. To remove it too, run `garim uninstall --all` in a terminal.
blocked-prompt = Garim stopped this prompt: it has { $counts }. Take them out, or put them in a file for Claude to read. To send it as typed, start it with #pii-ok.
blocked-mention = Garim stopped this prompt: @{ $name } has { $counts }, which basic protection cannot hide there. Name the file without the @, and Claude will read it with the values hidden.
blocked-picture = Garim stopped this prompt: it cannot check what is attached to it. To send that as it is, start the prompt with #pii-ok.
blocked-unread-mention = Garim stopped this prompt: it cannot check @{ $name }. Name the file without the @, and Claude will read it with the values hidden.
blocked-unchecked = Garim stopped this: basic protection cannot check { $place } for personal data. For full protection, which hides such values, open Garim or run `garim status`.
blocked-source = Garim stopped this: { $place } has { $counts }, which basic protection cannot hide there. Take them out, then type /clear. For full protection, which hides such values, open Garim or run `garim status`.
blocked-git = Garim stopped this: git's branch, user name, latest commits or changed files have { $counts }, which basic protection cannot hide there. Take them out, then quit Claude Code and start it again. For full protection, which hides such values, open Garim or run `garim status`.
blocked-turn = Garim stopped Claude: a tool's output has { $counts } that could not be hidden. Nothing was sent. Type /clear to start a new conversation.
blocked-file = Garim stopped Claude: a tool's output has a picture or a document that was not checked. Nothing was sent. Type /clear to start a new conversation.
blocked-failure = Garim stopped Claude: it could not check a failed command's output against the files that it read. Nothing was sent. Type /clear to start a new conversation.
blocked-conversation = Garim stopped this prompt: it would send personal data from earlier in this conversation. Type /clear to start a new one.
blocked-old = Garim stopped this: the conversation has personal data or unchecked pictures from a time without Garim, and going on would send them again. Quit Claude Code, press Clean under Settings in Garim or run `garim transcripts clean`, and resume it. Or start a new conversation.
blocked-no-hooks = Garim stopped this: Claude Code has not loaded Garim's hooks, and under your organisation's settings nothing can cover for them. Open Garim, or run `garim doctor`, to find the cause.
blocked-auto =
    Garim stopped this, because auto mode would send { $counts } past it. { $part ->
        [folder] They are in this folder's path. Rename the folder
        [branch] They are in the git branch or remote. Rename that
       *[rule] They are in a permission rule. Remove it with `garim doctor --fix`
    }, allow the value with `garim allow`, or choose another permission mode.
blocked-settings = Garim kept a change to { $path } out of this conversation: it switches all hooks off, and Garim with them. A new conversation here would be unprotected. Press Repair in Garim, or run `garim doctor --fix`.
place-compact = the text after /compact
place-resource = what @{ $name } brings in
place-command = what /{ $name } brings in
place-folder = this folder's path
place-file = { $path }
failed-start = Garim is not working, so it will stop prompts and tools. { $cause } Open Garim to repair it, or run `garim doctor`.
failed-stopped = Garim could not check this, so it was stopped. { $cause } Open Garim to repair it, or run `garim doctor`.
failed-withheld = Garim could not check a result, so Claude did not get it. { $cause } Open Garim to repair it, or run `garim doctor`.
bridge-stopped = Garim did not answer, so this was stopped before anything was sent. Open Garim to repair it, or run `garim install` again.
bridge-withheld = Garim did not answer, so some text was withheld from Claude. Open Garim to repair it, or run `garim install` again.
bridge-no-twin = This agent's file holds personal data, and Garim has no masked copy of it yet. Try again after the person's next prompt, or take the values out.
bridge-unasked = That hook asks about the real values, and in this mode nobody can be asked at this point. Ask the person to choose another permission mode.
bridge-limited = Garim did not run this call: this mode would send its real values to be judged, and the organisation's settings do not let Garim ask in its place. Make it once more. If it is refused again, ask the person to choose another permission mode.
notice-guessed = Wrongly hidden? Type /garim.
