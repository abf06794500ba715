//! Moments as the person reads them, in their own time zone, and lengths of time as they type them.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp};

/// `14:02` today, `2026-03-01 14:02` on any other day.
pub fn clock(moment: Timestamp) -> String {
    written(moment, "%H:%M")
}

/// For what is read on another day.
pub fn day_and_time(moment: Timestamp) -> String {
    TimeZone::system().to_datetime(moment).strftime("%Y-%m-%d %H:%M").to_string()
}

/// Rounded up, so that the moment has come by then.
pub fn clock_to_the_second(moment: Timestamp) -> String {
    written(moment.checked_add(SignedDuration::from_millis(999)).unwrap_or(moment), "%H:%M:%S")
}

fn written(moment: Timestamp, time: &str) -> String {
    let [moment, now] =
        [moment, Timestamp::now()].map(|at| at.to_zoned_datetime(TimeZone::system()));
    let date = if moment.date() == now.date() { "" } else { "%Y-%m-%d " };
    moment.strftime(&format!("{date}{time}")).to_string()
}

/// Reads `90s`, `1h30m` or `2d`, if it is more than nothing.
pub fn duration(text: &str) -> Option<SignedDuration> {
    let span: Span = text.trim().to_lowercase().parse().ok()?;
    span.to_duration(SpanRelativeTo::days_are_24_hours()).ok().filter(SignedDuration::is_positive)
}
