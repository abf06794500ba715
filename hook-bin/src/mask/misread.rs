//! The values in what was read of a picture: those that detection finds, and those that it would
//! have found had the engine read them right.

use std::ops::Range;
use std::sync::LazyLock;

use garim_pictures::{Area, Text};
use regex::Regex;

use super::find::Finder;
use crate::base::{Basis, Form, Kind, Result};
use crate::detect::{self, Finding, Labelling, Rules};

/// Below this, a label may be any word.
const LEGIBLE: f32 = 0.8;
/// A number under a personal label is suspected if it has this many digits.
const FEWEST_DIGITS: usize = 7;
/// Under a label that could not be read, it takes this many.
const FEWEST_DIGITS_WITHOUT_A_LABEL: usize = 9;
/// A cell among email addresses is taken for one only if it is this long.
const SHORTEST_ADDRESS: usize = 10;
/// A row with more cells is a table's, and not a form's.
const MOST_CELLS_IN_A_FORM: usize = 3;
const MOST_DIGITS_IN_A_HEADER: usize = 2;
/// The numbers of one column may have this many digits more or fewer than each other.
const MOST_DIGITS_APART: usize = 2;
/// Korean and Chinese characters come from here on, and are no part of an email address.
const FIRST_EASTERN: char = '\u{1100}';

struct Cell<'a> {
    text: &'a str,
    span: Range<usize>,
    row: usize,
    area: Area,
    is_legible: bool,
    digits: usize,
    /// The kind of the value that has been found in it.
    found: Option<Kind>,
}

pub fn find(finder: &Finder, read: &Text) -> Result<Vec<Finding>> {
    let text = &read.text;
    let mut findings = finder.find(text.as_bytes())?;
    if finder.is_on(Kind::Email) {
        findings.extend(broken_addresses(text, &findings));
        findings.sort_by_key(|finding| finding.span.start);
    }
    widen_addresses(text, &mut findings);
    let cells = cells(read, &findings);
    for cell in cells.iter().filter(|cell| cell.found.is_none()) {
        // What detection does see, and has let pass, is allowed or switched off.
        if let Some(kind) = suspected(cell, &cells)
            && finder.is_on(kind)
            && detect::spans(cell.text).next().is_none()
        {
            findings.push(unsure(kind, text, cell.span.clone()));
        }
    }
    findings.sort_by_key(|finding| finding.span.start);
    Ok(findings)
}

/// Extends each email address over any start that a misreading has cut off from it.
fn widen_addresses(text: &str, findings: &mut [Finding]) {
    let mut done = 0;
    for finding in findings {
        if finding.kind == Kind::Email {
            let start = done + before_an_address(&text[done..finding.span.start]).len();
            // What is added may be no part of the address, and must not come back with it.
            if start < finding.span.start {
                finding.span.start = start;
                finding.form = Form::Unsure;
            }
        }
        done = finding.span.end;
    }
}

fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

fn unsure(kind: Kind, text: &str, span: Range<usize>) -> Finding {
    Finding {
        kind,
        normal: text[span.clone()].into(),
        span,
        tail: 0,
        basis: Basis::Guess,
        form: Form::Unsure,
        is_known: false,
        record: None,
    }
}

/// Engines take a dot for a comma, and put a space after either.
const DOTS: [char; 2] = ['.', ','];

/// Finds the email addresses that have kept their `@`, but no longer look like one.
fn broken_addresses(text: &str, found: &[Finding]) -> Vec<Finding> {
    static BROKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[0-9A-Za-z]+@[!-~&&[^@]]+[.,] ?[A-Za-z]+").expect("the pattern is valid")
    });
    let is_new = |span: &Range<usize>| {
        !found.iter().any(|other| overlap(&other.span, span))
            && detect::spans(&text[span.clone()]).next().is_none()
    };
    let spans = BROKEN.find_iter(text).map(|address| address.range()).filter(is_new);
    spans.map(|span| unsure(Kind::Email, text, span)).collect()
}

/// Trims from the text before an address what may be that address's start, which a misread character
/// or a lost dot has cut off.
fn before_an_address(text: &str) -> &str {
    let is_of_it = |c: char| c < FIRST_EASTERN && !c.is_whitespace() && !":;,<([\"'=|".contains(c);
    let text = text.trim_end_matches(is_of_it);
    let earlier = text.trim_end_matches(|c| (is_of_it(c) && !c.is_uppercase()) || ", ".contains(c));
    let starts_its_cell = is_one_word(&text[earlier.len()..]) && earlier.ends_with(['\t', '\n']);
    if starts_its_cell { earlier } else { text }
}

/// An engine may add one stray space to a word, besides those after its dots.
fn is_one_word(text: &str) -> bool {
    let stray_spaces = text.match_indices(' ').filter(|(at, _)| !text[..*at].ends_with(DOTS));
    stray_spaces.count() < 2
}

/// Cuts a text at its tabs and line ends, and leaves out the empty cells.
fn cells<'a>(read: &'a Text, findings: &[Finding]) -> Vec<Cell<'a>> {
    let mut cells = Vec::new();
    let mut letters = read.letters.iter();
    let mut start = 0;
    let mut row = 0;
    for piece in read.text.split_inclusive(['\t', '\n']) {
        let letter_count = piece.chars().filter(|c| !c.is_whitespace()).count();
        let own_letters = Vec::from_iter(letters.by_ref().take(letter_count));
        if let Some(area) = own_letters.iter().map(|letter| letter.area).reduce(Area::with) {
            let text = piece.trim_end();
            let span = start..start + text.len();
            let finding = findings.iter().find(|finding| overlap(&finding.span, &span));
            cells.push(Cell {
                text,
                span,
                row,
                area,
                is_legible: own_letters.iter().all(|letter| letter.confidence >= LEGIBLE),
                digits: text.bytes().filter(u8::is_ascii_digit).count(),
                found: finding.map(|finding| finding.kind),
            });
        }
        start += piece.len();
        if piece.ends_with('\n') {
            row += 1;
        }
    }
    cells
}

/// The kind of value that a cell would be, had it been read right.
fn suspected(cell: &Cell, all: &[Cell]) -> Option<Kind> {
    let is_dotted = is_one_word(cell.text) && cell.text.contains(DOTS);
    let is_a_number = cell.digits >= FEWEST_DIGITS
        && 2 * cell.digits >= cell.text.len()
        && !cell.text.contains([',', ':', '/']);
    if !is_dotted && !is_a_number {
        return None;
    }
    let is_in_its_column =
        |other: &&Cell| other.area.left < cell.area.right && cell.area.left < other.area.right;
    let column = Vec::from_iter(all.iter().filter(is_in_its_column));
    if is_dotted && is_an_address(cell, &column) {
        Some(Kind::Email)
    } else if is_a_number {
        kind_of_number(cell, &column, all)
    } else {
        None
    }
}

/// Goes by the number's label, and then by the other numbers in its column.
fn kind_of_number(cell: &Cell, column: &[&Cell], all: &[Cell]) -> Option<Kind> {
    // A form has its label to the left, and a table above.
    let beside = label_beside(cell, all);
    let label = beside.or_else(|| label_above(cell, column));
    let mut has_an_illegible_label = false;
    if let Some(label) = label {
        match detect::labelling(label.text) {
            Labelling::Personal(kind) => return Some(kind),
            Labelling::Harmless => return None,
            Labelling::NoLabel => has_an_illegible_label = !label.is_legible,
        }
    }
    if beside.is_none()
        && let Some(kind) = of_its_neighbours(cell, column)
    {
        return Some(kind);
    }
    let is_long = cell.digits >= FEWEST_DIGITS_WITHOUT_A_LABEL;
    (has_an_illegible_label && is_long).then_some(Kind::Account)
}

fn label_beside<'c, 't>(cell: &Cell, all: &'c [Cell<'t>]) -> Option<&'c Cell<'t>> {
    let mut row = all.iter().filter(|other| other.row == cell.row);
    let is_a_form = row.clone().count() <= MOST_CELLS_IN_A_FORM;
    let first = row.next()?;
    (is_a_form && first.digits < FEWEST_DIGITS && first.found.is_none()).then_some(first)
}

fn label_above<'c, 't>(cell: &Cell, column: &[&'c Cell<'t>]) -> Option<&'c Cell<'t>> {
    column.iter().copied().rfind(|other| {
        other.row < cell.row && other.digits <= MOST_DIGITS_IN_A_HEADER && other.found.is_none()
    })
}

/// Among addresses it needs no `@`, which may have been read as a letter.
fn is_an_address(cell: &Cell, column: &[&Cell]) -> bool {
    let has_the_shape =
        cell.text.split_once('@').is_some_and(|(start, end)| start.len() > 2 && end.contains(DOTS));
    let addresses = column.iter().filter(|other| other.found == Some(Kind::Email)).count();
    let is_among_addresses = addresses > 1 && 2 * addresses >= column.len();
    has_the_shape || (is_among_addresses && cell.text.len() >= SHORTEST_ADDRESS)
}

/// The one kind that the values of about its length have, if they are over a third of its column.
fn of_its_neighbours(cell: &Cell, column: &[&Cell]) -> Option<Kind> {
    let alike =
        column.iter().filter(|other| other.digits.abs_diff(cell.digits) <= MOST_DIGITS_APART);
    let kinds = Vec::from_iter(alike.filter_map(|other| other.found));
    let kind = *kinds.first()?;
    let are_enough = kinds.len() > 1 && 3 * kinds.len() > column.len();
    (are_enough && kinds.iter().all(|other| *other == kind)).then_some(kind)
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
