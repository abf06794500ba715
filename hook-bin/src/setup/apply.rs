//! Carries out an approved plan: all of it or none of it, and only on the files that were shown.

use std::fs;
use std::path::{Path, PathBuf};

use super::history::{self, Record};
use super::{FileChange, Plan, Program, Target};
use crate::base::{Error, Result};
use crate::mask::allow;
use crate::store::{Home, List, files};

/// Returns the folder with the backup, if any file changed.
pub fn apply(home: &Home, plan: &Plan, program: &Program) -> Result<Option<PathBuf>> {
    check_unchanged(plan)?;
    if let Some(recovery) = plan.recovery {
        recovery.carry_out(home)?;
    }
    if plan.needs_the_program() {
        program.install(home)?;
    }
    for typed in &plan.allowed {
        allow::add(home, List::Allow, typed)?;
    }
    if plan.changes.is_empty() {
        return Ok(None);
    }
    let _lock = home.lock()?;
    // The keychain may have kept the self-test waiting for a long time.
    check_unchanged(plan)?;
    let backup = history::add(home, &Record::of(plan))?;
    for (done, change) in plan.changes.iter().enumerate() {
        if let Err(error) = put(&change.path, change.after.as_deref()) {
            let undo = |change: &FileChange| put(&change.path, change.before.as_deref()).is_ok();
            if plan.changes[..done].iter().rev().all(undo) {
                let _ = fs::remove_dir_all(backup);
            }
            return Err(error);
        }
    }
    remove_empty_folders(home, &plan.target);
    tracing::info!(purpose = ?plan.purpose, files = plan.changes.len(), "applied");
    Ok(Some(backup))
}

fn check_unchanged(plan: &Plan) -> Result<()> {
    plan.changes.iter().try_for_each(|change| {
        let is_unchanged =
            files::read(&change.path)?.as_deref() == change.before.as_deref().map(str::as_bytes);
        is_unchanged.then_some(()).ok_or_else(|| Error::ChangedSinceDiff(change.path.clone()))
    })
}

fn put(path: &Path, content: Option<&str>) -> Result<()> {
    match content {
        Some(content) => files::write(path, content.as_bytes()),
        None => files::remove(&files::behind_links(path)),
    }
}

/// Of the folders that Garim made, deepest first.
fn remove_empty_folders(home: &Home, target: &Target) {
    let records = history::all(home).into_iter().filter(|record| record.target == *target);
    let mut folders: Vec<PathBuf> = records.flat_map(|record| record.new_folders).collect();
    folders.extend(["", "hooks", ".claude-plugin"].map(|name| target.bridge().join(name)));
    folders.sort();
    folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
}

/// Erases the vault, the log, the backups and the installed copy. Forget the key first.
pub fn purge(home: &Home) -> Result<()> {
    history::erase(home)?;
    if cfg!(windows) && home.binary().exists() && fs::remove_file(home.binary()).is_err() {
        super::program::move_out_of_the_way(&home.binary())?;
    }
    home.erase()
}
