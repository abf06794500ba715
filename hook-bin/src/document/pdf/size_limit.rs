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

/// For the streams that say where the others are, which are unpacked as the file is opened.
pub fn check_index(content: &[u8]) -> Result<()> {
    let starts =
        [&b"/ObjStm"[..], b"/XRef"].into_iter().flat_map(|name| memmem::find_iter(content, name));
    let stream = |start: usize| {
        let near = &content[start..content.len().min(start + 1024)];
        Some(size(
            content[start + memmem::find(near, b"stream")? + "stream".len()..].trim_ascii_start(),
            &[Filter::FlateDecode],
        ))
    };
    within_the_limit(starts.filter_map(stream))
}

/// Pictures are unpacked one at a time, and all else may be held together.
pub fn check(pdf: &Pdf) -> Result<()> {
    let sizes = pdf.objects().into_iter().filter_map(|object| {
        let Object::Stream(stream) = object else { return None };
        let size = size(&stream.raw_data(), &stream.filters());
        (size > MOST || !stream.dict().contains_key(b"Height".as_slice())).then_some(size)
    });
    within_the_limit(sizes)
}

fn within_the_limit(mut sizes: impl Iterator<Item = u64>) -> Result<()> {
    sizes
        .try_fold(MOST, u64::checked_sub)
        .map(drop)
        .ok_or(Error::Swells { megabytes: MOST_MEGABYTES })
}

fn size(packed: &[u8], filters: &[Filter]) -> u64 {
    let unpacking = || ZlibDecoder::new(packed).take(MOST + 1);
    match filters {
        [Filter::FlateDecode, rest @ ..] => {
            let (mut reader, mut next) = (unpacking(), Vec::new());
            let _ = if rest.is_empty() {
                io::copy(&mut reader, &mut io::sink())
            } else {
                io::copy(&mut reader, &mut next)
            };
            (MOST + 1 - reader.limit()).max(size(&next, rest))
        }
        [Filter::Ascii85Decode, rest @ ..] => size(&from_ascii85(packed), rest),
        [Filter::LzwDecode | Filter::RunLengthDecode | Filter::AsciiHexDecode, _, ..] => {
            packed.len() as u64 * MOST_OF_A_BYTE
        }
        _ => packed.len() as u64,
    }
}

/// Near enough to measure it.
fn from_ascii85(text: &[u8]) -> Vec<u8> {
    let digits = text.iter().flat_map(|letter| {
        if *letter == b'z' { b"!!!!!".as_slice() } else { std::slice::from_ref(letter) }
    });
    let digits = Vec::from_iter(
        digits
            .filter(|letter| (b'!'..=b'u').contains(letter))
            .map(|letter| u32::from(letter - b'!')),
    );
    digits
        .chunks(5)
        .flat_map(|group| {
            group
                .iter()
                .fold(0_u32, |sum, digit| sum.wrapping_mul(85).wrapping_add(*digit))
                .to_be_bytes()
        })
        .collect()
}
