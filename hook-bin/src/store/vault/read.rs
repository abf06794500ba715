//! Reading values by their ids, keeping them and erasing them.

use std::collections::BTreeSet;

use encoding_rs::Encoding;
use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row, params};
use secrecy::{SecretSlice, SecretString};
use serde_json::json;

use super::seal::Seal;
use crate::base::{Basis, Error, Form, Kind, Result};
use crate::store::expiry::{DAY, FRESH};
use crate::store::{Store, clock, database};

pub(super) const COLUMNS: &str = "id, kind, sealed, tail, last_used, basis, form, encoding";

pub struct Stored {
    pub kind: Kind,
    pub value: SecretString,
    /// How many bytes at the end of `value` follow the tag in the clear.
    pub tail: usize,
    pub basis: Basis,
    pub form: Form,
    /// Its bytes, if its file was in an older encoding.
    pub as_saved: Option<SecretSlice<u8>>,
    last_used: i64,
}

impl Stored {
    /// Unseals a row of the [`COLUMNS`]. Returns `None` if any part of it is damaged.
    pub(super) fn open(row: &Row, seal: &Seal) -> Option<Self> {
        let id = row.get_ref(0).ok()?.as_str().ok()?;
        let label = row.get_ref(1).ok()?.as_str().ok()?;
        let sealed = row.get_ref(2).ok()?.as_blob().ok()?;
        let tail = row.get::<_, u32>(3).ok()? as usize;
        let last_used = row.get(4).ok()?;
        let basis = row.get::<_, u32>(5).ok()? as usize;
        let form = row.get::<_, u32>(6).ok()? as usize;
        let encoding: Option<String> = row.get(7).ok()?;

        let bytes = seal.open(id, sealed)?;
        let (value, as_saved) = match encoding {
            Some(name) => {
                let encoding = Encoding::for_label(name.as_bytes())?;
                let (text, _) = encoding.decode_without_bom_handling(&bytes);
                (text.into_owned(), Some(bytes.into()))
            }
            None => (String::from_utf8(bytes).ok()?, None),
        };
        let tail_start = value.len().checked_sub(tail)?;
        if !value.is_char_boundary(tail_start) {
            return None;
        }
        Some(Self {
            kind: Kind::from_label(label)?,
            value: value.into(),
            tail,
            basis: *Basis::ALL.get(basis)?,
            form: *Form::ALL.get(form)?,
            as_saved,
            last_used,
        })
    }
}

/// The value with this id, which counts as a use of it. The key is needed only if there is one.
pub fn read(store: &Store, id: &str) -> Result<Option<Stored>> {
    let Some(stored) = peek(store, id)? else { return Ok(None) };
    if now(store)? - stored.last_used > FRESH {
        touch(store.database()?, id, now(store)?, false)?;
    }
    Ok(Some(stored))
}

/// Counts a use of each of these values that has not expired.
pub fn keep(store: &Store, ids: &BTreeSet<String>) -> Result<()> {
    if ids.is_empty() || store.existing_database()?.is_none() {
        return Ok(());
    }
    clock::note_use(&store.home);
    let expiry = store.expiry()?;
    // Using a spelling is also a use of the value.
    let usual_ids = ids.iter().filter_map(|id| id.split_once('.')).map(|(digits, _)| digits);
    let ids = Vec::from_iter(ids.iter().map(String::as_str).chain(usual_ids));
    store.database()?.execute(
        "UPDATE vault SET last_used = ?1
         WHERE is_recent IN (0, 1) AND id IN (SELECT value FROM json_each(?2))
         AND last_used BETWEEN iif(is_copied, ?3, ?4) AND ?1 - ?5",
        params![now(store)?, json!(ids).to_string(), expiry.copied, expiry.usual, FRESH],
    )?;
    Ok(())
}

/// How many days ago the value was last used that has waited longest, outside copies.
pub fn longest_wait(store: &Store) -> Result<i64> {
    let Some(database) = store.existing_database()? else { return Ok(0) };
    let query = "SELECT coalesce((? - min(last_used)) / ?, 0) FROM vault WHERE is_copied = 0";
    Ok(database.query_row(query, [now(store)?, DAY], |row| row.get(0))?)
}

/// Erases every value, from the write-ahead log too.
pub fn erase(store: &Store) -> Result<()> {
    let Some(database) = store.existing_database()? else { return Ok(()) };
    database.execute_batch(
        "DELETE FROM known; DELETE FROM heads; DELETE FROM learnt; DELETE FROM readings; DELETE FROM copies;
         DELETE FROM harmless; DELETE FROM originals; DELETE FROM given; DELETE FROM records;
         DELETE FROM sources; DELETE FROM consulted; DELETE FROM unlearnt; UPDATE places SET sealed = NULL;
         DELETE FROM copied_in_format_2; DELETE FROM vault",
    )?;
    database::wipe_log(database, database::BUSY_DEADLINE)
}

/// As [`read`], without keeping the value any longer.
pub fn peek(store: &Store, id: &str) -> Result<Option<Stored>> {
    let Some(database) = store.existing_database()? else { return Ok(None) };
    let expiry = store.expiry()?;
    let query = format!(
        "SELECT {COLUMNS} FROM vault WHERE is_recent IN (0, 1) AND id = ? AND last_used >= iif(is_copied, ?, ?)"
    );
    let mut query = database.prepare_cached(&query)?;
    let mut rows = query.query(params![id, expiry.copied, expiry.usual])?;
    let Some(row) = rows.next()? else { return Ok(None) };
    let stored = Stored::open(row, &Seal::new(store.key()?)).ok_or(Error::DamagedValue)?;
    Ok(Some(stored))
}

/// Whether this vault has made the tag, and never for a copy.
pub fn is_only_in_conversations(store: &Store, id: &str) -> Result<bool> {
    let Some(database) = store.existing_database()? else { return Ok(false) };
    let mut query = database
        .prepare_cached("SELECT is_copied FROM vault WHERE is_recent IN (0, 1) AND id = ?")?;
    Ok(query.query_row([id], |row| row.get(0)).optional()? == Some(false))
}

pub(super) fn now(store: &Store) -> Result<i64> {
    Ok(store.stamp(Timestamp::now())?.as_second())
}

/// Counts a use. Using a spelling is also a use of the value, which must outlive its spellings.
pub(super) fn touch(
    database: &rusqlite::Connection,
    id: &str,
    now: i64,
    is_copy: bool,
) -> Result<()> {
    let update = "UPDATE vault SET last_used = ?, is_copied = is_copied OR ?
        WHERE is_recent IN (0, 1) AND id IN (?, ?)";
    database.prepare_cached(update)?.execute(params![now, is_copy, id, id.split('.').next()])?;
    Ok(())
}
