//! What a picture's file holds besides its pixels: captions, authors, places and thumbnails.

use std::io::{Cursor, Read};
use std::ops::Range;

use flate2::read::ZlibDecoder;
use image::{ImageDecoder, ImageFormat, ImageReader};

const LONGEST_NOTE: u64 = 1 << 20;
/// A shorter run of letters in binary data is chance.
const SHORTEST_TEXT: usize = 6;
/// The chunks of a PNG that say how it looks.
const LOOKS: [&[u8]; 9] =
    [b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND", b"gAMA", b"cHRM", b"sRGB", b"pHYs"];
/// The fields of EXIF that name a person: the artist, Windows's author, and the camera's owner.
const PEOPLE: [u32; 3] = [0x013b, 0x9c9d, 0xa430];

/// Every text in the file, a line for each.
pub fn notes(content: &[u8]) -> String {
    let mut lines = Vec::new();
    let Ok(format) = image::guess_format(content) else { return String::new() };
    if format == ImageFormat::Tiff {
        read_exif(content, &mut lines);
    }
    if let Ok(mut decoder) = ImageReader::with_format(Cursor::new(content), format).into_decoder() {
        read_exif(&decoder.exif_metadata().ok().flatten().unwrap_or_default(), &mut lines);
        for block in [decoder.xmp_metadata(), decoder.iptc_metadata()] {
            lines.extend(texts_in(&block.ok().flatten().unwrap_or_default()));
        }
    }
    match format {
        ImageFormat::Png => {
            for (name, place) in png_chunks(content).unwrap_or_default() {
                lines.extend(png_text(name, &content[place.start + 8..place.end - 4]));
            }
        }
        ImageFormat::Jpeg => {
            for (marker, place) in jpeg_segments(content).unwrap_or_default() {
                if marker == COMMENT {
                    lines.extend(texts_in(&content[place.start + 4..place.end]));
                }
            }
        }
        _ => {}
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// A PNG or a JPEG with the same pixels and nothing else. `None` for any other file.
pub fn without_notes(content: &[u8]) -> Option<Vec<u8>> {
    match image::guess_format(content).ok()? {
        ImageFormat::Png => {
            let mut bare = content[..8].to_vec();
            for (_, place) in png_chunks(content)?.into_iter().filter(|own| LOOKS.contains(&own.0))
            {
                bare.extend(&content[place]);
            }
            Some(bare)
        }
        ImageFormat::Jpeg => {
            let mut bare = content[..2].to_vec();
            for (marker, place) in jpeg_segments(content)? {
                if says_how_it_looks(marker, &content[place.clone()]) {
                    bare.extend(&content[place]);
                }
            }
            Some(bare)
        }
        _ => None,
    }
}

/// Up to the one that ends the picture.
fn png_chunks(content: &[u8]) -> Option<Vec<(&[u8], Range<usize>)>> {
    let mut chunks = Vec::new();
    let mut start = 8;
    loop {
        let length = u32::from_be_bytes(*content.get(start..)?.first_chunk()?) as usize;
        let end = start + 12 + length;
        let name = &content.get(start..end)?[4..8];
        chunks.push((name, start..end));
        if name == b"IEND" {
            return Some(chunks);
        }
        start = end;
    }
}

fn png_text(name: &[u8], chunk: &[u8]) -> Option<String> {
    let (key, rest) = split_at_zero(chunk)?;
    let (is_packed, text) = match name {
        b"tEXt" => (false, rest),
        b"zTXt" => (true, rest.get(1..)?),
        b"iTXt" => {
            let (_language, after) = split_at_zero(rest.get(2..)?)?;
            let (_translated_key, text) = split_at_zero(after)?;
            (rest[0] == 1, text)
        }
        _ => return None,
    };
    let mut unpacked = Vec::new();
    if is_packed {
        let _ = ZlibDecoder::new(text).take(LONGEST_NOTE).read_to_end(&mut unpacked);
    }
    let text = String::from_utf8_lossy(if is_packed { &unpacked } else { text });
    let label = if key == b"Author" { "full name".into() } else { String::from_utf8_lossy(key) };
    Some(format!("{label}: {text}"))
}

fn split_at_zero(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let at = bytes.iter().position(|byte| *byte == 0)?;
    Some((&bytes[..at], &bytes[at + 1..]))
}

const START_OF_SCAN: u8 = 0xda;
const END_OF_PICTURE: u8 = 0xd9;
const COMMENT: u8 = 0xfe;

/// Up to the one that ends the picture. A scan has its pixels with it.
fn jpeg_segments(content: &[u8]) -> Option<Vec<(u8, Range<usize>)>> {
    let mut segments = Vec::new();
    let mut start = 2;
    loop {
        let (marker, length) = match *content.get(start..)? {
            [0xff, END_OF_PICTURE, ..] => {
                segments.push((END_OF_PICTURE, start..start + 2));
                return Some(segments);
            }
            [0xff, 0xff, ..] => {
                start += 1;
                continue;
            }
            [0xff, marker, high, low, ..] => (marker, u16::from_be_bytes([high, low]).max(2)),
            _ => return None,
        };
        let mut end = start + 2 + usize::from(length);
        let rest = content.get(end..)?;
        if marker == START_OF_SCAN {
            let is_a_marker =
                |[first, second]: &[u8; 2]| *first == 0xff && !matches!(second, 0 | 0xd0..=0xd7);
            end += rest.array_windows().position(is_a_marker)?;
        }
        segments.push((marker, start..end));
        start = end;
    }
}

/// Of the segments that programs have for themselves, two short ones say what the colours mean.
fn says_how_it_looks(marker: u8, segment: &[u8]) -> bool {
    match marker {
        0xe0 => segment.len() == 18 && segment[4..].starts_with(b"JFIF\0"),
        0xee => segment.len() == 16 && segment[4..].starts_with(b"Adobe"),
        0xe1..=0xff => false,
        _ => true,
    }
}

/// EXIF is built as a TIFF is: directories of fields, some of which point at further directories.
fn read_exif(exif: &[u8], lines: &mut Vec<String>) {
    const MOST_DIRECTORIES: usize = 64;
    const FURTHER: [u32; 2] = [0x8769, 0x8825];
    let exif = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
    let number = |start: usize, length: usize| {
        let bytes = exif.get(start..start + length).unwrap_or_default().iter();
        let add = |sum: u32, byte: &u8| sum << 8 | u32::from(*byte);
        if exif.starts_with(b"MM") { bytes.fold(0, add) } else { bytes.rev().fold(0, add) }
    };
    let mut waiting = vec![number(4, 4)];
    for _ in 0..MOST_DIRECTORIES {
        let Some(start) = waiting.pop().map(|start| start as usize) else { return };
        if start == 0 {
            continue;
        }
        let count = number(start, 2) as usize;
        waiting.push(number(start + 2 + 12 * count, 4));
        for field in (0..count.min(512)).map(|at| start + 2 + 12 * at) {
            let (tag, sort, length) =
                (number(field, 2), number(field + 2, 2), number(field + 4, 4));
            let place = if length <= 4 { field + 8 } else { number(field + 8, 4) as usize };
            let bytes = exif.get(place..place + (length as usize).min(1 << 16)).unwrap_or_default();
            let text = match (tag, sort) {
                _ if FURTHER.contains(&tag) => {
                    waiting.push(number(field + 8, 4));
                    continue;
                }
                (0x9c9b..=0x9c9f, _) => wide(bytes, u16::from_le_bytes),
                (0x9286, _) => comment(bytes),
                (_, 2) => String::from_utf8_lossy(bytes).into_owned(),
                _ => continue,
            };
            let text = text.replace('\0', " ");
            if !text.trim().is_empty() {
                let label = if PEOPLE.contains(&tag) { "full name: " } else { "" };
                lines.push(format!("{label}{}", text.trim()));
            }
        }
    }
}

/// Its first eight bytes name its encoding, but not the order of its bytes, so both are read.
fn comment(field: &[u8]) -> String {
    match field.split_at_checked(8) {
        Some((b"UNICODE\0", text)) => {
            [wide(text, u16::from_le_bytes), wide(text, u16::from_be_bytes)].join("\n")
        }
        Some((_, text)) => String::from_utf8_lossy(text).into_owned(),
        None => String::new(),
    }
}

fn wide(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
}

/// Each run of readable characters.
fn texts_in(block: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(block);
    let runs = text.split(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER);
    runs.map(str::trim).filter(|run| run.len() >= SHORTEST_TEXT).map(str::to_owned).collect()
}
