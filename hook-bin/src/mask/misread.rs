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
    let is_of_it = |c: char| c.is_alphanumeric() && c < '\u{1100}' || "._-+?!$%&#*^~".contains(c);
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
    let is_dotted = cell.text.split(' ').count() < 3 && cell.text.contains('.');
    let is_a_number = cell.digits >= SHORTEST[0]
        && 2 * cell.digits >= cell.text.len()
        && !cell.text.contains([',', ':', '/']);
    if !is_dotted && !is_a_number {
        return None;
    }
    let column =
        Vec::from_iter(all.iter().filter(|other| {
            other.area.left < cell.area.right && cell.area.left < other.area.right
        }));
    if is_dotted && is_an_address(cell, &column) {
        return Some(Kind::Email);
    }
    if !is_a_number {
        return None;
    }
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

/// Its `@` may have been read as a letter, if it stands among addresses.
fn is_an_address(cell: &Cell, column: &[&Cell]) -> bool {
    let addresses = column.iter().filter(|other| other.found == Some(Kind::Email)).count();
    match cell.text.split_once('@') {
        Some((start, end)) => start.len() > 2 && end.contains('.'),
        None => addresses > 1 && 2 * addresses >= column.len() && cell.text.len() > SHORTEST[1],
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

#[cfg(test)]
mod tests {
    use garim_pictures::Letter;

    use super::*;
    use crate::store::Config;

    /// What is painted over in one column.
    fn painted(lines: &[&str]) -> Vec<String> {
        let letters = lines.iter().zip(0u8..).flat_map(|(line, row)| {
            line.chars().zip(0u8..).filter(|(c, _)| *c != ' ').map(move |(_, at)| {
                let (left, top) = (f32::from(at), f32::from(row));
                let area = Area { left, top, right: left + 1.0, bottom: top + 1.0 };
                Letter { area, confidence: 1.0 }
            })
        });
        let read = Text { text: lines.join("\n"), letters: letters.collect() };
        let found = find(&Finder::of_settings(&Config::default()).unwrap(), &read).unwrap();
        found.into_iter().map(|finding| read.text[finding.span].to_owned()).collect()
    }

    #[test]
    fn a_misread_address_is_painted_over_whole() {
        let lines = ["Mail", "bo@example.com", "tae.ohQexample.com", "su?2@example.com"];
        assert_eq!(painted(&lines), lines[1..]);
        assert_eq!(painted(&["Files", "bo@example.com", "report-final.pdf"]), ["bo@example.com"]);
    }
}
