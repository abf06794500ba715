//! A text with its pieces joined: without the markup or the folds that a file has put in the middle
//! of words, or with its garbled labels mended. It is searched besides the text itself, whose markup may hold values too.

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
    let bytes = text.bytes;
    let Some(joined) = rtf::join(bytes)
        .or_else(|| Joined::without(bytes, [folds::all(bytes), markup::seams(bytes)].concat()))
        .or_else(|| garbled::join(bytes))
    else {
        return;
    };
    let tags: Vec<(Range<usize>, Kind)> =
        text.tags.iter().filter_map(|(span, kind)| Some((joined.place_of(span)?, *kind))).collect();
    let (mut added, mut is_replaced) = (Vec::new(), vec![false; findings.len()]);
    for finding in search(Text { bytes: &joined.text, tags: &tags, ..text }) {
        let pieces = joined.sources(&finding.span, bytes);
        let touching = |piece: &Range<usize>| {
            findings.partition_point(|other| other.span.end <= piece.start)
                ..findings.partition_point(|other| other.span.start < piece.end)
        };
        let lies_within = |piece: &Range<usize>| {
            findings[touching(piece)]
                .iter()
                .all(|other| piece.start <= other.span.start && other.span.end <= piece.end)
        };
        let is_as_read = matches!(&pieces[..], [whole] if bytes[whole.clone()] == joined.text[finding.span.clone()]);
        if is_as_read && !touching(&pieces[0]).is_empty() {
            continue;
        }
        let form = match pieces.len() {
            _ if is_as_read || finding.form == Form::Damaged => finding.form,
            1 => Form::Encoded,
            _ => Form::Piece,
        };
        for mut span in pieces {
            if !lies_within(&span) {
                span = findings[touching(&span)].iter().fold(span, |span, other| {
                    span.start.min(other.span.start)..span.end.max(other.span.end)
                });
            }
            is_replaced[touching(&span)].fill(true);
            span.start = span.start.max(added.last().map_or(0, |last: &Finding| last.span.end));
            let tail =
                if is_as_read && span.len() == finding.span.len() { finding.tail } else { 0 };
            added.extend((!span.is_empty()).then(|| Finding {
                span,
                form,
                tail,
                normal: finding.normal.clone(),
                ..finding
            }));
        }
    }
    let mut is_replaced = is_replaced.into_iter();
    findings.retain(|_| is_replaced.next() == Some(false));
    findings.append(&mut added);
    findings.sort_by_key(|finding| finding.span.start);
}
