## A company’s policy, and the install for a whole computer

company-named = { $name }
company-unnamed = your administrator
company-set = This is set by { $who }.
company-locked = { $lock ->
    [pause] Pausing has been switched off by { $who }.
    [pii_ok] Sending personal data as it is has been switched off by { $who }.
    [allow] The list of what is never hidden is kept by { $who }.
    [kinds] The kinds that are hidden are set by { $who }.
   *[guards] The ready-made guards are set by { $who }.
}
blocked-prompt-locked = Garim stopped this prompt: it has { $counts }. Take them out, or put them in a file for Claude to read.
company-heading = This file takes no heading in square brackets. Remove that line.
company-idle-key = { $key } has no effect in { $path }.
company-rights = Every account must be able to read { $path }, and only an administrator to write it. Correct its permissions.
company-no-files = { $path } has neither company.toml nor policy.yaml.
company-fine = The company policy in { $path } has no mistake.
company-digest = Digest of the company policy: { $digest }
company-broken = Your administrator must correct the company policy. { $cause }
guard-company-broken = { $cause } Until your administrator has corrected that, Garim lets nothing be sent or changed.
reason-guard-company-broken = The company policy has a mistake.
reason-blocked-prompt-locked = The prompt had personal data.
managed-source = { $source ->
    [console] your organisation’s admin console
    [registry] the registry value Settings under { $path }
    [profile] the profile { $path }
   *[file] { $path }
}
managed-keeps-out = The setting { $key } in { $place } keeps Claude Code from loading Garim’s bridge. Installing again for yourself cannot help.
managed-keeps-machine-out = The setting { $key } in { $place } keeps Claude Code from loading the Garim that is installed for this computer.
managed-elsewhere = Claude Code takes its managed settings from { $place }, so Garim’s file does not count yet. An administrator must add this there: { $paste }
machine-plan-program = Puts Garim where only an administrator can change it: { $path }
machine-plan-bridge = Puts Garim’s bridge beside it: { $path }
machine-plan-drop-in = Has Claude Code load Garim for every account on this computer, through a managed settings file of Garim’s own: { $path }
machine-plan-policy = Puts the company policy from { $path } in force.
machine-plan-remove = Removes Garim from Claude Code’s managed settings, and from { $path }. The company policy and each account’s data stay.
machine-warning-remove = Accounts without a Garim of their own are no longer protected, and resuming an old conversation there would write tags into files. Each person can put the values back with `garim uninstall`, from any copy of Garim.
machine-done = Garim is installed for this computer, and protects each account from its next conversation. If your organisation uses the admin console, check `garim status` in an employee’s account after that.
machine-removed = Garim is not installed for this computer any more.
machine-covers-you = An administrator has installed Garim for every account on this computer, so yours is protected.
machine-not-administrator = Only an administrator can do that. { $system ->
    [windows] Open the terminal with “Run as administrator”, and try again.
   *[other] Run the same command after sudo.
}
machine-not-done = Garim was not installed for this computer. It needs an administrator’s password. If you have none, ask whoever manages this computer to run: "{ $program }" install --machine
machine-no-prompt = This computer could not ask for an administrator’s password. Have an administrator run: "{ $program }" install --machine
machine-damaged = The Garim that is installed for this computer is incomplete: { $path }. An administrator must install it again.
machine-older = The Garim that is installed for this computer is older ({ $release }) than this one, and may not be able to open your data. An administrator must update it.
machine-no-bridge = Garim stopped a prompt, because Claude Code has not loaded Garim’s bridge. Update Claude Code and start it again. If that does not help, tell whoever manages this computer.
machine-advice = For full protection, an administrator runs `garim install --machine`.
status-machine = Installed for every account: { $path }
problem-two-vaults = Garim has two data folders, and a tag from one cannot be put back from the other. It uses { $path } here. If you need nothing from { $other }, delete that folder.
help-machine = For every account on this computer. Needs an administrator
help-machine-policy = Put the company.toml and policy.yaml in this folder in force
headline-managed = Installed for this computer
