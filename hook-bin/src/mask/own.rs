//! Edits the person's own words and patterns.

use std::slice;

use crate::base::Result;
use crate::detect::Own;
use crate::store::{Config, Home, OwnList};

/// Says why an entry cannot be used, if it cannot.
pub fn check(list: OwnList, typed: &str) -> Result<Own> {
    let typed = typed.trim().to_owned();
    match list {
        OwnList::Words => Own::new(slice::from_ref(&typed), &[]),
        OwnList::Patterns => Own::new(&[], slice::from_ref(&typed)),
    }
}

/// Returns `false` if the list had it already.
pub fn add(home: &Home, list: OwnList, typed: &str) -> Result<bool> {
    check(list, typed)?;
    Config::edit_list(home, list, |entries| {
        let is_new = !entries.iter().any(|entry| entry.as_str() == Some(typed.trim()));
        if is_new {
            entries.push(typed.trim());
        }
        is_new
    })
}

/// Returns `false` if the list did not have it.
pub fn remove(home: &Home, list: OwnList, typed: &str) -> Result<bool> {
    Config::edit_list(home, list, |entries| {
        let before = entries.len();
        entries.retain(|entry| entry.as_str().map(str::trim) != Some(typed.trim()));
        entries.len() < before
    })
}
