//! All the text of a file.

use std::ops::Range;

use garim_pictures::{Picture, Reading};

use super::format::Format;
use super::part::{Edit, Part};
use super::pdf::{self, Draw};
use super::walk::{Purpose, Visitor, Walk};
use crate::base::text::Decoded;
use crate::base::{Error, Result, Unreadable};

/// Reads pictures.
pub trait Sight {
    fn read(&self, picture: &Picture) -> Result<Reading>;
}

pub struct Document {
    pub format: Format,
    pub parts: Vec<Part>,
    /// Why finding nothing in its text does not make it clean.
    pub gaps: Vec<Error>,
}

impl Document {
    /// Its pictures are among the gaps.
    pub fn read(content: &[u8]) -> Result<Self> {
        Self::read_with(content, None)
    }

    pub fn read_with(content: &[u8], sight: Option<&dyn Sight>) -> Result<Self> {
        let mut collector = Collector { parts: Vec::new(), sight, has_unread: false };
        let mut walk = Walk::new(&mut collector, Purpose::Read);
        walk.file(content)?;
        let mut gaps = walk.gaps;
        gaps.extend(collector.has_unread.then_some(Error::Unreadable(Unreadable::Writing)));
        collector.parts.sort_by_key(|part| !part.is_body);
        Ok(Self { format: Format::of(content), parts: collector.parts, gaps })
    }

    /// Without its properties, comments and the like.
    pub fn body(&self) -> String {
        joined(self.parts.iter().filter(|part| part.is_body))
    }

    pub fn text(&self) -> String {
        joined(self.parts.iter())
    }
}

fn joined<'a>(parts: impl Iterator<Item = &'a Part>) -> String {
    Vec::from_iter(parts.map(|part| String::from_utf8_lossy(&part.text))).join("\n")
}

struct Collector<'a> {
    parts: Vec<Part>,
    sight: Option<&'a dyn Sight>,
    has_unread: bool,
}

impl Collector<'_> {
    fn look(&mut self, picture: &Picture) -> Result<String> {
        let reading = self.sight.ok_or(Error::Unreadable(Unreadable::Picture))?.read(picture)?;
        self.has_unread |= !reading.unread.is_empty();
        Ok(reading.texts.into_iter().map(|read| read.text).collect())
    }
}

impl Visitor for Collector<'_> {
    fn text(&mut self, part: Part) -> Result<Vec<Edit>> {
        self.parts.push(part);
        Ok(Vec::new())
    }

    fn plain(&mut self, file: &Decoded, place: &str) -> Result<Option<Vec<u8>>> {
        let text = file.text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&file.text).to_vec();
        self.parts.push(Part {
            text,
            place: place.to_owned(),
            is_body: !place.starts_with("Preview/"),
            ..Part::default()
        });
        Ok(None)
    }

    fn picture(&mut self, content: &[u8], place: &str) -> Result<Option<Vec<u8>>> {
        self.sight.ok_or(Error::Unreadable(Unreadable::Picture))?;
        let picture = Picture::open(content)?;
        self.has_unread |= picture.has_frames;
        let text = self.look(&picture)?;
        self.parts.push(Part {
            place: place.to_owned(),
            is_body: place.is_empty(),
            ..Part::aside(text)
        });
        Ok(None)
    }

    fn pdf(
        &mut self,
        content: &[u8],
        place: &str,
        gaps: &mut Vec<Error>,
    ) -> Result<Option<Vec<u8>>> {
        const ALL: Range<usize> = 0..usize::MAX;
        let (mut pages, mut unread, mut has_pictures) = (0, 0, false);
        for page in pdf::pages(
            content,
            ALL,
            if self.sight.is_some() { Draw::Pictures } else { Draw::Nothing },
        )? {
            let page = page?;
            let seen = page.picture.and_then(|picture| self.look(&picture).ok());
            (pages, unread) = (pages + 1, unread + usize::from(page.is_unread && seen.is_none()));
            has_pictures |= page.has_pictures && seen.is_none();
            let text = page.text.text + &seen.unwrap_or_default();
            self.parts.push(Part {
                number: Some(pages),
                place: place.to_owned(),
                ..Part::body(text)
            });
        }
        if unread == pages {
            return Err(Error::Unreadable(Unreadable::Scan));
        }
        gaps.extend((unread > 0 || has_pictures).then_some(Error::PartlyRead { pages: unread }));
        Ok(None)
    }
}
