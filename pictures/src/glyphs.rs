//! What the ink itself says, before any engine has read it: how large the letters are, how they
//! slant, and where there is writing.

use image::GrayImage;

use crate::ink::INKED;
use crate::shape::{Area, turned};

const STEEPEST: i16 = 20;
const SMALLEST: f32 = 5.0;
/// Fewer glyphs in a row may be an icon, and hold no value that could be told by itself.
const SHORTEST_ROW: usize = 7;

/// Each connected blot that is shaped like a letter.
pub fn all(ink: &GrayImage) -> Vec<Area> {
    let (width, height) = (ink.width() as usize, ink.height() as usize);
    let mut left = Vec::from_iter(ink.iter().map(|amount| *amount >= INKED));
    let (mut glyphs, mut open) = (Vec::new(), Vec::new());
    for start in 0..left.len() {
        if !std::mem::take(&mut left[start]) {
            continue;
        }
        let pixel = |at: usize| {
            let (x, y) = ((at % width) as f32, (at / width) as f32);
            Area { left: x, top: y, right: x + 1.0, bottom: y + 1.0 }
        };
        let mut area = pixel(start);
        open.push(start);
        while let Some(at) = open.pop() {
            area = area.with(pixel(at));
            for y in (at / width).saturating_sub(1)..height.min(at / width + 2) {
                for x in (at % width).saturating_sub(1)..width.min(at % width + 2) {
                    open.extend(std::mem::take(&mut left[y * width + x]).then_some(y * width + x));
                }
            }
        }
        let (long, short) = (area.width().max(area.height()), area.width().min(area.height()));
        glyphs.extend(
            ((SMALLEST..200.0).contains(&long) && (long < 4.0 * short || long < 40.0))
                .then_some(area),
        );
    }
    glyphs
}

/// Of a capital or a digit, more or less.
pub fn size(glyphs: &[Area]) -> f32 {
    let mut sizes = Vec::from_iter(glyphs.iter().map(|glyph| glyph.width().max(glyph.height())));
    sizes.sort_by(f32::total_cmp);
    sizes.get(sizes.len() * 3 / 5).copied().unwrap_or(SMALLEST)
}

/// The angle near this one by which the lines are turned: that at which most ink lies on few rows.
pub fn slant(ink: &GrayImage, near: f32) -> f32 {
    let inked = ink.enumerate_pixels().filter(|(.., amount)| amount.0[0] >= INKED);
    let points = Vec::from_iter(inked.map(|(x, y, _)| (x as f32, y as f32)));
    let reach = (ink.width() + ink.height()) as f32;
    let sharpness = |degrees: f32| {
        let (mut rows, back) =
            (vec![0_u64; 2 * reach as usize + 1], (-near - degrees.to_radians()).sin_cos());
        points
            .iter()
            .step_by(1 + points.len() / 30_000)
            .for_each(|point| rows[(turned(*point, back).1 + reach + 0.5) as usize] += 1);
        // A picture that is level already stays sharp.
        rows.iter().map(|count| count * count).sum::<u64>() * if degrees == 0.0 { 103 } else { 100 }
    };
    let best = |around: f32, step: f32, steps: i16| {
        (-steps..=steps)
            .map(|at| around + f32::from(at) * step)
            .max_by_key(|degrees| sharpness(*degrees))
            .unwrap_or(around)
    };
    near + best(best(0.0, 0.5, 2 * STEEPEST), 0.05, 8).to_radians()
}

/// The rows of glyphs that are alike and close together, as only writing is. Each has its count.
pub fn rows(mut glyphs: Vec<Area>) -> Vec<(Area, usize)> {
    glyphs.sort_by(|a, b| a.left.total_cmp(&b.left));
    let (mut open, mut rows) = (Vec::<(Area, Area, usize)>::new(), Vec::new());
    for glyph in glyphs.into_iter().filter(|glyph| glyph.height() >= SMALLEST) {
        rows.extend(open.extract_if(.., |(_, last, _)| glyph.left - last.right > last.height()));
        let goes_on = |(row, last, _): &&mut (Area, Area, usize)| {
            (0.6..1.7).contains(&(glyph.height() / last.height()))
                && glyph.is_level_with(last)
                && row.with(glyph).height() < 2.0 * glyph.height().max(last.height())
        };
        match open.iter_mut().find(goes_on) {
            Some((row, last, count)) => {
                (*row, *last, *count) = (row.with(glyph), glyph, *count + 1)
            }
            None => open.push((glyph, glyph, 1)),
        }
    }
    rows.into_iter()
        .chain(open)
        .filter(|(.., count)| *count >= SHORTEST_ROW)
        .map(|(row, _, count)| (row, count))
        .collect()
}
