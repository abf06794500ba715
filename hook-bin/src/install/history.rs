//! `backups/`: one numbered folder for each change, with every file as it was and as it became.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{FileChange, Purpose, Target, bridge};
use crate::base::{IoContext, Result};
use crate::claude::hook::{self, Hook};
use crate::store::{Home, files};

const FORMAT: u32 = 1;
const RECORD: &str = "change.json";

#[derive(Serialize, Deserialize)]
pub struct Record {
    format: u32,
    /// The name of its folder.
    #[serde(skip)]
    pub number: u32,
    pub at: Timestamp,
    pub purpose: Purpose,
    pub target: Target,
    pub changes: Vec<FileChange>,
    /// The folders that did not exist before.
    pub new_folders: Vec<PathBuf>,
}

impl Record {
    /// For changes that are about to be applied.
    pub(super) fn of(purpose: Purpose, target: &Target, changes: &[FileChange]) -> Self {
        let folders = changes.iter().flat_map(|change| change.path.ancestors().skip(1));
        let mut new_folders: Vec<PathBuf> =
            folders.filter(|folder| !folder.exists()).map(Path::to_owned).collect();
        new_folders.sort();
        new_folders.dedup();
        Self {
            format: FORMAT,
            number: 0,
            at: Timestamp::now(),
            purpose,
            target: target.clone(),
            changes: changes.to_vec(),
            new_folders,
        }
    }

    /// Whether it changed Garim's own hooks or bridge, and not only the person's settings.
    pub fn is_about_garim(&self) -> bool {
        match self.purpose {
            Purpose::Install | Purpose::Uninstall => true,
            Purpose::Edit | Purpose::Policy => false,
            Purpose::Undo => self.changes.iter().any(|change| self.touches_garim(change)),
        }
    }

    fn touches_garim(&self, change: &FileChange) -> bool {
        let garims_hooks = |settings| Vec::from_iter(hook::all(&settings).filter(Hook::is_garims));
        let [before, after] = change.values().map(garims_hooks);
        before != after || !self.target.is_the_persons(&change.path)
    }
}

/// All records, the oldest first. One that cannot be read is left out, and left alone.
pub fn all(home: &Home) -> Vec<Record> {
    let mut records = Vec::new();
    for (number, folder) in folders(home) {
        if let Ok(Some(record)) = files::read_json(&folder.join(RECORD), FORMAT) {
            records.push(Record { number, ..record });
        }
    }
    records
}

/// Whether Garim's last change to a settings file left its hooks there, in a folder still in use.
pub(super) fn left_hooks_in(home: &Home, target: &Target) -> bool {
    let is_about_them = |record: &Record| {
        record.target == *target
            && record.is_about_garim()
            && (record.purpose == Purpose::Uninstall
                || record.changes.iter().any(|change| change.path == target.settings()))
    };
    let Some(last) = all(home).into_iter().rfind(is_about_them) else { return false };
    let has_hooks = last.changes.iter().any(|change| change.hooks_after() > 0);
    let is_in_use = target.folder().exists() || Target::user().is_ok_and(|user| user == *target);
    has_hooks && is_in_use
}

/// Since when Garim has been installed there without a break. A repair does not count as a break.
pub(super) fn installed_since(home: &Home, target: &Target) -> Option<Timestamp> {
    let mut since = None;
    for record in all(home) {
        if record.target != *target || !record.is_about_garim() {
            continue;
        }
        let change = record.changes.iter().find(|change| change.path == target.settings());
        match change {
            Some(change) if change.hooks_after() > 0 => {
                since = since.or(Some(record.at));
            }
            None if record.purpose != Purpose::Uninstall => {}
            _ => since = None,
        }
    }
    since
}

pub(super) fn left_a_bridge_in(home: &Home, target: &Target) -> bool {
    changes_to(home, &bridge::manifest(target)).next().is_some_and(|change| change.after.is_some())
}

/// The changes to a file that installed or removed Garim, the newest first.
pub(super) fn changes_to(home: &Home, path: &Path) -> impl Iterator<Item = FileChange> {
    let records = all(home).into_iter().rev().filter(Record::is_about_garim);
    let changes = records.flat_map(|record| record.changes);
    changes.filter(move |change| change.path == path)
}

/// Returns the new folder. It also has the old settings file by itself, for putting back by hand.
pub(super) fn add(home: &Home, record: &Record) -> Result<PathBuf> {
    let number = folders(home).last().map_or(1, |(last, _)| last + 1);
    let folder = home.backups().join(format!("{number:04}"));
    for change in record.changes.iter().filter(|change| record.target.is_the_persons(&change.path))
    {
        if let (Some(before), Some(name)) = (&change.before, change.path.file_name()) {
            files::write(&folder.join(name), before.as_bytes())?;
        }
    }
    files::write_json(&folder.join(RECORD), record)?;
    Ok(folder)
}

pub(super) fn erase(home: &Home) -> Result<()> {
    for (_, folder) in folders(home) {
        // A folder without a record is not Garim's.
        if folder.join(RECORD).exists() {
            fs::remove_dir_all(&folder).at(&folder)?;
        }
    }
    Ok(())
}

/// The numbered folders, each with its number, the lowest first.
fn folders(home: &Home) -> Vec<(u32, PathBuf)> {
    let entries = fs::read_dir(home.backups()).into_iter().flatten().flatten();
    let mut folders: Vec<_> = entries
        .filter_map(|entry| Some((entry.file_name().to_str()?.parse().ok()?, entry.path())))
        .collect();
    folders.sort();
    folders
}
