//! Finds the headers in a text, and the cells under them: in lines, as in CSV, Markdown and aligned
//! tables, or in brackets, as in SQL and in arrays of arrays.

use std::cmp::Reverse;
use std::ops::Range;

use memchr::memmem;

use super::cue::{Cell, Cue};
use super::header::{Header, could_be_header, is_like_code};
use super::row::{self, Cells, Separator};
use super::words::Words;
use super::{label, markup};
use crate::base::Kind;
use crate::detect::bytes::{is_one_of, leading};

const MOST_HEADERS: usize = 6;
/// How many lines in a row may fail to fit a header, once one has fitted it.
const MOST_MISFITS: usize = 8;
/// How far a row in brackets can be from the one before it.
const WIDEST_GAP: usize = 80;

/// In order, and without overlap.
pub fn cells(text: &[u8], words: &Words) -> Vec<Cell> {
    let layouts = [markup::cells, in_brackets, in_a_series, in_lines];
    layouts.iter().fold(Vec::new(), |mut found: Vec<Cell>, layout| {
        let mut more = layout(text, words);
        more.retain(|cell| {
            let next = found.get(found.partition_point(|other| other.span.end <= cell.span.start));
            next.is_none_or(|other| other.span.start >= cell.span.end)
        });
        found.append(&mut more);
        found.sort_by_key(|cell| cell.span.start);
        found
    })
}

/// pandas prints a single column with its name below it.
fn in_a_series(text: &[u8], words: &Words) -> Vec<Cell> {
    let mut found = Vec::new();
    for mut end in memmem::find_iter(text, b"\nName: ") {
        let footer = &text[end + 1..][..leading(&text[end + 1..], |byte| *byte != b'\n')];
        let name =
            memchr::memchr(b',', footer).filter(|_| memmem::find(footer, b"dtype: ").is_some());
        let Some(cue) = name.and_then(|name| label::before(&footer["Name:".len()..name], words))
        else {
            continue;
        };
        loop {
            let start = memchr::memrchr(b'\n', &text[..end]).map_or(0, |at| at + 1);
            let index = leading(&text[start..end], |byte| b"0123456789.".contains(byte));
            let gap = leading(&text[start + index..end], |byte| *byte == b' ');
            if gap < 2 {
                break;
            }
            found.push(Cell { span: start + index + gap..end, cue, column: 0 });
            end = start.saturating_sub(1);
        }
    }
    found
}

fn in_lines(text: &[u8], words: &Words) -> Vec<Cell> {
    let (mut found, mut headers, mut cells) = (Vec::new(), Vec::<Header>::new(), Cells::new());
    let mut start = 0;
    while start < text.len() {
        let mut end = memchr::memchr(b'\n', &text[start..]).map_or(text.len(), |at| start + at);
        let body = start + row::line_number(&text[start..end], Separator::Spaces(1))..end;
        if text[body.clone()].trim_ascii().is_empty() {
            headers.retain(|header| header.separator_is_marked() && header.cues.len() > 1);
            headers.iter_mut().for_each(|header| header.is_open = false);
        } else if !(could_be_header(&text[body]) && adopt(text, start..end, &mut headers, words)) {
            end = under_a_header(text, start..end, &mut headers, &mut cells, &mut found)
                .unwrap_or(end);
            headers.retain(|header| header.patience > 0);
        }
        start = end + 1;
    }
    found
}

/// Returns whether the line is a header.
fn adopt(text: &[u8], line: Range<usize>, headers: &mut Vec<Header>, words: &Words) -> bool {
    let mut is_header = false;
    for header in Header::in_line(text, line, words) {
        let same =
            |old: &Header| old.separator == header.separator && old.cues.len() == header.cues.len();
        // A row that says "Mobile" in its "type" column must not displace the real header.
        if header.known() < 2
            && headers.iter().any(|old| same(old) && old.is_open && old.cues.len() > 1)
        {
            continue;
        }
        headers.retain(|old| !same(old));
        headers.insert(0, header);
        headers.sort_by_key(|header| Reverse((header.is_open, header.known())));
        headers.truncate(MOST_HEADERS);
        is_header = true;
    }
    is_header
}

/// Adds the row's cells, and returns where it ends.
fn under_a_header(
    text: &[u8],
    line: Range<usize>,
    headers: &mut [Header],
    cells: &mut Cells,
    found: &mut Vec<Cell>,
) -> Option<usize> {
    // A rule under the header.
    text[line.clone()]
        .iter()
        .any(|byte| byte.is_ascii_alphanumeric() || *byte > 0xe2)
        .then_some(())?;
    for header in headers.iter_mut() {
        let end = row::in_line(text, line.clone(), header.separator, cells);
        // Line numbers and pandas' index have no header.
        let is_index = |cell: &Range<usize>| text[cell.clone()].iter().all(u8::is_ascii_digit);
        let has_index = matches!(header.separator, Separator::Spaces(_) | Separator::Mark("\t"));
        let fits = cells.len().checked_sub(header.cues.len()).filter(|extra| {
            *extra == 0 || has_index && *extra <= 2 && cells[..*extra].iter().all(is_index)
        });
        let is_a_value = || {
            !text[line.clone()].iter().any(|byte| b":;={}".contains(byte))
                && cells.iter().all(|cell| !text[cell.clone()].contains(&b'\t'))
        };
        if let Some(extra) = fits.filter(|_| cells.len() > 1 || is_a_value()) {
            header.label(&cells[extra..], found);
            header.patience = MOST_MISFITS;
            return Some(end);
        }
        // Rows whose last cells are empty may go on for long.
        let is_ragged = cells.len() > 1
            && header.cues.len() > 1
            && text[line.clone()].iter().any(u8::is_ascii_digit);
        header.patience -= usize::from(!is_ragged || is_like_code(&text[line.clone()]));
    }
    // A row with cells missing or to spare.
    let header = headers.first().filter(|header| header.is_open && header.cues.len() > 1)?;
    let end = row::in_line(text, line.clone(), header.separator, cells);
    match header.separator {
        _ if is_like_code(&text[line.clone()]) => return None,
        _ if cells.len() < 2 || cells.len() > 2 * header.cues.len() => return None,
        Separator::Mark(_) => header.label(cells, found),
        // Which cell is empty is unknown, so any number that is shaped like a phone's counts as one.
        Separator::Spaces(_) => {
            let cue = header.cues.iter().flatten().find(|cue| cue.names(Kind::Phone))?;
            found.push(Cell { span: line, cue: Cue::near(cue.topic), column: 0 });
        }
    }
    Some(end)
}

fn in_brackets(text: &[u8], words: &Words) -> Vec<Cell> {
    let (mut found, mut cells) = (Vec::new(), Cells::new());
    let (mut header, mut last_row, mut at) = (None::<Header>, 0, 0);
    while let Some(open) = memchr::memchr2(b'(', b'[', &text[at..]).map(|open| at + open) {
        at = open + 1;
        let first = text.get(at + leading(&text[at..], u8::is_ascii_whitespace));
        let close = match first {
            Some(b'(' | b'[' | b'{') => None,
            _ => row::in_brackets(text, open, &mut cells),
        };
        let Some(close) = close.filter(|_| cells.len() > 1) else { continue };
        let before = text[last_row..open].trim_ascii_end();
        let follows =
            before.len() < WIDEST_GAP || is_one_of(&before[before.len() - 6..], &["values"]);
        let current = header.as_ref().filter(|header| follows && header.cues.len() == cells.len());
        let new =
            could_be_header(&text[open..close]).then(|| Header::of_columns(text, &cells, words));
        match (new.flatten().filter(|new| current.is_none() || new.known() > 1), current) {
            (Some(new), _) => header = Some(new),
            (None, Some(current)) => current.label(&cells, &mut found),
            (None, None) => continue,
        }
        (last_row, at) = (close, close);
    }
    found
}
