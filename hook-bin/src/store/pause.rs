//! The timed pause: its start and its length are stored, so it ends with nothing running. A pause
//! of every conversation is a file of its own, and that of one is in its record.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::activity::{self, Action, Entry};
use super::moment::Moment;
use super::{Home, Lock, Store, files};
use crate::base::{Error, Message, Result, day_and_time, duration};
use crate::msg;

const LONGEST: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pause {
    start: Moment,
    length: SignedDuration,
}

impl Pause {
    pub fn from_now(length: SignedDuration) -> Self {
        Self { start: Moment::now(), length: length.min(LONGEST) }
    }

    pub fn planned_end(&self) -> Timestamp {
        self.start.at + self.length
    }

    /// When the pause of one conversation ends, unless it is over or every pause has been ended since.
    pub fn end_in(&self, home: &Home) -> Option<Timestamp> {
        let resumed_at = files::changed_at(&home.pause().with_extension("ended"));
        if resumed_at > Some(self.start.at) { None } else { self.end() }
    }

    fn end(&self) -> Option<Timestamp> {
        let now = Moment::now();
        let began = now.date_of(&self.start);
        let end = began + self.length.min(LONGEST);
        // After a restart, a clock that was set back could not say how much is left.
        let is_same_boot = now.boot.is_some() && now.boot == self.start.boot;
        let can_be_measured = began == self.start.at || is_same_boot;
        (can_be_measured && now.at < end).then_some(end)
    }

    pub fn in_the_log(&self) -> Message {
        msg!("log-until", at = day_and_time(self.planned_end()))
    }
}

/// Reads `15m`, `1h30m` or `90s`. A bare number is minutes.
pub fn parse_duration(text: &str) -> Result<SignedDuration> {
    let text = text.trim_end();
    let unit = if text.ends_with(|c: char| c.is_ascii_digit()) { "m" } else { "" };
    match duration(&format!("{text}{unit}")) {
        Some(length) if length <= LONGEST => Ok(length),
        _ => Err(Error::BadDuration),
    }
}

/// When the pause of every conversation ends, if there is one. A file that cannot be trusted is no pause.
pub fn until(home: &Home) -> Option<Timestamp> {
    let content = files::read(&home.pause()).ok()??;
    serde_json::from_slice::<Pause>(&content).ok()?.end()
}

/// Pauses every conversation, and returns when that ends.
pub fn start(store: &Store, length: SignedDuration) -> Result<Timestamp> {
    store.config.company.check(Lock::Pause)?;
    let pause = Pause::from_now(length);
    let detail = Some(pause.in_the_log());
    activity::record(store, &Entry { detail, ..Entry::new(Action::Paused) }, None)?;
    files::write_json(&store.home.pause(), &pause)?;
    Ok(pause.planned_end())
}

/// Ends the pause of every conversation, and those of single ones.
pub fn end_all(store: &Store) -> Result<bool> {
    files::write(&store.home.pause().with_extension("ended"), b"")?;
    end(store)
}

/// Ends the pause of every conversation. Returns whether there was one.
pub fn end(store: &Store) -> Result<bool> {
    let was_paused = until(&store.home).is_some();
    files::remove(&store.home.pause())?;
    if was_paused {
        activity::record(store, &Entry::new(Action::Resumed), None)?;
    }
    Ok(was_paused)
}
