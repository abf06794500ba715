//! The texts that a conversation has had written for tags with forms, such as a surname. Each is
//! sealed, and goes when its value does.

use chacha20poly1305::XNonce;
use chacha20poly1305::aead::Generate;
use rusqlite::params;
use secrecy::SecretString;

use super::read::{COLUMNS, Stored};
use super::seal::Seal;
use crate::base::{Basis, Error, Form, Kind, Result};
use crate::store::Store;

pub struct Piece {
    pub kind: Kind,
    pub text: SecretString,
    /// The value's usual spelling if the text is another spelling of it, and otherwise the text.
    pub normal: SecretString,
    pub basis: Basis,
    pub form: Form,
}

/// What was written for the value with these digits.
pub struct Note<'a> {
    pub digits: &'a str,
    pub text: &'a str,
    /// It is all of the value, and not a part.
    pub is_whole: bool,
}

pub fn keep(store: &Store, notes: &[Note]) -> Result<()> {
    if notes.is_empty() {
        return Ok(());
    }
    let seal = Seal::new(store.key()?);
    let conversation = seal.hash(store.names().conversation.as_bytes());
    let transaction = store.transaction()?;
    for Note { digits, text, is_whole } in notes {
        let sealed = seal.close(&XNonce::generate(), digits, text.as_bytes())?;
        let row = params![conversation, seal.hash(text.as_bytes()), sealed, is_whole, digits];
        let insert = "INSERT OR IGNORE INTO written
            SELECT ?, ?, rowid, ?, ? FROM vault WHERE is_recent IN (0, 1) AND id = ?";
        transaction.prepare_cached(insert)?.execute(row)?;
    }
    Ok(transaction.commit()?)
}

/// Those of the store's conversation. The key is needed only if some conversation has any.
pub fn all(store: &Store) -> Result<Vec<Piece>> {
    let Some(database) = store.existing_database()? else { return Ok(Vec::new()) };
    if !database.prepare_cached("SELECT 1 FROM written")?.exists([])? {
        return Ok(Vec::new());
    }
    let seal = match store.key() {
        // Whether a search can go on without the key is for the index to say.
        Err(Error::KeyLocked | Error::KeyLost) => return Ok(Vec::new()),
        key => Seal::new(key?),
    };
    let mut query = database.prepare_cached(&format!(
        "SELECT {COLUMNS}, piece, is_whole FROM written CROSS JOIN vault ON vault.rowid = entry
         WHERE conversation = ?"
    ))?;
    let mut rows = query.query([seal.hash(store.names().conversation.as_bytes())])?;
    let mut pieces = Vec::new();
    while let Some(row) = rows.next()? {
        let text = seal.open(&row.get::<_, String>("id")?, &row.get::<_, Vec<u8>>("piece")?);
        let text = text.and_then(|text| String::from_utf8(text).ok());
        let (Some(text), Some(stored)) = (text, Stored::open(row, &seal)) else { continue };
        let text = SecretString::from(text);
        pieces.push(if row.get("is_whole")? {
            Piece {
                kind: stored.kind,
                text,
                normal: stored.value,
                basis: stored.basis,
                form: Form::Whole,
            }
        } else {
            Piece {
                kind: stored.kind,
                normal: text.clone(),
                text,
                basis: Basis::Guess,
                form: Form::Part,
            }
        });
    }
    Ok(pieces)
}
