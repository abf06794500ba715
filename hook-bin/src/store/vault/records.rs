//! The values that belong to one person, because they stood in one row.

use rusqlite::params;

use super::read::{COLUMNS, Stored, peek};
use super::seal::Seal;
use crate::base::Result;
use crate::store::Store;

/// A value of someone's record, in its usual spelling.
pub struct Member {
    /// The digits of its tag.
    pub id: String,
    pub stored: Stored,
}

/// Every record that the value with these digits is in, each with all its values, that one too.
/// Two people with one name give two records.
pub fn of(store: &Store, digits: &str) -> Result<Vec<Vec<Member>>> {
    if peek(store, digits)?.is_none() {
        return Ok(Vec::new());
    }
    let seal = Seal::new(store.key()?);
    let expiry = store.expiry()?;
    let mut query = store.database()?.prepare_cached(&format!(
        "SELECT DISTINCT {COLUMNS}, record FROM records CROSS JOIN vault ON vault.rowid = entry
         WHERE last_used >= iif(is_copied, ?, ?) AND record IN (
             SELECT record FROM vault CROSS JOIN records ON entry = vault.rowid
             WHERE is_recent IN (0, 1) AND id = ?)
         ORDER BY record"
    ))?;
    let mut rows = query.query(params![expiry.copied, expiry.usual, digits])?;
    let mut records = Vec::<(i64, Vec<Member>)>::new();
    while let Some(row) = rows.next()? {
        let Some(stored) = Stored::open(row, &seal) else { continue };
        let member = Member { id: row.get("id")?, stored };
        let record = row.get("record")?;
        match records.last_mut() {
            Some((last, members)) if *last == record => members.push(member),
            _ => records.push((record, vec![member])),
        }
    }
    Ok(records.into_iter().map(|(_, members)| members).collect())
}

/// Every spelling that is stored under these digits, the usual one first.
pub fn spellings(store: &Store, digits: &str) -> Result<Vec<Stored>> {
    let Some(usual) = peek(store, digits)? else { return Ok(Vec::new()) };
    let seal = Seal::new(store.key()?);
    let expiry = store.expiry()?;
    // The character after the dot sorts after every id with a suffix.
    let mut query = store.database()?.prepare_cached(&format!(
        "SELECT {COLUMNS} FROM vault WHERE is_recent IN (0, 1) AND id > ?1 || '.' AND id < ?1 || '/'
         AND last_used >= iif(is_copied, ?2, ?3) ORDER BY rowid"
    ))?;
    let mut rows = query.query(params![digits, expiry.copied, expiry.usual])?;
    let mut all = vec![usual];
    while let Some(row) = rows.next()? {
        all.extend(Stored::open(row, &seal));
    }
    Ok(all)
}
