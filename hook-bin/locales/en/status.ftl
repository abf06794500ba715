## Status

state-not-installed = Garim is not installed. Run `garim install`.
state-installed = Garim is installed. Claude Code has not used it yet.
state-working = Garim is protecting Claude Code. Seen working at { $at }.
state-needs-repair = Garim needs repair.
status-full = Hooks and bridge: { $path }
status-hooks-only = Hooks only: { $path }
status-today = Hidden today: { $counts }
status-kinds-off = Switched off, and so not hidden: { $kinds }
status-folder = Data folder: { $path }
status-repairable = `garim doctor --fix` offers to repair this.
key-keychain = The key is in this computer's keychain.
key-file = The key is not in a keychain but in a file that only you can read.
problem-no-program = The program that Claude Code runs is missing, damaged or out of date: { $path }. Run `garim install`.
problem-hooks = Garim's hooks in { $path } are missing or out of date. Run `garim install`.
problem-bridge = The bridge in { $path } is incomplete or out of date. Run `garim install`.
problem-ignored = Garim's hooks in { $path } do not run. { $cause }
problem-not-loaded = Claude Code did not load Garim's hooks in its last conversation, and the bridge covered for them. Type /doctor in Claude Code to see what is wrong in its settings.
note-crashed = Garim crashed at { $at } ({ $place }). What it was checking then was stopped or withheld, and the same input may crash it again. Please report this, with the file { $path }, which holds none of your data.
doctor-passed-after-crash = The self-test passed, but it does not repeat what caused that crash.
problem-failed = Garim had to stop or withhold the last thing that it was given. { $cause } Try that again.
problem-config-lost = { $path } is missing or empty. Garim goes by your last good settings until they are put back.
note-key-locked = The keychain was locked when Garim last needed its key. Values are still hidden, but cannot be put back. `garim doctor` lets you unlock it.
notice-limited = Your organisation's settings for Claude Code limit Garim. Prompts and tool results are hidden. Personal data in an @file, CLAUDE.md or a skill stops the work instead, and each mail asks by itself. Only your administrator can change that.
note-values-lost = Garim's database was damaged, and not all of its values could be read. It is kept in { $path }. A tag that no longer works does so again once Claude has read its file anew.
note-pictures = Garim now paints over the values in a picture, and keeps back one that it cannot read. To send one as it is, start your prompt with #pii-ok.
pictures-read = Pictures can be read here, in Korean, Traditional Chinese and English. Faces and handwriting are not covered.
pictures-partly =
    Pictures can be read here, but not { $lacking ->
        [korean] Korean
        [chinese] Chinese
       *[both] Korean or Chinese
    } in them. Faces and handwriting are not covered. { $advice }
pictures-unread = Pictures cannot be read here, so Claude does not get them. { $advice }
pictures-advice = { $system ->
    [windows] Add the language in Windows Settings, under Time & language.
    [macos] Update macOS.
   *[linux] Install tesseract-ocr, tesseract-ocr-kor and tesseract-ocr-chi-tra.
}
pictures-withheld = Pictures are kept from Claude, as you chose.
pictures-unchecked = Pictures go to Claude unchecked, as you chose.
note-people = Garim now hides names, street addresses and dates of birth too. You can switch each off on the Privacy screen.
note-other-version = Claude Code runs a different build of Garim from this one. `garim install` replaces it.
note-unknown-key = { $path } has a setting that Garim does not know: { $key }
note-unusable-entry = Entry { $number } of the allow list in { $path } is neither a value nor a domain, so it has no effect.
doctor-passed = The self-test passed: made-up values were hidden and restored.
note-key-locked-idle = Your keychain is locked. Garim needs it unlocked before it can protect Claude Code.
