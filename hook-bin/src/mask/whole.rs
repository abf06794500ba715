//! What the model may have of a file that Claude Code would send whole.

use std::ops::Range;

use garim_pictures::{Picture, Reading};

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
            let Pages { texts, unread, with_figures } = read_pdf(masker, ocr, content, pages)?;
            let mut heading = msg!("pdf-as-text", unread = unread);
            if !with_figures.is_empty() {
                heading =
                    msg!("pdf-with-figures", heading = heading, pages = with_figures.join(", "));
            }
            (heading, texts.join("\n\n"), unread)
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

/// A page that has a picture or a drawing, covered like any picture, with all its text. `None` if
/// it has neither, or if that cannot be read.
pub fn figure(
    masker: &mut Masker,
    ocr: &Ocr,
    pdf: &[u8],
    number: usize,
) -> Result<Option<(Picture, Covered)>> {
    let Some(page) = pdf::pages(pdf, number..number + 1, Draw::Figures)?.next() else {
        return Ok(None);
    };
    let page = page?;
    let Some(mut whole) = page.rendered else { return Ok(None) };
    let mut covered = Covered::default();
    if !page.pictures.is_empty() {
        covered = match picture::cover_parts(masker, ocr, &mut whole, &page.pictures) {
            Err(error) if error.is_the_files() => return Ok(None),
            other => other?,
        };
    }
    let findings = masker.find(b"", page.text.text.as_bytes())?;
    let tagged = masker.tagged(page.text.text.as_bytes(), &findings)?;
    let reading = Reading { texts: vec![page.text], ..Reading::default() };
    let of_the_text = picture::paint(&mut whole, &reading, &[tagged]);
    covered.text.insert_str(0, &of_the_text.text);
    covered.areas.extend(of_the_text.areas);
    Ok(Some((whole, covered)))
}

/// What was read of some pages of a PDF.
#[derive(Default)]
struct Pages {
    texts: Vec<String>,
    /// How many could not be read.
    unread: usize,
    /// The numbers of those that have a picture or a drawing.
    with_figures: Vec<String>,
}

fn read_pdf(
    masker: &mut Masker,
    ocr: Option<&Ocr>,
    content: &[u8],
    wanted: Range<usize>,
) -> Result<Pages> {
    let mut pages = Pages::default();
    let mut cause = Error::Unreadable(Unreadable::Scan);
    let draw = if ocr.is_some() { Draw::Pictures } else { Draw::Nothing };
    for (page, number) in pdf::pages(content, wanted.clone(), draw)?.zip(wanted.start + 1..) {
        let page = page?;
        let mut words = page.text.text;
        let pictures =
            page.rendered.map(|whole| cover(masker, ocr, &mut whole.only(&page.pictures)));
        match pictures {
            Some(Ok(seen)) => words += &seen.text,
            Some(Err(error)) if !error.is_the_files() => return Err(error),
            Some(Err(error)) => {
                cause = error;
                pages.unread += usize::from(page.is_unread);
            }
            None => pages.unread += usize::from(page.is_unread),
        }
        if page.has_figures && ocr.is_some() {
            pages.with_figures.push(number.to_string());
        }
        pages.texts.push(format!("--- {number} ---\n\n{}", words.trim_end()));
    }
    if pages.unread == pages.texts.len() { Err(cause) } else { Ok(pages) }
}
