//! The text of a file that is to be learnt or searched.

use std::fs::File;
use std::io::{self, Read};
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use rusqlite::ErrorCode::{CannotOpen, DatabaseCorrupt, NotADatabase};

use super::sqlite;
use crate::base::{Error, IoContext, Result, endings, text};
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
    /// The same for the tables of a database.
    Database(PathBuf),
}

impl Content {
    /// A file in which Garim can find no text, such as a scan or a locked workbook, has no parts.
    pub fn open(path: &Path) -> Result<Self> {
        let is_large = path.metadata().at(path)?.len() > MOST_BYTES as u64;
        if endings::is_a_database(path) {
            return Self::of_a_database(path);
        }
        if (is_large || is_gzip(path)) && is_plain_text(path)? {
            return Ok(Self::Stream(path.to_owned()));
        }
        match Document::read(&read_file(path, Limit::DuringACall)?) {
            Ok(Document { format, mut parts, .. }) => {
                if format == Format::Archive {
                    parts.retain(|part| part.place.split('/').any(is_a_list));
                }
                Ok(Self::Parts(parts.into_iter().map(|part| part.text).collect()))
            }
            Err(Error::Unreadable(_)) => Ok(Self::Parts(Vec::new())),
            Err(error) => Err(error),
        }
    }

    fn of_a_database(path: &Path) -> Result<Self> {
        let mut tables = Vec::<Vec<u8>>::new();
        let mut size = 0;
        let read = sqlite::each_piece(path, PIECE, |table, piece| {
            tables.resize_with(table + 1, Vec::new);
            tables[table].extend_from_slice(piece);
            size += piece.len();
            if size > MOST_BYTES { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        match read.map_err(|error| error.sqlite_error_code()) {
            Ok(ControlFlow::Break(())) => Ok(Self::Database(path.to_owned())),
            // The call could read no more of a damaged or encrypted database than this.
            Ok(_) | Err(Some(NotADatabase | DatabaseCorrupt | CannotOpen)) => {
                Ok(Self::Parts(tables))
            }
            Err(_) => Err(Error::Unsearched(path.to_owned())),
        }
    }

    /// Shows `visit` the number of each of its texts, with each piece of that. Breaks off if `visit`
    /// does, or if the file cannot be read to its end.
    pub fn each_piece(
        &self,
        mut visit: impl FnMut(usize, &[u8]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match self {
            Self::Parts(parts) => {
                for (number, part) in parts.iter().enumerate() {
                    for piece in pieces(part) {
                        visit(number, &part[piece])?;
                    }
                }
                ControlFlow::Continue(())
            }
            Self::Stream(path) => each_piece_of_a_text(path, |piece| visit(0, piece))
                .unwrap_or(ControlFlow::Break(())),
            Self::Database(path) => {
                sqlite::each_piece(path, PIECE, visit).unwrap_or(ControlFlow::Break(()))
            }
        }
    }

    /// Its parts, if it has been read into memory.
    pub fn parts(&self) -> Option<&[Vec<u8>]> {
        match self {
            Self::Parts(parts) => Some(parts),
            Self::Stream(_) | Self::Database(_) => None,
        }
    }

    /// Its parts, if it is small enough to learn whole.
    pub fn if_small(&self) -> Option<&[Vec<u8>]> {
        let parts = self.parts()?;
        let bytes: usize = parts.iter().map(Vec::len).sum();
        let lines: usize = parts.iter().map(|part| memchr::memchr_iter(b'\n', part).count()).sum();
        if bytes <= MOST_BYTES && lines <= MOST_LINES { Some(parts) } else { None }
    }
}

fn is_a_list(name: &str) -> bool {
    endings::may_be_a_list(Path::new(name))
}

fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "gz")
}

fn unpacked(path: &Path) -> io::Result<Box<dyn Read>> {
    let file = File::open(path)?;
    Ok(if is_gzip(path) { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) })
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

/// Reads a plain text in such pieces, as UTF-8.
fn each_piece_of_a_text(
    path: &Path,
    mut visit: impl FnMut(&[u8]) -> ControlFlow<()>,
) -> io::Result<ControlFlow<()>> {
    let mut file = unpacked(path)?;
    let mut unvisited = Vec::new();
    loop {
        let added = file.by_ref().take(PIECE as u64).read_to_end(&mut unvisited)?;
        let is_last = added < PIECE;
        let end = if is_last { unvisited.len() } else { last_break(&unvisited) };
        let flow = visit(&text::decode(&unvisited[..end]).text);
        if is_last || flow.is_break() {
            return Ok(flow);
        }
        unvisited.drain(..end);
    }
}
