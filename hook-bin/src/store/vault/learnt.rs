//! Which versions of the person's files have had their values stored. A record goes before they do.

use rusqlite::{OptionalExtension, params};

use super::read::now;
use super::seal::Seal;
use crate::base::Result;
use crate::store::Store;
use crate::store::expiry::FRESH;

/// How many bytes of its text are still to be learnt, if it has been begun.
pub fn remaining(store: &Store, version: &str) -> Result<Option<usize>> {
    let Some(database) = store.existing_database()? else { return Ok(None) };
    let query = "SELECT remaining FROM learnt WHERE version = ? AND at >= ?";
    let limits = [Seal::new(store.key()?).hash(version.as_bytes()), store.expiry()?.usual + FRESH];
    Ok(database
        .query_row(query, limits, |row| row.get::<_, u32>(0))
        .optional()?
        .map(|bytes| bytes as usize))
}

pub fn note(store: &Store, version: &str, remaining: usize) -> Result<()> {
    let row =
        params![Seal::new(store.key()?).hash(version.as_bytes()), now(store)?, remaining as u32];
    Ok(store
        .database()?
        .execute("INSERT OR REPLACE INTO learnt VALUES (?, ?, ?)", row)
        .map(drop)?)
}
