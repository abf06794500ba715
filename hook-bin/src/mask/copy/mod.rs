//! Safe copies: a file in its own format with tags for its values, and the way back.
//!
//! A file is walked through twice. The first walk gathers its values in [`found`], and the second
//! hides each of them wherever it stands. Then [`proof`] searches the finished copy for them.

mod found;
mod hider;
mod kept;
mod proof;
mod restorer;

use std::io::Write;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::find::{Reach, redact};
use super::hide::Masker;
use super::places;
use crate::base::text::TextFile;
use crate::base::{Counts, Error, IoContext, Message, NoCopy, Result, Unreadable, is_among};
use crate::document::{self, Document, Format, Purpose, Walk};
use crate::msg;
use crate::store::Store;
use crate::store::vault::copies;
use hider::Hider;
use restorer::Restorer;

/// The endings that promise no more than plain text.
const TEXT_ENDINGS: &str = "txt text md csv tsv log";

/// Is told how many steps are done and how many there are. It can cancel by failing.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize) -> Result<()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    /// Its tags restore.
    Copy,
    Picture,
    Pdf,
    /// Of a format that cannot be written.
    Text,
    /// So many of the file's tags have become values again.
    Restored {
        values: usize,
        tags: usize,
    },
}

/// A file that is ready to be saved.
#[derive(Serialize, Deserialize)]
pub struct Ready {
    #[serde(skip)]
    pub content: Vec<u8>,
    pub sort: Sort,
    /// The name that was given with the file, with tags for its values or with values for its tags.
    pub name: String,
    pub counts: Counts,
    /// What was left out, or could not be restored.
    pub gaps: Vec<Message>,
    /// The digits of its tags.
    pub ids: Vec<String>,
    /// The file that it was made from, if that is known.
    pub original: Option<PathBuf>,
}

impl Ready {
    /// What it is, and until when it can be restored.
    pub fn summary(&self, store: &Store) -> Message {
        let until = copies::last_day(store, Timestamp::now()).to_string();
        let counts = self.counts.clone();
        match self.sort {
            Sort::Restored { tags: 0, .. } => msg!("copy-no-tags"),
            Sort::Restored { values: 0, tags } => msg!("copy-none-restored", tags = tags),
            Sort::Restored { values, tags } => msg!("copy-restored", values = values, tags = tags),
            Sort::Text if counts.is_empty() => msg!("copy-text-clean"),
            _ if counts.is_empty() => msg!("copy-clean"),
            Sort::Picture => msg!("copy-painted", counts = counts),
            Sort::Pdf => msg!("copy-pdf", counts = counts),
            Sort::Text => msg!("copy-text", counts = counts, until = until),
            Sort::Copy => msg!("copy-masked", counts = counts, until = until),
        }
    }

    /// Names the kinds that a copy still holds because they are switched off.
    pub fn kinds_off(&self, store: &Store) -> Option<Message> {
        let kinds = store.config.kinds_not_hidden();
        if kinds.is_empty() || matches!(self.sort, Sort::Restored { .. }) {
            return None;
        }
        let language = store.language();
        let labels = Vec::from_iter(kinds.iter().map(|kind| kind.label(language)));
        Some(msg!("copy-kinds-off", kinds = labels.join(&msg!("list-separator").say(language))))
    }

    /// Saves it, but never over another file, which may be the original.
    pub fn save(&self, store: &Store, path: &Path) -> Result<()> {
        check_free(path)?;
        let ending = path.extension().map(|ending| ending.to_string_lossy().to_lowercase());
        if self.sort == Sort::Text && ending.is_some_and(|ending| !is_among(TEXT_ENDINGS, &ending))
        {
            return Err(Error::NoCopy(NoCopy::OnlyText(path.to_owned())));
        }
        let folder = std::path::absolute(path).at(path)?.parent().unwrap_or(path).to_owned();
        let mut file =
            tempfile::Builder::new().prefix(".garim").tempfile_in(&folder).at(&folder)?;
        file.write_all(&self.content).and_then(|()| file.as_file().sync_all()).at(path)?;
        let saved = if path.exists() { file.persist(path) } else { file.persist_noclobber(path) };
        saved.map_err(|error| error.error).at(path)?;
        if matches!(self.sort, Sort::Copy | Sort::Text) && !self.counts.is_empty() {
            self.note_as_saved(store, path)?;
        }
        Ok(())
    }

    /// Adds it to the list of the copies whose values are kept.
    fn note_as_saved(&self, store: &Store, path: &Path) -> Result<()> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = redact(store, Reach::Known, &name);
        let original = self.original.as_deref().map(|file| places::file(store, file));
        let original = original.unwrap_or_default();
        let values = self.counts.total() as u32;
        copies::note(store, Timestamp::now(), &name, values, &self.ids.join(" "), &original)
    }
}

/// An empty file holds nothing to lose.
pub fn check_free(path: &Path) -> Result<()> {
    if path.metadata().is_ok_and(|file| file.len() > 0 || !file.is_file()) {
        return Err(Error::Exists(path.to_owned()));
    }
    Ok(())
}

/// `name` is the file's, if one is wanted for the copy. Fails without the key, since such a copy
/// could never be restored.
pub fn mask(store: &Store, name: &str, content: &[u8], progress: Progress) -> Result<Ready> {
    let format = Format::of(content);
    let masker = Masker::for_a_copy(store)?;
    let masker = if format == Format::Text { masker } else { masker.in_english() };
    let mut hider = Hider::new(store, masker, progress);
    Walk::new(&mut hider, Purpose::Read).file(content)?;
    hider.start_hiding();
    let (copy, gaps) = if format == Format::Compound {
        let document = Document::read(content)?;
        let text = hider.in_running_text(document.body())?;
        (text.into_bytes(), document.gaps.into_iter().map(as_left_out).collect())
    } else {
        let mut walk = Walk::new(&mut hider, Purpose::Mask);
        let copy = walk.file(content)?.unwrap_or_else(|| content.to_vec());
        (copy, walk.gaps)
    };
    let name = hider.in_a_name(name)?;
    let gaps: Vec<Message> = gaps.iter().map(Error::message).collect();
    let (masked, found) = hider.finish()?;
    if let Some(cause) = masked.locked {
        return Err(cause);
    }
    let without_values = |text: &str| redact(store, Reach::Known, text);
    if let Some((kind, place)) = proof::first_left(&copy, found.spellings())? {
        return Err(Error::NoCopy(NoCopy::ValueLeft { kind, place: without_values(&place) }));
    }
    let sort = match format {
        Format::Compound => Sort::Text,
        Format::Picture => Sort::Picture,
        Format::Pdf => Sort::Pdf,
        _ => Sort::Copy,
    };
    let gaps = gaps.into_iter().map(|gap| gap.with_texts(&without_values)).collect();
    let ids = masked.tally.ids().collect();
    Ok(Ready { content: copy, sort, name, counts: masked.tally.counts, gaps, ids, original: None })
}

/// What could not be read is not in a copy that is only text.
fn as_left_out(gap: Error) -> Error {
    match gap {
        Error::InFile(name, cause) => Error::InFile(name, as_left_out(*cause).into()),
        cause => Error::LeftOut(cause.into()),
    }
}

/// A text of any length with tags for its values. All else stays byte for byte as it was saved.
pub fn text(masker: &mut Masker, file: &TextFile) -> Result<Vec<u8>> {
    document::check_length(file.source)?;
    let stretches = document::stretches_of_file(file);
    let head = head_of(&stretches);
    // A later stretch may give away what an earlier one holds without a label.
    for stretch in stretches.iter().skip(1) {
        let text = stretch.decode().text;
        let findings = masker.find(&head, &text)?;
        masker.tagged(&text, &findings)?;
    }
    let mut copy = Vec::new();
    for (at, stretch) in stretches.iter().enumerate() {
        let stretch = stretch.decode();
        let lead: &[u8] = if at == 0 { b"" } else { &head };
        let findings = masker.find(lead, &stretch.text)?;
        copy.extend(masker.file_with(&stretch, &findings)?);
    }
    Ok(copy)
}

/// The first lines of a long text, which have the headers for its later stretches.
fn head_of(stretches: &[TextFile]) -> Vec<u8> {
    match stretches {
        [first, _, ..] => document::head(&first.decode().text).to_vec(),
        _ => Vec::new(),
    }
}

/// `name` is the file's, if one is wanted for the new file.
pub fn restore(store: &Store, name: &str, content: &[u8]) -> Result<Ready> {
    if !Format::of(content).goes_both_ways() {
        return Err(Error::Unreadable(Unreadable::OneWay));
    }
    let mut restorer = Restorer::new(store);
    let restored = Walk::new(&mut restorer, Purpose::Restore).file(content)?;
    Ok(Ready {
        content: restored.unwrap_or_else(|| content.to_vec()),
        sort: restorer.sort(),
        name: super::restore::exactly(store, name.to_owned())?,
        counts: Counts::default(),
        gaps: restorer.gaps(),
        ids: Vec::new(),
        original: None,
    })
}
