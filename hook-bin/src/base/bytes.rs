//! Small readers of bytes that every scanner uses.

use std::hint;
use std::ops::Range;

/// Every processor can compare so many bytes in one step.
const AT_ONCE: usize = 16;

/// The first byte that fits, where few do. Many are tried at once, so `fits` must not branch.
#[inline(always)]
pub fn position(text: &[u8], fits: impl Fn(u8) -> bool) -> Option<usize> {
    let (chunks, rest) = text.as_chunks::<AT_ONCE>();
    for (index, chunk) in chunks.iter().enumerate() {
        if let Some(at) = first_of_a_chunk(|at| fits(chunk[at])) {
            return Some(AT_ONCE * index + at);
        }
    }
    rest.iter().position(|byte| fits(*byte)).map(|at| AT_ONCE * chunks.len() + at)
}

/// As [`position`], for the middle one of three bytes that fit together.
#[inline(always)]
pub fn position_between(text: &[u8], fits: impl Fn(u8, u8, u8) -> bool) -> Option<usize> {
    let mut start = 0;
    while let Some(chunk) = text[start..].first_chunk::<{ AT_ONCE + 2 }>() {
        if let Some(at) = first_of_a_chunk(|at| fits(chunk[at], chunk[at + 1], chunk[at + 2])) {
            return Some(start + 1 + at);
        }
        start += AT_ONCE;
    }
    let rest = text[start..].windows(3).position(|three| fits(three[0], three[1], three[2]));
    rest.map(|at| start + 1 + at)
}

#[inline(always)]
fn first_of_a_chunk(fits: impl Fn(usize) -> bool) -> Option<usize> {
    let mut verdicts = [0; AT_ONCE];
    for (at, verdict) in verdicts.iter_mut().enumerate() {
        *verdict = if fits(at) { u8::MAX } else { 0 };
    }
    // If the compiler sees the bytes become one number, it works on them one by one.
    let found = u128::from_le_bytes(*hint::black_box(&verdicts));
    if found == 0 { None } else { Some(found.trailing_zeros() as usize / 8) }
}

/// Each character that is not ASCII, with where it starts.
pub fn beyond_ascii(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = &text.as_bytes()[at..];
        if rest.first()?.is_ascii() {
            at += position(rest, |byte| byte >= 0x80)?;
        }
        let start = at;
        let character = text[start..].chars().next()?;
        at += character.len_utf8();
        Some((start, character))
    })
}

const ONES: u64 = u64::from_le_bytes([1; 8]);

/// The top bit of each byte that is no digit.
fn other_than_digits(bytes: &[u8; 8]) -> u64 {
    let values = u64::from_le_bytes(*bytes) ^ (0x30 * ONES);
    (((values & (0x7f * ONES)) + 0x76 * ONES) | values) & (0x80 * ONES)
}

pub fn leading_digits(bytes: &[u8; 8]) -> usize {
    other_than_digits(bytes).trailing_zeros() as usize / 8
}

/// Counts the digits eight at a time, because a processor cannot guess where a number ends.
pub fn digits_at_start(text: &[u8]) -> usize {
    match text.first_chunk().map(leading_digits) {
        Some(count @ ..8) => count,
        _ => leading(text, u8::is_ascii_digit),
    }
}

/// The number that these digits spell, if it fits.
pub fn number(digits: &[u8], radix: u32) -> Option<u32> {
    digits.iter().try_fold(0, |sum: u32, digit| {
        sum.checked_mul(radix)?.checked_add(char::from(*digit).to_digit(radix)?)
    })
}

/// This goes by a table, because a processor cannot guess whether a letter or a digit comes next
/// in a hash.
pub fn is_alphanumeric(byte: &u8) -> bool {
    static TABLE: [bool; 256] = alphanumeric_and(b"");
    TABLE[usize::from(*byte)]
}

pub fn first_digit(text: &[u8]) -> Option<usize> {
    let (chunks, rest) = text.as_chunks();
    for (index, chunk) in chunks.iter().enumerate() {
        let digits = other_than_digits(chunk) ^ (0x80 * ONES);
        if digits != 0 {
            return Some(8 * index + digits.trailing_zeros() as usize / 8);
        }
    }
    rest.iter().position(u8::is_ascii_digit).map(|at| 8 * chunks.len() + at)
}

/// How many bytes at the start of `text` fit.
pub fn leading(text: &[u8], fits: impl Fn(&u8) -> bool) -> usize {
    text.iter().take_while(|byte| fits(byte)).count()
}

/// How many bytes at the end of `text` fit.
pub fn trailing(text: &[u8], fits: impl Fn(&u8) -> bool) -> usize {
    text.iter().rev().take_while(|byte| fits(byte)).count()
}

pub fn is_one_of(word: &[u8], words: &[&str]) -> bool {
    let Some(first) = word.first() else { return false };
    // Nearly every listed word differs in its length or its first letter, which is quick to see.
    words.iter().map(|listed| listed.as_bytes()).any(|listed| {
        listed.len() == word.len()
            && listed[0].eq_ignore_ascii_case(first)
            && listed.eq_ignore_ascii_case(word)
    })
}

/// Whether what comes before `after` was cut short, by a table's `...` or by Claude Code.
pub fn is_cut(after: &[u8]) -> bool {
    let breaks = leading(&after[..after.len().min(2)], |byte| *byte == b'\n');
    after[breaks..].starts_with(b"...") || after.starts_with("…".as_bytes())
}

/// A set of bytes, as a table: letters, digits and the given others.
pub const fn alphanumeric_and(others: &[u8]) -> [bool; 256] {
    let mut set = [false; 256];
    let mut at = 0;
    while at < 256 {
        set[at] |= (at as u8).is_ascii_alphanumeric();
        if at < others.len() {
            set[others[at] as usize] = true;
        }
        at += 1;
    }
    set
}

/// The first run of at least `least` bytes from `set` in a part of the text.
pub fn long_run(
    text: &[u8],
    part: Range<usize>,
    set: &[bool; 256],
    least: usize,
) -> Option<Range<usize>> {
    let fits = |byte: &u8| set[usize::from(*byte)];
    let mut start = part.start;
    while start + least <= part.end {
        // Backwards, so that most of an ordinary text is never looked at.
        match text[start..start + least].iter().rposition(|byte| !fits(byte)) {
            Some(misfit) => start += misfit + 1,
            None => return Some(start..start + leading(&text[start..part.end], fits)),
        }
    }
    None
}

/// Stands for a tag, or for a value that will become one.
pub const BLANK: u8 = 0x1a;

pub fn is_blank(byte: &u8) -> bool {
    *byte == BLANK
}

pub fn char_at(text: &[u8], at: usize) -> Option<char> {
    match *text.get(at)? {
        byte @ ..0x80 => Some(byte.into()),
        _ => text[at..text.len().min(at + 4)].utf8_chunks().next()?.valid().chars().next(),
    }
}

pub fn char_before(text: &[u8], at: usize) -> Option<char> {
    char_at(text, (at.saturating_sub(4)..at).rfind(|at| text[*at] & 0xc0 != 0x80)?)
}

/// The text around a span, as far as its line, a stray byte or `reach` goes, and where that starts.
pub fn around<'a>(text: &'a [u8], span: &Range<usize>, reach: usize) -> (usize, &'a str) {
    let before = &text[span.start.saturating_sub(reach)..span.start];
    let before = before.rsplit(|byte| *byte == b'\n').next().unwrap_or_default();
    let whole = before.utf8_chunks().last().filter(|chunk| chunk.invalid().is_empty());
    let start = span.start - whole.map_or(0, |chunk| chunk.valid().len());
    let after = &text[span.end..text.len().min(span.end + reach)];
    let end = span.end + memchr::memchr(b'\n', after).unwrap_or(after.len());
    (start, text[start..end].utf8_chunks().next().map_or("", |chunk| chunk.valid()))
}

/// The stretches of a part of a text that are UTF-8, each with where it starts in the text.
pub fn valid_stretches(text: &[u8], part: Range<usize>) -> Vec<(usize, &str)> {
    // Nearly every text is valid as a whole, which is many times as quick to see.
    if let Ok(whole) = simdutf8::basic::from_utf8(&text[part.clone()]) {
        return vec![(part.start, whole)];
    }
    let mut stretches = Vec::new();
    let mut start = part.start;
    for chunk in text[part].utf8_chunks() {
        stretches.push((start, chunk.valid()));
        start += chunk.valid().len() + chunk.invalid().len();
    }
    stretches
}
