//! Rows in brackets: tuples, lists of lists, SQL's values, and columns as lists under their names.

use super::delimited::{self, Mark};
use super::grid::{Grid, Layout, Span};
use super::lines::{self, trimmed};
use crate::base::bytes::{is_one_of, leading, position, trailing};

const DEEPEST: usize = 16;
const LONGEST_QUOTED: usize = 8 * 1024;
const LONGEST_LABEL: usize = 96;
/// How far a row can be from the one before it.
const WIDEST_GAP: usize = 80;
/// Lists of other lengths may stand between a header and its rows.
const MOST_OPEN: usize = 3;
const CONSTRAINTS: &[&str] = &["constraint", "foreign", "index", "key", "primary", "unique"];

/// A pair of brackets that has not closed yet.
struct Frame {
    open: usize,
    /// Where its cells start among those of all open frames.
    first_cell: usize,
    /// Where the current item starts, after any key.
    item_start: usize,
    key: Option<Span>,
    /// The current item's value, if it is in quotes or in a call such as `Decimal('1.5')`.
    value: Option<Span>,
    /// It holds named values or other rows, so it is no row itself.
    is_a_container: bool,
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a [u8],
    frames: Vec<Frame>,
    cells: Vec<Span>,
    /// The grids that the next row may belong to, the latest last.
    open: Vec<Grid>,
    closed: Vec<Grid>,
    last_row_end: usize,
}

pub fn grids(text: &[u8]) -> Vec<Grid> {
    let mut reader = Reader { text, ..Reader::default() };
    let mut at = 0;
    while let Some(found) = reader.next_mark(at) {
        at = reader.read_mark(found);
    }
    reader.close_grids();
    reader.closed
}

impl Reader<'_> {
    fn next_mark(&self, at: usize) -> Option<usize> {
        let rest = self.text.get(at..)?;
        let length = if self.frames.is_empty() {
            position(rest, |byte| (byte == b'(') | (byte == b'[') | (byte == b'{'))
        } else {
            position(rest, |byte| {
                let is = |other: u8| byte == other;
                let is_a_bracket = is(b'(') | is(b')') | is(b'[') | is(b']') | is(b'{') | is(b'}');
                is_a_bracket | is(b',') | is(b':') | is(b'=') | is(b'"') | is(b'\'') | is(b';')
            })
        };
        Some(at + length?)
    }

    /// Returns where to go on.
    fn read_mark(&mut self, at: usize) -> usize {
        if let Some(close) = self.read_an_array(at) {
            return close + 1;
        }
        match self.text[at] {
            b'(' | b'[' | b'{' => self.open_frame(at),
            b')' | b']' | b'}' => self.close_frame(at),
            b',' => self.end_item(at),
            b':' | b'=' => self.end_key(at),
            b';' => self.abandon_frames(),
            _ => return self.read_quoted(at).unwrap_or(at + 1),
        }
        at + 1
    }

    /// NumPy prints a row with spaces in place of commas. Returns where it closes.
    fn read_an_array(&mut self, open: usize) -> Option<usize> {
        if self.text[open] != b'[' {
            return None;
        }
        let first = self.cells.len();
        let close = items_of_an_array(self.text, open, &mut self.cells);
        if let Some(close) = close {
            let label = match self.frames.last_mut() {
                Some(parent) => {
                    parent.is_a_container = true;
                    parent.key.clone()
                }
                None => self.label_in_the_line(open),
            };
            self.add_row(open..close, first..self.cells.len(), label);
        }
        self.cells.truncate(first);
        close
    }

    fn abandon_frames(&mut self) {
        self.frames.clear();
        self.cells.clear();
    }

    fn open_frame(&mut self, open: usize) {
        if self.frames.len() == DEEPEST {
            self.abandon_frames();
        }
        let first_cell = self.cells.len();
        let item_start = open + 1;
        self.frames.push(Frame {
            open,
            first_cell,
            item_start,
            key: None,
            value: None,
            is_a_container: false,
        });
    }

    /// A quote counts only at the start of an item, since sentences have apostrophes.
    fn read_quoted(&mut self, open: usize) -> Option<usize> {
        let frame = self.frames.last_mut()?;
        let before = self.text[frame.item_start..open].trim_ascii();
        if !matches!(before, b"" | b"N" | b"u" | b"b" | b"E") {
            return None;
        }
        let inside = quoted(self.text, open)?;
        frame.value = Some(inside.clone());
        Some(inside.end + 1)
    }

    fn end_key(&mut self, at: usize) {
        let Some(frame) = self.frames.last_mut() else { return };
        let is_in_a_time = frame.value.is_none()
            && self.text.get(at + 1).is_some_and(u8::is_ascii_digit)
            && self.text[at] == b':';
        if frame.key.is_some() || is_in_a_time {
            return;
        }
        let key = frame.value.take().unwrap_or_else(|| trimmed(self.text, frame.item_start..at));
        // pandas prints a column as a dictionary from each row's number to its cell.
        frame.is_a_container |= !self.text[key.clone()].iter().all(u8::is_ascii_digit);
        frame.key = Some(key);
        frame.item_start = at + 1;
    }

    fn end_item(&mut self, at: usize) {
        let Some(frame) = self.frames.last_mut() else { return };
        let cell = frame.value.take().unwrap_or_else(|| trimmed(self.text, frame.item_start..at));
        if !frame.is_a_container {
            self.cells.push(cell);
        }
        frame.key = None;
        frame.item_start = at + 1;
    }

    fn close_frame(&mut self, close: usize) {
        self.end_item(close);
        let Some(frame) = self.frames.pop() else { return };
        let mut cells = frame.first_cell..self.cells.len();
        // A list may end with a comma.
        if let [_, .., last] = &self.cells[cells.clone()]
            && last.is_empty()
            && last.end == close
        {
            cells.end -= 1;
        }
        let is_attached = self.text[frame.open] == b'('
            && self.follows_a_name(frame.open)
            && !self.makes_a_row(cells.clone());
        let is_a_row = !frame.is_a_container && cells.len() > 1;
        match self.frames.last_mut() {
            // `datetime.date(1985, 3, 17)`, `Timestamp('1985-03-17')` and `Z555012(3)` are one cell.
            Some(parent) if is_attached => {
                let is_quoted = matches!(self.text[frame.open + 1], b'"' | b'\'');
                if is_quoted && !cells.is_empty() {
                    parent.value = Some(self.cells[cells.start].clone());
                }
            }
            Some(parent) if is_a_row || frame.is_a_container => {
                parent.is_a_container = true;
                let label = parent.key.clone();
                if is_a_row {
                    self.add_row(frame.open..close, cells, label);
                }
            }
            None if is_a_row => {
                let label = self.label_in_the_line(frame.open);
                self.add_row(frame.open..close, cells, label);
            }
            _ => {}
        }
        self.cells.truncate(frame.first_cell);
    }

    /// Whether a call with these arguments makes a row, as those in `[Row('a', 'b'), Row('c', 'd')]` do.
    /// Among the cells of a row in round brackets, SQL's `TO_DATE('a', 'b')` does not.
    fn makes_a_row(&self, arguments: Span) -> bool {
        let may_hold_rows =
            |parent: &Frame| parent.is_a_container || self.text[parent.open] == b'[';
        let is_quoted = |cell: &&Span| matches!(self.text[cell.start - 1], b'"' | b'\'');
        self.frames.last().is_some_and(may_hold_rows)
            && self.cells[arguments].iter().filter(is_quoted).count() > 1
    }

    fn follows_a_name(&self, open: usize) -> bool {
        self.text[..open].last().is_some_and(u8::is_ascii_alphanumeric)
    }

    /// The words before a list on its line, as in `phone: […]`.
    fn label_in_the_line(&self, open: usize) -> Option<Span> {
        let before = &self.text[open.saturating_sub(LONGEST_LABEL)..open];
        let start = open - trailing(before, |byte| !b"\n])}".contains(byte));
        let end = open - trailing(&self.text[start..open], |byte| b" \t:=->".contains(byte));
        let label = trimmed(self.text, start..end);
        (self.text[open] != b'(' && !label.is_empty()).then_some(label)
    }

    fn add_row(&mut self, place: Span, cells: Span, label: Option<Span>) {
        let mut row = self.cells[cells].to_vec();
        let before = self.text[self.last_row_end.min(place.start)..place.start].trim_ascii_end();
        let near = &before[before.len().saturating_sub(LONGEST_LABEL)..];
        let mut words = near.split(u8::is_ascii_whitespace).rev().take(6);
        let follows_values = words.clone().next().is_some_and(|word| is_one_of(word, &["values"]));
        if before.len() > WIDEST_GAP && !follows_values {
            self.close_grids();
        }
        if !follows_values && words.any(|word| word == b"TABLE" || word == b"table") {
            row = names_of_columns(self.text, &row);
        }
        self.last_row_end = place.end;
        let same_width = self.open.iter().position(|grid| grid.last_width() == row.len());
        let mut grid = match same_width {
            Some(at) => self.open.remove(at),
            None => Grid::new(Layout::Lists),
        };
        if !self.repeats_the_columns(&grid, &row, place.end) {
            grid.push_with(&row, label, false);
        }
        if self.text[place.end..].starts_with(b") FROM stdin;") {
            add_copied_rows(self.text, place.end, &mut grid);
        }
        self.open.push(grid);
        if self.open.len() > MOST_OPEN {
            self.closed.push(self.open.remove(0));
        }
    }

    /// Each `INSERT` of SQL names the columns again, and the rows of all of them are one table.
    fn repeats_the_columns(&self, grid: &Grid, row: &[Span], close: usize) -> bool {
        let after = self.text[close + 1..].trim_ascii_start();
        let next_word = &after[..leading(after, u8::is_ascii_alphabetic)];
        let typed = |cell: &Span| &self.text[cell.clone()];
        grid.height() > 0
            && is_one_of(next_word, &["values"])
            && grid.row(0).iter().map(typed).eq(row.iter().map(typed))
    }

    fn close_grids(&mut self) {
        // One list by itself is mostly a function's arguments.
        let is_a_table =
            |grid: &Grid| grid.height() > 1 || grid.label(0).is_some() || grid.last_width() > 2;
        self.closed.extend(self.open.drain(..).filter(is_a_table));
    }
}

/// Adds the items of `['Oh' 7 Timestamp('1985-03-17')]`, and returns where that closes.
fn items_of_an_array(text: &[u8], open: usize, cells: &mut Vec<Span>) -> Option<usize> {
    let first = cells.len();
    let mut has_quotes = false;
    let mut at = open + 1;
    loop {
        at += leading(&text[at..], u8::is_ascii_whitespace);
        let start = at;
        at += leading(&text[at..], |byte| byte.is_ascii_alphanumeric() || b".-+".contains(byte));
        let is_a_call = at > start && text.get(at) == Some(&b'(');
        at += usize::from(is_a_call);
        let mut cell = None;
        if text.get(at) == Some(&b'\'') {
            let inside = quoted(text, at)?;
            has_quotes = true;
            at = inside.end + 1;
            cell = Some(inside);
        }
        if is_a_call {
            at += memchr::memchr(b')', &text[at..text.len().min(at + LONGEST_LABEL)])? + 1;
        }
        cells.push(cell.unwrap_or(start..at));
        match text.get(at)? {
            b']' => return (has_quotes && cells.len() - first > 1).then_some(at),
            b' ' | b'\r' | b'\n' if at > start => {}
            _ => return None,
        }
    }
}

/// What is inside the quotes that open here. A quote before a letter, as in `'O'Brien'`, ends nothing.
pub fn quoted(text: &[u8], open: usize) -> Option<Span> {
    let quote = text[open];
    let text = &text[..text.len().min(open + LONGEST_QUOTED)];
    let mut at = open + 1;
    loop {
        at += memchr::memchr2(quote, b'\n', text.get(at..)?)?;
        match text.get(at + 1) {
            _ if text[at] == b'\n' => return None,
            Some(next) if *next == quote => at += 2,
            Some(next) if text[at - 1] == b'\\' || next.is_ascii_alphanumeric() => at += 1,
            _ => return Some(open + 1..at),
        }
    }
}

/// In SQL's `CREATE TABLE`, a type follows each name.
fn names_of_columns(text: &[u8], definitions: &[Span]) -> Vec<Span> {
    let mut names = Vec::new();
    for definition in definitions {
        let is_quoted = matches!(text[definition.start - 1], b'"' | b'\'');
        let length = leading(&text[definition.clone()], |byte| *byte != b' ' || is_quoted);
        let name = definition.start..definition.start + length;
        if length == definition.len() || !is_one_of(&text[name.clone()], CONSTRAINTS) {
            names.push(name);
        }
    }
    names
}

/// A dump of PostgreSQL names the columns in brackets, and gives the rows with tabs.
fn add_copied_rows(text: &[u8], header_end: usize, grid: &mut Grid) {
    let mut end = lines::end_of(text, header_end);
    let mut cells = Vec::new();
    while end < text.len() {
        let line = end + 1..lines::end_of(text, end + 1);
        end = delimited::split(text, line, Mark::Tab, &mut cells);
        if cells.len() != grid.last_width() {
            break;
        }
        grid.push(&cells);
    }
}
