//! The ink as an engine gets it: level, black on white, and at a size that it reads well.

use image::{GrayImage, Luma};

use crate::ink;
use crate::shape::{Area, around, turned};

/// Windows takes no longer side than 10,000.
const LONGEST_SIDE: f32 = 9_000.0;
const MOST_PIXELS: f32 = 16e6;

/// The ink turned back by `angle`, without its rules, and where its top left corner is.
pub fn level(ink: &GrayImage, angle: f32, letter: f32) -> (GrayImage, (f32, f32)) {
    let picture =
        Area { right: ink.width() as f32, bottom: ink.height() as f32, ..Area::default() };
    let whole = around(picture, -angle);
    let turn = angle.sin_cos();
    let turned_pixel = |x: u32, y: u32| {
        let middle = (whole.left + x as f32 + 0.5, whole.top + y as f32 + 0.5);
        Luma([amount_at(ink, turned(middle, turn))])
    };
    let mut level = if angle == 0.0 {
        ink.clone()
    } else {
        GrayImage::from_fn(whole.width() as u32, whole.height() as u32, turned_pixel)
    };
    ink::erase_rules(&mut level, letter);
    (level, (whole.left, whole.top))
}

/// The scale at which to read an area: as near to `wanted` as the limits allow.
pub fn scale(area: Area, wanted: f32) -> f32 {
    wanted
        .min(LONGEST_SIDE / area.width().max(area.height()))
        .min((MOST_PIXELS / (area.width() * area.height())).sqrt())
}

/// An area of the ink at this scale, black on white.
pub fn on_white(ink: &GrayImage, area: Area, scale: f32) -> GrayImage {
    let width = (area.width() * scale).ceil() as u32;
    let height = (area.height() * scale).ceil() as u32;
    GrayImage::from_fn(width, height, |x, y| {
        let middle = (area.left + (x as f32 + 0.5) / scale, area.top + (y as f32 + 0.5) / scale);
        Luma([u8::MAX - amount_at(ink, middle)])
    })
}

/// How much ink there is at a point, blended from the four nearest pixels.
fn amount_at(ink: &GrayImage, (x, y): (f32, f32)) -> u8 {
    // A pixel's amount holds for its middle.
    let x = x - 0.5;
    let y = y - 0.5;
    let left = x.floor();
    let top = y.floor();
    let pixel = |column: f32, row: f32| {
        if column >= 0.0
            && row >= 0.0
            && let Some(Luma([amount])) = ink.get_pixel_checked(column as u32, row as u32)
        {
            f32::from(*amount)
        } else {
            0.0
        }
    };
    let blend = |from: f32, to: f32, share: f32| from + (to - from) * share;
    let upper = blend(pixel(left, top), pixel(left + 1.0, top), x - left);
    let lower = blend(pixel(left, top + 1.0), pixel(left + 1.0, top + 1.0), x - left);
    blend(upper, lower, y - top) as u8
}
