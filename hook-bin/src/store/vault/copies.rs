//! The safe copies whose values are still kept.

use std::collections::BTreeSet;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use rusqlite::params;
use serde::Serialize;
use ts_rs::TS;

use crate::base::Result;
use crate::store::Store;
use crate::store::expiry::DAY;

#[derive(Serialize, TS)]
pub struct SafeCopy {
    /// Without any value in it.
    pub name: String,
    #[ts(type = "string")]
    pub saved_at: Timestamp,
    pub values: u32,
    #[ts(type = "string")]
    pub until: Date,
    /// The digits of its tags, with a space between them.
    #[serde(skip)]
    pub ids: String,
    /// The path of the file that it was made from, as the log writes paths. It may be empty.
    #[serde(skip)]
    pub original: String,
}

/// The day on which the values of a copy that is made at this moment go, unless they are used again.
pub fn last_day(store: &Store, saved_at: Timestamp) -> Date {
    let days = store.config.keeping().copies;
    TimeZone::system()
        .to_datetime(saved_at + SignedDuration::from_secs(i64::from(days) * DAY))
        .date()
}

/// `ids` and `original` are as in [`SafeCopy`]. The same copy is noted once.
pub fn note(
    store: &Store,
    saved_at: Timestamp,
    name: &str,
    values: u32,
    ids: &str,
    original: &str,
) -> Result<()> {
    let insert = "INSERT INTO copies SELECT ?1, ?2, ?3, ?4, ?5
        WHERE NOT EXISTS (SELECT 1 FROM copies WHERE at = ?1 AND name = ?2 AND count = ?3 AND ids = ?4)";
    let row = params![store.stamp(saved_at)?.as_second(), name, values, ids, original];
    store.database()?.execute(insert, row)?;
    Ok(())
}

/// The latest first.
pub fn all(store: &Store) -> Result<Vec<SafeCopy>> {
    let Some(database) = store.existing_database()? else { return Ok(Vec::new()) };
    let mut query = database.prepare(
        "SELECT at, name, count, ids, original FROM copies WHERE at >= ? ORDER BY rowid DESC",
    )?;
    let all = query.query_map([store.expiry()?.copied], |row| {
        let saved_at = Timestamp::from_second(row.get(0)?).unwrap_or_default();
        Ok(SafeCopy {
            name: row.get(1)?,
            saved_at,
            values: row.get(2)?,
            until: last_day(store, saved_at),
            ids: row.get(3)?,
            original: row.get(4)?,
        })
    })?;
    Ok(all.collect::<rusqlite::Result<_>>()?)
}

/// The ids of the values that were in a safe copy or a cleaned conversation when the database left
/// format 2, which did not note where cleaning had put its tags.
pub fn copied_in_format_2(store: &Store) -> Result<BTreeSet<String>> {
    let Some(database) = store.existing_database()? else { return Ok(BTreeSet::new()) };
    let mut query = database.prepare("SELECT id FROM copied_in_format_2")?;
    let ids = query.query_map([], |row| row.get(0))?;
    Ok(ids.collect::<rusqlite::Result<_>>()?)
}
