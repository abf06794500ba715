//! The vault: it gives each value an id, and keeps the value encrypted under that id.

use std::collections::BTreeSet;
use std::hint::black_box;

use chacha20poly1305::aead::{Aead, Generate, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, XNonce};
use hmac::{Hmac, Mac};
use jiff::Timestamp;
use rusqlite::{OptionalExtension, Transaction, params};
use secrecy::SecretString;
use serde_json::json;
use sha2::Sha256;

use super::expiry::DAY;
use super::key::{self, Key};
use super::{Store, clock, database};
use crate::base::{Error, Kind, Result};

/// The lengths of an id's digits: the first that no other value has taken is used.
pub const DIGITS: [usize; 3] = [10, 20, 30];
/// Likewise for the suffix that tells spellings of one value apart.
pub const SUFFIX_DIGITS: [usize; 4] = [2, 4, 8, 16];

/// A use this soon after the last is not worth a write.
const FRESH: i64 = 60 * 60;
const NONCE: usize = 24;
const READ_AHEAD: usize = 64;
const MOST_RECENT: u32 = 4096;

pub struct Stored {
    pub kind: Kind,
    pub value: SecretString,
    /// How many bytes at the end of `value` follow the tag in the clear.
    pub tail: usize,
    last_used: i64,
}

/// A value as it was found.
pub struct Value<'a> {
    pub kind: Kind,
    pub normal: &'a str,
    pub spelling: &'a str,
    /// Whether an email's `@domain` follows the tag of its usual spelling in the clear.
    pub keeps_domain: bool,
    /// How many bytes at the end of this spelling do.
    pub tail: usize,
}

impl Value<'_> {
    fn usual_tail(&self) -> usize {
        self.normal.rfind('@').filter(|_| self.keeps_domain).map_or(0, |at| self.normal.len() - at)
    }
}

/// Stores values. Nothing is kept unless it is committed.
pub struct Writer<'a> {
    transaction: Transaction<'a>,
    digester: Hmac<Sha256>,
    cipher: XChaCha20Poly1305,
    /// Random. Each value gets it mixed with the number of those sealed before.
    nonce: XNonce,
    sealed: u64,
    /// So many values have come that they go straight among the older ones.
    is_bulk: bool,
    /// The tags go into a copy, and not into a conversation.
    is_copy: bool,
    now: i64,
}

impl<'a> Writer<'a> {
    pub fn begin(store: &'a Store, is_copy: bool) -> Result<Self> {
        // The key first: waiting for the keychain must not hold up other processes.
        let key = store.key()?;
        clock::note_use(&store.home);
        let transaction = store.transaction()?;
        Ok(Self {
            transaction,
            digester: digester(key),
            cipher: cipher(key),
            nonce: XNonce::generate(),
            sealed: 0,
            is_bulk: false,
            is_copy,
            now: now(store)?,
        })
    }

    /// The id of each value: `3fa91c07d2`, or `3fa91c07d2.b7` for an unusual spelling of it.
    pub fn store(&mut self, values: &[Value]) -> Result<Vec<String>> {
        // All that can be is done in the values' own order, in which memory is quick to read.
        let (mut ids, mut order) = (Vec::new(), Vec::new());
        for (at, value) in values.iter().enumerate() {
            let tail = value.usual_tail();
            let digest = digest(&self.digester, value.kind, value.normal, tail);
            // With room for a suffix, so that the ids stay in this order in memory.
            ids.push(String::with_capacity(16) + &hex::encode(&digest[..DIGITS[0] / 2]));
            order.push((digest, at, tail, value.spelling == value.normal));
        }
        // In the order of their ids, a long list passes through the index once.
        order.sort_unstable_by(|a, b| a.0.iter().cmp(&b.0).then(a.1.cmp(&b.1)));
        if values.len() > MOST_RECENT as usize && !std::mem::replace(&mut self.is_bulk, true) {
            self.merge_recent()?;
        }
        let (mut done, mut fetched) = (0, 0);
        for same in order.chunk_by(|a, b| a.0 == b.0) {
            // The values now lie all over memory. Fetched together, they cost little more than one.
            if done >= fetched {
                fetched = done + READ_AHEAD;
                let next = order[done..].iter().take(READ_AHEAD);
                let texts = next
                    .flat_map(|(_, at, ..)| [values[*at].normal, values[*at].spelling, &ids[*at]]);
                black_box(texts.filter_map(|text| text.bytes().last()).max());
            }
            done += same.len();
            let (usual, first, tail, _) = same[0];
            let id = self.claim(values[first].kind, values[first].normal, tail, usual, "")?;
            for &(_, at, _, is_usual) in same {
                if !is_usual {
                    let Value { kind, spelling, tail, .. } = values[at];
                    let own = digest(&self.digester, kind, spelling, tail);
                    ids[at].clone_from(&self.claim(
                        kind,
                        spelling,
                        tail,
                        own,
                        &format!("{id}."),
                    )?);
                } else if id.len() > DIGITS[0] {
                    ids[at].clone_from(&id);
                }
            }
        }
        Ok(ids)
    }

    pub fn commit(self) -> Result<()> {
        let has_many = "SELECT 1 FROM vault WHERE is_recent = 1 LIMIT 1 OFFSET ?";
        if self.sealed > 0 && self.transaction.prepare(has_many)?.exists([MOST_RECENT])? {
            self.merge_recent()?;
        }
        Ok(self.transaction.commit()?)
    }

    fn merge_recent(&self) -> Result<()> {
        Ok(self.transaction.execute_batch("UPDATE vault SET is_recent = 0 WHERE is_recent = 1")?)
    }

    fn claim(
        &mut self,
        kind: Kind,
        text: &str,
        tail: usize,
        digest: [u8; 32],
        prefix: &str,
    ) -> Result<String> {
        let lengths = if prefix.is_empty() { &DIGITS[..] } else { &SUFFIX_DIGITS };
        for length in lengths {
            let id = format!("{prefix}{}", hex::encode(&digest[..length / 2]));
            // With no recent values apart, the index itself refuses an id that is taken.
            let mut holder = if self.is_bulk { None } else { self.holder(&id)? };
            if holder.is_none() {
                let sealed = self.seal(&id, text)?;
                let row = params![
                    id,
                    kind.name(),
                    &digest[..],
                    sealed,
                    tail as u32,
                    self.now,
                    !self.is_bulk,
                    self.is_copy
                ];
                let insert = "INSERT OR IGNORE INTO vault VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
                if self.transaction.prepare_cached(insert)?.execute(row)? > 0 {
                    return Ok(id);
                }
                holder = self.holder(&id)?;
            }
            if let Some((_, last_used, is_copied)) = holder.filter(|held| held.0 == digest) {
                if self.now - last_used > FRESH || self.is_copy && !is_copied {
                    touch(&self.transaction, &id, self.now, self.is_copy)?;
                }
                return Ok(id);
            }
        }
        Err(Error::DamagedValue)
    }

    /// The digest of the value that has this id, its last use, and whether a copy has it.
    fn holder(&self, id: &str) -> Result<Option<(Vec<u8>, i64, bool)>> {
        let query =
            "SELECT digest, last_used, is_copied FROM vault WHERE is_recent IN (0, 1) AND id = ?";
        Ok(self
            .transaction
            .prepare_cached(query)?
            .query_row([id], |row| row.try_into())
            .optional()?)
    }

    fn seal(&mut self, id: &str, text: &str) -> Result<Vec<u8>> {
        let mut nonce = self.nonce;
        nonce.iter_mut().zip(self.sealed.to_le_bytes()).for_each(|(byte, count)| *byte ^= count);
        self.sealed += 1;
        let sealed =
            self.cipher.encrypt(&nonce, Payload { msg: text.as_bytes(), aad: id.as_bytes() });
        Ok([&nonce[..], &sealed.map_err(|_| Error::DamagedValue)?].concat())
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
    let (expiry, spelt) = (store.expiry()?, ids.iter().map(String::as_str));
    let ids =
        Vec::from_iter(spelt.clone().chain(spelt.filter_map(|id| Some(id.split_once('.')?.0))));
    store.database()?.execute(
        "UPDATE vault SET last_used = ?1
         WHERE is_recent IN (0, 1) AND id IN (SELECT value FROM json_each(?2))
         AND last_used BETWEEN iif(is_copied, ?3, ?4) AND ?1 - ?5",
        params![now(store)?, json!(ids).to_string(), expiry.copied, expiry.usual, FRESH],
    )?;
    Ok(())
}

/// How many days ago the value was last used that has waited longest, outside copies.
pub(super) fn longest_wait(store: &Store) -> Result<i64> {
    let Some(database) = store.existing_database()? else { return Ok(0) };
    let query = "SELECT coalesce((? - min(last_used)) / ?, 0) FROM vault WHERE is_copied = 0";
    Ok(database.query_row(query, [now(store)?, DAY], |row| row.get(0))?)
}

/// Whether a value has been given a tag of its own.
pub fn holds(store: &Store, kind: Kind, normal: &str) -> Result<bool> {
    let digest = digest(&digester(store.key()?), kind, normal, 0);
    let start = &hex::encode(digest)[..DIGITS[0]];
    let query = "SELECT 1 FROM vault
        WHERE is_recent IN (0, 1) AND id >= ?1 AND id < ?1 || 'g' AND digest = ?2";
    Ok(store.database()?.prepare_cached(query)?.exists(params![start, digest])?)
}

/// Erases every value, from the write-ahead log too.
pub fn erase(store: &Store) -> Result<()> {
    let Some(database) = store.existing_database()? else { return Ok(()) };
    database.execute("DELETE FROM vault", [])?;
    database::wipe_log(database, database::BUSY_DEADLINE)
}

/// As [`read`], without keeping the value any longer.
pub fn peek(store: &Store, id: &str) -> Result<Option<Stored>> {
    let Some(database) = store.existing_database()? else { return Ok(None) };
    let expiry = store.expiry()?;
    let row: Option<(String, Vec<u8>, u32, i64)> = database
        .prepare_cached(
            "SELECT kind, sealed, tail, last_used FROM vault
             WHERE is_recent IN (0, 1) AND id = ? AND last_used >= iif(is_copied, ?, ?)",
        )?
        .query_row(params![id, expiry.copied, expiry.usual], |row| row.try_into())
        .optional()?;
    let Some((kind, sealed, tail, last_used)) = row else { return Ok(None) };
    let cipher = cipher(store.key()?);
    let open = || {
        let (nonce, msg) = sealed.split_first_chunk::<NONCE>()?;
        let plain = cipher.decrypt(nonce.into(), Payload { msg, aad: id.as_bytes() }).ok()?;
        let (value, tail) = (String::from_utf8(plain).ok()?, tail as usize);
        value.get(value.len().checked_sub(tail)?..)?;
        Some(Stored { kind: Kind::from_label(&kind)?, value: value.into(), tail, last_used })
    };
    open().map(Some).ok_or(Error::DamagedValue)
}

fn now(store: &Store) -> Result<i64> {
    Ok(store.stamp(Timestamp::now())?.as_second())
}

/// Counts a use. Using a spelling is also a use of the value, which must outlive its spellings.
fn touch(database: &rusqlite::Connection, id: &str, now: i64, is_copy: bool) -> Result<()> {
    let update = "UPDATE vault SET last_used = ?, is_copied = is_copied OR ?
        WHERE is_recent IN (0, 1) AND id IN (?, ?)";
    database.prepare_cached(update)?.execute(params![now, is_copy, id, id.split('.').next()])?;
    Ok(())
}

fn cipher(key: &Key) -> XChaCha20Poly1305 {
    XChaCha20Poly1305::new(&key.derive("garim vault 1").into())
}

fn digester(key: &Key) -> Hmac<Sha256> {
    key::hmac(&key.derive("garim tags 1"))
}

fn digest(digester: &Hmac<Sha256>, kind: Kind, text: &str, tail: usize) -> [u8; 32] {
    // A tag that stands for a whole address must differ from one that stands for its start.
    let part = if tail == 0 { "whole" } else { "start" };
    let input = [kind.name(), "\0", part, "\0", text];
    input.iter().fold(digester.clone(), Mac::chain_update).finalize().into_bytes().into()
}
