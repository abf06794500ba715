//! What an administrator has decided for every account on this computer.

use std::collections::BTreeSet;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use crate::base::{Error, Kind, Message, Result, name_of};
use crate::msg;
use crate::store::{computer, files};

pub const SETTINGS: &str = "company.toml";
pub const RULES: &str = "policy.yaml";

/// A way around protection that a company can close.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Lock {
    Pause,
    /// `#pii-ok`, showing Claude a value, and sending pictures unchecked.
    PiiOk,
    /// The person's own allow list.
    Allow,
    /// Switching a kind off, and sending pictures unchecked.
    Kinds,
    /// Switching a preset off.
    Guards,
}

/// What the company has decided. It is empty on a computer without such a file.
#[derive(Clone, Default, Serialize, TS)]
pub struct Company {
    /// Who is named as having set this.
    pub name: Option<String>,
    pub locked: BTreeSet<Lock>,
    /// The keys whose value a person cannot change.
    pub fixed: BTreeSet<String>,
    /// The kinds that a person cannot switch off.
    pub fixed_kinds: Vec<Kind>,
    /// The entries that it adds to the person's lists.
    pub entries: BTreeSet<String>,
    /// Not even the values in a safe copy are kept for longer.
    #[serde(skip)]
    pub most_days_for_copies: Option<NonZeroU16>,
    /// The keys in its file that have no effect.
    #[serde(skip)]
    pub idle_keys: Vec<String>,
}

impl Company {
    /// Fails if this entry of a list is the company's, which a person cannot take off.
    pub fn check_entry(&self, typed: &str) -> Result<()> {
        if self.entries.contains(typed.trim()) { Err(self.not_yours()) } else { Ok(()) }
    }

    pub fn is_locked(&self, lock: Lock) -> bool {
        self.locked.contains(&lock)
    }

    /// Fails, and says who has decided so, if this way is locked.
    pub fn check(&self, lock: Lock) -> Result<()> {
        if self.is_locked(lock) { Err(Error::Locked(self.refusal(lock))) } else { Ok(()) }
    }

    pub fn refusal(&self, lock: Lock) -> Message {
        msg!("company-locked", lock = name_of(lock), who = self.who())
    }

    /// The error for a setting or an entry that is the company's, and not the person's to change.
    pub fn not_yours(&self) -> Error {
        Error::Locked(msg!("company-set", who = self.who()))
    }

    pub fn who(&self) -> Message {
        match &self.name {
            Some(name) => msg!("company-named", name = name),
            None => msg!("company-unnamed"),
        }
    }

    pub fn settings_file() -> PathBuf {
        computer::policy_folder().join(SETTINGS)
    }

    pub fn rules_file() -> PathBuf {
        computer::policy_folder().join(RULES)
    }

    /// Tells the policy in a folder from any other, whatever its line ends. `None` if it has none.
    pub fn digest(folder: &Path) -> Result<Option<String>> {
        let texts =
            [files::read_text(&folder.join(SETTINGS))?, files::read_text(&folder.join(RULES))?];
        if texts == [None, None] {
            return Ok(None);
        }
        let texts = texts.map(|text| text.unwrap_or_default().replace("\r\n", "\n"));
        Ok(Some(hex::encode(Sha256::digest(texts.join("\0")))))
    }
}
