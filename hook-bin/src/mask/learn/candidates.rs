//! The files that a call may have read. Nothing here opens one.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};
use std::ffi::OsStr;
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::{SignedDuration, Timestamp};

use super::clues::{Clues, Odds};
use super::content::MOST_BYTES;
use super::{endings, sqlite};
use crate::base::{is_among, place};
use crate::mask::places;

/// Unpacked, a workbook is about this many times as much work as a text of its size.
const PACKING: u64 = 16;
/// A text that is too large to learn is searched, which is about this many times as fast.
const SPEED_OF_A_SEARCH: u64 = 8;
/// A file's time of last reading can be this far behind: Linux updates it at most once a day, and
/// Windows once an hour.
const LATELY: SignedDuration = SignedDuration::from_hours(25);

/// Folders of programs, which hold no lists of the person's.
const NOT_THE_PERSONS: &str = "node_modules site-packages __pycache__ venv target AppData Library";
/// Garim's own database is never searched. This process has it open already, and closing a second
/// handle to it would drop SQLite's locks.
const OWN_DATABASE: &str = "garim.db";

/// How many files and folders are looked at under each folder, the nearest first.
const MOST_ENTRIES: usize = 10_000;
const MOST_NAMED_FOLDERS: usize = 16;
const LONGEST_PATH: usize = 400;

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
    read_at: Option<Timestamp>,
}

impl Candidate {
    fn new(path: PathBuf, odds: Odds) -> Option<Self> {
        let file = path.metadata().ok()?;
        let has_content = file.is_file() && file.len() > 0;
        if !has_content || is_only_in_the_cloud(&file) || path.ends_with(OWN_DATABASE) {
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
        Some(Self { path: places::tidy(&path), odds, size, changed_at, read_at })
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

    pub fn has_been_used_lately(&self) -> bool {
        let latest = self.read_at.max(self.changed_at);
        latest.is_none_or(|latest| Timestamp::now().duration_since(latest) < LATELY)
    }

    /// The work of reading it, as bytes of plain text that are learnt.
    pub fn cost(&self) -> u64 {
        if endings::is_packed(&self.path) {
            self.size * PACKING
        } else if self.size > MOST_BYTES as u64 {
            self.size / SPEED_OF_A_SEARCH
        } else {
            self.size
        }
    }
}

fn moment(time: io::Result<SystemTime>) -> Option<Timestamp> {
    time.ok()?.try_into().ok()
}

/// Whether a name starts with a dot, as `.env` and `.git` do.
fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// The likeliest first, and of equally likely ones, the one that was read last.
pub fn of(trail: &Trail, output: &[String]) -> Vec<Candidate> {
    let named = trail.files.iter().filter_map(|path| Candidate::new(path.clone(), Odds::Named));
    let mut all = Vec::from_iter(named.filter(Candidate::may_be_a_list));
    if !trail.folders.is_empty() && output.iter().any(|text| !text.trim().is_empty()) {
        let scripts = trail.scripts.join("\n");
        let clues = Clues::in_scripts(&scripts, trail.files);
        let mut walked = HashSet::new();
        for folder in folders_named_in(&scripts, trail.folders).iter().chain(trail.folders) {
            walk(folder, &clues, &mut walked, &mut all);
        }
    }
    all.sort_by_key(|candidate| (candidate.odds, Reverse(candidate.read_at)));
    let mut seen = HashSet::new();
    all.retain(|candidate| seen.insert(candidate.path.clone()));
    all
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

/// The folders that paths in the scripts begin with, as in `"../payroll/*.csv"` or
/// `f"D:/hr/{month}.xlsx"`.
fn folders_named_in(scripts: &str, bases: &[PathBuf]) -> Vec<PathBuf> {
    let quoted = scripts.split(['"', '\'', '`', '\n']);
    let with_a_slash = scripts.split_whitespace().filter(|word| word.contains(['/', '\\']));
    let mut tried = HashSet::new();
    let mut folders = Vec::new();
    for text in quoted.chain(with_a_slash) {
        let Some(name) = fixed_start(text).filter(|name| tried.insert(*name)) else { continue };
        for base in bases {
            let folder = match name.strip_prefix('~').zip(std::env::home_dir()) {
                Some((rest, home)) => home.join(rest.trim_start_matches(['/', '\\'])),
                None => base.join(place::on_this_system(name)),
            };
            if folders.len() < MOST_NAMED_FOLDERS && folder.is_dir() {
                folders.push(folder);
            }
        }
    }
    folders
}

/// Up to the last folder before a wildcard or a variable.
fn fixed_start(text: &str) -> Option<&str> {
    let name = match text.find(['*', '?', '{', '$', '%', '[']) {
        Some(open) => &text[..text[..open].rfind(['/', '\\'])?],
        None => text,
    };
    let is_a_name = name.contains(char::is_alphanumeric) || name.starts_with("..");
    if !is_a_name || name.len() > LONGEST_PATH || name.contains(['=', ';', '|', '<', '>']) {
        return None;
    }
    // A comment can begin as a network share does, and Windows gives a share the person's credentials.
    let is_a_share = name.starts_with(['/', '\\']) && name[1..].starts_with(['/', '\\']);
    if is_a_share { None } else { Some(name) }
}

/// Links to folders are not followed.
fn walk(root: &Path, clues: &Clues, walked: &mut HashSet<PathBuf>, all: &mut Vec<Candidate>) {
    let mut folders = VecDeque::from([root.to_owned()]);
    let mut entries_left = MOST_ENTRIES;
    // Below the home folder is all that the person has, and macOS asks before it lets a program in.
    let goes_down = clues.lists_files || std::env::home_dir().as_deref() != Some(root);
    while entries_left > 0
        && let Some(folder) = folders.pop_front()
    {
        let is_here = folder.metadata().is_ok_and(|folder| !is_only_in_the_cloud(&folder));
        if !is_here || !walked.insert(folder.clone()) {
            continue;
        }
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten().take(entries_left) {
            entries_left -= 1;
            let file_name = entry.file_name();
            let name = file_name.to_string_lossy();
            // Excel keeps a lock file beside an open workbook.
            if is_hidden(&file_name) || name.starts_with("~$") {
                continue;
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                if goes_down && !is_among(NOT_THE_PERSONS, &name) {
                    folders.push_back(entry.path());
                }
            } else if let Some(odds) = clues.odds_of(Path::new(&*name)) {
                all.extend(Candidate::new(entry.path(), odds));
            }
        }
    }
}

/// Opening such a file would download it. Had the call read it, it would be on the disk by now.
#[cfg(windows)]
fn is_only_in_the_cloud(file: &Metadata) -> bool {
    const OFFLINE: u32 = 0x1000;
    const RECALL_ON_OPEN: u32 = 0x4_0000;
    const RECALL_ON_DATA_ACCESS: u32 = 0x40_0000;
    let attributes = std::os::windows::fs::MetadataExt::file_attributes(file);
    attributes & (OFFLINE | RECALL_ON_OPEN | RECALL_ON_DATA_ACCESS) != 0
}

#[cfg(target_os = "macos")]
fn is_only_in_the_cloud(file: &Metadata) -> bool {
    const DATALESS: u32 = 0x4000_0000;
    std::os::macos::fs::MetadataExt::st_flags(file) & DATALESS != 0
}

#[cfg(not(any(windows, target_os = "macos")))]
fn is_only_in_the_cloud(_: &Metadata) -> bool {
    false
}
