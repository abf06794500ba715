//! What the model may have of a file that Claude Code would send whole.

use std::ops::Range;

use garim_pictures::Picture;

use super::hide::Masker;
use super::ocr::Ocr;
use super::picture::{self, Covered};
use crate::base::{Error, Message, Result, Unreadable};
pub use crate::document::pdf::ALL_PAGES;
use crate::document::pdf::{self, Draw};
use crate::document::{Document, Format};
use crate::msg;

/// Anthropic takes 5 MB of base64.
pub const LARGEST_PICTURE: usize = 3_600_000;

pub enum Seen {
    Picture(Picture, Covered),
    /// `text` is masked, and `heading` tells the model why it gets that.
    Document {
        heading: Message,
        text: String,
        unread_pages: usize,
    },
}

/// Without `ocr`, no picture can be read.
pub fn read(
    masker: &mut Masker,
    ocr: Option<&Ocr>,
    content: &[u8],
    pages: Range<usize>,
) -> Result<Seen> {
    let (heading, mut text, unread_pages) = match Format::of(content) {
        _ if content.is_empty() => return Err(Error::Unreadable(Unreadable::Damaged)),
        Format::Picture => {
            let mut picture = Picture::open(content)?;
            return cover(masker, ocr, &mut picture).map(|covered| Seen::Picture(picture, covered));
        }
        Format::Pdf => {
            let (text, unread) = read_pdf(masker, ocr, content, pages)?;
            (msg!("pdf-as-text", unread = unread), text, unread)
        }
        _ => (msg!("file-as-text"), Document::read(content)?.text(), 0),
    };
    masker.string(&mut text)?;
    Ok(Seen::Document { heading, text, unread_pages })
}

/// Whether it can go as it is.
pub fn is_harmless(picture: &Picture, covered: &Covered) -> bool {
    covered.areas.is_empty() && !picture.has_location && !picture.has_frames
}

fn cover(masker: &mut Masker, ocr: Option<&Ocr>, picture: &mut Picture) -> Result<Covered> {
    picture::cover(masker, ocr.ok_or(Error::Unreadable(Unreadable::Picture))?, picture)
}

/// With the number of pages that could not be read.
fn read_pdf(
    masker: &mut Masker,
    ocr: Option<&Ocr>,
    content: &[u8],
    wanted: Range<usize>,
) -> Result<(String, usize)> {
    let (mut pages, mut unread, first) = (Vec::new(), 0, wanted.start + 1);
    let mut cause = Error::Unreadable(Unreadable::Scan);
    let draw = if ocr.is_some() { Draw::Pictures } else { Draw::Nothing };
    for page in pdf::pages(content, wanted, draw)? {
        let page = page?;
        let seen = match page
            .rendered
            .map(|whole| cover(masker, ocr, &mut whole.only(&page.pictures)))
            .transpose()
        {
            Err(error) if error.is_the_files() => {
                cause = error;
                None
            }
            other => other?,
        };
        unread += usize::from(page.is_unread && seen.is_none());
        let words = page.text.text + &seen.map(|seen| seen.text).unwrap_or_default();
        pages.push(format!("--- {} ---\n\n{}", first + pages.len(), words.trim_end()));
    }
    if unread == pages.len() { Err(cause) } else { Ok((pages.join("\n\n"), unread)) }
}
