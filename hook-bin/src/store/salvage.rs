//! Copies every row that can still be read from a damaged database into a new one.

use std::cell::Cell;
use std::path::Path;

use rusqlite::types::Value;
use rusqlite::{Connection, OpenFlags, params_from_iter};

use super::{Home, database, files};
use crate::base::Result;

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
    Table::copy("activity", &old, &transaction)?;
    Table::copy("claims", &old, &transaction)?;
    Table::copy("copies", &old, &transaction)?;
    Table::copy("originals", &old, &transaction)?;
    Table::copy("switches", &old, &transaction)?;
    for name in
        ["written", "given", "records", "sources", "unlearnt", "places", "copied_in_format_2"]
    {
        copy_up_to_the_damage(name, &old, &transaction)?;
    }
    transaction.commit()?;
    Ok(is_whole)
}

/// For a table without rowids, in which there is no stepping over a bad page.
fn copy_up_to_the_damage(name: &str, old: &Connection, new: &Connection) -> Result<()> {
    let Ok(mut select) = old.prepare(&format!("SELECT * FROM {name}")) else { return Ok(()) };
    let width = select.column_count();
    let places = vec!["?"; width].join(", ");
    let mut insert = new.prepare(&format!("INSERT INTO {name} VALUES ({places})"))?;
    let mut rows = select.query([])?;
    while let Ok(Some(row)) = rows.next() {
        let cells: rusqlite::Result<Vec<Value>> = (0..width).map(|at| row.get(at)).collect();
        match cells.and_then(|cells| insert.execute(params_from_iter(cells))) {
            Err(error) if is_the_disks(&error) => return Err(error.into()),
            _ => {}
        }
    }
    Ok(())
}

struct Table<'a> {
    name: &'a str,
    old: &'a Connection,
    new: &'a Connection,
    /// The damaged one's, which may be of an earlier format.
    columns: Vec<String>,
    /// SQLite reads a sector of zeros as rows of nothing, without an error.
    has_nonsense: Cell<bool>,
}

impl<'a> Table<'a> {
    /// Returns whether nothing was in the way.
    fn copy(name: &'a str, old: &'a Connection, new: &'a Connection) -> Result<bool> {
        let Ok(all) = old.prepare(&format!("SELECT * FROM {name}")) else { return Ok(false) };
        let columns = all.column_names().map(str::to_owned).collect();
        let table = Self { name, old, new, columns, has_nonsense: Cell::new(false) };
        let mut from = -1;
        while let Some(last) = table.run("> ? ORDER BY rowid", from)? {
            let Some(beyond) = table.beyond(last) else { return Ok(false) };
            table.run("<= ? ORDER BY rowid DESC", beyond)?;
            from = beyond;
        }
        Ok(from < 0 && !table.has_nonsense.get())
    }

    /// Copies rows up to a bad page. If it met one, returns the last row before it.
    fn run(&self, direction: &str, from: i64) -> Result<Option<i64>> {
        let (name, columns) = (self.name, self.columns.join(", "));
        let places = ", ?".repeat(self.columns.len());
        let mut insert = self
            .new
            .prepare(&format!("INSERT INTO {name} (rowid, {columns}) VALUES (?{places})"))?;
        let mut select = self
            .old
            .prepare(&format!("SELECT rowid, {columns} FROM {name} WHERE rowid {direction}"))?;
        let (mut rows, mut last) = (select.query([from])?, from);
        loop {
            let row = match rows.next() {
                Ok(Some(row)) => row,
                end => return Ok(end.is_err().then_some(last)),
            };
            last = row.get(0)?;
            let cells: rusqlite::Result<Vec<Value>> =
                (0..=self.columns.len()).map(|at| row.get(at)).collect();
            // A row is copied twice only around a bad page, which is a loss in any case.
            match cells.and_then(|cells| insert.execute(params_from_iter(cells))) {
                Err(error) if is_the_disks(&error) => return Err(error.into()),
                Err(_) => self.has_nonsense.set(true),
                Ok(_) => {}
            }
        }
    }

    /// A place past the bad pages that follow this row.
    fn beyond(&self, last: i64) -> Option<i64> {
        let query = format!("SELECT * FROM {} WHERE rowid >= ? LIMIT 1", self.name);
        let places = (0..62).map_while(|step| last.checked_add(1 << step));
        let mut query = self.old.prepare(&query).ok()?;
        places.into_iter().find(|place| query.exists([place]).is_ok())
    }
}

fn is_the_disks(error: &rusqlite::Error) -> bool {
    use rusqlite::ErrorCode::{DiskFull, SystemIoFailure};
    matches!(error.sqlite_error_code(), Some(DiskFull | SystemIoFailure))
}
