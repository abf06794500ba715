//! The safe copies whose values are still kept.

use std::collections::BTreeSet;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use rusqlite::params;
use serde::Serialize;
use ts_rs::TS;

use super::read::now;
use crate::base::Result;
use crate::store::Store;
use crate::store::expiry::{COPY_DAYS, DAY};

#[derive(Serialize, TS)]
pub struct SafeCopy {
    /// Without any value in it.
    pub name: String,
    #[ts(type = "string")]
    pub saved_at: Timestamp,
    pub values: u32,
    #[ts(type = "string")]
    pub until: Date,
}

/// The day on which the values of a copy that is made at this moment go, unless they are used again.
pub fn last_day(store: &Store, saved_at: Timestamp) -> Date {
    let days = store.config.keep_values_days.map_or(COPY_DAYS, u16::from);
    TimeZone::system()
        .to_datetime(saved_at + SignedDuration::from_secs(i64::from(days) * DAY))
        .date()
}

pub fn note(store: &Store, name: &str, values: usize) -> Result<()> {
    Ok(store
        .database()?
        .execute(
            "INSERT INTO copies (at, name, count) VALUES (?, ?, ?)",
            params![now(store)?, name, values as u32],
        )
        .map(drop)?)
}

/// The latest first.
pub fn all(store: &Store) -> Result<Vec<SafeCopy>> {
    let Some(database) = store.existing_database()? else { return Ok(Vec::new()) };
    let mut query =
        database.prepare("SELECT at, name, count FROM copies WHERE at >= ? ORDER BY rowid DESC")?;
    let all = query.query_map([store.expiry()?.copied], |row| {
        let saved_at = Timestamp::from_second(row.get(0)?).unwrap_or_default();
        Ok(SafeCopy {
            name: row.get(1)?,
            saved_at,
            values: row.get(2)?,
            until: last_day(store, saved_at),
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
