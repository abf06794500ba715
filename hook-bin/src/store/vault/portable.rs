//! The vault's contents without the key, as an export holds them: reading them out, and adding them.

use std::collections::BTreeMap;
use std::mem;

use chacha20poly1305::XNonce;
use chacha20poly1305::aead::Generate;
use encoding_rs::Encoding;
use rusqlite::{OptionalExtension, Transaction, params};
use secrecy::ExposeSecret;

use super::index::{Additions, Keys};
use super::read::{COLUMNS, Stored, now, touch};
use super::seal::Seal;
use super::write::{self, NO_FILE, Value};
use crate::base::{Basis, Form, Kind, Result};
use crate::store::{Store, occasion};

/// So many keys wait in memory before they are written, which is quicker in bulk.
const MOST_WAITING: usize = 100_000;

/// One spelling of a value, under the id that its tags have.
pub struct Portable {
    pub id: String,
    pub kind: Kind,
    pub spelling: Vec<u8>,
    pub encoding: Option<&'static Encoding>,
    pub tail: usize,
    pub basis: Basis,
    pub form: Form,
    pub is_copied: bool,
}

impl Portable {
    pub fn digits(&self) -> &str {
        self.id.split('.').next().unwrap_or_default()
    }

    fn as_a_value(&self) -> Value<'_> {
        Value {
            kind: self.kind,
            normal: str::from_utf8(&self.spelling).unwrap_or_default(),
            spelling: &self.spelling,
            encoding: self.encoding,
            basis: self.basis,
            form: self.form,
            keeps_domain: self.tail > 0,
            tail: self.tail,
            record: None,
        }
    }
}

/// Visits all that has not expired. A value comes before its other spellings.
pub fn each_value(store: &Store, mut visit: impl FnMut(Portable) -> Result<()>) -> Result<()> {
    if !store.has_values()? {
        return Ok(());
    }
    let seal = Seal::new(store.key()?);
    let expiry = store.expiry()?;
    let mut query = store.database()?.prepare(&format!(
        "SELECT {COLUMNS}, is_copied FROM vault INDEXED BY vault_by_id
         WHERE last_used >= iif(is_copied, ?, ?) ORDER BY is_recent, id"
    ))?;
    let mut rows = query.query([expiry.copied, expiry.usual])?;
    while let Some(row) = rows.next()? {
        let Some(stored) = Stored::open(row, &seal) else { continue };
        let encoding: Option<String> = row.get("encoding")?;
        let spelling = match &stored.as_saved {
            Some(bytes) => bytes.expose_secret(),
            None => stored.value.expose_secret().as_bytes(),
        };
        visit(Portable {
            id: row.get("id")?,
            kind: stored.kind,
            spelling: spelling.to_vec(),
            encoding: encoding.and_then(|name| Encoding::for_label(name.as_bytes())),
            tail: stored.tail,
            basis: stored.basis,
            form: stored.form,
            is_copied: row.get("is_copied")?,
        })?;
    }
    Ok(())
}

/// Visits each record once for each file that it came from, with the ids of its values.
pub fn each_record(
    store: &Store,
    mut visit: impl FnMut(Vec<String>, Option<i64>) -> Result<()>,
) -> Result<()> {
    let Some(database) = store.existing_database()? else { return Ok(()) };
    let mut query = database.prepare(
        "SELECT group_concat(id, ' '), source FROM records CROSS JOIN vault ON vault.rowid = entry
         GROUP BY record, source",
    )?;
    for row in query.query_map([], |row| row.try_into())? {
        let (ids, source): (String, i64) = row?;
        let source = if source == NO_FILE { None } else { Some(source) };
        visit(ids.split(' ').map(str::to_owned).collect(), source)?;
    }
    Ok(())
}

/// Visits what cleaning has taken out of the history, each with its id.
pub fn each_original(
    store: &Store,
    mut visit: impl FnMut(String, Vec<u8>) -> Result<()>,
) -> Result<()> {
    let Some(database) = store.existing_database()? else { return Ok(()) };
    let mut query = database.prepare("SELECT id, sealed FROM originals WHERE at >= ?")?;
    for row in query.query_map([store.expiry()?.copied], |row| row.try_into())? {
        let (id, sealed): (String, Vec<u8>) = row?;
        if let Some(original) = Seal::new(store.key()?).open(&id, &sealed) {
            visit(id, original)?;
        }
    }
    Ok(())
}

/// What adding a value comes to.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    New,
    AlreadyHere,
    /// Its id stands for another value here, and goes on doing so.
    Clash,
}

/// Tells what adding values would come to, and changes nothing.
pub struct Comparer<'a> {
    store: &'a Store,
    /// `None` if the vault is empty.
    seal: Option<Seal>,
}

impl<'a> Comparer<'a> {
    pub fn new(store: &'a Store) -> Result<Self> {
        let seal = if store.has_values()? { Some(Seal::new(store.key()?)) } else { None };
        Ok(Self { store, seal })
    }

    pub fn arrival_of(&self, value: &Portable) -> Result<Arrival> {
        let Some(seal) = &self.seal else { return Ok(Arrival::New) };
        let query = "SELECT digest = ? FROM vault WHERE is_recent IN (0, 1) AND id = ?";
        let wanted = params![value.as_a_value().digest(seal), value.id];
        let mut query = self.store.database()?.prepare_cached(query)?;
        Ok(match query.query_row(wanted, |row| row.get(0)).optional()? {
            None => Arrival::New,
            Some(true) => Arrival::AlreadyHere,
            Some(false) => Arrival::Clash,
        })
    }
}

/// Adds to the vault. Nothing that the store writes while this is open is kept until it is committed.
pub struct Importer<'a> {
    transaction: Transaction<'a>,
    seal: Seal,
    keys: Keys,
    additions: Additions,
    waiting: usize,
    now: i64,
    /// The sources that have been added, by their numbers in the export.
    sources: BTreeMap<usize, i64>,
}

impl<'a> Importer<'a> {
    pub fn begin(store: &'a Store, keys: Keys) -> Result<Self> {
        let seal = Seal::new(store.key()?);
        Ok(Self {
            transaction: store.transaction()?,
            seal,
            keys,
            additions: Additions::default(),
            waiting: 0,
            now: now(store)?,
            sources: BTreeMap::new(),
        })
    }

    /// Being imported counts as a use of the value.
    pub fn add_value(&mut self, portable: &Portable) -> Result<()> {
        let value = portable.as_a_value();
        let row = params![
            portable.id,
            value.kind.name(),
            value.digest(&self.seal),
            self.seal.close(&XNonce::generate(), &portable.id, value.spelling)?,
            value.tail as u32,
            self.now,
            portable.is_copied,
            value.basis as u8,
            value.form as u8,
            value.encoding.map(Encoding::name),
        ];
        let insert = "INSERT INTO vault SELECT ?1, ?2, ?3, ?4, ?5, ?6, 0, ?7, ?8, ?9, ?10, 1, 1
            WHERE NOT EXISTS (SELECT 1 FROM vault WHERE is_recent IN (0, 1) AND id = ?1)";
        if self.transaction.prepare_cached(insert)?.execute(row)? == 0 {
            return touch(&self.transaction, &portable.id, self.now, portable.is_copied);
        }
        if portable.id == portable.digits() && value.form == Form::Whole {
            let keys = (self.keys)(value.kind, value.normal, value.basis);
            self.waiting += keys.len();
            self.additions.add(&self.seal, self.transaction.last_insert_rowid(), keys);
        }
        if self.waiting > MOST_WAITING {
            self.waiting = 0;
            mem::take(&mut self.additions).write(&self.seal, &self.transaction)?;
        }
        Ok(())
    }

    /// `real_path` tells the file from any other. The other two are as the log writes them.
    pub fn add_source(
        &mut self,
        number: usize,
        real_path: &str,
        project: &str,
        file: &str,
    ) -> Result<()> {
        let source = self.seal.hash(real_path.as_bytes());
        self.sources.insert(number, source);
        let insert = "INSERT OR IGNORE INTO sources VALUES (?, ?, ?, ?)";
        self.transaction.execute(insert, params![source, project, file, self.now])?;
        Ok(())
    }

    pub fn add_record(&self, ids: &[String], source: Option<usize>) -> Result<()> {
        let query = "SELECT rowid FROM vault WHERE is_recent IN (0, 1) AND id = ?";
        let mut query = self.transaction.prepare_cached(query)?;
        let mut members = Vec::<i64>::new();
        for id in ids {
            if let Some(member) = query.query_row([id], |row| row.get(0)).optional()? {
                members.push(member);
            }
        }
        let record = write::record_id(members.iter().copied());
        let source = source.and_then(|number| self.sources.get(&number)).unwrap_or(&NO_FILE);
        let insert = "INSERT OR IGNORE INTO records VALUES (?, ?, ?)";
        for entry in members {
            self.transaction.prepare_cached(insert)?.execute([entry, record, *source])?;
        }
        Ok(())
    }

    /// A guess is hidden only in the conversations that have been given its tag.
    pub fn note_given(&self, conversation: &str, id: &str) -> Result<()> {
        let conversation = self.seal.hash(occasion::name_of(conversation).as_bytes());
        let insert = "INSERT OR IGNORE INTO given
            SELECT rowid, ? FROM vault WHERE is_recent IN (0, 1) AND id = ? AND kind != 'email'";
        self.transaction.prepare_cached(insert)?.execute(params![conversation, id])?;
        Ok(())
    }

    pub fn add_original(&self, id: &str, original: &[u8]) -> Result<()> {
        let row = params![id, self.now, self.seal.close(&XNonce::generate(), id, original)?];
        self.transaction.execute("INSERT OR IGNORE INTO originals VALUES (?, ?, ?)", row)?;
        Ok(())
    }

    pub fn commit(self) -> Result<()> {
        self.additions.write(&self.seal, &self.transaction)?;
        Ok(self.transaction.commit()?)
    }
}
