//! The values in what was read of a picture: those that detection finds, and those that it would
//! have found had the engine read them right.

use std::ops::Range;

use garim_pictures::{Area, Text};

use super::find::Finder;
use crate::base::{Basis, Form, Kind, Result};
use crate::detect::{self, Finding, Rules};

/// Below this, a label may be any word.
const LEGIBLE: f32 = 0.8;
/// In digits, under a personal label and under one that could not be read.
const SHORTEST: [usize; 2] = [7, 9];

struct Cell<'a> {
    text: &'a str,
    span: Range<usize>,
    row: usize,
    area: Area,
    is_legible: bool,
    digits: usize,
    found: Option<Kind>,
}

pub fn find(finder: &Finder, read: &Text) -> Result<Vec<Finding>> {
    let (text, mut findings) = (&read.text, finder.find(read.text.as_bytes())?);
    let mut done = 0;
    for finding in &mut findings {
        if finding.kind == Kind::Email {
            finding.span.start = done + before_an_address(&text[done..finding.span.start]).len();
        }
        done = finding.span.end;
    }
    let cells = cells(read, &findings);
    for cell in cells.iter().filter(|cell| cell.found.is_none()) {
        // What detection does see, and has let pass, is allowed or switched off.
        if let Some(kind) = suspected(cell, &cells)
            .filter(|kind| finder.is_on(*kind) && detect::spans(cell.text).next().is_none())
        {
            findings.push(Finding {
                kind,
                span: cell.span.clone(),
                normal: cell.text.into(),
                tail: 0,
                basis: Basis::Guess,
                form: Form::Unsure,
                is_known: false,
            });
        }
    }
    findings.sort_by_key(|finding| finding.span.start);
    Ok(findings)
}

/// Without the start of the address, which a misread letter or a lost dot has cut off.
fn before_an_address(text: &str) -> &str {
    let is_of_it = |c: char| c.is_alphanumeric() && c < '\u{1100}' || "._-".contains(c);
    let text = text.trim_end_matches(is_of_it);
    let earlier = text
        .strip_suffix(' ')
        .map(|text| text.trim_end_matches(|c: char| is_of_it(c) && !c.is_uppercase()));
    earlier.filter(|earlier| earlier.ends_with(['\t', '\n'])).unwrap_or(text)
}

fn cells<'a>(read: &'a Text, findings: &[Finding]) -> Vec<Cell<'a>> {
    let (mut cells, mut start, mut row, mut letters) = (Vec::new(), 0, 0, read.letters.iter());
    for piece in read.text.split_inclusive(['\t', '\n']) {
        let (text, own) = (
            piece.trim_end(),
            Vec::from_iter(
                letters.by_ref().take(piece.chars().filter(|c| !c.is_whitespace()).count()),
            ),
        );
        let span = start..start + text.len();
        cells.extend(own.iter().map(|letter| letter.area).reduce(Area::with).map(|area| {
            Cell {
                found: findings
                    .iter()
                    .find(|finding| finding.span.start < span.end && span.start < finding.span.end)
                    .map(|finding| finding.kind),
                is_legible: own.iter().all(|letter| letter.confidence >= LEGIBLE),
                digits: text.bytes().filter(u8::is_ascii_digit).count(),
                text,
                span,
                row,
                area,
            }
        }));
        (start, row) = (start + piece.len(), row + usize::from(piece.ends_with('\n')));
    }
    cells
}

fn suspected(cell: &Cell, all: &[Cell]) -> Option<Kind> {
    if cell.text.split(' ').count() < 3
        && cell
            .text
            .split_once('@')
            .is_some_and(|(start, end)| start.len() > 2 && end.contains('.'))
    {
        return Some(Kind::Email);
    }
    if cell.digits < SHORTEST[0]
        || 2 * cell.digits < cell.text.len()
        || cell.text.contains([',', ':', '/'])
    {
        return None;
    }
    let column =
        Vec::from_iter(all.iter().filter(|other| {
            other.area.left < cell.area.right && cell.area.left < other.area.right
        }));
    let row = Vec::from_iter(all.iter().filter(|other| other.row == cell.row));
    // A form has its label to the left, and a table above.
    let beside = row
        .first()
        .filter(|first| row.len() < 4 && first.digits < SHORTEST[0] && first.found.is_none());
    let label = beside.or_else(|| {
        column
            .iter()
            .rfind(|other| other.row < cell.row && other.digits < 3 && other.found.is_none())
    });
    match label.map(|label| (detect::label_of(label.text), label.is_legible)) {
        Some((Some(kind), _)) => kind,
        _ if beside.is_none()
            && let Some(kind) = of_its_neighbours(cell, &column) =>
        {
            Some(kind)
        }
        Some((None, false)) if cell.digits >= SHORTEST[1] => Some(Kind::Account),
        _ => None,
    }
}

/// The kind that much of its column has.
fn of_its_neighbours(cell: &Cell, column: &[&Cell]) -> Option<Kind> {
    let kinds = Vec::from_iter(
        column
            .iter()
            .filter(|other| other.digits.abs_diff(cell.digits) < 3)
            .filter_map(|other| other.found),
    );
    kinds.first().copied().filter(|kind| {
        kinds.len() > 1 && 3 * kinds.len() > column.len() && kinds.iter().all(|other| other == kind)
    })
}
