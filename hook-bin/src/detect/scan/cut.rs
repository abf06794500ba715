//! What is left of a number that was cut short, rounded, or half hidden by hand. Its usual spelling is the
//! one that it has.

use crate::base::{Form, Kind};
use crate::detect::bytes::{is_cut, leading};
use crate::detect::context::Topic;
use crate::detect::finding::Finding;
use crate::detect::grade::is_day_of_year;
use crate::detect::kinds;
use crate::detect::kinds::rrn::starts_a_resident_number;
use crate::detect::page::Page;

/// How Claude Code ends its note of a cut in the middle of a failing command's output.
const CLIENT_CUT: &[u8] = b"truncated] ...\n\n";
const STARS: [&str; 7] = ["*", "x", "X", "#", "●", "•", "○"];
const FEWEST_STARS: usize = 5;
const LONGEST: usize = 20;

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
    let after = (length >= 4).then_some(&text[length..])?;
    let stars = (6..=9).contains(&length).then(|| stars(after)).flatten();
    let is_end = before.strip_suffix(b"-").unwrap_or(before).ends_with(CLIENT_CUT);
    if !(stars.is_some() || is_end || is_cut(after)) {
        return None;
    }
    let typed = str::from_utf8(&text[..length]).ok()?;
    let digits = typed.replace('-', "");
    let is_birth = || typed.find('-') == Some(6) && is_day_of_year(&digits[2..]);
    let span = start..start + length + stars.unwrap_or(0);
    let kind = match page.cue(&span).filter(|cue| cue.is_direct).map(|cue| cue.topic) {
        Some(Topic::Code | Topic::Quantity) => return None,
        _ if is_birth() || stars.is_some() && starts_a_resident_number(&digits) => Kind::Rrn,
        Some(Topic::Identity | Topic::Kind(Kind::Rrn)) => Kind::Rrn,
        _ if stars.is_some() => return None,
        Some(Topic::Kind(kind @ (Kind::Phone | Kind::Card | Kind::Account))) => kind,
        _ if is_end => match typed.rsplit('-').next()?.len() {
            7 => Kind::Rrn,
            4 if typed.contains('-') || before.ends_with(b"-") => Kind::Phone,
            _ => return None,
        },
        _ if digits.len() >= 5
            && (digits.starts_with("010") || typed.starts_with('0') && typed.contains('-')) =>
        {
            Kind::Phone
        }
        _ => return None,
    };
    // What a person has starred out is as they want it.
    let form = if stars.is_some() { Form::Whole } else { Form::Damaged };
    Some(Finding {
        form,
        ..Finding::new(kind, span.clone(), str::from_utf8(&page.text[span]).ok()?)
    })
}

/// Excel and pandas show a long number as `1.055501e+09`.
fn rounded(page: &Page, start: usize) -> Option<Finding> {
    let [b'1'..=b'9', b'.', rest @ ..] = &page.text[start..] else { return None };
    let digits = leading(rest, u8::is_ascii_digit);
    let [b'e' | b'E', b'+', b'0' | b'1', b'0'..=b'9', ..] = rest[digits..] else { return None };
    let span = start..start + digits + "1.e+09".len();
    let kind = match page.cue(&span).filter(|cue| cue.is_direct)?.topic {
        Topic::Identity => Kind::CnId,
        Topic::Kind(kind) if kinds::of(kind).digits.is_some() => kind,
        _ => return None,
    };
    Some(Finding {
        form: Form::Damaged,
        ..Finding::new(kind, span.clone(), str::from_utf8(&page.text[span]).ok()?)
    })
}

/// The length of the stars that `text` starts with.
fn stars(text: &[u8]) -> Option<usize> {
    let star = STARS.iter().map(|star| star.as_bytes()).find(|star| text.starts_with(star))?;
    let count = text.chunks(star.len()).take(7).take_while(|each| *each == star).count();
    (count >= FEWEST_STARS).then_some(count * star.len())
}
