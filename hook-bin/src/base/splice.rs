//! Replacing parts of a text.

use std::ops::Range;

/// Replaces sorted ranges that do not overlap.
pub fn splice(text: &[u8], edits: &[(Range<usize>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut spliced = Vec::with_capacity(text.len() + edits.len() * 8);
    let mut done = 0;
    for (range, replacement) in edits {
        spliced.extend_from_slice(&text[done..range.start]);
        spliced.extend_from_slice(replacement.as_ref());
        done = range.end;
    }
    spliced.extend_from_slice(&text[done..]);
    spliced
}

pub fn splice_str(text: &mut String, edits: &[(Range<usize>, String)]) {
    if !edits.is_empty() {
        let spliced = String::from_utf8(splice(text.as_bytes(), edits));
        *text = spliced.expect("values and tags start and end between characters");
    }
}
