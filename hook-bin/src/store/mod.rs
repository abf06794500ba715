//! What Garim keeps on the computer: its folder, config, key, vault and activity log.

pub mod activity;
pub mod aside;
mod config;
mod database;
pub mod diagnostics;
pub mod files;
mod home;
pub mod key;
mod keychain;
pub mod marks;
pub mod pause;
pub mod retention;
mod routine;
pub mod vault;

use std::cell::OnceCell;

use rusqlite::{Connection, Transaction, TransactionBehavior};

pub use config::{Appearance, Config, List, OwnList, Pictures, Prompts, Setting};
pub use home::Home;
pub use routine::Routine;

use crate::base::{Language, Result};
use key::Key;

/// One process's view of the data folder. The key and the database open on first use.
pub struct Store {
    pub home: Home,
    pub config: Config,
    /// The config is the person's own, and no stand-in for it.
    is_configured: bool,
    /// The person is there to answer the keychain.
    is_attended: bool,
    key: OnceCell<Key>,
    database: OnceCell<Connection>,
}

impl Store {
    /// Reads the config, and creates nothing.
    pub fn open(home: Home) -> Result<Self> {
        Ok(Self {
            config: Config::load(&home)?,
            is_configured: true,
            ..Self::with_default_config(home)
        })
    }

    /// For work that the person's choices must not affect, or that a broken config must not stop.
    pub fn with_default_config(home: Home) -> Self {
        Self {
            home,
            config: Config::default(),
            is_configured: false,
            is_attended: false,
            key: OnceCell::new(),
            database: OnceCell::new(),
        }
    }

    /// For showing things: a broken config is reported elsewhere, and must not blank the screen.
    pub fn open_or_default(home: &Home) -> Self {
        Self::open(home.clone()).unwrap_or_else(|_| Self::with_default_config(home.clone()))
    }

    /// Only then may the keychain show a prompt.
    pub fn attended(self) -> Self {
        Self { is_attended: true, ..self }
    }

    pub fn language(&self) -> Language {
        self.config.language.unwrap_or_else(Language::of_system)
    }

    pub fn key(&self) -> Result<&Key> {
        get_or_try(&self.key, || key::load(self))
    }

    fn database(&self) -> Result<&Connection> {
        get_or_try(&self.database, || {
            database::open(&self.home).inspect(|database| retention::catch_up(self, database))
        })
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
