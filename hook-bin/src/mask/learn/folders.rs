//! Looks through the folders that were open to a call.

use std::collections::{HashSet, VecDeque};
use std::ffi::OsStr;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::clues::{Clues, Odds};
use crate::base::{Error, Result, is_among, place};

/// Folders of programs, which hold no lists of the person's.
const NOT_THE_PERSONS: &str = "node_modules site-packages __pycache__ venv target AppData Library";

/// Past this many files and folders, a further folder is entered only if the call descends too.
const MOST_ENTRIES: usize = 10_000;
const MOST_NAMED_FOLDERS: usize = 16;
const LONGEST_PATH: usize = 400;

pub struct Walk<'a> {
    clues: &'a Clues,
    deadline: Instant,
    entered: HashSet<PathBuf>,
    /// The files that have been met and that the call may have read.
    pub files: Vec<(PathBuf, Odds)>,
}

impl<'a> Walk<'a> {
    pub fn new(clues: &'a Clues, deadline: Instant) -> Self {
        Self { clues, deadline, entered: HashSet::new(), files: Vec::new() }
    }

    /// Takes the nearest folders first. Links to folders are not followed.
    pub fn below(&mut self, root: &Path) -> Result<()> {
        // Below the home folder is all that the person has, and macOS asks before it lets a program in.
        let goes_down = self.clues.lists_files || std::env::home_dir().as_deref() != Some(root);
        let mut folders = VecDeque::from([root.to_owned()]);
        let mut entries = 0;
        while let Some(folder) = folders.pop_front() {
            if Instant::now() > self.deadline {
                return Err(Error::Unsearched(root.to_owned()));
            }
            entries += self.enter(&folder, &mut folders);
            if !goes_down || (entries > MOST_ENTRIES && !self.clues.descends) {
                break;
            }
        }
        Ok(())
    }

    /// Notes its files, and adds its folders to `further`. Returns how many entries it has.
    fn enter(&mut self, folder: &Path, further: &mut VecDeque<PathBuf>) -> usize {
        let is_here = folder.metadata().is_ok_and(|folder| !is_only_in_the_cloud(&folder));
        if !is_here || !self.entered.insert(folder.to_owned()) {
            return 0;
        }
        let mut entries = 0;
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            entries += 1;
            let file_name = entry.file_name();
            let name = file_name.to_string_lossy();
            // Excel keeps a lock file beside an open workbook.
            if is_hidden(&file_name) || name.starts_with("~$") {
                continue;
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                if !is_among(NOT_THE_PERSONS, &name) {
                    further.push_back(entry.path());
                }
            } else if let Some(odds) = self.clues.odds_of(Path::new(&*name)) {
                self.files.push((entry.path(), odds));
            }
        }
        entries
    }
}

/// Whether a name starts with a dot, as `.env` and `.git` do.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// The folders that paths in the scripts begin with, as in `"../payroll/*.csv"` or
/// `f"D:/hr/{month}.xlsx"`.
pub fn named_in(scripts: &str, bases: &[PathBuf]) -> Vec<PathBuf> {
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

/// Opening such a file would download it. Had the call read it, it would be on the disk by now.
#[cfg(windows)]
pub fn is_only_in_the_cloud(file: &Metadata) -> bool {
    const OFFLINE: u32 = 0x1000;
    const RECALL_ON_OPEN: u32 = 0x4_0000;
    const RECALL_ON_DATA_ACCESS: u32 = 0x40_0000;
    let attributes = std::os::windows::fs::MetadataExt::file_attributes(file);
    attributes & (OFFLINE | RECALL_ON_OPEN | RECALL_ON_DATA_ACCESS) != 0
}

#[cfg(target_os = "macos")]
pub fn is_only_in_the_cloud(file: &Metadata) -> bool {
    const DATALESS: u32 = 0x4000_0000;
    std::os::macos::fs::MetadataExt::st_flags(file) & DATALESS != 0
}

#[cfg(not(any(windows, target_os = "macos")))]
pub fn is_only_in_the_cloud(_: &Metadata) -> bool {
    false
}
