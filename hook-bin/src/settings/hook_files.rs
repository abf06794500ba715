//! The files that someone else's hook runs.

use std::env;
use std::path::{Path, PathBuf};

use crate::base::is_among;
use crate::claude::hook::Hook;

const SHELL_WORDS: &str = "[ [[ : . ! { cd echo printf exit test true false if for while case read \
    export set source eval exec command type";
const SCRIPT_ENDINGS: [&str; 8] = ["py", "js", "mjs", "cjs", "ts", "sh", "rb", "ps1"];

/// The program of a command hook and the script that it is given, as far as they are plain to see.
pub(super) fn files_of(hook: &Hook, project: Option<&Path>) -> Vec<PathBuf> {
    if hook.text("type") != "command" || hook.text("shell") == "powershell" {
        return Vec::new();
    }
    let words = hook.words().unwrap_or_default();
    let Some((program, arguments)) = words.split_first() else { return Vec::new() };
    if is_among(SHELL_WORDS, program) {
        return Vec::new();
    }
    let mut files = Vec::new();
    if program.chars().all(|c| c.is_alphanumeric() || "._-".contains(c)) {
        files.push(which::which(program).unwrap_or_else(|_| program.into()));
    } else if program.contains(['/', '\\']) {
        files.extend(path_of(program, project));
    }
    if let Some(word) = arguments.iter().find(|word| !word.starts_with('-') && *word != "run")
        && let Some(script) = path_of(word, project)
        && script.extension().is_some_and(|end| SCRIPT_ENDINGS.iter().any(|known| end == *known))
    {
        files.push(script);
    }
    files
}

/// The file that a word of a command names, unless only a shell could tell.
pub(super) fn path_of(word: &str, project: Option<&Path>) -> Option<PathBuf> {
    let word = word.replace(['{', '}'], "");
    let project = project.map(Path::to_owned);
    let (folder, rest) = match word.split_once('/') {
        Some(("~" | "$HOME" | "$USERPROFILE" | "%USERPROFILE%", rest)) => {
            (Some(env::home_dir()?), rest)
        }
        Some(("$CLAUDE_PROJECT_DIR", rest)) => (Some(project?), rest),
        _ => (project, word.as_str()),
    };
    let path = folder.unwrap_or_default().join(rest);
    if !path.is_absolute() || rest.contains(['$', '*', '%', ';', '|', '&', '(', '=', '`']) {
        return None;
    }
    Some(path)
}
