//! Cells as text, and the sheets of an xls file.

use std::io::Cursor;
use std::ops::Range;

use calamine::{Data, Reader, Xls, XlsError};

use super::part::Part;
use super::walk::{Walk, damaged};
use crate::base::{Error, Result, Unreadable};

/// Shorter rows are filled up to the longest above them, but not because of a far cell.
const WIDEST_TABLE: usize = 256;

/// Takes cells in the order of reading.
#[derive(Default)]
pub struct Grid {
    part: Part,
    row: usize,
    column: usize,
    width: usize,
}

impl Grid {
    /// Returns where its text is.
    pub fn put(
        &mut self,
        walk: &mut Walk,
        row: usize,
        column: usize,
        text: &str,
    ) -> Result<Range<usize>> {
        if text.is_empty() {
            return Ok(0..0);
        }
        let (before, lines) = (self.part.text.len(), row.abs_diff(self.row).min(1 << 20));
        if lines > 0 {
            self.end_row();
            self.fill(b'\n', if row > self.row { lines } else { 1 });
        }
        let is_first = self.part.text.last().is_none_or(|last| *last == b'\n');
        self.fill(b'\t', column.saturating_sub(self.column).max(usize::from(!is_first)));
        (self.row, self.column) = (row, column);
        self.width = self.width.max(if column < WIDEST_TABLE { column } else { 0 });
        let start = self.part.text.len();
        self.part.breaks.extend(text.match_indices(['\t', '\r', '\n']).map(|(at, _)| start + at));
        self.part
            .text
            .extend(text.bytes().map(|byte| if b"\t\r\n".contains(&byte) { b' ' } else { byte }));
        walk.spend(self.part.text.len() - before)?;
        Ok(start..self.part.text.len())
    }

    fn fill(&mut self, mark: u8, count: usize) {
        self.part.text.extend(std::iter::repeat_n(mark, count));
    }

    fn end_row(&mut self) {
        self.fill(b'\t', self.width.saturating_sub(self.column));
        self.column = 0;
    }

    pub fn into_part(mut self, number: usize) -> Part {
        self.end_row();
        self.fill(b'\n', 1);
        Part { number: Some(number), is_body: true, is_a_sheet: true, ..self.part }
    }
}

pub fn as_shown(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) if moment.is_datetime() && (0.0..3e6).contains(&moment.as_f64()) => {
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

pub fn read(walk: &mut Walk, content: &[u8]) -> Result<Vec<Part>> {
    let mut book = Xls::new(Cursor::new(content)).map_err(|error| match error {
        XlsError::Password => Error::Unreadable(Unreadable::Locked),
        other => damaged(other),
    })?;
    let mut parts = vec![Part::aside(book.sheet_names().join("\n"))];
    for (name, number) in book.sheet_names().iter().zip(1..) {
        let (cells, mut grid) = (book.worksheet_range(name).map_err(damaged)?, Grid::default());
        let (top, left) = cells.start().unwrap_or_default();
        for (row, column, cell) in cells.used_cells() {
            grid.put(walk, top as usize + row, left as usize + column, &as_shown(cell))?;
        }
        parts.push(grid.into_part(number));
    }
    Ok(parts)
}

/// Whether the workbook's stream has a drawing, a comment, a header or a footer, which are not read.
pub fn has_more(mut records: &[u8]) -> bool {
    while let Some(([a, b, c, d], rest)) = records.split_first_chunk() {
        let length = usize::from(u16::from_le_bytes([*c, *d]));
        if matches!(u16::from_le_bytes([*a, *b]), 0x14 | 0x15 | 0x1c | 0x5d) && length > 0 {
            return true;
        }
        records = rest.get(length..).unwrap_or_default();
    }
    false
}
