// Generated from the Rust code by `npm run types`.

export type Action = "hidden" | "restored" | "passed" | "warned" | "asked" | "refused" | "blocked" | "withheld" | "unchecked" | "injection" | "sent_as_typed" | "revealed" | "paused" | "resumed" | "shown" | "weakened";

export type Added = { 
/**
 * The entries that the list did not have yet.
 */
new: Array<string>, 
/**
 * The entries of the allow list that said the opposite, and have been taken off it.
 */
no_longer_allowed: Array<[List, string]>, };

export type Appearance = "system" | "light" | "dark";

export type Approver = "message" | "dialog";

export type Argument = string | number | Counts | Message;

export type Cause = "cancelled" | "changed_since_diff" | "lasting" | "stale" | "key_locked" | "database" | "too_large" | "file";

export type ChangeRequest = { "purpose": "install" } | { "purpose": "machine" } | { "purpose": "uninstall", install: number, purge: boolean, keep_tags?: boolean, } | { "purpose": "undo", number?: number, } | { "purpose": "edit", project: string | null, scope: Scope, edit: SettingsEdit, } | { "purpose": "policy", saw: string, edit: PolicyEdit, };

export type Check = "user_approval" | "rate_limit" | "only_to" | "never_to" | "max_recipients" | "no_attachment" | "hours" | "send_limit" | "send_approval";

export type ClaudeView = { projects: Array<string>, 
/**
 * The one that wins comes first.
 */
files: Array<FileView>, 
/**
 * The mode in effect, and the file that it comes from.
 */
mode: [PermissionMode, string] | null, 
/**
 * The modes that some file takes away.
 */
forbidden: Array<PermissionMode>, 
/**
 * The file that forbids `bypassPermissions`.
 */
no_bypass: string | null, 
/**
 * For each mode, what happens to reading, editing, file commands and anything else.
 */
modes: Array<[PermissionMode, [Treatment, Treatment, Treatment, Treatment]]>, findings: Array<Finding>, events: Array<string>, 
/**
 * The connectors that Garim has seen, and their tools.
 */
connectors: Array<string>, };

export type Company = { 
/**
 * Who is named as having set this.
 */
name: string | null, locked: Array<Lock>, 
/**
 * The keys whose value a person cannot change.
 */
fixed: Array<string>, 
/**
 * The kinds that a person cannot switch off.
 */
fixed_kinds: Array<Kind>, 
/**
 * The entries that it adds to the person's lists.
 */
entries: Array<string>, };

export type Config = { 
/**
 * `None` follows the system.
 */
language: Language | null, prompts: Prompts, pictures: Pictures, hide_email_domains: boolean, 
/**
 * Whether the names of famous people, and of firms and methods named after people, are hidden too.
 */
hide_public_names: boolean, 
/**
 * `None` is a month, and a year for a value in a copy.
 */
keep_values_days: number | null, 
/**
 * `None` is as long as values are kept if that was chosen, and otherwise a year.
 */
keep_log_days: number | null, 
/**
 * Whether each finished conversation has its values swapped for tags.
 */
clean_finished: boolean, 
/**
 * Values and domains that are never hidden, as the person typed them.
 */
allow: Array<string>, not_personal: Array<string>, kinds_off: Array<Kind>, 
/**
 * The person's own words and regular expressions to hide.
 */
words: Array<string>, patterns: Array<string>, 
/**
 * The headers of the columns in which every cell is hidden.
 */
columns: Array<string>, 
/**
 * Whether the app sums up masking in notifications.
 */
notify_masking: boolean, appearance: Appearance, ask_before_sending: boolean, dangerous_commands: boolean, protect_garim: boolean, limit_sends: boolean, injection_warnings: boolean, 
/**
 * Whether the app runs `garim serve`.
 */
serve: boolean, routines: Array<Routine>, 
/**
 * Folders that the person has picked on the Claude Code screen.
 */
projects: Array<string>, };

export type CopyOffer = { summary: Message, gaps: Array<Message>, 
/**
 * For a text that was typed or pasted: the text with its values.
 */
text: string | null, };

export type Counts = { [key in Kind]?: number };

export type Day = { date: string, hidden: Counts, };

export type Entry = { 
/**
 * Grows with each entry. Zero until it is recorded.
 */
id: number, at: string, session: string, project: string, 
/**
 * A tool's name, or another route such as `prompt`.
 */
source: string, action: Action, 
/**
 * The id of the message that gave the reason.
 */
reason: string | null, counts: Counts, tags: Array<string>, 
/**
 * Their paths, without any value. For a command, those that it names.
 */
files: Array<string>, 
/**
 * A preset's name, or `policy:` and a line.
 */
rule: string | null, 
/**
 * A preset's name, or what tells the person's own rule wherever it stands.
 */
rule_id: string | null, 
/**
 * That rule in words, and why it objected, with tags for values.
 */
sentence: Message | null, detail: Message | null, 
/**
 * The same for all the sends that one answer covered.
 */
batch: string | null, 
/**
 * The rule's `reason`, without any values in it.
 */
own_reason: string | null, outcome: Outcome | null, approved_by: Approver | null, };

export type Failure = { 
/**
 * Absent where there is nothing to do but to say the message.
 */
cause?: Cause, id: string, arguments: { [name: string]: Argument }, };

export type FileDiff = { 
/**
 * `None` unless it is a settings file.
 */
scope: Scope | null, is_garims: boolean, title: Message, diff: string, };

export type FileView = { scope: Scope, path: string, unreadable: Message | null, mode: PermissionMode | null, 
/**
 * Those that Claude Code would take from this file.
 */
modes: Array<PermissionMode>, forbids_bypass: boolean, rules: Array<PermissionView>, hooks: Array<HookView>, };

export type Filter = { action: Action | null, kind: Kind | null, 
/**
 * Part of what an entry's row shows.
 */
text: string, 
/**
 * Only what a guard decided.
 */
is_guarded?: boolean, 
/**
 * Only in this folder, or one inside it.
 */
project?: string, 
/**
 * The first and the last day.
 */
from?: string, to?: string, 
/**
 * Only the sends of this batch. Without it, a page has one entry for each batch.
 */
batch?: string, 
/**
 * Only entries with a lower id than this, or a higher one.
 */
before: number | null, after: number | null, };

export type Finding = { message: Message, scope: Scope, path: string, 
/**
 * The project that it is in, where it is listed among those of all projects.
 */
project: string | null, 
/**
 * `None` in a file that Garim cannot edit.
 */
fix: SettingsEdit | null, };

export type Forecast = { 
/**
 * More than one if it cannot be known which.
 */
treatments: Array<Treatment>, reasons: Array<Message>, };

export type ForgetWarning = { summary: Message, 
/**
 * What cannot be had back.
 */
losses: Array<Message>, 
/**
 * Where the values still are afterwards.
 */
remains: Array<Message>, 
/**
 * The offer to clean Claude Code's history first, if it holds any of the values.
 */
offer: Message | null, };

export type GuardForecast = { 
/**
 * The tool that it holds for, if others that could be meant would fare differently.
 */
tool: string | null, level: Level | null, 
/**
 * The id of the rule that decides, if any applies.
 */
rule: string | null, reasons: Array<Message>, };

export type Hint = { 
/**
 * Or a sentence with tags in it.
 */
tag: string, 
/**
 * The value, partly hidden. `None` once it has expired or been erased.
 */
text: string | null, 
/**
 * Whether Garim would still hide it.
 */
is_hidden: boolean, 
/**
 * Whether it has an entry of its own on the allow list, which a whole domain is not.
 */
is_listed: boolean, can_be_allowed: boolean, };

export type HookForm = { event: string, matcher: string, type: string, 
/**
 * The command, the address or the prompt.
 */
text: string, 
/**
 * One `Name: value` to a line. A value that is shown as dots stays as it is.
 */
headers: string, model: string, 
/**
 * In seconds.
 */
timeout: string, is_async: boolean, };

export type HookTrial = { faults: { [field: string]: Message | undefined }, takes_a_matcher: boolean, 
/**
 * The known tools that its matcher matches, if its event is about a tool.
 */
matches: Array<string> | null, shows_values: boolean, };

export type HookView = { id: string, is_on: boolean, is_garims: boolean, when: Message, what: Message, form: HookForm, };

export type ImportOffer = { summary: Message, additions: Array<Message>, warnings: Array<Message>, };

export type Install = { bridge: boolean, } & ({ "scope": "user", folder: string, } | { "scope": "project", folder: string, });

export type KeyPlace = "keychain" | "file";

export type Kind = "email" | "phone" | "rrn" | "hkid" | "twid" | "cnid" | "ssn" | "passport" | "licence" | "card" | "account" | "iban" | "secret" | "private" | "name" | "address" | "birth" | "customs" | "vehicle" | "insurance";

export type Language = "en" | "ko" | "zh-Hant";

export type Level = "warn" | "ask" | "deny";

export type List = "allow" | "not_personal";

export type Lock = "pause" | "pii_ok" | "allow" | "kinds" | "guards";

export type Message = { id: string, arguments: { [name: string]: Argument }, };

export type OldOutcome = { summary: Message, warnings: Array<Message>, notes: Array<Message>, 
/**
 * There is something to clean, or to put back.
 */
has_work: boolean, };

export type OldStep = "scan" | "clean" | "count" | "restore" | "count_losses" | "erase" | "restore_and_erase";

export type Outcome = "unknown" | "ran" | "failed" | "not_run";

export type Overview = { status: Status, 
/**
 * The company's settings are joined in.
 */
config: Config, company: Company, policy: PolicyView, 
/**
 * For each project's routines, why a file of its briefing cannot be read.
 */
unread: Array<Array<Message>>, 
/**
 * The kinds that are hidden.
 */
kinds: Array<Kind>, 
/**
 * The config's, or else the system's.
 */
language: Language, claude_found: boolean, 
/**
 * What becomes of a picture here, once that has been tried.
 */
pictures: Message | null, days: Array<Day>, 
/**
 * The id of the latest entry in the activity log.
 */
newest_entry: number, 
/**
 * Newest first.
 */
history: Array<PastChange>, 
/**
 * How many more there are.
 */
older_changes: number, data_folder: string, version: string, };

export type OwnList = "words" | "patterns" | "columns";

export type PastChange = { number: number, at: string, purpose: Purpose, settings: string, 
/**
 * What it did to the person's own settings. Empty for an install or the like.
 */
summary: Array<Message>, 
/**
 * A later change has taken it back.
 */
is_undone: boolean, };

export type PeopleFound = { 
/**
 * How many people have the value. If they are many, none is listed.
 */
count: number, people: Array<Whereabouts>, 
/**
 * What there is to say if not exactly one person has the value.
 */
remark: Message | null, 
/**
 * What Garim cannot know.
 */
gaps: Array<Message>, };

export type PermissionMode = "default" | "acceptEdits" | "plan" | "auto" | "dontAsk" | "bypassPermissions";

export type PermissionTrial = { 
/**
 * As it was plainly meant.
 */
sentence: Sentence, 
/**
 * As Claude Code will have it.
 */
rule: string, words: Message, 
/**
 * It names a connector that Garim has not seen.
 */
is_idle: boolean, };

export type PermissionView = { text: string, sentence: Sentence, words: Message, };

export type PersonEvent = { at: string, what: Message, 
/**
 * Which of their values it was about.
 */
kinds: Counts, source: string, project: string, files: Array<string>, };

export type Pictures = "cover" | "notice" | "withhold";

export type Piece = { text: string, 
/**
 * For a value: its kind, and what Claude gets in its place.
 */
hidden: [Kind, string] | null, };

export type Place = "claude_folder" | "data_folder" | "claude_download";

export type PolicyEdit = { "change": "save", index: number | null, matcher: string, rule: Rule, } | { "change": "remove", index: number, } | { "change": "text", text: string, };

export type PolicyView = { text: string, rules: Array<RuleView>, mistake: Message | null, 
/**
 * The person can read these, and not change them.
 */
company_rules: Array<RuleView>, };

export type Preview = { pieces: Array<Piece>, counts: Counts, 
/**
 * The pieces are only the start of the text.
 */
is_cut: boolean, 
/**
 * Claude Code reads any other text garbled.
 */
is_utf8: boolean, 
/**
 * Why there may be more than was found.
 */
gaps: Array<Message>, 
/**
 * A picture with its values covered, as a `data:` address.
 */
picture: string | null, 
/**
 * It is a safe copy, whose values can be put back.
 */
has_tags: boolean, 
/**
 * It is a document, in which a tab parts the cells of a table.
 */
has_tables: boolean, columns: Array<TableColumn>, 
/**
 * It is a picture or a scan, and by this setting Garim does not read it.
 */
unread_by: Pictures | null, };

export type Prompts = "mask" | "block";

export type Proposal = { id: number, purpose: Purpose, summary: Array<Message>, warnings: Array<Message>, 
/**
 * The values go back into old conversations, unless the person chooses to keep the tags.
 */
restores_conversations: boolean, 
/**
 * The settings file first.
 */
files: Array<FileDiff>, };

export type Purpose = "install" | "uninstall" | "undo" | "edit" | "policy";

export type Question = { 
/**
 * `None` for the one that the settings choose.
 */
mode: PermissionMode | null, 
/**
 * The name of a tool, or `mail`.
 */
tool: string, 
/**
 * A command, a path or an address. For a connector, one `name: value` to a line.
 */
target: string, };

export type Reading = { name: Message, words: Array<string>, 
/**
 * For each entry that cannot be used, what it is and why.
 */
left_out: Array<Message>, };

export type Routine = { project: string, briefing: boolean, worklog: string | null, todo: string | null, memory_check: boolean, memory_files: Array<string>, };

export type RoutineChange = { "briefing": boolean } | { "memory_check": boolean } | "worklog" | "todo" | "memory_files" | "remove";

export type Rule = { field: string | null, equals: string | null, one_of: Array<string> | null, matches: string | null, not_matches: string | null, check: Check | null, approval_keywords: Array<string> | null, 
/**
 * Domains and people.
 */
to: Array<string> | null, from: string | null, until: string | null, weekdays_only: boolean | null, max: number | null, per: string | null, cooldown: string | null, on_fail: Level, reason: string | null, };

export type RuleList = "deny" | "ask" | "allow";

export type RuleTrial = { 
/**
 * The edit that saves it.
 */
edit: PolicyEdit, sentence: Message, 
/**
 * Why it is not saved as a rule of its own.
 */
note: Message | null, 
/**
 * No tool that Garim has seen matches it.
 */
is_idle: boolean, };

export type RuleView = { id: string, sentence: Message, for_both_shells: string | null, matcher: string, rule: Rule, line: number, };

export type SafeCopy = { 
/**
 * Without any value in it.
 */
name: string, saved_at: string, values: number, until: string, };

export type Scope = "managed" | "local" | "project" | "user";

export type Sentence = { list: RuleList, subject: Subject, text: string, };

export type Setting = { "language": Language | null } | { "prompts": Prompts } | { "pictures": Pictures } | { "kinds_off": Array<Kind> } | { "hide_email_domains": boolean } | { "hide_public_names": boolean } | { "keep_values_days": number | null } | { "keep_log_days": number | null } | { "clean_finished": boolean } | { "notify_masking": boolean } | { "appearance": Appearance } | { "ask_before_sending": boolean } | { "dangerous_commands": boolean } | { "protect_garim": boolean } | { "limit_sends": boolean } | { "injection_warnings": boolean } | { "serve": boolean };

export type SettingsEdit = { "change": "mode", mode: PermissionMode | null, } | { "change": "forbid_bypass", is_forbidden: boolean, } | { "change": "enable_hooks" } | { "change": "keep_hooks_on" } | { "change": "mend" } | { "change": "replace_old_hook" } | { "change": "starter", set: Starter, } | { "change": "save_rule", old: [RuleList, string] | null, new: Sentence, } | { "change": "remove_rule", old: [RuleList, string], } | { "change": "save_hook", id: string | null, form: HookForm, } | { "change": "fail_closed", id: string, } | { "change": "switch_hook", id: string, } | { "change": "remove_hook", id: string, };

export type Starter = "secrets" | "read_only" | "fixed_list";

export type State = "not_installed" | "needs_repair" | "bypassed" | "paused" | "basic" | "installed" | "working";

export type Status = { state: State, 
/**
 * It is basic because of an organisation's settings.
 */
limited: boolean, 
/**
 * An organisation's setting keeps the person's own bridge from loading. A note names it.
 */
is_bridge_kept_out: boolean, 
/**
 * An administrator has installed Garim for every account, and no setting keeps that from loading.
 */
managed: boolean, 
/**
 * The folder of such an install, in force or not.
 */
managed_folder: string | null, 
/**
 * Installing for the whole computer would give more protection, or mend that install.
 */
needs_an_administrator: boolean, 
/**
 * The release that Claude Code runs.
 */
release: string | null, 
/**
 * Tells the company's policy from any other.
 */
policy_digest: string | null, locked: Array<Lock>, 
/**
 * When Claude Code last ran a hook, if it has since the last install.
 */
seen_at: string | null, paused_until: string | null, installs: Array<Install>, key_store: KeyPlace | null, 
/**
 * The keychain was locked when the key was last needed. A note with that cause says so.
 */
key_locked: boolean, 
/**
 * The scripts that can be read in a picture here, once that has been tried.
 */
picture_scripts: ("korean" | "chinese" | "latin")[] | null, hidden_today: Counts, 
/**
 * These are not hidden.
 */
kinds_off: Array<Kind>, problems: Array<Failure>, 
/**
 * Whether Garim can mend one of them.
 */
repairable: boolean, 
/**
 * Worth knowing, but protection holds.
 */
notes: Array<Failure>, };

export type Subject = "command_start" | "command" | "any_command" | "read" | "edit" | "site" | "search" | "connector" | "written";

export type TableColumn = { header: string, 
/**
 * The entry among the person's own columns that hides it.
 */
hidden_by: string | null, 
/**
 * It looks as if it were about health, religion, disability or pay.
 */
is_sensitive: boolean, };

export type ToForget = { "person": string } | { "project": string } | "file";

export type Treatment = "runs" | "classifier" | "asks" | "refused";

export type Trial = { 
/**
 * The name of a tool, or `mail`.
 */
tool: string, 
/**
 * A shell command, a mail's recipients, or one `name: value` to a line.
 */
input: string, has_attachment: boolean, 
/**
 * The person's answer, once Claude has asked whether to send it.
 */
said: string, 
/**
 * `None` for the one that the settings choose.
 */
mode: PermissionMode | null, };

export type Whereabouts = { 
/**
 * A tag that finds this person and nobody else, if there is one.
 */
tag: string | null, 
/**
 * Some of their values, partly hidden, to tell them from a namesake.
 */
hints: Array<string>, 
/**
 * What Garim holds of them, in sentences.
 */
summary: Array<Message>, kinds: Counts, 
/**
 * Of those, the values that someone else has too. No event is listed for them.
 */
shared: Counts, 
/**
 * The values that the person's settings let Claude see.
 */
not_hidden: Counts, files: Array<string>, projects: Array<string>, 
/**
 * The names of the safe copies that have their tags.
 */
copies: Array<string>, 
/**
 * The oldest first.
 */
events: Array<PersonEvent>, };

export type WordList = { 
/**
 * There is always at least one.
 */
readings: Array<Reading>, 
/**
 * Which of them is most likely meant.
 */
likely: number, };
