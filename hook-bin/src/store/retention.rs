//! Erases values and log entries that are older than the person's setting, from the files too. Any
//! process that opens the database does it, so it does not depend on the app.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::{Store, database};
use crate::base::Result;

const DAY: i64 = 24 * 60 * 60;
/// In steady use something expires all the time, and each erasure waits for the disk.
const GRACE: i64 = 60 * 60;
const LONGEST_LIMIT: i64 = 366 * DAY;
const READERS_DEADLINE: Duration = Duration::from_millis(200);

/// Whatever was last used before this second has expired.
pub(super) fn expiry(store: &Store) -> i64 {
    Timestamp::now().as_second() - i64::from(store.config.keep_values_days.get()) * DAY
}

/// Erases all that has expired, to the second.
pub fn enforce(store: &Store) {
    note(
        store
            .existing_database()
            .and_then(|database| database.map_or(Ok(()), |database| erase(store, database))),
    );
}

/// Costs two lookups unless something is long overdue.
pub(super) fn catch_up(store: &Store, database: &Connection) {
    let overdue = "SELECT (SELECT min(last_used) FROM vault) < ?1
        OR (SELECT at FROM activity WHERE id > 0 ORDER BY id LIMIT 1) < ?1 * 1000";
    let is_overdue: rusqlite::Result<Option<bool>> =
        database.query_row(overdue, [expiry(store) - GRACE], |row| row.get(0));
    if is_overdue == Ok(Some(true)) {
        note(erase(store, database));
    }
}

/// The work at hand goes on, and the next process tries again.
fn note(outcome: Result<()>) {
    if let Err(error) = outcome {
        tracing::error!(code = %error.message().id, "not erased");
    }
}

fn erase(store: &Store, database: &Connection) -> Result<()> {
    if !store.is_configured {
        return Ok(());
    }
    let (expiry, limit_expiry) = (expiry(store), Timestamp::now().as_second() - LONGEST_LIMIT);
    let transaction = Transaction::new_unchecked(database, TransactionBehavior::Immediate)?;
    // A rate limit may reach further back than the log. Its bare times move to entry 0, which is never shown.
    let counted = format!(
        "name LIKE 'limit %' AND entry IN
            (SELECT id FROM activity WHERE id > 0 AND at < {expiry} * 1000 AND outcome != 'not_run')"
    );
    transaction.execute_batch(&format!(
        "INSERT OR IGNORE INTO activity (id, at, session, project, source, action, counts, tags, outcome)
            SELECT 0, 0, '', '', '', 'passed', '{{}}', '[]', 'ran' FROM claims WHERE {counted} LIMIT 1;
         UPDATE claims SET entry = 0 WHERE {counted};
         DELETE FROM claims WHERE entry = 0 AND at < {limit_expiry} * 1000;
         DELETE FROM activity WHERE id > 0 AND at < {expiry} * 1000;
         DELETE FROM totals WHERE quarter * 900 < {expiry} - 900;
         DELETE FROM vault WHERE last_used < {expiry};"
    ))?;
    transaction.commit()?;
    database::wipe_log(database, READERS_DEADLINE)
}
