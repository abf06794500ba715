//! UTF-16 that was read as bytes: each character has a zero byte after it, which Claude Code shows
//! as a space, as in `0 1 0 - 5 5 5 0`. A form with a box for each digit looks the same.

use std::ops::Range;

/// A run of fewer bytes holds no value.
const SHORTEST: usize = 13;
/// The search looks at this many bytes at a time, and its stride lets one look fall within each run.
const WINDOW: usize = 6;
const STRIDE: usize = SHORTEST - WINDOW + 1;

fn is_filler(byte: u8) -> bool {
    matches!(byte, b' ' | 0 | b'\t' | b',' | b'|')
}

fn is_character(byte: u8) -> bool {
    matches!(byte, b' '..=b'~' | b'\t' | b'\n' | b'\r')
}

/// Returns the first such run in a part of the text. It starts with a character.
pub fn run(text: &[u8], part: Range<usize>) -> Option<Range<usize>> {
    let text = &text[..part.end];
    let mut floor = part.start;
    let mut at = part.start;
    while let Some(window) = text.get(at..).and_then(<[u8]>::first_chunk::<WINDOW>) {
        let is_spaced =
            |first: &usize| [0, 2, 4].iter().all(|step| is_filler(window[first + step]));
        let Some(first) = [0, 1].into_iter().find(is_spaced) else {
            at += STRIDE;
            continue;
        };
        let filler = window[first];
        let Range { start, end } = pairs_around(text, floor, at + first + 1, filler);
        if could_hold_a_value(&text[start..end], filler) {
            // Where the zero byte comes first, or was trimmed, the last character has none after it.
            let has_last = text.get(end).is_some_and(u8::is_ascii_alphanumeric);
            return Some(start..end + usize::from(has_last));
        }
        floor = end;
        at = end.max(at + 2);
    }
    None
}

/// Returns how far the pairs of a character and this filler go to each side of `at`, down to `floor`.
fn pairs_around(text: &[u8], floor: usize, at: usize, filler: u8) -> Range<usize> {
    let is_a_pair =
        |at: usize| matches!(text.get(at..at + 2), Some(&[a, b]) if is_character(a) && b == filler);
    let mut run = at..at;
    while run.start >= floor + 2 && is_a_pair(run.start - 2) {
        run.start -= 2;
    }
    while is_a_pair(run.end) {
        run.end += 2;
    }
    run
}

fn could_hold_a_value(run: &[u8], filler: u8) -> bool {
    match filler {
        _ if run.len() < SHORTEST => false,
        0 => true,
        b' ' => is_text(run),
        _ => is_in_boxes(run),
    }
}

/// A row of single digits, as in a printed matrix, is not UTF-16. Nor is the padding of a table.
fn is_text(run: &[u8]) -> bool {
    let is_a_word = |three: &[u8]| three.iter().step_by(2).all(u8::is_ascii_alphanumeric);
    run.windows(5).any(is_a_word)
        && !run.iter().all(|byte| byte.is_ascii_digit() || b" \n[]".contains(byte))
}

/// Only a dash among them tells a number from a row of answers.
fn is_in_boxes(run: &[u8]) -> bool {
    let boxes = || run.iter().step_by(2).skip(1);
    (1..=2).contains(&boxes().filter(|byte| **byte == b'-').count())
        && boxes().all(|byte| byte.is_ascii_digit() || *byte == b'-')
}
