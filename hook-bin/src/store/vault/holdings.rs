//! What the vault holds, looked up by value, by record and by file. Guesses count too, and so does
//! what has expired and has not been erased yet.

use std::collections::BTreeSet;

use rusqlite::{Connection, Params, params};
use secrecy::{ExposeSecret, SecretString};

use super::index::{Index, Keys};
use super::read::{COLUMNS, Stored};
use super::seal::Seal;
use super::write::DIGITS;
use crate::base::{Basis, Kind, Result};
use crate::store::Store;

/// Of the values that share a key, and of the records that share a value.
pub const MOST_SHARING: usize = 200;

/// A value in its usual spelling.
#[derive(Clone)]
pub struct Held {
    /// The digits of its tag.
    pub id: String,
    pub kind: Kind,
    pub normal: SecretString,
    pub basis: Basis,
    /// Equal for equal values. One value can have several ids, as when it was also imported.
    pub fingerprint: i64,
    entry: i64,
}

/// A file that a project has read, as the log writes paths.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    pub source: i64,
    pub project: String,
    pub file: String,
}

pub struct Holdings<'a> {
    database: &'a Connection,
    seal: Seal,
}

impl<'a> Holdings<'a> {
    /// `None` if the vault is empty. Otherwise it needs the key.
    pub fn open(store: &'a Store, keys: Keys) -> Result<Option<Self>> {
        if !store.has_values()? {
            return Ok(None);
        }
        let seal = Seal::new(store.key()?);
        // This brings the index up to date.
        Index::open(store, keys)?;
        Ok(Some(Self { database: store.database()?, seal }))
    }

    pub fn with_id(&self, id: &str) -> Result<Option<Held>> {
        Ok(self.select("vault WHERE is_recent IN (0, 1) AND id = ?", [id])?.pop())
    }

    pub fn with_key(&self, key: &str) -> Result<Vec<Held>> {
        let wanted = params![self.seal.hash(key.as_bytes()), MOST_SHARING as u32];
        self.select("known CROSS JOIN vault ON vault.rowid = entry WHERE key = ? LIMIT ?", wanted)
    }

    /// This very value, under each id that it has.
    pub fn with_value(&self, kind: Kind, normal: &str) -> Result<Vec<Held>> {
        let mut all = Vec::new();
        for part in ["whole", "start", "unsure", "part"] {
            let digest = self.seal.digest(kind, part, normal.as_bytes());
            let [short, long, longest] = DIGITS.map(|length| hex::encode(&digest[..length / 2]));
            let made_here = "vault WHERE is_recent IN (0, 1) AND id IN (?, ?, ?) AND digest = ?
                AND NOT is_imported";
            all.extend(self.select(made_here, params![short, long, longest, digest])?);
            let imported = "vault WHERE is_imported = 1 AND digest = ? AND id NOT LIKE '%.%'";
            all.extend(self.select(imported, [digest])?);
        }
        Ok(all)
    }

    /// The parts of it, such as a given name, that were written for a tag with a form and were then
    /// hidden by themselves. A part that was also written for someone else is not among them.
    pub fn parts_written(&self, value: &Held) -> Result<Vec<Held>> {
        let mut query = self.database.prepare_cached(
            "SELECT piece FROM written AS own WHERE entry = ? AND NOT is_whole
             AND NOT EXISTS (SELECT 1 FROM written WHERE hash = own.hash AND entry != own.entry)",
        )?;
        let mut parts = Vec::new();
        for sealed in query.query_map([value.entry], |row| row.get::<_, Vec<u8>>(0))? {
            let text = self.seal.open(&value.id, &sealed?).unwrap_or_default();
            parts.extend(self.with_value(value.kind, &String::from_utf8_lossy(&text))?);
        }
        Ok(parts)
    }

    /// The ids of some of the records that hold it beside another value.
    pub fn records_with(&self, value: &Held) -> Result<BTreeSet<i64>> {
        let mut query = self.database.prepare_cached(
            "SELECT DISTINCT record FROM records AS own WHERE entry = ? AND EXISTS (
                SELECT 1 FROM records WHERE record = own.record AND entry != own.entry) LIMIT ?",
        )?;
        let mut records = BTreeSet::new();
        for twin in self.with_value(value.kind, value.normal.expose_secret())? {
            for record in query.query_map([twin.entry, MOST_SHARING as i64], |row| row.get(0))? {
                records.insert(record?);
            }
        }
        Ok(records)
    }

    pub fn members_of(&self, record: i64) -> Result<Vec<Held>> {
        self.select("vault WHERE rowid IN (SELECT entry FROM records WHERE record = ?)", [record])
    }

    pub fn origins_of_record(&self, record: i64) -> Result<Vec<Origin>> {
        self.origins("WHERE source IN (SELECT source FROM records WHERE record = ?)", [record])
    }

    pub fn origins_of_value(&self, value: &Held) -> Result<Vec<Origin>> {
        self.origins("WHERE source IN (SELECT source FROM records WHERE entry = ?)", [value.entry])
    }

    pub fn all_origins(&self) -> Result<Vec<Origin>> {
        self.origins("", [])
    }

    /// Visits each value that came from a file, with that file's [`Origin::source`].
    pub fn each_from_a_file(&self, mut visit: impl FnMut(&str, i64)) -> Result<()> {
        let query = "SELECT id, source FROM records CROSS JOIN vault ON vault.rowid = entry";
        let mut query = self.database.prepare(query)?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            visit(&row.get::<_, String>(0)?, row.get(1)?);
        }
        Ok(())
    }

    /// Whether it is in a safe copy or a cleaned conversation.
    pub fn is_copied(&self, value: &Held) -> Result<bool> {
        let query = "SELECT 1 FROM vault WHERE rowid = ? AND is_copied";
        Ok(self.database.prepare_cached(query)?.exists([value.entry])?)
    }

    fn origins(&self, condition: &str, wanted: impl Params) -> Result<Vec<Origin>> {
        let query = format!("SELECT source, project, file FROM sources {condition}");
        let mut query = self.database.prepare_cached(&query)?;
        let origins = query.query_map(wanted, |row| {
            Ok(Origin { source: row.get(0)?, project: row.get(1)?, file: row.get(2)? })
        })?;
        Ok(origins.collect::<rusqlite::Result<_>>()?)
    }

    fn select(&self, from: &str, wanted: impl Params) -> Result<Vec<Held>> {
        let query = format!("SELECT {COLUMNS}, vault.rowid AS place FROM {from}");
        let mut query = self.database.prepare_cached(&query)?;
        let mut rows = query.query(wanted)?;
        let mut all = Vec::new();
        while let Some(row) = rows.next()? {
            let Some(Stored { kind, value, basis, .. }) = Stored::open(row, &self.seal) else {
                continue;
            };
            let kind_and_value = format!("{} {}", kind.name(), value.expose_secret());
            all.push(Held {
                id: row.get("id")?,
                kind,
                normal: value,
                basis,
                fingerprint: self.seal.hash(kind_and_value.as_bytes()),
                entry: row.get("place")?,
            });
        }
        Ok(all)
    }
}
