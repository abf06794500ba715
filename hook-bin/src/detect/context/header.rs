//! Tells a table's header from a row, a sentence or source code, and reads its names.

use std::ops::Range;

use memchr::memmem;

use super::cue::{Cell, Cue, Topic};
use super::label;
use super::row::{self, Cells, Separator};
use super::words::Words;
use crate::base::Kind;
use crate::detect::bytes::{is_blank, is_one_of, leading};

const MARKS: [&str; 7] = ["^", "~", ",", ";", "│", "|", "\t"];
const TYPES: &[&str] = &["object", "str", "int64", "float64", "non-null"];
const LONGEST_HEADER: usize = 512 * 1024;
const LONGEST_NAME: usize = 96;
const LONGEST_CELL: usize = 256;
/// With more words than this, and single spaces between them, a text is a sentence.
const MOST_WORDS: usize = 8;
/// Room for a second row of headings, or the name of pandas' index.
const MOST_MISFITS_AT_FIRST: usize = 2;

pub struct Header {
    pub separator: Separator,
    pub cues: Vec<Option<Cue>>,
    /// No empty line has come since.
    pub is_open: bool,
    /// How many more lines may fail to fit before the table is over.
    pub patience: usize,
}

/// A header has no time, address, long number or source code in it, though a column may be named
/// after a date.
pub fn could_be_header(line: &[u8]) -> bool {
    // Digits in a row, and digits in a row of groups.
    let (mut digits, mut grouped, mut is_date) = (0, 0, false);
    line.len() <= LONGEST_HEADER
        && line.iter().enumerate().all(|(at, byte)| {
            if byte.is_ascii_alphabetic() {
                (digits, grouped) = (0, 0);
                return true;
            }
            let is_time = digits == 2 && *byte == b':';
            is_date = if grouped == 0 { line[at..].starts_with(b"20") } else { is_date };
            (digits, grouped) = match byte {
                b'0'..=b'9' => (digits + 1, grouped + 1),
                b'-' | b'.' | b' ' if digits > 0 => (0, grouped),
                _ => (0, 0),
            };
            let is_number = digits > 4 || grouped > 6 && !is_date;
            let is_code = matches!(
                line[at..],
                [b'<' | b'/', b'/', ..] | [b'=', b'"' | b'>', ..] | [b':', b':', ..] | [b'}', ..]
            );
            !(is_number || is_time || is_code || *byte == b'@' || is_blank(byte))
        })
}

/// Source code has lists of words too, such as a function's arguments.
pub fn is_like_code(line: &[u8]) -> bool {
    let is_list = memmem::find(line, b", ").is_some() || line.trim_ascii_end().ends_with(b",");
    line.iter().any(|byte| b"=!{<>`".contains(byte))
        || is_list && (line.first().is_some_and(u8::is_ascii_whitespace) || line.contains(&b'('))
}

impl Header {
    /// A header that `is_doubtful` counts only for the plainest names of numbers.
    pub fn new<'a>(
        separator: Separator,
        is_doubtful: bool,
        names: impl Iterator<Item = &'a [u8]>,
        words: &Words,
    ) -> Option<Self> {
        let (mut named, mut sentences) = (0, 0);
        let cues: Vec<Option<Cue>> = names
            .inspect(|name| {
                named += usize::from(!name.is_empty());
                sentences += usize::from(memchr::memchr_iter(b' ', name).count() >= MOST_WORDS);
            })
            .map(|name| (name.len() <= LONGEST_NAME).then(|| label::before(name, words)).flatten())
            .map(|cue| cue.filter(|cue| !is_doubtful || cue.is_direct && !cue.names(Kind::Secret)))
            .collect();
        let header = Self { separator, cues, is_open: true, patience: MOST_MISFITS_AT_FIRST };
        // A title has its row to itself, but Excel saves it with every separator. Markdown has an
        // empty cell at each end.
        let is_title = named < 2 && header.cues.len() > 1 && separator != Separator::Mark("|");
        (header.known() > 0 && !is_title && sentences <= named / 2).then_some(header)
    }

    /// Each way in which a line can be read as a header.
    pub fn in_line(text: &[u8], mut line: Range<usize>, words: &Words) -> Vec<Self> {
        let (text, mut cells) = (&text[..line.end], Cells::new());
        let whole = &text[line.clone()];
        if let Some(open) =
            memchr::memchr(b'(', whole).filter(|_| whole.trim_ascii_end().ends_with(b"FROM stdin;"))
        {
            row::in_brackets(text, line.start + open, &mut cells);
            let names = cells.iter().map(|cell| &text[cell.clone()]);
            return Self::new(Separator::Mark("\t"), false, names, words).into_iter().collect();
        }
        // A table inside a JSON string starts after the key.
        let key =
            ["\":\"", "\": \""].map(|key| Some(memmem::rfind(whole, key.as_bytes())? + key.len()));
        line.start += key.into_iter().flatten().max().unwrap_or(0);
        let body =
            &text[line.start + row::line_number(&text[line.clone()], Separator::Spaces(1))..];
        let count = |mark: &str| match mark.as_bytes() {
            [byte] => body.iter().filter(|each| *each == byte).count(),
            _ if body.is_ascii() => 0,
            mark => memmem::find_iter(body, mark).count(),
        };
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
            // A summary has a line for each column, with its count or its type.
            let is_a_figure = |name: &[u8]| {
                name.iter().all(|byte| b"0123456789.".contains(byte)) && !name.is_empty()
                    || is_one_of(name, TYPES)
            };
            (names.clone().skip(1).take(1).all(|name| !is_a_figure(name))
                || cells.len() > 2 && !names.clone().any(|name| is_one_of(name, TYPES)))
            .then_some(())?;
            let header =
                Self::new(*separator, cells.len() < 2 || is_like_code(body), names, words)?;
            match header.cues[..] {
                // One column. A comma in a later line shows that this was a title.
                [_] => Some(Self { separator: Separator::Mark(","), ..header }),
                _ if *separator == Separator::Spaces(1) => {
                    (cells.len() <= MOST_WORDS && header.known() > 1).then_some(header)
                }
                _ => Some(header),
            }
        };
        separators.iter().filter_map(read).collect()
    }

    /// From a list of names, or from SQL's `CREATE TABLE`, where a type follows each name.
    pub fn of_columns(text: &[u8], cells: &[Range<usize>], words: &Words) -> Option<Self> {
        const CONSTRAINTS: &[&str] =
            &["constraint", "foreign", "index", "key", "primary", "unique"];
        let is_in_quotes = |cell: &Range<usize>| matches!(text[cell.start - 1], b'"' | b'\'');
        let names = cells.iter().filter_map(|cell| {
            let whole = &text[cell.clone()];
            let first = &whole[..leading(whole, |byte| *byte != b' ' || is_in_quotes(cell))];
            (first == whole || !is_one_of(first, CONSTRAINTS)).then_some(first)
        });
        let start = cells.first()?.start;
        let before = text[start.saturating_sub(LONGEST_NAME)..start].split(u8::is_ascii_whitespace);
        let is_sql = before.rev().take(8).any(|word| is_one_of(word, &["into", "table"]));
        Self::new(Separator::Mark(","), !is_sql && !cells.iter().all(is_in_quotes), names, words)
    }

    pub fn separator_is_marked(&self) -> bool {
        matches!(self.separator, Separator::Mark(_))
    }

    pub fn known(&self) -> usize {
        self.cues.iter().flatten().count()
    }

    pub fn label(&self, cells: &[Range<usize>], found: &mut Vec<Cell>) {
        for (column, (span, cue)) in cells.iter().zip(&self.cues).enumerate() {
            // A column of ids says too little to overrule a word beside the value.
            let says_something = |cue: &Cue| {
                (1..LONGEST_CELL).contains(&span.len()) && (cue.is_direct || cue.topic != Topic::Id)
            };
            found.extend(cue.filter(says_something).map(|cue| Cell {
                span: span.clone(),
                cue,
                column,
            }));
        }
    }
}
