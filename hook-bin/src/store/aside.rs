//! `set-aside/`: files that cannot be used any more are moved here, and never deleted.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::marks::Mark;
use super::{Home, Store, files, vault};
use crate::base::{Error, IoContext, Result};

fn new_folder(home: &Home) -> Result<PathBuf> {
    let folder = home.set_aside().join(Timestamp::now().strftime("%Y%m%d-%H%M%S%.6f").to_string());
    files::create_private_folder(&folder).at(&folder)?;
    Ok(folder)
}

fn move_to(folder: &Path, paths: &[PathBuf]) -> Result<()> {
    let mut present = paths.iter().filter(|path| path.exists());
    present.try_for_each(|path| {
        fs::rename(path, folder.join(path.file_name().unwrap_or_default())).at(path)
    })
}

fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

/// For the error of any work. If it came from a damaged database, the next attempt gets a new one,
/// and the error says so. A value gets the same tag again when it is next read.
pub fn if_damaged(home: &Home, error: Error) -> Error {
    let set_aside = || {
        let _lock = home.lock()?;
        // Another process may have been here first, and the file may be its new one.
        if !is_database_damaged(home) {
            return Ok(None);
        }
        let folder = new_folder(home)?;
        move_to(&folder, &home.database_files())?;
        Mark::SetAside.set_note(home, folder.to_string_lossy().as_bytes())?;
        Ok::<_, Error>(Some(folder))
    };
    match &error {
        Error::Database(cause) if is_damage(cause) => {
            set_aside().ok().flatten().map_or(error, Error::SetAside)
        }
        _ => error,
    }
}

fn is_database_damaged(home: &Home) -> bool {
    let verdict = Connection::open_with_flags(home.database(), OpenFlags::SQLITE_OPEN_READ_ONLY)
        .and_then(|database| {
            database.pragma_query_value(None, "integrity_check", |row| row.get(0))
        });
    verdict.map_or_else(|error| is_damage(&error), |verdict: String| verdict != "ok")
}

pub fn config(home: &Home) -> Result<()> {
    let _lock = home.lock()?;
    move_to(&new_folder(home)?, &[home.config()])
}

/// The key that it named is found again, if it is still there.
pub fn key_record(home: &Home) -> Result<()> {
    let _lock = home.lock()?;
    move_to(&new_folder(home)?, &[home.key_record()])
}

/// With a copy of the values that only it could open, in case it turns up. The log stays in use.
pub fn key(home: &Home) -> Result<()> {
    let (store, folder) = (Store::open_or_default(home), new_folder(home)?);
    if let Some(database) = store.existing_database()? {
        let copy = folder.join("garim.db");
        files::open_private(&copy)?;
        database.execute("VACUUM INTO ?", [copy.to_string_lossy()])?;
    }
    vault::erase(&store)?;
    let _lock = home.lock()?;
    move_to(&folder, &[home.key_file(), home.key_record()])
}
