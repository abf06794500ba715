//! Reads digits as people type them, in groups with separators.

use std::ops::Range;

use memchr::memmem;

use super::bytes::{digits_at_start, is_blank, leading, leading_digits, trailing};
use super::context::{Words, label};
use super::grade::value;

const FEWEST_DIGITS: usize = 7;
const MOST_DIGITS: usize = 20;
const MOST_GROUPS: u32 = 7;
const LONGEST_SEPARATOR: usize = 3;
/// How far to look for Korean or Chinese text beside a number.
const BESIDE: usize = 24;
const LONGEST_CURVE: usize = 256;

const DASH: u8 = 1;
const SPACE: u8 = 2;
const DOT: u8 = 4;
const BRACKET: u8 = 8;
/// An underscore, or the plus that stands for a space in a web address.
const ODD: u8 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    Free,
    /// A dash, a dot or a letter ties it to more, as in `INV-2026-0412` or a UUID.
    Joined,
}

pub struct Number<'a> {
    pub digits: &'a str,
    /// Written with a leading `+`.
    pub plus: bool,
    pub footing: Footing,
    /// No other number stands a space away, as in a list of coordinates.
    pub is_isolated: bool,
    /// Bit `n` is set when a separator follows the first `n` digits.
    breaks: u32,
    separators: u8,
    text: &'a [u8],
    place: Range<usize>,
}

impl Number<'_> {
    pub fn is_unbroken(&self) -> bool {
        self.breaks == 0
    }

    pub fn is_dotted(&self) -> bool {
        self.separators & DOT != 0
    }

    pub fn has_odd_separators(&self) -> bool {
        self.separators & ODD != 0
    }

    pub fn has_marks(&self) -> bool {
        self.plus || self.separators & (DASH | BRACKET | DOT) != 0
    }

    /// As an amount often is.
    pub fn is_round(&self) -> bool {
        self.is_unbroken() && self.digits.ends_with("000") && !self.digits.starts_with('0')
    }

    /// The length of each group.
    pub fn groups(&self) -> impl Iterator<Item = usize> + Clone {
        let mut ends = self.breaks | 1 << self.digits.len();
        std::iter::from_fn(move || {
            let length = ends.trailing_zeros();
            ends = ends.checked_shr(length)? & !1;
            Some(length as usize)
        })
    }

    pub fn is_grouped_as(&self, lengths: &[usize]) -> bool {
        self.groups().eq(lengths.iter().copied())
    }

    /// Whether separators stand only between groups of these lengths, counted from the end, or
    /// among the digits before them. Any of them may be left out.
    pub fn fits(&self, lengths: &[usize]) -> bool {
        let (mut breaks, mut place) = (self.breaks, self.digits.len());
        for length in lengths.iter().rev() {
            place = place.saturating_sub(*length);
            breaks &= !(1 << place);
        }
        breaks >> place == 0
    }

    /// `+1 234 567 890`.
    pub fn is_in_thousands(&self) -> bool {
        self.separators == SPACE && self.groups().skip(1).all(|length| length == 3)
    }

    /// A pattern such as `999-9999-9999`, the time in a file's name, or a curve in a drawing.
    pub fn is_nobodys(&self) -> bool {
        let is_a_pattern = self.digits.bytes().all(|digit| digit == self.digits.as_bytes()[0]);
        let is_a_time = self.is_unbroken()
            && self.digits.len() == 13
            && ("15".."20").contains(&self.digits)
            && matches!(self.after(), [b'.', b'a'..=b'z', ..]);
        let before = &self.before()[self.before().len().saturating_sub(LONGEST_CURVE)..];
        let curve = trailing(before, |byte| {
            byte.is_ascii_digit() || b" ,.-MmLlHhVvCcSsQqTtAaZz".contains(byte)
        });
        is_a_pattern || is_a_time || before[..before.len() - curve].ends_with(b" d=\"")
    }

    pub fn typed(&self) -> &str {
        str::from_utf8(&self.text[self.place.clone()]).unwrap_or(self.digits)
    }

    pub fn before(&self) -> &[u8] {
        &self.text[..self.place.start]
    }

    pub fn after(&self) -> &[u8] {
        &self.text[self.place.end..]
    }

    /// Whether it stands in Korean or Chinese text, and not in a program's log.
    pub fn is_beside_cjk(&self) -> bool {
        let goes_on = |byte: &&u8| **byte != b'\n' && !is_blank(byte);
        let before = self.before().iter().rev().take(BESIDE).take_while(goes_on);
        let after = self.after().iter().take(BESIDE).take_while(goes_on);
        before.chain(after).any(|byte| !byte.is_ascii())
    }

    /// A WhatsApp ID is a phone number with its country code.
    pub fn is_international(&self) -> bool {
        let after = &self.after()[..self.after().len().min(BESIDE + 8)];
        let address = &after[leading(after, |byte| b"0123456789:-".contains(byte))..];
        self.plus
            || address.starts_with(b"@s.whatsapp")
            || address.starts_with(b"@c.us")
            || after.starts_with(b"-") && address.starts_with(b"@g.us")
            || [&b"wa.me/"[..], b"waid="].iter().any(|lead| self.before().ends_with(lead))
    }

    /// With the opening bracket of an area code, and a phone number's `+`.
    pub fn span(&self, is_phone: bool) -> Range<usize> {
        // Before a national number, a `+` is a diff's or a sum's.
        let has_plus = is_phone && self.plus && !self.digits.starts_with('0');
        let start = self.place.start - usize::from(has_plus);
        let bracket = self.text[self.place.clone()].iter().find(|byte| b"()".contains(byte));
        let is_open = bracket == Some(&b')') && self.text[..start].ends_with(b"(");
        start - usize::from(is_open)..self.place.end
    }
}

/// Where the digits at `start` end, if they are plainly too few for a value. Most are.
pub fn too_short(text: &[u8], start: usize) -> Option<usize> {
    let window = text[start..].first_chunk::<8>()?;
    let length = leading_digits(window);
    let is_apart = match *window.get(length..)? {
        // The end of a remark, the start of one, or a version such as `1.1`.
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
    let is_after_letters = matches!(text[..start], [.., before, b'A'..=b'Z' | b'a'..=b'z'] if length > 3 || before.is_ascii_alphabetic());
    // What is left of a value after a cut starts a line.
    let could_be_cut = length > 3 && matches!(text[..start], [.., b'\n' | b'-']);
    (is_apart && !is_after_letters && !could_be_cut).then_some(start + length)
}

/// Offers each number that starts at `start`, the shortest first.
pub fn each(text: &[u8], start: usize, words: &Words, mut offer: impl FnMut(&Number)) {
    let before = &text[..start];
    let mut digits = [0; MOST_DIGITS];
    let (mut count, mut breaks, mut separators, mut singles, mut at) = (0, 0_u32, 0, 0, start);
    loop {
        let group = digits_at_start(&text[at..]);
        let after = &text[at + group..];
        let is_hour = group <= 2 && matches!(after, [b':', b'0'..=b'9', b'0'..=b'9', ..]);
        singles += usize::from(group == 1);
        if group == 0 || count + group > MOST_DIGITS || is_hour || singles > 2 {
            return;
        }
        digits[count..count + group].copy_from_slice(&text[at..at + group]);
        (count, at) = (count + group, at + group);
        if count >= FEWEST_DIGITS {
            let plus = matches!(before, [b'+'] | [.., b'\0'..=b'(' | b'*'..=b'/' | b':'.., b'+']);
            let is_decimal =
                separators == DOT && breaks.count_ones() == 1 && digits[0] != b'0' && !plus;
            let is_mixed = separators & DOT != 0
                && separators & (DASH | SPACE) != 0
                && separators & BRACKET == 0
                && !(digits.starts_with(b"010") && breaks.trailing_zeros() == 3)
                && !plus;
            let is_version = separators == DOT && matches!(before, [.., b'0'..=b'9', b'.']);
            if let Some(footing) = footing(before, after, breaks == 0, digits[0] == b'0', words)
                .filter(|_| !is_decimal && !is_mixed && !is_version)
                && let Ok(digits) = str::from_utf8(&digits[..count])
            {
                let is_isolated = !has_a_number_beside(before, after)
                    && !matches!(before, [.., b' ', a, b, b' '] if a.is_ascii_hexdigit() && b.is_ascii_hexdigit() && group == 2);
                let place = start..at;
                offer(&Number {
                    digits,
                    plus,
                    footing,
                    is_isolated,
                    breaks,
                    separators,
                    text,
                    place,
                });
            }
        }
        let Some((length, kind)) =
            separator(after).filter(|_| breaks.count_ones() + 1 < MOST_GROUPS)
        else {
            return;
        };
        // A date after a space is the next cell of a table.
        if kind == SPACE && date_or_address(&text[at + length..]).is_some() {
            return;
        }
        (breaks, separators, at) = (breaks | 1 << count, separators | kind, at + length);
    }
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

/// The length and the kind of the separator that `text` starts with.
fn separator(text: &[u8]) -> Option<(usize, u8)> {
    let length = leading(&text[..text.len().min(LONGEST_SEPARATOR)], |byte| {
        matches!(byte, b'-' | b' ' | b'.' | b'_' | b'(' | b')' | b'+')
    });
    let (separator, rest) = text.split_at(length);
    let group = digits_at_start(rest);
    // Two spaces end a column, and an open bracket starts a remark.
    let is_end = length == 0
        || group == 0
        || separator.windows(2).any(|pair| pair[0] == pair[1])
        || separator.contains(&b'(') && !rest[group..].starts_with(b")")
        || separator.contains(&b'+') && length > 1;
    let kind = separator.iter().fold(0, |kind, byte| match byte {
        b'-' => kind | DASH,
        b'.' => kind | DOT,
        b'(' | b')' => kind | BRACKET,
        b' ' => kind,
        _ => kind | ODD,
    });
    (!is_end).then_some((length, if kind == 0 { SPACE } else { kind }))
}

/// `None` for unbroken digits inside a decimal, a hash or a code.
fn footing(
    before: &[u8],
    after: &[u8],
    is_unbroken: bool,
    is_padded: bool,
    words: &Words,
) -> Option<Footing> {
    let is_code = |word: &[u8]| {
        !word.is_empty()
            && (word.iter().all(u8::is_ascii_hexdigit) || word.iter().all(u8::is_ascii_uppercase))
    };
    // The capitals of `TEL0105…` are a label, and a lone letter may be half of a Big5 character.
    let ends_in_code = |text: &[u8]| {
        let (rest, word) = text.split_at(text.len() - trailing(text, u8::is_ascii_alphabetic));
        is_code(word)
            && !(word.len() == 1
                && (b"MPT".contains(&word[0]) || rest.last().is_some_and(|byte| !byte.is_ascii())))
            && !label::before(word, words).is_some_and(|cue| cue.topic.is_personal())
    };
    // pandas writes whole numbers with `.0`.
    let fraction = after.strip_prefix(b".").map_or(&[][..], |rest| &rest[..digits_at_start(rest)]);
    let is_between_letters =
        before.iter().rev().take(2).filter(|byte| byte.is_ascii_alphabetic()).count() == 2
            && after.first().is_some_and(u8::is_ascii_alphabetic)
            && label::before(before, words).is_none_or(|cue| !cue.topic.is_personal());
    let is_inside = matches!(before, [.., b'0'..=b'9' | b' ' | b'-' | b'(' | b'[', b'.'])
        // Below zero.
        || matches!(before, [.., b'(' | b'=' | b' ' | b',', b'-']) && !is_padded
        || fraction.iter().any(|digit| *digit != b'0')
        || ends_in_code(before)
        || is_between_letters
        || is_code(&after[..leading(after, u8::is_ascii_alphabetic)]);
    let is_joined = match before {
        [.., b'0'..=b'9', b'-' | b'_'] => true,
        [code @ .., b'-'] => ends_in_code(code),
        _ => false,
    } || matches!(after, [b'-' | b'_', b'0'..=b'9', ..])
        && memmem::find(&after[..after.len().min(BESIDE)], b"@g.us").is_none();
    match (is_inside, is_joined) {
        (true, _) if is_unbroken => None,
        (false, false) => Some(Footing::Free),
        _ => Some(Footing::Joined),
    }
}

/// The length of the date, with any time, or of the IPv4 address that `text` starts with.
pub fn date_or_address(text: &[u8]) -> Option<usize> {
    let first = digits_at_start(text);
    let mark = *text.get(first).filter(|mark| first <= 4 && matches!(mark, b'-' | b'.'))?;
    let (mut parts, mut count, mut at) = ([(0, 0); 4], 0, 0);
    loop {
        let length = digits_at_start(&text[at..]);
        let digits = (length <= 4).then(|| &text[at..at + length])?;
        *parts.get_mut(count)? = (length, value(digits));
        (count, at) = (count + 1, at + length);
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
    at += match text[at..] {
        [b'T' | b' ', _, _, b':', _, _, b':', _, _, b'.', ..] => {
            10 + digits_at_start(&text[at + 10..]).min(9)
        }
        [b'T' | b' ', _, _, b':', _, _, b':', _, _, ..] => 9,
        _ => 0,
    };
    is_one.then_some(at)
}
