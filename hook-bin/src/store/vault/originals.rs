//! What cleaning took out of an old conversation that no tag can stand for. It is sealed as a value is.

use chacha20poly1305::XNonce;
use chacha20poly1305::aead::Generate;
use rusqlite::{OptionalExtension, params};

use super::read::now;
use super::seal::Seal;
use crate::base::{Kind, Result};
use crate::store::Store;

/// Returns its id.
pub fn keep(store: &Store, original: &[u8]) -> Result<String> {
    let seal = Seal::new(store.key()?);
    let id = hex::encode(&seal.digest(Kind::Private, "original", original)[..16]);
    let sealed = seal.close(&XNonce::generate(), &id, original)?;
    let row = params![id, now(store)?, sealed];
    store.database()?.execute("INSERT OR REPLACE INTO originals VALUES (?, ?, ?)", row)?;
    Ok(id)
}

pub fn read(store: &Store, id: &str) -> Result<Option<Vec<u8>>> {
    let Some(database) = store.existing_database()? else { return Ok(None) };
    let query = "SELECT sealed FROM originals WHERE id = ? AND at >= ?";
    let sealed: Option<Vec<u8>> = database
        .query_row(query, params![id, store.expiry()?.copied], |row| row.get(0))
        .optional()?;
    sealed.map_or(Ok(None), |sealed| Ok(Seal::new(store.key()?).open(id, &sealed)))
}

/// Whether the vault still has it. This needs no key.
pub fn exists(store: &Store, id: &str) -> Result<bool> {
    let Some(database) = store.existing_database()? else { return Ok(false) };
    Ok(database.prepare("SELECT 1 FROM originals WHERE id = ?")?.exists([id])?)
}
