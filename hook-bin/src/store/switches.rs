//! When each kind of value was switched off, for a client's report.
//!
//! The config can be edited by hand, so a change is noted by whoever next opens the database.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};
use serde_json::json;

use super::{Config, Home, files};
use crate::base::{Kind, Result};

/// A time during which the same kinds were not hidden.
pub struct Gap {
    pub from: Timestamp,
    /// `None` if it has not ended.
    pub until: Option<Timestamp>,
    pub kinds: Vec<Kind>,
}

pub(super) fn note(database: &Connection, home: &Home, config: &Config) -> Result<()> {
    let kinds_off = json!(config.kinds_not_hidden()).to_string();
    let query = "SELECT at, kinds_off FROM switches ORDER BY rowid DESC LIMIT 1";
    let last = database.prepare_cached(query)?.query_row([], |row| row.try_into()).optional()?;
    let (last_at, last_off): (i64, String) = last.unwrap_or((0, "[]".to_owned()));
    if kinds_off != last_off {
        let now = Timestamp::now();
        let changed_at = files::changed_at(&home.config()).unwrap_or(now).min(now);
        let at = changed_at.as_millisecond().max(last_at);
        database.execute("INSERT INTO switches VALUES (?, ?)", params![at, kinds_off])?;
    }
    Ok(())
}

/// The oldest first.
pub(super) fn gaps(database: &Connection) -> Result<Vec<Gap>> {
    let query = "SELECT at, lead(at) OVER (ORDER BY rowid), kinds_off FROM switches ORDER BY rowid";
    let mut query = database.prepare(query)?;
    let moment = |at: i64| Timestamp::from_millisecond(at).unwrap_or_default();
    let mut gaps = Vec::new();
    for row in query.query_map([], |row| row.try_into())? {
        let (from, until, kinds): (i64, Option<i64>, String) = row?;
        let kinds: Vec<Kind> = serde_json::from_str(&kinds).unwrap_or_default();
        if !kinds.is_empty() {
            gaps.push(Gap { from: moment(from), until: until.map(moment), kinds });
        }
    }
    Ok(gaps)
}
