//! Findings to tags, and tags back to values.

pub mod allow;
pub mod document;
mod find;
mod hide;
pub mod input;
pub mod json;
pub mod own;
mod pieces;
pub mod preview;
pub mod restore;
pub mod scan;
pub mod tag;
mod tally;

use std::ops::Range;

pub use find::{Finder, Shapes, redact};
pub use hide::{Masked, Masker};
pub use tally::Tally;

/// Replaces sorted ranges that do not overlap.
fn splice(text: &[u8], edits: &[(Range<usize>, String)]) -> Vec<u8> {
    let mut spliced = Vec::with_capacity(text.len() + edits.len() * 8);
    let mut done = 0;
    for (range, replacement) in edits {
        spliced.extend_from_slice(&text[done..range.start]);
        spliced.extend_from_slice(replacement.as_bytes());
        done = range.end;
    }
    spliced.extend_from_slice(&text[done..]);
    spliced
}

fn splice_str(text: &mut String, edits: &[(Range<usize>, String)]) {
    if !edits.is_empty() {
        let spliced = String::from_utf8(splice(text.as_bytes(), edits));
        *text = spliced.expect("values and tags start and end between characters");
    }
}
