//! What Garim keeps on the computer: its folder, config, key, vault and activity log.

pub mod activity;
mod config;
mod database;
pub mod diagnostics;
pub mod files;
mod home;
pub mod key;
mod keychain;
pub mod marks;
pub mod pause;
mod routine;
pub mod vault;

use std::cell::OnceCell;
use std::time::Duration;

use rusqlite::{Connection, Transaction, TransactionBehavior};

pub use config::{Appearance, Config, List, OwnList, Pictures, Prompts, Setting};
pub use home::Home;
pub use routine::Routine;

use crate::base::{Language, Result};
use key::Key;

/// How long Claude Code is kept waiting for the keychain.
const KEYCHAIN_DEADLINE: Duration = Duration::from_secs(2);
/// Long enough to type a password into the keychain's prompt.
const KEYCHAIN_DEADLINE_ATTENDED: Duration = Duration::from_secs(90);

/// One process's view of the data folder. The key and the database open on first use.
pub struct Store {
    pub home: Home,
    pub config: Config,
    keychain_deadline: Duration,
    key: OnceCell<Key>,
    database: OnceCell<Connection>,
}

impl Store {
    /// Reads the config, and creates nothing.
    pub fn open(home: Home) -> Result<Self> {
        Ok(Self { config: Config::load(&home)?, ..Self::with_default_config(home) })
    }

    /// For work that the person's choices must not affect, or that a broken config must not stop.
    pub fn with_default_config(home: Home) -> Self {
        Self {
            home,
            config: Config::default(),
            keychain_deadline: KEYCHAIN_DEADLINE,
            key: OnceCell::new(),
            database: OnceCell::new(),
        }
    }

    /// For showing things: a broken config is reported elsewhere, and must not blank the screen.
    pub fn open_or_default(home: &Home) -> Self {
        Self::open(home.clone()).unwrap_or_else(|_| Self::with_default_config(home.clone()))
    }

    /// For set-up, when the person is there to answer the keychain.
    pub fn attended(self) -> Self {
        Self { keychain_deadline: KEYCHAIN_DEADLINE_ATTENDED, ..self }
    }

    pub fn language(&self) -> Language {
        self.config.language.unwrap_or_else(Language::of_system)
    }

    pub fn key(&self) -> Result<&Key> {
        get_or_try(&self.key, || key::load(self))
    }

    fn database(&self) -> Result<&Connection> {
        get_or_try(&self.database, || database::open(&self.home))
    }

    /// Keeps every other writer waiting until it is committed or dropped.
    fn transaction(&self) -> Result<Transaction<'_>> {
        Ok(Transaction::new_unchecked(self.database()?, TransactionBehavior::Immediate)?)
    }

    /// For readers, who must not create a database only to find it empty.
    fn existing_database(&self) -> Result<Option<&Connection>> {
        self.home.database().exists().then(|| self.database()).transpose()
    }
}

fn get_or_try<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}
