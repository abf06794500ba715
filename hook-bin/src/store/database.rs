//! Opens `garim.db`, which holds the vault and the activity log, and brings it up to date.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, TransactionBehavior};

use super::{Home, files};
use crate::base::{Error, Result};

/// Step `n` takes format `n` to `n + 1`; SQLite's `user_version` holds the format. A released step
/// is never edited.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
];

pub const BUSY_DEADLINE: Duration = Duration::from_secs(10);

pub const BETWEEN_TRIES: Duration = Duration::from_millis(2);

/// A write-ahead log of this many bytes is folded in when a connection closes.
const LONG_LOG: u64 = 1024 * 1024;

/// Opens another connection to the same database, which waits no longer than `deadline`.
pub fn impatient(other: &Connection, deadline: Duration) -> Result<Connection> {
    let database = Connection::open(other.path().unwrap_or_default())?;
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    database.busy_timeout(deadline)?;
    Ok(database)
}

pub fn open(home: &Home) -> Result<Connection> {
    create_if_missing(home)?;
    let mut database = Connection::open(home.database())?;
    // SQLite's own waits grow so long that they miss the gaps that a long writer leaves.
    database.busy_handler(Some(wait_for_another_try))?;
    if format(home, &database)? < MIGRATIONS.len() {
        // Changing the journal mode does not wait its turn as a transaction does.
        let _lock = home.lock()?;
        migrate(home, &mut database)?;
    }
    // The cache grows only as it is used. A long customer list touches pages all over the vault.
    // It changes the same pages again and again, so the log is folded in only once it has 32 MB.
    database.execute_batch(
        "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON; PRAGMA cache_size = -65536;
         PRAGMA wal_autocheckpoint = 8192;",
    )?;
    database.set_prepared_statement_cache_capacity(48);
    plan_its_closing(home, &database)?;
    Ok(database)
}

/// SQLite would let everyone read a file that it made itself.
fn create_if_missing(home: &Home) -> Result<()> {
    if home.database().exists() {
        return Ok(());
    }
    let _lock = home.lock()?;
    // Closing a file that another thread has opened meanwhile would drop SQLite's locks on it.
    if !home.database().exists() {
        files::open_private(&home.database())?;
    }
    Ok(())
}

/// Returns whether there is time left to try again.
fn wait_for_another_try(tries: i32) -> bool {
    std::thread::sleep(BETWEEN_TRIES);
    BETWEEN_TRIES * tries.cast_unsigned() < BUSY_DEADLINE
}

/// A connection that waits for the next event of the same process.
pub struct Idle {
    database: Connection,
    version: Option<Timestamp>,
}

impl Idle {
    pub(super) fn new(home: &Home, database: Connection) -> Option<Self> {
        plan_its_closing(home, &database).ok()?;
        Some(Self { database, version: files::changed_at(&home.database()) })
    }

    /// `None` if the file has been written to, replaced or removed. Other writers only add to its log.
    pub(super) fn resume(self, home: &Home) -> Option<Connection> {
        let is_the_same = self.version == files::changed_at(&home.database());
        (is_the_same && self.version.is_some()).then_some(self.database)
    }
}

/// The error for damage that Garim has noticed and SQLite has not. It leads to the same mending.
pub fn damage() -> Error {
    let code = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT);
    Error::Database(rusqlite::Error::SqliteFailure(code, None))
}

/// The date of the last use of a value or the last entry in the log, whichever is later.
pub fn latest_date(database: &Connection) -> Option<Timestamp> {
    let query = "SELECT max(coalesce((SELECT max(last_used) FROM vault), 0),
        coalesce((SELECT max(at) FROM activity) / 1000, 0))";
    let second = database.query_row(query, [], |row| row.get(0)).ok().filter(|at| *at > 0)?;
    Timestamp::from_second(second).ok()
}

/// Empties the write-ahead log, which still has the pages from before an erasure.
pub fn wipe_log(database: &Connection, deadline: Duration) -> Result<()> {
    let database = impatient(database, deadline)?;
    let is_busy = database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    if is_busy? { Err(Error::Busy) } else { Ok(()) }
}

/// Writes the file anew, so that no spare corner of a page keeps a part of what has been erased.
/// The rows of a table with an index keep their rowids, on which the index of known values relies.
pub fn rebuild(database: &Connection) -> Result<()> {
    database.execute_batch("VACUUM")?;
    wipe_log(database, BUSY_DEADLINE)
}

/// Every hook is a process of its own, and a checkpoint at each exit would double its time. But each
/// reads the whole write-ahead log, so a long one is folded in.
fn plan_its_closing(home: &Home, database: &Connection) -> Result<()> {
    let log = home.database().with_extension("db-wal");
    let is_short = log.metadata().map_or(0, |log| log.len()) < LONG_LOG;
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, is_short)?;
    Ok(())
}

fn format(home: &Home, database: &Connection) -> Result<usize> {
    let format: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if format as usize > MIGRATIONS.len() {
        return Err(Error::NewerFormat(home.database()));
    }
    Ok(format as usize)
}

pub fn migrate(home: &Home, database: &mut Connection) -> Result<()> {
    database.pragma_update(None, "journal_mode", "WAL")?;
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let steps_done = format(home, &transaction)?;
    for (from, step) in (0u32..).zip(MIGRATIONS).skip(steps_done) {
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "user_version", from + 1)?;
    }
    Ok(transaction.commit()?)
}
