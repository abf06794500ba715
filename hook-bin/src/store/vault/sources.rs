//! What is known of the person's files: which versions have been learnt, and which calls read them.

use std::path::{Path, PathBuf};

use chacha20poly1305::XNonce;
use chacha20poly1305::aead::Generate;
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};

use super::read::now;
use super::seal::Seal;
use crate::base::Result;
use crate::store::Store;
use crate::store::expiry::{DAY, FRESH};

/// A file, whatever its version.
#[derive(Clone, Copy)]
pub struct Source(pub(super) i64);

/// One version of a file that has been looked through.
pub struct Learnt {
    /// Its values are in the vault.
    pub is_stored: bool,
    /// Tells whether a text holds one of them, without opening the file.
    pub sieve: Vec<u8>,
}

pub struct Sources<'a> {
    store: &'a Store,
    database: &'a Connection,
    seal: Seal,
}

impl<'a> Sources<'a> {
    /// Needs the key.
    pub fn open(store: &'a Store) -> Result<Self> {
        let seal = Seal::new(store.key()?);
        Ok(Self { store, database: store.database()?, seal })
    }

    pub fn of(&self, path: &Path) -> Source {
        Source(self.seal.hash(path.as_os_str().as_encoded_bytes()))
    }

    /// Hashes a number under the key, so that a sieve gives no value away.
    pub fn conceal(&self, number: u64) -> u64 {
        self.seal.hash(&number.to_le_bytes()).cast_unsigned()
    }

    /// A version is forgotten a little before the values that it brought expire.
    pub fn learnt(&self, version: &str) -> Result<Option<Learnt>> {
        let query = "SELECT is_stored, sieve FROM learnt WHERE version = ? AND at >= ?";
        let wanted = [self.seal.hash(version.as_bytes()), self.store.expiry()?.usual + FRESH];
        let mut query = self.database.prepare_cached(query)?;
        let row = query.query_row(wanted, |row| row.try_into()).optional()?;
        Ok(row.map(|(is_stored, sieve)| Learnt { is_stored, sieve }))
    }

    pub fn note_learnt(&self, version: &str, learnt: &Learnt) -> Result<()> {
        let version = self.seal.hash(version.as_bytes());
        let row = params![version, now(self.store)?, learnt.is_stored, learnt.sieve];
        self.database
            .prepare_cached("INSERT OR REPLACE INTO learnt VALUES (?, ?, ?, ?)")?
            .execute(row)?;
        Ok(())
    }

    /// The outcome of a disk's trial, which holds for a day.
    pub fn disk_notes_reads(&self, trial: &str) -> Result<Option<bool>> {
        let query = "SELECT notes_reads FROM disks WHERE trial = ?1 AND at BETWEEN ?2 - ?3 AND ?2";
        let wanted = [self.seal.hash(trial.as_bytes()), now(self.store)?, DAY];
        Ok(self.database.query_row(query, wanted, |row| row.get(0)).optional()?)
    }

    pub fn note_disk(&self, trial: &str, notes_reads: bool) -> Result<()> {
        let row = params![self.seal.hash(trial.as_bytes()), now(self.store)?, notes_reads];
        self.database.execute("INSERT OR REPLACE INTO disks VALUES (?, ?, ?)", row)?;
        Ok(())
    }

    /// Notes that this call has read the file. `project` and `file` are as the log writes them.
    pub fn note_read(&self, source: Source, project: &str, file: &str) -> Result<()> {
        let now = now(self.store)?;
        let call = self.seal.hash(self.store.names().call.as_bytes());
        let by_the_call = "INSERT OR IGNORE INTO consulted VALUES (?, ?, ?)";
        self.database.prepare_cached(by_the_call)?.execute([call, source.0, now])?;
        let in_the_project = "INSERT INTO sources VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO UPDATE SET file = ?3, at = ?4 WHERE at < ?4 - ?5";
        let row = params![source.0, project, file, now, FRESH];
        self.database.prepare_cached(in_the_project)?.execute(row)?;
        Ok(())
    }

    /// Notes that this conversation has read a file that was too large to learn.
    pub fn note_unlearnt(&self, path: &Path) -> Result<()> {
        let sealed =
            self.seal.close(&XNonce::generate(), "unlearnt", path.to_string_lossy().as_bytes())?;
        let row = params![self.conversation(), self.of(path).0, sealed, now(self.store)?];
        self.database.execute("INSERT OR IGNORE INTO unlearnt VALUES (?, ?, ?, ?)", row)?;
        Ok(())
    }

    /// Those files, each with when the conversation first read it.
    pub fn unlearnt(&self) -> Result<Vec<(PathBuf, Timestamp)>> {
        let query = "SELECT sealed, at FROM unlearnt WHERE conversation = ?";
        let mut query = self.database.prepare_cached(query)?;
        let mut files = Vec::new();
        for row in query.query_map([self.conversation()], |row| row.try_into())? {
            let (sealed, at): (Vec<u8>, i64) = row?;
            if let Some(path) = self.seal.open("unlearnt", &sealed) {
                let path = PathBuf::from(String::from_utf8_lossy(&path).into_owned());
                files.push((path, Timestamp::from_second(at).unwrap_or_default()));
            }
        }
        Ok(files)
    }

    fn conversation(&self) -> i64 {
        self.seal.hash(self.store.names().conversation.as_bytes())
    }
}
