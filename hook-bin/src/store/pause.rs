//! The timed pause: a file that holds its start and its length, so it ends with nothing running.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::activity::{self, Action, Entry};
use super::moment::Moment;
use super::{Home, Store, files};
use crate::base::{Error, Result, day_and_time, duration};
use crate::msg;

const LONGEST: SignedDuration = SignedDuration::from_hours(24);

#[derive(Serialize, Deserialize)]
struct Pause {
    start: Moment,
    length: SignedDuration,
}

/// Reads `15m`, `1h30m` or `90s`. A bare number is minutes.
pub fn parse_duration(text: &str) -> Result<SignedDuration> {
    let unit = if text.trim_end().ends_with(|c: char| c.is_ascii_digit()) { "m" } else { "" };
    let length = duration(&format!("{}{unit}", text.trim_end()));
    length.filter(|length| *length <= LONGEST).ok_or(Error::BadDuration)
}

/// When the pause ends, if there is one. A file that cannot be trusted is no pause.
pub fn until(home: &Home) -> Option<Timestamp> {
    let Pause { start, length } =
        serde_json::from_slice(&files::read(&home.pause()).ok()??).ok()?;
    let now = Moment::now();
    let began = now.date_of(&start);
    // After a restart, a clock that was set back could not say how much is left.
    let is_told = began == start.at || now.boot.is_some() && now.boot == start.boot;
    Some(began + length.min(LONGEST)).filter(|end| is_told && now.at < *end)
}

pub fn start(store: &Store, length: SignedDuration) -> Result<Timestamp> {
    let pause = Pause { start: Moment::now(), length: length.min(LONGEST) };
    let detail = Some(msg!("log-until", at = day_and_time(pause.start.at + pause.length)));
    activity::record(store, &Entry { detail, ..Entry::new(Action::Paused) }, None)?;
    files::write_json(&store.home.pause(), &pause)?;
    Ok(pause.start.at + pause.length)
}

/// Returns whether there was a pause to end.
pub fn end(store: &Store) -> Result<bool> {
    let was_paused = until(&store.home).is_some();
    files::remove(&store.home.pause())?;
    if was_paused {
        activity::record(store, &Entry::new(Action::Resumed), None)?;
    }
    Ok(was_paused)
}
