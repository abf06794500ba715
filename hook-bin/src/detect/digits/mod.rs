//! Reads digits as people type them, in groups with separators.

mod footing;
mod number;

use std::ops::Range;

use super::bytes::{digits_at_start, leading, leading_digits};
use super::context::Words;
use super::grade::value;
pub use footing::Footing;
pub use number::Number;
use number::{BRACKET, DASH, DOT, ODD, SPACE};

const FEWEST_DIGITS: usize = 7;
const MOST_DIGITS: usize = 20;
const MOST_GROUPS: u32 = 7;
/// More groups of one digit than this are a list or a version.
const MOST_SINGLE_DIGITS: usize = 2;
const LONGEST_SEPARATOR: usize = 3;
/// A time is no more exact than nanoseconds.
const LONGEST_FRACTION: usize = 9;

/// Returns where the digits at `start` end, if they are plainly too few for a value. Most are.
pub fn too_short(text: &[u8], start: usize) -> Option<usize> {
    let window = text[start..].first_chunk::<8>()?;
    let length = leading_digits(window);
    let is_apart = match *window.get(length..)? {
        // These are the end of a remark, the start of one, or a version such as `1.1`.
        [b')', b' ', next, ..] | [b' ', b'(', next, ..] if next.is_ascii_alphabetic() => length < 4,
        [b'.', b'0'..=b'9', b'"' | b',' | b';' | b'\n', ..] => length < 4,
        [b'.' | b'_', b'0'..=b'9', b' ', b'(', next, ..] => {
            length < 4 && next.is_ascii_alphabetic()
        }
        [b' ' | b'-' | b'.' | b'_' | b')', next, ..] => {
            next.is_ascii_alphabetic() && length < 6 || next == b'"'
        }
        [b':' | b',' | b'/' | b'"' | b']' | b'}' | b';' | b'?' | b'&' | b'<' | b'\t', _, ..] => {
            true
        }
        _ => false,
    };
    let could_end_a_code = match text[..start] {
        [.., before, b'A'..=b'Z' | b'a'..=b'z'] => length > 3 || before.is_ascii_alphabetic(),
        _ => false,
    };
    // What is left of a value after a cut starts a line.
    let could_be_cut = length > 3 && matches!(text[..start], [.., b'\n' | b'-']);
    (is_apart && !could_end_a_code && !could_be_cut).then_some(start + length)
}

/// The groups of digits that have been read so far.
#[derive(Default)]
struct Groups {
    digits: [u8; MOST_DIGITS],
    count: usize,
    /// These two mean the same as in a [`Number`].
    breaks: u32,
    separators: u8,
}

impl Groups {
    fn add_digits(&mut self, group: &[u8]) {
        self.digits[self.count..self.count + group.len()].copy_from_slice(group);
        self.count += group.len();
    }

    fn add_separator(&mut self, kind: u8) {
        self.breaks |= 1 << self.count;
        self.separators |= kind;
    }

    fn how_many(&self) -> u32 {
        self.breaks.count_ones() + 1
    }

    fn has_a_leading_zero(&self) -> bool {
        self.digits[0] == b'0'
    }

    /// Whether the dots are those of a decimal, of a version, or of several numbers in a row.
    fn has_dots_of_no_value(&self, before: &[u8], plus: bool) -> bool {
        let has = |kinds: u8| self.separators & kinds != 0;
        let has_only_dots = self.separators == DOT;
        let is_version = has_only_dots && matches!(before, [.., b'0'..=b'9', b'.']);
        let is_decimal = has_only_dots && self.how_many() == 2 && !self.has_a_leading_zero();
        let is_a_korean_mobile =
            self.digits.starts_with(b"010") && self.breaks.trailing_zeros() == 3;
        let is_mixed = has(DOT) && has(DASH | SPACE) && !has(BRACKET) && !is_a_korean_mobile;
        is_version || !plus && (is_decimal || is_mixed)
    }

    /// Returns the number that these groups make, which stand at `place` in `text`.
    fn number<'a>(
        &'a self,
        text: &'a [u8],
        place: Range<usize>,
        last_group: usize,
        words: &Words,
    ) -> Option<Number<'a>> {
        let before = &text[..place.start];
        let after = &text[place.end..];
        let plus = ends_with_a_leading_plus(before);
        if self.has_dots_of_no_value(before, plus) {
            return None;
        }
        let footing =
            footing::of(before, after, self.breaks == 0, self.has_a_leading_zero(), words)?;
        let is_in_a_hex_dump = last_group == 2 && ends_with_a_hex_pair(before);
        Some(Number {
            digits: str::from_utf8(&self.digits[..self.count]).ok()?,
            plus,
            footing,
            is_isolated: !is_in_a_hex_dump && !has_a_number_beside(before, after),
            breaks: self.breaks,
            separators: self.separators,
            text,
            place,
        })
    }
}

/// Offers each number that starts at `start`, the shortest first.
pub fn each(text: &[u8], start: usize, words: &Words, mut offer: impl FnMut(&Number)) {
    let mut groups = Groups::default();
    let mut single_digits = 0;
    let mut at = start;
    loop {
        let (group, after) = text[at..].split_at(digits_at_start(&text[at..]));
        let is_hour = group.len() <= 2 && matches!(after, [b':', b'0'..=b'9', b'0'..=b'9', ..]);
        single_digits += usize::from(group.len() == 1);
        let is_too_long = groups.count + group.len() > MOST_DIGITS;
        if group.is_empty() || is_too_long || is_hour || single_digits > MOST_SINGLE_DIGITS {
            return;
        }
        groups.add_digits(group);
        at += group.len();
        if groups.count >= FEWEST_DIGITS
            && let Some(number) = groups.number(text, start..at, group.len(), words)
        {
            offer(&number);
        }
        let Some((length, kind)) = separator(after) else { return };
        at += length;
        // A date after a space is the next cell of a table.
        if groups.how_many() >= MOST_GROUPS
            || kind == SPACE && date_or_address(&text[at..]).is_some()
        {
            return;
        }
        groups.add_separator(kind);
    }
}

/// A plus after a digit or a closing bracket is that of a sum.
fn ends_with_a_leading_plus(text: &[u8]) -> bool {
    text.strip_suffix(b"+").is_some_and(|rest| !matches!(rest, [.., b')' | b'0'..=b'9']))
}

fn ends_with_a_hex_pair(text: &[u8]) -> bool {
    let [.., b' ', high, low, b' '] = text else { return false };
    high.is_ascii_hexdigit() && low.is_ascii_hexdigit()
}

/// Whether another number stands a space away. A date does not count, since it is a cell of its own.
fn has_a_number_beside(before: &[u8], after: &[u8]) -> bool {
    let follows_a_date = || {
        let word = &before[..before.len() - 1];
        let word = &word[word.len().saturating_sub("2026-01-05".len())..];
        date_or_address(word).is_some()
    };
    matches!(before, [.., b'0'..=b'9', b' ']) && !follows_a_date()
        || matches!(after, [b' ', b'0'..=b'9', ..]) && date_or_address(&after[1..]).is_none()
}

/// Returns the length and the kind of the separator that `text` starts with.
fn separator(text: &[u8]) -> Option<(usize, u8)> {
    let length = leading(&text[..text.len().min(LONGEST_SEPARATOR)], |byte| {
        matches!(byte, b'-' | b' ' | b'.' | b'_' | b'(' | b')' | b'+')
    });
    let (separator, rest) = text.split_at(length);
    let group = digits_at_start(rest);
    if length == 0 || group == 0 {
        return None;
    }
    // Two spaces end a column.
    let is_doubled = separator.windows(2).any(|pair| pair[0] == pair[1]);
    let starts_a_remark = separator.contains(&b'(') && !rest[group..].starts_with(b")");
    let has_a_sign = separator.contains(&b'+') && length > 1;
    if is_doubled || starts_a_remark || has_a_sign {
        return None;
    }
    let kind = separator.iter().fold(0, |kind, byte| match byte {
        b'-' => kind | DASH,
        b'.' => kind | DOT,
        b'(' | b')' => kind | BRACKET,
        b' ' => kind,
        _ => kind | ODD,
    });
    Some((length, if kind == 0 { SPACE } else { kind }))
}

/// Returns the length of the date, with any time, or of the IPv4 address that `text` starts with.
pub fn date_or_address(text: &[u8]) -> Option<usize> {
    const LONGEST_PART: usize = 4;
    let first = digits_at_start(text);
    let mark = *text.get(first)?;
    if first > LONGEST_PART || !matches!(mark, b'-' | b'.') {
        return None;
    }
    // Each part is its number of digits and its value.
    let mut parts = [(0, 0); 4];
    let mut count = 0;
    let mut at = 0;
    loop {
        let length = digits_at_start(&text[at..]);
        if length > LONGEST_PART {
            return None;
        }
        *parts.get_mut(count)? = (length, value(&text[at..at + length]));
        count += 1;
        at += length;
        match text[at..] {
            [next, b'0'..=b'9', ..] if next == mark => at += 1,
            _ => break,
        }
    }
    let is_one = match parts[..count] {
        [(4, 1900..2100), (1..=2, 1..=12), (1..=2, 1..=31)] => true,
        [(1..=2, 1..=31), (1..=2, 1..=31), (4, 1900..2100)] => true,
        [_, _, _, _] => {
            mark == b'.' && parts.iter().all(|(length, part)| *length <= 3 && *part < 256)
        }
        _ => false,
    };
    is_one.then(|| at + time_length(&text[at..]))
}

/// Returns the length of the `T12:30:00` or ` 12:30:00.250` that `text` starts with, or 0.
fn time_length(text: &[u8]) -> usize {
    match text {
        [b'T' | b' ', _, _, b':', _, _, b':', _, _, b'.', fraction @ ..] => {
            "T12:30:00.".len() + digits_at_start(fraction).min(LONGEST_FRACTION)
        }
        [b'T' | b' ', _, _, b':', _, _, b':', _, _, ..] => "T12:30:00".len(),
        _ => 0,
    }
}
