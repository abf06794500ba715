//! An identity number that is typed with spaces in odd places, or with one digit in each cell.

use std::ops::Range;

use super::shape;
use crate::base::{Basis, Form, Kind};
use crate::detect::bytes::{digits_at_start, is_alphanumeric, leading, position_between, trailing};
use crate::detect::context::Topic;
use crate::detect::finding::Finding;
use crate::detect::grade::Grade;
use crate::detect::kinds::hkid;
use crate::detect::page::Page;

/// Hong Kong's numbers are the shortest, and mainland China's the longest.
const LENGTHS: Range<usize> = 8..19;
/// The answers to a survey have fewer different digits.
const FEWEST_DIFFERENT: usize = 6;

/// Groups of digits with something between them, and perhaps a capital before them.
struct Run {
    span: Range<usize>,
    /// This has the letters and digits, without what is between them.
    id: String,
    groups: usize,
}

impl Run {
    fn has_letters(&self) -> bool {
        self.id.starts_with(char::is_alphabetic)
    }

    /// `length` counts its letters and digits. Returns `None` if no identity number has that form.
    fn usual_spelling(&self, length: usize) -> Option<String> {
        let id = &self.id;
        match length {
            // This is the length of Korea's.
            13 if !self.has_letters() => Some(format!("{}-{}", &id[..6], &id[6..])),
            // The last character of Hong Kong's is its check digit.
            8 if self.has_letters() && !id.ends_with(')') => {
                Some(format!("{}({})", &id[..7], &id[7..]))
            }
            _ if self.has_letters() || length == 18 => Some(id.clone()),
            _ => None,
        }
    }
}

pub fn scan(page: &mut Page, part: Range<usize>) {
    let mut at = part.start;
    while let Some(start) = next_start(&page.text, at..part.end) {
        at = start;
        let end = at + digits_at_start(&page.text[at..]);
        let goes_on = match page.text[end..] {
            [b' ', b'0'..=b'9' | b'(' | b'-', ..] => end - at <= 9,
            [b' ' | b'\t' | b',' | b'|', ..] => end - at == 1,
            _ => false,
        };
        let follows_a_capital = matches!(page.text[..at], [.., b'A'..=b'Z', b' ' | b'-']);
        if !goes_on && !follows_a_capital {
            at = end;
            continue;
        }
        let run = run_at(&page.text, part.start, at);
        at = match finding(page, &run) {
            Some(finding) => page.take(finding),
            None => run.span.end.max(end),
        };
    }
}

/// Where the next digits start that a gap parts from more digits, or from a capital before them.
fn next_start(text: &[u8], part: Range<usize>) -> Option<usize> {
    let is_a_gap_in_a_number = |before: u8, gap: u8, after: u8| {
        let is_a_digit = |byte: u8| byte.wrapping_sub(b'0') < 10;
        let parts_boxes =
            |byte: u8| (byte == b' ') | (byte == b'\t') | (byte == b',') | (byte == b'|');
        let may_go_on = is_a_digit(after) | parts_boxes(after) | (after == b'(') | (after == b'-');
        let follows_a_capital = (before.wrapping_sub(b'A') < 26) & ((gap == b' ') | (gap == b'-'));
        (is_a_digit(before) & parts_boxes(gap) & may_go_on)
            | (follows_a_capital & is_a_digit(after))
    };
    let gap = part.start + position_between(text.get(part.clone())?, is_a_gap_in_a_number)?;
    match trailing(&text[part.start..gap], u8::is_ascii_digit) {
        0 => Some(gap + 1),
        digits => Some(gap - digits),
    }
}

fn run_at(text: &[u8], floor: usize, first_digit: usize) -> Run {
    let before = &text[floor..first_digit];
    let gap = trailing(&before[before.len().saturating_sub(3)..], |byte| b" \t,|-".contains(byte));
    let word = &before[..before.len() - gap];
    let word = &word[word.len() - trailing(word, is_alphanumeric)..];
    let has_letters = (1..=2).contains(&word.len()) && word.iter().all(u8::is_ascii_uppercase);
    let letters = if has_letters { word } else { &[] };
    let start = if has_letters { first_digit - gap - word.len() } else { first_digit };
    let mut run = Run {
        span: start..first_digit,
        id: String::from_utf8_lossy(letters).into_owned(),
        groups: usize::from(has_letters && gap > 0),
    };
    let mut at = first_digit;
    let mut is_in_boxes = true;
    loop {
        let digits = digits_at_start(&text[at..]);
        run.id.extend(text[at..at + digits].iter().map(|digit| char::from(*digit)));
        run.groups += 1;
        run.span.end = at + digits;
        is_in_boxes &= digits == 1;
        let rest = &text[run.span.end..];
        let marks: &[u8] = if is_in_boxes { b" \t,|-" } else { b" -" };
        let gap = leading(&rest[..rest.len().min(7)], |byte| marks.contains(byte));
        let next = digits_at_start(&rest[gap..]);
        let parts_cells =
            rest[..gap].iter().any(|byte| !b" -".contains(byte)) || rest.starts_with(b"  ");
        if gap == 0 || next == 0 || parts_cells && (next > 1 || !is_in_boxes) {
            break;
        }
        at = run.span.end + gap;
    }
    // Hong Kong's check digit may follow in brackets.
    if let Some((check, length)) = hkid::check_in_brackets(&text[run.span.end..]) {
        run.id.extend(['(', check, ')']);
        run.span.end += length;
    }
    run
}

fn finding(page: &Page, run: &Run) -> Option<Finding> {
    let length = run.id.bytes().filter(is_alphanumeric).count();
    if run.groups < 2
        || !LENGTHS.contains(&length)
        || page.text.get(run.span.end).is_some_and(is_alphanumeric)
    {
        return None;
    }
    let normal = run.usual_spelling(length)?;
    let (kind, grade) = shape::of(normal.as_bytes())?;
    let different = (b'0'..=b'9').filter(|digit| run.id.as_bytes().contains(digit)).count();
    let is_varied = different >= FEWEST_DIFFERENT;
    let has_a_box_for_each = run.groups == length;
    let adds_up = match kind {
        Kind::Rrn => grade == Grade::Certain && is_varied && has_a_box_for_each,
        Kind::HkId => grade == Grade::Certain && (has_a_box_for_each || run.id.ends_with(')')),
        Kind::TwId | Kind::CnId => grade >= Grade::Likely && (run.has_letters() || is_varied),
        _ => return None,
    };
    let cue = page.cue(&(run.span.start..run.span.start + 1));
    let is_named = cue.is_some_and(|cue| cue.topic == Topic::Identity || cue.names(kind));
    let is_cleared =
        cue.is_some_and(|cue| cue.is_direct && matches!(cue.topic, Topic::Code | Topic::Quantity));
    if !is_named && (!adds_up || is_cleared) {
        return None;
    }
    let is_in_cells = page.text[run.span.clone()].iter().any(|byte| b"\t,|".contains(byte));
    let form = if is_in_cells { Form::Encoded } else { Form::Whole };
    let basis = if adds_up { Basis::Shape } else { Basis::Context };
    Some(Finding { form, ..Finding::new(kind, run.span.clone(), normal).by(basis) })
}
