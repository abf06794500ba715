//! Asks git about a repository, without changing it.

use std::path::Path;
use std::process::{Command, Stdio};

pub fn is_a_repository(folder: &Path) -> bool {
    folder.ancestors().any(|above| above.join(".git").exists())
}

/// What git prints, or `None` if it fails or is not installed.
pub fn output(folder: &Path, arguments: &[&str]) -> Option<Vec<u8>> {
    let mut git = Command::new("git");
    // A repository may name a program of its own to watch its files.
    git.args(["--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false"]);
    // A partial clone would fetch what it lacks from its server.
    git.env("GIT_NO_LAZY_FETCH", "1");
    let finished = git.args(arguments).current_dir(folder).stdin(Stdio::null()).output().ok()?;
    finished.status.success().then_some(finished.stdout)
}

/// What git prints, as text. It is empty if git fails.
pub fn text(folder: &Path, arguments: &[&str]) -> String {
    let printed = output(folder, arguments).unwrap_or_default();
    String::from_utf8_lossy(&printed).into_owned()
}
