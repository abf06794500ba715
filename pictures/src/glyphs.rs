//! What the ink itself says, before any engine has read it: how large the letters are, how they
//! slant, and where there is writing.

use image::GrayImage;

use crate::ink::INKED;
use crate::shape::{Area, turned};

/// In degrees, the steepest slant that is tried.
const STEEPEST: i16 = 20;
/// In pixels, the sizes between which a blot may be a letter.
const SMALLEST: f32 = 5.0;
const LARGEST: f32 = 200.0;
/// About this many inked pixels are enough to find the slant.
const MOST_POINTS: usize = 30_000;
/// Fewer glyphs in a row may be an icon, and hold no value that could be told by itself.
const SHORTEST_ROW: usize = 7;

/// Each connected blot that is shaped like a letter.
pub fn all(ink: &GrayImage) -> Vec<Area> {
    let mut unvisited = Vec::from_iter(ink.iter().map(|amount| *amount >= INKED));
    let mut glyphs = Vec::new();
    for start in 0..unvisited.len() {
        if unvisited[start] {
            let blot = take_a_blot(&mut unvisited, ink.width() as usize, start);
            if is_shaped_like_a_letter(blot) {
                glyphs.push(blot);
            }
        }
    }
    glyphs
}

/// Visits all the inked pixels that are connected to this one, and returns the box around them.
fn take_a_blot(unvisited: &mut [bool], width: usize, start: usize) -> Area {
    let height = unvisited.len() / width;
    let pixel = |at: usize| {
        let left = (at % width) as f32;
        let top = (at / width) as f32;
        Area { left, top, right: left + 1.0, bottom: top + 1.0 }
    };
    let mut blot = pixel(start);
    let mut open = vec![start];
    unvisited[start] = false;
    while let Some(at) = open.pop() {
        blot = blot.with(pixel(at));
        for y in (at / width).saturating_sub(1)..height.min(at / width + 2) {
            for x in (at % width).saturating_sub(1)..width.min(at % width + 2) {
                let neighbour = y * width + x;
                if unvisited[neighbour] {
                    unvisited[neighbour] = false;
                    open.push(neighbour);
                }
            }
        }
    }
    blot
}

/// A thin blot may be an `l` or a `1`, but only if it is short.
fn is_shaped_like_a_letter(blot: Area) -> bool {
    let long = blot.width().max(blot.height());
    let short = blot.width().min(blot.height());
    (SMALLEST..LARGEST).contains(&long) && (long < 4.0 * short || long < 40.0)
}

/// The size of a capital or a digit, more or less.
pub fn size(glyphs: &[Area]) -> f32 {
    let mut sizes = Vec::from_iter(glyphs.iter().map(|glyph| glyph.width().max(glyph.height())));
    sizes.sort_by(f32::total_cmp);
    sizes.get(sizes.len() * 3 / 5).copied().unwrap_or(SMALLEST)
}

/// The angle near this one by which the lines are turned: that at which most ink lies on few rows.
pub fn slant(ink: &GrayImage, near: f32) -> f32 {
    let inked = ink.enumerate_pixels().filter(|(.., amount)| amount[0] >= INKED);
    let points = Vec::from_iter(inked.map(|(x, y, _)| (x as f32, y as f32)));
    let reach = (ink.width() + ink.height()) as f32;
    let sharpness = |degrees: f32| {
        let back = (-near - degrees.to_radians()).sin_cos();
        let mut ink_in_rows = vec![0_u64; 2 * reach as usize + 1];
        for point in points.iter().step_by(1 + points.len() / MOST_POINTS) {
            let (_, y) = turned(*point, back);
            ink_in_rows[(y + reach + 0.5) as usize] += 1;
        }
        // No turn at all is favoured a little, so that a picture that is level already stays sharp.
        let percent = if degrees == 0.0 { 103 } else { 100 };
        percent * ink_in_rows.iter().map(|count| count * count).sum::<u64>()
    };
    let best = |around: f32, step: f32, steps: i16| {
        let angles = (-steps..=steps).map(|at| around + f32::from(at) * step);
        angles.max_by_key(|degrees| sharpness(*degrees)).unwrap_or(around)
    };
    let rough = best(0.0, 0.5, 2 * STEEPEST);
    let fine = best(rough, 0.05, 8);
    near + fine.to_radians()
}

/// Glyphs that are alike and close together, as only writing is.
pub struct Row {
    pub area: Area,
    /// How many glyphs it has.
    pub count: usize,
    last: Area,
}

impl Row {
    fn goes_on_with(&self, glyph: Area) -> bool {
        (0.6..1.7).contains(&(glyph.height() / self.last.height()))
            && glyph.is_level_with(&self.last)
            && self.area.with(glyph).height() < 2.0 * glyph.height().max(self.last.height())
    }

    fn has_ended_before(&self, glyph: Area) -> bool {
        glyph.left - self.last.right > self.last.height()
    }
}

pub fn rows(mut glyphs: Vec<Area>) -> Vec<Row> {
    glyphs.sort_by(|a, b| a.left.total_cmp(&b.left));
    let mut rows = Vec::new();
    let mut open: Vec<Row> = Vec::new();
    for glyph in glyphs.into_iter().filter(|glyph| glyph.height() >= SMALLEST) {
        rows.extend(open.extract_if(.., |row| row.has_ended_before(glyph)));
        match open.iter_mut().find(|row| row.goes_on_with(glyph)) {
            Some(row) => {
                *row = Row { area: row.area.with(glyph), count: row.count + 1, last: glyph }
            }
            None => open.push(Row { area: glyph, count: 1, last: glyph }),
        }
    }
    rows.extend(open);
    rows.retain(|row| row.count >= SHORTEST_ROW);
    rows
}
