//! One small file for each conversation, which is replaced whole. Several hooks of a conversation
//! may run at once.

use std::fs;
use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Home, files};
use crate::base::Result;

/// Longer than Claude Code keeps a conversation by default.
const LIFE: SignedDuration = SignedDuration::from_hours(90 * 24);

/// An id comes from outside, so it is never a file name itself.
fn path(home: &Home, id: &str) -> PathBuf {
    home.conversations().join(hex::encode(&Sha256::digest(id)[..16]))
}

/// A power cut may leave a record empty, which is then as good as none.
pub fn load<T: DeserializeOwned + Default>(home: &Home, id: &str) -> Result<T> {
    let content = files::read(&path(home, id))?.unwrap_or_default();
    Ok(serde_json::from_slice(&content).unwrap_or_default())
}

/// `change` may be called twice. If it changes nothing, nothing is locked or written.
pub fn update<T, R>(home: &Home, id: &str, change: impl Fn(&mut T) -> R) -> Result<R>
where
    T: DeserializeOwned + Serialize + Default + Clone + PartialEq,
{
    let before: T = load(home, id)?;
    let mut record = before.clone();
    let result = change(&mut record);
    if record == before {
        return Ok(result);
    }
    let _lock = files::lock(&home.conversations_lock())?;
    let mut record = load(home, id)?;
    let result = change(&mut record);
    files::write_unsynced(&path(home, id), json!(record).to_string().as_bytes())?;
    Ok(result)
}

pub fn forget(home: &Home, id: &str) -> Result<()> {
    files::remove(&path(home, id))
}

/// Removes the records of conversations that are long over.
pub fn sweep(home: &Home, now: Timestamp) {
    for entry in fs::read_dir(home.conversations()).into_iter().flatten().flatten() {
        if files::changed_at(&entry.path()).is_some_and(|at| at + LIFE < now) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
