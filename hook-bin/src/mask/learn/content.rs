//! The text of a file that is to be learnt or searched.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;

use crate::base::{Error, IoContext, Result, text};
use crate::document::{Document, Format, Limit, plain_text, read_file};

/// A text within both of these is learnt whole, which takes a second or two.
pub const MOST_BYTES: usize = 2 << 20;
const MOST_LINES: usize = 20_000;
/// How much is searched or stored at a time. Other conversations get their turn in between.
const PIECE: usize = 256 * 1024;
/// A long line, as of JSON, is cut after one of these, the first that it has.
const BREAKS: [u8; 3] = [b'\n', b'}', b','];

pub enum Content {
    /// The text of each sheet, page or other part.
    Parts(Vec<Vec<u8>>),
    /// A plain text that is read a piece at a time, so that its size does not matter.
    Stream(PathBuf),
}

impl Content {
    /// A file in which Garim can find no text, such as a scan or a locked workbook, has no parts.
    pub fn open(path: &Path) -> Result<Self> {
        let is_large = path.metadata().at(path)?.len() > MOST_BYTES as u64;
        if (is_large || is_packed(path)) && is_plain_text(path)? {
            return Ok(Self::Stream(path.to_owned()));
        }
        match Document::read(&read_file(path, Limit::DuringACall)?) {
            Ok(document) => {
                Ok(Self::Parts(document.parts.into_iter().map(|part| part.text).collect()))
            }
            Err(Error::Unreadable(_)) => Ok(Self::Parts(Vec::new())),
            Err(error) => Err(error),
        }
    }

    /// Its parts, if it is small enough to learn whole.
    pub fn if_small(&self) -> Option<&[Vec<u8>]> {
        let Self::Parts(parts) = self else { return None };
        let bytes: usize = parts.iter().map(Vec::len).sum();
        let lines: usize = parts.iter().map(|part| memchr::memchr_iter(b'\n', part).count()).sum();
        if bytes <= MOST_BYTES && lines <= MOST_LINES { Some(parts) } else { None }
    }
}

fn is_packed(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "gz")
}

fn unpacked(path: &Path) -> io::Result<Box<dyn Read>> {
    let file = File::open(path)?;
    Ok(if is_packed(path) { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) })
}

/// In an encoding that can be cut at any line, as UTF-16 cannot.
fn is_plain_text(path: &Path) -> Result<bool> {
    let mut start = Vec::new();
    unpacked(path).and_then(|file| file.take(PIECE as u64).read_to_end(&mut start)).at(path)?;
    let start = &start[..last_break(&start)];
    Ok(Format::of(start) == Format::Text && plain_text(start).is_ok_and(|text| !text.is_wide()))
}

/// Where the last whole line or record of a text ends.
fn last_break(text: &[u8]) -> usize {
    let at = BREAKS.into_iter().find_map(|mark| memchr::memrchr(mark, text));
    at.map_or(text.len(), |at| at + 1)
}

/// Cuts a text into pieces of whole lines, where it has lines.
pub fn pieces(text: &[u8]) -> Vec<Range<usize>> {
    let mut pieces = Vec::new();
    let mut start = 0;
    while text.len() - start > PIECE {
        let end = start + last_break(&text[start..start + PIECE]);
        pieces.push(start..end);
        start = end;
    }
    pieces.push(start..text.len());
    pieces
}

/// Yields a plain text in such pieces, as UTF-8.
pub struct Stream {
    file: Box<dyn Read>,
    /// What has been read after the last break.
    rest: Vec<u8>,
}

impl Stream {
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self { file: unpacked(path)?, rest: Vec::new() })
    }

    pub fn next_piece(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut piece = std::mem::take(&mut self.rest);
        let added = self.file.by_ref().take(PIECE as u64).read_to_end(&mut piece)?;
        if added == PIECE {
            self.rest = piece.split_off(last_break(&piece));
        }
        if piece.is_empty() { Ok(None) } else { Ok(Some(text::decode(&piece).text.to_vec())) }
    }
}
