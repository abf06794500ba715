//! The data folder as one command or event sees it.

use std::cell::{Cell, OnceCell};
use std::io::Write;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};

use super::clock::{self, Time};
use super::database::Idle;
use super::expiry::Expiry;
use super::key::{self, Key};
use super::occasion::{Names, Occasion};
use super::switches::{self, Gap};
use super::{Config, Home, database};
use crate::base::{Error, IoContext, Language, Result};

/// More than the vault and the log take for an ordinary result.
const ROOM_TO_WORK: usize = 128 * 1024;

/// The key and the database open on first use.
pub struct Store {
    pub home: Home,
    pub config: Config,
    /// The config is the person's own, and no stand-in for it.
    is_configured: bool,
    /// The person is there to answer the keychain.
    is_attended: bool,
    names: Names,
    key: OnceCell<Key>,
    database: OnceCell<Opened>,
    idle: Cell<Option<Idle>>,
}

/// The database, and the time at which it was opened.
struct Opened {
    database: Connection,
    time: Time,
}

impl Store {
    pub fn open(home: Home) -> Result<Self> {
        Ok(Self {
            config: Config::load(&home)?.with_the_companys()?,
            is_configured: true,
            ..Self::with_default_config(home)
        })
    }

    /// Opens it for work that the person's choices must not affect, or that a broken config must
    /// not stop.
    pub fn with_default_config(home: Home) -> Self {
        Self {
            home,
            config: Config::default(),
            is_configured: false,
            is_attended: false,
            names: Occasion::default().into(),
            key: OnceCell::new(),
            database: OnceCell::new(),
            idle: Cell::new(None),
        }
    }

    /// Opens it for showing things. A broken config is reported elsewhere, and must not blank the
    /// screen.
    pub fn open_or_default(home: &Home) -> Self {
        Self::open(home.clone()).unwrap_or_else(|_| {
            let own = || Config::last_good(home).unwrap_or_default();
            let config = own().with_the_companys().unwrap_or_else(|_| own());
            Self { config, ..Self::with_default_config(home.clone()) }
        })
    }

    /// Says that the person is there. Only then may the keychain show a prompt.
    pub fn attended(self) -> Self {
        Self { is_attended: true, ..self }
    }

    /// Names the conversation and the call that the event belongs to.
    pub fn during(self, occasion: Occasion) -> Self {
        Self { names: occasion.into(), ..self }
    }

    /// A store stays on its thread. This opens another, for the same conversation and call.
    pub fn opener(&self) -> impl Fn() -> Result<Self> + Sync {
        let home = self.home.clone();
        let names = self.names.clone();
        move || Ok(Self { names: names.clone(), ..Self::open(home.clone())? })
    }

    pub(super) fn names(&self) -> &Names {
        &self.names
    }

    /// The times during which some kinds of value were switched off, the oldest first.
    pub fn gaps(&self) -> Result<Vec<Gap>> {
        switches::gaps(self.database()?)
    }

    /// Uses that connection if it is still good, which saves a millisecond or two.
    pub fn resume(&self, idle: Option<Idle>) {
        self.idle.set(idle);
    }

    pub fn into_idle(self) -> Option<Idle> {
        match self.database.into_inner() {
            Some(opened) => Idle::new(&self.home, opened.database),
            None => self.idle.take(),
        }
    }

    pub fn language(&self) -> Language {
        self.config.language.unwrap_or_else(Language::of_system)
    }

    /// The language of whoever runs this process.
    pub fn language_here() -> Language {
        match Home::locate() {
            Ok(home) => Self::open_or_default(&home).language(),
            Err(_) => Language::of_system(),
        }
    }

    pub fn key(&self) -> Result<&Key> {
        get_or_try(&self.key, || key::load(&self.home, self.is_attended, || self.has_values()))
    }

    /// Erases all that has expired, to the second, and returns the time that this went by.
    pub fn erase_expired(&self) -> Option<Timestamp> {
        clock::note_use(&self.home);
        self.existing_database().ok()??;
        let Opened { database, time } = self.opened().ok()?;
        self.erase(database, *time);
        Some(time.sure)
    }

    /// Waits until all that is committed is on the disk, for when the vault is about to have the only copy.
    pub fn sync(&self) -> Result<()> {
        // With this setting, a commit waits for the whole write-ahead log. The row is only there to
        // give the commit something to write.
        let sync = "PRAGMA synchronous = FULL;
            BEGIN IMMEDIATE;
            INSERT INTO copies (at, name, count) VALUES (0, '', 0);
            DELETE FROM copies WHERE at = 0;
            COMMIT;
            PRAGMA synchronous = NORMAL";
        Ok(self.database()?.execute_batch(sync)?)
    }

    /// Fails as storing a value would.
    pub fn check_writable(&self) -> Result<()> {
        for folder in [self.home.root().to_owned(), self.home.state()] {
            if folder.exists() {
                let mut trial = tempfile::tempfile_in(&folder).at(&folder)?;
                trial.write_all(&vec![1; ROOM_TO_WORK]).at(&folder)?;
            }
        }
        let Some(database) = self.existing_database()? else { return Ok(()) };
        let database = database::impatient(database, Duration::ZERO)?;
        let written = database.execute_batch("DELETE FROM vault WHERE false").map_err(Error::from);
        match written {
            Err(error) if error.database_code() == Some(ErrorCode::DatabaseBusy) => Ok(()),
            other => other,
        }
    }

    /// Whether the vault holds anything. This needs no key.
    pub fn has_values(&self) -> Result<bool> {
        let Some(database) = self.existing_database()? else { return Ok(false) };
        Ok(database.prepare("SELECT 1 FROM vault")?.exists([])?)
    }

    /// Whoever opens the database erases what is long overdue, so that does not depend on the app.
    fn opened(&self) -> Result<&Opened> {
        get_or_try(&self.database, || {
            let idle = self.idle.take().and_then(|idle| idle.resume(&self.home));
            let database = match idle {
                Some(database) => database,
                None => database::open(&self.home)?,
            };
            let time = clock::read(&self.home, || database::latest_date(&database));
            if Expiry::new(&self.config, time).is_long_overdue(&database) {
                self.erase(&database, time);
            }
            // If this fails, the next process notes the same change with the same time.
            if self.is_configured
                && let Err(error) = switches::note(&database, &self.home, &self.config)
            {
                tracing::error!(code = %error.message().id, "switch not noted");
            }
            Ok(Opened { database, time })
        })
    }

    /// If it fails, the work at hand goes on, and the next process tries again.
    fn erase(&self, database: &Connection, time: Time) {
        if self.is_configured
            && let Err(error) = Expiry::new(&self.config, time).erase(database)
        {
            tracing::error!(code = %error.message().id, "not erased");
        }
    }

    pub(super) fn database(&self) -> Result<&Connection> {
        Ok(&self.opened()?.database)
    }

    pub(super) fn expiry(&self) -> Result<Expiry> {
        Ok(Expiry::new(&self.config, self.opened()?.time))
    }

    /// The date to store for something that happens at `moment`. It is later than that if the
    /// clock has been set back.
    pub(super) fn stamp(&self, moment: Timestamp) -> Result<Timestamp> {
        let stamp = self.opened()?.time.stamp;
        Ok(if stamp > Timestamp::now() { stamp } else { moment })
    }

    /// Keeps every other writer waiting until it is committed or dropped.
    pub(super) fn transaction(&self) -> Result<Transaction<'_>> {
        Ok(Transaction::new_unchecked(self.database()?, TransactionBehavior::Immediate)?)
    }

    /// Opens the database if there is one. A reader must not create one only to find it empty.
    pub(super) fn existing_database(&self) -> Result<Option<&Connection>> {
        let path = self.home.database();
        // A failure to look must not pass for an empty vault.
        let exists = self.database.get().is_some() || path.try_exists().at(&path)?;
        if exists { self.database().map(Some) } else { Ok(None) }
    }
}

fn get_or_try<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}
