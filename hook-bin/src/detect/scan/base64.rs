//! Values inside base64, as in the body of a mail. Only the groups of four that hold a value are
//! hidden, so the rest can still be read.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use crate::detect::bytes::{alphanumeric_and, leading, long_run};
use crate::detect::finding::Finding;
use crate::detect::page::Page;

static ALPHABET: [bool; 256] = alphanumeric_and(b"+/-_");
const ENGINE: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
/// A mobile number takes 15.
const SHORTEST: usize = 15;
/// A line of mail has 76, and a line of PEM 64.
const SHORTEST_FULL_LINE: usize = 40;
const SAMPLE: usize = 64;

/// What each run of base64 in `text` stands for, where that is text too.
pub fn texts(text: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let mut part = 0..text.len();
    std::iter::from_fn(move || next(text, &mut part).map(|(_, bytes)| bytes))
}

/// The lines of the first such run in `part`, and its text. Moves `part` past it.
fn next(text: &[u8], part: &mut Range<usize>) -> Option<(Vec<Range<usize>>, Vec<u8>)> {
    loop {
        let first = long_run(text, part.clone(), &ALPHABET, SHORTEST)?;
        if !text[first.clone()].iter().take(SAMPLE).any(u8::is_ascii_uppercase) {
            part.start = first.end;
            continue;
        }
        let lines = lines(&text[..part.end], first);
        part.start = lines.last().map_or(part.end, |last| last.end);
        let letters = || lines.iter().flat_map(|line| &text[line.clone()]);
        if let Some(bytes) = text_of(letters().take(SAMPLE)).and_then(|_| text_of(letters())) {
            return Some((lines, bytes));
        }
    }
}

pub fn scan(page: &mut Page, mut part: Range<usize>, inside: impl Fn(&[u8]) -> Vec<Finding>) {
    while let Some((lines, bytes)) = next(&page.text, &mut part) {
        let found = inside(&bytes);
        let (mut lines, mut passed, mut done) = (lines.iter().peekable(), 0, 0);
        // Where the letter with this number is. The numbers only rise.
        let mut place = |letter: usize| {
            while let Some(line) = lines.next_if(|line| letter >= passed + line.len()) {
                passed += line.len();
            }
            lines.peek().map_or(part.start - 1, |line| line.start + letter - passed)
        };
        for finding in found {
            let letters = (finding.span.start / 3 * 4).max(done)..finding.span.end.div_ceil(3) * 4;
            done = letters.end;
            let span = place(letters.start)..place(letters.end - 1) + 1;
            if letters.start < letters.end {
                page.take(Finding { span, ..finding });
            }
        }
    }
}

fn lines(text: &[u8], first: Range<usize>) -> Vec<Range<usize>> {
    let next = |line: &Range<usize>| {
        let rest = &text[line.end..];
        let start =
            text.len() - rest.strip_prefix(b"\r").unwrap_or(rest).strip_prefix(b"\n")?.len();
        let length = leading(&text[start..], |byte| ALPHABET[usize::from(*byte)]);
        // A mail's next part starts with `--`.
        let is_more = length > 0
            && !text[start..].starts_with(b"--")
            && text
                .get(start + length)
                .is_none_or(|next| next.is_ascii_control() || b"=\"".contains(next));
        (is_more && line.len() >= SHORTEST_FULL_LINE && line.len().is_multiple_of(4))
            .then_some(start..start + length)
    };
    std::iter::successors(Some(first), next).collect()
}

/// What the letters stand for, if it is text in any encoding.
fn text_of<'a>(letters: impl Iterator<Item = &'a u8>) -> Option<Vec<u8>> {
    let standard = |letter: &u8| match letter {
        b'-' => b'+',
        b'_' => b'/',
        other => *other,
    };
    let mut letters: Vec<u8> = letters.map(standard).collect();
    letters.truncate(letters.len() - usize::from(letters.len() % 4 == 1));
    let bytes = ENGINE.decode(letters).ok()?;
    bytes.iter().all(|byte| !byte.is_ascii_control() || b"\t\n\r".contains(byte)).then_some(bytes)
}
