//! Tells a QR code by the three squares in its corners, without decoding it.

use std::panic::{self, AssertUnwindSafe};

use image::GrayImage;
use rxing::common::{BitMatrix, HybridBinarizer};
use rxing::qrcode::cpp_port::detector::{
    FindFinderPatterns, FinderPatternSet, GenerateFinderPatternSets,
};
use rxing::{Binarizer, Luma8Source, Point};

use crate::shape::Area;

/// How many places along each side are looked at to see how dark a code is.
const SAMPLES: u16 = 24;
/// About half of a code is dark. Between three radio buttons, nearly nothing is.
const DARK_SHARE: std::ops::Range<f32> = 0.25..0.75;

pub fn areas(shades: &GrayImage) -> Vec<Area> {
    // The search is known to panic on some noise, which holds no code.
    panic::catch_unwind(AssertUnwindSafe(|| search(shades))).ok().flatten().unwrap_or_default()
}

fn search(shades: &GrayImage) -> Option<Vec<Area>> {
    let source = Luma8Source::new_with_slice(shades, shades.width(), shades.height()).ok()?;
    let binarizer = HybridBinarizer::new(source);
    let is_dark = binarizer.get_black_matrix().ok()?;
    let mut squares = FindFinderPatterns(is_dark, true, 0);
    let mut areas = Vec::<Area>::new();
    for corners in GenerateFinderPatternSets(&mut squares) {
        let is_taken = |square: Point| areas.iter().any(|area| area.holds((square.x, square.y)));
        let is_new = ![corners.tl.p, corners.tr.p, corners.bl.p].into_iter().any(is_taken);
        if is_new && DARK_SHARE.contains(&dark_share(is_dark, &corners)) {
            areas.push(area_of(&corners));
        }
    }
    Some(areas)
}

/// The place so far along the top and so far down the side, where 1 is the middle of a corner's square.
fn place(FinderPatternSet { tl, tr, bl }: &FinderPatternSet, along: f32, down: f32) -> Point {
    tl.p + (tr.p - tl.p) * along + (bl.p - tl.p) * down
}

fn dark_share(is_dark: &BitMatrix, corners: &FinderPatternSet) -> f32 {
    let steps = || (0..SAMPLES).map(|step| f32::from(step) / f32::from(SAMPLES));
    let places = steps().flat_map(|along| steps().map(move |down| place(corners, along, down)));
    let dark = places.filter(|at| is_dark.try_get(at.x as u32, at.y as u32) == Some(true));
    dark.count() as f32 / f32::from(SAMPLES * SAMPLES)
}

fn area_of(corners: &FinderPatternSet) -> Area {
    let dot = |at: Point| Area { left: at.x, top: at.y, right: at.x, bottom: at.y };
    let others = [corners.tr.p, corners.bl.p, place(corners, 1.0, 1.0)];
    let between = others.into_iter().map(dot).fold(dot(corners.tl.p), Area::with);
    let square = corners.tl.size as f32;
    between.grown(square, square)
}

#[cfg(test)]
mod tests {
    use image::Luma;

    use super::*;

    /// The squares of a code of 29 modules, with noise or nothing between them.
    fn picture(has_noise: bool) -> GrayImage {
        const MODULE: i32 = 4;
        GrayImage::from_fn(240, 200, |x, y| {
            let [column, row] = [x, y].map(|pixel| (pixel.cast_signed() - 40).div_euclid(MODULE));
            let from_a_middle = [(3, 3), (25, 3), (3, 25)]
                .map(|(left, top)| (column - left).abs().max((row - top).abs()));
            let is_inside = (0..29).contains(&column) && (0..29).contains(&row);
            let is_dark = match from_a_middle.into_iter().min() {
                Some(0 | 1 | 3) => true,
                Some(2 | 4) => false,
                _ => {
                    has_noise
                        && is_inside
                        && (column * column * 7 + row * row * 13 + column * row) % 11 < 5
                }
            };
            Luma([if is_dark { 0 } else { 255 }])
        })
    }

    #[test]
    fn a_code_that_says_nothing_is_found_and_three_bare_squares_are_not() {
        let [area] = areas(&picture(true))[..] else { panic!("there is one code") };
        assert!(area.holds((41.0, 41.0)) && area.holds((155.0, 155.0)) && area.width() < 160.0);
        assert!(areas(&picture(false)).is_empty());
    }
}
