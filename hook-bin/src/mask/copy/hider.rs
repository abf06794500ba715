//! The visitor that makes a safe copy. On its first walk it only gathers values.

use std::hash::BuildHasher;
use std::iter::Peekable;

use garim_pictures::{Area, Picture};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::found::Found;
use super::{Progress, head_of, kept};
use crate::base::splice::splice_str;
use crate::base::text::TextFile;
use crate::base::{Basis, Error, Result, Unreadable};
use crate::detect::Finding;
use crate::document::pdf::{self, ALL_PAGES, Cover, Draw, Page};
use crate::document::{self, Edit, Part, Role, Visitor};
use crate::mask::hide::{Masked, Masker};
use crate::mask::ocr::Ocr;
use crate::mask::picture;
use crate::store::Store;

/// A longer text is searched once, and the second walk uses what the first found.
const LONGEST_TO_SEARCH_TWICE: usize = 256 * 1024;
/// How many findings are held for that.
const MOST_HELD: usize = 1_000_000;
/// Storing a value takes several times its room. The values of one row are stored together.
const STORED_AT_A_TIME: usize = 50_000;

pub struct Hider<'a> {
    store: &'a Store,
    masker: Masker<'a>,
    ocr: Ocr<'a>,
    found: Found,
    is_gathering: bool,
    /// Paint has gone over writing that could not be read, in the file that is being copied.
    has_unread_writing: bool,
    /// What the first walk found in each long text, by a hash of that text.
    held: FxHashMap<u64, Vec<Finding>>,
    progress: Progress<'a>,
    done: usize,
    steps: usize,
}

impl<'a> Hider<'a> {
    pub fn new(store: &'a Store, masker: Masker<'a>, progress: Progress<'a>) -> Self {
        Self {
            store,
            masker,
            ocr: Ocr::new(store).remembering(),
            found: Found::default(),
            is_gathering: true,
            has_unread_writing: false,
            held: FxHashMap::default(),
            progress,
            done: 0,
            steps: 0,
        }
    }

    pub fn start_hiding(&mut self) {
        self.is_gathering = false;
    }

    pub fn finish(self) -> Result<(Masked, Found)> {
        Ok((self.masker.finish()?, self.found))
    }

    pub fn in_running_text(&mut self, text: String) -> Result<String> {
        self.in_a_string(text, Role::Body)
    }

    /// A file's name goes wherever the file does.
    pub fn in_a_name(&mut self, name: &str) -> Result<String> {
        let name = self.in_a_string(name.to_owned(), Role::Field)?;
        // A name that the file itself does not hold is only seen with spaces between its words.
        let spaced = name.replace(['_', '-', '.'], " ");
        let mut findings = self.masker.find(b"", spaced.as_bytes())?;
        let tags = Vec::from_iter(crate::mask::tag::find(name.as_bytes()).map(|tag| tag.span));
        findings.retain(|finding| {
            tags.iter().all(|tag| tag.end <= finding.span.start || finding.span.end <= tag.start)
        });
        self.with_tags(name, &findings)
    }

    fn in_a_string(&mut self, text: String, role: Role) -> Result<String> {
        let findings = self.search(b"", text.as_bytes(), role)?;
        self.with_tags(text, &findings)
    }

    fn with_tags(&mut self, mut text: String, findings: &[Finding]) -> Result<String> {
        let edits = self.masker.tagged(text.as_bytes(), findings)?;
        splice_str(&mut text, &edits);
        Ok(text)
    }

    /// The first walk counts the steps that the second will take.
    fn step(&mut self) -> Result<()> {
        if self.is_gathering {
            self.steps += 1;
        } else {
            self.done += 1;
            self.steps = self.steps.max(self.done);
        }
        (self.progress)(self.done.saturating_sub(1), self.steps)
    }

    /// What is to be hidden in a text. On the first walk that is nothing, and its values are noted.
    fn search(&mut self, lead: &[u8], text: &[u8], role: Role) -> Result<Vec<Finding>> {
        let hash = FxBuildHasher.hash_one((lead, text));
        let mut findings = match self.held.remove(&hash) {
            Some(findings) => findings,
            None => self.masker.find(lead, text)?,
        };
        if role == Role::Settings {
            // A program's own word, such as a colour, may be someone's name too.
            let is_one_word =
                |finding: &Finding| text[finding.span.clone()].iter().all(u8::is_ascii_alphabetic);
            findings.retain(|finding| finding.basis != Basis::Guess && !is_one_word(finding));
        }
        if !self.is_gathering {
            self.found.add_to(&mut findings, text, role);
            return Ok(findings);
        }
        self.found.note(text, &findings);
        if text.len() <= LONGEST_TO_SEARCH_TWICE {
            // Once they are in the vault, detection knows their parts and other spellings too.
            self.masker.tagged(text, &findings)?;
        } else if self.held.values().map(Vec::len).sum::<usize>() + findings.len() <= MOST_HELD {
            findings.shrink_to_fit();
            self.held.insert(hash, findings);
        }
        Ok(Vec::new())
    }

    /// A file inside a copy comes back with the copy's values, if it has been painted over.
    fn marked(&mut self, mut copy: Vec<u8>, original: &[u8], place: &str) -> Result<Vec<u8>> {
        if !place.is_empty() {
            copy.extend(self.keep(original)?);
        }
        Ok(copy)
    }

    /// Paints over the page's picture, and returns where paint goes over its text.
    fn cover_page(&mut self, page: &mut Page, unread: &mut Vec<Error>) -> Result<Vec<Cover>> {
        let mut covers = Vec::new();
        if !page.pictures.is_empty() {
            match self.cover_pictures(page) {
                Ok(areas) => covers.extend(areas.into_iter().map(|area| Cover { area, tag: None })),
                Err(cause) if cause.is_the_files() => {
                    page.leave_out_the_pictures();
                    unread.push(cause);
                }
                Err(error) => return Err(error),
            }
        }
        let text = page.text.text.as_bytes();
        let findings = self.search(b"", text, Role::Body)?;
        for (span, tag) in self.masker.tagged(text, &findings)? {
            for area in picture::areas_of(&page.text, &span) {
                if let Some(rendered) = &mut page.rendered {
                    let line = area.height().min(area.width());
                    rendered.cover_exactly(area.grown(0.08 * line, 0.2 * line), 0.0, &[]);
                }
                covers.push(Cover { area, tag: Some(tag.clone()) });
            }
        }
        for comment in &mut page.comments {
            comment.text = self.in_a_string(std::mem::take(&mut comment.text), Role::Aside)?;
        }
        self.masker.rest()?;
        Ok(covers)
    }

    fn cover_pictures(&mut self, page: &mut Page) -> Result<Vec<Area>> {
        let rendered = page.rendered.as_mut().ok_or(Error::TooManyPixels)?;
        let covered = picture::cover_parts(&mut self.masker, &self.ocr, rendered, &page.pictures)?;
        self.has_unread_writing |= covered.has_unread;
        Ok(covered.areas)
    }

    fn name_unread_writing(&mut self, gaps: &mut Vec<Error>) {
        if std::mem::take(&mut self.has_unread_writing) {
            gaps.push(Error::PaintedUnread);
        }
    }
}

/// Takes as many findings as are stored at a time, and the rest of the last one's row.
fn next_share(findings: &mut Peekable<impl Iterator<Item = Finding>>) -> Vec<Finding> {
    let mut share = Vec::from_iter(findings.by_ref().take(STORED_AT_A_TIME));
    if let Some(record) = share.last().and_then(|last| last.record) {
        while let Some(next) = findings.next_if(|next| next.record == Some(record)) {
            share.push(next);
        }
    }
    share
}

impl Visitor for Hider<'_> {
    fn text(&mut self, part: Part) -> Result<Vec<Edit>> {
        let mut edits = Vec::new();
        for stretch in document::stretches(&part.text) {
            self.step()?;
            let lead = document::head(&part.text[..stretch.start]);
            let mut findings = self.search(lead, &part.text[stretch.clone()], part.role)?;
            for Finding { span, .. } in &mut findings {
                *span = stretch.start + span.start..stretch.start + span.end;
            }
            let mut findings = findings.into_iter().peekable();
            while findings.peek().is_some() {
                edits.extend(self.masker.edits(&part, next_share(&mut findings))?);
            }
        }
        Ok(edits)
    }

    fn plain(&mut self, file: &TextFile, _: &str) -> Result<Option<Vec<u8>>> {
        let stretches = document::stretches_of_file(file);
        let head = head_of(&stretches);
        let mut copy = Vec::new();
        for (at, stretch) in stretches.iter().enumerate() {
            self.step()?;
            let stretch = stretch.decode();
            let lead: &[u8] = if at == 0 { b"" } else { &head };
            let findings = self.search(lead, &stretch.text, Role::Body)?;
            if !self.is_gathering {
                copy.extend(self.masker.file_with(&stretch, &findings)?);
            }
        }
        Ok(if self.is_gathering || copy == file.source { None } else { Some(copy) })
    }

    fn picture(
        &mut self,
        content: &[u8],
        place: &str,
        gaps: &mut Vec<Error>,
    ) -> Result<Option<Vec<u8>>> {
        self.step()?;
        if self.is_gathering {
            return Ok(None);
        }
        let mut has_new_pixels = false;
        let mut is_turned = false;
        let copy = garim_pictures::save_pages(content, |page: &mut Picture| {
            if page.has_frames {
                gaps.push(Error::LeftOut(Error::Unreadable(Unreadable::Frames).into()));
            }
            let covered = picture::cover(&mut self.masker, &self.ocr, page)?;
            has_new_pixels |= !covered.areas.is_empty() || page.has_frames;
            self.has_unread_writing |= covered.has_unread;
            is_turned |= page.is_turned;
            Ok::<_, Error>(())
        })?;
        self.name_unread_writing(gaps);
        if has_new_pixels {
            return self.marked(copy, content, place).map(Some);
        }
        // Saving a photo anew would cost it some of its quality.
        let bare = if is_turned { None } else { garim_pictures::without_notes(content) };
        Ok(Some([&bare.unwrap_or(copy), kept::mark_of(content)].concat()))
    }

    fn pdf(
        &mut self,
        content: &[u8],
        place: &str,
        gaps: &mut Vec<Error>,
    ) -> Result<Option<Vec<u8>>> {
        if self.is_gathering {
            for page in pdf::pages(content, ALL_PAGES, Draw::Text)? {
                self.step()?;
                self.search(b"", page?.text.text.as_bytes(), Role::Body)?;
            }
            return Ok(None);
        }
        let mut copy = pdf::Writer::default();
        let mut unread = Vec::new();
        let mut has_anything = false;
        let mut lacks_a_font = false;
        for page in pdf::pages(content, ALL_PAGES, Draw::ForACopy)? {
            self.step()?;
            let mut page = page?;
            let unread_before = unread.len();
            let covers = self.cover_page(&mut page, &mut unread)?;
            has_anything |= !page.is_unread || unread.len() == unread_before;
            lacks_a_font |= page.lacks_a_font;
            copy.add_page(&page, &covers)?;
        }
        let pages = unread.len();
        match unread.pop() {
            Some(cause) if !has_anything => return Err(cause),
            Some(cause) => gaps.push(Error::PicturesLeftOut { pages, cause: cause.into() }),
            None => {}
        }
        self.name_unread_writing(gaps);
        if lacks_a_font {
            gaps.push(Error::Unreadable(Unreadable::MissingFont));
        }
        self.marked(copy.finish(), content, place).map(Some)
    }

    fn keep(&mut self, original: &[u8]) -> Result<Vec<u8>> {
        self.masker.rest()?;
        kept::keep(self.store, original)
    }
}
