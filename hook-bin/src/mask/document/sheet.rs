//! Each sheet of an xlsx file as tab-separated text, with a line for each row.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, Xlsx, XlsxError};

use super::content::MOST_MEGABYTES;
use crate::base::{Error, Result};

pub fn read(content: &[u8]) -> Result<Vec<String>> {
    let unreadable = |_| Error::NotPlainText { format: "office" };
    let mut book = Xlsx::new(Cursor::new(content)).map_err(unreadable)?;
    let (mut sheets, mut room) = (Vec::new(), MOST_MEGABYTES << 20);
    let mut spend = |bytes: usize| {
        room = room.checked_sub(bytes).ok_or(Error::TooLarge { megabytes: MOST_MEGABYTES })?;
        Ok::<(), Error>(())
    };
    for name in book.sheet_names() {
        let mut cells = Vec::new();
        match book.worksheet_cells_reader(&name) {
            // A chart on a sheet of its own.
            Err(XlsxError::NotAWorksheet(_)) => {}
            reader => {
                let mut reader = reader.map_err(unreadable)?;
                while let Some(cell) = reader.next_cell().map_err(unreadable)? {
                    if *cell.get_value() != DataRef::Empty {
                        let text = as_shown(cell.get_value().clone().into());
                        spend(text.len())?;
                        cells.push((cell.get_position(), text.replace(['\t', '\r', '\n'], " ")));
                    }
                }
            }
        }
        cells.sort();
        let columns = cells.iter().map(|((_, column), _)| *column as usize + 1).max().unwrap_or(0);
        let rows = cells.last().map_or(0, |((row, _), _)| *row as usize + 1);
        spend(rows.saturating_mul(columns))?;
        sheets.push(in_lines(&cells, rows, columns));
    }
    // Any other zip file, such as a Word document, opens as a book with no sheets.
    (!sheets.is_empty()).then_some(sheets).ok_or(Error::NotPlainText { format: "office" })
}

fn as_shown(cell: Data) -> String {
    match cell {
        Data::DateTime(moment) if moment.is_datetime() => match moment.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if moment.as_f64() < 1.0 => format!("{hour:02}:{minute:02}"),
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
            }
        },
        other => other.to_string(),
    }
}

fn in_lines(cells: &[((u32, u32), String)], rows: usize, columns: usize) -> String {
    let (mut text, mut cells) = (String::new(), cells.iter().peekable());
    for row in 0..rows as u32 {
        for column in 0..columns as u32 {
            while let Some((_, cell)) = cells.next_if(|(place, _)| *place == (row, column)) {
                text += cell;
            }
            text.push(if column as usize + 1 == columns { '\n' } else { '\t' });
        }
    }
    text
}
