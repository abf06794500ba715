//! JSON that has one list for each column, as pandas saves a table by default:
//! `{"name": {"0": "…", "1": "…"}, "account": {…}}`. There, a cell's label may be megabytes before it.

use std::collections::BTreeMap;

use memchr::{memchr, memchr2_iter, memrchr};

/// How far a label or a cell may reach.
const LONGEST: usize = 256;

/// Follows a text piece by piece, and gathers the cells that are wanted under their labels.
#[derive(Default)]
pub struct Columns {
    /// That of the latest list that has begun.
    label: Vec<u8>,
    /// How much of the current piece has been looked through for labels.
    done: usize,
    /// For each label, a line with `"label": cell` for each cell.
    pub lines: BTreeMap<Vec<u8>, Vec<u8>>,
}

impl Columns {
    /// Takes the cell that has this byte, if it is one of a column's. Each `at` comes after the last.
    pub fn take(&mut self, piece: &[u8], at: usize) -> bool {
        self.look_for_labels(piece, at);
        let Some(cell) = cell_without_a_label(piece, at) else { return false };
        if self.label.is_empty() {
            return false;
        }
        let line = [b"\"", &self.label[..], b"\": ", cell, b"\n"].concat();
        self.lines.entry(self.label.clone()).or_default().extend(line);
        true
    }

    pub fn finish_the_piece(&mut self, piece: &[u8]) {
        self.look_for_labels(piece, piece.len());
        self.done = 0;
    }

    fn look_for_labels(&mut self, piece: &[u8], until: usize) {
        if let Some(open) = memchr2_iter(b'{', b'[', &piece[self.done..until]).next_back() {
            self.label = key_at_the_end(&piece[..self.done + open]).unwrap_or_default().to_vec();
        }
        self.done = until;
    }
}

/// The key of a text that ends in `"key":`.
fn key_at_the_end(text: &[u8]) -> Option<&[u8]> {
    let text = text.trim_ascii_end().strip_suffix(b":")?.trim_ascii_end().strip_suffix(b"\"")?;
    let text = &text[text.len().saturating_sub(LONGEST)..];
    Some(&text[memrchr(b'"', text)? + 1..])
}

/// The string or number that has this byte, if it has no key, or only a row's number.
fn cell_without_a_label(text: &[u8], at: usize) -> Option<&[u8]> {
    let from = at.saturating_sub(LONGEST);
    let until = text.len().min(at + LONGEST);
    let digits = text[from..=at].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let before_the_digits = text[..at + 1 - digits].trim_ascii_end().last();
    let is_a_number = digits > 0
        && matches!(before_the_digits, Some(b':' | b',' | b'['))
        && matches!(text[at + 1..].trim_ascii_start().first(), Some(b',' | b'}' | b']'));
    let cell = if is_a_number {
        at + 1 - digits..at + 1
    } else {
        from + memrchr(b'"', &text[from..at])?..at + memchr(b'"', &text[at..until])? + 1
    };
    let is_a_key = text[cell.end..].trim_ascii_start().starts_with(b":");
    let has_a_label =
        key_at_the_end(&text[..cell.start]).is_some_and(|key| !key.iter().all(u8::is_ascii_digit));
    if is_a_key || has_a_label { None } else { Some(&text[cell]) }
}
