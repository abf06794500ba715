//! What a reader has found in a file.

use std::borrow::Cow;

use crate::base::Error;

/// How much text a document may unpack to.
pub const MOST_MEGABYTES: usize = 64;

pub struct Document<'a> {
    pub format: Format,
    /// Its pages or sheets, or all of a plain text.
    pub parts: Vec<Cow<'a, [u8]>>,
    /// How many pages are scans, or in a font that does not say which letters it draws.
    pub unread_pages: usize,
    pub has_pictures: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Pdf,
    Sheets,
}

impl Document<'_> {
    pub(super) fn of(format: Format, parts: Vec<String>) -> Self {
        let parts = parts.into_iter().map(|part| part.into_bytes().into()).collect();
        Self { format, parts, unread_pages: 0, has_pictures: false }
    }

    /// All of its parts.
    pub fn text(&self) -> String {
        Vec::from_iter(self.parts.iter().map(|part| String::from_utf8_lossy(part)))
            .join("\n")
            .trim_start_matches('\u{feff}')
            .to_owned()
    }

    /// Why finding nothing in its text does not make it clean.
    pub fn gap(&self) -> Option<Error> {
        (self.unread_pages > 0 || self.has_pictures)
            .then_some(Error::PartlyRead { pages: self.unread_pages })
    }
}
