//! A picture's file, and its pixels as a person sees them.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::codecs::jpeg::JpegEncoder;
use image::{
    AnimationDecoder, DynamicImage, ImageDecoder, ImageFormat, ImageReader, Pixel, Rgb, RgbImage,
    Rgba, RgbaImage, imageops,
};

use crate::{Area, Fault, fax};

pub const MOST_MEGAPIXELS: u64 = 52;
const JPEG_QUALITY: u8 = 88;
/// EXIF's tag for the location, in both byte orders, with the type that it has.
const LOCATION: [[u8; 4]; 2] = [[0x88, 0x25, 0, 4], [0x25, 0x88, 4, 0]];
const WHITE: Rgb<u8> = Rgb([u8::MAX; 3]);
const GREY: Rgb<u8> = Rgb([200; 3]);

#[derive(Clone)]
pub struct Picture {
    /// As it is read, with a background behind whatever is transparent.
    pub(crate) pixels: RgbImage,
    /// The same without that background, if the picture has transparency.
    pub(crate) transparent: Option<RgbaImage>,
    pub(crate) format: ImageFormat,
    /// Its file says where it was taken.
    pub has_location: bool,
    /// Its file has more frames or pages than this one.
    pub has_frames: bool,
    /// Its file has it on its side or mirrored, with a note that says so.
    pub is_turned: bool,
}

impl Picture {
    /// Whether a file is a picture, going by its first bytes.
    pub fn is_one(content: &[u8]) -> bool {
        match image::guess_format(content) {
            // Text may start with "BM" too.
            Ok(ImageFormat::Bmp) => content.get(6..10) == Some(&[0; 4]),
            format => format.is_ok_and(|format| format.reading_enabled()),
        }
    }

    /// Its first page or frame, upright.
    pub fn open(content: &[u8]) -> Result<Self, Fault> {
        let format = image::guess_format(content).map_err(damaged)?;
        let reader = ImageReader::with_format(Cursor::new(content), format);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if decoder.total_bytes() > MOST_MEGAPIXELS * 3_000_000
            || u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000
        {
            return Err(Fault::TooLarge);
        }
        let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        let (pixels, transparent) = if image.color().has_alpha() {
            let image = without_unseen_colours(image.into_rgba8());
            let has_transparency = image.pixels().any(|pixel| pixel.0[3] < u8::MAX);
            (on_a_background(&image), has_transparency.then_some(image))
        } else {
            (image.into_rgb8(), None)
        };
        Ok(Self {
            pixels,
            transparent,
            format,
            has_location: exif.array_windows().any(|bytes| LOCATION.contains(bytes)),
            has_frames: has_frames(content, format),
            is_turned: orientation != image::metadata::Orientation::NoTransforms,
        })
    }

    /// Each page of a TIFF, or the one picture of any other file. Only an animation then
    /// [has more frames](Self::has_frames).
    pub fn pages(content: &[u8]) -> impl Iterator<Item = Result<Self, Fault>> {
        let starts = fax::page_starts(content);
        let count = starts.len().max(1);
        (0..count).map(move |at| match starts.get(at) {
            Some(start) => {
                let page = Self::open(&fax::starting_at(content, *start))?;
                Ok(Self { has_frames: false, ..page })
            }
            None => Self::open(content),
        })
    }

    fn of(pixels: RgbImage, format: ImageFormat) -> Self {
        Self {
            pixels,
            transparent: None,
            format,
            has_location: false,
            has_frames: false,
            is_turned: false,
        }
    }

    /// From rows of red, green, blue and an alpha that is ignored.
    pub fn of_page(width: u32, height: u32, pixels: &[u8]) -> Self {
        let pixel = |x: u32, y: u32| {
            Rgb(std::array::from_fn(|channel| pixels[(y * width + x) as usize * 4 + channel]))
        };
        Self::of(RgbImage::from_fn(width, height, pixel), ImageFormat::Jpeg)
    }

    /// What a document has in the place of a picture that was left out.
    pub fn grey() -> Self {
        Self::of(RgbImage::from_pixel(8, 8, GREY), ImageFormat::Png)
    }

    pub fn size(&self) -> (u32, u32) {
        self.pixels.dimensions()
    }

    pub fn part(&self, area: Area) -> Self {
        let left = area.left as u32;
        let top = area.top as u32;
        let width = (area.right.ceil() as u32).saturating_sub(left);
        let height = (area.bottom.ceil() as u32).saturating_sub(top);
        let part = imageops::crop_imm(&self.pixels, left, top, width, height);
        Self::of(part.to_image(), self.format)
    }

    /// A copy that is white, but for these areas.
    pub fn only(&self, areas: &[Area]) -> Self {
        let mut pixels = RgbImage::from_pixel(self.pixels.width(), self.pixels.height(), WHITE);
        for area in areas {
            let left = area.left.max(0.0) as i64;
            let top = area.top.max(0.0) as i64;
            imageops::replace(&mut pixels, &self.part(*area).pixels, left, top);
        }
        Self::of(pixels, self.format)
    }

    /// Rows of red, green and blue.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn media_type(&self) -> &'static str {
        self.format.to_mime_type()
    }

    /// Writes it in its own format, with nothing but the pixels.
    pub fn save(&self) -> Result<Vec<u8>, Fault> {
        let mut file = Cursor::new(Vec::new());
        match (self.format, &self.transparent) {
            (ImageFormat::Jpeg, _) => {
                let encoder = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY);
                self.pixels.write_with_encoder(encoder)
            }
            (format, Some(transparent)) => transparent.write_to(&mut file, format),
            (format, None) => self.pixels.write_to(&mut file, format),
        }
        .map_err(damaged)?;
        Ok(file.into_inner())
    }

    /// Writes it just as it was read, or as a JPEG if it would otherwise be larger than this.
    pub fn save_within(&mut self, bytes: usize) -> Result<Vec<u8>, Fault> {
        self.transparent = None;
        let file = self.save()?;
        if file.len() <= bytes {
            return Ok(file);
        }
        self.format = ImageFormat::Jpeg;
        self.save()
    }
}

pub(crate) fn damaged<Cause>(_: Cause) -> Fault {
    Fault::Damaged
}

fn has_frames(content: &[u8], format: ImageFormat) -> bool {
    let has = |name: &[u8; 4]| content.array_windows().take(4096).any(|bytes| bytes == name);
    match format {
        ImageFormat::Gif => GifDecoder::new(Cursor::new(content))
            .is_ok_and(|gif| gif.into_frames().nth(1).is_some()),
        ImageFormat::Png => has(b"acTL"),
        ImageFormat::WebP => has(b"ANIM"),
        _ => fax::page_starts(content).len() > 1,
    }
}

/// An eraser leaves the colours of what it has made transparent.
fn without_unseen_colours(mut image: RgbaImage) -> RgbaImage {
    for pixel in image.pixels_mut().filter(|pixel| pixel.0[3] == 0) {
        *pixel = Rgba([0; 4]);
    }
    image
}

/// Puts it on the shade against which the most of its outlines stand out, and on white if that will
/// do.
fn on_a_background(image: &RgbaImage) -> RgbImage {
    const SHADES: [u8; 5] = [255, 0, 128, 64, 192];
    const LEAST_CONTRAST: u8 = 64;
    let mut lost = [0_usize; SHADES.len()];
    for row in image.rows() {
        let mut was_seen = false;
        for pixel in row {
            let is_seen = pixel.0[3] >= 128;
            if is_seen && !was_seen {
                let own = pixel.to_luma().0[0];
                for (count, shade) in lost.iter_mut().zip(SHADES) {
                    *count += usize::from(own.abs_diff(shade) < LEAST_CONTRAST);
                }
            }
            was_seen = is_seen;
        }
    }
    let best = lost.into_iter().zip(SHADES).min_by_key(|(count, _)| *count);
    let paper = u32::from(best.map_or(u8::MAX, |(_, shade)| shade));
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [colour @ .., alpha] = image[(x, y)].0.map(u32::from);
        Rgb(colour.map(|channel| ((channel * alpha + paper * (255 - alpha)) / 255) as u8))
    })
}
