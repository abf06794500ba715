//! From a picture to its text, and to the writing that could not be read.

use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::Range;
use std::time::Instant;

use image::{GrayImage, Luma, imageops};
use serde::{Deserialize, Serialize};

use crate::codes::{self, Code, Codes};
use crate::engine::{self, Script, Word};
use crate::shape::Area;
use crate::{Fault, Picture, foreign, glyphs, ink, lines, view};

/// The height of a digit, in pixels, for the first reading and for the second.
const FIRST_SIZE: f32 = 22.0;
const SECOND_SIZE: f32 = 32.0;
/// Areas that are read again are laid out on a sheet, each in a row of this height.
const ROW: u32 = 3 * SECOND_SIZE as u32;
const ROWS_ON_A_SHEET: usize = 90;
/// A reading with a better score is not tried upside down.
const GOOD_SCORE: f32 = 0.7;
/// Below this an engine is guessing.
const LEAST_CONFIDENCE: f32 = 0.35;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Letter {
    pub area: Area,
    /// From 0 to 1. An engine that does not say gives 1.
    pub confidence: f32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Text {
    pub text: String,
    /// One for each character that is not white space.
    pub letters: Vec<Letter>,
}

impl Text {
    pub fn letters_of(&self, span: &Range<usize>) -> &[Letter] {
        let count = |text: &str| text.chars().filter(|c| !c.is_whitespace()).count();
        &self.letters[count(&self.text[..span.start])..count(&self.text[..span.end])]
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Reading {
    /// By how much the areas are turned in the picture, in radians.
    pub angle: f32,
    /// One for each language, where the engine reads only one at a time. The likeliest is first.
    pub texts: Vec<Text>,
    /// What looks like writing, and could not be read.
    pub unread: Vec<Area>,
    /// Its share of all the writing.
    pub unread_share: f32,
    /// Its QR codes and barcodes.
    pub codes: Vec<Code>,
    /// The QR codes that could not be decoded, in the picture as it is.
    pub undecoded: Vec<Area>,
}

impl Picture {
    /// `scripts` are all that the engine has. Writing in any other is among the unread.
    pub fn read(&self, scripts: &[Script], deadline: Instant) -> Result<Reading, Fault> {
        let Codes { decoded, undecoded } = codes::all(&self.pixels);
        let mut ink = ink::of(&self.pixels);
        // The dots of a code look like writing that cannot be read.
        for area in decoded.iter().map(|code| &code.inside).chain(&undecoded) {
            erase(&mut ink, area);
        }
        Ok(Reading { codes: decoded, undecoded, ..read_writing(&ink, scripts, deadline)? })
    }

    /// What each of these areas says when it is read by itself, at another size.
    pub fn read_again(
        &self,
        angle: f32,
        areas: &[Area],
        scripts: &[Script],
        deadline: Instant,
    ) -> Result<Vec<String>, Fault> {
        let letter = areas.iter().map(Area::height).fold(0.0, f32::max);
        let (level, (left, top)) = view::level(&ink::of(&self.pixels), angle, letter);
        let mut texts = Vec::new();
        for areas in areas.chunks(ROWS_ON_A_SHEET) {
            let strips = areas.iter().map(|area| strip(&level, area.moved(-left, -top)));
            let sheet = sheet_of(&Vec::from_iter(strips));
            let passes = engine::read(&sheet, scripts, deadline)?;
            let mut words = passes.into_iter().next().unwrap_or_default();
            words.sort_by(|a, b| a.area.left.total_cmp(&b.area.left));
            for row in 0..areas.len() as u32 {
                let in_the_row =
                    words.iter().filter(|word| word.area.centre_y() as u32 / ROW == row);
                texts.push(in_the_row.map(|word| &*word.text).collect());
            }
        }
        Ok(texts)
    }
}

fn erase(ink: &mut GrayImage, area: &Area) {
    for (x, y, amount) in ink.enumerate_pixels_mut() {
        if area.holds((x as f32, y as f32)) {
            *amount = Luma([0]);
        }
    }
}

/// One area with a small margin, at the size for a second reading.
fn strip(ink: &GrayImage, area: Area) -> GrayImage {
    let with_margin = area.grown(0.15 * area.height(), 0.2 * area.height());
    view::on_white(ink, with_margin, view::scale(area, SECOND_SIZE / area.height()))
}

/// Puts the strips one under another, so that the engine is asked only once for them all.
fn sheet_of(strips: &[GrayImage]) -> GrayImage {
    let width = strips.iter().map(GrayImage::width).max().unwrap_or(0) + ROW;
    let mut sheet = GrayImage::from_pixel(width, ROW * strips.len() as u32, Luma([u8::MAX]));
    for (strip, row) in strips.iter().zip(0..) {
        imageops::replace(&mut sheet, strip, i64::from(ROW / 2), i64::from(row * ROW + ROW / 4));
    }
    sheet
}

/// Writing that cannot be read is tried on its side and upside down too.
fn read_writing(ink: &GrayImage, scripts: &[Script], deadline: Instant) -> Result<Reading, Fault> {
    let glyphs = glyphs::all(ink);
    if glyphs.len() < 2 {
        return Ok(Reading::default());
    }
    let angle = glyphs::slant(ink, if is_sideways(&glyphs) { FRAC_PI_2 } else { 0.0 });
    let letter = glyphs::size(&glyphs);
    let (first, first_score) = read_turned(ink, angle, letter, scripts, deadline)?;
    if first_score > GOOD_SCORE {
        return Ok(first);
    }
    let (second, second_score) = read_turned(ink, angle + PI, letter, scripts, deadline)?;
    Ok(if second_score > first_score { second } else { first })
}

/// Whether far more of the glyphs stand in columns than in rows.
fn is_sideways(glyphs: &[Area]) -> bool {
    let on_its_side = |glyph: &Area| Area {
        left: glyph.top,
        top: glyph.left,
        right: glyph.bottom,
        bottom: glyph.right,
    };
    let in_rows = |glyphs| glyphs::rows(glyphs).iter().map(|row| row.count).sum::<usize>();
    in_rows(glyphs.iter().map(on_its_side).collect()) > 2 * in_rows(glyphs.to_vec())
}

/// Reads the ink at one angle. The score says how well that went, from 0 to 1.
fn read_turned(
    ink: &GrayImage,
    angle: f32,
    letter: f32,
    scripts: &[Script],
    deadline: Instant,
) -> Result<(Reading, f32), Fault> {
    let (level, (left, top)) = view::level(ink, angle, letter);
    let glyphs = glyphs::all(&level);
    let Some(written) = glyphs.iter().copied().reduce(Area::with) else {
        return Ok((Reading::default(), 1.0));
    };
    let written = written.grown(2.0 * letter, 2.0 * letter);
    let scale = view::scale(written, (FIRST_SIZE / letter).max(1.0));
    let read_at = |scale: f32| {
        let mut passes = engine::read(&view::on_white(&level, written, scale), scripts, deadline)?;
        for word in passes.iter_mut().flatten() {
            word.area = word.area.shrunk_by(scale).moved(left + written.left, top + written.top);
        }
        Ok(passes)
    };
    let passes = read_at(scale)?;
    let glyphs = Vec::from_iter(glyphs.into_iter().map(|glyph| glyph.moved(left, top)));
    let rows = Vec::from_iter(glyphs::rows(glyphs.clone()).into_iter().map(|row| row.area));
    let best_share = |row| passes.iter().map(|words| share_read(row, words)).fold(0.0, f32::max);
    let shares = Vec::from_iter(rows.iter().map(best_share));
    // Each row counts by its width.
    let total_width = rows.iter().map(Area::width).sum::<f32>().max(1.0);
    let mean = |of: &dyn Fn(f32) -> f32| {
        let weighted = rows.iter().zip(&shares).map(|(row, share)| row.width() * of(*share));
        weighted.sum::<f32>() / total_width
    };
    let unread = rows.iter().zip(&shares).filter(|(_, share)| **share < LEAST_CONFIDENCE);
    let mut unread = Vec::from_iter(unread.map(|(row, _)| *row));
    if scripts.len() < Script::ALL.len() {
        let larger = view::scale(written, scale * SECOND_SIZE / FIRST_SIZE);
        let again = read_at(if larger > 1.1 * scale { larger } else { 0.8 * scale })?;
        unread.extend(foreign::areas([&passes, &again], &glyphs, letter));
    }
    let reading = Reading {
        angle,
        unread,
        codes: Vec::new(),
        undecoded: Vec::new(),
        unread_share: mean(&|share| f32::from(share < LEAST_CONFIDENCE)),
        texts: passes.into_iter().map(|words| lines::text(words, &glyphs)).collect(),
    };
    Ok((reading, if rows.is_empty() { 1.0 } else { mean(&|share| share) }))
}

/// How much of a row the words cover, each counted by its confidence.
fn share_read(row: &Area, words: &[Word]) -> f32 {
    let covered = |word: &Word| {
        (word.area.right.min(row.right) - word.area.left.max(row.left)).max(0.0) * word.confidence
    };
    let in_the_row = words.iter().filter(|word| word.area.is_level_with(row));
    let width_read: f32 = in_the_row.map(covered).sum();
    (width_read / row.width()).min(1.0)
}
