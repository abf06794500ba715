//! The tables of HTML, as in the body of a mail. A merged cell leaves those that it covers empty.

use memchr::memmem;

use super::grid::{Grid, Layout, Span};
use super::lines::trimmed;
use crate::base::bytes::leading;

const MOST_MERGED: usize = 64;

#[derive(Default)]
struct Table {
    /// The first piece of text in each cell of the current row.
    row: Vec<Span>,
    /// Which of them is still open.
    cell: Option<usize>,
    /// For each column, how many more rows a cell from above covers.
    covered: Vec<usize>,
}

pub fn grids(text: &[u8]) -> Vec<Grid> {
    let mut grids = Vec::new();
    let mut grid = Grid::new(Layout::Html);
    let mut table = Table::default();
    let mut tags = memchr::memchr_iter(b'<', text).peekable();
    while let Some(open) = tags.next() {
        let end = tags.peek().copied().unwrap_or(text.len());
        let tag = &text[open + 1..end];
        let name = &tag[..leading(tag, |byte| byte.is_ascii_alphabetic() || *byte == b'/')];
        let is = |wanted: &str| name.eq_ignore_ascii_case(wanted.as_bytes());
        if is("td") || is("th") {
            table.open_cell(tag);
        } else if is("tr") || is("/table") {
            table.end_row(&mut grid);
        }
        if is("/table") {
            grids.push(std::mem::replace(&mut grid, Grid::new(Layout::Html)));
            table = Table::default();
        }
        if let Some(cell) = table.cell.filter(|cell| table.row[*cell].is_empty())
            && let Some(close) = memchr::memchr(b'>', tag)
        {
            table.row[cell] = trimmed(text, open + close + 2..end);
        }
    }
    table.end_row(&mut grid);
    grids.push(grid);
    grids.retain(|grid| grid.height() > 0);
    grids
}

impl Table {
    fn open_cell(&mut self, tag: &[u8]) {
        while self.covered.get(self.row.len()).is_some_and(|rows| *rows > 0) {
            self.row.push(0..0);
        }
        let columns = self.row.len()..self.row.len() + count(tag, b"colspan=");
        self.cell = Some(columns.start);
        self.row.resize(columns.end, 0..0);
        self.covered.resize(self.covered.len().max(columns.end), 0);
        self.covered[columns].fill(count(tag, b"rowspan="));
    }

    fn end_row(&mut self, grid: &mut Grid) {
        if self.cell.take().is_some() {
            grid.push(&self.row);
            self.row.clear();
            for rows in &mut self.covered {
                *rows = rows.saturating_sub(1);
            }
            while self.covered.last() == Some(&0) {
                self.covered.pop();
            }
        }
    }
}

/// The number in an attribute, or 1.
fn count(tag: &[u8], attribute: &[u8]) -> usize {
    let Some(at) = memmem::find(tag, attribute) else { return 1 };
    let value = &tag[at + attribute.len()..];
    let value = &value[leading(value, |byte| b"\"'".contains(byte))..];
    let digits = String::from_utf8_lossy(&value[..leading(value, u8::is_ascii_digit)]);
    digits.parse().unwrap_or(1).clamp(1, MOST_MERGED)
}
