//! A known number or code, and the halves into which a program may split it.

use std::ops::Range;

use super::{Need, Sighting, birth};
use crate::base::Kind;
use crate::detect::bytes::{char_before, leading, trailing};
use crate::detect::context::{Says, Topic};
use crate::detect::grade::value;
use crate::detect::page::Page;
use crate::detect::{digits, skeleton};

/// With fewer characters, a number turns up by chance. The zeros of a round one do not count.
const SHORTEST_ALONE: usize = 7;
const FEWEST_BEFORE_ZEROS: usize = 6;
/// An amount is seldom longer.
const LONGEST_AMOUNT: usize = 8;
/// A year, a count and a time have no more.
const LONGEST_COUNT: usize = 4;

pub fn other_keys(kind: Kind, normal: &str) -> Vec<String> {
    match (kind, normal.split_once(['-', '('])) {
        (Kind::Rrn, Some((first, second))) if first.len() == 6 && second.len() == 7 => {
            let mut keys = vec![skeleton::key(first), skeleton::key(second)];
            keys.extend(day_of_birth(first, second).map(birth::key));
            keys.retain(|key| key.len() > LONGEST_COUNT);
            keys
        }
        // Without its check digit.
        (Kind::HkId, Some((number, _))) => vec![skeleton::key(number)],
        _ => Vec::new(),
    }
}

/// Reads it from the halves of a Korean resident number. The second half starts with the century.
fn day_of_birth(first: &str, second: &str) -> Option<[u32; 3]> {
    let century = match second.as_bytes()[0] {
        b'1' | b'2' | b'5' | b'6' => 1900,
        b'3' | b'4' | b'7' | b'8' => 2000,
        _ => return None,
    };
    if !first.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some([century + value(&first[..2]), value(&first[2..4]), value(&first[4..])])
}

fn length(typed: &[u8]) -> usize {
    typed.iter().filter(|byte| byte.is_ascii_alphanumeric()).count()
}

pub fn is_distinctive(typed: &[u8]) -> bool {
    let has_letters = typed.iter().any(|byte| *byte >= b'A' && *byte != b'_');
    let is_grouped = typed.iter().any(|byte| b" -".contains(byte));
    let zeros = trailing(typed, |byte| b"0,".contains(byte));
    let is_round = !is_grouped && length(&typed[..typed.len() - zeros]) < FEWEST_BEFORE_ZEROS;
    has_letters || (length(typed) >= SHORTEST_ALONE && !is_round)
}

pub fn locate(page: &Page, sighting: &Sighting) -> Option<(Range<usize>, Need)> {
    let text = &page.text[..];
    let zeros = trailing(&text[..sighting.span.start], |byte| *byte == b'0');
    let span = sighting.span.start - zeros..sighting.span.end;
    let typed = &text[span.clone()];
    if is_in_a_longer_number(text, &span)
        || starts_in_a_date(text, &span)
        || spans_cells(typed)
        || digits::date_or_address(typed).is_some()
    {
        return None;
    }
    let need = need(page, sighting, &span)?;
    Some((span, need))
}

/// Whether the digits go on, perhaps as a fraction or a time.
fn is_in_a_longer_number(text: &[u8], span: &Range<usize>) -> bool {
    char_before(text, span.start).is_some_and(|c| c.is_ascii_digit())
        || matches!(text[..span.start], [.., b'0'..=b'9', b'.'])
        || matches!(text[span.end..], [b'.', b'1'..=b'9', ..] | [b':', b'0'..=b'9', ..])
}

/// The day of `1974-01-10` and an amount after it are no phone number together.
fn starts_in_a_date(text: &[u8], span: &Range<usize>) -> bool {
    let is_of_a_date = |byte: &u8| byte.is_ascii_digit() || b"-/".contains(byte);
    let start = span.start - trailing(&text[..span.start], is_of_a_date);
    let end = span.start + leading(&text[span.clone()], is_of_a_date);
    start < span.start && end < span.end && digits::date_or_address(&text[start..end]).is_some()
}

fn spans_cells(typed: &[u8]) -> bool {
    let has_a_gap = typed.iter().any(|byte| b"\t\n'".contains(byte))
        || typed.windows(2).any(|pair| pair == b"  ");
    // Commas part cells, unless they part the thousands of a number that is too long for an amount.
    let is_short = length(typed) <= LONGEST_AMOUNT;
    let mut after_commas = typed.split(|byte| *byte == b',').skip(1);
    has_a_gap || after_commas.any(|group| group.len() != 3 || is_short)
}

/// What it takes to hide the number here. Returns `None` if it is something else in this place.
fn need(page: &Page, sighting: &Sighting, span: &Range<usize>) -> Option<Need> {
    let typed = &page.text[span.clone()];
    let length = length(typed);
    if length <= LONGEST_COUNT {
        let is_in_a_date = page.text[..span.start].ends_with(b"-")
            || page.text[span.end..].starts_with(b"-")
            || !is_in_one_piece(typed);
        return if is_in_a_date { None } else { Some(Need::SupportInPlace) };
    }
    if sighting.is_a_part && typed[0].is_ascii_digit() {
        return is_in_one_piece(typed).then_some(Need::AnySupport);
    }
    if !is_distinctive(typed) {
        return Some(Need::AnySupport);
    }
    if length <= LONGEST_AMOUNT && is_called_an_amount(page, span, sighting.known.kind) {
        return None;
    }
    Some(Need::Nothing)
}

fn is_in_one_piece(typed: &[u8]) -> bool {
    typed.iter().all(u8::is_ascii_digit)
}

/// A code's label clears only digits that are not grouped as a person's are.
fn is_called_an_amount(page: &Page, span: &Range<usize>, kind: Kind) -> bool {
    if page.says(span, kind) != Says::SomethingElse {
        return false;
    }
    let typed = &page.text[span.clone()];
    let is_called_a_quantity = || page.cue(span).is_some_and(|cue| cue.topic == Topic::Quantity);
    is_in_one_piece(typed) || (is_called_a_quantity() && !typed.contains(&b' '))
}
