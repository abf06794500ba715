//! The key: 32 random bytes in the keychain or, where there is none, in a file. `key.json` records
//! which, once. A key that is locked or lost is never replaced unasked.

use std::env;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use hmac::{Hmac, KeyInit, Mac};
use secrecy::{ExposeSecret, SecretBox, SecretString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::keychain::{Keychain, Trouble};
use super::marks::Mark;
use super::{Home, files};
use crate::base::{Error, IoContext, Result};

const FORMAT: u32 = 1;

/// How long Claude Code is kept waiting for the keychain.
const DEADLINE: Duration = Duration::from_secs(2);
/// The wait after it has failed to answer, so that a turn does not wait that long for each result.
const DEADLINE_AGAIN: Duration = Duration::from_millis(400);
/// This long after such a failure, the keychain gets the full deadline again.
const RETRY_IN_FULL: jiff::SignedDuration = jiff::SignedDuration::from_secs(60);
/// Long enough to type a password into the keychain's prompt.
const DEADLINE_ATTENDED: Duration = Duration::from_secs(90);

pub struct Key(SecretBox<[u8; 32]>);

/// A process that answers many events asks the keychain once.
static HELD: Mutex<Option<Key>> = Mutex::new(None);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "KeyPlace")]
pub enum Place {
    Keychain,
    File,
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    store: Place,
    /// The name in the keychain. Each data folder has its own.
    account: String,
    /// Tells this key from any other, and nothing about it.
    check: String,
}

impl Key {
    /// Derives a key for one purpose.
    pub(super) fn derive(&self, purpose: &str) -> [u8; 32] {
        hmac(self.0.expose_secret()).chain_update(purpose).finalize().into_bytes().into()
    }

    /// Tells one recipient from another, and nothing else.
    pub fn recipient_id(&self, recipient: &str) -> String {
        let digester = hmac(&self.derive("garim recipients 1"));
        hex::encode(&digester.chain_update(recipient).finalize().into_bytes()[..16])
    }

    fn copy(&self) -> Self {
        Self(SecretBox::new(Box::new(*self.0.expose_secret())))
    }

    fn check(&self) -> String {
        hex::encode(&self.derive("garim check 1")[..8])
    }

    fn from_hex(text: &[u8]) -> Result<Self> {
        let mut bytes = Box::new([0; 32]);
        hex::decode_to_slice(text.trim_ascii(), &mut *bytes).map_err(|_| Error::KeyLost)?;
        Ok(Self(SecretBox::new(bytes)))
    }

    fn to_hex(&self) -> SecretString {
        hex::encode(self.0.expose_secret()).into()
    }
}

pub(super) fn hmac(key: &[u8; 32]) -> Hmac<Sha256> {
    Hmac::new_from_slice(key).expect("HMAC takes a key of any length")
}

/// Where the key is, if one has been made. Asks nothing of the keychain.
pub fn place(home: &Home) -> Result<Option<Place>> {
    Ok(read_record(home)?.map(|record| record.store))
}

/// Why the key could not be had the last time, or now if it is in a file. Asks nothing of the keychain.
pub fn trouble(home: &Home) -> Option<Error> {
    match read_record(home) {
        Err(error) => Some(error),
        Ok(Some(Record { store: Place::File, check, .. })) => {
            from_file(home).and_then(|key| checked(key, &check)).err()
        }
        Ok(_) if Mark::KeyLost.is_set(home) => Some(Error::KeyLost),
        Ok(_) => Mark::KeyLocked.is_set(home).then_some(Error::KeyLocked),
    }
}

/// A first key is made only if the vault has no values, which it could not open.
pub(super) fn load(
    home: &Home,
    is_attended: bool,
    has_values: impl FnOnce() -> Result<bool>,
) -> Result<Key> {
    let key = fetch(home, is_attended, has_values);
    // The marks only serve reports, so a failure to write one must not cost the key.
    let _ = mark_outcome(home, &key);
    key
}

/// Leaves word for [`trouble`] of why the key could not be had, or takes it back.
fn mark_outcome(home: &Home, key: &Result<Key>) -> Result<()> {
    match key {
        // A fresh mark would put off the next full wait.
        Err(Error::KeyLocked) if failed_lately(home) => Ok(()),
        Err(Error::KeyLocked) => Mark::KeyLocked.set(home),
        Err(Error::KeyLost) => Mark::KeyLost.set(home),
        Err(_) => Ok(()),
        Ok(_) => Mark::KeyLocked.clear(home).and(Mark::KeyLost.clear(home)),
    }
}

fn failed_lately(home: &Home) -> bool {
    Mark::KeyLocked.is_younger_than(home, RETRY_IN_FULL)
}

fn fetch(home: &Home, is_attended: bool, has_values: impl FnOnce() -> Result<bool>) -> Result<Key> {
    let record = match read_record(home)? {
        Some(record) => record,
        None => {
            let has_values = has_values()?;
            let _lock = home.lock()?;
            // Another process may have made the key while this one waited for the lock.
            match read_record(home)? {
                Some(record) => record,
                None => return first_run(home, is_attended, has_values),
            }
        }
    };
    let key = match record.store {
        Place::File => from_file(home)?,
        Place::Keychain => from_keychain(home, is_attended, &record)?,
    };
    checked(key, &record.check)
}

/// Asks the keychain only if this process does not hold the recorded key yet.
fn from_keychain(home: &Home, is_attended: bool, record: &Record) -> Result<Option<Key>> {
    let mut held = HELD.lock().unwrap_or_else(PoisonError::into_inner);
    let is_held = held.as_ref().is_some_and(|key| key.check() == record.check);
    if !is_held {
        let keychain = keychain(home, is_attended, &record.account);
        let secret = keychain.read().map_err(|_| Error::KeyLocked)?;
        *held = secret.map(from_secret).transpose()?;
    }
    Ok(held.as_ref().map(Key::copy))
}

/// The key is lost if there is none, or if it is not the one that was recorded.
fn checked(key: Option<Key>, check: &str) -> Result<Key> {
    key.filter(|key| key.check() == check).ok_or(Error::KeyLost)
}

/// Fails as [`forget`] would.
pub fn check_forgettable(home: &Home) -> Result<()> {
    match read_record(home) {
        Ok(Some(Record { store: Place::Keychain, account, .. })) => {
            keychain(home, true, &account).read().map(drop).map_err(|_| Error::KeyLocked)
        }
        _ => Ok(()),
    }
}

/// Takes the key out of the keychain. A key in a file goes with the data folder.
pub fn forget(home: &Home) -> Result<()> {
    match read_record(home) {
        Ok(Some(Record { store: Place::Keychain, account, .. })) => {
            keychain(home, true, &account).delete().map_err(|_| Error::KeyLocked)
        }
        // Erasing is the way out of a damaged record, so that must not prevent it.
        Ok(_) | Err(Error::DamagedFile(_)) => Ok(()),
        Err(error) => Err(error),
    }
}

/// Chooses the place and records it. A key left by a run that was cut short is taken over.
fn first_run(home: &Home, is_attended: bool, has_values: bool) -> Result<Key> {
    let folder = Sha256::digest(home.root().as_os_str().as_encoded_bytes());
    let account = format!("key-{}", hex::encode(&folder[..6]));
    let new_key = || if has_values { Err(Error::KeyLost) } else { random_key(home) };
    let wants_file = env::var_os("GARIM_KEY_STORE").is_some_and(|place| place == "file");

    let (place, key) = if let Some(key) = from_file(home)? {
        (Place::File, key)
    } else if !wants_file
        && let Some(key) = in_keychain(&keychain(home, is_attended, &account), new_key)?
    {
        (Place::Keychain, key)
    } else {
        let key = new_key()?;
        files::write(&home.key_file(), key.to_hex().expose_secret().as_bytes())?;
        (Place::File, key)
    };
    let record = Record { format: FORMAT, store: place, account, check: key.check() };
    files::write_json(&home.key_record(), &record)?;
    tracing::info!(?place, "key recorded");
    Ok(key)
}

/// The keychain's key, made if need be. `None` where there is no keychain.
fn in_keychain(keychain: &Keychain, new_key: impl Fn() -> Result<Key>) -> Result<Option<Key>> {
    // An entry that is not a key can open nothing, so it is written over.
    let stored = match keychain.read().map(|secret| from_secret(secret?).ok()) {
        Ok(Some(key)) => Ok(key),
        Ok(None) => {
            let key = new_key()?;
            keychain.write(key.to_hex()).map(|()| key)
        }
        Err(trouble) => Err(trouble),
    };
    match stored {
        Ok(key) => Ok(Some(key)),
        Err(Trouble::Absent) => Ok(None),
        Err(Trouble::Locked) => Err(Error::KeyLocked),
    }
}

fn keychain<'a>(home: &Home, is_attended: bool, account: &'a str) -> Keychain<'a> {
    let deadline = if is_attended {
        DEADLINE_ATTENDED
    } else if failed_lately(home) {
        DEADLINE_AGAIN
    } else {
        DEADLINE
    };
    Keychain { account, deadline, may_prompt: is_attended }
}

fn random_key(home: &Home) -> Result<Key> {
    let mut bytes = Box::new([0; 32]);
    getrandom::fill(&mut *bytes).map_err(std::io::Error::other).at(home.root())?;
    Ok(Key(SecretBox::new(bytes)))
}

fn from_secret(secret: SecretString) -> Result<Key> {
    Key::from_hex(secret.expose_secret().as_bytes())
}

fn from_file(home: &Home) -> Result<Option<Key>> {
    files::read(&home.key_file())?.map(|text| Key::from_hex(&text)).transpose()
}

fn read_record(home: &Home) -> Result<Option<Record>> {
    files::read_json(&home.key_record(), FORMAT)
}
