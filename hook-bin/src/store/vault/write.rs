//! Stores values in the vault, and gives each spelling of each its id.

use std::hint::black_box;
use std::time::{Duration, Instant};
use std::{mem, thread};

use chacha20poly1305::XNonce;
use chacha20poly1305::aead::Generate;
use encoding_rs::Encoding;
use rusqlite::{OptionalExtension, Transaction, params};
use siphasher::sip::SipHasher13;

use super::index::{Additions, Keys};
use super::read::{now, touch};
use super::seal::Seal;
use super::sources::Source;
use crate::base::{Basis, Error, Form, Kind, Result};
use crate::store::expiry::FRESH;
use crate::store::{Store, clock, database};

/// The lengths of an id's digits: the first that no other value has taken is used.
pub const DIGITS: [usize; 3] = [10, 20, 30];
/// Likewise for the suffix that tells spellings of one value apart.
pub const SUFFIX_DIGITS: [usize; 4] = [2, 4, 8, 16];

/// How long other conversations are kept from writing.
const LONGEST_TURN: Duration = Duration::from_millis(50);
/// The same during a long list. Each turn writes anew the pages of the indexes that it has changed.
const LONGEST_TURN_IN_BULK: Duration = Duration::from_millis(250);
/// So many values are fetched from memory together: see [`read_ahead`].
const READ_AHEAD: usize = 64;
/// New values are indexed apart from the older ones until there are more than this.
const MOST_RECENT: u32 = 4096;
/// The source of a record that came from a tool's output or a prompt.
pub(super) const NO_FILE: i64 = 0;

/// A value as it was found.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub kind: Kind,
    pub normal: &'a str,
    pub spelling: &'a [u8],
    /// That of the spelling, if it is not UTF-8.
    pub encoding: Option<&'static Encoding>,
    pub basis: Basis,
    pub form: Form,
    /// Whether an email's `@domain` follows the tag of its usual spelling in the clear.
    pub keeps_domain: bool,
    /// How many bytes at the end of this spelling do.
    pub tail: usize,
    /// The same for the values of one row, among those that are stored together.
    pub record: Option<u32>,
}

/// What values are stored for.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// Their tags go to the model.
    Conversation,
    /// Their tags go into a text that the person keeps, and must last longer.
    Copy,
    /// They are in this file, and no tag is made.
    Learning(Source),
}

impl Value<'_> {
    /// The same value in its usual spelling.
    pub fn usual(&self) -> Self {
        let domain_start = if self.keeps_domain { self.normal.rfind('@') } else { None };
        let tail = domain_start.map_or(0, |at| self.normal.len() - at);
        let stays_apart = self.form.is_doubtful() || self.form == Form::Part;
        let form = if stays_apart { self.form } else { Form::Whole };
        Self { spelling: self.normal.as_bytes(), encoding: None, form, tail, ..*self }
    }

    fn is_usual(&self) -> bool {
        self.spelling == self.normal.as_bytes()
            && self.encoding.is_none()
            && !matches!(self.form, Form::Number | Form::Verbatim)
    }

    pub(super) fn digest(&self, seal: &Seal) -> [u8; 32] {
        // A tag that stands for a whole value must differ from one that stands for its start.
        let part = match self.form {
            Form::Damaged => "cut",
            Form::Unsure => "unsure",
            Form::Piece => "piece",
            Form::Number => "number",
            Form::Part => "part",
            Form::Verbatim => "verbatim",
            _ if self.tail > 0 => "start",
            _ => "whole",
        };
        match self.encoding {
            Some(encoding) => {
                seal.digest(self.kind, &format!("{part} {}", encoding.name()), self.spelling)
            }
            None => seal.digest(self.kind, part, self.spelling),
        }
    }
}

/// The row of the vault that has an id.
struct Holder {
    row: i64,
    digest: Vec<u8>,
    last_used: i64,
    is_copied: bool,
    basis: u8,
}

/// Where a value is in the vault.
struct Claim {
    id: String,
    row: i64,
    is_new: bool,
}

/// A value on its way into a record.
struct Link {
    /// As [`Value::record`].
    record: u32,
    row: i64,
    is_new: bool,
}

/// One of the values that are stored together, with what is needed to sort them.
struct Pending {
    /// The digest of its usual spelling.
    digest: [u8; 32],
    /// Its place among the values.
    at: usize,
    basis: Basis,
    is_usual: bool,
}

/// Stores values. None is sure to be kept until it is committed.
pub struct Writer<'a> {
    transaction: Transaction<'a>,
    seal: Seal,
    keys: Keys,
    additions: Additions,
    /// Random. Each value gets it mixed with the number of those sealed before.
    nonce: XNonce,
    sealed: u64,
    /// So many values have come that they go straight among the older ones.
    is_bulk: bool,
    /// Some values have ids that were made on another computer.
    has_imported: bool,
    purpose: Purpose,
    conversation: i64,
    now: i64,
    since: Instant,
}

impl<'a> Writer<'a> {
    pub fn begin(store: &'a Store, keys: Keys, purpose: Purpose) -> Result<Self> {
        // The key first: waiting for the keychain must not hold up other processes.
        let seal = Seal::new(store.key()?);
        clock::note_use(&store.home);
        let transaction = store.transaction()?;
        let imported = "SELECT 1 FROM vault WHERE is_imported = 1";
        let has_imported = transaction.prepare_cached(imported)?.exists([])?;
        Ok(Self {
            transaction,
            has_imported,
            conversation: seal.hash(store.names().conversation.as_bytes()),
            seal,
            keys,
            additions: Additions::default(),
            nonce: XNonce::generate(),
            sealed: 0,
            is_bulk: false,
            purpose,
            now: now(store)?,
            since: Instant::now(),
        })
    }

    /// The id of each value: `3fa91c07d2`, or `3fa91c07d2.b7` for an unusual spelling of it.
    pub fn store(&mut self, values: &[Value]) -> Result<Vec<String>> {
        // All that can be is done in the values' own order, in which memory is quick to read.
        let mut ids = Vec::new();
        let mut order = Vec::new();
        for (at, value) in values.iter().enumerate() {
            let digest = value.usual().digest(&self.seal);
            // With room for a suffix, so that the ids stay in this order in memory.
            ids.push(String::with_capacity(16) + &hex::encode(&digest[..DIGITS[0] / 2]));
            order.push(Pending { digest, at, basis: value.basis, is_usual: value.is_usual() });
        }
        // In the order of their ids, a long list passes through the index once.
        order.sort_unstable_by_key(|pending| (pending.digest, pending.at));
        if values.len() > MOST_RECENT as usize && !self.is_bulk {
            self.is_bulk = true;
            self.merge_recent()?;
        }
        let mut links = Vec::new();
        let mut done = 0;
        let mut fetched = 0;
        for same in order.chunk_by(|a, b| a.digest == b.digest) {
            if done >= fetched {
                fetched = done + READ_AHEAD;
                read_ahead(&order[done..], values, &ids);
            }
            done += same.len();
            if self.is_long_open() {
                self.give_way()?;
            }
            self.store_one(same, values, &mut ids, &mut links)?;
        }
        self.write_additions()?;
        self.write_records(links)?;
        Ok(ids)
    }

    /// `same` are all the sightings of one value, in whatever spelling.
    fn store_one(
        &mut self,
        same: &[Pending],
        values: &[Value],
        ids: &mut [String],
        links: &mut Vec<Link>,
    ) -> Result<()> {
        let digest = same[0].digest;
        let basis = same.iter().fold(Basis::Guess, |best, pending| best.max(pending.basis));
        let usual = Value { basis, ..values[same[0].at].usual() };
        let Claim { id, row, is_new } = self.claim(&usual, digest, "")?;
        // An email is hidden by its shape wherever it stands, so it never needs this.
        if !matches!(self.purpose, Purpose::Learning(_)) && usual.kind != Kind::Email {
            let insert = "INSERT OR IGNORE INTO given VALUES (?, ?)";
            self.transaction.prepare_cached(insert)?.execute([row, self.conversation])?;
        }
        for pending in same {
            let value = &values[pending.at];
            if let Some(record) = value.record {
                links.push(Link { record, row, is_new });
            }
            if !pending.is_usual {
                let spelling = self.claim(value, value.digest(&self.seal), &format!("{id}."))?;
                ids[pending.at].clone_from(&spelling.id);
            } else if id.len() > DIGITS[0] || self.has_imported {
                // In any other case the id is the shortest one, which is there already.
                ids[pending.at].clone_from(&id);
            }
        }
        Ok(())
    }

    fn write_records(&mut self, mut links: Vec<Link>) -> Result<()> {
        links.sort_unstable_by_key(|link| (link.record, link.row));
        links.dedup_by_key(|link| (link.record, link.row));
        for members in links.chunk_by(|a, b| a.record == b.record) {
            let source = match self.purpose {
                Purpose::Learning(source) => source.0,
                // A printed row of known values is only another view of a record.
                _ if members.len() < 2 || !members.iter().any(|link| link.is_new) => continue,
                _ => NO_FILE,
            };
            if self.is_long_open() {
                self.give_way()?;
            }
            let id = record_id(members.iter().map(|link| link.row));
            let mut insert = self
                .transaction
                .prepare_cached("INSERT OR IGNORE INTO records VALUES (?, ?, ?)")?;
            for link in members {
                insert.execute([link.row, id, source])?;
            }
        }
        Ok(())
    }

    pub fn commit(self) -> Result<()> {
        let has_many = "SELECT 1 FROM vault WHERE is_recent = 1 LIMIT 1 OFFSET ?";
        if self.sealed > 0 && self.transaction.prepare(has_many)?.exists([MOST_RECENT])? {
            self.merge_recent()?;
        }
        Ok(self.transaction.commit()?)
    }

    pub fn is_long_open(&self) -> bool {
        let longest = if self.is_bulk { LONGEST_TURN_IN_BULK } else { LONGEST_TURN };
        self.since.elapsed() > longest
    }

    /// Keeps what is stored so far, and lets other conversations write.
    fn give_way(&mut self) -> Result<()> {
        self.write_additions()?;
        self.transaction.execute_batch("COMMIT")?;
        thread::sleep(3 * database::BETWEEN_TRIES);
        self.transaction.execute_batch("BEGIN IMMEDIATE")?;
        self.since = Instant::now();
        if self.is_bulk { self.merge_recent() } else { Ok(()) }
    }

    fn write_additions(&mut self) -> Result<()> {
        mem::take(&mut self.additions).write(&self.seal, &self.transaction)
    }

    fn merge_recent(&self) -> Result<()> {
        Ok(self.transaction.execute_batch("UPDATE vault SET is_recent = 0 WHERE is_recent = 1")?)
    }

    fn is_copy(&self) -> bool {
        matches!(self.purpose, Purpose::Copy)
    }

    /// Finds or makes the row of one spelling. `prefix` is empty for the usual one.
    fn claim(&mut self, value: &Value, digest: [u8; 32], prefix: &str) -> Result<Claim> {
        let is_usual = prefix.is_empty();
        let lengths = if is_usual { &DIGITS[..] } else { &SUFFIX_DIGITS };
        let own_ids = lengths.iter().map(|length| id_of(prefix, &digest, *length));
        let imported_id = self.imported_id(&digest, prefix)?;
        for id in imported_id.into_iter().chain(own_ids) {
            // With no recent values apart, the index itself refuses an id that is taken.
            let mut holder = if self.is_bulk { None } else { self.holder(&id)? };
            if holder.is_none() {
                if self.insert(&id, value, &digest)? {
                    let row = self.transaction.last_insert_rowid();
                    if is_usual {
                        self.index(row, value);
                    }
                    return Ok(Claim { id, row, is_new: true });
                }
                holder = self.holder(&id)?;
            }
            let Some(holder) = holder.filter(|holder| holder.digest == digest) else { continue };
            self.note_use(&id, &holder)?;
            if is_usual && holder.basis < value.basis as u8 {
                self.raise_basis(holder.row, value)?;
            }
            return Ok(Claim { id, row: holder.row, is_new: false });
        }
        Err(Error::DamagedValue)
    }

    /// Writes only if that changes how long the value is kept.
    fn note_use(&self, id: &str, holder: &Holder) -> Result<()> {
        let is_stale = self.now - holder.last_used > FRESH;
        let is_first_copied = self.is_copy() && !holder.is_copied;
        if is_stale || is_first_copied {
            touch(&self.transaction, id, self.now, self.is_copy())?;
        }
        Ok(())
    }

    /// Records that a value has now been found on surer grounds, which may give it more keys.
    fn raise_basis(&mut self, row: i64, usual: &Value) -> Result<()> {
        let update = "UPDATE vault SET basis = ? WHERE rowid = ?";
        self.transaction.prepare_cached(update)?.execute((usual.basis as u8, row))?;
        self.index(row, usual);
        Ok(())
    }

    /// An imported value keeps its tag, so that a conversation can go on after a move. A value that
    /// had a tag here first keeps that one.
    fn imported_id(&self, digest: &[u8; 32], prefix: &str) -> Result<Option<String>> {
        if !self.has_imported {
            return Ok(None);
        }
        let query = "SELECT id FROM vault WHERE is_imported = 1 AND digest = ?1
            AND id LIKE ?2 || '%' AND id NOT LIKE ?2 || '%.%' AND NOT EXISTS (
                SELECT 1 FROM vault WHERE is_recent IN (0, 1) AND id = ?3 AND digest = ?1)
            ORDER BY rowid";
        let shortest = if prefix.is_empty() { DIGITS[0] } else { SUFFIX_DIGITS[0] };
        let own_id = id_of(prefix, digest, shortest);
        let mut query = self.transaction.prepare_cached(query)?;
        Ok(query.query_row(params![digest, prefix, own_id], |row| row.get(0)).optional()?)
    }

    fn index(&mut self, row: i64, usual: &Value) {
        if usual.form == Form::Whole {
            let keys = (self.keys)(usual.kind, usual.normal, usual.basis);
            self.additions.add(&self.seal, row, keys);
        }
    }

    fn next_nonce(&mut self) -> XNonce {
        let mut nonce = self.nonce;
        for (byte, count) in nonce.iter_mut().zip(self.sealed.to_le_bytes()) {
            *byte ^= count;
        }
        self.sealed += 1;
        nonce
    }

    /// Returns `false` if the id is taken.
    fn insert(&mut self, id: &str, value: &Value, digest: &[u8]) -> Result<bool> {
        let nonce = self.next_nonce();
        let row = params![
            id,
            value.kind.name(),
            digest,
            self.seal.close(&nonce, id, value.spelling)?,
            value.tail as u32,
            self.now,
            !self.is_bulk,
            self.is_copy(),
            value.basis as u8,
            value.form as u8,
            value.encoding.map(Encoding::name),
        ];
        let insert = "INSERT OR IGNORE INTO vault VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1, 0)";
        Ok(self.transaction.prepare_cached(insert)?.execute(row)? > 0)
    }

    fn holder(&self, id: &str) -> Result<Option<Holder>> {
        let query = "SELECT rowid, digest, last_used, is_copied, basis FROM vault WHERE is_recent IN (0, 1) AND id = ?";
        let mut query = self.transaction.prepare_cached(query)?;
        let row = query.query_row([id], |row| row.try_into()).optional()?;
        Ok(row.map(|(row, digest, last_used, is_copied, basis)| Holder {
            row,
            digest,
            last_used,
            is_copied,
            basis,
        }))
    }
}

/// The prefix, and then so many hexadecimal digits of the digest.
fn id_of(prefix: &str, digest: &[u8; 32], digits: usize) -> String {
    format!("{prefix}{}", hex::encode(&digest[..digits / 2]))
}

/// Makes a record's id from the rows of its values in the vault, so the same person has the same id
/// in every version of a file, and in every file. It starts with the earliest of those rows. New
/// records then stand together at the end of their index, and storing them changes few of its pages.
pub(super) fn record_id(rows: impl Iterator<Item = i64> + Clone) -> i64 {
    const HASH_BITS: u32 = 32;
    let earliest = rows.clone().min().unwrap_or(0);
    let hash_of = |row: i64| SipHasher13::new().hash(&row.to_le_bytes());
    let hash = rows.map(hash_of).fold(0, u64::wrapping_add);
    earliest << HASH_BITS | (hash >> (u64::BITS - HASH_BITS)).cast_signed()
}

/// Sorted by digest, the values lie all over memory. Fetched together, they cost little more than one.
fn read_ahead(next: &[Pending], values: &[Value], ids: &[String]) {
    let texts = next.iter().take(READ_AHEAD).flat_map(|Pending { at, .. }| {
        [values[*at].normal.as_bytes(), values[*at].spelling, ids[*at].as_bytes()]
    });
    black_box(texts.filter_map(|text| text.last()).max());
}
