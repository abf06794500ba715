//! The ink as an engine gets it: level, black on white, and at a size that it reads well.

use image::{GrayImage, Luma};

use crate::ink;
use crate::shape::{Area, around, turned};

/// Windows takes no longer side than 10,000.
const LONGEST_SIDE: f32 = 9_000.0;
const MOST_PIXELS: f32 = 16e6;

/// The ink turned back by `angle`, without its rules, and where its top left corner is.
pub fn level(ink: &GrayImage, angle: f32, letter: f32) -> (GrayImage, (f32, f32)) {
    let whole = around(
        Area { right: ink.width() as f32, bottom: ink.height() as f32, ..Area::default() },
        -angle,
    );
    let turn = angle.sin_cos();
    let mut level = match angle == 0.0 {
        true => ink.clone(),
        false => GrayImage::from_fn(whole.width() as u32, whole.height() as u32, |x, y| {
            Luma([at(ink, turned((whole.left + x as f32 + 0.5, whole.top + y as f32 + 0.5), turn))])
        }),
    };
    ink::erase_rules(&mut level, letter);
    (level, (whole.left, whole.top))
}

/// As near to `wanted` as the limits allow.
pub fn scale(area: Area, wanted: f32) -> f32 {
    wanted
        .min(LONGEST_SIDE / area.width().max(area.height()))
        .min((MOST_PIXELS / (area.width() * area.height())).sqrt())
}

pub fn on_white(ink: &GrayImage, area: Area, scale: f32) -> GrayImage {
    GrayImage::from_fn(
        (area.width() * scale).ceil() as u32,
        (area.height() * scale).ceil() as u32,
        |x, y| {
            let middle =
                (area.left + (x as f32 + 0.5) / scale, area.top + (y as f32 + 0.5) / scale);
            Luma([u8::MAX - at(ink, middle)])
        },
    )
}

/// Between the four nearest pixels.
fn at(ink: &GrayImage, (x, y): (f32, f32)) -> u8 {
    let (x, y) = (x - 0.5, y - 0.5);
    let pixel = |right: f32, down: f32| {
        let (x, y) = (x.floor() + right, y.floor() + down);
        ink.get_pixel_checked(x as u32, y as u32)
            .filter(|_| x >= 0.0 && y >= 0.0)
            .map_or(0.0, |amount| f32::from(amount.0[0]))
    };
    let row =
        |down: f32| pixel(0.0, down) + (pixel(1.0, down) - pixel(0.0, down)) * (x - x.floor());
    (row(0.0) + (row(1.0) - row(0.0)) * (y - y.floor())) as u8
}
