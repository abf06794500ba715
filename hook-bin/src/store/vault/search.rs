//! Looks through every value for a few letters that the person has typed.

use secrecy::ExposeSecret;

use super::read::{COLUMNS, Stored};
use super::seal::Seal;
use crate::base::Result;
use crate::store::Store;

/// The ids of the latest values, and of the names of files and folders, for which `fits` holds.
/// Secrets are passed over.
pub fn ids(store: &Store, most: usize, fits: impl Fn(&str) -> bool) -> Result<Vec<String>> {
    let Some(database) = store.existing_database()? else { return Ok(Vec::new()) };
    if !database.prepare("SELECT 1 FROM vault UNION ALL SELECT 1 FROM places")?.exists([])? {
        return Ok(Vec::new());
    }
    let seal = Seal::new(store.key()?);
    let mut ids = Vec::new();

    let mut query = database.prepare("SELECT id, sealed FROM places WHERE sealed IS NOT NULL")?;
    for place in query.query_map([], |row| <(String, Vec<u8>)>::try_from(row))? {
        let (id, sealed) = place?;
        if seal.open(&id, &sealed).is_some_and(|name| fits(&String::from_utf8_lossy(&name))) {
            ids.push(id);
        }
    }

    let expiry = store.expiry()?;
    let mut query = database.prepare(&format!(
        "SELECT {COLUMNS} FROM vault WHERE kind != 'secret' AND +last_used >= iif(is_copied, ?, ?)
         ORDER BY rowid DESC"
    ))?;
    let mut rows = query.query([expiry.copied, expiry.usual])?;
    while ids.len() < most
        && let Some(row) = rows.next()?
    {
        if Stored::open(row, &seal).is_some_and(|stored| fits(stored.value.expose_secret())) {
            let id: String = row.get("id")?;
            ids.push(id.split('.').next().unwrap_or(&id).to_owned());
        }
    }
    Ok(ids)
}
