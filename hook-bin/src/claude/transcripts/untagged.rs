//! Cleans what no tag can stand for. A picture is covered, a document becomes its masked text, and
//! signed thinking with a value in it is held back. The row's former fields go into the vault, and
//! the row gets a field with their id.

use std::hash::{BuildHasher, Hash};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::files::Format as FileFormat;
use super::line::{self, Content, Field, HELD_BACK, Line};
use crate::base::{Error, Message, Result};
use crate::claude::files::{self, File, Swap};
use crate::document::Format;
use crate::mask::ocr::Ocr;
use crate::mask::whole::{self, ALL_PAGES, LARGEST_PICTURE, Seen};
use crate::mask::{Finder, Masker};
use crate::msg;
use crate::store::vault::{harmless, originals};
use crate::store::{Pictures, Store};

/// The field that holds the id of a row's former fields.
const FORMER: &str = "garimFormer";
/// A picture that was begun before the deadline may take this long.
const GRACE: Duration = Duration::from_secs(15);

/// Offers `swap` each file in a row that the person's settings would not let through as it is, and
/// tells it whether the model is shown that file as a picture.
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

/// Returns a hash of each such file, and leaves the row as it is.
pub fn unchecked_files(store: &Store, row: &mut Value) -> Result<Vec<u64>> {
    let mut hashes = Vec::new();
    each_unchecked(store, row, |content, _| {
        hashes.push(hash(content));
        Ok(Swap::Nothing)
    })?;
    Ok(hashes)
}

pub fn hash(content: impl Hash) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(content)
}

pub fn sends_values_in_thinking(finder: &Finder, row: &Value) -> Result<bool> {
    Ok(row[HELD_BACK] != true && !finder.count(line::thinking(row))?.is_empty())
}

/// Whether the row has thinking to hold back, or a file to check.
pub fn has_work(store: &Store, finder: &Finder, row: &mut Value) -> Result<bool> {
    Ok(sends_values_in_thinking(finder, row)? || !unchecked_files(store, row)?.is_empty())
}

/// Claude Code drops the flag when it copies a row into a fork.
pub fn is_no_longer_held_back(row: &Value) -> bool {
    row[FORMER].is_string() && row[HELD_BACK] != true && line::is_all_thinking(row)
}

/// Tells without parsing whether a row can have former fields.
pub fn may_be_cleaned(bytes: &[u8]) -> bool {
    memchr::memmem::find(bytes, FORMER.as_bytes()).is_some()
}

/// The id of the row's former fields in the vault.
pub fn former_id(line: &Line) -> Option<&str> {
    line.row()?[FORMER].as_str()
}

pub struct Cleaner<'a> {
    store: &'a Store,
    /// No picture or document is begun after this.
    deadline: Option<Instant>,
    /// It has left one as it was, for lack of time.
    pub has_left_some: bool,
}

impl<'a> Cleaner<'a> {
    pub fn new(store: &'a Store, deadline: Option<Instant>) -> Self {
        Self { store, deadline, has_left_some: false }
    }

    /// Returns the cleaned row, or `None` if there is nothing to change.
    pub fn clean(&mut self, masker: &mut Masker, line: &mut Line) -> Result<Option<Line>> {
        let Content::Json(before @ Value::Object(_)) = &mut line.content else { return Ok(None) };
        if !has_work(self.store, masker.finder(), before)? {
            return Ok(None);
        }
        let mut after = before.clone();
        if line::is_all_thinking(&after) {
            after[HELD_BACK] = true.into();
        }
        each_unchecked(self.store, &mut after, |content, is_shown| {
            self.swap(masker, content, is_shown)
        })?;
        let mut changes: Vec<Field> = Vec::new();
        for (name, value) in after.as_object().into_iter().flatten() {
            if before[name] != *value {
                changes.push((name.clone(), Some(value.to_string().into_bytes())));
            }
        }
        if changes.is_empty() {
            return Ok(None);
        }
        masker.rest()?;
        let id = originals::keep(self.store, &former_fields(line, &changes))?;
        changes.push((FORMER.to_owned(), Some(json!(id).to_string().into_bytes())));
        Ok(Some(Line::parse(FileFormat::Rows, line.with_fields(&changes))))
    }

    fn swap(&mut self, masker: &mut Masker, content: &[u8], is_shown: bool) -> Result<Swap> {
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.has_left_some = true;
            return Ok(Swap::Nothing);
        }
        masker.rest()?;
        match self.read(masker, content, is_shown) {
            Err(error) if error.is_the_files() => Ok(Swap::Text(self.say(&msg!("taken-out")))),
            other => other,
        }
    }

    fn read(&self, masker: &mut Masker, content: &[u8], is_shown: bool) -> Result<Swap> {
        let store = self.store;
        let ocr = match (store.config.pictures, self.deadline) {
            (Pictures::Cover, Some(_)) => Some(Ocr::new(store).remembering().within(GRACE)),
            (Pictures::Cover, None) => Some(Ocr::new(store).remembering()),
            _ => None,
        };
        match whole::read(masker, ocr.as_ref(), content, ALL_PAGES)? {
            Seen::Picture(picture, covered) if whole::is_harmless(&picture, &covered) => {
                harmless::note(store, content)?;
                Ok(Swap::Nothing)
            }
            Seen::Picture(mut picture, _) if is_shown => {
                let copy = picture.save_within(LARGEST_PICTURE)?;
                harmless::note(store, &copy)?;
                Ok(Swap::Picture(copy, picture.media_type()))
            }
            Seen::Picture(_, covered) => {
                let heading = self.say(&msg!("picture-as-text"));
                Ok(Swap::Text(format!("{heading}\n\n{}", covered.text)))
            }
            Seen::Document { heading, text, .. } => {
                Ok(Swap::Text(format!("{}\n\n{text}", self.say(&heading))))
            }
        }
    }

    fn say(&self, message: &Message) -> String {
        message.say(self.store.language())
    }
}

/// A JSON object with each field that is about to change, as it is written now. `null` stands for a
/// field that the row does not have.
fn former_fields(line: &Line, changes: &[Field]) -> Vec<u8> {
    let fields = line.fields();
    let names = changes.iter().map(|(name, _)| name.as_str()).chain([FORMER]);
    let member = |name: &str| {
        let value = fields.iter().find(|(own, _)| own == name).map(|(_, value)| *value);
        [format!("{}:", json!(name)).as_bytes(), value.unwrap_or(b"null")].concat()
    };
    let members = Vec::from_iter(names.map(member));
    [&b"{"[..], &members.join(&b','), b"}"].concat()
}

/// The row as it was before its latest cleaning, if the vault still has its former fields.
pub fn put_back(store: &Store, line: &Line) -> Result<Option<Vec<u8>>> {
    let Some(id) = former_id(line) else { return Ok(None) };
    let Some(former) = originals::read(store, id)? else { return Ok(None) };
    let former = Line::parse(FileFormat::Document, former);
    former.row().ok_or(Error::DamagedValue)?;
    let mut changes: Vec<Field> = Vec::new();
    for (name, value) in former.fields() {
        changes.push((name, (value != b"null").then(|| value.to_vec())));
    }
    if changes.iter().all(|(name, _)| name != FORMER) {
        changes.push((FORMER.to_owned(), None));
    }
    Ok(Some(line.with_fields(&changes)))
}
