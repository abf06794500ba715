//! One small file for each conversation, which is replaced whole. Several hooks of a conversation
//! may run at once.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Home, files};
use crate::base::{IoContext, Result};

/// Longer than Claude Code keeps a conversation by default.
pub const LIFE: SignedDuration = SignedDuration::from_hours(90 * 24);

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

/// Notes that the conversation is running with Garim now.
pub fn note_heard(home: &Home, id: &str) -> Result<()> {
    set_time(home, id, SystemTime::now())
}

/// Shows other processes that this one serves the conversation, until it ends or serves another.
pub fn attend(home: &Home, id: &str) -> Result<()> {
    static SERVED: Mutex<Option<(PathBuf, File)>> = Mutex::new(None);
    let path = path(home, id).with_extension("served");
    let mut served = SERVED.lock().unwrap_or_else(PoisonError::into_inner);
    if served.as_ref().is_none_or(|(held, _)| *held != path) || !path.exists() {
        let file = files::open_private(&path)?;
        file.set_modified(SystemTime::now()).at(&path)?;
        file.lock_shared().at(&path)?;
        *served = Some((path, file));
    }
    Ok(())
}

/// Whether a process that has called [`attend`] for this conversation is still running.
pub fn is_attended(home: &Home, id: &str) -> bool {
    let file = File::options().write(true).open(path(home, id).with_extension("served"));
    file.is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}

/// When the conversation last ran with Garim.
pub fn heard_at(home: &Home, id: &str) -> Option<Timestamp> {
    files::changed_at(&path(home, id))
}

/// Forgets all about the conversation but when it last ran with Garim.
pub fn forget(home: &Home, id: &str) -> Result<()> {
    let path = path(home, id);
    if !path.try_exists().at(&path)? {
        return Ok(());
    }
    let heard_at = path.metadata().and_then(|record| record.modified()).at(&path)?;
    files::write_unsynced(&path, b"")?;
    set_time(home, id, heard_at)
}

fn set_time(home: &Home, id: &str, time: SystemTime) -> Result<()> {
    let path = path(home, id);
    files::open_private(&path)?.set_modified(time).at(&path)
}

/// Removes the records of conversations that are long over.
pub fn sweep(home: &Home, now: Timestamp) {
    for entry in fs::read_dir(home.conversations()).into_iter().flatten().flatten() {
        if files::changed_at(&entry.path()).is_some_and(|at| at + LIFE < now) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
