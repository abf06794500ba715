//! Moments as the person reads them, in their own time zone.

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// `14:02` today, `2026-03-01 14:02` on any other day.
pub fn clock(moment: Timestamp) -> String {
    let [moment, now] =
        [moment, Timestamp::now()].map(|at| at.to_zoned_datetime(TimeZone::system()));
    moment
        .strftime(if moment.date() == now.date() { "%H:%M" } else { "%Y-%m-%d %H:%M" })
        .to_string()
}
