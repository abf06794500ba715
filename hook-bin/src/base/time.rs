//! Moments as the person reads them, in their own time zone, and lengths of time as they type them.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp};
use unicode_normalization::UnicodeNormalization;

use super::mentions;

/// `14:02` today, `2026-03-01 14:02` on any other day.
pub fn clock(moment: Timestamp) -> String {
    written(moment, "%H:%M")
}

/// The date and the time, for what is read on another day.
pub fn day_and_time(moment: Timestamp) -> String {
    TimeZone::system().to_datetime(moment).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The second is rounded up, so that the moment has come by then.
pub fn clock_to_the_second(moment: Timestamp) -> String {
    written(moment.checked_add(SignedDuration::from_millis(999)).unwrap_or(moment), "%H:%M:%S")
}

fn written(moment: Timestamp, time: &str) -> String {
    let moment = moment.to_zoned_datetime(TimeZone::system());
    let now = Timestamp::now().to_zoned_datetime(TimeZone::system());
    let date = if moment.date() == now.date() { "" } else { "%Y-%m-%d " };
    moment.strftime(&format!("{date}{time}")).to_string()
}

/// Reads `90s`, `1h30m` or `2d`, if it is more than nothing.
pub fn duration(text: &str) -> Option<SignedDuration> {
    let span: Span = text.trim().to_lowercase().parse().ok()?;
    span.to_duration(SpanRelativeTo::days_are_24_hours()).ok().filter(SignedDuration::is_positive)
}

/// Working hours as people type them, in the form `09:00`. Without a word for the afternoon or a
/// zero before it, an end such as `6:00` after a start of `9:00` is in the evening, and so are
/// both of `1:00` and `5:00`.
pub fn hours_as_meant(from: &str, until: &str) -> Option<[String; 2]> {
    let (mut start, start_is_certain) = time_of_day(from)?;
    let (mut end, end_is_certain) = time_of_day(until)?;
    let latest_end = if end_is_certain { end } else { end + HALF_A_DAY };
    if !start_is_certain && start < EARLIEST_START && start + HALF_A_DAY < latest_end {
        start += HALF_A_DAY;
    }
    if !end_is_certain && end <= start && end + HALF_A_DAY > start {
        end += HALF_A_DAY;
    }
    Some([start, end].map(|minutes| format!("{:02}:{:02}", minutes / 60, minutes % 60)))
}

const HALF_A_DAY: u32 = 12 * 60;
/// A working day seldom starts before six in the morning.
const EARLIEST_START: u32 = 6 * 60;

/// The minutes since midnight, and whether the text leaves no doubt about its half of the day.
fn time_of_day(typed: &str) -> Option<(u32, bool)> {
    let typed = String::from_iter(typed.nfkc()).to_lowercase().replace(".m.", "m");
    let numbers =
        Vec::from_iter(typed.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()));
    let (hour, minute) = match numbers[..] {
        [both] if both.len() > 2 => both.split_at(both.len() - 2),
        [hour] if mentions(&typed, "반 半") => (hour, "30"),
        [hour] => (hour, "0"),
        [hour, minute] => (hour, minute),
        _ => return None,
    };
    let has_a_zero = hour.starts_with('0');
    let hour = hour.parse::<u32>().ok().filter(|hour| *hour <= 24)?;
    let minute = minute.parse::<u32>().ok().filter(|minute| *minute < 60)?;
    Some(if mentions(&typed, "pm 오후 저녁 下午 晚上") {
        (hour % 12 * 60 + minute + HALF_A_DAY, true)
    } else if mentions(&typed, "am 오전 아침 새벽 上午 早上 凌晨") {
        (hour % 12 * 60 + minute, true)
    } else {
        (hour * 60 + minute, has_a_zero || hour >= 12)
    })
}
