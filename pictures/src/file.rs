//! A picture's file, and its pixels as a person sees them.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::codecs::jpeg::JpegEncoder;
use image::{
    AnimationDecoder, DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage,
};

use crate::Fault;

pub const MOST_MEGAPIXELS: u64 = 52;
const JPEG_QUALITY: u8 = 88;
/// EXIF's tag for the location, in both byte orders, with the type that it has.
const LOCATION: [[u8; 4]; 2] = [[0x88, 0x25, 0, 4], [0x25, 0x88, 4, 0]];

pub struct Picture {
    pub(crate) pixels: RgbImage,
    format: ImageFormat,
    /// Its file says where it was taken.
    pub has_location: bool,
    /// Its file may have more frames or pages than this first one.
    pub has_frames: bool,
}

impl Picture {
    /// By its first bytes.
    pub fn is_one(content: &[u8]) -> bool {
        match image::guess_format(content) {
            // Text may start with "BM" too.
            Ok(ImageFormat::Bmp) => content.get(6..10) == Some(&[0; 4]),
            format => format.is_ok_and(|format| format.reading_enabled()),
        }
    }

    /// Upright, and with nothing transparent.
    pub fn open(content: &[u8]) -> Result<Self, Fault> {
        let format = image::guess_format(content).map_err(|_| Fault::Damaged)?;
        let mut decoder = ImageReader::with_format(Cursor::new(content), format)
            .into_decoder()
            .map_err(|_| Fault::Damaged)?;
        if decoder.total_bytes() > MOST_MEGAPIXELS * 3_000_000
            || u64::from(decoder.dimensions().0) * u64::from(decoder.dimensions().1)
                > MOST_MEGAPIXELS * 1_000_000
        {
            return Err(Fault::TooLarge);
        }
        let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
        let orientation = decoder.orientation().map_err(|_| Fault::Damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(|_| Fault::Damaged)?;
        image.apply_orientation(orientation);
        let has_location = exif.array_windows().any(|bytes| LOCATION.contains(bytes));
        Ok(Self {
            pixels: opaque(image),
            format,
            has_location,
            has_frames: has_frames(content, format),
        })
    }

    /// From rows of red, green, blue and an alpha that is ignored.
    pub fn of_page(width: u32, height: u32, pixels: &[u8]) -> Self {
        let pixel = |x: u32, y: u32| {
            Rgb(std::array::from_fn(|channel| pixels[(y * width + x) as usize * 4 + channel]))
        };
        Self {
            pixels: RgbImage::from_fn(width, height, pixel),
            format: ImageFormat::Jpeg,
            has_location: false,
            has_frames: false,
        }
    }

    pub fn size(&self) -> (u32, u32) {
        self.pixels.dimensions()
    }

    pub fn part(&self, area: crate::Area) -> Self {
        let (left, top) = (area.left as u32, area.top as u32);
        let part = image::imageops::crop_imm(
            &self.pixels,
            left,
            top,
            area.width() as u32,
            area.height() as u32,
        );
        Self { pixels: part.to_image(), ..*self }
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn media_type(&self) -> &'static str {
        self.format.to_mime_type()
    }

    pub fn blank(&mut self) {
        self.pixels.fill(u8::MAX);
    }

    /// In its own format, with nothing but the pixels.
    pub fn save(&self) -> Result<Vec<u8>, Fault> {
        let mut file = Cursor::new(Vec::new());
        let saved = match self.format {
            ImageFormat::Jpeg => self
                .pixels
                .write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY)),
            format => self.pixels.write_to(&mut file, format),
        };
        saved.map(|()| file.into_inner()).map_err(|_| Fault::Damaged)
    }

    /// As a JPEG if it would otherwise be larger than this.
    pub fn save_within(&mut self, bytes: usize) -> Result<Vec<u8>, Fault> {
        let file = self.save()?;
        if file.len() <= bytes {
            return Ok(file);
        }
        self.format = ImageFormat::Jpeg;
        self.save()
    }
}

fn has_frames(content: &[u8], format: ImageFormat) -> bool {
    let has = |name: &[u8; 4]| content.array_windows().take(4096).any(|bytes| bytes == name);
    match format {
        ImageFormat::Gif => GifDecoder::new(Cursor::new(content))
            .is_ok_and(|gif| gif.into_frames().nth(1).is_some()),
        ImageFormat::Png => has(b"acTL"),
        ImageFormat::WebP => has(b"ANIM"),
        format => format == ImageFormat::Tiff,
    }
}

/// On white, unless what it shows is white.
fn opaque(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    let is_pale = image
        .pixels()
        .all(|pixel| pixel.0[3] < 128 || pixel.0[..3].iter().all(|channel| *channel > 200));
    let paper = if is_pale && image.pixels().any(|pixel| pixel.0[3] >= 128) { 64 } else { 255 };
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [colour @ .., alpha] = image[(x, y)].0.map(u32::from);
        Rgb(colour.map(|channel| ((channel * alpha + paper * (255 - alpha)) / 255) as u8))
    })
}
