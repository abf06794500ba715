//! Finds a value by what it is known by. The index holds only hashes under the key.
//!
//! SQLite reads a sector of zeros as rows of nothing, and a search that meets one goes astray without
//! an error. But a search always ends between two neighbouring rows, and if both are sound, what it
//! looked for is really absent. So a lookup that finds nothing reads those two as well.

use std::sync::LazyLock;

use rusqlite::{Connection, params};
use rustc_hash::FxHashMap;
use secrecy::ExposeSecret;

use super::read::{COLUMNS, Stored};
use super::seal::Seal;
use crate::base::{Basis, Error, Kind, Result, Support};
use crate::store::expiry::Expiry;
use crate::store::{Store, database};

/// Each key of a value, from its usual spelling, with the key's head.
pub type Keys = fn(Kind, &str, Basis) -> Vec<(u64, String)>;

/// Only so many are read of the values that share a key, as people share a given name.
const MOST_SHARING: usize = 4;

/// Only so many are read of the records that share a key, as people share a date of birth.
const MOST_RECORDS: usize = 1000;

pub struct Index<'a> {
    database: &'a Connection,
    seal: Seal,
    expiry: Expiry,
    conversation: i64,
    call: i64,
}

impl<'a> Index<'a> {
    /// `None` if nothing is known. Without the key that is so too, unless a value would then go unnoticed.
    pub fn open(store: &'a Store, keys: Keys) -> Result<Option<Self>> {
        let Some(database) = store.existing_database()? else { return Ok(None) };
        let has = |query: &str| database.prepare_cached(query)?.exists([]);
        let is_behind = has("SELECT 1 FROM vault WHERE is_indexed = 0")?;
        if !is_behind && !has("SELECT 1 FROM known")? {
            return Ok(None);
        }
        let seal = match store.key() {
            Err(Error::KeyLocked | Error::KeyLost)
                if !has("SELECT 1 FROM vault WHERE basis = 2")? =>
            {
                return Ok(None);
            }
            key => Seal::new(key?),
        };
        if is_behind {
            catch_up(store, &seal, keys)?;
        }
        let conversation = seal.hash(store.names().conversation.as_bytes());
        let call = seal.hash(store.names().call.as_bytes());
        Ok(Some(Self { database, seal, expiry: store.expiry()?, conversation, call }))
    }

    /// Spares each lookup in `work` the locking of the database.
    pub fn reading<R>(&self, work: impl FnOnce() -> R) -> Result<R> {
        self.database.prepare_cached("SAVEPOINT reading")?.execute([])?;
        let result = work();
        self.database.prepare_cached("RELEASE reading")?.execute([])?;
        Ok(result)
    }

    /// Bit `n` is set if a key of `n` characters starts with this head.
    pub fn lengths(&self, head: u64) -> Result<u64> {
        let wanted = self.seal.hash(&head.to_le_bytes());
        let mut query = self.database.prepare_cached(
            "SELECT * FROM (SELECT head, lengths FROM heads WHERE head >= ?1 ORDER BY head LIMIT 1)
             UNION ALL
             SELECT * FROM (SELECT head, lengths FROM heads WHERE head < ?1 ORDER BY head DESC LIMIT 1)",
        )?;
        let mut neighbours = query.query([wanted])?;
        while let Some(row) = neighbours.next()? {
            match <(i64, i64)>::try_from(row) {
                Ok((_, 0)) | Err(_) => return Err(database::damage()),
                Ok((head, lengths)) if head == wanted => return Ok(lengths.cast_unsigned()),
                Ok(_) => {}
            }
        }
        Ok(0)
    }

    /// The values that have this key, the oldest first. A guess is among them only in a
    /// conversation that has been given its tag.
    pub fn values(&self, key: &str) -> Result<Vec<Stored>> {
        static QUERY: LazyLock<String> = LazyLock::new(|| {
            let columns = format!("SELECT {COLUMNS} FROM known");
            columns
                + " LEFT JOIN vault ON vault.rowid = entry WHERE key = ?1 AND (
                    id IS NULL OR last_used >= iif(is_copied, ?2, ?3) AND (basis > 0 OR EXISTS (
                        SELECT 1 FROM given WHERE given.entry = known.entry AND conversation = ?4)))
                ORDER BY entry"
        });
        let key = self.seal.hash(key.as_bytes());
        let mut query = self.database.prepare_cached(&QUERY)?;
        let wanted = [key, self.expiry.copied, self.expiry.usual, self.conversation];
        let mut rows = query.query(wanted)?;
        let mut values = Vec::new();
        while values.len() < MOST_SHARING
            && let Some(row) = rows.next()?
        {
            // A value leaves the index as it leaves the vault, so its row cannot be missing.
            if row.get_ref(0)?.as_str().is_err() {
                return Err(database::damage());
            }
            values.extend(Stored::open(row, &self.seal));
        }
        if values.is_empty() {
            self.check_the_neighbours_of(key)?;
        }
        Ok(values)
    }

    fn check_the_neighbours_of(&self, key: i64) -> Result<()> {
        let mut query = self.database.prepare_cached(
            "SELECT * FROM (SELECT entry FROM known WHERE key >= ?1 ORDER BY key LIMIT 1)
             UNION ALL
             SELECT * FROM (SELECT entry FROM known WHERE key < ?1 ORDER BY key DESC LIMIT 1)",
        )?;
        let mut neighbours = query.query([key])?;
        while let Some(row) = neighbours.next()? {
            if !row.get::<_, i64>(0).is_ok_and(|entry| entry > 0) {
                return Err(database::damage());
            }
        }
        Ok(())
    }

    /// The support that any of the values with this key has.
    pub fn support(&self, key: &str) -> Result<Support> {
        let mut query = self.database.prepare_cached(
            "SELECT
                EXISTS (SELECT 1 FROM known CROSS JOIN given USING (entry)
                    WHERE key = ?1 AND conversation = ?2),
                EXISTS (SELECT 1 FROM known CROSS JOIN records USING (entry)
                    CROSS JOIN consulted USING (source) WHERE key = ?1 AND call = ?3)",
        )?;
        let wanted = [self.seal.hash(key.as_bytes()), self.conversation, self.call];
        let (is_in_the_conversation, is_in_a_file_read) =
            query.query_row(wanted, |row| row.try_into())?;
        Ok(Support { is_in_the_conversation, is_in_a_file_read })
    }

    /// The ids of the records that hold a value with this key.
    pub fn records(&self, key: &str) -> Result<Vec<i64>> {
        let query = "SELECT record FROM known CROSS JOIN records USING (entry) WHERE key = ?";
        let mut query = self.database.prepare_cached(query)?;
        let records = query.query_map(params![self.seal.hash(key.as_bytes())], |row| row.get(0))?;
        Ok(records.take(MOST_RECORDS).collect::<rusqlite::Result<_>>()?)
    }
}

/// Keys on their way into the index.
#[derive(Default)]
pub(super) struct Additions {
    known: Vec<(i64, i64)>,
    heads: FxHashMap<u64, u64>,
}

impl Additions {
    pub fn add(&mut self, seal: &Seal, entry: i64, keys: Vec<(u64, String)>) {
        for (head, key) in keys {
            self.known.push((seal.hash(key.as_bytes()), entry));
            *self.heads.entry(head).or_default() |= 1 << key.chars().count();
        }
    }

    pub fn write(mut self, seal: &Seal, database: &Connection) -> Result<()> {
        self.known.sort_unstable();
        for row in self.known {
            database.prepare_cached("INSERT OR IGNORE INTO known VALUES (?, ?)")?.execute(row)?;
        }
        let insert = "INSERT INTO heads VALUES (?1, ?2) ON CONFLICT DO UPDATE SET lengths = lengths | ?2 WHERE lengths & ?2 != ?2";
        for (head, lengths) in self.heads {
            database
                .prepare_cached(insert)?
                .execute([seal.hash(&head.to_le_bytes()), lengths.cast_signed()])?;
        }
        Ok(())
    }
}

/// Indexes what an earlier release stored, or what was saved from a damaged database.
fn catch_up(store: &Store, seal: &Seal, keys: Keys) -> Result<()> {
    let transaction = store.transaction()?;
    unindexed(&transaction, seal, keys)?.write(seal, &transaction)?;
    transaction.execute("UPDATE vault SET is_indexed = 1 WHERE is_indexed = 0", [])?;
    Ok(transaction.commit()?)
}

/// The keys of each whole value in its usual spelling that is not in the index yet.
fn unindexed(database: &Connection, seal: &Seal, keys: Keys) -> Result<Additions> {
    let mut additions = Additions::default();
    let mut query = database.prepare(&format!(
        "SELECT {COLUMNS}, rowid FROM vault WHERE is_indexed = 0 AND form = 0 AND id NOT LIKE '%.%'"
    ))?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        if let Some(stored) = Stored::open(row, seal) {
            let keys = keys(stored.kind, stored.value.expose_secret(), stored.basis);
            additions.add(seal, row.get("rowid")?, keys);
        }
    }
    Ok(additions)
}
