//! What is left of a number that was cut short, rounded, or half hidden by hand. Its usual spelling
//! is the one that it has.

use std::ops::Range;

use crate::base::{Form, Kind};
use crate::detect::bytes::{is_cut, leading};
use crate::detect::context::Topic;
use crate::detect::finding::Finding;
use crate::detect::grade::is_day_of_year;
use crate::detect::kinds;
use crate::detect::kinds::rrn::starts_a_resident_number;
use crate::detect::page::Page;

/// This is how Claude Code ends its note of a cut in the middle of a failing command's output.
const CLIENT_CUT: &[u8] = b"truncated] ...\n\n";
const STARS: [&str; 7] = ["*", "x", "X", "#", "●", "•", "○"];
const FEWEST_STARS: usize = 5;
/// The last group of a resident number has this many digits, which may all be starred out.
const MOST_STARS: usize = 7;
const SHORTEST: usize = 4;
const LONGEST: usize = 20;

/// The digits and dashes that are left of a number.
struct Remnant<'a> {
    before: &'a [u8],
    typed: &'a str,
    has_stars: bool,
    /// The cut is before it, so it is the end of the number.
    is_the_end: bool,
}

pub fn read(page: &Page, start: usize) -> Option<Finding> {
    let (before, text) = page.text.split_at(start);
    if before.last().is_some_and(u8::is_ascii_alphanumeric) {
        return None;
    }
    if let Some(finding) = rounded(page, start) {
        return Some(finding);
    }
    let length =
        leading(&text[..text.len().min(LONGEST)], |byte| byte.is_ascii_digit() || *byte == b'-');
    if length < SHORTEST {
        return None;
    }
    let (typed, after) = text.split_at(length);
    // Before its stars, a resident number has a date, and perhaps a dash and a digit or two.
    let stars = if (6..=9).contains(&length) { stars(after) } else { None };
    let has_stars = stars.is_some();
    let is_the_end = before.strip_suffix(b"-").unwrap_or(before).ends_with(CLIENT_CUT);
    if !has_stars && !is_the_end && !is_cut(after) {
        return None;
    }
    let remnant = Remnant { before, typed: str::from_utf8(typed).ok()?, has_stars, is_the_end };
    let span = start..start + length + stars.unwrap_or(0);
    let kind = remnant.kind(direct_topic(page, &span))?;
    // What a person has starred out is as they want it.
    let form = if has_stars { Form::Whole } else { Form::Damaged };
    as_typed(page, kind, span, form)
}

impl Remnant<'_> {
    fn kind(&self, topic: Option<Topic>) -> Option<Kind> {
        let digits = self.typed.replace('-', "");
        match topic {
            Some(Topic::Code | Topic::Quantity) => None,
            Some(Topic::Identity | Topic::Kind(Kind::Rrn)) => Some(Kind::Rrn),
            _ if self.is_the_start_of_a_resident_number(&digits) => Some(Kind::Rrn),
            _ if self.has_stars => None,
            Some(Topic::Kind(kind @ (Kind::Phone | Kind::Card | Kind::Account))) => Some(kind),
            _ if self.is_the_end => self.kind_by_the_last_group(),
            _ if self.is_the_start_of_a_phone_number(&digits) => Some(Kind::Phone),
            _ => None,
        }
    }

    fn is_the_start_of_a_resident_number(&self, digits: &str) -> bool {
        let starts_with_a_date =
            self.typed.find('-') == Some("YYMMDD".len()) && is_day_of_year(&digits[2..]);
        starts_with_a_date || self.has_stars && starts_a_resident_number(digits)
    }

    fn is_the_start_of_a_phone_number(&self, digits: &str) -> bool {
        let has_an_area_code = self.typed.starts_with('0') && self.typed.contains('-');
        digits.len() >= 5 && (digits.starts_with("010") || has_an_area_code)
    }

    fn kind_by_the_last_group(&self) -> Option<Kind> {
        let has_a_dash = self.typed.contains('-') || self.before.ends_with(b"-");
        match self.typed.rsplit('-').next()?.len() {
            7 => Some(Kind::Rrn),
            4 if has_a_dash => Some(Kind::Phone),
            _ => None,
        }
    }
}

/// Returns what a value's own label or column calls it.
fn direct_topic(page: &Page, span: &Range<usize>) -> Option<Topic> {
    let cue = page.cue(span)?;
    cue.is_direct.then_some(cue.topic)
}

fn as_typed(page: &Page, kind: Kind, span: Range<usize>, form: Form) -> Option<Finding> {
    let typed = str::from_utf8(&page.text[span.clone()]).ok()?;
    Some(Finding { form, ..Finding::new(kind, span, typed) })
}

/// Excel and pandas show a long number as `1.055501e+09`.
fn rounded(page: &Page, start: usize) -> Option<Finding> {
    let [b'1'..=b'9', b'.', rest @ ..] = &page.text[start..] else { return None };
    let digits = leading(rest, u8::is_ascii_digit);
    let [b'e' | b'E', b'+', b'0' | b'1', b'0'..=b'9', ..] = rest[digits..] else { return None };
    let span = start..start + digits + "1.e+09".len();
    let kind = match direct_topic(page, &span)? {
        Topic::Identity => Kind::CnId,
        Topic::Kind(kind) if kinds::of(kind).digits.is_some() => kind,
        _ => return None,
    };
    as_typed(page, kind, span, Form::Damaged)
}

/// Returns the length of the stars that `text` starts with.
fn stars(text: &[u8]) -> Option<usize> {
    let star = STARS.iter().map(|star| star.as_bytes()).find(|star| text.starts_with(star))?;
    let count = text.chunks(star.len()).take(MOST_STARS).take_while(|each| *each == star).count();
    (count >= FEWEST_STARS).then_some(count * star.len())
}
