//! What Claude Code tells the model about a repository when a conversation starts.

use std::path::Path;
use std::process::{Command, Stdio};

/// Claude Code cuts the list of changed files here.
const LONGEST_STATUS: usize = 2000;

/// Empty outside a repository, and where there is no git.
pub fn snapshot(cwd: &Path) -> String {
    if !is_a_repository(cwd) {
        return String::new();
    }
    let status = ask(cwd, "status --short");
    let status = status.chars().take(LONGEST_STATUS).collect();
    let others = ["branch --show-current", "config user.name", "log -n 5 --format=%s"];
    others.map(|question| ask(cwd, question)).into_iter().chain([status]).collect()
}

/// What auto mode tells its server.
pub fn branch_and_remote(cwd: &Path) -> String {
    if !is_a_repository(cwd) {
        return String::new();
    }
    // `git@host:path` is nobody's address.
    ask(cwd, "branch --show-current")
        + ask(cwd, "remote get-url origin").replace("git@", "").as_str()
}

fn is_a_repository(cwd: &Path) -> bool {
    cwd.ancestors().any(|folder| folder.join(".git").exists())
}

fn ask(cwd: &Path, question: &str) -> String {
    let mut git = Command::new("git");
    // A repository may name a program of its own to watch its files.
    git.args(["--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false"]);
    let output = git.args(question.split(' ')).current_dir(cwd).stdin(Stdio::null()).output();
    output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default()
}
