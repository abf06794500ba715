//! The files that a call may have read. Nothing here opens one.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::Instant;

use jiff::Timestamp;

use super::clues::{Clues, Odds};
use super::content::MOST_BYTES;
use super::folders::{self, Walk, is_hidden, is_only_in_the_cloud};
use super::sqlite;
use crate::base::{Result, endings};
use crate::mask::places;
use crate::store::Home;
use crate::store::files::moment;

/// Unpacked, a workbook is about this many times as much work as a text of its size.
const PACKING: u64 = 16;
/// A text that is too large to learn is searched, which is about this many times as fast.
const SPEED_OF_A_SEARCH: u64 = 8;

/// What tells which files a call may have read.
pub struct Trail<'a> {
    /// Those that it names.
    pub files: &'a [PathBuf],
    /// Where it ran a program that can open files by itself.
    pub folders: &'a [PathBuf],
    /// The command, and the text of the scripts that it ran.
    pub scripts: &'a [String],
    pub project: &'a Path,
}

pub struct Candidate {
    pub path: PathBuf,
    pub odds: Odds,
    pub size: u64,
    pub changed_at: Option<Timestamp>,
    /// Its time of last access, which some disks never update.
    pub read_at: Option<Timestamp>,
    pub device: u64,
}

impl Candidate {
    fn new(path: PathBuf, odds: Odds) -> Option<Self> {
        let file = path.metadata().ok()?;
        let has_content = file.is_file() && file.len() > 0;
        // This process has it open already, and closing a second handle would drop SQLite's locks.
        let is_garims_database = path.ends_with(Home::DATABASE);
        if !has_content || is_only_in_the_cloud(&file) || is_garims_database {
            return None;
        }
        let mut size = file.len();
        let mut changed_at = moment(file.modified());
        if endings::is_a_database(&path)
            && let Ok(log) = sqlite::log_of(&path).metadata()
        {
            size += log.len();
            changed_at = changed_at.max(moment(log.modified()));
        }
        let read_at = moment(file.accessed());
        Some(Self {
            path: places::tidy(&path),
            odds,
            size,
            changed_at,
            read_at,
            device: device_of(&file),
        })
    }

    pub fn is_a_table(&self) -> bool {
        endings::is_a_table(&self.path)
    }

    fn may_be_a_list(&self) -> bool {
        match self.path.extension() {
            Some(_) => endings::may_be_a_list(&self.path),
            None => self.size <= MOST_BYTES as u64 && !self.path.file_name().is_some_and(is_hidden),
        }
    }

    pub fn is_packed(&self) -> bool {
        endings::is_packed(&self.path)
    }

    /// The work of reading it, as bytes of plain text that are learnt.
    pub fn cost(&self) -> u64 {
        if self.is_packed() {
            self.size * PACKING
        } else if self.size > MOST_BYTES as u64 {
            self.size / SPEED_OF_A_SEARCH
        } else {
            self.size
        }
    }
}

/// The likeliest first, and of equally likely ones, the one that was read last.
pub fn of(trail: &Trail, output: &[String], deadline: Instant) -> Result<Vec<Candidate>> {
    let named = trail.files.iter().filter_map(|path| Candidate::new(path.clone(), Odds::Named));
    let mut all = Vec::from_iter(named.filter(Candidate::may_be_a_list));
    if !trail.folders.is_empty() && output.iter().any(|text| !text.trim().is_empty()) {
        let scripts = trail.scripts.join("\n");
        let clues = Clues::in_scripts(&scripts, trail.files);
        let mut walk = Walk::new(&clues, deadline);
        for folder in folders::named_in(&scripts, trail.folders).iter().chain(trail.folders) {
            walk.below(folder)?;
        }
        all.extend(walk.files.into_iter().filter_map(|(path, odds)| Candidate::new(path, odds)));
    }
    all.sort_by_key(|candidate| (candidate.odds, Reverse(candidate.read_at)));
    let mut seen = HashSet::new();
    all.retain(|candidate| seen.insert(candidate.path.clone()));
    Ok(all)
}

/// A file that has been written since the conversation read a large list may hold that list's rows
/// without their header. The list was too large to learn, so it is searched again.
pub fn add_origins(all: &mut Vec<Candidate>, unlearnt: Vec<(PathBuf, Timestamp)>) {
    let named = all.iter().filter(|candidate| candidate.odds == Odds::Named);
    let latest_change = named.filter_map(|candidate| candidate.changed_at).max();
    for (path, first_read) in unlearnt {
        if latest_change >= Some(first_read) {
            match all.iter_mut().find(|candidate| candidate.path == path) {
                Some(candidate) => candidate.odds = candidate.odds.min(Odds::Likely),
                None => all.extend(Candidate::new(path, Odds::Likely)),
            }
        }
    }
}

#[cfg(unix)]
fn device_of(file: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::dev(file)
}

/// The start of its path tells the disk.
#[cfg(not(unix))]
fn device_of(_: &Metadata) -> u64 {
    0
}
