//! What a PDF draws, page by page.

use std::ops::Range;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use garim_pictures::{Area, MOST_MEGAPIXELS, Picture, Text};
use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::kurbo::{BezPath, Point, Rect};
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::page::Page as Source;
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use pdf_writer::{Content, Name, Ref};

use super::layout::{self, Letter};
use super::size_limit;
use super::walk::damaged;
use crate::base::{Error, Result, Unreadable};

const MOST_MEGABYTES: usize = 32;
/// Well inside the time that Claude Code waits for Garim.
const MOST_SECONDS: u64 = 15;
/// A scanner app's watermark or a page number does not make a scan readable.
const FEWEST_LETTERS: usize = 40;
const MOST_LETTERS: usize = 200_000;
/// Glyphs are measured in thousandths of the font's size.
const EM: f64 = 1000.0;

/// Pixels for each point, which makes 200 to the inch.
const SHARPNESS: f32 = 200.0 / 72.0;
const LONGEST_SIDE: f32 = 4000.0;
/// In points. A smaller picture has no room for a value.
const SMALLEST_PICTURE: f64 = 24.0;

/// What of each page is wanted as a picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Draw {
    Nothing,
    /// The part that has pictures, or all of a page whose text cannot be read.
    Pictures,
    Whole,
}

pub struct Page {
    /// Its letters' areas are those in the whole page's picture.
    pub text: Text,
    /// It is a scan, or in a font that does not say which letters it draws.
    pub is_unread: bool,
    pub has_pictures: bool,
    /// It has letters whose font is not in the file, and which cannot be drawn.
    pub lacks_a_font: bool,
    pub picture: Option<Picture>,
    /// In points.
    pub size: (f32, f32),
    /// Of all the file's pages.
    pub count: usize,
}

/// There is at least one. The limit on time counts only what is spent waiting for them.
pub fn pages(
    content: &[u8],
    wanted: Range<usize>,
    draw: Draw,
) -> Result<impl Iterator<Item = Result<Page>> + use<>> {
    if content.len() > MOST_MEGABYTES << 20 {
        return Err(Error::TooLarge { megabytes: MOST_MEGABYTES });
    }
    size_limit::check_index(content)?;
    let (content, (sender, receiver)) = (content.to_vec(), mpsc::sync_channel(1));
    // Once nobody is waiting, the thread stops at its next page.
    thread::spawn(move || {
        let pdf = match open(content, wanted.start) {
            Ok(pdf) => pdf,
            Err(error) => return sender.send(Some(Err(error))).ok(),
        };
        let (caches, count) = ((InterpreterCache::new(), RenderCache::new()), pdf.pages().len());
        let mut pages = pdf.pages().iter().skip(wanted.start).take(wanted.len());
        pages.try_for_each(|page| {
            sender.send(Some(Ok(Page::of(page, &caches, draw, count)))).ok()
        })?;
        sender.send(None).ok()
    });
    let mut left = Duration::from_secs(MOST_SECONDS);
    Ok(std::iter::from_fn(move || {
        let started = Instant::now();
        let page = receiver.recv_timeout(left).unwrap_or_else(|error| {
            Some(Err(if error == RecvTimeoutError::Timeout {
                Error::TooSlow { seconds: MOST_SECONDS as usize }
            } else {
                damaged(())
            }))
        });
        // A copy may be long work, so long as each page comes.
        left = left.saturating_sub(if draw == Draw::Whole {
            Duration::ZERO
        } else {
            started.elapsed()
        });
        page
    }))
}

fn open(content: Vec<u8>, first: usize) -> Result<Pdf> {
    let pdf = Pdf::new(content).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Error::Unreadable(Unreadable::Locked),
        LoadPdfError::Invalid => damaged(()),
    })?;
    size_limit::check(&pdf)?;
    if pdf.pages().len() > first { Ok(pdf) } else { Err(damaged(())) }
}

impl Page {
    fn of<'a>(
        page: &'a Source<'a>,
        (letters, pixels): &(InterpreterCache<'a>, RenderCache<'a>),
        draw: Draw,
        count: usize,
    ) -> Self {
        let (drawn, size) = (Drawn::on(page, letters), page.render_dimensions());
        let scale = SHARPNESS.min(LONGEST_SIDE / size.0.max(size.1));
        let in_pixels = |Rect { x0, y0, x1, y1 }| Area {
            left: x0 as f32 * scale,
            top: y0 as f32 * scale,
            right: x1 as f32 * scale,
            bottom: y1 as f32 * scale,
        };
        let whole = || {
            let settings = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
            let map = hayro::render(
                page,
                pixels,
                &InterpreterSettings::default(),
                &RenderSettings::default(),
                &settings,
            );
            Picture::of_page(map.width().into(), map.height().into(), map.data_as_u8_slice())
        };
        let is_unread = drawn.is_unread();
        let picture = match draw {
            _ if drawn.is_too_large => None,
            Draw::Nothing => None,
            Draw::Pictures if !is_unread => {
                drawn.around_pictures.map(|area| whole().part(in_pixels(area)))
            }
            _ => Some(whole()),
        };
        let (text, boxes) = layout::lines(drawn.letters);
        let letters = boxes
            .into_iter()
            .map(|area| garim_pictures::Letter { area: in_pixels(area), confidence: 1.0 })
            .collect();
        Self {
            text: Text { text, letters },
            is_unread,
            has_pictures: drawn.around_pictures.is_some(),
            lacks_a_font: drawn.lacks_a_font,
            picture,
            size,
            count,
        }
    }
}

/// A JPEG with its size in pixels, and its page's in points.
type PicturePage = (Vec<u8>, (u32, u32), (f32, f32));

/// A PDF of nothing but pictures.
pub fn of_pictures(pages: &[PicturePage]) -> Vec<u8> {
    let (mut pdf, name) = (pdf_writer::Pdf::new(), Name(b"Page"));
    let ids = |at: usize| [3, 4, 5].map(|id| Ref::new(3 * at as i32 + id));
    pdf.catalog(Ref::new(1)).pages(Ref::new(2));
    pdf.pages(Ref::new(2)).kids((0..pages.len()).map(|at| ids(at)[0])).count(pages.len() as i32);
    for (at, (jpeg, pixels, (width, height))) in pages.iter().enumerate() {
        let ([page, picture, contents], mut content) = (ids(at), Content::new());
        pdf.page(page)
            .parent(Ref::new(2))
            .media_box(pdf_writer::Rect::new(0.0, 0.0, *width, *height))
            .contents(contents)
            .resources()
            .x_objects()
            .pair(name, picture);
        content.transform([*width, 0.0, 0.0, *height, 0.0, 0.0]).x_object(name);
        pdf.stream(contents, &content.finish());
        let mut picture = pdf.image_xobject(picture, jpeg);
        picture.filter(pdf_writer::Filter::DctDecode);
        picture
            .width(pixels.0.cast_signed())
            .height(pixels.1.cast_signed())
            .bits_per_component(8)
            .color_space()
            .device_rgb();
    }
    pdf.finish()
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
    around_pictures: Option<Rect>,
    /// One of them is too large to draw.
    is_too_large: bool,
    lacks_a_font: bool,
}

impl Drawn {
    fn on<'a>(page: &Source<'a>, cache: &InterpreterCache<'a>) -> Self {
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
                Glyph::Outline(outline) => {
                    self.lacks_a_font |= text.contains(|c: char| c >= '\u{3040}')
                        && outline.glyph_id().to_u32() == 0;
                    outline.advance_width().map(f64::from)
                }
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
        let place = props.transform.transform_rect_bbox(Rect::new(
            0.0,
            0.0,
            image.width().into(),
            image.height().into(),
        ));
        if place.width().max(place.height()) >= SMALLEST_PICTURE
            && image.width().min(image.height()) >= 8
        {
            self.around_pictures =
                Some(self.around_pictures.map_or(place, |others| others.union(place)));
        }
        self.is_too_large |= pixels > MOST_MEGAPIXELS as f64 * 1e6;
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
