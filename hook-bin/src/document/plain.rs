//! Plain text, and the limit on the size of any file.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use memchr::memmem;

use super::format::Format;
use super::walk::{Purpose, Walk};
use crate::base::splice::splice;
use crate::base::text::{self, TextFile};
use crate::base::{Error, IoContext, Result, Unreadable};

/// No larger text is searched. Its copy, which is longer, can still be restored.
const MOST_TEXT_MEGABYTES: usize = 64;
/// Room for a title and a header, and for the header of a very wide table.
const HEAD: usize = 4096;
const WIDEST_HEAD: usize = 512 * 1024;
/// A long text is searched in stretches of about this length, so that little is held at a time.
const STRETCH: usize = 4 << 20;
/// How far past a piece's least length a good place to cut is looked for.
const FARTHEST_CUT: usize = 1 << 20;
/// How the base64 of a PNG, a JPEG and a GIF starts.
const PICTURE_SIGNS: [&str; 3] = ["iVBORw0KGg", "/9j/", "R0lGOD"];

/// How large a file may be.
#[derive(Clone, Copy)]
pub enum Limit {
    /// Claude Code is waiting for the answer.
    DuringACall,
    /// The person has asked for this file, and can watch it being read.
    OnRequest,
}

impl Limit {
    fn megabytes(self) -> usize {
        match self {
            Self::DuringACall => 32,
            Self::OnRequest => 128,
        }
    }

    pub fn check(self, bytes: u64) -> Result<()> {
        if bytes > (self.megabytes() as u64) << 20 {
            return Err(Error::TooLarge { megabytes: self.megabytes() });
        }
        Ok(())
    }
}

/// The one way in which a file of the person's is read. One past the limit is refused unopened.
pub fn read_file(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let size = path.metadata().at(path)?.len();
    limit.check(size)?;
    read_with_room(File::open(path).at(path)?, size as usize, path, limit)
}

/// The same for a stream, which is given up at the limit. `name` is for errors.
pub fn read_all(stream: impl Read, name: &Path) -> Result<Vec<u8>> {
    read_with_room(stream, 0, name, Limit::OnRequest)
}

fn read_with_room(stream: impl Read, room: usize, name: &Path, limit: Limit) -> Result<Vec<u8>> {
    let mut content = Vec::with_capacity(room);
    let mut stream = stream.take((limit.megabytes() as u64) << 20);
    stream.read_to_end(&mut content).at(name)?;
    if stream.limit() == 0 {
        let beyond = stream.into_inner().read(&mut [0]).at(name)?;
        limit.check((content.len() + beyond) as u64)?;
    }
    content.shrink_to_fit();
    Ok(content)
}

/// Refuses a file in which values would go unseen, so that it is never taken for clean.
pub fn plain_text(content: &[u8]) -> Result<TextFile<'_>> {
    let has_a_wide_mark = matches!(content, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let looks_wide =
        matches!(content, [_, 0, _, 0, ..] | [0, _, 0, _, ..] | [0xff, 0xfe, 0, 0, ..]);
    let cause = match Format::of(content) {
        Format::Package | Format::Archive | Format::Compound => Unreadable::Office,
        Format::Pdf => Unreadable::Pdf,
        Format::Picture => Unreadable::Picture,
        _ if looks_wide && is_binary(content) => Unreadable::Binary,
        _ if looks_wide => Unreadable::Utf16,
        _ if has_a_wide_mark && !content.len().is_multiple_of(2) => Unreadable::Utf16,
        _ if !has_a_wide_mark && memchr::memchr(0, content).is_some() && is_binary(content) => {
            Unreadable::Binary
        }
        _ => return Ok(TextFile::of(content)),
    };
    Err(Error::Unreadable(cause))
}

/// Whether content with a zero in it is no text. Programs part names with one zero, and no text has
/// four in a row.
fn is_binary(content: &[u8]) -> bool {
    let looks_wide = matches!(
        content,
        [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..] | [0xff, 0xfe, ..]
    );
    let starts_with_padding = memmem::find(&content[..content.len().min(64)], &[0; 4]).is_some();
    !looks_wide && (starts_with_padding || str::from_utf8(content).is_err())
}

/// Refuses a text that is too long to search.
pub fn check_length(text: &[u8]) -> Result<()> {
    if text.len() > MOST_TEXT_MEGABYTES << 20 {
        return Err(Error::TooLarge { megabytes: MOST_TEXT_MEGABYTES });
    }
    Ok(())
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
    if path.is_file()
        && let Ok(file) = File::open(path)
    {
        let _ = file.take(WIDEST_HEAD as u64).read_to_end(&mut start);
    }
    head(&text::decode(&start).text).to_vec()
}

/// Cuts a text of any length into stretches that can be searched one after another.
pub fn stretches(text: &[u8]) -> Vec<Range<usize>> {
    cut(text, STRETCH)
}

/// Cuts a text into pieces of at least this length, at places where no value is likely to stand.
pub fn cut(text: &[u8], length: usize) -> Vec<Range<usize>> {
    let mut pieces = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let least = text.len().min(start + length);
        let window = &text[least..text.len().min(least + FARTHEST_CUT)];
        let is_the_last = least + window.len() == text.len();
        let more = match after_a_line_of_words(window) {
            Some(more) => more,
            None if is_the_last => window.len(),
            None => after_any_gap(window),
        };
        pieces.push(start..least + more);
        start = least + more;
    }
    pieces
}

/// Base64, a private key and a folded or labelled value go on in the next line. A line of words
/// does not.
fn after_a_line_of_words(text: &[u8]) -> Option<usize> {
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', text) {
        let words = text[start..end].trim_ascii();
        let has_words = words.iter().any(|byte| b" ,;\t".contains(byte));
        if has_words && words.last().is_some_and(|last| !b"=:[-".contains(last)) {
            return Some(end + 1);
        }
        start = end + 1;
    }
    None
}

/// Finds a place to cut a text that has no line of words, such as a single column or one endless
/// line.
fn after_any_gap(text: &[u8]) -> usize {
    let gap = b"\n>,;\" ".iter().find_map(|mark| memchr::memchr(*mark, text));
    let starts_a_character = |byte: &u8| byte & 0xc0 != 0x80;
    match gap {
        Some(at) => at + 1,
        None => text.iter().position(starts_a_character).unwrap_or(0),
    }
}

/// The [`stretches`] of a file, as files of their own, so that only one is decoded at a time.
pub fn stretches_of_file<'a>(file: &TextFile<'a>) -> Vec<TextFile<'a>> {
    let source = file.source;
    if !file.is_wide() {
        return stretches(source).into_iter().map(|span| file.with(&source[span])).collect();
    }
    let line_end = file.with(b"").decode().encode("\n").unwrap_or_default();
    let mut all = Vec::new();
    let mut start = 0;
    while start < source.len() {
        let least = source.len().min(start + STRETCH);
        let more = source[least..].chunks(2).position(|unit| unit == line_end);
        let end = more.map_or(source.len(), |units| least + 2 * units + 2);
        all.push(file.with(&source[start..end]));
        start = end;
    }
    all
}

/// The pictures that a web page or a vCard has in base64.
pub(super) fn visit_pictures(walk: &mut Walk, content: &[u8]) -> Result<Option<Vec<u8>>> {
    /// In letters of base64. A smaller picture is an icon, with no room for a value.
    const LARGEST_ICON: usize = 512;
    let starts = PICTURE_SIGNS.iter().flat_map(|sign| memmem::find_iter(content, sign));
    let mut starts = Vec::from_iter(starts);
    starts.sort_unstable();
    let mut changes = Vec::new();
    let mut done = 0;
    let mut count = 0;
    for start in starts {
        if start < done || content[..start].last().is_some_and(is_base64) {
            continue;
        }
        done = start + base64_length(&content[start..]);
        // What stands in for a picture that was left out is as small as an icon.
        if done - start <= LARGEST_ICON && walk.purpose != Purpose::Restore {
            continue;
        }
        let letters = Vec::from_iter(content[start..done].iter().copied().filter(is_base64));
        let picture = mail_parser::decoders::base64::base64_decode(&letters).unwrap_or_default();
        count += 1;
        if let Some(new) = walk.inner(&format!("picture {count}"), &picture)? {
            changes.push((start..done, BASE64_STANDARD.encode(new)));
        }
    }
    Ok(if changes.is_empty() { None } else { Some(splice(content, &changes)) })
}

fn is_base64(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"+/".contains(byte)
}

/// The length of the base64 that a text starts with, including its further lines and its padding.
fn base64_length(text: &[u8]) -> usize {
    /// A shorter line is the last, unless it is the first, which may start after a label.
    const FULL_LINE: usize = 60;
    let run_from = |start: usize| text[start..].iter().take_while(|byte| is_base64(byte)).count();
    let mut end = run_from(0);
    loop {
        let rest = &text[end..];
        let gap = rest.len() - rest.trim_ascii_start().len();
        let line = run_from(end + gap);
        let is_cut_by_a_word = matches!(rest.get(gap + line), Some(b':' | b';' | b' ' | b'-'));
        if !rest[..gap].contains(&b'\n') || line == 0 || is_cut_by_a_word {
            break;
        }
        end += gap + line;
        if line < FULL_LINE {
            break;
        }
    }
    end + text[end..].iter().take_while(|byte| **byte == b'=').count()
}
