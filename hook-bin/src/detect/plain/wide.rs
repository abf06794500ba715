//! UTF-16 that was read as bytes: each character has a zero byte after it, which Claude Code shows
//! as a space, as in `0 1 0 - 5 5 5 0`. A form with a box for each digit looks the same.

use std::ops::Range;

/// Shorter than any value.
const SHORTEST: usize = 13;
const STRIDE: usize = SHORTEST - 5;

fn is_filler(byte: u8) -> bool {
    matches!(byte, b' ' | 0 | b'\t' | b',' | b'|')
}

fn is_character(byte: u8) -> bool {
    matches!(byte, b' '..=b'~' | b'\t' | b'\n' | b'\r')
}

/// The first such run in a part of the text. It starts with a character.
pub fn run(text: &[u8], part: Range<usize>) -> Option<Range<usize>> {
    let (text, mut floor, mut at) = (&text[..part.end], part.start, part.start);
    while let Some(window) = text.get(at..).and_then(<[u8]>::first_chunk::<6>) {
        let spaced = |first: usize| [0, 2, 4].iter().all(|step| is_filler(window[first + step]));
        let Some(filler) = [0, 1].into_iter().find(|first| spaced(*first)) else {
            at += STRIDE;
            continue;
        };
        let is_pair = |at: usize| matches!(text.get(at..at + 2), Some(&[a, b]) if is_character(a) && b == window[filler]);
        let (mut start, mut end) = (at + filler + 1, at + filler + 1);
        while start >= floor + 2 && is_pair(start - 2) {
            start -= 2;
        }
        while is_pair(end) {
            end += 2;
        }
        let is_one = end - start >= SHORTEST
            && match window[filler] {
                0 => true,
                b' ' => is_text(&text[start..end]),
                _ => is_in_boxes(&text[start..end]),
            };
        if is_one {
            // Where the zero byte comes first, or was trimmed, the last character has none after it.
            let has_last = text.get(end).is_some_and(u8::is_ascii_alphanumeric);
            return Some(start..end + usize::from(has_last));
        }
        (floor, at) = (end, end.max(at + 2));
    }
    None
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
