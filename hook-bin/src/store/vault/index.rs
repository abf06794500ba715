//! Finds a value by what it is known by. The index holds only hashes under the key.

use std::sync::LazyLock;

use rusqlite::{Connection, OptionalExtension, params};
use rustc_hash::FxHashMap;
use secrecy::ExposeSecret;

use super::read::{COLUMNS, Stored};
use super::seal::Seal;
use crate::base::{Basis, Error, Kind, Result};
use crate::store::Store;
use crate::store::expiry::Expiry;

/// Each key of a value, from its usual spelling, with the key's head.
pub type Keys = fn(Kind, &str, Basis) -> Vec<(u64, String)>;

/// Of the values that share a key, as people share a given name.
const MOST_SHARING: usize = 4;

pub struct Index<'a> {
    database: &'a Connection,
    seal: Seal,
    expiry: Expiry,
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
        Ok(Some(Self { database, seal, expiry: store.expiry()? }))
    }

    /// Spares each lookup in `work` the locking of the database.
    pub fn reading<R>(&self, work: impl FnOnce() -> R) -> Result<R> {
        self.database.prepare_cached("SAVEPOINT reading")?.execute([])?;
        let result = work();
        self.database.prepare_cached("RELEASE reading")?.execute([])?;
        Ok(result)
    }

    pub fn lengths(&self, head: u64) -> Result<u64> {
        let mut query = self.database.prepare_cached("SELECT lengths FROM heads WHERE head = ?")?;
        let lengths: Option<i64> =
            query.query_row([self.seal.hash(&head.to_le_bytes())], |row| row.get(0)).optional()?;
        Ok(lengths.unwrap_or(0).cast_unsigned())
    }

    /// The oldest first.
    pub fn values(&self, key: &str) -> Result<Vec<Stored>> {
        static QUERY: LazyLock<String> = LazyLock::new(|| {
            format!(
            "SELECT {COLUMNS} FROM known CROSS JOIN vault ON vault.rowid = entry
             WHERE key = ? AND last_used >= iif(is_copied, ?, ?) ORDER BY entry LIMIT {MOST_SHARING}"
        )
        });
        let mut query = self.database.prepare_cached(&QUERY)?;
        let limits = params![self.seal.hash(key.as_bytes()), self.expiry.copied, self.expiry.usual];
        let all = query.query_map(limits, |row| Ok(Stored::open(row, &self.seal)))?;
        Ok(all.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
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
    let (transaction, mut additions) = (store.transaction()?, Additions::default());
    let mut query = transaction.prepare(&format!(
        "SELECT {COLUMNS}, rowid FROM vault WHERE is_indexed = 0 AND form = 0 AND id NOT LIKE '%.%'"
    ))?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        if let Some(stored) = Stored::open(row, seal) {
            additions.add(
                seal,
                row.get("rowid")?,
                keys(stored.kind, stored.value.expose_secret(), stored.basis),
            );
        }
    }
    drop(rows);
    drop(query);
    additions.write(seal, &transaction)?;
    transaction.execute("UPDATE vault SET is_indexed = 1 WHERE is_indexed = 0", [])?;
    Ok(transaction.commit()?)
}
