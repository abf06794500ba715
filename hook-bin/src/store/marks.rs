//! Small facts that one hook process leaves for the next, as files. They cost microseconds, where
//! the database costs milliseconds, and they hold no text from a conversation.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use super::{Home, files};
use crate::base::{IoContext, Result};

#[derive(Clone, Copy)]
pub enum Mark<'a> {
    /// A hook ran with the bridge loaded.
    SeenFull,
    /// A hook ran without it.
    SeenBasic,
    /// The note says where the desktop app was when it last started.
    App,
    /// The last attempt to read the key failed in this way.
    KeyLocked,
    KeyLost,
    /// The note says where a damaged database was put.
    SetAside,
    /// The person has been told that this conversation's protection is basic.
    ToldBasic(&'a str),
    /// The model in this conversation has been told about tags.
    Briefed(&'a str),
    /// This conversation holds values that the next request would send.
    Exposed(&'a str),
    /// The bridge restored values in this tool call. The note says what to ask about.
    Restored(&'a str),
    /// This conversation had values that only context gave away. The note has their shapes.
    Labelled(&'a str),
    /// The note says what this conversation's latest prompt approves.
    Said(&'a str),
    /// The log is waiting to learn whether this call ran.
    Awaited(&'a str),
    /// The note lists this conversation's awaited calls.
    Open(&'a str),
    /// For the memory check: this conversation's turn began, did some work, changed a memory file.
    Prompted(&'a str),
    Worked(&'a str),
    Remembered(&'a str),
}

fn folder(home: &Home) -> PathBuf {
    home.state().join("marks")
}

impl Mark<'_> {
    pub fn path(self, home: &Home) -> PathBuf {
        // An id comes from outside, so it is never a file name itself.
        let named =
            |name: &str, id: &str| format!("{name}-{}", hex::encode(&Sha256::digest(id)[..16]));
        folder(home).join(match self {
            Self::SeenFull => "seen-full".to_owned(),
            Self::SeenBasic => "seen-basic".to_owned(),
            Self::App => "app".to_owned(),
            Self::KeyLocked => "locked".to_owned(),
            Self::KeyLost => "lost".to_owned(),
            Self::SetAside => "aside".to_owned(),
            Self::ToldBasic(conversation) => named("told", conversation),
            Self::Briefed(conversation) => named("briefed", conversation),
            Self::Exposed(conversation) => named("exposed", conversation),
            Self::Restored(call) => named("restored", call),
            Self::Labelled(conversation) => named("labelled", conversation),
            Self::Said(conversation) => named("said", conversation),
            Self::Awaited(call) => named("awaited", call),
            Self::Open(conversation) => named("open", conversation),
            Self::Prompted(conversation) => named("prompted", conversation),
            Self::Worked(conversation) => named("worked", conversation),
            Self::Remembered(conversation) => named("remembered", conversation),
        })
    }

    /// Sets the mark, or moves its time to now.
    pub fn set(self, home: &Home) -> Result<()> {
        let path = self.path(home);
        files::open_private(&path)?.set_modified(SystemTime::now()).at(&path)
    }

    /// When the mark was last set.
    pub fn time(self, home: &Home) -> Option<Timestamp> {
        fs::metadata(self.path(home)).ok()?.modified().ok()?.try_into().ok()
    }

    pub fn is_set(self, home: &Home) -> bool {
        self.time(home).is_some()
    }

    pub fn set_note(self, home: &Home, note: &[u8]) -> Result<()> {
        self.clear(home)?;
        self.add_to_note(home, note)
    }

    /// Safe while other processes do the same.
    pub fn add_to_note(self, home: &Home, note: &[u8]) -> Result<()> {
        let path = self.path(home);
        files::open_private(&path)?.write_all(note).at(&path)
    }

    pub fn note(self, home: &Home) -> Result<Option<Vec<u8>>> {
        files::read(&self.path(home))
    }

    pub fn clear(self, home: &Home) -> Result<()> {
        files::remove(&self.path(home))
    }
}

/// Removes the marks that were last set `age` ago or earlier.
pub fn sweep(home: &Home, age: Duration) {
    for entry in fs::read_dir(folder(home)).into_iter().flatten().flatten() {
        let set = entry.metadata().and_then(|metadata| metadata.modified());
        if set.is_ok_and(|set| set.elapsed().unwrap_or_default() >= age) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
