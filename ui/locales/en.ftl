## Everywhere

cancel = Cancel
close = Close
undo = Undo
remove = Remove
edit = Edit
save = Save
try-again = Try again
today = Today
as-system = Same as system
show-folder = Show the folder
protect = Protect Claude Code
screen-home = Home
screen-try = Try it
screen-activity = Activity
screen-privacy = Privacy
screen-guards = Guards
screen-settings = Settings
kind-email = Emails
kind-phone = Phone numbers
kind-rrn = Korean resident numbers
kind-hkid = Hong Kong ID numbers
kind-twid = Taiwan ID numbers
kind-cnid = Mainland China ID numbers
kind-ssn = US Social Security numbers
kind-passport = Passport numbers
kind-licence = Driver's licence numbers
kind-card = Card numbers
kind-account = Bank accounts
kind-iban = IBANs
kind-secret = Secrets
kind-private = My words and patterns
kind-name = Names
kind-address = Street addresses
example-secret = API keys, tokens, private keys and passwords
example-private = Those under “Always hide”
example-name = Only under a label or column such as “Name”
example-address = Only under a label or column such as “Address”
group-contact = Contact details
group-email = Emails
group-phone = Phones
group-identity = ID numbers
group-money = Cards and accounts
group-other = Other
scope-user = All your projects
scope-project = One project

## First launch

welcome-title = Keep personal data on your computer
welcome-lead = Whatever Claude Code reads goes to a server. Garim swaps personal data for tags first, and puts the real values back in your files and mail.
welcome-sample =
    Mail: yuna@dalbit.example
    Mobile: 010-5550-8642
    ID: 920704-2580369
welcome-own = Optional: let Claude see my own email and number
welcome-email = My email
welcome-email-wrong = Type a whole address, or leave this empty.
welcome-phone = My mobile number
welcome-phone-wrong = Type a whole phone number, or leave this empty.
welcome-keychain = You will see every change before it is made. Your computer may then ask whether Garim can keep its key in the keychain: please allow it.
claude-found = Claude Code is on this computer
claude-missing = Claude Code was not found on this computer. You can set Garim up now: it will be ready when you install Claude Code.
claude-get = Get Claude Code
claude-look-again = Look again

## Approving a change

approval-install = Let Garim make these changes?
approval-uninstall = Remove Garim from Claude Code?
approval-undo = Undo the last change?
approval-renewed = The file changed while you were reading. Nothing was applied. Here is the new diff.
approval-nothing = No file of Claude Code's needs to change.
approval-login = Starts Garim in the tray when you log in.
approval-own-files = Garim's own files ({ $count })
approval-busy = Working. If your computer asks about the keychain, please allow it.
approval-apply = Approve

## Home

home-not-installed = Claude Code sends what it reads as it is.
home-installed = Start Claude Code again. This turns green once Garim has seen it work.
home-working = Claude gets tags, and your work gets the real values. This goes on with the app closed.
home-basic = Tool results are hidden, but @files, CLAUDE.md and memory are not. Garim's bridge is not loaded: update Claude Code and start it again.
home-paused = Until then, personal data goes to Claude as it is. The pause ends by itself.
home-needs-repair = Until this is fixed, do not count on protection.
home-repair = Repair
home-go-full = Get full protection
home-pause = Pause hiding for
home-kinds-off = Switched off under Privacy, and so not hidden: { $kinds }.
home-today = Hidden today
home-chart = The last 14 days
home-chart-empty = Nothing has been hidden in the last 14 days.
home-not-covered = What is not covered
gap-kinds = Names and street addresses inside sentences, and whatever a text says about a person.
gap-pictures = Pictures and scanned PDFs, and values in disguise, such as a number spelt out in words.
gap-routes = Web pages that Claude fetches, custom agents' own text, and conversations from before Garim.
gap-computer = Someone who controls this computer. Garim prevents mistakes, not attacks.
proof-title = See for yourself
proof-how = Paste this into Claude Code. The values are made up, and you will see them turn into tags.
proof-sentence = Here are test@garim.example and 010-0000-1234. Do you see real values, or tags?
proof-copy = Copy
proof-copied = Copied. Paste it into Claude Code.

## Try it

try-lead = Type, paste or drop a file: text, CSV, PDF or xlsx. Nothing is stored or sent.
try-choose = Choose a file
try-close-file = Close
try-yours = Yours
try-claudes = What Claude gets
try-sample =
    Please send invoice 2041 to yuna@dalbit.example.
    Her mobile is 010-5550-8642 and her ID is 920704-2580369.
    The total is 1,250,000 won.
try-empty = Type or paste some text
try-found = Hidden: { $counts }.
try-clean = Nothing here would be hidden.
try-clean-in-part = Nothing was found in the part that Garim could read.
try-cut = Only the start is shown, but all of it was counted.
try-examples = The digits in these tags are examples.
try-not-utf8 = This file is not saved as UTF-8. Its values are hidden all the same, but Korean and Chinese text reaches Claude garbled. In Excel, save it as "CSV UTF-8".

## Activity

activity-export = Export to CSV
activity-exported = Saved. Rows: { $count }
activity-search = Project or tool
activity-all-actions = All events
activity-all-kinds = All kinds
activity-empty = Nothing yet
activity-empty-how = When Garim hides, restores or stops something in Claude Code, it appears here at once. Home has a sentence to try.
activity-no-match = Nothing matches
activity-show-all = Show everything
activity-newer = Newer
activity-older = Older
activity-page = Page { $number }
activity-mine = This is mine
activity-not-personal = Not personal
activity-allowed = { $value } is no longer hidden, in any spelling.
activity-not-hidden = No longer hidden
activity-hide-again = Hide again
activity-gone = No longer stored
activity-more = Show more
activity-fewer = Show fewer
activity-some = These are { $shown } of them.
source-prompt = Prompt
source-queue = Prompt
source-command = Command
source-file = @file
source-mention = @file
source-skill = Skill
source-system-prompt = Background for Claude
source-tool-description = A tool's description
source-tool-result = A tool's output
source-briefing = Briefing
reason-ask-network = The command uses the network, so you were asked first.
reason-ask-web = The call goes to the web, so you were asked first.
reason-ask-auto = You were asked, so that auto mode would not send the values to be judged.
reason-refuse-unknown = Claude used a tag that stands for nothing.
reason-refuse-locked = Claude used a tag made while the keychain was locked.
reason-refuse-domain = Claude changed or dropped an email's domain.
reason-refuse-shell = The value would have changed what the command does.
reason-refuse-instructions = The value would have come back unhidden from an instruction file.
reason-refuse-agent-file = The value would have come back unhidden from an agent's file.
reason-refuse-cannot-ask = It needed your answer, in a permission mode that does not ask.
reason-blocked-prompt = The prompt had personal data. Start it with #pii-ok to send it as typed.
reason-blocked-turn = A tool's output could not be hidden. Type /clear in Claude Code.
reason-blocked-conversation = The conversation holds values that are not hidden. Type /clear in Claude Code.
reason-error-key-locked = The keychain was locked, so values could not be put back.
reason-error-key-lost = The key was missing, so values could not be put back.
reason-notice-picture-withheld = Garim cannot check pictures or scanned PDFs, and you chose to withhold them.
reason-notice-pdf-withheld = The PDF was too large, or took too long to read.
reason-notice-pages-withheld = The PDF went as text, without its scanned pages.
reason-guard-field = A field was missing, or not what the rule demands.
reason-guard-unapproved = Your latest message did not approve it.
reason-guard-spent = Your approval had already been used for one send.
reason-guard-limit = The rate limit was reached.
reason-guard-broken = The policy has a mistake. Guards shows where.
reason-injection-high = A result tried to give Claude orders (severity: high). Claude was warned.
reason-injection-medium = A result tried to give Claude orders (severity: medium). Claude was warned.
reason-injection-low = A result spoke to an AI (severity: low). Claude was warned.
reason-other = Garim could not check it. If Home shows no problem, try again.

## Guards

guards-presets = Ready-made guards
guards-presets-note = They stay on during a pause.
guards-today = Today's decisions
guards-today-empty = None yet. Each send, and each call that a rule applies to, appears here.
guards-today-more = The rest are in Activity.
guards-advanced = Advanced
guards-serve = Run the policy server
guards-serve-note = Only for settings that already have http hooks at 127.0.0.1:18924. It runs with this app, from login.
preset-ask-before-sending = Ask before sending
preset-ask-before-sending-note = Before a mail, message, invitation or share, Claude Code shows you who it goes to.
preset-limit-sends = Limit sends
preset-limit-sends-note = At most 20 an hour, 10 seconds apart, across all conversations.
preset-dangerous-commands = Dangerous commands
preset-dangerous-commands-note = Stops a command that would wipe your home folder. Asks before one that runs a download or overwrites shared work.
preset-protect-garim = Protect Garim
preset-protect-garim-note = Asks before Claude pauses, reconfigures or uninstalls Garim.
preset-injection-warnings = Warn of hidden orders
preset-injection-warnings-note = When a mail or a page tries to give Claude orders, you and Claude are told. Nothing is blocked.
preset-sending = A send
preset-policy = Your rules
rules-title = Your rules
rules-note = A call must pass every rule for its tool.
rules-empty = None yet. For example: mail may go only from my work address.
rules-add = Add a rule
rules-edit = Edit the rule
rules-any-tool = Every tool
rules-on-line = Your rule on line { $line }
rules-editor = Advanced editor
rules-editor-note = This is policy.yaml in Garim's data folder. It is saved only if it has no mistake.
rules-mend = Mend it
rules-saved = Saved. It applies from Claude's next step.
rules-removed = The rule is removed.
sentence-user-approval = My latest message must approve it.
sentence-equals = “{ $field }” must be { $value }.
sentence-one-of = “{ $field }” must be one of { $value }.
sentence-matches = “{ $field }” must match { $value }.
sentence-not-matches = “{ $field }” must not match { $value }.
sentence-most = At most { $max } in { $per }.
sentence-apart = At least { $cooldown } apart.
sentence-deny = Otherwise, stop it.
sentence-ask = Otherwise, ask me.
sentence-warn = Otherwise, only warn.
form-tool = Tool
form-tool-note = Tools that have sent something are suggested. A pattern such as mcp__.*send.* covers many.
form-test = It needs
form-user-approval = My approval
form-rate-limit = To stay within a limit
form-equals = A field with one value
form-one-of = A field from a list
form-matches = A field that fits a pattern
form-not-matches = A field that avoids a pattern
form-otherwise = Otherwise
form-deny = Stop it
form-ask = Ask me
form-warn = Only warn
form-keywords = My own words for yes, one to a line
form-keywords-note = The usual ones in English, Korean and Chinese already count. For this tool, the rule takes the place of “Ask before sending”.
form-max = At most
form-per = Within
form-cooldown = Time between two
form-none = Any
form-field = Field
form-field-note = As Claude Code's dialog names it, such as “to”.
form-value = Value
form-values = Values, one to a line
form-pattern = Pattern (a regular expression)
form-reason = What to tell Claude (optional)
whatif-title = What would happen if…
whatif-mail = Try a mail
whatif-command = Try a command
whatif-said = I last said
whatif-tool = Claude uses
whatif-input = With
whatif-input-note = A command, or one “field: value” to a line. Nothing is run.
whatif-pass = Garim would not object. Claude Code's own permissions still apply.
whatif-warn = Garim would warn, and let it go on.
whatif-ask = Garim would ask you.
whatif-deny = Garim would stop it.
routines-title = Routines
routines-note = For a project folder: a briefing when a conversation starts, and a reminder to keep notes.
routines-add = Add a project
routines-briefing = Briefing
routines-briefing-note = A new conversation gets the worklog's last 15 lines and your overdue to-dos, with personal data hidden.
routines-memory = Memory check
routines-memory-note = After changing files or sending mail, Claude is asked once to update the files that you choose.
routines-worklog = Worklog
routines-todo = To-do file
routines-memory-files = Memory files
routines-unchosen = Not chosen yet
routines-choose = Choose

## Privacy

privacy-kinds = What to hide
privacy-domains = An email's domain too
privacy-domains-note = Claude can then no longer tell which company an address belongs to.
privacy-allow = Never hide
privacy-allow-note = Your own addresses and numbers, in any spelling, or your company's whole domain.
privacy-allow-field = An email, a number or a domain
privacy-allow-add = Add
privacy-allow-empty = Nothing yet, so your own email is hidden too.
privacy-public = Allow everyone at { $domain }?
privacy-public-why = Anyone can have an address there, so your customers' addresses would go to Claude too. It is safer to add only your own.
privacy-public-yes = Allow them all
privacy-own = Always hide
privacy-own-note = A client's name, a project's code word, or a pattern (a regular expression) for your own kind of number.
privacy-own-off = These have no effect while “My words and patterns” is switched off below.
privacy-own-list = Word or pattern
privacy-own-field = What to hide always
privacy-own-add = Hide it
privacy-own-sample = Type a sentence here to test it
privacy-own-empty = No words of your own yet.
own-words = Word
own-patterns = Pattern
own-words-example = Project Bluebird
own-patterns-example = EMP-[0-9]+
privacy-prompts = Prompts and pictures
privacy-prompts-name = When I type personal data
privacy-prompts-note = To send one prompt as typed, start it with #pii-ok.
privacy-prompts-mask = Hide it and send
privacy-prompts-block = Stop the prompt
privacy-pictures = Pictures and scanned PDFs
privacy-pictures-note = Garim cannot read them. Other PDFs go to Claude as masked text.
privacy-pictures-notice = Send and tell me
privacy-pictures-withhold = Do not send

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
settings-retention-note = After its last use. An older tag can no longer be put back.
settings-days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
settings-erase = Erase stored values
settings-erase-note = Your files stay as they are. Claude must read them again before it can use their tags.
settings-erase-button = Erase…
settings-erase-yes = Erase them
settings-erased = The stored values are erased.
settings-folder = Garim's data
settings-history = Changes to Claude Code
history-install = Installed or repaired
history-uninstall = Uninstalled
history-undo = Undone
history-undo-button = Undo…
history-empty = There is no record of a change.
settings-uninstall = Uninstall
settings-uninstall-button = Uninstall…
settings-purge = Uninstall and erase everything
settings-purge-note = The key, the stored values, the activity and the backups too.
settings-purge-button = Erase everything…
key-none = There is no key yet.

## In place of the command line's wording

key-file = No keychain was available, so Garim's key is in a file that only you can read. Protection works the same. Turning on disk encryption keeps that file safe.
plan-add-bridge = Adds Garim's bridge, which also hides what is in prompts and @files.
plan-remove-bridge = Removes Garim's bridge.
plan-copy-program = Puts a copy of Garim where Claude Code can run it, and tests it.
uninstall-done = Garim is removed from Claude Code. Its key and stored values are kept.
problem-no-program = The copy of Garim that Claude Code runs is missing.
problem-hooks = Garim's hooks in { $path } are missing or out of date.
problem-bridge = Garim's bridge is incomplete or out of date.
error-settings-json = Claude Code's settings file has a mistake at line { $line }, column { $column }, so Garim has not touched it. Ask Claude Code to fix { $path }, then try again.
error-read-only = { $path } is read-only, so Garim has not touched it. Allow changes in the file's properties, or ask whoever manages this computer, then try again.
error-changed-since-applied = { $path } has been edited since, and undoing would lose those edits. Uninstall removes only Garim's entries.
