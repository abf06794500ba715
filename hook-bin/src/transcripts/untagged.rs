//! What no tag can stand for. A picture is covered, a document becomes its masked text, and signed
//! thinking with a value in it is held back. The row then names its former fields in the vault.

use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};

use super::row::{self, HELD_BACK};
use crate::base::{Error, Message, Result};
use crate::claude::files::{self, File, Swap};
use crate::document::Format;
use crate::mask::ocr::Ocr;
use crate::mask::whole::{self, ALL_PAGES, LARGEST_PICTURE, Seen};
use crate::mask::{Finder, Masker};
use crate::msg;
use crate::store::vault::{harmless, originals};
use crate::store::{Pictures, Store};

/// The field for that name, and how it stands in a line.
const FORMER: &str = "garimFormer";
pub const SIGN: &[u8] = b"\"garimFormer\":\"";
/// For a file that was begun before the deadline.
const GRACE: Duration = Duration::from_secs(15);

/// Offers each file that the person's settings would not let through as it is.
fn each_unchecked(
    store: &Store,
    row: &mut Value,
    mut swap: impl FnMut(&[u8], bool) -> Result<Swap>,
) -> Result<()> {
    files::swap_in_a_row(row, &mut |file| {
        let (File::Shown(content) | File::Encoded(content)) = &file else {
            return Ok(Swap::Nothing);
        };
        let is_wanted = store.config.pictures == Pictures::Notice
            && matches!(Format::of(content), Format::Picture);
        if is_wanted || harmless::has(store, content)? {
            return Ok(Swap::Nothing);
        }
        swap(content, matches!(file, File::Shown(_)))
    })
}

/// A hash of each.
pub fn unchecked_files(store: &Store, row: &mut Value) -> Result<Vec<u64>> {
    let mut all = Vec::new();
    each_unchecked(store, row, |content, _| {
        all.push(super::hash(content));
        Ok(Swap::Nothing)
    })?;
    Ok(all)
}

pub fn sends_values_in_thinking(finder: &Finder, row: &Value) -> Result<bool> {
    Ok(row[HELD_BACK] != true && !finder.count(row::thinking(row))?.is_empty())
}

/// Claude Code drops the flag when it copies a row into a fork.
pub fn is_no_longer_held_back(row: &Value) -> bool {
    row[FORMER].is_string() && row[HELD_BACK] != true && row::is_all_thinking(row)
}

pub struct Cleaner<'a> {
    store: &'a Store,
    /// No file is begun after it.
    deadline: Option<Instant>,
    pub has_left_some: bool,
}

impl<'a> Cleaner<'a> {
    pub fn new(store: &'a Store, deadline: Option<Instant>) -> Self {
        Self { store, deadline, has_left_some: false }
    }

    pub fn has_work(&self, masker: &Masker, row: &mut Value) -> Result<bool> {
        Ok(sends_values_in_thinking(masker.finder(), row)?
            || !unchecked_files(self.store, row)?.is_empty())
    }

    /// Returns whether it has changed.
    pub fn clean(&mut self, masker: &mut Masker, row: &mut Value) -> Result<bool> {
        if !self.has_work(masker, row)? {
            return Ok(false);
        }
        let mut before = row.clone();
        if row::is_all_thinking(row) {
            row[HELD_BACK] = true.into();
        }
        each_unchecked(self.store, row, |content, is_shown| self.swap(masker, content, is_shown))?;
        if *row == before {
            return Ok(false);
        }
        let former: Map<_, _> = (row.as_object().into_iter().flatten())
            .map(|(key, now)| (key, now, before[key].take()))
            .filter(|(key, now, was)| *key == FORMER || *now != was)
            .map(|(key, _, was)| (key.clone(), was))
            .collect();
        masker.rest()?;
        row[FORMER] = originals::keep(self.store, json!(former).to_string().as_bytes())?.into();
        Ok(true)
    }

    fn swap(&mut self, masker: &mut Masker, content: &[u8], is_shown: bool) -> Result<Swap> {
        let store = self.store;
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.has_left_some = true;
            return Ok(Swap::Nothing);
        }
        masker.rest()?;
        let ocr = (store.config.pictures == Pictures::Cover).then(|| {
            let ocr = Ocr::new(store).remembering();
            if self.deadline.is_some() { ocr.within(GRACE) } else { ocr }
        });
        let say = |message: Message| message.say(store.language());
        let mut read = || match whole::read(masker, ocr.as_ref(), content, ALL_PAGES)? {
            Seen::Picture(picture, covered) if whole::is_harmless(&picture, &covered) => {
                harmless::note(store, content).map(|()| Swap::Nothing)
            }
            Seen::Picture(mut picture, _) if is_shown => {
                let copy = picture.save_within(LARGEST_PICTURE)?;
                harmless::note(store, &copy).map(|()| Swap::Picture(copy, picture.media_type()))
            }
            Seen::Picture(_, covered) => {
                Ok(Swap::Text(format!("{}\n\n{}", say(msg!("picture-as-text")), covered.text)))
            }
            Seen::Document { heading, text, .. } => {
                Ok(Swap::Text(format!("{}\n\n{text}", say(heading))))
            }
        };
        read().or_else(|error: Error| match error.is_the_files() {
            true => Ok(Swap::Text(say(msg!("taken-out")))),
            false => Err(error),
        })
    }
}

/// Returns whether it has changed.
pub fn put_back(store: &Store, row: &mut Value) -> Result<bool> {
    let mut is_changed = false;
    while let Some(id) = row[FORMER].as_str()
        && let Some(former) = originals::read(store, id)?
        && let Some(fields) = row.as_object_mut()
    {
        let former: Map<_, _> = serde_json::from_slice(&former).map_err(|_| Error::DamagedValue)?;
        fields.shift_remove(FORMER);
        for (key, was) in former {
            match was {
                Value::Null => fields.shift_remove(&key),
                was => fields.insert(key, was),
            };
        }
        is_changed = true;
    }
    Ok(is_changed)
}

pub fn is_cleaned(row: &Value) -> bool {
    row[FORMER].is_string()
}
