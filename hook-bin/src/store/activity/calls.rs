//! Guarded calls in the log: what each one claimed, and whether it then ran.

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Transaction, params};

use super::write::{digest, insert};
use super::{Entry, Outcome};
use crate::base::{Result, name_of};
use crate::store::Store;
use crate::store::moment::Moment;

/// A new limit looks back over this many guarded calls.
const MOST_LOOKED_AT: u32 = 2000;

/// The claims so far. No other process can add one until this is finished or dropped.
pub struct Ledger<'a> {
    store: &'a Store,
    transaction: Transaction<'a>,
    moment: Moment,
    once: Option<[u8; 16]>,
    /// The entry of this very call, if it has been judged already.
    earlier: Option<i64>,
    pub now: Timestamp,
}

impl<'a> Ledger<'a> {
    /// A call with an `occasion` that was seen before gets the ledger as it stood then.
    pub fn open(store: &'a Store, occasion: Option<&str>) -> Result<Self> {
        let transaction = store.transaction()?;
        let once = occasion.map(digest);
        let earlier: Option<(i64, i64)> = transaction
            .query_row("SELECT id, at FROM activity WHERE once = ?", [once], |row| row.try_into())
            .optional()?;
        let then = earlier.and_then(|(_, at)| Timestamp::from_millisecond(at).ok());
        let moment = Moment::now();
        let now = then.map_or(moment.at, |then| then.min(moment.at));
        Ok(Self { store, transaction, moment, once, earlier: earlier.map(|(id, _)| id), now })
    }

    /// The latest times, among the calls that ran or may yet run.
    pub fn claims(&self, name: &str, most: u32) -> Result<Vec<Timestamp>> {
        self.times(name, most, "outcome != 'not_run'")
    }

    /// The tool and the time of each send that ran or may yet run, and has not made this claim.
    pub fn sends_without(&self, claim: &str) -> Result<Vec<(String, Timestamp)>> {
        let mut query = self.transaction.prepare_cached(
            "SELECT source, at FROM (
                 SELECT id, source, at, is_a_send, outcome FROM activity
                 WHERE rule IS NOT NULL AND id < ?2 ORDER BY id DESC LIMIT ?3
             ) WHERE is_a_send AND outcome != 'not_run' AND at <= ?4
                 AND NOT EXISTS (SELECT 1 FROM claims WHERE entry = id AND name = ?1)",
        )?;
        let now = self.now.as_millisecond();
        let arguments = params![claim, self.first_unseen_entry(), MOST_LOOKED_AT, now];
        let mut sends = Vec::new();
        for row in query.query_map(arguments, |row| row.try_into())? {
            let (tool, at) = row?;
            sends.push((tool, Timestamp::from_millisecond(at).unwrap_or_default()));
        }
        Ok(sends)
    }

    pub fn has_run(&self, name: &str) -> Result<bool> {
        Ok(!self.times(name, 1, "outcome = 'ran'")?.is_empty())
    }

    /// A call that is judged again sees neither its own entry nor any later one.
    fn first_unseen_entry(&self) -> i64 {
        self.earlier.unwrap_or(i64::MAX)
    }

    /// The latest times of a claim, among the calls whose outcome meets this SQL condition.
    fn times(&self, name: &str, most: u32, outcome: &str) -> Result<Vec<Timestamp>> {
        let mut query = self.transaction.prepare_cached(&format!(
            "SELECT claims.at, boot, uptime FROM claims JOIN activity ON id = entry
             WHERE name = ? AND entry < ? AND {outcome} ORDER BY claims.rowid DESC LIMIT ?"
        ))?;
        let before = self.first_unseen_entry();
        let mut times = Vec::new();
        for row in query.query_map(params![name, before, most], |row| row.try_into())? {
            let (at, boot, uptime) = row?;
            let at = Timestamp::from_millisecond(at).unwrap_or_default();
            times.push(self.moment.date_of(&Moment { at, boot, uptime }));
        }
        times.sort_by(|a, b| b.cmp(a));
        Ok(times)
    }

    pub fn finish(self, entry: Entry, claims: &[String]) -> Result<()> {
        if self.earlier.is_none() {
            insert(self.store, &Entry { at: self.now, ..entry }, self.once)?;
            let id = self.transaction.last_insert_rowid();
            let at = self.store.stamp(self.now)?;
            let Moment { boot, uptime, .. } = &self.moment;
            for name in claims {
                let claim = params![name, at.as_millisecond(), id, boot, uptime];
                self.transaction.execute("INSERT INTO claims VALUES (?, ?, ?, ?, ?)", claim)?;
            }
        }
        Ok(self.transaction.commit()?)
    }
}

/// Records how a call ended. One that was given up for not run may still turn out to have run.
pub fn settle(store: &Store, call: &str, outcome: Outcome) -> Result<()> {
    let transaction = store.transaction()?;
    let call = digest(call);
    let has_run = outcome != Outcome::NotRun;
    transaction.execute(
        "UPDATE activity SET outcome = ?2,
             approved_by = CASE WHEN NOT ?3 THEN NULL WHEN action = 'asked' THEN 'dialog' ELSE approved_by END
         WHERE call = ?1 AND action != 'refused' AND outcome IN ('unknown', 'not_run')",
        params![call, name_of(outcome), has_run],
    )?;
    // A dialog may have been open for long, and a limit counts from the sending.
    let Moment { at, boot, uptime } = Moment::now();
    transaction.execute(
        "UPDATE claims SET at = ?2, boot = ?3, uptime = ?4
         WHERE ?5 AND entry IN (SELECT id FROM activity WHERE call = ?1)",
        params![call, store.stamp(at)?.as_millisecond(), boot, uptime, has_run],
    )?;
    Ok(transaction.commit()?)
}
