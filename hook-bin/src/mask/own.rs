//! Edits the person's own words, patterns and columns.

use std::collections::HashSet;
use std::slice;

use serde::Serialize;
use ts_rs::TS;

use super::allow;
use crate::base::{Error, Result};
use crate::detect::Own;
use crate::msg;
use crate::store::{Company, Config, Home, List, OwnList};

/// Says why an entry cannot be used, if it cannot.
pub fn check(list: OwnList, typed: &str) -> Result<Own> {
    let typed = typed.trim().to_owned();
    match list {
        OwnList::Words => Own::new(slice::from_ref(&typed), &[]),
        OwnList::Columns if !typed.contains(char::is_alphanumeric) => {
            Err(Error::Invalid(msg!("hide-no-header")))
        }
        OwnList::Columns => Own::new(&[], &[]),
        OwnList::Patterns => {
            Own::check_pattern(&typed).and_then(|()| Own::new(&[], slice::from_ref(&typed)))
        }
    }
}

/// What [`add`] did, which is all that undoing it needs.
#[derive(Default, Serialize, TS)]
pub struct Added {
    /// The entries that the list did not have yet.
    pub new: Vec<String>,
    /// The entries of the allow list that said the opposite, and have been taken off it.
    pub no_longer_allowed: Vec<(List, String)>,
}

/// If one cannot be used, none is added.
pub fn add(home: &Home, list: OwnList, all: &[impl AsRef<str>]) -> Result<Added> {
    let all = Vec::from_iter(all.iter().map(|typed| typed.as_ref().trim()));
    for typed in &all {
        check(list, typed)?;
    }
    let mut added = Added::default();
    Config::edit_list(home, list, |entries| {
        let mut had = HashSet::<&str>::from_iter(entries.iter().filter_map(|entry| entry.as_str()));
        added.new =
            all.iter().copied().filter(|typed| had.insert(typed)).map(str::to_owned).collect();
        entries.extend(&added.new);
        !added.new.is_empty()
    })?;
    if list == OwnList::Words {
        added.no_longer_allowed = allow::remove_words(home, &all)?;
    }
    Ok(added)
}

/// Returns `false` if the list had none of them.
pub fn remove(home: &Home, list: OwnList, all: &[impl AsRef<str>]) -> Result<bool> {
    let all = HashSet::<&str>::from_iter(all.iter().map(|typed| typed.as_ref().trim()));
    let company = Company::load()?;
    for typed in &all {
        company.check_entry(typed)?;
    }
    Config::edit_list(home, list, |entries| {
        let before = entries.len();
        entries.retain(|entry| !entry.as_str().is_some_and(|entry| all.contains(entry.trim())));
        entries.len() < before
    })
}
