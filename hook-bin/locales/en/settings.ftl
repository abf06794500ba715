## Claude Code's own settings

mode-name = { $mode ->
    [default] Ask first
    [acceptEdits] Accept edits
    [plan] Plan
    [auto] Auto
    [dontAsk] Never ask
    [bypassPermissions] Skip all checks
   *[other] { $mode }
}
mode-not-here = Claude Code takes this mode only from the settings for all your projects.
rule-sentence = { $list ->
    [deny] Never let Claude { $subject }
    [ask] Ask me when Claude wants to { $subject }
   *[allow] Let Claude { $subject }
}
rule-subject = { $subject ->
    [command_start] run a command that starts with “{ $text }”
    [command] run the command “{ $text }”
    [any_command] run any command
    [read] read files that match “{ $text }”
    [edit] change files that match “{ $text }”
    [site] fetch pages from { $text }
    [search] search the web
    [connector] use the connector “{ $text }”
   *[written] use { $text }
}
rule-fault = { $fault ->
    [bracket] A rule is written Tool or Tool(what), and ends with its bracket.
    [name] A tool's name is one word in English letters, such as Bash or Read, with its capital.
    [wildcard] A rule that allows must name its tool or connector. A * cannot stand for the name.
    [connector] A connector's rule has no brackets. Write gmail for all its tools, or gmail__send for one.
    [prefix] “:*” is for commands. For files, write *.pdf or folder/**.
    [path] A rule about files counts only as Read(…) or Edit(…).
    [literal] Claude Code takes its brackets, quotes or first sign for a pattern, or its letters for others, so it matches nothing.
    [slash] One slash starts at the settings' own folder. A whole path starts with two.
    [site] Give a site's name, such as example.com. As a rule it is WebFetch(domain:example.com).
   *[empty] Say what the rule is about.
}
hook-event = { $event ->
    [PreToolUse] Before a tool runs
    [PostToolUse] After a tool has run
    [PostToolUseFailure] After a tool has failed
    [PermissionRequest] When you would be asked for permission
    [PermissionDenied] When auto mode refuses a tool
    [UserPromptSubmit] When you send a prompt
    [Stop] When Claude has finished a reply
    [PostToolBatch] After a round of tools
    [MessageDisplay] When a reply is shown
    [TeammateIdle] When a teammate agent runs out of work
    [TaskCreated] When a task is added
    [TaskCompleted] When a task is done
    [WorktreeCreate] To make a worktree
    [WorktreeRemove] To remove a worktree
    [CwdChanged] When Claude changes folder
    [Notification] When Claude Code notifies you
    [SessionStart] When a conversation starts
    [SessionEnd] When a conversation ends
    [SubagentStart] When a subagent starts
    [SubagentStop] When a subagent finishes
    [StopFailure] When a reply ends in an error
    [Interrupt] When you interrupt Claude
    [UserPromptExpansion] When a slash command becomes a prompt
    [PreCompact] Before a conversation is summarised
    [PostCompact] After a conversation is summarised
    [PreModelSwitch] Before the model is changed
    [PostModelSwitch] After the model is changed
    [Setup] When a project is set up
    [Elicitation] When a connector asks you something
    [ElicitationResult] When you answer a connector
    [ConfigChange] When settings change
    [InstructionsLoaded] When an instruction file is loaded
    [FileChanged] When a watched file changes
    [DirectoryAdded] When a folder is added
    [PreSkillShellCommand] Before a skill runs a command
   *[other] At { $event }
}
hook-matched = { $event } ({ $matcher })
hook-handler = { $type ->
    [command] Runs { $text }
    [http] Sends the event to { $text }
    [prompt] Asks a model: { $text }
    [agent] Has an agent check: { $text }
    [mcp_tool] Uses the connector { $text }
   *[other] Has a handler of the type “{ $text }”
}
hook-sentence = { $when } → { $what }
hook-fault = { $fault ->
    [matcher] Give names with | between them, such as Edit|Write, or a valid regular expression, such as mcp__.*
    [type] Claude Code cannot do that at this moment. Choose a command.
    [address] Give a whole address that starts with http:// or https://.
    [header] Write one to a line, as Name: value, in English letters.
    [timeout] Give a number of seconds above 0, or leave this empty.
   *[empty] This cannot be empty.
}
entry-added = Adds: { $entry }
entry-changed = Changes only its { $keys }: { $entry }
entry-removed = Removes: { $entry }
entry-on = Switches on: { $entry }
entry-off = Switches off, and keeps: { $entry }
entry-mode = Start in the mode “{ $mode }”
entry-no-bypass = Forbid the mode “Skip all checks”
entry-no-hooks = The setting that switches all hooks off
entry-hooks-on = Keep your hooks on in this project, whatever its shared settings say
warning-bypass = In this mode Claude changes files and runs commands anywhere without asking. Only your rules and Garim's guards still stop it.
warning-shared = This file is usually shared, so the change reaches everyone on the project.
warning-model-hook = This hook hands a tool's input or result to a model with the real values in it. Garim cannot hide them there.
warning-overridden = This changes nothing for now: { $path } chooses “{ $mode }”, and comes first.
warning-commands-read = A command such as grep -r can still reach these files. Garim hides the values in what it prints.
warning-unprotected = Protection ends: Claude then gets personal data as it is.
warning-project-mode = VS Code does not use a project’s mode.
finding-hooks-off = All your hooks are switched off here, and Garim with them.
finding-wrong-value = { $key } has a value that Claude Code does not know, so it ignores this whole file.
finding-shared-bypass = A shared project file asks to skip all checks. A current Claude Code ignores that, but a colleague's older one may obey it.
finding-mode-ignored = The mode “{ $mode }” has no effect in a project's file.
finding-nothing-allowed = The mode is “Never ask” and no rule allows anything, so Claude can only read.
finding-never-consulted = The rule { $rule } never applies. { $fault }
finding-shadowed = The rule “{ $rule }” never decides, because this one comes first: { $other }
finding-broad = This rule may let Claude run anything unasked. Auto mode sets it aside, and other modes obey it: { $rule }
finding-rule-value = The rule { $rule } holds { $counts }, and auto mode sends every rule to its server.
finding-model-hook = This hook sends real values to a model, past Garim: { $hook }
finding-matcher = This hook never runs, because its matcher is not a valid pattern: { $hook }
finding-no-program = Garim cannot find { $program }, which this hook needs: { $hook }
finding-async = This hook seems meant to stop things, but runs in the background, where it cannot: { $hook }
finding-old-hook = pii_hook.py runs beside Garim, and either can undo the other's masking.
finding-bash-alone = This rule holds for Bash alone, and not for PowerShell, which Claude uses on Windows: { $rule }
finding-misspelt = This hook never runs: the name of its event or tool is misspelt. { $hook }
finding-quotes = This hook cannot run: its command lacks a quote, or quotes around a path with a space. { $hook }
finding-fails-open = While Garim’s server is not running, this hook lets every call through. { $hook }
finding-not-executable = This hook cannot run: { $program } is not executable. Run chmod +x on it, or switch the hook off. { $hook }
doctor-fixes = `garim doctor --fix` offers each of these changes in turn.
forecast-fate = { $fate ->
    [runs] It runs
    [classifier] The classifier decides
    [asks] You are asked
   *[refused] It is refused
}
forecast-unknown = This cannot be known for sure. It is one of:
forecast-need = { $need ->
    [read] reading inside the project
    [read_outside] reading outside the project
    [edit] a change inside the project
    [edit_outside] a change outside the project
    [edit_protected] a change to a file that Claude Code protects
    [reading_command] a command that only reads
    [file_command] a plain file command inside the project
   *[other] an action that no rule allows
}
forecast-mode = That is how the mode “{ $mode }” treats { $need }.
forecast-rule = This rule in { $path } decides: { $rule }
forecast-trusted-rule = Once you have told Claude Code to trust the folder, this rule in { $path } decides: { $rule }
forecast-perhaps = This rule may apply: { $rule }
forecast-setting = A setting in { $path } refuses it.
forecast-forbidden = { $path } forbids the mode “{ $mode }”, so Claude Code asks first instead.
forecast-guard = Garim's guard decides. { $reason }
forecast-hook = This hook may decide otherwise: { $hook }
forecast-unsure = { $doubt ->
    [site] Claude Code fetches some programming sites without asking, and does not say which.
    [tool] Garim does not know whether Claude Code asks about this tool.
    [own] Claude Code may read some of its own files freely.
    [connector] While planning, it depends on whether the connector says that this tool only reads.
    [protected] Claude Code may treat this file as protected.
    [harmless] Claude Code counts this command as harmless with some arguments only.
    [path] The command names a path that is protected or outside the project.
    [link] The path leads through a link, and Claude Code judges where that leads too.
   *[command] It depends on how Claude Code takes this command apart. Try its parts one at a time.
}
forecast-unset = This is for “Ask first”. No mode is chosen, and most accounts then start in “Auto”: add --mode auto to see that.
rule-in-powershell = { $subject } in PowerShell
finding-connector-name = The connector is named { $name }, and capitals count.
