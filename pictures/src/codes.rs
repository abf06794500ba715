//! QR codes and barcodes: what they say, and where they are.

use std::panic::{self, AssertUnwindSafe};

use image::{GrayImage, Luma, RgbImage, imageops};
use rxing::{DecodeHints, RXingResult};
use serde::{Deserialize, Serialize};

use crate::qr;
use crate::shape::Area;

/// A sheet of labels has many.
const MOST_CODES: usize = 64;
/// In pixels. No smaller code can be read.
const SMALLEST: u32 = 21;

#[derive(Clone, Serialize, Deserialize)]
pub struct Code {
    pub text: String,
    /// In the picture as it is, and not turned by a reading's angle.
    pub area: Area,
    /// The part of that area in which there is surely nothing else.
    pub(crate) inside: Area,
}

#[derive(Default)]
pub struct Codes {
    pub decoded: Vec<Code>,
    /// Where there is a QR code that could not be decoded here, though a phone might manage.
    pub undecoded: Vec<Area>,
}

/// Each code that has been read is wiped out, so that the next search finds another.
pub fn all(pixels: &RgbImage) -> Codes {
    let mut shades = imageops::grayscale(pixels);
    if shades.width().min(shades.height()) < SMALLEST {
        return Codes::default();
    }
    let mut decoded = Vec::new();
    while decoded.len() < MOST_CODES
        && let Some(found) = first(&shades)
        && let Some((inside, area)) = area_of(&found, &shades)
    {
        for y in area.top as u32..shades.height().min(area.bottom as u32) {
            for x in area.left as u32..shades.width().min(area.right as u32) {
                shades[(x, y)] = Luma([u8::MAX]);
            }
        }
        decoded.push(Code { text: found.getText().to_owned(), area, inside });
    }
    Codes { decoded, undecoded: qr::areas(&shades) }
}

fn first(shades: &GrayImage) -> Option<RXingResult> {
    let mut hints =
        DecodeHints { TryHarder: Some(true), AlsoInverted: Some(true), ..DecodeHints::default() };
    let (width, height) = shades.dimensions();
    let search =
        || rxing::helpers::detect_in_luma_slice_with_hints(shades, width, height, None, &mut hints);
    // The decoder is known to panic on some noise, which holds no code.
    panic::catch_unwind(AssertUnwindSafe(search)).ok()?.ok()
}

/// What lies between its points, and all that it may take.
fn area_of(found: &RXingResult, shades: &GrayImage) -> Option<(Area, Area)> {
    let points = found.getPoints().iter();
    let corners = points.map(|at| Area { left: at.x, top: at.y, right: at.x, bottom: at.y });
    let around = corners.reduce(Area::with)?;
    let long = around.width().max(around.height());
    let short = around.width().min(around.height());
    if short > 0.1 * long {
        // The points may be the middles of the squares in its corners.
        return Some((around, around.grown(0.25 * short, 0.25 * short)));
    }
    // A barcode is read along one line, which starts and ends inside its outer bars.
    let line = around.grown(0.5, 0.5);
    Some(if around.width() > around.height() {
        let shade = |along: f32, across: f32| shade_at(shades, along, across);
        let (top, bottom) = bars(shade, line.left, line.right, line.centre_y());
        (line, Area { top, bottom, ..line }.grown(0.15 * long, 2.0))
    } else {
        let shade = |along: f32, across: f32| shade_at(shades, across, along);
        let (left, right) = bars(shade, line.top, line.bottom, line.centre_x());
        (line, Area { left, right, ..line }.grown(2.0, 0.15 * long))
    })
}

fn shade_at(shades: &GrayImage, x: f32, y: f32) -> Option<u8> {
    if x < 0.0 || y < 0.0 {
        return None;
    }
    shades.get_pixel_checked(x as u32, y as u32).map(|pixel| pixel.0[0])
}

/// How far the bars reach on both sides of the line that was read: for as long as a line still
/// crosses most of them.
fn bars(shade: impl Fn(f32, f32) -> Option<u8>, start: f32, end: f32, line: f32) -> (f32, f32) {
    let crossings = |across: f32| {
        let steps = (0..(end - start) as u32).map(|step| start + step as f32);
        let shades = Vec::from_iter(steps.filter_map(|along| shade(along, across)));
        let darkest = shades.iter().copied().min().unwrap_or(0);
        let lightest = shades.iter().copied().max().unwrap_or(0);
        if lightest - darkest < 40 {
            return 0;
        }
        let middle = darkest.midpoint(lightest);
        shades.array_windows().filter(|[a, b]| (*a < middle) != (*b < middle)).count()
    };
    let least = (crossings(line) / 3).max(1);
    let edge = |step: f32| {
        let mut across = line;
        while crossings(across + step) >= least {
            across += step;
        }
        across + step
    };
    (edge(-1.0), edge(1.0))
}

#[cfg(test)]
mod tests {
    use image::Rgb;

    use super::*;

    /// The widths of the bars and spaces of 55501234 in Code 128.
    const WIDTHS: &str = "2112323113212311311122321311232212312331112";

    #[test]
    fn a_barcode_is_read_and_its_area_holds_all_its_bars() {
        let mut is_a_bar = Vec::new();
        for (at, width) in WIDTHS.bytes().enumerate() {
            is_a_bar.extend(std::iter::repeat_n(at % 2 == 0, 2 * usize::from(width - b'0')));
        }
        let picture = RgbImage::from_fn(320, 200, |x, y| {
            let is_dark =
                (50..120).contains(&y) && x >= 60 && is_a_bar.get(x as usize - 60) == Some(&true);
            Rgb([if is_dark { 0 } else { 255 }; 3])
        });
        let [code] = &all(&picture).decoded[..] else { panic!("there is one code") };
        assert_eq!(code.text, "55501234");
        assert!(
            code.area.holds((60.0, 50.0)) && code.area.holds((60.0 + is_a_bar.len() as f32, 119.0))
        );
        assert!(code.area.height() < 80.0);
    }
}
