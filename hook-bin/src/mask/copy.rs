//! Safe copies: a file in its own format with tags for its values, and the way back.

use std::io::Write;
use std::path::Path;

use garim_pictures::Picture;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::find::{Reach, redact};
use super::hide::Masker;
use super::ocr::Ocr;
use super::{picture, restore};
use crate::base::text::Decoded;
use crate::base::{Counts, Error, Form, IoContext, Message, Result, Unreadable};
use crate::document::pdf::{self, Draw};
use crate::document::{Document, Edit, Format, Part, Purpose, Visitor, Walk};
use crate::msg;
use crate::store::Store;
use crate::store::vault::copies;

const MOST_MEGABYTES: usize = 128;

/// Is told how many steps are done and how many there are. It can cancel by failing.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize) -> Result<()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sort {
    /// Its tags restore.
    Copy,
    /// A picture or a PDF.
    Painted,
    /// Of a format that cannot be written.
    Text,
    Restored,
}

/// A file that is ready to be saved.
#[derive(Serialize, Deserialize)]
pub struct Ready {
    #[serde(skip)]
    pub content: Vec<u8>,
    pub sort: Sort,
    pub counts: Counts,
    /// What could not be checked, or could not be restored.
    pub gaps: Vec<Message>,
}

impl Ready {
    /// What it is, and until when it can be restored.
    pub fn summary(&self, store: &Store) -> Message {
        let until = copies::last_day(store, Timestamp::now()).to_string();
        match self.sort {
            Sort::Restored => msg!("copy-restored"),
            _ if self.counts.is_empty() => msg!("copy-clean"),
            Sort::Painted => msg!("copy-painted", counts = self.counts.clone()),
            Sort::Text => msg!("copy-text", counts = self.counts.clone(), until = until),
            Sort::Copy => msg!("copy-masked", counts = self.counts.clone(), until = until),
        }
    }

    /// Never over another file, which may be the original.
    pub fn save(&self, store: &Store, path: &Path) -> Result<()> {
        check_free(path)?;
        let folder = std::path::absolute(path).at(path)?.parent().unwrap_or(path).to_owned();
        let mut file =
            tempfile::Builder::new().prefix(".garim").tempfile_in(&folder).at(&folder)?;
        file.write_all(&self.content).and_then(|()| file.as_file().sync_all()).at(path)?;
        let saved = if path.exists() { file.persist(path) } else { file.persist_noclobber(path) };
        saved.map_err(|error| error.error).at(path)?;
        if matches!(self.sort, Sort::Copy | Sort::Text) && !self.counts.is_empty() {
            copies::note(
                store,
                &redact(
                    store,
                    Reach::Known,
                    &path.file_name().unwrap_or_default().to_string_lossy(),
                ),
                self.counts.total(),
            )?;
        }
        Ok(())
    }
}

/// An empty file holds nothing to lose.
pub fn check_free(path: &Path) -> Result<()> {
    if path.metadata().is_ok_and(|file| file.len() > 0 || !file.is_file()) {
        Err(Error::Exists(path.to_owned()))
    } else {
        Ok(())
    }
}

/// Fails without the key, since such a copy could never be restored.
pub fn mask(store: &Store, content: &[u8], progress: Progress) -> Result<Ready> {
    let format = Format::of(content);
    if format != Format::Text && content.len() > MOST_MEGABYTES << 20 {
        return Err(Error::TooLarge { megabytes: MOST_MEGABYTES });
    }
    let (masker, ocr) = (Masker::for_a_copy(store)?, Ocr::new(store).remembering());
    let mut hider = Hider {
        masker: if format == Format::Text { masker } else { masker.in_english() },
        ocr,
        progress,
        done: 0,
        steps: 1,
    };
    let (copy, sort, gaps) = if format.is_only_read() {
        let document = Document::read(content)?;
        let mut text = document.body();
        hider.masker.string(&mut text)?;
        (text.into_bytes(), Sort::Text, Vec::new())
    } else {
        hider.learn(content, format)?;
        let mut walk = Walk::new(&mut hider, Purpose::Mask);
        let copy = walk.file(content)?.unwrap_or_else(|| content.to_vec());
        (copy, if format.goes_both_ways() { Sort::Copy } else { Sort::Painted }, walk.gaps)
    };
    let masked = hider.masker.finish()?;
    let gaps = gaps
        .iter()
        .map(|gap| gap.message().with_texts(&|text| redact(store, Reach::Known, text)))
        .collect();
    masked.locked.map_or(Ok(Ready { content: copy, sort, counts: masked.tally.counts, gaps }), Err)
}

pub fn restore(store: &Store, content: &[u8]) -> Result<Ready> {
    if !Format::of(content).goes_both_ways() {
        return Err(Error::Unreadable(Unreadable::OneWay));
    }
    let mut restorer = Restorer { store, left: Vec::new() };
    let content = Walk::new(&mut restorer, Purpose::Restore)
        .file(content)?
        .unwrap_or_else(|| content.to_vec());
    restorer.left.dedup();
    Ok(Ready { content, sort: Sort::Restored, counts: Counts::default(), gaps: restorer.left })
}

struct Hider<'a> {
    masker: Masker<'a>,
    ocr: Ocr<'a>,
    progress: Progress<'a>,
    done: usize,
    steps: usize,
}

impl Hider<'_> {
    /// A later part may give away what an earlier one holds without a label.
    fn learn(&mut self, content: &[u8], format: Format) -> Result<()> {
        if matches!(format, Format::Text | Format::Picture) {
            return Ok(());
        }
        let document = match Document::read(content) {
            Err(Error::Unreadable(Unreadable::Scan)) => return Ok(()),
            other => other?,
        };
        self.steps = 2 * document.parts.len() + document.gaps.len();
        document.parts.iter().try_for_each(|part| self.edits(part).map(drop))
    }

    fn edits(&mut self, part: &Part) -> Result<Vec<Edit>> {
        self.step()?;
        let findings = self.masker.find(b"", &part.text)?;
        self.masker.edits(part, findings)
    }

    fn step(&mut self) -> Result<()> {
        self.done += 1;
        self.steps = self.steps.max(self.done);
        (self.progress)(self.done - 1, self.steps)
    }
}

impl Visitor for Hider<'_> {
    fn text(&mut self, part: Part) -> Result<Vec<Edit>> {
        self.edits(&part)
    }

    fn plain(&mut self, file: &Decoded, _: &str) -> Result<Option<Vec<u8>>> {
        self.step()?;
        Ok(Some(self.masker.file(file)?).filter(|copy| copy != file.source))
    }

    fn picture(&mut self, content: &[u8], place: &str) -> Result<Option<Vec<u8>>> {
        self.step()?;
        let mut picture = Picture::open(content)?;
        let covered = picture::cover(&mut self.masker, &self.ocr, &mut picture)?;
        let must_change =
            place.is_empty() || covered.places > 0 || picture.has_location || picture.has_frames;
        Ok(must_change.then(|| picture.save()).transpose()?)
    }

    /// Each page becomes a picture, so that no text is left under the paint.
    fn pdf(&mut self, content: &[u8], _: &str, gaps: &mut Vec<Error>) -> Result<Option<Vec<u8>>> {
        let (mut pages, mut unread, mut lacks_a_font) = (Vec::new(), 0, false);
        for page in pdf::pages(content, 0..usize::MAX, Draw::Whole)? {
            let page = page?;
            self.steps = self.steps.max(page.count);
            self.step()?;
            let mut drawn = page.picture.ok_or(Error::TooManyPixels)?;
            if page.is_unread || page.has_pictures {
                match picture::cover(&mut self.masker, &self.ocr, &mut drawn) {
                    Err(error) if error.is_the_files() => unread += 1,
                    other => drop(other?),
                }
            }
            let findings = self.masker.find(b"", page.text.text.as_bytes())?;
            let tagged = self.masker.tagged(page.text.text.as_bytes(), &findings)?;
            self.masker.rest()?;
            picture::paint(
                &mut drawn,
                &garim_pictures::Reading { texts: vec![page.text], ..Default::default() },
                &[tagged],
            );
            lacks_a_font |= page.lacks_a_font;
            pages.push((drawn.save()?, drawn.size(), page.size));
        }
        gaps.extend((unread > 0).then_some(Error::PartlyRead { pages: unread }));
        gaps.extend(lacks_a_font.then_some(Error::Unreadable(Unreadable::MissingFont)));
        Ok(Some(pdf::of_pictures(&pages)))
    }
}

struct Restorer<'a> {
    store: &'a Store,
    left: Vec<Message>,
}

impl Visitor for Restorer<'_> {
    fn text(&mut self, part: Part) -> Result<Vec<Edit>> {
        let mut edits = Vec::new();
        for resolved in restore::resolve(self.store, &part.text)? {
            match resolved.value() {
                Ok(stored) => edits.push(Edit {
                    span: resolved.tag.span.clone(),
                    with: resolved.as_found(stored),
                    number: resolved.is(Form::Number).then(|| stored.hidden_part().to_owned()),
                }),
                Err(reason) => self.left.push(reason),
            }
            if let Some((span, with)) = resolved.particle_in_a_copy(&part.text) {
                edits.push(Edit { span, with, number: None });
            }
        }
        edits.sort_by_key(|edit| edit.span.start);
        Ok(edits)
    }

    fn plain(&mut self, file: &Decoded, _: &str) -> Result<Option<Vec<u8>>> {
        let restored = restore::file(self.store, file)?;
        self.left.extend(restored.left);
        Ok(Some(restored.text).filter(|text| text != file.source))
    }
}
