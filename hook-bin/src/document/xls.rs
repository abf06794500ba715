//! The sheets of an xls file.

use std::io::Cursor;

use calamine::{Reader, Xls, XlsError};

use super::grid::{Sheet, cell_text};
use super::part::Role;
use super::walk::{Walk, damaged};
use crate::base::{Error, Result, Unreadable};

/// The records of a header, a footer, a comment and a drawing.
const UNREAD: [u16; 4] = [0x14, 0x15, 0x1c, 0x5d];

/// `records` is the workbook's stream in `content`.
pub fn read(walk: &mut Walk, content: &[u8], records: &[u8]) -> Result<()> {
    let mut book = Xls::new(Cursor::new(content)).map_err(|error| match error {
        XlsError::Password => Error::Unreadable(Unreadable::Locked),
        other => damaged(other),
    })?;
    if has_more_than_cells(records) {
        walk.gaps.push(Error::Unreadable(Unreadable::XlsExtras));
    }
    let names = book.sheet_names();
    walk.lines(Role::Aside, &names)?;
    for (name, number) in names.iter().zip(1..) {
        let cells = book.worksheet_range(name).map_err(damaged)?;
        let (top, left) = cells.start().unwrap_or_default();
        let mut sheet = Sheet::default();
        for (row, column, cell) in cells.used_cells() {
            sheet.put(top as usize + row, left as usize + column, &cell_text(cell))?;
        }
        walk.text(sheet.into_part(Some(number)))?;
    }
    Ok(())
}

fn has_more_than_cells(mut records: &[u8]) -> bool {
    // A record starts with two bytes for its type and two for its length.
    while let Some((header, rest)) = records.split_first_chunk::<4>() {
        let sort = u16::from_le_bytes([header[0], header[1]]);
        let length = usize::from(u16::from_le_bytes([header[2], header[3]]));
        if UNREAD.contains(&sort) && length > 0 {
            return true;
        }
        records = rest.get(length..).unwrap_or_default();
    }
    false
}
