//! The tables of an SQLite database of the person's, as text: a line for the names of the columns,
//! and one for each row, with tabs between the cells.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags};

use crate::base::text;

/// Where a database that is in use has its latest rows.
pub fn log_of(database: &Path) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push("-wal");
    path.into()
}

/// Shows `visit` each table's number with its text, in pieces of about this size.
pub fn each_piece(
    path: &Path,
    size: usize,
    mut visit: impl FnMut(usize, &[u8]) -> ControlFlow<()>,
) -> rusqlite::Result<ControlFlow<()>> {
    let database = open(path)?;
    // An imported file keeps its encoding, although SQLite calls all text UTF-8.
    let mut visit = |number: usize, piece: &[u8]| visit(number, &text::decode(piece).text);
    for (number, table) in tables(&database)?.iter().enumerate() {
        let mut query =
            database.prepare(&format!("SELECT * FROM \"{}\"", table.replace('"', "\"\"")))?;
        let width = query.column_count();
        let mut piece = header(&database, table)?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            for column in 0..width {
                add_cell(&mut piece, row.get_ref(column)?);
                piece.push(if column + 1 < width { b'\t' } else { b'\n' });
            }
            if piece.len() >= size && visit(number, &std::mem::take(&mut piece)).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        if visit(number, &piece).is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

/// Even to read, SQLite may put a log beside a database, unless it is told that nobody is writing.
fn open(path: &Path) -> rusqlite::Result<Connection> {
    let encoded = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let is_at_rest = !log_of(path).exists();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let address = format!("file:{encoded}?immutable={is_at_rest}");
    let database = Connection::open_with_flags(address, flags)?;
    database.execute_batch("PRAGMA trusted_schema = OFF")?;
    Ok(database)
}

/// A view or a virtual table only shows the rows of the others again.
fn tables(database: &Connection) -> rusqlite::Result<Vec<String>> {
    let stored = "SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage > 0";
    database.prepare(stored)?.query_map([], |row| row.get(0))?.collect()
}

/// The names are read as bytes, since those of a query must be UTF-8.
fn header(database: &Connection, table: &str) -> rusqlite::Result<Vec<u8>> {
    let mut query = database.prepare("SELECT name FROM pragma_table_xinfo(?)")?;
    let mut columns = query.query([table])?;
    let mut header = Vec::new();
    while let Some(column) = columns.next()? {
        add_cell(&mut header, column.get_ref(0)?);
        header.push(b'\t');
    }
    header.pop();
    header.push(b'\n');
    Ok(header)
}

fn add_cell(text: &mut Vec<u8>, cell: ValueRef) {
    match cell {
        ValueRef::Integer(number) => _ = write!(text, "{number}"),
        ValueRef::Real(number) => _ = write!(text, "{number}"),
        ValueRef::Text(typed) => {
            text.extend(
                typed.iter().map(|byte| if byte.is_ascii_control() { b' ' } else { *byte }),
            );
        }
        ValueRef::Null | ValueRef::Blob(_) => {}
    }
}
