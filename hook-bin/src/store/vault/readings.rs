//! What has been read in pictures, so that none is read twice. It is sealed as a value is.

use chacha20poly1305::XNonce;
use chacha20poly1305::aead::Generate;
use rusqlite::{OptionalExtension, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::read::now;
use super::seal::Seal;
use crate::base::Result;
use crate::store::Store;

/// What `read` gave when it was last asked this. Without the key it is asked each time.
pub fn remembered<T: Serialize + DeserializeOwned>(
    store: &Store,
    question: &[u8],
    read: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let Ok(seal) = store.key().map(Seal::new) else { return read() };
    let id = seal.hash(question);
    let database = store.database()?;
    let query = "SELECT sealed FROM readings WHERE id = ? AND at >= ?";
    let sealed: Option<Vec<u8>> =
        database.query_row(query, [id, store.expiry()?.usual], |row| row.get(0)).optional()?;
    let name = hex::encode(question);
    if let Some(known) =
        sealed.and_then(|sealed| serde_json::from_slice(&seal.open(&name, &sealed)?).ok())
    {
        return Ok(known);
    }
    let answer = read()?;
    let sealed =
        seal.close(&XNonce::generate(), &name, serde_json::json!(answer).to_string().as_bytes())?;
    database.execute(
        "INSERT OR REPLACE INTO readings VALUES (?, ?, ?)",
        params![id, now(store)?, sealed],
    )?;
    Ok(answer)
}
