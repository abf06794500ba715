//! Finds the rows of a large file that hold an output's words and numbers. It detects nothing and
//! stores nothing, and so is many times as fast as learning.

use std::borrow::Cow;
use std::mem;
use std::ops::{ControlFlow, Range};
use std::time::Instant;

use memchr::memmem;
use rustc_hash::FxHashMap;

use super::columns::Columns;
use super::content::Content;
use crate::detect;
use crate::document::head;
use crate::mask::phrases::{Fingerprint, Phrases, letter};

/// A team's name may be in every row, and a few of them tell as much as all.
const MOST_ROWS_FOR_A_CELL: u8 = 3;
const MOST_ROWS_FOR_A_WORD: u8 = 1;
/// In letters. A shorter number is in every file.
const SHORTEST_NUMBER: usize = 4;
const SHORTEST_WORD: usize = 2;
/// A longer line is many records, as in JSON.
const LONGEST_ROW: usize = 16 * 1024;
const LONGEST_RECORD: usize = 2048;

/// The rows that were found in one sheet or text.
#[derive(Default)]
pub struct Excerpt {
    /// Its first lines, where the header is.
    pub head: Vec<u8>,
    pub rows: Vec<u8>,
}

/// `None` if the search could not be finished.
pub fn rows_with(phrases: &Phrases, content: &Content, deadline: Instant) -> Option<Vec<Excerpt>> {
    let mut searches = Vec::new();
    let flow = content.each_piece(|number, piece| {
        if Instant::now() > deadline {
            return ControlFlow::Break(());
        }
        searches.resize_with(number + 1, || Search::new(phrases));
        searches[number].piece(piece);
        ControlFlow::Continue(())
    });
    if flow.is_break() {
        return None;
    }
    Some(searches.into_iter().flat_map(Search::finish).collect())
}

struct Search<'a> {
    phrases: &'a Phrases,
    head: Option<Vec<u8>>,
    rows: Vec<u8>,
    /// The text is a JSON object, which may have a list for each column.
    is_an_object: bool,
    columns: Columns,
    /// How many rows have been taken for each phrase, in each column or as a word.
    taken: FxHashMap<(u64, Option<usize>), u8>,
}

impl<'a> Search<'a> {
    fn new(phrases: &'a Phrases) -> Self {
        Self {
            phrases,
            head: None,
            rows: Vec::new(),
            is_an_object: false,
            columns: Columns::default(),
            taken: FxHashMap::default(),
        }
    }

    /// Each column is apart, since nothing says which of their cells share a row.
    fn finish(self) -> Vec<Excerpt> {
        let columns = self.columns.lines.into_values();
        let mut excerpts = Vec::from_iter(columns.map(|rows| Excerpt { head: Vec::new(), rows }));
        excerpts.push(Excerpt { head: self.head.unwrap_or_default(), rows: self.rows });
        excerpts
    }

    fn piece(&mut self, text: &[u8]) {
        if self.head.is_none() {
            self.head = Some(head(text).to_vec());
            self.is_an_object = text.trim_ascii_start().starts_with(b"{");
        }
        // JSON often has every Korean or Chinese character as an escape.
        let has_escapes = memmem::find(text, br"\u").is_some();
        let text = if has_escapes { Cow::from(detect::respelt(text)) } else { Cow::from(text) };
        let valid = String::from_utf8_lossy(&text);
        let text = valid.as_bytes();
        let mut done = 0;
        for at in self.places_of_interest(&valid) {
            let is_in_a_column = self.is_an_object && self.columns.take(text, at);
            if !is_in_a_column && at >= done {
                let row = row_around(text, at);
                self.rows.extend_from_slice(&text[row.start.max(done)..row.end]);
                self.rows.push(b'\n');
                done = row.end;
            }
        }
        self.columns.finish_the_piece(text);
    }

    /// The last byte of each cell and word that makes its row worth taking.
    fn places_of_interest(&mut self, text: &str) -> Vec<usize> {
        let mut places = Vec::new();
        let mut reader = Reader::default();
        for (at, c) in text.char_indices().chain([(text.len(), '\n')]) {
            match letter(c) {
                Some(letter) => reader.add(letter),
                None if self.ends_something_wanted(&mut reader, c) => places.push(at - 1),
                None => {}
            }
        }
        places
    }

    /// `mark` ends a word, and maybe a cell.
    fn ends_something_wanted(&mut self, reader: &mut Reader, mark: char) -> bool {
        let ends_a_cell = matches!(mark, ',' | '\t' | ';' | '|' | '\n' | '"' | ':' | '<' | '>');
        let shortest = if reader.has_letters { SHORTEST_WORD } else { SHORTEST_NUMBER };
        let word = mem::take(&mut reader.word);
        let given_name = mem::take(&mut reader.given_name);
        let is_the_whole_cell = ends_a_cell && word.length == reader.cell.length;

        let mut is_wanted = !is_the_whole_cell && word.length >= shortest && self.wants(word, None);
        is_wanted |= given_name.length == 2 && self.wants(given_name, None);
        if ends_a_cell {
            let cell = mem::take(&mut reader.cell);
            is_wanted |= cell.length >= shortest && self.wants(cell, Some(reader.column));
            reader.has_letters = false;
            reader.column += 1;
        }
        if matches!(mark, '\n' | '}') {
            reader.column = 0;
        }
        is_wanted
    }

    fn wants(&mut self, print: Fingerprint, column: Option<usize>) -> bool {
        if !self.phrases.has(print) {
            return false;
        }
        let most = if column.is_some() { MOST_ROWS_FOR_A_CELL } else { MOST_ROWS_FOR_A_WORD };
        let taken = self.taken.entry((print.hash, column)).or_default();
        *taken = taken.saturating_add(1);
        *taken <= most
    }
}

/// What has been read of the current cell.
#[derive(Default)]
struct Reader {
    column: usize,
    cell: Fingerprint,
    word: Fingerprint,
    /// A Korean or Chinese word without its first letter, which may be a surname.
    given_name: Fingerprint,
    has_letters: bool,
}

impl Reader {
    #[inline(always)]
    fn add(&mut self, letter: char) {
        if self.word.length > 0 && !letter.is_ascii() {
            self.given_name.add(letter);
        }
        self.cell.add(letter);
        self.word.add(letter);
        self.has_letters |= !letter.is_ascii_digit();
    }
}

/// The line that this byte is in or, in a very long line, the record in braces.
fn row_around(text: &[u8], at: usize) -> Range<usize> {
    let around = |reach: usize, open: u8, close: u8| {
        let from = at.saturating_sub(reach);
        let until = text.len().min(at + reach);
        let start = memchr::memrchr(open, &text[from..at]).map(|start| from + start);
        let end = memchr::memchr(close, &text[at..until]).map(|end| at + end);
        (from..until, start, end)
    };
    let (window, start, end) = around(LONGEST_ROW, b'\n', b'\n');
    let is_whole =
        (start.is_some() || window.start == 0) && (end.is_some() || window.end == text.len());
    if is_whole {
        return start.map_or(0, |start| start + 1)..end.unwrap_or(text.len());
    }
    let (window, start, end) = around(LONGEST_RECORD, b'{', b'}');
    start.unwrap_or(window.start)..end.map_or(window.end, |end| end + 1)
}
