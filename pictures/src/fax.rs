//! The pages of a TIFF, as a fax or a scanner saves them.

use std::io::Cursor;

use image::imageops;
use tiff::decoder::Decoder;
use tiff::encoder::colortype::{Gray8, RGB8};
use tiff::encoder::{Compression, DeflateLevel, Rational, TiffEncoder};
use tiff::tags::{ResolutionUnit, Tag};

use crate::file::damaged;
use crate::{Fault, Picture};

const MOST_PAGES: usize = 2000;

/// Where the directory of each page is. A file that is no TIFF has none.
pub(crate) fn page_starts(content: &[u8]) -> Vec<u32> {
    let mut starts = Vec::new();
    if !matches!(content, [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..]) {
        return starts;
    }
    let mut next = number_at(content, 4, 4);
    while let Some(start) = next
        && start != 0
        && !starts.contains(&start)
    {
        // A page past the limit is given a start at which no page opens, so that it is not lost unseen.
        if starts.len() == MOST_PAGES {
            starts.push(u32::MAX);
            break;
        }
        starts.push(start);
        let entries = number_at(content, start as usize, 2).unwrap_or(0) as usize;
        next = number_at(content, start as usize + 2 + 12 * entries, 4);
    }
    starts
}

fn number_at(content: &[u8], start: usize, length: usize) -> Option<u32> {
    let bytes = content.get(start..start + length)?.iter();
    let add = |sum: u32, byte: &u8| sum << 8 | u32::from(*byte);
    Some(if content[0] == b'M' { bytes.fold(0, add) } else { bytes.rev().fold(0, add) })
}

/// The file with another page as its first, which is the one that a decoder opens.
pub(crate) fn starting_at(content: &[u8], start: u32) -> Vec<u8> {
    let mut file = content.to_vec();
    let start = if content[0] == b'M' { start.to_be_bytes() } else { start.to_le_bytes() };
    file[4..8].copy_from_slice(&start);
    file
}

/// Saves the [pages](Picture::pages) of a file, each as `change` leaves it, with nothing but their
/// pixels. One page is held at a time.
pub fn save_pages<E: From<Fault>>(
    content: &[u8],
    mut change: impl FnMut(&mut Picture) -> Result<(), E>,
) -> Result<Vec<u8>, E> {
    if page_starts(content).is_empty() {
        let mut picture = Picture::open(content)?;
        change(&mut picture)?;
        return Ok(picture.save()?);
    }
    let mut original = Decoder::new(Cursor::new(content)).map_err(damaged)?;
    let mut file = Cursor::new(Vec::new());
    let encoder = TiffEncoder::new(&mut file).map_err(damaged)?;
    let mut encoder = encoder.with_compression(Compression::Deflate(DeflateLevel::Balanced));
    for page in Picture::pages(content) {
        let mut page = page?;
        change(&mut page)?;
        // A fax has fewer dots down than across, and would look squashed without them.
        let dots = [Tag::XResolution, Tag::YResolution].map(|tag| {
            match original.get_tag_u32_vec(tag).as_deref() {
                Ok(&[n, d]) => Rational { n, d },
                _ => Rational { n: 200, d: 1 },
            }
        });
        add_page(&mut encoder, &page, dots).map_err(damaged)?;
        let _ = original.next_image();
    }
    Ok(file.into_inner())
}

fn add_page(
    encoder: &mut TiffEncoder<&mut Cursor<Vec<u8>>>,
    page: &Picture,
    [across, down]: [Rational; 2],
) -> tiff::TiffResult<()> {
    let (width, height) = page.size();
    if page.is_grey() {
        let mut image = encoder.new_image::<Gray8>(width, height)?;
        image.resolution(ResolutionUnit::Inch, across);
        image.y_resolution(down);
        image.write_data(&imageops::grayscale(&page.pixels))
    } else {
        let mut image = encoder.new_image::<RGB8>(width, height)?;
        image.resolution(ResolutionUnit::Inch, across);
        image.y_resolution(down);
        image.write_data(&page.pixels)
    }
}

impl Picture {
    /// It has no colour, or no more than the paint has.
    pub fn is_grey(&self) -> bool {
        const FAINT: u8 = 16;
        self.pixels.pixels().all(|pixel| {
            let [red, green, blue] = pixel.0;
            red.abs_diff(green) <= FAINT && red.abs_diff(blue) <= FAINT
        })
    }
}
