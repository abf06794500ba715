//! A text with its pieces joined: without the markup or the folds that a file has put in the middle
//! of words, with its garbled labels mended, or with each wrapped cell on one line. It is searched besides the text itself, whose markup
//! may hold values too.

mod folds;
mod garbled;
mod markup;
pub mod rtf;
mod text;

use std::ops::Range;

use super::finding::{Finding, Form};
use super::rules::Text;
use crate::base::Kind;
use crate::table::wrapped::{self, Piece};
use text::Joined;

/// Adds what only the joined text shows. A value that is split becomes a finding for each piece.
pub fn add(text: Text, findings: &mut Vec<Finding>, search: impl Fn(Text) -> Vec<Finding>) {
    for joined in [join(text.bytes), unwrapped(text.bytes)].into_iter().flatten() {
        let place_of = |(span, kind): &(Range<usize>, Kind)| Some((joined.place_of(span)?, *kind));
        let mut tags = Vec::from_iter(text.tags.iter().filter_map(place_of));
        tags.sort_by_key(|(span, _)| span.start);
        let found = search(Text { bytes: &joined.text, tags: &tags, ..text });
        let pieces =
            found.into_iter().flat_map(|finding| news(&joined, text.bytes, findings, finding));
        let pieces = Vec::from_iter(pieces);
        replace_with(findings, pieces);
    }
}

/// The pieces in the source of a value in the joined text, unless `findings` has them already.
fn news(joined: &Joined, source: &[u8], findings: &[Finding], value: Finding) -> Vec<Finding> {
    let pieces = joined.sources(&value.span, source);
    let is_as_read =
        pieces.len() == 1 && source[pieces[0].clone()] == joined.text[value.span.clone()];
    if is_as_read && !overlapping(findings, &pieces[0]).is_empty() {
        return Vec::new();
    }
    // Two rows may have been taken for one.
    let is_a_value = |piece: &Range<usize>| {
        findings[overlapping(findings, piece)].iter().any(|other| other.span == *piece)
    };
    if joined.is_a_guess && pieces.iter().all(is_a_value) {
        return Vec::new();
    }
    let form = if is_as_read || value.form == Form::Damaged {
        value.form
    } else if pieces.len() == 1 {
        Form::Encoded
    } else {
        Form::Piece
    };
    let tail = if is_as_read { value.tail } else { 0 };
    let finding = |span| Finding { span, form, tail, normal: value.normal.clone(), ..value };
    pieces.into_iter().map(finding).collect()
}

/// Each piece takes the place of the findings that it overlaps, and grows to cover them.
fn replace_with(findings: &mut Vec<Finding>, mut pieces: Vec<Finding>) {
    pieces.sort_by_key(|piece| piece.span.start);
    let mut added = Vec::<Finding>::new();
    let mut is_replaced = vec![false; findings.len()];
    for piece in pieces {
        let mut span = widened(findings, piece.span.clone());
        is_replaced[overlapping(findings, &span)].fill(true);
        if let Some(last) = added.last() {
            span.start = span.start.max(last.span.end);
        }
        if !span.is_empty() {
            let tail = if span == piece.span { piece.tail } else { 0 };
            added.push(Finding { span, tail, ..piece });
        }
    }
    let mut is_replaced = is_replaced.into_iter();
    findings.retain(|_| is_replaced.next() == Some(false));
    findings.append(&mut added);
    findings.sort_by_key(|finding| finding.span.start);
}

/// The tables that have a wrapped cell, with a line for each row and a tab between its cells.
fn unwrapped(source: &[u8]) -> Option<Joined> {
    let mut joined = Joined::guessed();
    for table in wrapped::tables(source) {
        for row in table {
            for cell in row {
                for Piece { span, starts_a_word } in cell {
                    if starts_a_word {
                        joined.insert(b" ");
                    }
                    joined.add(&source[span.clone()], span);
                }
                joined.insert(b"\t");
            }
            joined.insert(b"\n");
        }
        joined.insert(b"\n");
    }
    if joined.text.is_empty() { None } else { Some(joined) }
}

/// Returns `None` if the text has nothing to join.
fn join(source: &[u8]) -> Option<Joined> {
    let seams = || [folds::all(source), markup::seams(source)].concat();
    rtf::join(source).or_else(|| Joined::without(source, seams())).or_else(|| garbled::join(source))
}

/// Returns the indices of the findings that overlap a span.
fn overlapping(findings: &[Finding], span: &Range<usize>) -> Range<usize> {
    let first = findings.partition_point(|finding| finding.span.end <= span.start);
    let end = findings.partition_point(|finding| finding.span.start < span.end);
    first..end
}

/// Widens a span to cover each finding that it overlaps.
fn widened(findings: &[Finding], mut span: Range<usize>) -> Range<usize> {
    for finding in &findings[overlapping(findings, &span)] {
        span = span.start.min(finding.span.start)..span.end.max(finding.span.end);
    }
    span
}
