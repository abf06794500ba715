//! Plain text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::base::text::{self, Decoded};
use crate::base::{Error, Result, Unreadable};

/// Room for a title and a header, and for the header of a very wide table.
const HEAD: usize = 4096;
const WIDEST_HEAD: usize = 512 * 1024;

/// In base64, as a web page or a vCard has them. An icon is too small to count.
pub(super) fn has_pictures(content: &[u8]) -> bool {
    const LARGEST_ICON: usize = 4096;
    let is_large = |start: usize| {
        content.get(start..start + LARGEST_ICON).is_some_and(|run| {
            run.iter().all(|byte| byte.is_ascii_alphanumeric() || b"+/\r\n ".contains(byte))
        })
    };
    [&b"iVBORw0KGg"[..], b"/9j/"]
        .iter()
        .any(|start| memchr::memmem::find_iter(content, start).take(64).any(is_large))
}

/// Refuses a file in which values would go unseen, so that it is never taken for clean.
pub fn plain_text(content: &[u8]) -> Result<Decoded<'_>> {
    let cause = match content {
        [_, 0, _, 0, ..] | [0, _, 0, _, ..] | [0xff, 0xfe, 0, 0, ..] => Unreadable::Utf16,
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Unreadable::Office,
        [b'%', b'P', b'D', b'F', b'-', ..] => Unreadable::Pdf,
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] => {
            Unreadable::Picture
        }
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] if content.len().is_multiple_of(2) => {
            return Ok(text::decode(content));
        }
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Unreadable::Utf16,
        _ if memchr::memchr(0, content).is_some() && str::from_utf8(content).is_err() => {
            Unreadable::Binary
        }
        _ => return Ok(text::decode(content)),
    };
    Err(Error::Unreadable(cause))
}

/// The first lines of a text, where a table's header is.
pub fn head(content: &[u8]) -> &[u8] {
    let first_line = memchr::memchr(b'\n', &content[..content.len().min(WIDEST_HEAD)]).unwrap_or(0);
    let start = &content[..content.len().min(first_line + HEAD)];
    &start[..memchr::memrchr(b'\n', start).map_or(0, |end| end + 1)]
}

/// The [`head`] of an ordinary file, or nothing.
pub fn head_of_file(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    if let Some(file) = path.is_file().then(|| File::open(path).ok()).flatten() {
        let _ = file.take(WIDEST_HEAD as u64).read_to_end(&mut start);
    }
    head(&text::decode(&start).text).to_vec()
}
