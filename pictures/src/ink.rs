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
    let (width, height) = (ink.width() as usize, ink.height() as usize);
    let (mut paper, reach) = (ink.to_vec(), (width.min(height) / 50).clamp(22, 60));
    for row in 0..height {
        smooth(&mut paper[row * width..], 1, width, reach);
    }
    for column in 0..width {
        smooth(&mut paper[column..], width, height, reach);
    }
    ink.iter_mut().zip(paper).for_each(|(pixel, paper)| *pixel = pixel.abs_diff(paper));
    even_out(&mut ink);
    ink
}

/// A running median, which keeps the edge of a bubble and loses the letters in it.
fn smooth(pixels: &mut [u8], step: usize, count: usize, reach: usize) {
    let line =
        Vec::from_iter(pixels.iter().step_by(step).take(count).map(|pixel| usize::from(*pixel)));
    let (mut counts, mut median, mut below) = ([0_usize; 256], 0, 0);
    line.iter().take(reach).for_each(|shade| counts[*shade] += 1);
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
    let mut strongest = GrayImage::new(ink.width() / BLOCK + 3, ink.height() / BLOCK + 3);
    for (x, y, Luma([amount])) in ink.enumerate_pixels() {
        let block = &mut strongest[(x / BLOCK + 1, y / BLOCK + 1)].0[0];
        *block = (*block).max(*amount);
    }
    let near = GrayImage::from_fn(strongest.width() - 2, strongest.height() - 2, |x, y| {
        Luma([(0..9)
            .map(|at| strongest[(x + at % 3, y + at / 3)].0[0])
            .fold(LEAST_CONTRAST, u8::max)])
    });
    for (x, y, Luma([amount])) in ink.enumerate_pixels_mut() {
        let share = f32::from(*amount) / f32::from(near[(x / BLOCK, y / BLOCK)].0[0]);
        let floor = (20.0 / f32::from(near[(x / BLOCK, y / BLOCK)].0[0])).min(0.35);
        *amount = ((share - floor) / (1.0 - floor) * 255.0) as u8;
    }
}

/// Erases each straight run of ink that is longer than any letter: grids, underlines and frames.
pub fn erase_rules(ink: &mut GrayImage, letter: f32) {
    const FAINT: u8 = 24;
    let (width, height, before) = (ink.width() as usize, ink.height() as usize, ink.to_vec());
    let pixels: &mut [u8] = ink;
    for (lines, length, along, across, longest) in
        [(height, width, 1, width, 5.0 * letter), (width, height, width, 1, 3.5 * letter)]
    {
        for line in 0..lines {
            let mut start = 0;
            for at in 0..=length {
                if at == length || before[line * across + at * along] < FAINT {
                    if (at - start) as f32 > longest {
                        (start..at).for_each(|at| pixels[line * across + at * along] = 0);
                    }
                    start = at + 1;
                }
            }
        }
    }
}
