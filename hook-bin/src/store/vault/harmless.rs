//! The pictures that were found to show no value, or were covered, by their SHA-256.

use rusqlite::params;
use sha2::{Digest, Sha256};

use super::read::now;
use crate::base::Result;
use crate::store::Store;

pub fn note(store: &Store, content: &[u8]) -> Result<()> {
    let row = params![&Sha256::digest(content)[..], now(store)?];
    Ok(store.database()?.execute("INSERT OR REPLACE INTO harmless VALUES (?, ?)", row).map(drop)?)
}

pub fn has(store: &Store, content: &[u8]) -> Result<bool> {
    let Some(database) = store.existing_database()? else { return Ok(false) };
    let mut query = database.prepare_cached("SELECT 1 FROM harmless WHERE digest = ?")?;
    Ok(query.exists([&Sha256::digest(content)[..]])?)
}
