//! A known date of birth. Any day is someone's, so it always needs support.

use std::ops::Range;

use secrecy::ExposeSecret;

use super::{Match, Need, Sighting};
use crate::base::Kind;
use crate::detect::bytes::trailing;
use crate::detect::date::{self, Date, Day};
use crate::detect::kinds::birth::finding;
use crate::detect::page::Page;
use crate::detect::rules::Known;

pub fn key([year, month, day]: Day) -> String {
    format!("{year}{month:02}{day:02}")
}

/// One that is kept as it was typed is known by each day that it may be.
pub fn other_keys(normal: &str) -> Vec<String> {
    let date = date::next(normal.as_bytes(), 0..normal.len());
    date.iter().flat_map(Date::possible_days).map(key).collect()
}

/// The dates in a part of the text that are known births, or begin known resident numbers.
pub fn in_any_spelling(page: &Page, part: Range<usize>) -> Vec<Match> {
    let mut matches = Vec::new();
    let mut at = part.start;
    while let Some(date) = date::next(&page.text, at..part.end) {
        at = date.span.end;
        matches.extend(date.possible_days().find_map(|day| matched(page, &date, key(day))));
    }
    matches
}

fn matched(page: &Page, date: &Date, key: String) -> Option<Match> {
    let is_a_birth = |known: &Known| {
        matches!(known.kind, Kind::Birth | Kind::Rrn)
            && page.wants(known.kind, known.normal.expose_secret())
    };
    let known = page.memory.look_up(&key).into_iter().find(is_a_birth)?;
    // The first half of a resident number is found as that.
    if known.kind == Kind::Rrn && date.span.len() < 8 && !date.has_marks {
        return None;
    }
    // `1.2.3` is a version far more often than a day without its century.
    let has_no_usual_form = date.readings.is_empty() && !(6..=8).contains(&date.span.len());
    let is_like_a_version = date.span.len() == 6 && date.has_marks;
    let is_in_doubt = has_no_usual_form || is_like_a_version;
    let need = if is_in_doubt { Need::SupportInPlace } else { Need::AnySupport };
    Some(Match { finding: finding(page, date)?, key, need, is_whole: true })
}

/// Locates a date that cannot be read, such as Excel's count of days, and is known only as it was typed.
pub fn locate(page: &Page, Sighting { span, .. }: &Sighting) -> Option<(Range<usize>, Need)> {
    let start = span.start - trailing(&page.text[..span.start], |byte| *byte == b'0');
    let date = date::read(&page.text, start)?;
    let is_unread = date.span.end >= span.end && date.possible_days().next().is_none();
    is_unread.then_some((date.span, Need::AnySupport))
}
