//! Words that belong together, gathered from all over a file's markup, with the way back to it.

use std::borrow::Cow;
use std::ops::Range;

use super::part::{self, Edit, Part, Role};
use crate::base::splice::splice_str;

/// A span of the source, and what takes its place.
pub type Change = (Range<usize>, String);

/// A stretch of a strand's text, and where it stands in the source.
struct Piece<Spelling> {
    text: Range<usize>,
    source: Range<usize>,
    spelling: Spelling,
}

/// One piece that a visitor wants changed. The edits count from the piece's start.
pub struct Edited<'a, Spelling> {
    pub text: &'a str,
    pub edits: Vec<Edit>,
    pub source: Range<usize>,
    pub spelling: &'a Spelling,
}

/// `Spelling` is whatever the format needs to know to write a piece back.
pub struct Strand<Spelling> {
    /// The text as the file has it.
    text: String,
    /// The text as it is searched. Each character is as long as its counterpart in `text`.
    view: String,
    breaks: Vec<usize>,
    numbers: Vec<(Range<usize>, String)>,
    pieces: Vec<Piece<Spelling>>,
}

impl<Spelling> Default for Strand<Spelling> {
    fn default() -> Self {
        Self {
            text: String::new(),
            view: String::new(),
            breaks: Vec::new(),
            numbers: Vec::new(),
            pieces: Vec::new(),
        }
    }
}

impl<Spelling> Strand<Spelling> {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Returns where the text is in the strand.
    pub fn add(&mut self, text: &str, source: Range<usize>, spelling: Spelling) -> Range<usize> {
        self.add_seen_as(text, text, source, spelling)
    }

    /// Adds a text that is searched in another form of the same length.
    pub fn add_seen_as(
        &mut self,
        text: &str,
        view: &str,
        source: Range<usize>,
        spelling: Spelling,
    ) -> Range<usize> {
        let span = self.text.len()..self.text.len() + text.len();
        self.text += text;
        self.view += view;
        self.add_again(span.clone(), source, spelling);
        span
    }

    /// Notes another place in the source for a text that is in the strand already.
    pub fn add_again(&mut self, text: Range<usize>, source: Range<usize>, spelling: Spelling) {
        self.pieces.push(Piece { text, source, spelling });
    }

    /// Adds characters that stand nowhere in the source, such as a label or a tab.
    pub fn push(&mut self, text: &str) {
        self.text += text;
        self.view += text;
    }

    /// Says that a span is a number or a date, and how it is stored.
    pub fn mark_number(&mut self, span: Range<usize>, stored: &str) {
        self.numbers.push((span, stored.to_owned()));
    }

    pub fn end_line(&mut self) {
        if !self.is_empty() && !self.text.ends_with('\n') {
            self.push("\n");
        }
    }

    /// Ends the line, and leaves an empty one after it.
    pub fn end_block(&mut self) {
        self.end_line();
        if !self.is_empty() && !self.text.ends_with("\n\n") {
            self.push("\n");
        }
    }

    pub fn append(&mut self, other: Self) {
        let offset = self.text.len();
        let moved = |span: Range<usize>| span.start + offset..span.end + offset;
        self.text += &other.text;
        self.view += &other.view;
        self.breaks.extend(other.breaks.into_iter().map(|at| at + offset));
        self.numbers.extend(other.numbers.into_iter().map(|(span, stored)| (moved(span), stored)));
        let pieces = other.pieces.into_iter();
        self.pieces.extend(pieces.map(|piece| Piece { text: moved(piece.text), ..piece }));
    }

    /// Appends a table's cell, whose own tabs and line breaks are seen as spaces.
    pub fn append_cell(&mut self, mut cell: Self) {
        const BREAKS: [char; 3] = ['\t', '\r', '\n'];
        let last_piece = cell.pieces.iter().map(|piece| piece.text.end).max().unwrap_or(0);
        let length = cell.text.trim_end_matches(BREAKS).len().max(last_piece);
        cell.text.truncate(length);
        cell.view.truncate(length);
        cell.breaks = cell.view.match_indices(BREAKS).map(|(at, _)| at).collect();
        if !cell.breaks.is_empty() {
            cell.view = cell.view.replace(BREAKS, " ");
        }
        self.append(cell);
    }

    /// A line for each piece that has a long number of its own, and that touches another digit. A
    /// footnote's mark after a phone number makes one number of the two.
    pub fn numbers_by_themselves(&self) -> Self
    where
        Spelling: Clone,
    {
        const FEWEST_DIGITS: usize = 9;
        let is_a_digit = |letter: char| letter.is_ascii_digit();
        let mut lines = Self::default();
        for Piece { text: span, source, spelling } in &self.pieces {
            let text = &self.text[span.clone()];
            let touches_a_digit = self.text[..span.start].ends_with(is_a_digit)
                || self.text[span.end..].starts_with(is_a_digit);
            if touches_a_digit && text.matches(is_a_digit).count() >= FEWEST_DIGITS {
                lines.add(text, source.clone(), spelling.clone());
                lines.end_line();
            }
        }
        lines
    }

    pub fn to_part(&self, role: Role) -> Part {
        Part {
            breaks: self.breaks.clone(),
            numbers: self.numbers.clone(),
            ..Part::new(role, self.view.clone())
        }
    }

    /// The pieces that these edits touch. A new text goes where the old one began.
    pub fn edited<'a>(&'a self, edits: &'a [Edit]) -> impl Iterator<Item = Edited<'a, Spelling>> {
        self.pieces.iter().filter_map(|piece| {
            let edits = part::within(edits, &piece.text);
            if edits.is_empty() {
                return None;
            }
            let text = &self.text[piece.text.clone()];
            Some(Edited { text, edits, source: piece.source.clone(), spelling: &piece.spelling })
        })
    }
}

/// Sorts changes by their place. Of two that overlap, the one that came first stays.
pub fn in_order<With>(mut changes: Vec<(Range<usize>, With)>) -> Vec<(Range<usize>, With)> {
    changes.sort_by_key(|(span, _)| (span.start, !span.is_empty()));
    changes.dedup_by(|(later, _), (earlier, _)| later.start < earlier.end || later == earlier);
    changes
}

pub fn changed(source: &str, changes: Vec<Change>) -> String {
    let mut source = source.to_owned();
    splice_str(&mut source, &in_order(changes));
    source
}

/// A tag for a place where only letters, digits and underscores may stand, such as a defined name.
/// `[name_3fa91c07d2.b7]` becomes `_name_3fa91c07d2xb7_`. A value that comes back stays as it is.
pub fn as_identifier(edit: &Edit) -> String {
    if edit.with.starts_with('[') && edit.with.ends_with(']') {
        edit.with.replace(['[', ']'], "_").replace('.', "x")
    } else {
        edit.with.clone()
    }
}

/// Gives each tag that is spelt as an identifier, or in round brackets, its usual form, which is
/// just as long.
pub fn with_usual_tags(text: &str) -> Cow<'_, str> {
    static RESPELT: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
        regex::Regex::new(r"[(_]([a-z]+_[0-9a-f]{10,30})(?:[.x]([0-9a-f]{2,16}))?[)_]")
            .expect("the pattern is valid")
    });
    if !text.contains('_') {
        return text.into();
    }
    RESPELT.replace_all(text, |tag: &regex::Captures| match tag.get(2) {
        Some(suffix) => format!("[{}.{}]", &tag[1], suffix.as_str()),
        None => format!("[{}]", &tag[1]),
    })
}
