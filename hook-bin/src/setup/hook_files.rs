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
    let words = hook
        .words()
        .filter(|_| hook.text("type") == "command" && hook.text("shell") != "powershell");
    let path = |word: &str| {
        let folders = [
            ("~", env::home_dir()),
            ("$HOME", env::home_dir()),
            ("$USERPROFILE", env::home_dir()),
            ("%USERPROFILE%", env::home_dir()),
            ("$CLAUDE_PROJECT_DIR", project.map(Path::to_owned)),
        ];
        let word = word.replace(['{', '}'], "");
        let (folder, rest) = folders
            .into_iter()
            .find_map(|(name, folder)| Some((folder, word.strip_prefix(name)?.strip_prefix('/')?)))
            .unwrap_or((project.map(Path::to_owned), &word));
        let path = folder.unwrap_or_default().join(rest);
        (path.is_absolute() && !rest.contains(['$', '*', '%', ';', '|', '&', '(', '=', '`']))
            .then_some(path)
    };
    let Some([program, rest @ ..]) = words.as_deref() else { return Vec::new() };
    let is_plain = program.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
    let program = match is_plain {
        _ if is_among(SHELL_WORDS, program) => return Vec::new(),
        true => Some(which::which(program).unwrap_or_else(|_| program.into())),
        false => path(program).filter(|_| program.contains(['/', '\\'])),
    };
    let is_script = |path: &PathBuf| {
        path.extension().is_some_and(|end| SCRIPT_ENDINGS.iter().any(|own| end == *own))
    };
    let script = rest.iter().find(|word| !word.starts_with('-') && *word != "run");
    program.into_iter().chain(script.and_then(|word| path(word)).filter(is_script)).collect()
}
