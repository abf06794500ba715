//! Whether a number stands by itself, or is a piece of something longer.

use memchr::memmem;

use crate::detect::bytes::{digits_at_start, leading, trailing};
use crate::detect::context::{Words, label};

/// The ID of a WhatsApp group ends within this many bytes after its founder's phone number.
const LONGEST_GROUP_ENDING: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    Free,
    /// A dash, a dot or a letter ties it to more, as in `INV-2026-0412` or a UUID.
    Joined,
}

/// Returns `None` for unbroken digits inside a decimal, a hash or a code.
pub fn of(
    before: &[u8],
    after: &[u8],
    is_unbroken: bool,
    has_a_leading_zero: bool,
    words: &Words,
) -> Option<Footing> {
    let is_negative =
        matches!(before, [.., b'(' | b'=' | b' ' | b',', b'-']) && !has_a_leading_zero;
    let is_inside =
        is_negative || is_in_a_decimal(before, after) || is_in_a_code(before, after, words);
    if is_inside && is_unbroken {
        None
    } else if is_inside || is_tied_to_the_last(before, words) || is_tied_to_the_next(after) {
        Some(Footing::Joined)
    } else {
        Some(Footing::Free)
    }
}

fn is_in_a_decimal(before: &[u8], after: &[u8]) -> bool {
    let is_a_fraction = matches!(before, [.., b'0'..=b'9' | b' ' | b'-' | b'(' | b'[', b'.']);
    let fraction = after.strip_prefix(b".").map_or(&[][..], |rest| &rest[..digits_at_start(rest)]);
    // pandas writes whole numbers with `.0`.
    is_a_fraction || fraction.iter().any(|digit| *digit != b'0')
}

fn is_in_a_code(before: &[u8], after: &[u8], words: &Words) -> bool {
    let letters_after = &after[..leading(after, u8::is_ascii_alphabetic)];
    let is_between_letters = !letters_after.is_empty()
        && matches!(before, [.., a, b] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic());
    is_code(letters_after)
        || ends_in_code(before, words)
        || is_between_letters && !ends_in_a_personal_label(before, words)
}

fn is_tied_to_the_last(before: &[u8], words: &Words) -> bool {
    match before {
        [.., b'0'..=b'9', b'-' | b'_'] => true,
        [code @ .., b'-'] => ends_in_code(code, words),
        _ => false,
    }
}

fn is_tied_to_the_next(after: &[u8]) -> bool {
    let ending = &after[..after.len().min(LONGEST_GROUP_ENDING)];
    matches!(after, [b'-' | b'_', b'0'..=b'9', ..]) && memmem::find(ending, b"@g.us").is_none()
}

fn is_code(letters: &[u8]) -> bool {
    !letters.is_empty()
        && (letters.iter().all(u8::is_ascii_hexdigit) || letters.iter().all(u8::is_ascii_uppercase))
}

fn ends_in_code(text: &[u8], words: &Words) -> bool {
    let (rest, letters) = text.split_at(text.len() - trailing(text, u8::is_ascii_alphabetic));
    let is_a_phone_initial = matches!(letters, b"M" | b"P" | b"T");
    let could_be_half_of_big5 =
        letters.len() == 1 && rest.last().is_some_and(|byte| !byte.is_ascii());
    // The capitals of `TEL0105…` are a label.
    is_code(letters)
        && !is_a_phone_initial
        && !could_be_half_of_big5
        && !ends_in_a_personal_label(letters, words)
}

fn ends_in_a_personal_label(text: &[u8], words: &Words) -> bool {
    label::before(text, words).is_some_and(|cue| cue.topic.is_personal())
}
