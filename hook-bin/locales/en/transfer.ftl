## Export and import

help-export = Save your settings, rules, values and log in one encrypted file
help-export-more = Anyone with the file and its passphrase can read the values. Without the passphrase, nobody can.
help-export-output = The new file
help-export-project = Only this project’s values, for a colleague who takes it over
help-passphrase-file = Read the passphrase from the first line of this file, and do not ask for it
help-import = Add an export to what is on this computer
help-import-more = It first says what will be added. Nothing that is here is overwritten.
help-import-file = A file that Garim has exported
export-passphrase = Passphrase
export-passphrase-again = Passphrase again
export-mismatch = The two passphrases differ.
export-short = Choose a passphrase of at least { $count } characters. A few unrelated words are best.
export-no-terminal = There is no terminal to ask for the passphrase. Use --passphrase-file.
export-no-values = Garim holds no values of that project, so no file was made.
export-done = Saved your settings and rules. Values: { $values }. Log entries: { $entries }. Keep the passphrase apart from the file.
export-project-done = Saved the project’s values: { $counts }. Send the passphrase by another way than the file.
import-wrong-passphrase = That is not this file’s passphrase. Nothing was changed.
import-not-an-export = This is not a file that Garim has exported. Nothing was changed.
import-damaged = The file is cut short or damaged. Copy it again. Nothing was changed.
import-summary = This export was made at { $at }. It adds the following, and overwrites nothing.
import-nothing-new = This export was made at { $at }. All that it holds is here already.
import-values = Values: { $counts }
import-entries = Log entries: { $count }
import-own = { $list ->
    [patterns] Patterns to hide
    [columns] Columns to hide
   *[words] Words to hide
}: { $count }
import-allowed = Never hidden from now on: { $entries }
import-setting = The setting “{ $setting }” becomes: { $choice }
import-setting-kept = The setting “{ $setting }” differs, and stays as it is here
import-routine = The routines of { $project }
import-rule = A rule: { $rule }
import-clash = By a rare chance, the tag { $tag } stands for another value on this computer, and goes on doing so. Correct it by hand in what you restore from the other computer.
import-done = Imported. The tags of both computers can now be restored here.
import-setting-name = { $key ->
    [language] Language
    [appearance] Appearance
    [prompts] When I type personal data
    [pictures] Pictures and scanned PDFs
    [kinds_off] What is not hidden
    [hide_email_domains] Hide an email's domain too
    [hide_public_names] Hide public names too
    [keep_values_days] Days to keep values
    [keep_log_days] Days to keep the activity log
    [clean_finished] Clean each finished conversation
    [notify_masking] Tell me what was hidden
    [ask_before_sending] { preset-ask-before-sending }
    [dangerous_commands] { preset-dangerous-commands }
    [protect_garim] { preset-protect-garim }
    [limit_sends] { preset-limit-sends }
    [injection_warnings] { preset-injection-warnings }
    [serve] Run the policy server
   *[other] { $key }
}
import-setting-choice = { $value ->
    [true] On
    [false] Off
    [block] Stop the prompt
    [notice] Send unchecked
    [withhold] Do not send
    [light] Light
    [dark] Dark
    [en] English
    [ko] 한국어
    [zh-Hant] 繁體中文
   *[other] { $value }
}
