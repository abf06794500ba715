//! Tells ink from paper, whatever their colours and the light: in a dark chat, a coloured bubble or
//! a photo with a shadow.

use image::{GrayImage, Luma, RgbImage, imageops};

/// From here on, a pixel is part of a letter.
pub const INKED: u8 = 110;
/// A fainter mark is noise, or the grain of the paper.
const LEAST_CONTRAST: u8 = 56;
const BLOCK: u32 = 8;

/// How much ink each pixel has.
pub fn of(pixels: &RgbImage) -> GrayImage {
    let mut ink = imageops::grayscale(pixels);
    let width = ink.width() as usize;
    let height = ink.height() as usize;
    // The paper is the picture with its letters smoothed away.
    let mut paper = ink.to_vec();
    let reach = (width.min(height) / 50).clamp(22, 60);
    for row in 0..height {
        smooth(&mut paper[row * width..], 1, width, reach);
    }
    for column in 0..width {
        smooth(&mut paper[column..], width, height, reach);
    }
    for (pixel, paper) in ink.iter_mut().zip(paper) {
        *pixel = pixel.abs_diff(paper);
    }
    even_out(&mut ink);
    ink
}

/// A running median, which keeps the edge of a bubble and loses the letters in it.
fn smooth(pixels: &mut [u8], step: usize, count: usize, reach: usize) {
    let line =
        Vec::from_iter(pixels.iter().step_by(step).take(count).map(|pixel| usize::from(*pixel)));
    // How many pixels in reach have each shade, and how many of them are darker than the median.
    let mut counts = [0_usize; 256];
    let mut below = 0;
    let mut median = 0;
    for shade in line.iter().take(reach) {
        counts[*shade] += 1;
    }
    for at in 0..count {
        if let Some(&shade) = line.get(at + reach) {
            counts[shade] += 1;
            below += usize::from(shade < median);
        }
        if at > reach {
            counts[line[at - reach - 1]] -= 1;
            below -= usize::from(line[at - reach - 1] < median);
        }
        let half = (count.min(at + reach + 1) - at.saturating_sub(reach)) / 2;
        while below > half {
            median -= 1;
            below -= counts[median];
        }
        while below + counts[median] <= half {
            below += counts[median];
            median += 1;
        }
        pixels[at * step] = median as u8;
    }
}

/// Makes pale letters as strong as black ones.
fn even_out(ink: &mut GrayImage) {
    let strongest = strongest_near_each_block(ink);
    for (x, y, Luma([amount])) in ink.enumerate_pixels_mut() {
        let Luma([full]) = strongest[(x / BLOCK, y / BLOCK)];
        let share = f32::from(*amount) / f32::from(full);
        // What is fainter than this share is taken for paper.
        let floor = (20.0 / f32::from(full)).min(0.35);
        *amount = ((share - floor) / (1.0 - floor) * 255.0) as u8;
    }
}

/// For each block of pixels, the most ink in it or in one of the eight around it.
fn strongest_near_each_block(ink: &GrayImage) -> GrayImage {
    // This has a border of empty blocks, so that each real one has all its neighbours.
    let mut blocks = GrayImage::new(ink.width() / BLOCK + 3, ink.height() / BLOCK + 3);
    for (x, y, Luma([amount])) in ink.enumerate_pixels() {
        let block = &mut blocks[(x / BLOCK + 1, y / BLOCK + 1)][0];
        *block = (*block).max(*amount);
    }
    GrayImage::from_fn(blocks.width() - 2, blocks.height() - 2, |x, y| {
        let around = (0..9).map(|at| blocks[(x + at % 3, y + at / 3)][0]);
        Luma([around.fold(LEAST_CONTRAST, u8::max)])
    })
}

/// Erases each straight run of ink that is longer than any letter: grids, underlines and frames.
pub fn erase_rules(ink: &mut GrayImage, letter: f32) {
    let width = ink.width() as usize;
    let height = ink.height() as usize;
    let before = ink.to_vec();
    for row in 0..height {
        erase_long_runs(ink, &before, width, 5.0 * letter, |x| row * width + x);
    }
    for column in 0..width {
        erase_long_runs(ink, &before, height, 3.5 * letter, |y| y * width + column);
    }
}

/// Works on one row or column of this length, whose pixels `index_of` finds. The runs are those of
/// `before`, so that a rule is still whole where another has been erased across it.
fn erase_long_runs(
    pixels: &mut [u8],
    before: &[u8],
    length: usize,
    longest: f32,
    index_of: impl Fn(usize) -> usize,
) {
    const FAINT: u8 = 24;
    let mut start = 0;
    for end in 0..=length {
        if end < length && before[index_of(end)] >= FAINT {
            continue;
        }
        if (end - start) as f32 > longest {
            for at in start..end {
                pixels[index_of(at)] = 0;
            }
        }
        start = end + 1;
    }
}
