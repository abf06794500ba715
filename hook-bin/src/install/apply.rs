//! Carries out an approved plan: all of it or none of it, and only on the files that were shown.

use std::fs;
use std::path::{Path, PathBuf};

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
    add_to_the_allow_list(home, &plan.allowed)?;
    // An uninstall is recorded even if the hooks were taken out by hand, so that Garim stops
    // missing them.
    let is_an_uninstall = plan.purpose == Purpose::Uninstall && !plan.summary.is_empty();
    if plan.changes.is_empty() && !is_an_uninstall {
        return Ok(None);
    }
    let _lock = home.lock()?;
    // The keychain may have kept the self-test waiting for a long time.
    check_unchanged(plan)?;
    let record = Record::of(plan.purpose, &plan.target, &plan.changes);
    let backup = history::add(home, &record)?;
    put_all_or_none(plan, &backup)?;
    remove_empty_folders(home, &plan.target);
    if record.is_about_garim() {
        update::forget_that_it_was_seen(home)?;
        files::remove(&home.pause())?;
    }
    tracing::info!(purpose = ?plan.purpose, files = plan.changes.len(), "applied");
    Ok(Some(backup))
}

fn add_to_the_allow_list(home: &Home, values: &[String]) -> Result<()> {
    for typed in values {
        match allow::add(home, List::Allow, typed) {
            // What the person has chosen to hide always stays hidden.
            Ok(_) | Err(Error::Invalid(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// If one file cannot be written, those before it are put back. The backup is then kept only if that
/// fails too.
fn put_all_or_none(plan: &Plan, backup: &Path) -> Result<()> {
    for (done, change) in plan.changes.iter().enumerate() {
        let Err(error) = put(&plan.target, change) else { continue };
        let undo = |change: &FileChange| put(&plan.target, &change.reversed()).is_ok();
        let is_all_undone = plan.changes[..done].iter().rev().all(undo);
        if is_all_undone {
            let _ = fs::remove_dir_all(backup);
        }
        return Err(error);
    }
    Ok(())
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
    if target.is_the_persons(path) {
        swap(path, before.as_deref(), after.as_deref())?;
        return check_kept(change);
    }
    match after {
        Some(content) => files::write(path, content.as_bytes()),
        None => files::remove(&files::behind_links(path)),
    }
}

/// Fails if the change is gone again. A program that read the file just before it would save the file
/// without it.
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
