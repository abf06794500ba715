//! Asks the disk whether a file has been read.
//!
//! A file has a time of last reading, but many disks never update it, and macOS does so only at the
//! first reading after a change. So an old time is believed only where a trial has shown that reading
//! would have changed it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{File, FileTimes};
use std::io::{self, Read};
use std::path::Path;

use jiff::{SignedDuration, Timestamp};

use super::candidates::Candidate;
use crate::base::Result;
use crate::store::files;
use crate::store::vault::Sources;

/// A file's time of last reading can be this far behind: Linux updates it at most once a day, and
/// Windows once an hour.
const LATELY: SignedDuration = SignedDuration::from_hours(25);

pub struct Disks<'a> {
    project: &'a Path,
    /// The outcome of each trial, by its name.
    notes_reads: RefCell<HashMap<String, bool>>,
}

impl<'a> Disks<'a> {
    pub fn new(project: &'a Path) -> Self {
        Self { project, notes_reads: RefCell::default() }
    }

    /// Whether it is certain that the call has not read the file.
    pub fn rule_out(&self, sources: &Sources, file: &Candidate) -> Result<bool> {
        if !looks_unused(file) {
            return Ok(false);
        }
        let trial = self.trial_for(file);
        if let Some(notes_reads) = self.notes_reads.borrow().get(&trial) {
            return Ok(*notes_reads);
        }
        let notes_reads = match sources.disk_notes_reads(&trial)? {
            Some(notes_reads) => notes_reads,
            None => {
                let notes_reads = is_noted_when_read(&file.path).unwrap_or(false);
                sources.note_disk(&trial, notes_reads)?;
                notes_reads
            }
        };
        self.notes_reads.borrow_mut().insert(trial, notes_reads);
        Ok(notes_reads)
    }

    /// Names the trial that holds for this file and for all that the disk treats as it does this one.
    fn trial_for(&self, file: &Candidate) -> String {
        let drive = file.path.components().next();
        let was_read_since_its_change = file.read_at > file.changed_at;
        format!("{:?} {drive:?} {} {was_read_since_its_change}", self.project, file.device)
    }
}

fn looks_unused(file: &Candidate) -> bool {
    file.read_at.is_some_and(is_long_ago) && file.changed_at.is_some_and(is_long_ago)
}

fn is_long_ago(moment: Timestamp) -> bool {
    Timestamp::now().duration_since(moment) >= LATELY
}

/// Reads one byte of a file that looks unused, and sees whether it still does.
fn is_noted_when_read(path: &Path) -> io::Result<bool> {
    let before = path.metadata()?.accessed()?;
    File::open(path)?.read_exact(&mut [0])?;
    let after = files::moment(path.metadata()?.accessed());
    let is_noted = after.is_some_and(|after| !is_long_ago(after));
    if is_noted {
        // Otherwise the file looks used for a day, which costs only the time to check it.
        let as_it_was = FileTimes::new().set_accessed(before);
        let _ = open_to_set_times(path).and_then(|file| file.set_times(as_it_was));
    }
    Ok(is_noted)
}

#[cfg(windows)]
fn open_to_set_times(path: &Path) -> io::Result<File> {
    const WRITE_ATTRIBUTES: u32 = 0x100;
    let mut options = File::options();
    std::os::windows::fs::OpenOptionsExt::access_mode(&mut options, WRITE_ATTRIBUTES).open(path)
}

#[cfg(not(windows))]
fn open_to_set_times(path: &Path) -> io::Result<File> {
    File::open(path)
}
