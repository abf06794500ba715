//! A PDF: what each page draws, what the file holds besides, and a new file made of what was checked.

mod drawn;
mod extras;
mod figures;
mod layout;
mod rows;
mod run;
mod size_limit;
mod write;

use std::ops::Range;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use garim_pictures::{Area, Picture, Text};
use hayro::hayro_interpret::kurbo::Rect;
use hayro::hayro_interpret::{InterpreterCache, InterpreterSettings};
use hayro::hayro_syntax::page::Page as Source;
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};

pub use extras::Comment;
pub use write::{Cover, Writer};

use super::walk::{Purpose, Walk, damaged};
use crate::base::{Error, Result, Unreadable};
use drawn::{Drawn, Mark};

pub const ALL_PAGES: Range<usize> = 0..usize::MAX;

const MOST_MEGABYTES: usize = 32;
/// Well inside the time that Claude Code waits for Garim.
const MOST_SECONDS: u64 = 15;
/// Pixels for each point, which makes 200 to the inch.
const SHARPNESS: f32 = 200.0 / 72.0;
const LONGEST_SIDE: f32 = 4000.0;

/// Which pages are wanted as pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Draw {
    Nothing,
    /// None either, but for work that nobody waits for, and which so has no limit on its time.
    Text,
    /// Those that have pictures to be read.
    Pictures,
    /// Those that have pictures or drawings.
    Figures,
    /// Those of which a copy needs pixels. Each page also has all that it draws.
    ForACopy,
}

pub struct Page {
    /// Its letters' areas, like all others here, are those in the picture of the whole page.
    pub text: Text,
    /// It is a scan, or in a font that does not say which letters it draws.
    pub is_unread: bool,
    /// Where there may be writing that is no text: pictures, outlines of letters, and codes.
    pub pictures: Vec<Area>,
    /// It has a picture or a drawing that its text says nothing of.
    pub has_figures: bool,
    /// It has letters whose font is not in the file, and which cannot be drawn.
    pub lacks_a_font: bool,
    pub rendered: Option<Picture>,
    pub comments: Vec<Comment>,
    /// What a copy can only have as pixels, the pictures among it. In points.
    patches: Vec<Rect>,
    marks: Vec<Mark>,
    /// The width and the height are in points.
    width: f32,
    height: f32,
    /// Pixels for each point.
    scale: f32,
}

/// The visitor sees to the pages. A copy has nothing else, so the rest is only read.
pub(super) fn visit(walk: &mut Walk, content: &[u8]) -> Result<Option<Vec<u8>>> {
    let copy = walk.visitor.pdf(content, &walk.place, &mut walk.gaps)?;
    let extras = extras::of(&open(content.to_vec(), 0)?);
    if walk.purpose == Purpose::Read {
        extras.read(walk)?;
    } else {
        for (name, _) in &extras.attachments {
            walk.leave_out(name, Unreadable::Attachment);
        }
    }
    Ok(copy)
}

/// The wanted pages, of which there is at least one. The limit on time counts only what is spent
/// waiting for them.
pub fn pages(
    content: &[u8],
    wanted: Range<usize>,
    draw: Draw,
) -> Result<impl Iterator<Item = Result<Page>> + use<>> {
    if content.len() > MOST_MEGABYTES << 20 {
        return Err(Error::TooLarge { megabytes: MOST_MEGABYTES });
    }
    size_limit::check_index(content)?;
    let content = content.to_vec();
    let (sender, receiver) = mpsc::sync_channel(1);
    // Once nobody is waiting, the thread stops at its next page.
    thread::spawn(move || {
        let pdf = match open(content, wanted.start) {
            Ok(pdf) => pdf,
            Err(error) => return sender.send(Some(Err(error))).ok(),
        };
        let caches = (InterpreterCache::new(), RenderCache::new());
        for page in pdf.pages().iter().skip(wanted.start).take(wanted.len()) {
            sender.send(Some(Ok(Page::of(page, &caches, draw)))).ok()?;
        }
        sender.send(None).ok()
    });
    let mut left = Duration::from_secs(MOST_SECONDS);
    Ok(std::iter::from_fn(move || {
        let started = Instant::now();
        let page = match receiver.recv_timeout(left) {
            Ok(page) => page,
            Err(RecvTimeoutError::Timeout) => {
                Some(Err(Error::TooSlow { seconds: MOST_SECONDS as usize }))
            }
            Err(RecvTimeoutError::Disconnected) => Some(Err(damaged(()))),
        };
        // A copy may be long work, so long as each page comes.
        if !matches!(draw, Draw::Text | Draw::ForACopy) {
            left = left.saturating_sub(started.elapsed());
        }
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
    /// Paints over all that only an engine could have read.
    pub fn leave_out_the_pictures(&mut self) {
        if let Some(rendered) = &mut self.rendered {
            for area in &self.pictures {
                rendered.cover_exactly(area.grown(2.0, 2.0), 0.0, &["?"]);
            }
        }
    }

    fn of<'a>(
        page: &'a Source<'a>,
        (letters, pixels): &(InterpreterCache<'a>, RenderCache<'a>),
        draw: Draw,
    ) -> Self {
        let mut drawn = Drawn::on(page, letters, draw == Draw::ForACopy);
        for answer in extras::answers(page) {
            drawn.fill_in(&answer);
        }
        let (width, height) = page.render_dimensions();
        let scale = SHARPNESS.min(LONGEST_SIDE / width.max(height));
        let is_unread = drawn.is_unread();
        let pictures = if is_unread { vec![drawn.bounds] } else { drawn.figures.to_be_read() };
        let patches = drawn.figures.patches(&pictures);
        let has_figures = drawn.figures.are_any();
        let is_wanted = match draw {
            Draw::Nothing | Draw::Text => false,
            Draw::Pictures => !pictures.is_empty(),
            Draw::Figures => !pictures.is_empty() || has_figures,
            Draw::ForACopy => !patches.is_empty(),
        };
        let mut rendered = None;
        if is_wanted && !drawn.is_too_large {
            rendered = Some(render(page, pixels, scale));
        }
        let (text, boxes) = layout::lines(drawn.letters, drawn.figures.rules());
        let letter =
            |area| garim_pictures::Letter { area: in_pixels(area, scale), confidence: 1.0 };
        Self {
            text: Text { text, letters: boxes.into_iter().map(letter).collect() },
            is_unread,
            pictures: pictures.iter().map(|area| in_pixels(*area, scale)).collect(),
            has_figures,
            lacks_a_font: drawn.lacks_a_font,
            rendered,
            comments: extras::comments(page),
            patches,
            marks: drawn.marks,
            width,
            height,
            scale,
        }
    }
}

fn render<'a>(page: &'a Source<'a>, cache: &RenderCache<'a>, scale: f32) -> Picture {
    let size = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let settings = InterpreterSettings::default();
    let map = hayro::render(page, cache, &settings, &RenderSettings::default(), &size);
    Picture::of_page(map.width().into(), map.height().into(), map.data_as_u8_slice())
}

fn in_pixels(area: Rect, scale: f32) -> Area {
    Area {
        left: area.x0 as f32 * scale,
        top: area.y0 as f32 * scale,
        right: area.x1 as f32 * scale,
        bottom: area.y1 as f32 * scale,
    }
}
