//! What has outlived the person's setting, and erasing it from the files.

use std::time::Duration;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::clock::Time;
use super::{Config, database};
use crate::base::Result;

pub const DAY: i64 = 24 * 60 * 60;
/// A use this soon after the last is not worth a write.
pub const FRESH: i64 = 60 * 60;
/// In steady use something expires all the time, and each erasure waits for the disk.
const GRACE: i64 = 60 * 60;
/// No rate limit looks further back than this.
const LONGEST_LIMIT: i64 = 366 * DAY;
/// The totals are kept for each quarter of an hour.
pub const QUARTER: i64 = 15 * 60;
/// How long an erasure waits for readers before it gives up wiping the write-ahead log.
const READERS_DEADLINE: Duration = Duration::from_millis(200);

/// The cut-off times, in seconds since 1970. Whatever was last used before its own has expired.
#[derive(Clone, Copy)]
pub struct Expiry {
    pub usual: i64,
    /// For a value in a copy.
    pub copied: i64,
    log: i64,
    time: Time,
}

impl Expiry {
    pub fn new(config: &Config, time: Time) -> Self {
        let days_ago = |days: u16| time.sure.as_second() - i64::from(days) * DAY;
        let keeping = config.keeping();
        Self {
            usual: days_ago(keeping.values),
            copied: days_ago(keeping.copies),
            log: days_ago(keeping.log),
            time,
        }
    }

    /// Whether anything expired more than [`GRACE`] ago. This costs three lookups.
    pub fn is_long_overdue(&self, database: &Connection) -> bool {
        let overdue = "SELECT (SELECT min(last_used) FROM vault WHERE is_copied = 0) < ?1
            OR (SELECT min(last_used) FROM vault WHERE is_copied = 1) < ?2
            OR (SELECT at FROM activity WHERE id > 0 ORDER BY id LIMIT 1) < ?3 * 1000";
        let limits = [self.usual - GRACE, self.copied - GRACE, self.log - GRACE];
        let query = database.prepare_cached(overdue);
        query.and_then(|mut query| query.query_row(limits, |row| row.get(0))) == Ok(Some(true))
    }

    pub fn erase(&self, database: &Connection) -> Result<()> {
        let transaction = Transaction::new_unchecked(database, TransactionBehavior::Immediate)?;
        self.bring_back_future_dates(&transaction)?;
        self.keep_claims_of_limits(&transaction)?;
        self.delete_expired(&transaction)?;
        transaction.commit()?;
        database::wipe_log(database, READERS_DEADLINE)
    }

    /// What was dated by a clock that ran ahead would otherwise be kept that much too long.
    fn bring_back_future_dates(&self, transaction: &Transaction) -> rusqlite::Result<()> {
        let now = self.time.stamp.as_second();
        transaction.execute_batch(&format!(
            "UPDATE vault SET last_used = {now} WHERE is_copied IN (0, 1) AND last_used > {now} + {GRACE};
             UPDATE activity SET at = {now} * 1000 WHERE at > ({now} + {GRACE}) * 1000;
             UPDATE claims SET at = {now} * 1000 WHERE at > ({now} + {GRACE}) * 1000;
             DELETE FROM totals WHERE quarter * {QUARTER} > {now} + {GRACE};"
        ))
    }

    /// A rate limit may reach further back than the log. Its bare times move to entry 0, which is
    /// never shown.
    fn keep_claims_of_limits(&self, transaction: &Transaction) -> rusqlite::Result<()> {
        let log = self.log;
        let limit = self.time.sure.as_second() - LONGEST_LIMIT;
        let counted = format!(
            "name LIKE 'limit %' AND entry IN
                (SELECT id FROM activity WHERE id > 0 AND at < {log} * 1000 AND outcome != 'not_run')"
        );
        transaction.execute_batch(&format!(
            "INSERT OR IGNORE INTO activity (id, at, session, project, source, action, counts, tags, outcome)
                SELECT 0, 0, '', '', '', 'passed', '{{}}', '[]', 'ran' FROM claims WHERE {counted} LIMIT 1;
             UPDATE claims SET entry = 0 WHERE {counted};
             DELETE FROM claims WHERE entry = 0 AND at < {limit} * 1000;"
        ))
    }

    fn delete_expired(&self, transaction: &Transaction) -> rusqlite::Result<()> {
        let Self { usual, copied, log, time } = self;
        let now = time.stamp.as_second();
        transaction.execute_batch(&format!(
            "DELETE FROM activity WHERE id > 0 AND at < {log} * 1000;
             DELETE FROM totals WHERE quarter * {QUARTER} < {log} - {QUARTER};
             DELETE FROM vault WHERE is_copied = 0 AND last_used < {usual};
             DELETE FROM vault WHERE is_copied = 1 AND last_used < {copied};
             DELETE FROM learnt WHERE at < {usual};
             DELETE FROM unlearnt WHERE at < {usual};
             DELETE FROM consulted WHERE at < {now} - {DAY};
             DELETE FROM disks WHERE at < {now} - {DAY};
             DELETE FROM sources WHERE at < {usual} AND source NOT IN (SELECT source FROM records);
             UPDATE places SET sealed = NULL WHERE at < {usual} AND sealed IS NOT NULL;
             DELETE FROM places WHERE at < min({usual}, {log});
             DELETE FROM switches WHERE rowid < (SELECT max(rowid) FROM switches WHERE at < {log} * 1000);
             DELETE FROM readings WHERE at < {usual};
             DELETE FROM copies WHERE at < {copied};
             DELETE FROM harmless WHERE at < {copied};
             DELETE FROM originals WHERE at < {copied};
             DELETE FROM heads WHERE NOT EXISTS (SELECT 1 FROM known);"
        ))
    }
}
