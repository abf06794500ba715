## Old conversations

old-found = Old conversations hold { $counts }. Files: { $files }.
old-unchecked = Old conversations hold pictures, documents or thinking that resuming would send as they are. Files: { $files }.
old-until = Cleaning keeps no readable backup. The values can be put back until { $until }. On that day they are gone for good, unless their conversation is used again.
old-in-use = Conversations that are in use are skipped: { $count }.
old-thinking = Values in Claude’s signed thinking stay on this computer, since it must not change: { $count }. Once cleaned, that thinking is not sent again.
old-pictures = Pictures and documents not yet checked: { $count }. Cleaning covers their values, and takes out those that it cannot read. Each takes a few seconds.
old-cleaned = Files cleaned: { $files }.
old-skipped = The conversation { $id } is in use, and was skipped.
old-restored = Files that have their values back: { $files }.
old-none = Nothing was found in the files of old conversations that could be checked ({ $files }).
old-unread = Lines that cannot be read stay as they are: { $count }. They are in { $names }.
old-left-alone = These parts of Claude Code’s folder are neither checked nor cleaned: { $names }.
old-left = Claude’s memory and plans, the copies that rewind puts back, picture files and the names of folders may hold values, and stay as they are.
old-changed = These were being saved by another program, and were skipped: { $names }. Try again in a moment.
old-inaccessible = These could not be read or written, and were skipped: { $names }.
old-names = { $more ->
    [0] { $names }
   *[other] { $names } and { $more } more
}
old-undo = { $files ->
    [0] There is no cleaning to undo.
   *[other] The real values go back into the files that were cleaned ({ $files }). The tags that Claude was given during a conversation stay.
}
old-expired = Some values have expired or been erased, and could not be put back. Conversations in which their tags stay: { $count }.
old-put-back = The real values go back into the files of old conversations that have tags ({ $files }). Without Garim, resuming one sends them to Claude.
old-do-not-resume = Conversations that still have tags: { $count }. Do not resume them without Garim, or they would write tags into your files: { $ids }

## Erasing the values

erase-tags = No tag can be turned back into its value afterwards. Your own files stay as they are, and Claude must read them again before it can use their tags.
erase-cleaned = Cleaned files of old conversations ({ $files }) hold only tags. Unless their values are put back first, those are lost for good.
erase-copies = Your safe copies ({ $count }) hold only tags, and can then never be restored. If you need one back, or one that someone has worked on, restore it first.
erase-done = The stored values are erased.
error-conversation-open = Nothing was erased, because a conversation that needs its values back is open. Close Claude Code, and try again.
error-not-put-back = Nothing was erased, because not every old conversation has its values back. { $cause }

## Claude Code ran without Garim

headline-bypassed = Claude Code ran without Garim
bypass-conversations = { $count ->
    [one] A conversation ran without Garim at { $at }, so nothing in it was hidden.
   *[other] { $count } conversations ran without Garim, the latest at { $at }, so nothing in them was hidden.
} The likely causes are an organisation’s policy (from the registry, a profile or the admin console) that switches hooks off, starting Claude Code with --bare or --safe-mode, or a Claude Code that was already open when Garim was installed.
problem-bypassed = { $what } Start Claude Code again in the usual way, and send it a harmless message. If this notice stays, ask whoever manages this computer.
note-bypassed = { $what } Garim has been seen working since.
report-bypassed = Claude Code ran here without Garim, so nothing in that conversation was hidden or logged. An organisation’s policy, --bare or --safe-mode can cause that.
