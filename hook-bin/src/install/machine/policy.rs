//! Checks a company's policy before it can stop everybody's work.

use std::path::Path;

use crate::base::{Error, Message, Result};
use crate::guard::policy::Policy;
use crate::mask::Finder;
use crate::mask::allow::Rule;
use crate::msg;
use crate::store::company::{RULES, SETTINGS};
use crate::store::{Config, computer, files};

/// Fails with the first mistake in a folder's `company.toml` and `policy.yaml`. Otherwise it returns
/// what has no effect in them.
pub fn check(folder: &Path) -> Result<Vec<Message>> {
    let mut notes = check_settings(&folder.join(SETTINGS))?;
    let path = folder.join(RULES);
    if let Some(text) = files::read_text(&path)? {
        let policy =
            Policy::parse(&text).map_err(|error| Error::InFile(path.clone(), error.into()))?;
        notes.extend(policy.for_bash_alone().map(|(_, advice)| advice));
    }
    if folder == computer::policy_folder() {
        for path in [folder.to_owned(), folder.join(SETTINGS), path] {
            check_the_rights(&path)?;
        }
    }
    Ok(notes)
}

pub fn check_settings(path: &Path) -> Result<Vec<Message>> {
    let config = Config::default().with_those_in(path)?;
    if let Err(error) = Finder::of_settings(&config) {
        return Err(Error::InFile(path.to_owned(), error.into()));
    }
    let mut notes = Vec::new();
    for key in &config.company.idle_keys {
        notes.push(msg!("company-idle-key", path = path, key = key));
    }
    notes.extend(unusable_entries(&config, path));
    Ok(notes)
}

/// A note for each entry of the allow list that allows nothing. `path` is the config's file.
pub fn unusable_entries(config: &Config, path: &Path) -> Vec<Message> {
    let mut notes = Vec::new();
    for (index, typed) in config.allow.iter().enumerate() {
        if Rule::parse(typed).is_err() {
            notes.push(msg!("note-unusable-entry", path = path, number = index + 1));
        }
    }
    notes
}

/// Every account must be able to read it, and not every account to write it.
#[cfg(unix)]
fn check_the_rights(path: &Path) -> Result<()> {
    use std::os::unix::fs::MetadataExt;
    const OTHERS_READ: u32 = 0o004;
    const OTHERS_WRITE: u32 = 0o002;
    let Ok(file) = path.metadata() else { return Ok(()) };
    if file.mode() & OTHERS_READ == 0 || file.mode() & OTHERS_WRITE != 0 {
        return Err(Error::Invalid(msg!("company-rights", path = path)));
    }
    Ok(())
}

/// On Windows, a file has the rights of Program Files.
#[cfg(not(unix))]
fn check_the_rights(_: &Path) -> Result<()> {
    Ok(())
}
