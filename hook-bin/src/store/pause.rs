//! The timed pause: a file that holds the moment when it ends, so it ends with nothing running.

use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};

use super::activity::{self, Action, Entry};
use super::{Home, Store, files};
use crate::base::{Error, Result, duration};

const LONGEST: SignedDuration = SignedDuration::from_hours(24);

fn path(home: &Home) -> PathBuf {
    home.state().join("paused-until")
}

/// Reads `15m`, `1h30m` or `90s`. A bare number is minutes.
pub fn parse_duration(text: &str) -> Result<SignedDuration> {
    let unit = if text.trim_end().ends_with(|c: char| c.is_ascii_digit()) { "m" } else { "" };
    let length = duration(&format!("{}{unit}", text.trim_end()));
    length.filter(|length| *length <= LONGEST).ok_or(Error::BadDuration)
}

/// When the pause ends, if there is one. A file that cannot be trusted is no pause.
pub fn until(home: &Home) -> Option<Timestamp> {
    let text = std::fs::read_to_string(path(home)).ok()?;
    let (end, now) = (text.trim().parse::<Timestamp>().ok()?, Timestamp::now());
    (now < end && end.duration_since(now) <= LONGEST).then_some(end)
}

pub fn start(store: &Store, duration: SignedDuration) -> Result<Timestamp> {
    let end = Timestamp::now() + duration.min(LONGEST);
    activity::record(store, &Entry::new(Action::Paused), None)?;
    files::write(&path(&store.home), end.to_string().as_bytes())?;
    Ok(end)
}

/// Returns whether there was a pause to end.
pub fn end(store: &Store) -> Result<bool> {
    let was_paused = until(&store.home).is_some();
    clear(&store.home)?;
    if was_paused {
        activity::record(store, &Entry::new(Action::Resumed), None)?;
    }
    Ok(was_paused)
}

pub(super) fn clear(home: &Home) -> Result<()> {
    files::remove(&path(home))
}
