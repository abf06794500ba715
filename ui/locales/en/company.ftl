## A company’s computer

approval-machine = Install Garim for this whole computer?
approval-password = Your computer will ask for an administrator’s password. Afterwards, start Claude Code again.
home-limited = Your organisation’s plan or settings limit Garim. Prompts and tool results are hidden, but personal data in an @file, CLAUDE.md or a skill stops the work. Installing for the whole computer lifts that, and needs an administrator’s password.
home-kept-out = Tool results are hidden. Personal data in a prompt, an @file, CLAUDE.md or a skill stops the work. Installing for the whole computer lifts that, and needs an administrator’s password.
settings-machine = Installed for every account on this computer
settings-machine-note = Only an administrator can remove it.
