//! What Claude Code tells its server about a repository.

use std::path::Path;

use crate::base::git::{is_a_repository, text};

/// Claude Code cuts the list of changed files here.
const LONGEST_STATUS: usize = 2000;

/// What the model is told when a conversation starts. It is empty outside a repository, and where
/// there is no git.
pub fn snapshot(folder: &Path) -> String {
    if !is_a_repository(folder) {
        return String::new();
    }
    let branch = text(folder, &["branch", "--show-current"]);
    let user = text(folder, &["config", "user.name"]);
    let commits = text(folder, &["log", "-n", "5", "--format=%s"]);
    let status =
        String::from_iter(text(folder, &["status", "--short"]).chars().take(LONGEST_STATUS));
    [branch, user, commits, status].concat()
}

/// What auto mode sends along with each call.
pub fn branch_and_remote(folder: &Path) -> String {
    if !is_a_repository(folder) {
        return String::new();
    }
    let branch = text(folder, &["branch", "--show-current"]);
    // `git@host:path` is nobody's address.
    let remote = text(folder, &["remote", "get-url", "origin"]).replace("git@", "");
    branch + remote.as_str()
}
