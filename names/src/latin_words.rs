//! Cuts a text into its words in Latin letters. It reads eight bytes at a time, because a processor
//! cannot guess where a word ends.

use std::ops::{Range, RangeInclusive};

use crate::script::Script;

const ONES: u64 = u64::from_le_bytes([1; 8]);
const TOP_BITS: u64 = 0x80 * ONES;
/// This bit makes a capital a small letter.
const SMALL: u64 = 0x20 * ONES;

#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Small,
    Capitalised,
    Capitals,
    Initial,
    Mixed,
}

pub fn each(text: &str, mut visit: impl FnMut(Range<usize>, Case)) {
    let bytes = text.as_bytes();
    let mut start = 0;
    loop {
        start += count(&bytes[start..], |eight| !could_start_a_letter(eight));
        if start == bytes.len() {
            return;
        }
        let mut end = start + count(&bytes[start..], |eight| within(eight, b'a'..=b'z'));
        let may_go_on = matches!(bytes.get(end), Some(b'A'..=b'Z' | 0xc3..=0xe1));
        if !may_go_on {
            visit(start..end, Case::Small);
        } else {
            end = end_of_the_word(text, start);
            if end > start {
                visit(start..end, case(&text[start..end]));
            }
        }
        start = end.max(start + 1);
    }
}

/// How many bytes at the start of a text get their top bit from `fits`.
fn count(text: &[u8], fits: impl Fn(u64) -> u64) -> usize {
    let (chunks, rest) = text.as_chunks::<8>();
    let fitting =
        |eight: [u8; 8]| (!fits(u64::from_le_bytes(eight)) & TOP_BITS).trailing_zeros() / 8;
    for (index, chunk) in chunks.iter().enumerate() {
        if let fitting @ ..8 = fitting(*chunk) {
            return 8 * index + fitting as usize;
        }
    }
    8 * chunks.len() + rest.iter().take_while(|byte| fitting([**byte; 8]) > 0).count()
}

/// Sets the top bit of each of eight bytes that is in a range of ASCII.
fn within(eight: u64, range: RangeInclusive<u8>) -> u64 {
    let low_bits = eight & !TOP_BITS;
    let reaches_the_start = low_bits + u64::from(0x80 - range.start()) * ONES;
    let passes_the_end = low_bits + u64::from(0x7f - range.end()) * ONES;
    reaches_the_start & !passes_the_end & !eight
}

/// Each letter with an accent starts with a byte from 0xc3 to 0xe1.
fn could_start_a_letter(eight: u64) -> u64 {
    within(eight | SMALL, b'a'..=b'z') | within(eight ^ TOP_BITS, 0x43..=0x61)
}

/// O'Brien and Min-jun are one word each.
fn end_of_the_word(text: &str, start: usize) -> usize {
    let bytes = text.as_bytes();
    let end = end_of_letters(text, start);
    let joint = match &bytes[end..] {
        _ if !bytes[start].is_ascii_uppercase() => return end,
        [b'\'', b'A'..=b'Z', ..] if end == start + 1 => "'",
        [0xe2, 0x80, 0x99, b'A'..=b'Z', ..] if end == start + 1 => "’",
        [b'-', b'a'..=b'z', ..] if end - start <= 6 && end_of_letters(text, end + 1) - end <= 6 => {
            "-"
        }
        _ => return end,
    };
    end_of_letters(text, end + joint.len())
}

/// Where the run of Latin letters ends that starts at a byte.
fn end_of_letters(text: &str, mut at: usize) -> usize {
    loop {
        at += count(&text.as_bytes()[at..], |eight| within(eight | SMALL, b'a'..=b'z'));
        match text[at..].chars().next() {
            Some(c) if !c.is_ascii() && Script::of(c) == Some(Script::Latin) => at += c.len_utf8(),
            _ => return at,
        }
    }
}

fn case(word: &str) -> Case {
    let stem = ["Mc", "Mac", "De", "Di", "O'", "D'", "O’"]
        .iter()
        .find_map(|start| word.strip_prefix(start));
    let stem =
        stem.filter(|stem| stem.len() > 2 && stem.starts_with(char::is_uppercase)).unwrap_or(word);
    match (stem.chars().filter(|c| c.is_uppercase()).count(), stem.chars().any(char::is_lowercase))
    {
        (0, _) => Case::Small,
        (1, false) => Case::Initial,
        (_, false) => Case::Capitals,
        (1, true) if stem.starts_with(char::is_uppercase) => Case::Capitalised,
        _ => Case::Mixed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_ends_at_the_same_letter_wherever_it_stands() {
        for indent in 0..9 {
            let text =
                " ".repeat(indent) + "O'Brien 가나 9e37ab×Nguyễn@[z]{Min-jun}`unquestionably é";
            let mut words = Vec::new();
            each(&text, |span, _| words.push(&text[span]));
            assert_eq!(
                words,
                ["O'Brien", "e", "ab", "Nguyễn", "z", "Min-jun", "unquestionably", "é"]
            );
        }
    }
}
