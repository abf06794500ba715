//! How large a PDF's streams are once unpacked, which its reader would find out by holding them.

use std::io::{self, Read};

use flate2::read::ZlibDecoder;
use hayro::hayro_syntax::object::Object;
use hayro::hayro_syntax::{Filter, Pdf};
use memchr::memmem;

use crate::base::{Error, Result};
use crate::document::walk::MOST_MEGABYTES;

const MOST: u64 = (MOST_MEGABYTES as u64) << 20;
/// No filter but a picture's makes more than this of one byte.
const MOST_OF_A_BYTE: u64 = 1400;

/// Checks the streams that say where the others are, which are unpacked as the file is opened.
pub fn check_index(content: &[u8]) -> Result<()> {
    let starts =
        [&b"/ObjStm"[..], b"/XRef"].into_iter().flat_map(|name| memmem::find_iter(content, name));
    within_the_limit(starts.filter_map(|start| size_of_the_next_stream(&content[start..])))
}

/// `None` if no stream starts soon.
fn size_of_the_next_stream(content: &[u8]) -> Option<u64> {
    const LONGEST_DICTIONARY: usize = 1024;
    let near = &content[..content.len().min(LONGEST_DICTIONARY)];
    let start = memmem::find(near, b"stream")? + "stream".len();
    Some(size(content[start..].trim_ascii_start(), &[Filter::FlateDecode]))
}

/// Pictures are unpacked one at a time, and all else may be held together.
pub fn check(pdf: &Pdf) -> Result<()> {
    let sizes = pdf.objects().into_iter().filter_map(|object| {
        let Object::Stream(stream) = object else { return None };
        let size = size(&stream.raw_data(), &stream.filters());
        let is_a_picture = stream.dict().contains_key(b"Height".as_slice());
        if is_a_picture && size <= MOST { None } else { Some(size) }
    });
    within_the_limit(sizes)
}

fn within_the_limit(sizes: impl Iterator<Item = u64>) -> Result<()> {
    let mut left = MOST;
    for size in sizes {
        if size > left {
            return Err(Error::Swells { megabytes: MOST_MEGABYTES });
        }
        left -= size;
    }
    Ok(())
}

fn size(packed: &[u8], filters: &[Filter]) -> u64 {
    match filters {
        [Filter::FlateDecode, rest @ ..] => {
            let mut reader = ZlibDecoder::new(packed).take(MOST + 1);
            // The bytes are kept only if another filter is to unpack them further.
            let mut unpacked = Vec::new();
            let _ = if rest.is_empty() {
                io::copy(&mut reader, &mut io::sink())
            } else {
                io::copy(&mut reader, &mut unpacked)
            };
            let own_size = MOST + 1 - reader.limit();
            own_size.max(size(&unpacked, rest))
        }
        [Filter::Ascii85Decode, rest @ ..] => size(&from_ascii85(packed), rest),
        [Filter::LzwDecode | Filter::RunLengthDecode | Filter::AsciiHexDecode, _, ..] => {
            packed.len() as u64 * MOST_OF_A_BYTE
        }
        _ => packed.len() as u64,
    }
}

/// Decodes ASCII85 well enough to measure the result. A last group that is short comes out wrong.
fn from_ascii85(text: &[u8]) -> Vec<u8> {
    let mut digits = Vec::new();
    for letter in text {
        match letter {
            b'z' => digits.extend([0; 5]),
            b'!'..=b'u' => digits.push(u32::from(letter - b'!')),
            _ => {}
        }
    }
    let mut bytes = Vec::new();
    for group in digits.chunks(5) {
        let number =
            group.iter().fold(0_u32, |sum, digit| sum.wrapping_mul(85).wrapping_add(*digit));
        bytes.extend(number.to_be_bytes());
    }
    bytes
}
