//! Cells as text: a line for each row, and a tab for each column of the grid. A merged range has its
//! text in its first cell, so the cells that it covers are empty and no header shifts. Only a form's
//! label, if it is merged down over several rows, is repeated in each of them.

use std::collections::HashMap;
use std::ops::Range;

use calamine::Data;

use super::part::{Part, Role};
use super::strand::Strand;
use super::walk::check_size;
use crate::base::Result;
use crate::detect;

/// Short rows are filled up to the width of their table, but not because of one far cell.
pub const WIDEST_TABLE: usize = 256;
/// A sheet of Excel has no more.
pub const MOST_ROWS: usize = 1 << 20;

/// The cells that are merged downwards, and the labels among them.
#[derive(Default)]
pub struct Merges {
    /// By the row and the column of a merged cell, the last row that it covers.
    last_rows: HashMap<(usize, usize), usize>,
    /// The cell before this one, if it is a label that is merged downwards.
    waiting: Option<Label>,
    /// By the column of the values that each stands beside.
    labels: HashMap<usize, Label>,
}

struct Label {
    text: String,
    column: usize,
    rows: Range<usize>,
}

impl Merges {
    pub fn add(&mut self, row: usize, column: usize, rows: usize) {
        if rows > 1 {
            self.last_rows.insert((row, column), row.saturating_add(rows - 1));
        }
    }

    /// Is told each cell in the order of reading. Returns the label that belongs before it, if any.
    fn label_before(&mut self, row: usize, column: usize, text: &str) -> Option<(usize, String)> {
        if self.last_rows.is_empty() {
            return None;
        }
        let last_row = self.last_rows.get(&(row, column)).copied();
        // A header that is merged downwards has other headers beside it, and a label has a value.
        if let Some(label) = self.waiting.take()
            && label.rows.start == row + 1
            && last_row.is_none()
            && detect::labelling(text.trim()) == detect::Labelling::NoLabel
        {
            self.labels.insert(column, label);
        }
        if let Some(last_row) = last_row
            && matches!(detect::labelling(text.trim()), detect::Labelling::Personal(_))
        {
            let text = text.trim().replace(['\t', '\r', '\n'], " ");
            self.waiting = Some(Label { text, column, rows: row + 1..last_row.saturating_add(1) });
        }
        let label = self.labels.get(&column).filter(|label| label.rows.contains(&row))?;
        Some((label.column, label.text.clone()))
    }
}

/// A table in a document. It takes its cells in any order.
pub struct Table<Spelling> {
    pub merges: Merges,
    cells: Vec<Cell<Spelling>>,
    width: usize,
}

struct Cell<Spelling> {
    row: usize,
    column: usize,
    text: Strand<Spelling>,
}

impl<Spelling> Cell<Spelling> {
    /// Places compare in the order of reading.
    fn place(&self) -> (usize, usize) {
        (self.row, self.column)
    }
}

impl<Spelling> Default for Table<Spelling> {
    fn default() -> Self {
        Self { merges: Merges::default(), cells: Vec::new(), width: 0 }
    }
}

impl<Spelling> Table<Spelling> {
    pub fn put(&mut self, row: usize, column: usize, cell: Strand<Spelling>) {
        if !cell.is_empty() {
            self.width = self.width.max(column.min(WIDEST_TABLE));
            self.cells.push(Cell { row, column, text: cell });
        }
    }

    fn repeat_labels(&mut self) {
        for cell in std::mem::take(&mut self.cells) {
            let row = cell.row;
            if let Some((column, label)) =
                self.merges.label_before(row, cell.column, cell.text.text())
                && self.cells.last().is_none_or(|last| last.place() < (row, column))
            {
                let mut text = Strand::default();
                text.push(&label);
                self.cells.push(Cell { row, column, text });
            }
            self.cells.push(cell);
        }
    }

    /// Adds the table to a text, with an empty line before and after it.
    pub fn append_to(mut self, text: &mut Strand<Spelling>) {
        if self.cells.is_empty() {
            return;
        }
        text.end_block();
        self.cells.sort_by_key(Cell::place);
        self.repeat_labels();
        let mut cells = self.cells.into_iter().peekable();
        while let Some(&Cell { row, .. }) = cells.peek() {
            let mut last_column = None;
            while let Some(cell) = cells.next_if(|cell| cell.row == row) {
                let tabs =
                    last_column.map_or(cell.column, |last: usize| (cell.column - last).max(1));
                text.push(&"\t".repeat(tabs.min(WIDEST_TABLE)));
                text.append_cell(cell.text);
                last_column = Some(cell.column);
            }
            text.push(&"\t".repeat(self.width.saturating_sub(last_column.unwrap_or(0))));
            text.push("\n");
            if cells.peek().is_some_and(|next| next.row - row > 1) {
                text.push("\n");
            }
        }
        text.end_block();
    }
}

/// A sheet, which may be large. It takes its cells in the order of reading, and keeps only text.
#[derive(Default)]
pub struct Sheet {
    pub merges: Merges,
    part: Part,
    row: usize,
    column: usize,
    width: usize,
}

impl Sheet {
    /// Returns where the cell's text is.
    pub fn put(&mut self, row: usize, column: usize, text: &str) -> Result<Range<usize>> {
        if text.is_empty() {
            return Ok(0..0);
        }
        if let Some((own_column, label)) = self.merges.label_before(row, column, text)
            && (self.row, self.column) < (row, own_column)
        {
            self.write(row, own_column, &label)?;
        }
        self.write(row, column, text)
    }

    fn write(&mut self, row: usize, column: usize, text: &str) -> Result<Range<usize>> {
        if row != self.row {
            self.end_row();
            self.fill(b'\n', row.saturating_sub(self.row).clamp(1, MOST_ROWS));
        }
        let is_first = self.part.text.last().is_none_or(|last| *last == b'\n');
        let fewest_tabs = if is_first { 0 } else { 1 };
        self.fill(b'\t', column.saturating_sub(self.column).max(fewest_tabs));
        self.row = row;
        self.column = column;
        if column < WIDEST_TABLE {
            self.width = self.width.max(column);
        }
        let start = self.part.text.len();
        self.part.text.extend_from_slice(text.as_bytes());
        for at in memchr::memchr3_iter(b'\t', b'\r', b'\n', text.as_bytes()) {
            self.part.text[start + at] = b' ';
            self.part.breaks.push(start + at);
        }
        check_size(self.part.text.len())?;
        Ok(start..self.part.text.len())
    }

    /// Says that a cell is a number or a date, and how it is stored.
    pub fn mark_number(&mut self, span: Range<usize>, stored: &str) {
        self.part.numbers.push((span, stored.to_owned()));
    }

    fn fill(&mut self, mark: u8, count: usize) {
        self.part.text.extend(std::iter::repeat_n(mark, count));
    }

    fn end_row(&mut self) {
        self.fill(b'\t', self.width.saturating_sub(self.column));
        self.column = 0;
    }

    /// `number` is that of a workbook's own sheet. A sheet without one is only a cache.
    pub fn into_part(mut self, number: Option<usize>) -> Part {
        self.end_row();
        self.fill(b'\n', 1);
        self.part.text.shrink_to_fit();
        let role = if number.is_some() { Role::Body } else { Role::Aside };
        Part { number, role, is_a_sheet: true, ..self.part }
    }
}

/// A date as year, month and day, and a number with all its digits.
pub fn cell_text(cell: &Data) -> String {
    /// A sheet counts days from 1900, and this many lead past the year 9999.
    const LAST_DAY: f64 = 3e6;
    match cell {
        Data::DateTime(moment)
            if moment.is_datetime() && (0.0..LAST_DAY).contains(&moment.as_f64()) =>
        {
            match moment.to_ymd_hms_milli() {
                (.., hour, minute, _, _) if moment.as_f64() < 1.0 => {
                    format!("{hour:02}:{minute:02}")
                }
                (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
                (year, month, day, hour, minute, ..) => {
                    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
                }
            }
        }
        other => other.to_string(),
    }
}
