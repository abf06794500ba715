//! Splits one row of a table into its cells.

use std::ops::Range;

use crate::detect::bytes::{leading, position, trailing};

/// The longest cell in quotes, and the longest row in brackets.
const LONGEST: usize = 8 * 1024;
const DEEPEST: usize = 2;
/// How many quotes that neither close a cell nor are escaped, as in `'O'Brien'`, it may hold.
const STRAY_QUOTES: usize = 4;

pub type Cells = Vec<Range<usize>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Mark(&'static str),
    /// At least this many spaces.
    Spaces(usize),
}

/// Splits the line that starts at `line.start`. Returns where the row ends, which is on a later
/// line if a quoted cell has a line break in it.
pub fn in_line(text: &[u8], line: Range<usize>, separator: Separator, cells: &mut Cells) -> usize {
    cells.clear();
    let start = line.start + line_number(&text[line.clone()], separator);
    match separator {
        Separator::Mark(mark) => {
            delimited(text, start, mark.as_bytes(), b'\n', cells).unwrap_or(text.len())
        }
        Separator::Spaces(least) => {
            spaced(text, start..line.end, least, cells);
            line.end
        }
    }
}

/// Splits the `(…)` or `[…]` that opens at `open`, and returns where it closes.
pub fn in_brackets(text: &[u8], open: usize, cells: &mut Cells) -> Option<usize> {
    cells.clear();
    let closer = if text[open] == b'(' { b')' } else { b']' };
    // Most brackets hold one word, which is no row.
    let inside = &text[open + 1..text.len().min(open + LONGEST)];
    let first = position(inside, |byte| {
        (byte == closer) | (byte == b',') | (byte <= b'(') & (byte > b'!') | (byte == b'[')
    });
    first.filter(|first| inside[*first] != closer)?;
    delimited(&text[..text.len().min(open + LONGEST)], open + 1, b",", closer, cells)
}

/// The length of the number that Read or `cat -n` puts before a line. Between tabs, a bare number
/// may be the first cell.
pub fn line_number(line: &[u8], separator: Separator) -> usize {
    let indent = leading(line, |byte| *byte == b' ');
    let end = indent + leading(&line[indent..], u8::is_ascii_digit);
    let could_be_a_cell = indent == 0 && separator == Separator::Mark("\t");
    match &line[end..] {
        _ if end == indent || end - indent > 6 => 0,
        [b'\t', ..] if !could_be_a_cell => end + 1,
        rest if rest.starts_with("→".as_bytes()) => end + "→".len(),
        _ => 0,
    }
}

fn delimited(
    text: &[u8],
    mut at: usize,
    mark: &[u8],
    closer: u8,
    cells: &mut Cells,
) -> Option<usize> {
    let is_bracketed = closer != b'\n';
    loop {
        at += leading(&text[at..], |byte| {
            *byte == b' ' || is_bracketed && byte.is_ascii_whitespace()
        });
        let (start, quoted) = (at, quoted(text, at, is_bracketed));
        at = quoted.as_ref().map_or(at, |quoted| quoted.end + 1);
        let mut depth = 0_usize;
        while let Some(&byte) = text.get(at) {
            match byte {
                _ if depth == 0
                    && (byte == closer || byte == mark[0] && text[at..].starts_with(mark)) =>
                {
                    break;
                }
                b'(' | b'[' if is_bracketed && depth == DEEPEST => return None,
                b'(' | b'[' if is_bracketed => depth += 1,
                b')' | b']' => depth = depth.saturating_sub(1),
                _ => {}
            }
            at += 1;
        }
        cells.push(
            quoted.unwrap_or(start..at - trailing(&text[start..at], u8::is_ascii_whitespace)),
        );
        if *text.get(at)? == closer {
            return Some(at);
        }
        at += mark.len();
    }
}

/// What is inside the quotes of the cell at `start`.
fn quoted(text: &[u8], start: usize, takes_apostrophes: bool) -> Option<Range<usize>> {
    // Excel's `="…"` and SQL's `N'…'`.
    let open = start + usize::from(matches!(text.get(start), Some(b'=' | b'N')));
    let quote =
        *text.get(open).filter(|byte| **byte == b'"' || takes_apostrophes && **byte == b'\'')?;
    let (text, mut at, mut strays) = (&text[..text.len().min(open + LONGEST)], open + 1, 0);
    while strays <= STRAY_QUOTES {
        at += memchr::memchr(quote, text.get(at..)?)?;
        match text.get(at + 1) {
            Some(next) if *next == quote => at += 2,
            Some(_) if text[at - 1] == b'\\' => at += 1,
            Some(next) if next.is_ascii_alphanumeric() => (at, strays) = (at + 1, strays + 1),
            _ => return Some(open + 1..at),
        }
    }
    None
}

fn spaced(text: &[u8], line: Range<usize>, least: usize, cells: &mut Cells) {
    let (text, mut at) = (&text[..line.end], line.start);
    loop {
        let gap = leading(&text[at..], u8::is_ascii_whitespace);
        let word =
            at + gap..at + gap + leading(&text[at + gap..], |byte| !byte.is_ascii_whitespace());
        at = word.end;
        match cells.last_mut() {
            // pandas ends a header with a backslash when the table goes on below.
            _ if matches!(&text[word.clone()], b"" | b"\\") => return,
            Some(cell) if gap < least => cell.end = word.end,
            _ => cells.push(word),
        }
    }
}
