//! The text in a file: plain text, a PDF or a spreadsheet.

mod content;
pub mod html;
mod layout;
pub mod pdf;
mod sheet;

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

pub use content::{Document, Format};

use crate::base::{Error, Result};

const HEAD: usize = 4096;

impl<'a> Document<'a> {
    pub fn read(content: &'a [u8]) -> Result<Self> {
        match content {
            [b'%', b'P', b'D', b'F', b'-', ..] => pdf::read(content.to_vec(), 0..usize::MAX),
            [b'P', b'K', 3, 4, ..] => Ok(Self::of(Format::Sheets, sheet::read(content)?)),
            _ => {
                let text =
                    TextFile::read(content.strip_prefix(b"\xef\xbb\xbf").unwrap_or(content))?;
                Ok(Self { parts: vec![text.text], ..Self::of(Format::Text, Vec::new()) })
            }
        }
    }
}

/// Plain text that can be written back as it was saved.
pub struct TextFile<'a> {
    /// UTF-8, or any encoding that agrees with ASCII.
    pub text: Cow<'a, [u8]>,
    utf16: Option<&'static Encoding>,
}

impl<'a> TextFile<'a> {
    /// Refuses a file in which values would go unseen, so that it is never taken for clean.
    pub fn read(content: &'a [u8]) -> Result<Self> {
        let refuse = |format| Error::NotPlainText { format };
        if let Some((encoding, mark)) =
            Encoding::for_bom(content).filter(|(found, _)| *found != UTF_8)
        {
            let text =
                encoding.decode_without_bom_handling_and_without_replacement(&content[mark..]);
            let text = text.filter(|text| !text.contains('\0')).ok_or(refuse("utf16"))?;
            return Ok(Self { text: text.into_owned().into_bytes().into(), utf16: Some(encoding) });
        }
        Err(refuse(match content {
            [_, 0, _, 0, ..] | [0, _, 0, _, ..] => "utf16",
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => "office",
            [b'%', b'P', b'D', b'F', b'-', ..] => "pdf",
            [0x89, b'P', b'N', b'G', ..]
            | [0xff, 0xd8, 0xff, ..]
            | [b'G', b'I', b'F', b'8', ..] => "picture",
            _ if memchr::memchr(0, content).is_some() && str::from_utf8(content).is_err() => {
                "binary"
            }
            _ => return Ok(Self { text: content.into(), utf16: None }),
        }))
    }

    /// `text` in this file's encoding.
    pub fn encode(&self, text: Vec<u8>) -> Vec<u8> {
        let Some(encoding) = self.utf16 else { return text };
        let bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        format!("\u{feff}{}", String::from_utf8_lossy(&text))
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    }
}

/// The first lines of a text, where a table's header is.
pub fn head(content: &[u8]) -> &[u8] {
    let start = &content[..content.len().min(HEAD)];
    &start[..memchr::memrchr(b'\n', start).map_or(0, |end| end + 1)]
}

/// The [`head`] of an ordinary file, or nothing.
pub fn head_of_file(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    if let Some(file) = path.is_file().then(|| File::open(path).ok()).flatten() {
        let _ = file.take(HEAD as u64).read_to_end(&mut start);
    }
    head(&start).to_vec()
}
