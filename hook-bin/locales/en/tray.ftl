## The tray, notifications and export

headline-not-installed = Not protecting yet
headline-installed = Installed and self-tested
headline-working = Seen working at { $at }
headline-basic = Basic protection only
headline-paused = Paused until { $at }
headline-needs-repair = Garim needs repair
tray-today = Hidden today: { $count }
tray-pause = Pause
tray-minutes = { $count } minutes
tray-resume = Resume now
tray-open = Open Garim
tray-quit = Quit (protection stays on)
alert-hidden = { $count } hidden in { $results ->
    [one] 1 result
   *[other] { $results } results
}
alert-hidden-body = Kept on this computer: { $counts }.
alert-prompt = Garim stopped a prompt
alert-stopped = Garim stopped one of Claude's steps
alert-guard = A guard stopped one of Claude's steps
alert-injection = Something Claude read tried to give it orders
alert-injection-body = Claude was warned. Look closely at what it does next.
alert-server = Garim's policy server is not running
alert-withheld = Garim withheld a result that it could not check
alert-see-activity = Garim's Activity screen says why.
alert-locked = Garim cannot reach its key
alert-locked-body = Values are still hidden, but cannot be put back. Open Garim to see what to do.
alert-open-garim = Open Garim to see what to do.
column-time = Time
column-action = What happened
column-source = Tool
column-project = Project
column-reason = Reason
column-rule = Rule
column-outcome = Outcome
column-approver = Approval
column-files = Files
column-hidden = Hidden
