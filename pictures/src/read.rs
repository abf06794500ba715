//! From a picture to its text, and to the writing that could not be read.

use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::Range;
use std::time::Instant;

use image::{GrayImage, Luma, imageops};
use serde::{Deserialize, Serialize};

use crate::codes::{self, Code};
use crate::engine::{self, Script, Word};
use crate::shape::Area;
use crate::{Fault, Picture, foreign, glyphs, ink, lines, view};

/// The height of a digit, in pixels, for the first reading and for the second.
const SIZES: [f32; 2] = [22.0, 32.0];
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
}

impl Picture {
    /// `scripts` are all that the engine has. Writing in any other is among the unread.
    pub fn read(&self, scripts: &[Script], deadline: Instant) -> Result<Reading, Fault> {
        let codes = codes::all(&self.pixels);
        let mut ink = ink::of(&self.pixels);
        // The dots of a code look like writing that cannot be read.
        for (x, y, amount) in ink.enumerate_pixels_mut().filter(|_| !codes.is_empty()) {
            if codes.iter().any(|code| code.inside.holds((x as f32, y as f32))) {
                *amount = Luma([0]);
            }
        }
        Ok(Reading { codes, ..read_writing(&ink, scripts, deadline)? })
    }

    /// What each of these areas says when it is read by itself, at another size.
    pub fn read_again(
        &self,
        angle: f32,
        areas: &[Area],
        scripts: &[Script],
        deadline: Instant,
    ) -> Result<Vec<String>, Fault> {
        const ROW: u32 = 3 * SIZES[1] as u32;
        let letter = areas.iter().map(Area::height).fold(0.0, f32::max);
        let (level, (left, top)) = view::level(&ink::of(&self.pixels), angle, letter);
        let mut texts = Vec::new();
        for areas in areas.chunks(90) {
            let strip = |area: &Area| {
                let area = Area {
                    left: area.left - left,
                    right: area.right - left,
                    top: area.top - top,
                    bottom: area.bottom - top,
                };
                view::on_white(
                    &level,
                    area.grown(0.15 * area.height(), 0.2 * area.height()),
                    view::scale(area, SIZES[1] / area.height()),
                )
            };
            let strips = Vec::from_iter(areas.iter().map(strip));
            let width = strips.iter().map(GrayImage::width).max().unwrap_or(0) + ROW;
            let mut sheet =
                GrayImage::from_pixel(width, ROW * strips.len() as u32, Luma([u8::MAX]));
            for (strip, row) in strips.iter().zip(0..) {
                imageops::replace(
                    &mut sheet,
                    strip,
                    i64::from(ROW / 2),
                    i64::from(row * ROW + ROW / 4),
                );
            }
            let mut words =
                engine::read(&sheet, scripts, deadline)?.into_iter().next().unwrap_or_default();
            words.sort_by(|a, b| a.area.left.total_cmp(&b.area.left));
            let in_row = |row: u32| {
                words
                    .iter()
                    .filter(|word| word.area.centre().1 as u32 / ROW == row)
                    .map(|word| &*word.text)
                    .collect()
            };
            texts.extend((0..strips.len() as u32).map(in_row));
        }
        Ok(texts)
    }
}

/// Writing that cannot be read is tried on its side and upside down too.
fn read_writing(ink: &GrayImage, scripts: &[Script], deadline: Instant) -> Result<Reading, Fault> {
    let glyphs = glyphs::all(ink);
    if glyphs.len() < 2 {
        return Ok(Reading::default());
    }
    let on_its_side = |glyph: &Area| Area {
        left: glyph.top,
        top: glyph.left,
        right: glyph.bottom,
        bottom: glyph.right,
    };
    let in_rows =
        |glyphs: Vec<Area>| glyphs::rows(glyphs).iter().map(|(_, count)| count).sum::<usize>();
    let is_sideways =
        in_rows(glyphs.iter().map(on_its_side).collect()) > 2 * in_rows(glyphs.clone());
    let (angle, letter) =
        (glyphs::slant(ink, if is_sideways { FRAC_PI_2 } else { 0.0 }), glyphs::size(&glyphs));
    let (first, score) = read_turned(ink, angle, letter, scripts, deadline)?;
    if score > 0.7 {
        return Ok(first);
    }
    let (second, other) = read_turned(ink, angle + PI, letter, scripts, deadline)?;
    Ok(if other > score { second } else { first })
}

/// With how well it read, from 0 to 1.
fn read_turned(
    ink: &GrayImage,
    angle: f32,
    letter: f32,
    scripts: &[Script],
    deadline: Instant,
) -> Result<(Reading, f32), Fault> {
    let (level, (left, top)) = view::level(ink, angle, letter);
    let glyphs = glyphs::all(&level);
    let Some(written) = glyphs
        .iter()
        .copied()
        .reduce(Area::with)
        .map(|area| area.grown(2.0 * letter, 2.0 * letter))
    else {
        return Ok((Reading::default(), 1.0));
    };
    let scale = view::scale(written, (SIZES[0] / letter).max(1.0));
    let placed = |area: Area, scale: f32, (x, y): (f32, f32)| Area {
        left: x + area.left / scale,
        right: x + area.right / scale,
        top: y + area.top / scale,
        bottom: y + area.bottom / scale,
    };
    let read_at = |scale: f32| {
        let mut passes = engine::read(&view::on_white(&level, written, scale), scripts, deadline)?;
        for word in passes.iter_mut().flatten() {
            word.area = placed(word.area, scale, (left + written.left, top + written.top));
        }
        Ok(passes)
    };
    let passes = read_at(scale)?;
    let glyphs = Vec::from_iter(glyphs.into_iter().map(|glyph| placed(glyph, 1.0, (left, top))));
    let rows = Vec::from_iter(glyphs::rows(glyphs.clone()).into_iter().map(|(row, _)| row));
    let shares = Vec::from_iter(
        rows.iter()
            .map(|row| passes.iter().map(|words| share_read(row, words)).fold(0.0, f32::max)),
    );
    let mean = |of: &dyn Fn(f32) -> f32| {
        rows.iter().zip(&shares).map(|(row, share)| row.width() * of(*share)).sum::<f32>()
            / rows.iter().map(Area::width).sum::<f32>().max(1.0)
    };
    let unread = rows.iter().zip(&shares).filter(|(_, share)| **share < LEAST_CONFIDENCE);
    let mut unread = Vec::from_iter(unread.map(|(row, _)| *row));
    if scripts.len() < Script::ALL.len() {
        let larger = view::scale(written, scale * SIZES[1] / SIZES[0]);
        let again = read_at(if larger > 1.1 * scale { larger } else { 0.8 * scale })?;
        unread.extend(foreign::areas([&passes, &again], &glyphs, letter));
    }
    let reading = Reading {
        angle,
        unread,
        codes: Vec::new(),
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
    (words.iter().filter(|word| word.area.is_level_with(row)).map(covered).sum::<f32>()
        / row.width())
    .min(1.0)
}
