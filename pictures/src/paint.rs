//! Paints over a part of a picture, and writes on the paint.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::ascii::{FONT_5X8, FONT_6X10, FONT_7X13, FONT_9X15, FONT_10X20};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};
use image::Rgb;

use crate::Picture;
use crate::shape::{Area, around, turned};

const PAINT: Rgb<u8> = Rgb([48, 52, 64]);
const LETTERS: Rgb<u8> = Rgb([255, 255, 255]);

/// The dots of a line of text.
struct Dots {
    size: Size,
    set: Vec<bool>,
}

impl OriginDimensions for Dots {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Dots {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<All: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        all: All,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, _) in all {
            self.set[(y * self.size.width as i32 + x) as usize] = true;
        }
        Ok(())
    }
}

impl Dots {
    /// In the largest font that fits, with how many pixels each dot takes.
    fn fitting(label: &str, area: Area) -> Option<(Self, f32)> {
        let fonts = [
            (FONT_10X20, 3.0),
            (FONT_10X20, 2.0),
            (FONT_7X13, 2.0),
            (FONT_10X20, 1.0),
            (FONT_9X15, 1.0),
            (FONT_7X13, 1.0),
            (FONT_6X10, 1.0),
            (FONT_5X8, 1.0),
        ];
        for (font, scale) in fonts {
            let letter = font.character_size;
            let size = Size::new(letter.width * label.len() as u32, letter.height);
            let fits = size.width as f32 * scale <= area.width()
                && size.height as f32 * scale <= area.height();
            if fits {
                let mut dots = Self { size, set: vec![false; (size.width * size.height) as usize] };
                let style = MonoTextStyle::new(&font, BinaryColor::On);
                let text = Text::with_baseline(label, Point::zero(), style, Baseline::Top);
                let Ok(_) = text.draw(&mut dots);
                return Some((dots, scale));
            }
        }
        None
    }

    /// The place is counted from the middle of the text.
    fn is_set(&self, x: f32, y: f32) -> bool {
        let x = (x + self.size.width as f32 / 2.0).floor();
        let y = (y + self.size.height as f32 / 2.0).floor();
        (0.0..self.size.width as f32).contains(&x)
            && (0.0..self.size.height as f32).contains(&y)
            && self.set[y as usize * self.size.width as usize + x as usize]
    }
}

impl Picture {
    /// Paints over an area and a margin, and writes the first of the labels that fits, which are in
    /// ASCII. Returns the level box around the paint.
    pub fn cover(&mut self, area: Area, angle: f32, labels: &[&str]) -> Area {
        let line = area.height().min(area.width());
        self.cover_exactly(area.grown(0.25 * line, 0.22 * line), angle, labels)
    }

    /// The same without a margin.
    pub fn cover_exactly(&mut self, area: Area, angle: f32, labels: &[&str]) -> Area {
        let dots = labels.iter().find_map(|label| Dots::fitting(label, area));
        let bounds = around(area, angle);
        let back = (-angle).sin_cos();
        for y in bounds.top as u32..self.pixels.height().min(bounds.bottom.ceil() as u32) {
            for x in bounds.left as u32..self.pixels.width().min(bounds.right.ceil() as u32) {
                let (across, down) = turned((x as f32 + 0.5, y as f32 + 0.5), back);
                if area.holds((across, down)) {
                    let across = across - area.centre_x();
                    let down = down - area.centre_y();
                    let is_a_dot = dots
                        .as_ref()
                        .is_some_and(|(dots, scale)| dots.is_set(across / scale, down / scale));
                    let colour = if is_a_dot { LETTERS } else { PAINT };
                    self.pixels[(x, y)] = colour;
                    if let Some(transparent) = &mut self.transparent {
                        transparent[(x, y)] = image::Pixel::to_rgba(&colour);
                    }
                }
            }
        }
        bounds
    }
}
