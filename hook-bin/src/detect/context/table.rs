//! Finds the headers in a text, and the cells under them: in lines, as in CSV, Markdown and aligned
//! tables, or in brackets, as in SQL and in arrays of arrays.

use std::cmp::Reverse;
use std::ops::Range;

use memchr::memmem;

use super::row::{self, Cells, Separator};
use super::{Cell, Cue, Topic, label};
use crate::base::Kind;
use crate::detect::page::{is_one_of, leading};
use crate::detect::plain;

const MARKS: [&str; 7] = ["^", "~", ",", ";", "│", "|", "\t"];
const LONGEST_HEADER: usize = 8 * 1024;
const LONGEST_NAME: usize = 48;
const MOST_HEADERS: usize = 6;
/// With more words than this, and single spaces between them, a line is a sentence.
const MOST_WORDS: usize = 8;
/// How far a row in brackets can be from the one before it.
const WIDEST_GAP: usize = 80;

struct Header {
    separator: Separator,
    cues: Vec<Option<Cue>>,
    /// No empty line has come since.
    is_open: bool,
}

/// In order, and without overlap.
pub fn cells(text: &[u8]) -> Vec<Cell> {
    let mut found = in_brackets(text);
    let mut lines = in_lines(text);
    lines.retain(|cell| {
        let next = found.get(found.partition_point(|other| other.span.end <= cell.span.start));
        next.is_none_or(|other| other.span.start >= cell.span.end)
    });
    found.append(&mut lines);
    found.sort_by_key(|cell| cell.span.start);
    found
}

fn in_lines(text: &[u8]) -> Vec<Cell> {
    let (mut found, mut headers, mut cells) = (Vec::new(), Vec::<Header>::new(), Cells::new());
    let mut start = 0;
    while start < text.len() {
        let mut end = memchr::memchr(b'\n', &text[start..]).map_or(text.len(), |at| start + at);
        let body = start + row::line_number(&text[start..end], Separator::Spaces(1))..end;
        if text[body.clone()].trim_ascii().is_empty() {
            headers.retain(|header| header.separator_is_marked() && header.cues.len() > 1);
            headers.iter_mut().for_each(|header| header.is_open = false);
        } else if !(could_be_header(&text[body]) && adopt(text, start..end, &mut headers)) {
            end = under_a_header(text, start..end, &headers, &mut cells, &mut found).unwrap_or(end);
        }
        start = end + 1;
    }
    found
}

/// A header has no time, address or long number in it, though a column may be named after a date.
fn could_be_header(line: &[u8]) -> bool {
    // Digits in a row, and digits in a row of groups.
    let (mut digits, mut grouped, mut is_date) = (0, 0, false);
    line.len() <= LONGEST_HEADER
        && line.iter().enumerate().all(|(at, byte)| {
            let is_time = digits == 2 && *byte == b':';
            is_date = if grouped == 0 { line[at..].starts_with(b"20") } else { is_date };
            (digits, grouped) = match byte {
                b'0'..=b'9' => (digits + 1, grouped + 1),
                b'-' | b'.' | b' ' if digits > 0 => (0, grouped),
                _ => (0, 0),
            };
            let is_number = digits > 4 || grouped > 6 && !is_date;
            !(is_number || is_time || *byte == b'@' || plain::is_blank(byte))
        })
}

/// Returns whether the line is a header.
fn adopt(text: &[u8], line: Range<usize>, headers: &mut Vec<Header>) -> bool {
    let mut is_header = false;
    for header in Header::in_line(text, line) {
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
    headers: &[Header],
    cells: &mut Cells,
    found: &mut Vec<Cell>,
) -> Option<usize> {
    for header in headers {
        let end = row::in_line(text, line.clone(), header.separator, cells);
        // Line numbers and pandas' index have no header.
        let is_index = |cell: &Range<usize>| text[cell.clone()].iter().all(u8::is_ascii_digit);
        let has_index = matches!(header.separator, Separator::Spaces(_) | Separator::Mark("\t"));
        let fits = cells.len().checked_sub(header.cues.len()).filter(|extra| {
            *extra == 0 || has_index && *extra <= 2 && cells[..*extra].iter().all(is_index)
        });
        if let Some(extra) = fits.filter(|_| cells.len() > 1 || !text[line.clone()].contains(&b':'))
        {
            header.label(&cells[extra..], found);
            return Some(end);
        }
    }
    // A row with cells missing or to spare.
    let header = headers.first().filter(|header| header.is_open && header.cues.len() > 1)?;
    let end = row::in_line(text, line.clone(), header.separator, cells);
    match header.separator {
        _ if cells.len() < 2 => return None,
        Separator::Mark(_) => header.label(cells, found),
        // Which cell is empty is unknown, so any number that is shaped like a phone's counts as one.
        Separator::Spaces(_) => {
            let cue = header.cues.iter().flatten().find(|cue| cue.names(Kind::Phone))?;
            found.push(Cell { span: line, cue: Cue::near(cue.topic) });
        }
    }
    Some(end)
}

fn in_brackets(text: &[u8]) -> Vec<Cell> {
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
        let new = could_be_header(&text[open..close]).then(|| Header::of_columns(text, &cells));
        match (new.flatten().filter(|new| current.is_none() || new.known() > 1), current) {
            (Some(new), _) => header = Some(new),
            (None, Some(current)) => current.label(&cells, &mut found),
            (None, None) => continue,
        }
        (last_row, at) = (close, close);
    }
    found
}

impl Header {
    fn new<'a>(separator: Separator, names: impl Iterator<Item = &'a [u8]>) -> Option<Self> {
        let mut named = 0;
        let cues: Vec<Option<Cue>> = names
            .inspect(|name| named += usize::from(!name.is_empty()))
            .map(|name| (name.len() <= LONGEST_NAME).then(|| label::before(name)).flatten())
            .collect();
        let header = Self { separator, cues, is_open: true };
        // A title has its row to itself, but Excel saves it with every separator. Markdown has an
        // empty cell at each end.
        let is_title = named < 2 && header.cues.len() > 1 && separator != Separator::Mark("|");
        (header.known() > 0 && !is_title).then_some(header)
    }

    /// Each way in which a line can be read as a header.
    fn in_line(text: &[u8], mut line: Range<usize>) -> Vec<Self> {
        let (text, mut cells) = (&text[..line.end], Cells::new());
        let whole = &text[line.clone()];
        if let Some(open) =
            memchr::memchr(b'(', whole).filter(|_| whole.trim_ascii_end().ends_with(b"FROM stdin;"))
        {
            row::in_brackets(text, line.start + open, &mut cells);
            let names = cells.iter().map(|cell| &text[cell.clone()]);
            return Self::new(Separator::Mark("\t"), names).into_iter().collect();
        }
        // A table inside a JSON string starts after the key.
        let key =
            ["\":\"", "\": \""].map(|key| Some(memmem::rfind(whole, key.as_bytes())? + key.len()));
        line.start += key.into_iter().flatten().max().unwrap_or(0);
        let body =
            &text[line.start + row::line_number(&text[line.clone()], Separator::Spaces(1))..];
        let count =
            |mark: &str| body.windows(mark.len()).filter(|each| *each == mark.as_bytes()).count();
        let mark = MARKS.into_iter().max_by_key(|mark| count(mark)).filter(|mark| count(mark) > 0);
        let separators: &[Separator] = match mark {
            Some(mark) => &[Separator::Mark(mark)],
            None if body
                .trim_ascii_end()
                .iter()
                .rev()
                .skip(1)
                .any(|byte| b":=\"".contains(byte)) =>
            {
                &[]
            }
            None => &[Separator::Spaces(1), Separator::Spaces(2)],
        };
        let read = |separator: &Separator| {
            row::in_line(text, line.clone(), *separator, &mut cells);
            let names = cells.iter().map(|cell| &text[cell.clone()]);
            let header = Self::new(*separator, names)?;
            match header.cues[..] {
                // One column. A comma in a later line shows that this was a title.
                [Some(cue)] => {
                    cue.is_direct.then_some(Self { separator: Separator::Mark(","), ..header })
                }
                _ if *separator == Separator::Spaces(1) => {
                    (cells.len() <= MOST_WORDS && header.known() > 1).then_some(header)
                }
                _ => Some(header),
            }
        };
        separators.iter().filter_map(read).collect()
    }

    /// From a list of names, or from SQL's `CREATE TABLE`, where a type follows each name.
    fn of_columns(text: &[u8], cells: &[Range<usize>]) -> Option<Self> {
        const CONSTRAINTS: &[&str] =
            &["constraint", "foreign", "index", "key", "primary", "unique"];
        let is_in_quotes = |cell: &Range<usize>| matches!(text[cell.start - 1], b'"' | b'\'');
        let names = cells.iter().filter_map(|cell| {
            let whole = &text[cell.clone()];
            let first = &whole[..leading(whole, |byte| *byte != b' ' || is_in_quotes(cell))];
            (first == whole || !is_one_of(first, CONSTRAINTS)).then_some(first)
        });
        Self::new(Separator::Mark(","), names)
    }

    fn separator_is_marked(&self) -> bool {
        matches!(self.separator, Separator::Mark(_))
    }

    fn known(&self) -> usize {
        self.cues.iter().flatten().count()
    }

    fn label(&self, cells: &[Range<usize>], found: &mut Vec<Cell>) {
        for (span, cue) in cells.iter().zip(&self.cues) {
            // A column of ids says too little to overrule a word beside the value.
            let says_something =
                |cue: &Cue| !span.is_empty() && (cue.is_direct || cue.topic != Topic::Id);
            found.extend(cue.filter(says_something).map(|cue| Cell { span: span.clone(), cue }));
        }
    }
}
