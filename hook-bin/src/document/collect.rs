//! Collects all the text of a file, with the writing in its pictures if there is a way to read that.

use std::borrow::Cow;
use std::ptr;

use garim_pictures::{Picture, Reading};

use super::format::Format;
use super::part::{Edit, Part, Role};
use super::pdf::{self, ALL_PAGES, Draw};
use super::walk::{Purpose, Visitor, Walk};
use crate::base::text::TextFile;
use crate::base::{Error, Result, Unreadable};

/// Reads pictures.
pub trait Sight {
    fn read(&self, picture: &Picture) -> Result<Reading>;
}

pub struct Document {
    pub format: Format,
    /// What people wrote. The body comes first.
    pub parts: Vec<Part>,
    /// What its program wrote for itself.
    pub settings: Vec<Part>,
    /// Why finding nothing in its text does not make it clean.
    pub gaps: Vec<Error>,
}

impl Document {
    /// Reads a file without looking at its pictures, which are then among the gaps.
    pub fn read(content: &[u8]) -> Result<Self> {
        Self::read_with(content, None)
    }

    /// A file that is plain UTF-8 becomes its own text. If it is given away, it is not copied.
    pub fn read_with<'c>(
        content: impl Into<Cow<'c, [u8]>>,
        sight: Option<&dyn Sight>,
    ) -> Result<Self> {
        let content = content.into();
        let format = Format::of(&content);
        let mut collector =
            Collector { parts: Vec::new(), sight, content: &content, is_its_own_text: false };
        let mut walk = Walk::new(&mut collector, Purpose::Read);
        walk.file(&content)?;
        let gaps = walk.gaps;
        let Collector { mut parts, is_its_own_text, .. } = collector;
        if is_its_own_text {
            parts.push(plain_part(content.into_owned(), ""));
        }
        parts.sort_by_key(|part| part.role);
        let settings = parts.split_off(parts.partition_point(|part| part.role < Role::Settings));
        Ok(Self { format, parts, settings, gaps })
    }

    /// Its text without its properties, comments and the like.
    pub fn body(&self) -> String {
        self.text_of(&[Role::Body])
    }

    /// All its running text.
    pub fn text(&self) -> String {
        self.text_of(&[Role::Body, Role::Aside])
    }

    fn text_of(&self, roles: &[Role]) -> String {
        let parts = self.parts.iter().filter(|part| roles.contains(&part.role));
        Vec::from_iter(parts.map(|part| String::from_utf8_lossy(&part.text))).join("\n")
    }
}

fn plain_part(mut text: Vec<u8>, place: &str) -> Part {
    const MARK: &[u8] = "\u{feff}".as_bytes();
    if text.starts_with(MARK) {
        text.drain(..MARK.len());
    }
    // Hangul keeps the start of a document a second time, for a preview.
    let role = if place.starts_with("Preview/") { Role::Aside } else { Role::Body };
    Part { text, place: place.to_owned(), role, ..Part::default() }
}

struct Collector<'a> {
    parts: Vec<Part>,
    sight: Option<&'a dyn Sight>,
    /// The whole file.
    content: &'a [u8],
    is_its_own_text: bool,
}

impl Collector<'_> {
    fn add(&mut self, role: Role, text: String, place: &str) {
        self.parts.push(Part { place: place.to_owned(), ..Part::new(role, text) });
    }

    /// The writing in a picture, and what its codes say.
    fn look(&self, picture: &Picture, gaps: &mut Vec<Error>) -> Result<String> {
        let reading = self.sight.ok_or(Error::Unreadable(Unreadable::Picture))?.read(picture)?;
        let is_noted = matches!(gaps.last(), Some(Error::Unreadable(Unreadable::Writing)));
        let has_unread = !reading.unread.is_empty() || !reading.undecoded.is_empty();
        if has_unread && !is_noted {
            gaps.push(Error::Unreadable(Unreadable::Writing));
        }
        let texts = reading.texts.into_iter().map(|read| read.text);
        Ok(texts.chain(reading.codes.into_iter().map(|code| code.text + "\n")).collect())
    }
}

impl Visitor for Collector<'_> {
    fn text(&mut self, part: Part) -> Result<Vec<Edit>> {
        self.parts.push(part);
        Ok(Vec::new())
    }

    fn plain(&mut self, file: &TextFile, place: &str) -> Result<Option<Vec<u8>>> {
        match file.decode().text {
            Cow::Borrowed(text) if place.is_empty() && ptr::eq(text, self.content) => {
                self.is_its_own_text = true;
            }
            text => self.parts.push(plain_part(text.into_owned(), place)),
        }
        Ok(None)
    }

    fn picture(
        &mut self,
        content: &[u8],
        place: &str,
        gaps: &mut Vec<Error>,
    ) -> Result<Option<Vec<u8>>> {
        if self.sight.is_none() {
            return Err(Error::Unreadable(Unreadable::Picture));
        }
        for page in Picture::pages(content) {
            let page = page?;
            if page.has_frames {
                gaps.push(Error::Unreadable(Unreadable::Frames));
            }
            let text = self.look(&page, gaps)?;
            self.add(if place.is_empty() { Role::Body } else { Role::Aside }, text, place);
        }
        let notes = garim_pictures::notes(content);
        if !notes.is_empty() {
            self.add(Role::Field, notes, place);
        }
        Ok(None)
    }

    fn pdf(
        &mut self,
        content: &[u8],
        place: &str,
        gaps: &mut Vec<Error>,
    ) -> Result<Option<Vec<u8>>> {
        let draw = if self.sight.is_some() { Draw::Pictures } else { Draw::Nothing };
        let mut pages = 0;
        let mut unread_pages = 0;
        let mut has_unread_pictures = false;
        for page in pdf::pages(content, ALL_PAGES, draw)? {
            let page = page?;
            let mut text = page.text.text;
            if !page.pictures.is_empty() {
                let pictures = page.rendered.as_ref().map(|whole| whole.only(&page.pictures));
                match pictures.and_then(|pictures| self.look(&pictures, gaps).ok()) {
                    Some(writing) => text += &writing,
                    None if page.is_unread => unread_pages += 1,
                    None => has_unread_pictures = true,
                }
            }
            pages += 1;
            let place = place.to_owned();
            self.parts.push(Part { number: Some(pages), place, ..Part::new(Role::Body, text) });
        }
        if unread_pages == pages {
            return Err(Error::Unreadable(Unreadable::Scan));
        }
        if unread_pages > 0 || has_unread_pictures {
            gaps.push(Error::PartlyRead { pages: unread_pages });
        }
        Ok(None)
    }
}
