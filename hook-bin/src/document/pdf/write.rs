//! A new PDF, drawn from nothing but what was checked. Letters and lines are drawn again, so they
//! stay sharp, small and selectable. Its fonts have only the letters that are kept. All else is
//! pixels, from a picture of the page that has been painted over.

use std::collections::HashMap;
use std::io::Write;
use std::sync::Arc;

use flate2::write::ZlibEncoder;
use garim_pictures::{Area, Picture};
use hayro::hayro_interpret::kurbo::{Affine, BezPath, Cap, Join, PathEl, Point, Rect, Shape};
use hayro::hayro_interpret::{DrawMode, FillRule, StrokeProps};
use pdf_writer::types::{
    AnnotationType, CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap,
};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Ref, Str, TextStr};
use sha2::{Digest, Sha256};

use super::drawn::{Colour, EM, Mark};
use super::run::Letter;
use super::{Page, in_pixels};
use crate::base::Result;

const CATALOG: Ref = Ref::new(1);
const PAGES: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);
const PAINT: Colour = [48, 52, 64];
const WHITE: Colour = [u8::MAX; 3];
const LEFT_OUT: Colour = [200; 3];
/// A viewer brings this font and the next two, which are for tags and for answers in forms. This one
/// has letters of one width.
const LATIN: Name = Name(b"Courier");
const KOREAN: WideFont =
    WideFont { name: "HYGoThic-Medium", encoding: "UniKS-UTF16-H", collection: "Korea1" };
const CHINESE: WideFont =
    WideFont { name: "MSung-Light", encoding: "UniCNS-UTF16-H", collection: "CNS1" };
/// A letter's code in one of the copy's own fonts is one byte.
const GLYPHS_IN_A_FONT: usize = 256;
/// The side of a comment's icon, in points.
const COMMENT_ICON: f32 = 20.0;

struct WideFont {
    name: &'static str,
    encoding: &'static str,
    collection: &'static str,
}

/// Paint under which no letter is kept.
pub struct Cover {
    pub area: Area,
    /// What is written on it. Without a tag, the paint is in the page's picture already.
    pub tag: Option<String>,
}

struct Glyph {
    text: String,
    /// In thousandths of its size.
    width: f32,
    outline: Option<Arc<BezPath>>,
}

pub struct Writer {
    pdf: Pdf,
    last_id: Ref,
    pages: Vec<Ref>,
    /// They are shared out among the fonts in this order.
    glyphs: Vec<Glyph>,
    numbers: HashMap<(Option<u128>, String, u32), usize>,
    /// By a hash of their pixels, since a logo is on every page.
    patches: HashMap<[u8; 32], Ref>,
    has_wide_letters: bool,
}

impl Default for Writer {
    fn default() -> Self {
        Self {
            pdf: Pdf::new(),
            last_id: RESOURCES,
            pages: Vec::new(),
            glyphs: Vec::new(),
            numbers: HashMap::new(),
            patches: HashMap::new(),
            has_wide_letters: false,
        }
    }
}

/// Letters in a row, which are written in one go.
struct Run {
    font: usize,
    colour: Colour,
    /// The place of the first letter.
    place: Affine,
    /// Each with where it starts and how wide it is, in thousandths of their size.
    codes: Vec<(u8, f64, f32)>,
}

impl Writer {
    fn new_id(&mut self) -> Ref {
        self.last_id = Ref::new(self.last_id.get() + 1);
        self.last_id
    }

    /// The page's picture must have been painted over already. Without one, its patches are grey.
    pub fn add_page(&mut self, page: &Page, covers: &[Cover]) -> Result<()> {
        let scale = f64::from(page.scale);
        let in_points = |area: Area| {
            Rect::new(area.left.into(), area.top.into(), area.right.into(), area.bottom.into())
                .scale_from_origin(1.0 / scale)
        };
        let painted = Vec::from_iter(covers.iter().map(|cover| in_points(cover.area)));
        let is_kept =
            |letter: &Letter| !painted.iter().any(|area| area.contains(letter.area().center()));
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.height]);
        self.draw_marks(&mut content, page, &is_kept);
        for area in &page.patches {
            self.draw_patch(&mut content, page, *area)?;
        }
        for mark in &page.marks {
            if let Mark::Typed(letter) = mark
                && is_kept(letter)
            {
                self.type_text(&mut content, &letter.text, letter.start, letter.em.x, [0; 3]);
            }
        }
        for (cover, area) in covers.iter().zip(painted.iter().copied()) {
            if let Some(tag) = &cover.tag {
                self.draw_tag(&mut content, tag, area);
            }
        }
        let contents = self.add_stream(&content.finish());
        let comments = self.add_comments(page);
        let id = self.new_id();
        self.pages.push(id);
        let mut written = self.pdf.page(id);
        written.parent(PAGES).contents(contents).annotations(comments);
        written.media_box(pdf_writer::Rect::new(0.0, 0.0, page.width, page.height));
        written.pair(Name(b"Resources"), RESOURCES);
        Ok(())
    }

    /// Paints over an area, and writes the tag on it as large as it fits.
    fn draw_tag(&mut self, content: &mut Content, tag: &str, area: Rect) {
        let line = area.height().min(area.width());
        let area = area.inflate(0.08 * line, 0.2 * line);
        fill(content, area, PAINT);
        let size = (0.8 * line).min(area.width() / (0.62 * tag.len() as f64));
        let start = Point::new(area.x0 + 0.1 * size, area.center().y + 0.3 * size);
        self.type_text(content, tag, start, size, WHITE);
    }

    fn draw_marks(
        &mut self,
        content: &mut Content,
        page: &Page,
        is_kept: &dyn Fn(&Letter) -> bool,
    ) {
        let whole_page = Rect::new(0.0, 0.0, page.width.into(), page.height.into());
        let mut run: Option<Run> = None;
        let mut clips = 0;
        for mark in &page.marks {
            if !matches!(mark, Mark::Glyph { .. }) {
                show(content, run.take());
            }
            match mark {
                Mark::Clip(path, rule) => {
                    clips += 1;
                    start_clip(content, page, path, *rule);
                }
                Mark::EndOfClip => {
                    clips -= 1;
                    content.restore_state();
                }
                Mark::Path { path, place, colour, mode } => {
                    let kept = place.inverse() * outside(&(*place * path), page);
                    if !kept.is_empty() && kept.is_finite() {
                        draw_path(content, &kept, *place, *colour, mode);
                    }
                }
                Mark::Glyph { letter, place, colour, outline } => {
                    let is_unknown = letter.text.contains(char::REPLACEMENT_CHARACTER);
                    let middle = letter.area().center();
                    let is_patched = page.patches.iter().any(|patch| patch.contains(middle));
                    // In a patch, only what was read of the pixels has been painted over.
                    let is_needless = is_patched && (is_unknown || page.is_unread);
                    if is_kept(letter) && !is_needless && whole_page.contains(middle) {
                        let (number, width) = self.glyph(letter, outline.as_ref());
                        add_to_run(content, &mut run, number, width, *place, *colour);
                    }
                }
                Mark::Typed(_) => {}
            }
        }
        show(content, run);
        for _ in 0..clips {
            content.restore_state();
        }
    }

    /// Its number among the copy's glyphs, and its width.
    fn glyph(&mut self, letter: &Letter, outline: Option<&(u128, Arc<BezPath>)>) -> (usize, f32) {
        let width = (letter.width() * EM).round() as f32;
        let key = (outline.map(|(key, _)| *key), letter.text.clone(), width as u32);
        let number = *self.numbers.entry(key).or_insert_with(|| {
            let outline = outline.map(|(_, path)| path.clone());
            self.glyphs.push(Glyph { text: letter.text.clone(), width, outline });
            self.glyphs.len() - 1
        });
        (number, width)
    }

    fn draw_patch(&mut self, content: &mut Content, page: &Page, area: Rect) -> Result<()> {
        let scale = f64::from(page.scale);
        let pixels = area.scale_from_origin(scale).expand();
        let patch = page.rendered.as_ref().map(|whole| whole.part(in_pixels(pixels, 1.0)));
        let Some(patch) = patch else {
            fill(content, area, LEFT_OUT);
            return Ok(());
        };
        let (width, height) = patch.size();
        if width == 0 || height == 0 {
            return Ok(());
        }
        let hash = Sha256::new().chain_update(width.to_le_bytes()).chain_update(patch.pixels());
        let hash = hash.finalize().into();
        let id = match self.patches.get(&hash) {
            Some(id) => *id,
            None => self.add_picture(&patch)?,
        };
        self.patches.insert(hash, id);
        let width = f64::from(width);
        let height = f64::from(height);
        let place = Affine::new([width, 0.0, 0.0, -height, pixels.x0, pixels.y0 + height]);
        content.save_state().transform(numbers(place.then_scale(1.0 / scale)));
        content.x_object(Name(format!("P{}", id.get()).as_bytes())).restore_state();
        Ok(())
    }

    /// A drawing packs best without loss, and a photo or a scan as a JPEG.
    fn add_picture(&mut self, picture: &Picture) -> Result<Ref> {
        let pixels = picture.pixels().as_chunks::<3>().0;
        let changes = pixels.array_windows().filter(|[left, right]| left != right).count();
        let is_a_drawing = changes < pixels.len() / 6;
        let is_grey = is_a_drawing && picture.is_grey();
        let (data, filter) = if is_grey {
            (packed(&Vec::from_iter(pixels.iter().map(|pixel| pixel[1]))), Filter::FlateDecode)
        } else if is_a_drawing {
            (packed(picture.pixels()), Filter::FlateDecode)
        } else {
            (picture.save()?, Filter::DctDecode)
        };
        let id = self.new_id();
        let (width, height) = picture.size();
        let mut image = self.pdf.image_xobject(id, &data);
        image.filter(filter);
        image.width(width.cast_signed()).height(height.cast_signed()).bits_per_component(8);
        if is_grey {
            image.color_space().device_gray();
        } else {
            image.color_space().device_rgb();
        }
        Ok(id)
    }

    /// Writes in one of the viewer's own fonts, which the first letter chooses.
    fn type_text(
        &mut self,
        content: &mut Content,
        text: &str,
        at: Point,
        size: f64,
        colour: Colour,
    ) {
        let wide = || Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
        let (font, bytes) = match text.chars().next() {
            Some('가'..='힣') => (Name(KOREAN.name.as_bytes()), wide()),
            Some('\u{100}'..) => (Name(CHINESE.name.as_bytes()), wide()),
            _ => (LATIN, encoding_rs::WINDOWS_1252.encode(text).0.into_owned()),
        };
        self.has_wide_letters |= font != LATIN;
        set_fill(content, colour);
        content.begin_text().set_font(font, size as f32);
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x as f32, at.y as f32]);
        content.show(Str(&bytes)).end_text();
    }

    fn add_comments(&mut self, page: &Page) -> Vec<Ref> {
        let mut ids = Vec::new();
        for comment in &page.comments {
            let id = self.new_id();
            let left = comment.place.x0 as f32;
            let top = page.height - comment.place.y0 as f32;
            let mut note = self.pdf.annotation(id);
            note.subtype(AnnotationType::Text).contents(TextStr(&comment.text));
            note.rect(pdf_writer::Rect::new(left, top - COMMENT_ICON, left + COMMENT_ICON, top));
            ids.push(id);
        }
        ids
    }

    fn add_stream(&mut self, content: &[u8]) -> Ref {
        let id = self.new_id();
        self.pdf.stream(id, &packed(content)).filter(Filter::FlateDecode);
        id
    }

    pub fn finish(mut self) -> Vec<u8> {
        let mut fonts = Vec::new();
        for (number, glyphs) in
            std::mem::take(&mut self.glyphs).chunks(GLYPHS_IN_A_FONT).enumerate()
        {
            fonts.push((format!("F{number}"), self.add_font(glyphs)));
        }
        let latin = self.new_id();
        self.pdf.type1_font(latin).base_font(LATIN).encoding_predefined(Name(b"WinAnsiEncoding"));
        if self.has_wide_letters {
            for font in [KOREAN, CHINESE] {
                fonts.push((font.name.to_owned(), self.add_wide_font(font)));
            }
        }
        let mut patches = Vec::from_iter(self.patches.values().copied());
        patches.sort_unstable();
        let mut resources = self.pdf.indirect(RESOURCES).start::<pdf_writer::writers::Resources>();
        let mut list = resources.fonts();
        list.pair(LATIN, latin);
        for (name, id) in &fonts {
            list.pair(Name(name.as_bytes()), *id);
        }
        list.finish();
        let mut list = resources.x_objects();
        for id in patches {
            list.pair(Name(format!("P{}", id.get()).as_bytes()), id);
        }
        list.finish();
        resources.finish();
        self.pdf.catalog(CATALOG).pages(PAGES);
        self.pdf.pages(PAGES).kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        self.pdf.finish()
    }

    /// A font whose letters are drawn in the PDF's own terms.
    fn add_font(&mut self, glyphs: &[Glyph]) -> Ref {
        let info = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
        let mut meanings = UnicodeCmap::<u8>::new(Name(b"Letters"), info);
        let mut drawings = Vec::new();
        let mut bounds = Rect::new(0.0, -200.0, EM, 800.0);
        for (glyph, code) in glyphs.iter().zip(0..=u8::MAX) {
            meanings.pair_with_multiple(code, glyph.text.chars());
            let outline = glyph.outline.as_deref().cloned().unwrap_or_default();
            let around = outline.bounding_box().expand();
            bounds = bounds.union(around);
            let [left, bottom, right, top] = sides(around);
            let mut content = Content::new();
            content.start_shape_glyph(glyph.width, left, bottom, right, top);
            if !outline.is_empty() {
                trace(&mut content, &outline);
                content.fill_nonzero();
            }
            drawings.push((format!("g{code}"), self.add_stream(&content.finish())));
        }
        let meanings = self.add_stream(&meanings.finish());
        let id = self.new_id();
        let [left, bottom, right, top] = sides(bounds);
        let mut font = self.pdf.type3_font(id);
        font.bbox(pdf_writer::Rect::new(left, bottom, right, top));
        font.matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0]).to_unicode(meanings);
        font.first_char(0).last_char((glyphs.len() - 1) as u8);
        font.widths(glyphs.iter().map(|glyph| glyph.width));
        let names = drawings.iter().map(|(name, _)| Name(name.as_bytes()));
        font.encoding_custom().differences().consecutive(0, names.clone());
        font.char_procs().pairs(names.zip(drawings.iter().map(|(_, id)| *id)));
        id
    }

    fn add_wide_font(&mut self, font: WideFont) -> Ref {
        let WideFont { name, encoding, collection } = font;
        let id = self.new_id();
        let glyphs = self.new_id();
        let descriptor = self.new_id();
        let name = Name(name.as_bytes());
        let mut font = self.pdf.type0_font(id);
        font.base_font(name).encoding_predefined(Name(encoding.as_bytes())).descendant_font(glyphs);
        font.finish();
        let ordering = Str(collection.as_bytes());
        let mut font = self.pdf.cid_font(glyphs);
        font.subtype(CidFontType::Type0).base_font(name).font_descriptor(descriptor);
        font.system_info(SystemInfo { registry: Str(b"Adobe"), ordering, supplement: 1 });
        font.finish();
        let mut looks = self.pdf.font_descriptor(descriptor);
        looks.name(name).flags(FontFlags::SYMBOLIC).italic_angle(0.0).stem_v(80.0);
        looks.bbox(pdf_writer::Rect::new(0.0, -200.0, 1000.0, 900.0));
        looks.ascent(880.0).descent(-120.0).cap_height(700.0);
        id
    }
}

/// The clip holds until the state is restored.
fn start_clip(content: &mut Content, page: &Page, path: &BezPath, rule: FillRule) {
    content.save_state();
    // A patch shows what lies in it, and a clip there may be the outline of a word.
    let around = path.bounding_box();
    let is_in_a_patch = page.patches.iter().any(|patch| patch.contains_rect(around));
    let kept = if is_in_a_patch { around.to_path(0.1) } else { outside(path, page) };
    trace(content, &kept);
    match rule {
        FillRule::NonZero => content.clip_nonzero(),
        FillRule::EvenOdd => content.clip_even_odd(),
    };
    content.end_path();
}

/// The path without the shapes that lie wholly in a patch, which may be letters that have been
/// painted over.
fn outside(path: &BezPath, page: &Page) -> BezPath {
    let shapes = path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    let is_kept = |shape: &&[PathEl]| {
        matches!(shape[0], PathEl::MoveTo(_))
            && !page.patches.iter().any(|patch| patch.contains_rect(shape.bounding_box()))
    };
    shapes.filter(is_kept).flatten().copied().collect()
}

fn add_to_run(
    content: &mut Content,
    run: &mut Option<Run>,
    number: usize,
    width: f32,
    place: Affine,
    colour: Colour,
) {
    let font = number / GLYPHS_IN_A_FONT;
    let code = (number % GLYPHS_IN_A_FONT) as u8;
    if let Some(run) = run {
        let [a, b, c, d, along, across] = (run.place.inverse() * place).as_coeffs();
        let is_alike = (a - 1.0).abs() + b.abs() + c.abs() + (d - 1.0).abs() < 0.001;
        if is_alike && across.abs() < 1.0 && run.font == font && run.colour == colour {
            return run.codes.push((code, along, width));
        }
    }
    show(content, run.replace(Run { font, colour, place, codes: vec![(code, 0.0, width)] }));
}

fn show(content: &mut Content, run: Option<Run>) {
    let Some(run) = run else { return };
    set_fill(content, run.colour);
    content.begin_text().set_font(Name(format!("F{}", run.font).as_bytes()), 1.0);
    content.set_text_matrix(numbers(run.place.pre_scale(EM)));
    let mut positioned = content.show_positioned();
    let mut items = positioned.items();
    let mut pen = 0.0;
    let mut waiting = Vec::new();
    for (code, start, width) in run.codes {
        let step = (start - pen).round();
        if step.abs() > 2.0 {
            items.show(Str(&std::mem::take(&mut waiting))).adjust(-step as f32);
            pen += step;
        }
        waiting.push(code);
        pen += f64::from(width);
    }
    items.show(Str(&waiting));
    items.finish();
    positioned.finish();
    content.end_text();
}

fn draw_path(
    content: &mut Content,
    path: &BezPath,
    place: Affine,
    colour: Colour,
    mode: &DrawMode,
) {
    content.save_state().transform(numbers(place));
    set_fill(content, colour);
    if let DrawMode::Stroke(stroke) | DrawMode::FillAndStroke(_, stroke) = mode {
        set_stroke(content, stroke, colour);
    }
    trace(content, path);
    match mode {
        DrawMode::Fill(FillRule::NonZero) => content.fill_nonzero(),
        DrawMode::Fill(FillRule::EvenOdd) => content.fill_even_odd(),
        DrawMode::FillAndStroke(FillRule::NonZero, _) => content.fill_nonzero_and_stroke(),
        DrawMode::FillAndStroke(FillRule::EvenOdd, _) => content.fill_even_odd_and_stroke(),
        DrawMode::Stroke(_) => content.stroke(),
        DrawMode::Invisible => content.end_path(),
    };
    content.restore_state();
}

fn set_stroke(content: &mut Content, stroke: &StrokeProps, colour: Colour) {
    let [red, green, blue] = shares(colour);
    content.set_stroke_rgb(red, green, blue).set_line_width(stroke.line_width);
    content.set_dash_pattern(stroke.dash_array.iter().copied(), stroke.dash_offset);
    content.set_line_cap(match stroke.line_cap {
        Cap::Butt => LineCapStyle::ButtCap,
        Cap::Round => LineCapStyle::RoundCap,
        Cap::Square => LineCapStyle::ProjectingSquareCap,
    });
    content.set_line_join(match stroke.line_join {
        Join::Miter => LineJoinStyle::MiterJoin,
        Join::Round => LineJoinStyle::RoundJoin,
        Join::Bevel => LineJoinStyle::BevelJoin,
    });
}

fn trace(content: &mut Content, path: &BezPath) {
    let short = |point: Point| [point.x, point.y].map(|own| ((own * 1e3).round() / 1e3) as f32);
    let mut pen = Point::ZERO;
    for step in path.elements() {
        let curve = match *step {
            PathEl::QuadTo(pull, end) => {
                [pen.lerp(pull, 2.0 / 3.0), end.lerp(pull, 2.0 / 3.0), end]
            }
            PathEl::CurveTo(first, second, end) => [first, second, end],
            _ => [step.end_point().unwrap_or(pen); 3],
        };
        let [[x1, y1], [x2, y2], [x, y]] = curve.map(short);
        match step {
            PathEl::MoveTo(_) => content.move_to(x, y),
            PathEl::LineTo(_) => content.line_to(x, y),
            PathEl::QuadTo(..) | PathEl::CurveTo(..) => content.cubic_to(x1, y1, x2, y2, x, y),
            PathEl::ClosePath => content.close_path(),
        };
        pen = curve[2];
    }
}

fn fill(content: &mut Content, area: Rect, colour: Colour) {
    set_fill(content, colour);
    trace(content, &area.to_path(0.1));
    content.fill_nonzero();
}

fn set_fill(content: &mut Content, colour: Colour) {
    let [red, green, blue] = shares(colour);
    content.set_fill_rgb(red, green, blue);
}

fn shares(colour: Colour) -> [f32; 3] {
    colour.map(|channel| f32::from(channel) / 255.0)
}

fn numbers(place: Affine) -> [f32; 6] {
    place.as_coeffs().map(|number| number as f32)
}

fn sides(area: Rect) -> [f32; 4] {
    [area.x0, area.y0, area.x1, area.y1].map(|side| side as f32)
}

fn packed(content: &[u8]) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(content).and_then(|()| packer.finish()).expect("memory can be written to")
}
