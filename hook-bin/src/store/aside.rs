//! Moves files that cannot be used any more to `set-aside/`. Only forgetting someone, or purging,
//! deletes one.

use std::fs;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::marks::Mark;
use super::{Config, Home, Setting, Store, files, salvage, vault};
use crate::base::{IoContext, Result};

fn new_folder(home: &Home) -> Result<PathBuf> {
    let folder = home.set_aside().join(Timestamp::now().strftime("%Y%m%d-%H%M%S%.6f").to_string());
    files::create_private_folder(&folder).at(&folder)?;
    Ok(folder)
}

fn move_to(folder: &Path, paths: &[PathBuf]) -> Result<()> {
    for path in paths.iter().filter(|path| path.exists()) {
        let name = path.file_name().unwrap_or_default();
        fs::rename(path, folder.join(name)).at(path)?;
    }
    Ok(())
}

fn is_damage(code: Option<ErrorCode>) -> bool {
    matches!(code, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

/// If `work` fails over a damaged database, that is replaced by all that can be read of it, and
/// `work` is tried once more. It must open the store itself.
pub fn mending<T>(home: &Home, mut work: impl FnMut() -> Result<T>) -> Result<T> {
    match work() {
        Err(error) if is_damage(error.database_code()) => {
            mend(home)?;
            work()
        }
        outcome => outcome,
    }
}

/// Looks through the whole database, and mends it if it is damaged. SQLite reads some damaged pages
/// without an error, so ordinary work does not find all damage.
pub fn mend_if_damaged(home: &Home) -> Result<()> {
    if home.database().exists() && is_database_damaged(home) {
        mend(home)?;
    }
    Ok(())
}

fn mend(home: &Home) -> Result<()> {
    let _lock = home.lock()?;
    // Another process may have been here first, and the file may be its new one.
    if !is_database_damaged(home) {
        return Ok(());
    }
    let workshop = tempfile::tempdir_in(home.root()).at(home.root())?;
    let new = workshop.path().join(Home::DATABASE);
    let is_whole = salvage::copy(home, &new)?;
    let folder = new_folder(home)?;
    move_to(&folder, &home.database_files())?;
    fs::rename(&new, home.database()).at(&new)?;
    if is_whole {
        Mark::ValuesLost.clear(home)?;
    } else {
        Mark::ValuesLost.set(home)?;
    }
    Mark::SetAside.set_note(home, &folder.to_string_lossy())
}

fn is_database_damaged(home: &Home) -> bool {
    match check_integrity(home) {
        Ok(verdict) => verdict != "ok",
        Err(error) => is_damage(error.sqlite_error_code()),
    }
}

fn check_integrity(home: &Home) -> rusqlite::Result<String> {
    let database = Connection::open_with_flags(home.database(), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    database.pragma_query_value(None, "integrity_check", |row| row.get(0))
}

/// Sets the config aside, and puts the last good settings in its place. With none, the defaults must
/// not erase a value that the lost setting had kept.
pub fn config(home: &Home) -> Result<()> {
    if home.config().exists() {
        let _lock = home.lock()?;
        move_to(&new_folder(home)?, &[home.config()])?;
    }
    let waited = vault::longest_wait(&Store::with_default_config(home.clone())).unwrap_or(0);
    let usual = i64::from(Config::default().keeping().values);
    if waited < usual || Config::last_good(home).is_some() {
        return Config::bring_up_to_date(home);
    }
    let days = u16::try_from(waited + usual).unwrap_or(u16::MAX);
    Config::set(home, &Setting::KeepValuesDays(NonZeroU16::new(days)))
}

/// Sets the key's record aside. The key that it named is found again, if it is still there.
pub fn key_record(home: &Home) -> Result<()> {
    let _lock = home.lock()?;
    move_to(&new_folder(home)?, &[home.key_record()])
}

/// Sets the key aside with a copy of the values that only it could open, in case it turns up. The
/// log stays in use.
pub fn key(home: &Home) -> Result<()> {
    let store = Store::open_or_default(home);
    let folder = new_folder(home)?;
    if let Some(database) = store.existing_database()? {
        let copy = folder.join("garim.db");
        files::open_private(&copy)?;
        database.execute("VACUUM INTO ?", [copy.to_string_lossy()])?;
    }
    vault::erase(&store)?;
    let _lock = home.lock()?;
    move_to(&folder, &[home.key_file(), home.key_record()])
}
