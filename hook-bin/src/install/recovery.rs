//! Faults in Garim's own files that it can mend.

use crate::base::{Error, Result};
use crate::store::marks::Mark;
use crate::store::{Config, Home, aside, key};

/// A fresh start for one of Garim's own files, which the person must agree to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recovery {
    Config,
    KeyRecord,
    Key,
    /// An event has failed, and no such event has come since.
    Failure,
}

impl Recovery {
    pub(super) fn needed(home: &Home) -> Option<Self> {
        match (Config::load(home), key::trouble(home)) {
            (Err(Error::BrokenConfig { .. } | Error::NotUtf8(_)), _) => Some(Self::Config),
            (Ok(config), _) if config.is_lost => Some(Self::Config),
            (_, Some(Error::DamagedFile(_))) => Some(Self::KeyRecord),
            (_, Some(Error::KeyLost)) => Some(Self::Key),
            _ => Mark::Failed.is_set(home).then_some(Self::Failure),
        }
    }

    /// The self-test that follows makes what is missing.
    pub(super) fn carry_out(self, home: &Home) -> Result<()> {
        if Self::needed(home) != Some(self) {
            return Ok(());
        }
        match self {
            Self::Config => aside::config(home),
            Self::KeyRecord => aside::key_record(home),
            Self::Key => aside::key(home),
            Self::Failure => Mark::Failed.clear(home),
        }
    }
}
