//! A text with its pieces joined: without the markup or the folds that a file has put in the middle
//! of words, or with its garbled labels mended. It is searched besides the text itself, whose markup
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
use text::Joined;

/// Adds what only the joined text shows. A value that is split becomes a finding for each piece.
pub fn add(text: Text, findings: &mut Vec<Finding>, search: impl Fn(Text) -> Vec<Finding>) {
    let Some(joined) = join(text.bytes) else { return };
    let tags: Vec<(Range<usize>, Kind)> =
        text.tags.iter().filter_map(|(span, kind)| Some((joined.place_of(span)?, *kind))).collect();
    let mut added = Vec::<Finding>::new();
    let mut is_replaced = vec![false; findings.len()];
    for finding in search(Text { bytes: &joined.text, tags: &tags, ..text }) {
        let pieces = joined.sources(&finding.span, text.bytes);
        let is_as_read =
            pieces.len() == 1 && text.bytes[pieces[0].clone()] == joined.text[finding.span.clone()];
        if is_as_read && !overlapping(findings, &pieces[0]).is_empty() {
            continue;
        }
        let form = if is_as_read || finding.form == Form::Damaged {
            finding.form
        } else if pieces.len() == 1 {
            Form::Encoded
        } else {
            Form::Piece
        };
        for piece in pieces {
            let mut span = widened(findings, piece);
            is_replaced[overlapping(findings, &span)].fill(true);
            if let Some(last) = added.last() {
                span.start = span.start.max(last.span.end);
            }
            if span.is_empty() {
                continue;
            }
            let is_whole = is_as_read && span.len() == finding.span.len();
            let tail = if is_whole { finding.tail } else { 0 };
            added.push(Finding { span, form, tail, normal: finding.normal.clone(), ..finding });
        }
    }
    let mut is_replaced = is_replaced.into_iter();
    findings.retain(|_| is_replaced.next() == Some(false));
    findings.append(&mut added);
    findings.sort_by_key(|finding| finding.span.start);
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
