//! What a page draws. Places are in points, from its top left corner as a reader sees it.

use std::collections::HashMap;
use std::sync::Arc;

use garim_pictures::MOST_MEGAPIXELS;
use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};
use hayro::hayro_interpret::pattern::Pattern;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, FillRule, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, Paint, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::page::Page;

use super::extras::Answer;
use super::figures::Figures;
use super::run::Letter;

/// A scanner app's watermark or a page number does not make a scan readable.
const FEWEST_LETTERS: usize = 40;
const MOST_LETTERS: usize = 200_000;
/// Glyphs are measured in thousandths of the font's size.
pub const EM: f64 = 1000.0;
/// The size of an answer in a form that leaves it to the viewer.
const ANSWER_SIZE: f64 = 10.0;

pub type Colour = [u8; 3];

/// One thing that a copy draws again.
pub enum Mark {
    Clip(BezPath, FillRule),
    EndOfClip,
    Path {
        path: BezPath,
        place: Affine,
        colour: Colour,
        mode: DrawMode,
    },
    /// One without an outline is not seen, or is seen in a patch.
    Glyph {
        letter: Letter,
        place: Affine,
        colour: Colour,
        outline: Option<(u128, Arc<BezPath>)>,
    },
    /// A letter of an answer in a form, for which the file has no drawing.
    Typed(Letter),
}

/// How something is painted.
enum Look {
    Solid(Colour),
    /// It is transparent or shaded, and a copy has it as pixels.
    Blended,
    /// It is a pattern or a mask, which may itself have writing in it.
    Unknown,
}

/// Things that are drawn together, and then put on the page as one.
struct Group {
    is_transparent: bool,
    has_a_mask: bool,
}

pub struct Drawn {
    pub bounds: Rect,
    pub letters: Vec<Letter>,
    pub figures: Figures,
    /// Only for a copy.
    pub marks: Vec<Mark>,
    /// One of its pictures is too large to draw.
    pub is_too_large: bool,
    pub lacks_a_font: bool,
    is_for_a_copy: bool,
    /// Glyphs whose letters are unknown.
    unknown: usize,
    /// The share of the page that pictures cover.
    pictured: f64,
    /// The box around each clip that is in force, cut to those before it.
    clips: Vec<Rect>,
    /// The groups that are open.
    groups: Vec<Group>,
    outlines: HashMap<u128, Arc<BezPath>>,
}

impl Drawn {
    pub fn on<'a>(page: &Page<'a>, cache: &InterpreterCache<'a>, is_for_a_copy: bool) -> Self {
        let (width, height) = page.render_dimensions();
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        let upright = page.initial_transform(true).to_kurbo();
        let settings = InterpreterSettings::default();
        let mut context = Context::new(upright, bounds, cache, page.xref(), settings);
        let mut drawn = Self {
            bounds,
            letters: Vec::new(),
            figures: Figures::new(bounds),
            marks: Vec::new(),
            is_too_large: false,
            lacks_a_font: false,
            is_for_a_copy,
            unknown: 0,
            pictured: 0.0,
            clips: Vec::new(),
            groups: Vec::new(),
            outlines: HashMap::new(),
        };
        interpret_page(page, &mut context, &mut drawn);
        drawn
    }

    pub fn is_unread(&self) -> bool {
        let known = self.letters.len() - self.unknown;
        let has_an_unknown_font = known < 4 * self.unknown;
        let is_cut_short = self.letters.len() >= MOST_LETTERS;
        let is_a_scan = known < FEWEST_LETTERS && self.pictured > 0.5;
        let has_only_figures = known == 0 && !self.figures.to_be_read().is_empty();
        has_an_unknown_font || is_cut_short || is_a_scan || has_only_figures
    }

    /// Writes an answer into its field, unless the page draws something there already.
    pub fn fill_in(&mut self, answer: &Answer) {
        let field = answer.place;
        let is_in_it = |letter: &Letter| field.contains(letter.area().center());
        if self.letters.iter().any(|letter| is_in_it(letter) && !letter.is_a_blank()) {
            return;
        }
        let size = ANSWER_SIZE.min(0.8 * field.height()).max(4.0);
        let is_one_line = field.height() < 2.6 * size;
        let top = if is_one_line { field.center().y + 0.35 * size } else { field.y0 + 1.1 * size };
        let mut pen = Point::new(field.x0 + 2.0, top);
        for character in answer.text.chars().take(MOST_LETTERS / 100) {
            // These are the widths in the fonts in which a copy has it.
            let width = if character < '\u{100}' { 0.6 } else { 1.0 };
            let is_at_the_edge = character == ' ' && pen.x + 8.0 * size > field.x1;
            if character.is_control() || is_at_the_edge && !is_one_line {
                pen = Point::new(field.x0 + 2.0, pen.y + 1.2 * size);
                continue;
            }
            let em = Vec2::new(size, 0.0);
            let letter = Letter { text: character.into(), start: pen, em, width: Some(width) };
            self.keep(|| Mark::Typed(letter.clone()));
            self.letters.push(letter);
            pen.x += width * size;
        }
    }

    fn keep(&mut self, mark: impl FnOnce() -> Mark) {
        if self.is_for_a_copy {
            self.marks.push(mark());
        }
    }

    /// The part of an area that can be seen.
    fn clipped(&self, area: Rect) -> Rect {
        area.intersect(*self.clips.last().unwrap_or(&self.bounds))
    }

    fn look(&self, props: &DrawProps) -> Look {
        let is_masked =
            props.soft_mask.is_some() || self.groups.iter().any(|group| group.has_a_mask);
        let is_blended = props.blend_mode != BlendMode::Normal
            || self.groups.iter().any(|group| group.is_transparent);
        match &props.paint {
            _ if is_masked => Look::Unknown,
            Paint::Pattern(pattern) if matches!(**pattern, Pattern::Tiling(_)) => Look::Unknown,
            Paint::Pattern(_) => Look::Blended,
            Paint::Color(colour) => match colour.to_rgba().to_rgba8() {
                [red, green, blue, u8::MAX] if !is_blended => Look::Solid([red, green, blue]),
                _ => Look::Blended,
            },
        }
    }
}

/// `None` if the font does not say.
fn letters_of(glyph: &Glyph) -> Option<String> {
    let text = match glyph.as_unicode()? {
        BfString::Char(letter) => letter.to_string(),
        BfString::String(letters) => letters,
    };
    let means_nothing = |c: char| c == '\0' || ('\u{e000}'..'\u{f000}').contains(&c);
    if text.is_empty() || text.contains(means_nothing) { None } else { Some(text) }
}

impl<'a> Device<'a> for Drawn {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        let look = self.look(&props);
        let is_seen = !matches!(mode, DrawMode::Invisible);
        for glyph in run.glyphs().iter().take(MOST_LETTERS.saturating_sub(self.letters.len())) {
            let text = letters_of(glyph);
            let is_known = text.is_some();
            let text = text.unwrap_or_else(|| char::REPLACEMENT_CHARACTER.into());
            let place = props.transform * glyph.transform();
            let start = place * Point::ZERO;
            let em = place * Point::new(EM, 0.0) - start;
            let width = match &**glyph {
                Glyph::Outline(outline) => {
                    let is_missing = outline.glyph_id().to_u32() == 0;
                    let is_east_asian = text.as_str() >= "\u{3040}";
                    self.lacks_a_font |= is_known && is_missing && is_east_asian;
                    outline.advance_width()
                }
                Glyph::Type3(drawing) => drawing.advance_width(),
            };
            let letter =
                Letter { text, start, em, width: width.map(|width| f64::from(width) / EM) };
            let around = self.clipped(letter.area().inflate(0.3 * em.hypot(), 0.3 * em.hypot()));
            if !is_known {
                self.unknown += 1;
                self.figures.add_a_blot(letter.area());
            }
            let mut colour = Colour::default();
            let mut outline = None;
            match (&**glyph, &look) {
                _ if !is_seen || !self.is_for_a_copy => {}
                (Glyph::Outline(own), Look::Solid(solid)) => {
                    let key = own.identifier().cache_key();
                    let path = self.outlines.entry(key).or_insert_with(|| own.outline().into());
                    colour = *solid;
                    outline = Some((key, path.clone()));
                }
                _ => self.figures.add_a_patch(around),
            }
            self.keep(|| Mark::Glyph { letter: letter.clone(), place, colour, outline });
            self.letters.push(letter);
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let width = f64::from(image.width());
        let height = f64::from(image.height());
        let place = props.transform.transform_rect_bbox(Rect::new(0.0, 0.0, width, height));
        let place = self.clipped(place);
        self.figures.add_a_picture(place);
        self.is_too_large |= width * height > MOST_MEGAPIXELS as f64 * 1e6;
        self.pictured += place.area() / self.bounds.area();
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        if matches!(mode, DrawMode::Invisible) {
            return;
        }
        let placed = props.transform * path;
        self.figures.add_a_path(&placed, !matches!(mode, DrawMode::Stroke(_)));
        let around = self.clipped(placed.bounding_box().inflate(1.0, 1.0));
        match self.look(&props) {
            Look::Solid(colour) => self.keep(|| Mark::Path {
                path: path.clone(),
                place: props.transform,
                colour,
                mode: mode.clone(),
            }),
            Look::Blended => self.figures.add_a_patch(around),
            Look::Unknown => self.figures.add_a_picture(around),
        }
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        // Letters are sometimes drawn by painting through their outlines.
        self.figures.add_a_clip(&clip.path);
        self.clips.push(self.clipped(clip.path.bounding_box()));
        self.keep(|| Mark::Clip(clip.path.clone(), clip.fill));
    }

    fn pop_clip(&mut self) {
        if self.clips.pop().is_some() {
            self.keep(|| Mark::EndOfClip);
        }
    }

    fn push_transparency_group(
        &mut self,
        opacity: f32,
        mask: Option<SoftMask<'a>>,
        blend: BlendMode,
    ) {
        let is_transparent = opacity < 1.0 || blend != BlendMode::Normal;
        self.groups.push(Group { is_transparent, has_a_mask: mask.is_some() });
    }

    fn pop_transparency_group(&mut self) {
        self.groups.pop();
    }
}
