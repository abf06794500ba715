//! Private keys in PEM's form.

use std::ops::Range;

use crate::detect::bytes::{alphanumeric_and, is_blank, leading};

static BASE64: [bool; 256] = alphanumeric_and(b"+/=");
/// A run of this many letters is a line of the key, wherever it stands.
const SHORTEST_LINE: usize = 24;
/// After this many bytes of anything else, the key has ended.
const LONGEST_GAP: usize = 100;
/// The last line may be short, but then it must follow within this many bytes.
const LONGEST_LAST_GAP: usize = 12;

/// Returns the lines between `BEGIN` and `END`, or up to where they were cut off. `at` is just after
/// the words `PRIVATE KEY`.
pub fn read(text: &[u8], at: usize) -> Option<Range<usize>> {
    let rest = &text[at..];
    let rest = rest.strip_prefix(b" BLOCK").unwrap_or(rest).strip_prefix(b"-----")?;
    let mut at = text.len() - rest.len();
    let mut body: Option<Range<usize>> = None;
    // Between the lines there may be headers such as `Proc-Type`, line numbers or quotes.
    let mut gap = 0;
    while gap < LONGEST_GAP && !is_the_end(&text[at..]) {
        let length = leading(&text[at..], |byte| BASE64[usize::from(*byte)]);
        let (letters, after) = text[at..].split_at(length);
        let is_the_last_line = body.is_some()
            && gap <= LONGEST_LAST_GAP
            && letters.iter().any(|byte| !byte.is_ascii_digit())
            && matches!(after.first(), None | Some(b'\r' | b'\n' | b'"' | b'-'));
        let step = length.max(1);
        if length >= SHORTEST_LINE || is_the_last_line {
            let start = body.map_or(at, |body| body.start);
            body = Some(start..at + length);
            gap = 0;
        } else {
            gap += step;
        }
        at += step;
    }
    body
}

fn is_the_end(rest: &[u8]) -> bool {
    rest.first().is_none_or(is_blank) || rest.starts_with(b"-----")
}
