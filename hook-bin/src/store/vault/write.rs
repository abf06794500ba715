//! Storing values.

use std::hint::black_box;
use std::time::{Duration, Instant};
use std::{mem, thread};

use chacha20poly1305::XNonce;
use chacha20poly1305::aead::Generate;
use encoding_rs::Encoding;
use rusqlite::{OptionalExtension, Transaction, params};

use super::index::{Additions, Keys};
use super::read::{now, touch};
use super::seal::Seal;
use crate::base::{Basis, Error, Form, Kind, Result};
use crate::store::expiry::FRESH;
use crate::store::{Store, clock, database};

/// The lengths of an id's digits: the first that no other value has taken is used.
pub const DIGITS: [usize; 3] = [10, 20, 30];
/// Likewise for the suffix that tells spellings of one value apart.
pub const SUFFIX_DIGITS: [usize; 4] = [2, 4, 8, 16];

const LONGEST_TURN: Duration = Duration::from_millis(50);
const READ_AHEAD: usize = 64;
const MOST_RECENT: u32 = 4096;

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
}

impl Value<'_> {
    /// In its usual spelling.
    pub fn usual(&self) -> Self {
        let tail = self
            .normal
            .rfind('@')
            .filter(|_| self.keeps_domain)
            .map_or(0, |at| self.normal.len() - at);
        let form = if self.form.is_doubtful() { self.form } else { Form::Whole };
        Self { spelling: self.normal.as_bytes(), encoding: None, form, tail, ..*self }
    }

    fn digest(&self, seal: &Seal) -> [u8; 32] {
        // A tag that stands for a whole value must differ from one that stands for its start.
        let part = match self.form {
            Form::Damaged => "cut",
            Form::Unsure => "unsure",
            Form::Piece => "piece",
            Form::Number => "number",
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

struct Holder {
    row: i64,
    digest: Vec<u8>,
    last_used: i64,
    is_copied: bool,
    basis: u8,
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
    /// The tags go into a copy, and not into a conversation.
    is_copy: bool,
    now: i64,
    since: Instant,
}

impl<'a> Writer<'a> {
    pub fn begin(store: &'a Store, keys: Keys, is_copy: bool) -> Result<Self> {
        // The key first: waiting for the keychain must not hold up other processes.
        let key = store.key()?;
        clock::note_use(&store.home);
        let transaction = store.transaction()?;
        Ok(Self {
            transaction,
            seal: Seal::new(key),
            keys,
            additions: Additions::default(),
            nonce: XNonce::generate(),
            sealed: 0,
            is_bulk: false,
            is_copy,
            now: now(store)?,
            since: Instant::now(),
        })
    }

    /// The id of each value: `3fa91c07d2`, or `3fa91c07d2.b7` for an unusual spelling of it.
    pub fn store(&mut self, values: &[Value]) -> Result<Vec<String>> {
        // All that can be is done in the values' own order, in which memory is quick to read.
        let (mut ids, mut order) = (Vec::new(), Vec::new());
        for (at, value) in values.iter().enumerate() {
            let digest = value.usual().digest(&self.seal);
            // With room for a suffix, so that the ids stay in this order in memory.
            ids.push(String::with_capacity(16) + &hex::encode(&digest[..DIGITS[0] / 2]));
            order.push((
                digest,
                at,
                value.basis,
                value.spelling == value.normal.as_bytes()
                    && value.encoding.is_none()
                    && !matches!(value.form, Form::Number | Form::Verbatim),
            ));
        }
        // In the order of their ids, a long list passes through the index once.
        order.sort_unstable_by(|a, b| a.0.iter().cmp(&b.0).then(a.1.cmp(&b.1)));
        if values.len() > MOST_RECENT as usize && !mem::replace(&mut self.is_bulk, true) {
            self.merge_recent()?;
        }
        let (mut done, mut fetched) = (0, 0);
        for same in order.chunk_by(|a, b| a.0 == b.0) {
            // The values now lie all over memory. Fetched together, they cost little more than one.
            if done >= fetched {
                fetched = done + READ_AHEAD;
                let next = order[done..].iter().take(READ_AHEAD);
                let texts = next.flat_map(|(_, at, ..)| {
                    [values[*at].normal.as_bytes(), values[*at].spelling, ids[*at].as_bytes()]
                });
                black_box(texts.filter_map(|text| text.last()).max());
            }
            done += same.len();
            if self.is_long_open() {
                self.give_way()?;
            }
            let (digest, first, ..) = same[0];
            let basis = same.iter().fold(Basis::Guess, |best, (_, _, basis, _)| best.max(*basis));
            let id = self.claim(&Value { basis, ..values[first].usual() }, digest, "")?;
            for &(_, at, _, is_usual) in same {
                if !is_usual {
                    let own = values[at].digest(&self.seal);
                    ids[at].clone_from(&self.claim(&values[at], own, &format!("{id}."))?);
                } else if id.len() > DIGITS[0] {
                    ids[at].clone_from(&id);
                }
            }
        }
        mem::take(&mut self.additions).write(&self.seal, &self.transaction)?;
        Ok(ids)
    }

    pub fn commit(self) -> Result<()> {
        let has_many = "SELECT 1 FROM vault WHERE is_recent = 1 LIMIT 1 OFFSET ?";
        if self.sealed > 0 && self.transaction.prepare(has_many)?.exists([MOST_RECENT])? {
            self.merge_recent()?;
        }
        Ok(self.transaction.commit()?)
    }

    pub fn is_long_open(&self) -> bool {
        self.since.elapsed() > LONGEST_TURN
    }

    /// Keeps what is stored so far, and lets other conversations write.
    fn give_way(&mut self) -> Result<()> {
        mem::take(&mut self.additions).write(&self.seal, &self.transaction)?;
        self.transaction.execute_batch("COMMIT")?;
        thread::sleep(3 * database::BETWEEN_TRIES);
        self.transaction.execute_batch("BEGIN IMMEDIATE")?;
        self.since = Instant::now();
        if self.is_bulk { self.merge_recent() } else { Ok(()) }
    }

    fn merge_recent(&self) -> Result<()> {
        Ok(self.transaction.execute_batch("UPDATE vault SET is_recent = 0 WHERE is_recent = 1")?)
    }

    fn claim(&mut self, value: &Value, digest: [u8; 32], prefix: &str) -> Result<String> {
        let is_usual = prefix.is_empty();
        for length in if is_usual { &DIGITS[..] } else { &SUFFIX_DIGITS } {
            let id = format!("{prefix}{}", hex::encode(&digest[..length / 2]));
            // With no recent values apart, the index itself refuses an id that is taken.
            let mut holder = if self.is_bulk { None } else { self.holder(&id)? };
            if holder.is_none() {
                if self.insert(&id, value, &digest)? {
                    self.index(self.transaction.last_insert_rowid(), value, is_usual);
                    return Ok(id);
                }
                holder = self.holder(&id)?;
            }
            let Some(holder) = holder.filter(|holder| holder.digest == digest) else { continue };
            if self.now - holder.last_used > FRESH || self.is_copy && !holder.is_copied {
                touch(&self.transaction, &id, self.now, self.is_copy)?;
            }
            if is_usual && holder.basis < value.basis as u8 {
                self.transaction
                    .prepare_cached("UPDATE vault SET basis = ? WHERE rowid = ?")?
                    .execute((value.basis as u8, holder.row))?;
                self.index(holder.row, value, is_usual);
            }
            return Ok(id);
        }
        Err(Error::DamagedValue)
    }

    fn index(&mut self, row: i64, value: &Value, is_usual: bool) {
        if is_usual && value.form == Form::Whole {
            self.additions.add(&self.seal, row, (self.keys)(value.kind, value.normal, value.basis));
        }
    }

    /// Returns `false` if the id is taken.
    fn insert(&mut self, id: &str, value: &Value, digest: &[u8]) -> Result<bool> {
        let mut nonce = self.nonce;
        nonce.iter_mut().zip(self.sealed.to_le_bytes()).for_each(|(byte, count)| *byte ^= count);
        self.sealed += 1;
        let row = params![
            id,
            value.kind.name(),
            digest,
            self.seal.close(&nonce, id, value.spelling)?,
            value.tail as u32,
            self.now,
            !self.is_bulk,
            self.is_copy,
            value.basis as u8,
            value.form as u8,
            value.encoding.map(Encoding::name),
        ];
        let insert = "INSERT OR IGNORE INTO vault VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)";
        Ok(self.transaction.prepare_cached(insert)?.execute(row)? > 0)
    }

    fn holder(&self, id: &str) -> Result<Option<Holder>> {
        let query = "SELECT rowid, digest, last_used, is_copied, basis FROM vault WHERE is_recent IN (0, 1) AND id = ?";
        let row = self
            .transaction
            .prepare_cached(query)?
            .query_row([id], |row| row.try_into())
            .optional()?;
        Ok(row.map(|(row, digest, last_used, is_copied, basis)| Holder {
            row,
            digest,
            last_used,
            is_copied,
            basis,
        }))
    }
}
