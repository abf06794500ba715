//! The "Protect Garim" preset: calls that would pause, reconfigure or remove Garim, or read its key.

use super::call::Call;
use crate::base::place::is_within;
use crate::shell::Command;

const HARMLESS: &[&str] =
    &["status", "doctor", "log", "scan", "mask", "restore", "policy", "resume", "help", "what-if"];
const REMOVERS: &[&str] = &[
    "pkill",
    "killall",
    "taskkill",
    "stop-process",
    "apt",
    "apt-get",
    "dpkg",
    "brew",
    "winget",
    "secret-tool",
    "security",
    "cmdkey",
    "claude",
];
/// For a path inside a program's text, or behind a variable.
const TELLTALES: &[&str] = &[
    ".claude/settings",
    "skills/garim",
    "garim/config.toml",
    "garim/policy.yaml",
    "garim/state",
    "garim/bin",
    "garim.db",
    "$garim_home",
    "$env:garim_home",
    "$claude_config_dir",
    "disableallhooks",
];
const WITHOUT_HOOKS: &[&str] = &["--bare", "--safe-mode", "--setting-sources"];
const KEY: &str = "garim.key";

pub fn is_at_stake(call: &Call) -> bool {
    let is_reading = call.only_reads();
    let touches = |path: &String| path.ends_with(KEY) || !is_reading && is_garims(path, call);
    call.paths.iter().any(touches)
        || call.script.commands.iter().any(|command| in_command(command, call))
}

fn is_garims(path: &str, call: &Call) -> bool {
    let (folder, name) = path.rsplit_once('/').unwrap_or_default();
    let is_claudes = |folder: &str| folder == call.places.claude || folder.ends_with("/.claude");
    is_within(path, &call.places.garim)
        || is_claudes(folder)
            && (name.starts_with("settings") && name.contains(".json") || name.contains('*'))
        || path.split_once("/skills/garim").is_some_and(|(folder, _)| is_claudes(folder))
}

fn in_command(command: &Command, call: &Call) -> bool {
    let resolve =
        |word: &str| call.places.resolve(&command.cwd, word.rsplit('=').next().unwrap_or(word));
    let tells = |text: &str| {
        let text = text.to_lowercase().replace('\\', "/");
        TELLTALES.iter().any(|telltale| text.contains(telltale))
    };
    let is_touched =
        |word: &str| is_garims(&resolve(word), call) || tells(word) && !word.contains(' ');
    let holds_garim = |word: &str| {
        let bridge = format!("{}/skills", call.places.claude);
        let path = resolve(word);
        [&call.places.garim, &bridge].iter().any(|own| is_within(own, path.trim_end_matches("/*")))
            || path.ends_with("/.claude")
    };
    let taken_away = if command.is(&["mv", "move-item", "rename-item"]) {
        // The last operand is the destination.
        command.operands().count().saturating_sub(1)
    } else if command.removes() {
        usize::MAX
    } else {
        0
    };

    if command.files_written().any(is_touched) || command.operands().any(|word| word.ends_with(KEY))
    {
        true
    } else if command.name == "garim" {
        let mut words = command.operands();
        let (verb, has_more) = (words.next().unwrap_or("help"), words.next().is_some());
        let only_lists = ["allow", "hide"].contains(&verb) && !has_more;
        let is_harmless = HARMLESS.contains(&verb) && !command.has(&["--fix"]);
        !(is_harmless || only_lists || command.has(&["--help", "-h", "--dry-run"]))
    } else if command.is(REMOVERS) {
        command.operands().any(|word| word.to_lowercase().contains("garim"))
            || command.name == "claude" && command.has(WITHOUT_HOOKS)
    } else if command.is_a_language() {
        command.texts().any(tells)
    } else {
        !command.only_reads()
            && (command.operands().any(is_touched)
                || command.operands().take(taken_away).any(holds_garim))
    }
}
