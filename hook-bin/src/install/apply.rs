//! Carries out an approved plan: all of it or none of it, and only on the files that were shown.

use std::fs;
use std::path::PathBuf;

use super::history::{self, Record};
use super::{FileChange, Plan, Program, Purpose, Target, program, update};
use crate::base::{Error, Result};
use crate::mask::allow;
use crate::settings::entry::Entry;
use crate::store::swap::swap;
use crate::store::{Home, List, files};

/// Returns the folder with the backup, if any file changed.
pub fn apply(home: &Home, plan: &Plan, program: &Program) -> Result<Option<PathBuf>> {
    check_unchanged(plan)?;
    if let Some(recovery) = plan.recovery {
        recovery.carry_out(home)?;
    }
    if plan.needs_the_program() {
        update::run(home, program)?;
    }
    for typed in &plan.allowed {
        match allow::add(home, List::Allow, typed) {
            // What the person has chosen to hide always stays hidden.
            Ok(_) | Err(Error::Invalid(_)) => {}
            Err(error) => return Err(error),
        }
    }
    if plan.changes.is_empty() && (plan.purpose != Purpose::Uninstall || plan.summary.is_empty()) {
        return Ok(None);
    }
    let _lock = home.lock()?;
    // The keychain may have kept the self-test waiting for a long time.
    check_unchanged(plan)?;
    let record = Record::of(plan.purpose, &plan.target, &plan.changes);
    let backup = history::add(home, &record)?;
    for (done, change) in plan.changes.iter().enumerate() {
        if let Err(error) = put(&plan.target, change) {
            let undo = |change: &FileChange| put(&plan.target, &change.reversed()).is_ok();
            if plan.changes[..done].iter().rev().all(undo) {
                let _ = fs::remove_dir_all(backup);
            }
            return Err(error);
        }
    }
    remove_empty_folders(home, &plan.target);
    if record.is_about_garim() {
        update::forget_that_it_was_seen(home)?;
        files::remove(&home.pause())?;
    }
    tracing::info!(purpose = ?plan.purpose, files = plan.changes.len(), "applied");
    Ok(Some(backup))
}

fn check_unchanged(plan: &Plan) -> Result<()> {
    for change in plan.changes.iter().filter(|change| plan.target.is_the_persons(&change.path)) {
        if files::read(&change.path)?.as_deref() != change.before.as_deref().map(str::as_bytes) {
            return Err(Error::ChangedSinceDiff(change.path.clone()));
        }
    }
    Ok(())
}

/// Writes one file. Other programs save a person's file too, so that is swapped with care.
fn put(target: &Target, change: &FileChange) -> Result<()> {
    let FileChange { path, before, after } = change;
    match after {
        _ if target.is_the_persons(path) => {
            swap(path, before.as_deref(), after.as_deref()).and_then(|()| check_kept(change))
        }
        Some(content) => files::write(path, content.as_bytes()),
        None => files::remove(&files::behind_links(path)),
    }
}

/// A program that read the file just before the change saves it without that change.
fn check_kept(change: &FileChange) -> Result<()> {
    let [before, after] = change.values();
    let [now, _] = FileChange::to(change.path.clone(), None)?.values();
    let is_back = now.is_object()
        && Entry::all(&now) == Entry::all(&before)
        && Entry::all(&now) != Entry::all(&after);
    if is_back { Err(Error::ChangedSinceDiff(change.path.clone())) } else { Ok(()) }
}

/// Removes the folders that Garim made and that are now empty, the deepest first.
fn remove_empty_folders(home: &Home, target: &Target) {
    let records = history::all(home).into_iter().filter(|record| record.target == *target);
    let mut folders: Vec<PathBuf> = records.flat_map(|record| record.new_folders).collect();
    folders.extend(["", "hooks", ".claude-plugin"].map(|name| target.bridge().join(name)));
    folders.sort();
    for folder in folders.iter().rev() {
        let _ = fs::remove_dir(folder);
    }
}

/// Erases the vault, the log, the backups and the installed copy. Forget the key first.
pub fn purge(home: &Home) -> Result<()> {
    history::erase(home)?;
    program::remove(&home.binary())?;
    home.erase()
}
