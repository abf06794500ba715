//! Copies every row that can still be read from a damaged database into a new one.

use std::cell::Cell;
use std::path::Path;

use rusqlite::types::Value;
use rusqlite::{Connection, OpenFlags, Row, Statement, params_from_iter};

use super::{Home, database, files};
use crate::base::Result;

/// The tables that have rowids, apart from the vault.
const WITH_ROWIDS: [&str; 5] = ["activity", "claims", "copies", "originals", "switches"];
const WITHOUT_ROWIDS: [&str; 7] =
    ["written", "given", "records", "sources", "unlearnt", "places", "copied_in_format_2"];

/// These select the rows on either side of a rowid, the nearest first.
const FORWARDS: &str = "> ? ORDER BY rowid";
const BACKWARDS: &str = "<= ? ORDER BY rowid DESC";

/// Returns whether all of the vault could be read. The totals are rebuilt by the log's trigger.
pub fn copy(home: &Home, into: &Path) -> Result<bool> {
    files::open_private(into)?;
    let mut new = Connection::open(into)?;
    database::migrate(home, &mut new)?;
    let old = Connection::open_with_flags(home.database(), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // SQLite then reads a file that has been cut short.
    let _ = old.execute_batch("PRAGMA writable_schema = ON");
    let transaction = new.transaction()?;
    let is_whole = Table::copy("vault", &old, &transaction)?;
    transaction.execute("UPDATE vault SET is_indexed = 0", [])?;
    for name in WITH_ROWIDS {
        Table::copy(name, &old, &transaction)?;
    }
    for name in WITHOUT_ROWIDS {
        copy_up_to_the_damage(name, &old, &transaction)?;
    }
    transaction.commit()?;
    Ok(is_whole)
}

/// Copies a table without rowids, in which there is no stepping over a bad page.
fn copy_up_to_the_damage(name: &str, old: &Connection, new: &Connection) -> Result<()> {
    let Ok(mut select) = old.prepare(&format!("SELECT * FROM {name}")) else { return Ok(()) };
    let width = select.column_count();
    let places = vec!["?"; width].join(", ");
    let mut insert = new.prepare(&format!("INSERT INTO {name} VALUES ({places})"))?;
    let mut rows = select.query([])?;
    while let Ok(Some(row)) = rows.next() {
        copy_row(row, width, &mut insert)?;
    }
    Ok(())
}

/// Returns whether the row made sense. Only trouble with the disk is an error.
fn copy_row(row: &Row, width: usize, insert: &mut Statement) -> Result<bool> {
    let cells: rusqlite::Result<Vec<Value>> = (0..width).map(|at| row.get(at)).collect();
    match cells.and_then(|cells| insert.execute(params_from_iter(cells))) {
        Ok(_) => Ok(true),
        Err(error) if is_the_disks(&error) => Err(error.into()),
        Err(_) => Ok(false),
    }
}

struct Table<'a> {
    name: &'a str,
    old: &'a Connection,
    new: &'a Connection,
    /// The columns of the damaged table, which may be of an earlier format.
    columns: Vec<String>,
    /// SQLite reads a sector of zeros as rows of nothing, without an error.
    has_nonsense: Cell<bool>,
}

impl<'a> Table<'a> {
    /// Copies up to each bad page, steps past it, and copies back to it from the other side.
    /// Returns whether nothing was in the way.
    fn copy(name: &'a str, old: &'a Connection, new: &'a Connection) -> Result<bool> {
        let Ok(all) = old.prepare(&format!("SELECT * FROM {name}")) else { return Ok(false) };
        let columns = all.column_names().map(str::to_owned).collect();
        let table = Self { name, old, new, columns, has_nonsense: Cell::new(false) };
        let mut from = -1;
        while let Some(last) = table.copy_rows(FORWARDS, from)? {
            let Some(beyond) = table.beyond(last) else { return Ok(false) };
            table.copy_rows(BACKWARDS, beyond)?;
            from = beyond;
        }
        let was_read_in_one_go = from < 0;
        Ok(was_read_in_one_go && !table.has_nonsense.get())
    }

    /// Copies rows up to a bad page. If it met one, returns the last row before it.
    fn copy_rows(&self, direction: &str, from: i64) -> Result<Option<i64>> {
        let name = self.name;
        let columns = self.columns.join(", ");
        let places = ", ?".repeat(self.columns.len());
        let insert = format!("INSERT INTO {name} (rowid, {columns}) VALUES (?{places})");
        let mut insert = self.new.prepare(&insert)?;
        let select = format!("SELECT rowid, {columns} FROM {name} WHERE rowid {direction}");
        let mut select = self.old.prepare(&select)?;
        let mut rows = select.query([from])?;
        let mut last = from;
        loop {
            let row = match rows.next() {
                Ok(Some(row)) => row,
                Ok(None) => return Ok(None),
                Err(_) => return Ok(Some(last)),
            };
            last = row.get(0)?;
            // A row is copied twice only around a bad page, which is a loss in any case.
            if !copy_row(row, 1 + self.columns.len(), &mut insert)? {
                self.has_nonsense.set(true);
            }
        }
    }

    /// Finds a rowid past the bad pages that follow this row, in steps that double.
    fn beyond(&self, last: i64) -> Option<i64> {
        let query = format!("SELECT * FROM {} WHERE rowid >= ? LIMIT 1", self.name);
        let mut places = (0..62).map_while(|step| last.checked_add(1 << step));
        let mut query = self.old.prepare(&query).ok()?;
        places.find(|place| query.exists([place]).is_ok())
    }
}

fn is_the_disks(error: &rusqlite::Error) -> bool {
    use rusqlite::ErrorCode::{DiskFull, SystemIoFailure};
    matches!(error.sqlite_error_code(), Some(DiskFull | SystemIoFailure))
}
