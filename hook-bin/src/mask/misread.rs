//! The values in what was read of a picture: those that detection finds, and those that it would
//! have found had the engine read them right.

use std::ops::Range;
use std::sync::LazyLock;

use garim_pictures::{Area, Text};
use regex::Regex;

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
    if finder.is_on(Kind::Email) {
        findings.extend(broken_addresses(text, &findings));
        findings.sort_by_key(|finding| finding.span.start);
    }
    let mut done = 0;
    for finding in &mut findings {
        if finding.kind == Kind::Email {
            let start = done + before_an_address(&text[done..finding.span.start]).len();
            // What is added may be no part of the address, and must not come back with it.
            if start < finding.span.start {
                (finding.span.start, finding.form) = (start, Form::Unsure);
            }
        }
        done = finding.span.end;
    }
    let cells = cells(read, &findings);
    for cell in cells.iter().filter(|cell| cell.found.is_none()) {
        // What detection does see, and has let pass, is allowed or switched off.
        if let Some(kind) = suspected(cell, &cells)
            .filter(|kind| finder.is_on(*kind) && detect::spans(cell.text).next().is_none())
        {
            findings.push(unsure(kind, text, cell.span.clone()));
        }
    }
    findings.sort_by_key(|finding| finding.span.start);
    Ok(findings)
}

fn unsure(kind: Kind, text: &str, span: Range<usize>) -> Finding {
    let (normal, basis, form) = (text[span.clone()].into(), Basis::Guess, Form::Unsure);
    Finding { kind, span, normal, tail: 0, basis, form, is_known: false, record: None }
}

/// Engines take a dot for a comma, and put a space after either.
const DOTS: [char; 2] = ['.', ','];

/// Those that have kept their `@`, but no longer look like an address.
fn broken_addresses(text: &str, found: &[Finding]) -> Vec<Finding> {
    static BROKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[0-9A-Za-z]+@[!-~&&[^@]]+[.,] ?[A-Za-z]+").expect("the pattern is valid")
    });
    let is_new = |span: &Range<usize>| {
        found.iter().all(|other| other.span.end <= span.start || span.end <= other.span.start)
            && detect::spans(&text[span.clone()]).next().is_none()
    };
    let spans = BROKEN.find_iter(text).map(|address| address.range()).filter(is_new);
    spans.map(|span| unsure(Kind::Email, text, span)).collect()
}

/// Without the start of the address, which a misread character or a lost dot has cut off.
fn before_an_address(text: &str) -> &str {
    let is_of_it = |c: char| c < '\u{1100}' && !c.is_whitespace() && !":;,<([\"'=|".contains(c);
    let text = text.trim_end_matches(is_of_it);
    let earlier = text.trim_end_matches(|c| is_of_it(c) && !c.is_uppercase() || ", ".contains(c));
    let is_one_word = spaces(&text[earlier.len()..]) < 2;
    if is_one_word && earlier.ends_with(['\t', '\n']) { earlier } else { text }
}

/// Those that no dot explains.
fn spaces(text: &str) -> usize {
    text.match_indices(' ').filter(|(at, _)| !text[..*at].ends_with(DOTS)).count()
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
    let is_dotted = spaces(cell.text) < 2 && cell.text.contains(DOTS);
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
    match label.map(|label| (detect::labelling(label.text), label.is_legible)) {
        Some((detect::Labelling::Personal(kind), _)) => Some(kind),
        Some((detect::Labelling::Harmless, _)) => None,
        _ if beside.is_none()
            && let Some(kind) = of_its_neighbours(cell, &column) =>
        {
            Some(kind)
        }
        Some((detect::Labelling::NoLabel, false)) if cell.digits >= SHORTEST[1] => {
            Some(Kind::Account)
        }
        _ => None,
    }
}

/// Among addresses it needs no `@`, which may have been read as a letter.
fn is_an_address(cell: &Cell, column: &[&Cell]) -> bool {
    let addresses = column.iter().filter(|other| other.found == Some(Kind::Email)).count();
    cell.text.split_once('@').is_some_and(|(start, end)| start.len() > 2 && end.contains(DOTS))
        || addresses > 1 && 2 * addresses >= column.len() && cell.text.len() > SHORTEST[1]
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
    fn found(lines: &[&str]) -> Vec<(String, Form)> {
        let letters = lines.iter().zip(0u8..).flat_map(|(line, row)| {
            line.chars().zip(0u8..).filter(|(c, _)| *c != ' ').map(move |(_, at)| {
                let (left, top) = (f32::from(at), f32::from(row));
                let area = Area { left, top, right: left + 1.0, bottom: top + 1.0 };
                Letter { area, confidence: 1.0 }
            })
        });
        let read = Text { text: lines.join("\n"), letters: letters.collect() };
        let found = find(&Finder::of_settings(&Config::default()).unwrap(), &read).unwrap();
        found
            .into_iter()
            .map(|finding| (read.text[finding.span].to_owned(), finding.form))
            .collect()
    }

    fn painted(lines: &[&str]) -> Vec<String> {
        found(lines).into_iter().map(|(text, _)| text).collect()
    }

    #[test]
    fn an_address_that_was_widened_does_not_restore() {
        let found = found(&["Mail", "bo@example.com", "thanks, su@example.com"]);
        let unsure = found.iter().map(|(text, form)| (text.as_str(), *form == Form::Unsure));
        assert_eq!(
            Vec::from_iter(unsure),
            [("bo@example.com", false), ("thanks, su@example.com", true)]
        );
    }

    #[test]
    fn a_misread_address_is_painted_over_whole() {
        let lines = ["Mail", "bo@example.com", "tae.ohQexample.com", "su?2@example.com"];
        assert_eq!(painted(&lines), lines[1..]);
        let lines = ["Mail", "tae, oh@example,co, kr", "su/2@example.com", "bo. li 7@example.com"];
        assert_eq!(painted(&lines), lines[1..]);
        assert_eq!(painted(&["tae @example.com"]), ["tae @example.com"]);
        assert_eq!(painted(&["Please write to bo@example,com today"]), ["bo@example,com"]);
        assert_eq!(painted(&["Run npm install left-pad@1.3.0 first"]), [""; 0]);
        assert_eq!(painted(&["Files", "bo@example.com", "report-final.pdf"]), ["bo@example.com"]);
    }
}
