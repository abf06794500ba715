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
/// The first year of Taiwan's calendar is 1912.
const REPUBLIC: u32 = 1911;

pub struct Date {
    pub span: Range<usize>,
    /// Each way to read it, as year, month and day. There is none if it lacks a century.
    pub readings: Vec<[u32; 3]>,
    pub has_marks: bool,
}

impl Date {
    pub fn spellings(&self) -> impl Iterator<Item = String> {
        self.readings.iter().map(|[year, month, day]| format!("{year}-{month:02}-{day:02}"))
    }
}

pub fn month(word: &[u8]) -> Option<u32> {
    let is_it = |name: &&str| {
        word.len() >= 3
            && name
                .as_bytes()
                .get(..word.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    MONTHS.iter().position(is_it).map(|at| at as u32 + 1)
}

/// The first date that starts in this part of the text.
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

/// The date whose first digit is at `at`.
pub fn read(text: &[u8], at: usize) -> Option<Date> {
    let length = digits_at_start(&text[at..]);
    if text[..at].last().is_some_and(u8::is_ascii_digit)
        || matches!(text[..at], [.., b'0'..=b'9', b'.' | b':'])
    {
        return None;
    }
    if let 5..=8 = length {
        let digits = &text[at..at + length];
        let (year, rest) = digits.split_at(length - 4);
        let [year, month, day] = [year, &rest[..2], &rest[2..]].map(value);
        let is_a_day = (1..=12).contains(&month)
            && (1..=31).contains(&day)
            && (length < 8 || (1900..2100).contains(&year));
        let readings = Vec::from_iter((length == 8).then_some([year, month, day]));
        // Excel counts days from 1900, and saves that count if a cell has lost its format.
        let is_a_count = length == 5 && value(digits) < 50_000;
        return (is_a_day || is_a_count).then_some(Date {
            span: at..at + length,
            readings,
            has_marks: false,
        });
    }
    // Each part with how many digits it has, or none for a month's name.
    let (mut parts, mut start, mut end) = (Vec::<(u32, usize)>::with_capacity(3), at, at);
    let gap = trailing(&text[at.saturating_sub(2)..at], |byte| b" .-".contains(byte));
    let name = trailing(&text[at.saturating_sub(12)..at - gap], u8::is_ascii_alphabetic);
    if let Some(month) = month(&text[at - gap - name..at - gap]) {
        start = at - gap - name;
        parts.push((month, 0));
    }
    let (mut next, mut units) = (at, 0);
    while parts.len() < 3 {
        let (digits, letters) =
            (digits_at_start(&text[next..]), leading(&text[next..], u8::is_ascii_alphabetic));
        match (digits, month(&text[next..next + letters])) {
            (1..=4, _) => parts.push((value(&text[next..next + digits]), digits)),
            (0, Some(month)) => parts.push((month, 0)),
            _ => break,
        }
        end = next + digits + letters;
        let unit = ["년", "월", "일", "年", "月", "日", "號", "st", "nd", "rd", "th"]
            .iter()
            .find(|unit| text[end..].starts_with(unit.as_bytes()));
        (end, units) = (
            end + unit.map_or(0, |unit| unit.len()),
            units + usize::from(unit.is_some_and(|unit| !unit.is_ascii())),
        );
        let gap = &text[end..][..if text[end..].starts_with(b" of ") {
            4
        } else {
            leading(&text[end..text.len().min(end + 2)], |byte| b" ./-,".contains(byte))
        }];
        let is_a_comma_between_cells =
            gap.starts_with(b",") && parts.iter().all(|(_, digits)| *digits > 0);
        if gap.is_empty()
            && unit.is_none()
            && digits > 0
            && month(&text[end..][..leading(&text[end..], u8::is_ascii_alphabetic)]).is_none()
            || is_a_comma_between_cells
            || gap == b"  "
        {
            break;
        }
        next = end + gap.len();
    }
    let is_of_the_republic = text[..start].trim_ascii_end().ends_with("民國".as_bytes());
    let orders: &[[usize; 3]] = match parts[..] {
        [(month, _), (day, _)] if units == 2 && month <= 12 && day <= 31 => {
            return Some(Date { span: start..end, readings: Vec::new(), has_marks: true });
        }
        [(_, 4), _, _] => &[[0, 1, 2]],
        [(_, 0), _, _] => &[[2, 0, 1]],
        [_, (_, 0), _] => &[[2, 1, 0]],
        [_, _, (_, 4)] => &[[2, 1, 0], [2, 0, 1]],
        [_, _, _] => &[[0, 1, 2], [2, 1, 0], [2, 0, 1]],
        _ => return None,
    };
    let mut readings = Vec::from_iter(
        orders.iter().map(|order| order.map(|at| parts[at].0)).filter(|[year, month, day]| {
            (1..=12).contains(month)
                && (1..=31).contains(day)
                && (*year < 200 || (1900..2100).contains(year))
        }),
    );
    readings.first()?;
    readings.dedup();
    if is_of_the_republic && readings[0][0] < 200 {
        readings = vec![[readings[0][0] + REPUBLIC, readings[0][1], readings[0][2]]];
    }
    readings.retain(|[year, ..]| *year >= 1900);
    Some(Date { span: start..end, readings, has_marks: true })
}
