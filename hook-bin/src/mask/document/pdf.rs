//! The text that a PDF draws, page by page.

use std::ops::Range;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::kurbo::{BezPath, Point, Rect};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, SoftMask, TransformExt, interpret_page,
};

use super::layout::{self, Letter};
use super::{Document, Format};
use crate::base::{Error, Result};

const MOST_MEGABYTES: usize = 32;
/// Well inside the time that Claude Code waits for Garim.
const MOST_SECONDS: u64 = 15;
/// A scanner app's watermark or a page number does not make a scan readable.
const FEWEST_LETTERS: usize = 40;
const MOST_LETTERS: usize = 200_000;
/// Glyphs are measured in thousandths of the font's size.
const EM: f64 = 1000.0;

/// Fails if no page has any text to read.
pub fn read(content: Vec<u8>, pages: Range<usize>) -> Result<Document<'static>> {
    if content.len() > MOST_MEGABYTES << 20 {
        return Err(Error::TooLarge { megabytes: MOST_MEGABYTES });
    }
    let (sender, receiver) = mpsc::channel();
    // Once nobody is waiting, the thread stops at its next page.
    thread::spawn(move || {
        let (pdf, cache) = (Pdf::new(content).ok()?, InterpreterCache::new());
        pdf.pages()
            .iter()
            .skip(pages.start)
            .take(pages.len())
            .try_for_each(|page| sender.send(Some(Drawn::on(page, &cache))).ok())?;
        sender.send(None).ok()
    });
    let deadline = Instant::now() + Duration::from_secs(MOST_SECONDS);
    let mut document = Document::of(Format::Pdf, Vec::new());
    loop {
        match receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(Some(page)) => {
                document.unread_pages += usize::from(page.is_unread());
                document.has_pictures |= page.pictures > 0.0;
                document.parts.push(layout::lines(page.letters).into_bytes().into());
            }
            Ok(None) if document.unread_pages < document.parts.len() => return Ok(document),
            Ok(None) if !document.parts.is_empty() => {
                return Err(Error::NotPlainText { format: "scan" });
            }
            Err(RecvTimeoutError::Timeout) => {
                return Err(Error::TooSlow { seconds: MOST_SECONDS as usize });
            }
            _ => return Err(Error::NotPlainText { format: "locked" }),
        }
    }
}

#[derive(Default)]
struct Drawn {
    letters: Vec<Letter>,
    /// Glyphs whose letters are unknown.
    unknown: usize,
    has_shapes: bool,
    /// The share of the page that pictures cover.
    pictures: f64,
    area: f64,
}

impl Drawn {
    fn on<'a>(page: &Page<'a>, cache: &InterpreterCache<'a>) -> Self {
        let (width, height) = page.render_dimensions();
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        let upright = page.initial_transform(true).to_kurbo();
        let mut context =
            Context::new(upright, bounds, cache, page.xref(), InterpreterSettings::default());
        let mut drawn = Self { area: bounds.area(), ..Self::default() };
        interpret_page(page, &mut context, &mut drawn);
        drawn
    }

    /// Letters that were turned into outlines are shapes.
    fn is_unread(&self) -> bool {
        let known = self.letters.len() - self.unknown;
        known < 4 * self.unknown
            || self.letters.len() >= MOST_LETTERS
            || known < FEWEST_LETTERS && self.pictures > 0.5
            || known == 0 && (self.has_shapes || self.pictures > 0.0)
    }
}

impl<'a> Device<'a> for Drawn {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        for glyph in run.glyphs().iter().take(MOST_LETTERS - self.letters.len()) {
            let text = match glyph.as_unicode() {
                Some(BfString::Char(letter)) => letter.to_string(),
                Some(BfString::String(letters)) => letters,
                None => String::new(),
            };
            let is_known = !text.is_empty()
                && !text.contains(|c: char| c == '\0' || ('\u{e000}'..'\u{f000}').contains(&c));
            self.unknown += usize::from(!is_known);
            let width = match &**glyph {
                Glyph::Outline(outline) => outline.advance_width().map(f64::from),
                Glyph::Type3(_) => None,
            };
            let place = props.transform * glyph.transform();
            let (start, along) = (place * Point::ZERO, place * Point::new(EM, 0.0));
            self.letters.push(Letter {
                text: if is_known { text } else { char::REPLACEMENT_CHARACTER.to_string() },
                start,
                em: along - start,
                width: width.map(|width| width / EM),
            });
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = f64::from(image.width()) * f64::from(image.height());
        self.pictures += (props.transform.determinant() * pixels).abs() / self.area;
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {
        self.has_shapes = true;
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}

    fn pop_clip(&mut self) {}

    fn pop_transparency_group(&mut self) {}
}
