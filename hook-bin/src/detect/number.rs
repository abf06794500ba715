//! Reads digits as people type them, in groups with separators, and offers each possible number
//! to the families in [`NUMBERS`]. A family sees digits and where they were broken, never the text.

use std::ops::Range;

use super::{Finding, NUMBERS, escape};

const FEWEST_DIGITS: usize = 10;
const MOST_DIGITS: usize = 15;
const MOST_SEPARATORS: usize = 3;

/// Capitals before a number usually make it a code, as in `ORD2401151234567`. These do not.
const LABELS: &[&[u8]] = &[b"HP", b"M", b"MOB", b"MOBILE", b"P", b"PHONE", b"RRN", b"T", b"TEL"];

/// Returns the usual spelling of a number that belongs to the family.
pub type Reader = fn(&Number) -> Option<String>;

pub struct Number<'a> {
    pub digits: &'a str,
    /// Written with a leading `+`.
    pub plus: bool,
    /// One of the separators is a full stop, so this could be a decimal.
    pub dotted: bool,
    /// Bit `n` is set when a separator follows the first `n` digits.
    breaks: u32,
}

impl Number<'_> {
    pub fn is_unbroken(&self) -> bool {
        self.breaks == 0
    }

    /// Whether separators stand only after these counts of digits. Any of them may be left out.
    pub fn breaks_only_at(&self, places: &[usize]) -> bool {
        places.iter().fold(self.breaks, |breaks, place| breaks & !(1 << place)) == 0
    }
}

pub fn first(text: &[u8]) -> Option<Finding> {
    // What stands before `edge` is an escape, which says nothing about the digits after it.
    let (mut at, mut edge) = (0, 0);
    loop {
        at +=
            text[at..].iter().position(|byte| matches!(byte, b'0'..=b'9' | b'\\' | b'%' | 0x1b))?;
        let past_escape = escape::length(&text[at..]).map(|length| at + length);
        // In `LIKE '%01055501234'`, `%01` only looks like an escape. In `tel%2001055501234` it is one.
        let is_escape = past_escape.is_some_and(|past| read(&text[past..], 0).is_some());
        let start = at + usize::from(text[at] == b'%');
        if !is_escape && let Some(mut finding) = read(&text[edge..], start - edge) {
            finding.span = edge + finding.span.start..edge + finding.span.end;
            return Some(finding);
        }
        match past_escape {
            Some(past) => (at, edge) = (past, past),
            None => at += digits_at(text, at).max(1),
        }
    }
}

fn digits_at(text: &[u8], at: usize) -> usize {
    text[at..].iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// The longest number that starts at `start` and that a family takes.
fn read(text: &[u8], start: usize) -> Option<Finding> {
    let plus = text[..start].ends_with(b"+");
    let mut digits = [0; MOST_DIGITS];
    let (mut count, mut breaks, mut dotted, mut at) = (0, 0, false, start);
    let mut longest = None;
    loop {
        let group = digits_at(text, at);
        if group == 0 || count + group > MOST_DIGITS {
            return longest;
        }
        digits[count..count + group].copy_from_slice(&text[at..at + group]);
        (count, at) = (count + group, at + group);
        if count >= FEWEST_DIGITS && (breaks != 0 || plus || stands_alone(text, start..at)) {
            let digits = str::from_utf8(&digits[..count]).ok()?;
            longest = offer(text, start..at, &Number { digits, plus, dotted, breaks }).or(longest);
        }
        let separator = &text[at..at + separator_length(&text[at..])];
        dotted |= separator.contains(&b'.');
        breaks |= 1 << count;
        at += separator.len();
    }
}

fn offer(text: &[u8], mut span: Range<usize>, number: &Number) -> Option<Finding> {
    let (kind, normal) = NUMBERS.iter().find_map(|(kind, read)| Some((*kind, read(number)?)))?;
    // Before a national number, a `+` is a diff's or a sum's.
    let is_international = !number.digits.starts_with('0') && kind == crate::base::Kind::Phone;
    span.start -= usize::from(number.plus && is_international);
    let first_bracket = text[span.clone()].iter().find(|byte| matches!(byte, b'(' | b')'));
    span.start -= usize::from(first_bracket == Some(&b')') && text[..span.start].ends_with(b"("));
    Some(Finding { kind, span, normal: normal.into(), tail: 0 })
}

fn separator_length(text: &[u8]) -> usize {
    let mut length = 0;
    for _ in 0..MOST_SEPARATORS {
        length += match &text[length..] {
            [b'-' | b' ' | b'.' | b'_' | b'(' | b')', ..] => 1,
            // A no-break space.
            [0xc2, 0xa0, ..] => 2,
            // The dashes U+2010 to U+2015, the narrow no-break space and the minus sign.
            [0xe2, 0x80, 0x90..=0x95 | 0xaf, ..] | [0xe2, 0x88, 0x92, ..] => 3,
            _ => break,
        };
    }
    length
}

/// Whether unbroken digits are a number of their own, not part of a decimal, a hash or a code.
fn stands_alone(text: &[u8], span: Range<usize>) -> bool {
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let is_letter = |byte: &&u8| byte.is_ascii_alphabetic();
    let (before, left) =
        before.split_at(before.len() - before.iter().rev().take_while(is_letter).count());
    let right = &after[..after.iter().take_while(is_letter).count()];
    let is_code = |word: &[u8]| {
        !word.is_empty()
            && (word.iter().all(u8::is_ascii_hexdigit)
                || word.iter().all(u8::is_ascii_uppercase) && !LABELS.contains(&word))
    };
    let continues = match before {
        [.., b'0'..=b'9', b'.'] => left.is_empty(),
        [.., b'0'..=b'9'] => true,
        _ => false,
    };
    !(continues || is_code(left) || is_code(right))
}
