//! The "Protect Garim" preset: calls that would pause, reconfigure or remove Garim, or read its key.

use crate::base::place::{Places, is_within};
use crate::call::Operation;
use crate::shell::Command;

/// The commands of Garim that change none of its protection, and give away nothing that it holds.
const HARMLESS: &[&str] =
    &["status", "doctor", "log", "scan", "mask", "restore", "policy", "resume", "help", "what-if"];
/// These can stop Garim, remove it or take its key, if they are given its name.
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
/// These give one of Garim's paths away inside a program's text, or behind a variable.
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
/// These start Claude Code without Garim.
const WITHOUT_HOOKS: &[&str] = &["--bare", "--safe-mode", "--setting-sources"];
const KEY: &str = "garim.key";

pub fn is_at_stake(operation: &Operation) -> bool {
    let places = operation.places;
    let may_change = !operation.only_reads();
    let is_touched = |path: &String| path.ends_with(KEY) || may_change && is_garims(path, places);
    operation.paths.iter().any(is_touched)
        || operation.script.commands.iter().any(|command| endangers(command, places))
        || operation.script.commands.iter().any(restores) && operation.script.uses_the_network()
}

/// What it prints is masked on its way to Claude, but not on its way to another program.
fn restores(command: &Command) -> bool {
    command.name == "garim" && command.operands().next() == Some("restore")
}

/// Whether Garim's protection rests on the file at this path.
fn is_garims(path: &str, places: &Places) -> bool {
    let is_claudes = |folder: &str| folder == places.claude || folder.ends_with("/.claude");
    let (folder, name) = path.rsplit_once('/').unwrap_or_default();
    let may_be_settings =
        name.starts_with("settings") && name.contains(".json") || name.contains('*');
    let is_the_bridge =
        path.split_once("/skills/garim").is_some_and(|(above, _)| is_claudes(above));
    let is_claudes_settings = is_claudes(folder) && may_be_settings;
    is_within(path, &places.garim) || is_claudes_settings || is_the_bridge
}

/// Whether moving or deleting this folder would take a part of Garim along.
fn holds_garim(path: &str, places: &Places) -> bool {
    let folder = path.trim_end_matches("/*");
    let skills = format!("{}/skills", places.claude);
    is_within(&places.garim, folder) || is_within(&skills, folder) || path.ends_with("/.claude")
}

fn has_a_telltale(text: &str) -> bool {
    let text = text.to_lowercase().replace('\\', "/");
    TELLTALES.iter().any(|telltale| text.contains(telltale))
}

fn endangers(command: &Command, places: &Places) -> bool {
    // A path may follow an option's name, as in `--file=settings.json`.
    let path_in =
        |word: &str| places.resolve(&command.cwd, word.rsplit('=').next().unwrap_or(word));
    let is_touched = |word: &str| {
        is_garims(&path_in(word), places) || has_a_telltale(word) && !word.contains(' ')
    };

    let names_the_key = command.operands().any(|word| word.ends_with(KEY));
    if names_the_key || command.files_written().any(is_touched) {
        return true;
    }
    if command.name == "garim" {
        return changes_protection(command);
    }
    if command.is(REMOVERS) {
        let names_garim = command.operands().any(|word| word.to_lowercase().contains("garim"));
        return names_garim || command.name == "claude" && command.has(WITHOUT_HOOKS);
    }
    if command.is_a_language() {
        return command.texts().any(has_a_telltale);
    }
    if command.only_reads() {
        return false;
    }
    command.operands().any(is_touched)
        || taken_away(command).any(|word| holds_garim(&path_in(word), places))
}

/// Whether one of Garim's own commands would change its protection.
fn changes_protection(command: &Command) -> bool {
    let mut words = command.operands();
    let verb = words.next().unwrap_or("help");
    let only_lists = ["allow", "hide"].contains(&verb) && words.next().is_none();
    let is_harmless = HARMLESS.contains(&verb) && !command.has(&["--fix"]);
    !(is_harmless || only_lists || command.has(&["--help", "-h", "--dry-run"]))
}

/// The operands that a command moves or deletes.
fn taken_away(command: &Command) -> impl Iterator<Item = &str> {
    let count = if command.is(&["mv", "move-item", "rename-item"]) {
        // The last operand is the destination.
        command.operands().count().saturating_sub(1)
    } else if command.removes() {
        usize::MAX
    } else {
        0
    };
    command.operands().take(count)
}
