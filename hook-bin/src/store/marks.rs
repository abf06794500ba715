//! Small facts about Garim as a whole that one process leaves for the next, as files. They cost
//! microseconds, where the database costs milliseconds.

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use jiff::{SignedDuration, Timestamp};

use super::{Home, files};
use crate::base::{IoContext, Message, Result};
use crate::msg;

#[derive(Clone, Copy)]
pub enum Mark {
    /// The last hook ran with the bridge loaded.
    SeenFull,
    /// It ran without.
    SeenBasic,
    /// The bridge found that Claude Code had not loaded the hooks.
    NoHooks,
    /// Claude Code had not loaded the bridge of the install for the whole computer.
    NoBridge,
    /// An organisation's settings limited the bridge at the last prompt.
    Limited,
    /// The note says where the desktop app was when it last started.
    App,
    /// The last attempt to read the key failed in this way.
    KeyLocked,
    KeyLost,
    /// The note says where a damaged database was put.
    SetAside,
    /// Not all of the values in it could be read.
    ValuesLost,
    /// The person has not been told yet that pictures are now covered.
    PicturesNews,
    /// Nor that names, addresses and dates of birth are now hidden.
    PeopleNews,
    /// The note lists the scripts that this computer has been seen to read in a picture.
    Scripts,
    /// Since this time, every conversation that ran with Garim has a record that says when.
    Listening,
    /// The note names an event that failed, and on its next line says why.
    Failed,
    /// The note says where in the source Garim last crashed.
    Crashed,
}

impl Mark {
    /// What an update has changed. `is_due` may take each mark, so that it is told only once.
    pub fn news(is_due: impl Fn(Self) -> bool) -> impl Iterator<Item = Message> {
        let all =
            [(Self::PicturesNews, msg!("note-pictures")), (Self::PeopleNews, msg!("note-people"))];
        all.into_iter().filter(move |(mark, _)| is_due(*mark)).map(|(_, news)| news)
    }

    pub fn path(self, home: &Home) -> PathBuf {
        home.marks().join(match self {
            Self::SeenFull => "seen-full",
            Self::SeenBasic => "seen-basic",
            Self::NoHooks => "no-hooks",
            Self::NoBridge => "no-bridge",
            Self::Limited => "limited",
            Self::App => "app",
            Self::KeyLocked => "locked",
            Self::KeyLost => "lost",
            Self::SetAside => "aside",
            Self::ValuesLost => "values-lost",
            Self::PicturesNews => "pictures",
            Self::PeopleNews => "people",
            Self::Scripts => "scripts",
            Self::Listening => "listening",
            Self::Failed => "failed",
            Self::Crashed => "crashed",
        })
    }

    /// Sets the mark, or moves its time to now.
    pub fn set(self, home: &Home) -> Result<()> {
        let path = self.path(home);
        files::open_private(&path)?.set_modified(SystemTime::now()).at(&path)
    }

    /// When the mark was last set.
    pub fn time(self, home: &Home) -> Option<Timestamp> {
        files::changed_at(&self.path(home))
    }

    pub fn is_set(self, home: &Home) -> bool {
        self.time(home).is_some()
    }

    pub fn is_younger_than(self, home: &Home, age: SignedDuration) -> bool {
        self.time(home).is_some_and(|at| Timestamp::now().duration_since(at).abs() < age)
    }

    pub fn set_note(self, home: &Home, note: &str) -> Result<()> {
        files::write(&self.path(home), note.as_bytes())
    }

    pub fn note(self, home: &Home) -> Option<String> {
        fs::read_to_string(self.path(home)).ok()
    }

    pub fn clear(self, home: &Home) -> Result<()> {
        files::remove(&self.path(home))
    }

    /// Clears it. Of several processes, only one finds that it was set.
    pub fn take(self, home: &Home) -> bool {
        fs::remove_file(self.path(home)).is_ok()
    }
}
