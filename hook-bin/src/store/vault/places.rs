//! The names of folders and files that hold a value. The log has an id for each, and the real name
//! is sealed here.

use chacha20poly1305::XNonce;
use chacha20poly1305::aead::Generate;
use rusqlite::{OptionalExtension, params};

use super::read::now;
use super::seal::Seal;
use crate::base::{Kind, Result};
use crate::store::Store;
use crate::store::expiry::FRESH;

/// How many hex digits an id has.
pub const ID_DIGITS: usize = 12;

/// The same for the same name, and of no use without the key.
pub fn id(store: &Store, name: &str) -> Result<String> {
    let digest = Seal::new(store.key()?).digest(Kind::Private, "place", name.as_bytes());
    Ok(hex::encode(&digest[..ID_DIGITS / 2]))
}

/// Needs no key.
pub fn has_any(store: &Store) -> Result<bool> {
    let Some(database) = store.existing_database()? else { return Ok(false) };
    Ok(database.prepare_cached("SELECT 1 FROM places")?.exists([])?)
}

/// How the log has written this name before, if it has. That counts as a use of it.
pub fn logged(store: &Store, name: &str) -> Result<Option<String>> {
    let query = "SELECT logged, sealed IS NOT NULL AND at > ? FROM places WHERE id = ?";
    let wanted = params![now(store)? - FRESH, id(store, name)?];
    let mut query = store.database()?.prepare_cached(query)?;
    let row = query.query_row(wanted, |row| row.try_into()).optional()?;
    let Some((logged, is_fresh)): Option<(String, bool)> = row else { return Ok(None) };
    if !is_fresh {
        keep(store, name, &logged)?;
    }
    Ok(Some(logged))
}

pub fn keep(store: &Store, name: &str, logged: &str) -> Result<()> {
    let id = id(store, name)?;
    let sealed = Seal::new(store.key()?).close(&XNonce::generate(), &id, name.as_bytes())?;
    let row = params![id, logged, sealed, now(store)?];
    store.database()?.execute("INSERT OR REPLACE INTO places VALUES (?, ?, ?, ?)", row)?;
    Ok(())
}

/// `None` once it has expired or been erased.
pub fn real_name(store: &Store, id: &str) -> Result<Option<String>> {
    let Some(database) = store.existing_database()? else { return Ok(None) };
    let query = "SELECT sealed FROM places WHERE id = ? AND at >= ? AND sealed IS NOT NULL";
    let wanted = params![id, store.expiry()?.usual];
    let sealed = database.prepare_cached(query)?.query_row(wanted, |row| row.get(0)).optional()?;
    let Some(sealed): Option<Vec<u8>> = sealed else { return Ok(None) };
    let name = Seal::new(store.key()?).open(id, &sealed);
    Ok(name.and_then(|name| String::from_utf8(name).ok()))
}

/// How the log writes each name that has not expired, and the real name.
pub fn all(store: &Store) -> Result<Vec<(String, String)>> {
    let Some(database) = store.existing_database()? else { return Ok(Vec::new()) };
    let mut all = Vec::new();
    for row in
        database.prepare("SELECT id, logged FROM places")?.query_map([], |row| row.try_into())?
    {
        let (id, logged): (String, String) = row?;
        all.extend(real_name(store, &id)?.map(|name| (logged, name)));
    }
    Ok(all)
}
