//! Reads a date, however it is written.

use std::ops::Range;

use super::bytes::{digits_at_start, first_digit, leading, trailing};
use super::grade::value;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const UNITS: [&str; 11] = ["년", "월", "일", "年", "月", "日", "號", "st", "nd", "rd", "th"];
/// The first year of Taiwan's calendar is 1912.
const REPUBLIC: u32 = 1911;
const YEARS: Range<u32> = 1900..2100;
/// These lack their century, or are in Taiwan's calendar.
const SHORT_YEARS: Range<u32> = 0..200;
/// How far ahead a contract or a card may end.
const YEARS_AHEAD: u32 = 10;
const SECONDS_IN_A_DAY: i64 = 86_400;

/// A year, a month and a day.
pub type Day = [u32; 3];

pub struct Date {
    pub span: Range<usize>,
    /// Each way to read it. There is none if it lacks a century.
    pub readings: Vec<Day>,
    /// Each way to read it with a year of two or three digits.
    short_readings: Vec<Day>,
    pub has_marks: bool,
}

impl Date {
    fn new(
        span: Range<usize>,
        days: impl IntoIterator<Item = Day>,
        has_marks: bool,
    ) -> Option<Self> {
        let mut date = Self { span, readings: Vec::new(), short_readings: Vec::new(), has_marks };
        for day @ [year, month, day_of_month] in days {
            let is_short = SHORT_YEARS.contains(&year);
            let all = if is_short { &mut date.short_readings } else { &mut date.readings };
            let is_a_day = (1..=12).contains(&month) && (1..=31).contains(&day_of_month);
            if is_a_day && (is_short || YEARS.contains(&year)) && !all.contains(&day) {
                all.push(day);
            }
        }
        (date.readings.len() + date.short_readings.len() > 0).then_some(date)
    }

    /// Makes what is a date under its label, though there is no telling which.
    fn unread(span: Range<usize>, has_marks: bool) -> Self {
        Self { span, readings: Vec::new(), short_readings: Vec::new(), has_marks }
    }

    /// The year of each way to read it. Where it lacks a century it gets the latest that it could have,
    /// since most dates are recent.
    pub fn years(&self, this_year: u32) -> Vec<u32> {
        if let Some([year, ..]) = self.readings.first() {
            return vec![*year];
        }
        // Only Taiwan's calendar pads a year to three digits, so that `0740317` is in 1985.
        let is_in_taiwans_form = !self.has_marks && self.span.len() == "0740317".len();
        let in_full = |&[year, ..]: &Day| match year {
            _ if year >= 100 || is_in_taiwans_form => REPUBLIC + year,
            _ if 2000 + year <= this_year + YEARS_AHEAD => 2000 + year,
            _ => 1900 + year,
        };
        self.short_readings.iter().map(in_full).collect()
    }

    /// Its readings, and those in either century or in Taiwan's calendar if it lacks one.
    pub fn possible_days(&self) -> impl Iterator<Item = Day> {
        let in_each_era =
            |&[year, month, day]: &Day| [1900, 2000, REPUBLIC].map(|era| [era + year, month, day]);
        self.readings.iter().copied().chain(self.short_readings.iter().flat_map(in_each_era))
    }
}

pub fn usual_spelling([year, month, day]: Day) -> String {
    format!("{year}-{month:02}-{day:02}")
}

fn month(word: &[u8]) -> Option<u32> {
    let is_it = |name: &&str| {
        name.as_bytes().get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    if word.len() < 3 { None } else { MONTHS.iter().position(is_it).map(|at| at as u32 + 1) }
}

/// Returns the first date that starts in this part of the text.
pub fn next(text: &[u8], part: Range<usize>) -> Option<Date> {
    let mut at = part.start;
    loop {
        at += first_digit(text.get(at..part.end)?)?;
        match read(text, at) {
            Some(date) if date.span.start >= part.start => return Some(date),
            _ => at += digits_at_start(&text[at..]),
        }
    }
}

/// Reads the date whose first digit is at `at`.
pub fn read(text: &[u8], at: usize) -> Option<Date> {
    if matches!(text[..at], [.., b'0'..=b'9'] | [.., b'0'..=b'9', b'.' | b':']) {
        return None;
    }
    let span = at..at + digits_at_start(&text[at..]);
    match span.len() {
        ..=4 => in_parts(text, at),
        5..=8 => in_one_piece(text, span),
        9..=13 => since_1970(text, span),
        _ => None,
    }
}

/// Reads `19850317` or `850317`.
fn in_one_piece(text: &[u8], span: Range<usize>) -> Option<Date> {
    let digits = &text[span.clone()];
    // Excel counts days from 1900, and saves that count if a cell has lost its format.
    if digits.len() == 5 && value(digits) < 50_000 {
        return Some(Date::unread(span, false));
    }
    let (year, rest) = digits.split_at(digits.len() - 4);
    let year_first = [year, &rest[..2], &rest[2..]].map(value);
    if digits.len() < 8 {
        return Date::new(span, [year_first], false);
    }
    let [first, second, year] = [&digits[..2], &digits[2..4], &digits[4..]].map(value);
    let year_first =
        Date::new(span.clone(), [year_first], false).filter(|date| !date.readings.is_empty());
    // With the year last, too many numbers would be dates for it to be read without a label.
    let is_year_last = YEARS.contains(&year) && first.min(second) <= 12 && first.max(second) <= 31;
    year_first.or_else(|| is_year_last.then(|| Date::unread(span, false)))
}

/// pandas writes a date in JSON as the seconds or the milliseconds to its midnight.
fn since_1970(text: &[u8], digits: Range<usize>) -> Option<Date> {
    if !text[digits.clone()].ends_with(b"00") || text[digits.start] == b'0' {
        return None;
    }
    let is_negative = matches!(text[..digits.start], [.., b':' | b' ' | b',' | b'[', b'-']);
    let span = digits.start - usize::from(is_negative)..digits.end;
    let count: i64 = str::from_utf8(&text[span.clone()]).ok()?.parse().ok()?;
    let seconds = if count % (1000 * SECONDS_IN_A_DAY) == 0 { count / 1000 } else { count };
    if seconds % SECONDS_IN_A_DAY != 0 {
        return None;
    }
    let day = jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::from_second(seconds).ok()?);
    let day =
        [day.year(), day.month().into(), day.day().into()].map(|part| part.unsigned_abs().into());
    Date::new(span, [day], false)
}

/// One of the three parts of a date.
#[derive(Clone, Copy, Default)]
struct Part {
    value: u32,
    /// A month's name has none.
    digits: usize,
}

impl Part {
    fn is_a_name(self) -> bool {
        self.digits == 0
    }

    fn is_a_full_year(self) -> bool {
        self.digits == 4
    }
}

// Each order gives the places of the year, the month and the day among the parts.
const YEAR_FIRST: [usize; 3] = [0, 1, 2];
const DAY_FIRST: [usize; 3] = [2, 1, 0];
const MONTH_FIRST: [usize; 3] = [2, 0, 1];

/// Reads `1985-03-17`, `17 March 1985`, `1985년 3월 17일` or `date(1985, 3, 17)`.
fn in_parts(text: &[u8], at: usize) -> Option<Date> {
    let mut parts = [Part::default(); 3];
    let mut count = 0;
    let mut start = at;
    if let Some((month, name_start)) = month_before(text, at) {
        parts[0].value = month;
        count = 1;
        start = name_start;
    }
    let is_in_a_call = text[..at].ends_with(b"(") && digits_at_start(&text[at..]) == 4;
    let mut next = at;
    let mut end = at;
    let mut eastern_units = 0;
    while count < 3
        && let Some((part, length)) = part_at(&text[next..])
    {
        parts[count] = part;
        count += 1;
        end = next + length;
        if let Some(unit) = UNITS.iter().find(|unit| text[end..].starts_with(unit.as_bytes())) {
            end += unit.len();
            eastern_units += usize::from(!unit.is_ascii());
        }
        let gap = gap_at(&text[end..]);
        let has_a_name = parts[..count].iter().any(|part| part.is_a_name());
        let parts_cells = gap == b"  " || gap.starts_with(b",") && !has_a_name && !is_in_a_call;
        if parts_cells {
            break;
        }
        next = end + gap.len();
    }
    match parts[..count] {
        [month, day] if eastern_units == 2 && month.value <= 12 && day.value <= 31 => {
            Some(Date::unread(start..end, true))
        }
        [_, _, _] => of_three_parts(text, start..end, parts),
        _ => None,
    }
}

fn of_three_parts(text: &[u8], span: Range<usize>, parts: [Part; 3]) -> Option<Date> {
    let [first, second, third] = parts;
    if SHORT_YEARS.contains(&first.value)
        && text[..span.start].trim_ascii_end().ends_with("民國".as_bytes())
    {
        return Date::new(span, [[first.value + REPUBLIC, second.value, third.value]], true);
    }
    let orders: &[[usize; 3]] = if first.is_a_full_year() {
        &[YEAR_FIRST]
    } else if first.is_a_name() {
        &[MONTH_FIRST]
    } else if second.is_a_name() {
        &[DAY_FIRST]
    } else if third.is_a_full_year() {
        &[DAY_FIRST, MONTH_FIRST]
    } else {
        &[YEAR_FIRST, DAY_FIRST, MONTH_FIRST]
    };
    Date::new(span, orders.iter().map(|order| order.map(|at| parts[at].value)), true)
}

/// Returns the month whose name stands just before `at`, and where that starts.
fn month_before(text: &[u8], at: usize) -> Option<(u32, usize)> {
    let end = at - trailing(&text[at.saturating_sub(2)..at], |byte| b" .-".contains(byte));
    let start = end - trailing(&text[end.saturating_sub(10)..end], u8::is_ascii_alphabetic);
    Some((month(&text[start..end])?, start))
}

/// Returns the part that `text` starts with, and its length.
fn part_at(text: &[u8]) -> Option<(Part, usize)> {
    match digits_at_start(text) {
        0 => {
            let letters = leading(text, u8::is_ascii_alphabetic);
            Some((Part { value: month(&text[..letters])?, digits: 0 }, letters))
        }
        digits @ 1..=4 => Some((Part { value: value(&text[..digits]), digits }, digits)),
        _ => None,
    }
}

fn gap_at(text: &[u8]) -> &[u8] {
    if text.starts_with(b" of ") {
        return b" of ";
    }
    &text[..leading(&text[..text.len().min(2)], |byte| b" ./-,".contains(byte))]
}
