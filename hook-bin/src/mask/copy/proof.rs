//! Searches a finished copy for the values that were found in its original. So that a fault in the
//! code that wrote the copy cannot hide itself, this shares none of it: it knows nothing of what a
//! part is for, and only unpacks, decodes and compares bytes.

use std::hash::BuildHasher;
use std::io::{Cursor, Read};

use mail_parser::decoders::base64::base64_decode;
use mail_parser::{MessageParser, MimeHeaders};
use percent_encoding::percent_decode;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::base::text::TextFile;
use crate::base::{Error, Kind, Result, Unreadable};
use crate::detect;
use crate::document::pdf::{self, ALL_PAGES, Draw};
use crate::document::{self, Format};

/// Every unmistakable value has at least this many bytes.
const START: usize = 6;
/// Only so many bytes of a value are compared, so that each length has a bit in a `u64`.
const LONGEST: usize = 63;
const DEEPEST: usize = 8;
/// The end tags of XML after which another text begins. All other markup may stand inside a word.
const ENDS_OF_TEXTS: [&str; 7] = ["p", "h", "c", "v", "si", "td", "th"];
/// A font names its designer, who may well be in the document too.
const FONTS: [&str; 4] = [".odttf", ".fntdata", ".ttf", ".otf"];

struct Wanted {
    /// For the first bytes of each value, bit `n` is set if one is `n` bytes long.
    lengths: FxHashMap<[u8; START], u64>,
    kinds: FxHashMap<u64, Kind>,
}

/// The kind of a value that is still in the copy, and the name of the part that holds it.
type Left = (Kind, String);

/// Finds the first value that is still in the copy.
pub fn first_left<'a>(
    copy: &[u8],
    values: impl Iterator<Item = (Kind, &'a str)>,
) -> Result<Option<Left>> {
    let mut wanted = Wanted { lengths: FxHashMap::default(), kinds: FxHashMap::default() };
    for (kind, value) in values {
        let value = &value.as_bytes()[..value.len().min(LONGEST)];
        if let Some(start) = value.first_chunk() {
            *wanted.lengths.entry(*start).or_default() |= 1 << value.len();
            wanted.kinds.insert(FxBuildHasher.hash_one(value), kind);
        }
    }
    if wanted.kinds.is_empty() {
        return Ok(None);
    }
    wanted.in_a_file(copy, Place { name: "", depth: 0 })
}

fn damaged<Cause>(_: Cause) -> Error {
    Error::Unreadable(Unreadable::Damaged)
}

/// Where a file is inside the copy.
#[derive(Clone, Copy)]
struct Place<'a> {
    /// It is empty for the copy itself.
    name: &'a str,
    depth: usize,
}

impl Place<'_> {
    fn holding(self, kind: Option<Kind>) -> Option<Left> {
        kind.map(|kind| (kind, self.name.to_owned()))
    }
}

impl Wanted {
    fn in_a_file(&self, content: &[u8], place: Place) -> Result<Option<Left>> {
        if place.depth > DEEPEST || FONTS.iter().any(|ending| place.name.ends_with(ending)) {
            return Ok(None);
        }
        match Format::of(content) {
            Format::Package | Format::Archive => self.in_an_archive(content, place),
            Format::Mail => self.in_mails(content, place),
            Format::Pdf => Ok(place.holding(self.in_a_pdf(content)?)),
            Format::Rtf => Ok(place.holding(self.in_rtf(content))),
            Format::Picture | Format::Compound => Ok(place.holding(self.in_bytes(content))),
            Format::Text => Ok(self.in_a_text_file(content, place)),
        }
    }

    /// Searches the name and the content of a file that is inside the one at `outer`.
    fn in_an_inner_file(&self, own: &str, content: &[u8], outer: Place) -> Result<Option<Left>> {
        let name =
            if outer.name.is_empty() { own.to_owned() } else { format!("{}/{own}", outer.name) };
        match self.in_a_text(own.as_bytes()) {
            Some(kind) => Ok(Some((kind, name))),
            None => self.in_a_file(content, Place { name: &name, depth: outer.depth + 1 }),
        }
    }

    fn in_an_archive(&self, content: &[u8], place: Place) -> Result<Option<Left>> {
        let mut zip = zip::ZipArchive::new(Cursor::new(content)).map_err(damaged)?;
        for at in 0..zip.len() {
            let mut entry = zip.by_index(at).map_err(damaged)?;
            let mut unpacked = Vec::with_capacity(entry.size() as usize);
            entry.read_to_end(&mut unpacked).map_err(damaged)?;
            let own = String::from_utf8_lossy(entry.name_raw());
            if let Some(left) = self.in_an_inner_file(&own, &unpacked, place)? {
                return Ok(Some(left));
            }
        }
        Ok(None)
    }

    fn in_mails(&self, content: &[u8], place: Place) -> Result<Option<Left>> {
        for mail in mails(content).filter_map(|mail| MessageParser::default().parse(mail)) {
            for part in &mail.parts {
                let headers = format!("{:?}", part.headers);
                if let Some(left) = place.holding(self.in_a_text(headers.as_bytes())) {
                    return Ok(Some(left));
                }
                let own = part.attachment_name().unwrap_or("text");
                if let Some(left) = self.in_an_inner_file(own, part.contents(), place)? {
                    return Ok(Some(left));
                }
            }
        }
        Ok(place.holding(self.in_a_text(content)))
    }

    fn in_a_pdf(&self, content: &[u8]) -> Result<Option<Kind>> {
        for page in pdf::pages(content, ALL_PAGES, Draw::Text)? {
            let page = page?;
            let comments = page.comments.iter().map(|comment| &comment.text);
            let mut texts = comments.chain([&page.text.text]);
            if let Some(kind) = texts.find_map(|text| self.in_a_text(text.as_bytes())) {
                return Ok(Some(kind));
            }
        }
        Ok(None)
    }

    fn in_rtf(&self, content: &[u8]) -> Option<Kind> {
        let text = detect::rtf_text(content).unwrap_or_default();
        self.in_a_text(&text).or_else(|| self.in_a_text(content))
    }

    fn in_a_text_file(&self, content: &[u8], place: Place) -> Option<Left> {
        let Ok(file) = document::plain_text(content) else {
            return place.holding(self.in_bytes(content));
        };
        for stretch in document::stretches_of_file(&file) {
            let text = stretch.decode().text;
            if let Some(left) = place.holding(self.in_markup(&text)) {
                return Some(left);
            }
            // In base64, a zip file starts with these letters.
            for start in memchr::memmem::find_iter(&text, b"\"UEsDB").map(|quote| quote + 1) {
                let letters = text[start..].split(|byte| *byte == b'"').next().unwrap_or_default();
                let packed = base64_decode(&unescaped(letters)).unwrap_or_default();
                if let Ok(Some(left)) = self.in_an_inner_file("base64", &packed, place) {
                    return Some(left);
                }
            }
        }
        None
    }

    /// Searches the bytes as they are, and as UTF-16 that starts at an even or an odd place.
    fn in_bytes(&self, content: &[u8]) -> Option<Kind> {
        let wide = |skipped: usize| {
            let source = content.get(skipped..)?;
            self.in_a_text(&TextFile { source, encoding: encoding_rs::UTF_16LE }.decode().text)
        };
        self.in_a_text(content).or_else(|| wide(0)).or_else(|| wide(1))
    }

    /// Searches a text as it is, without its escapes, and without its tags.
    fn in_markup(&self, text: &[u8]) -> Option<Kind> {
        if memchr::memchr2(b'&', b'%', text).is_some() {
            let plain = Vec::from_iter(percent_decode(&unescaped(text)));
            if let Some(kind) = self.in_a_text(&plain) {
                return Some(kind);
            }
        }
        self.in_a_text(text).or_else(|| self.in_a_text(&unescaped(&without_tags(text)?)))
    }

    fn in_a_text(&self, text: &[u8]) -> Option<Kind> {
        for (at, start) in text.array_windows::<START>().enumerate() {
            if !starts_a_word(&text[..at], start[0]) {
                continue;
            }
            let mut lengths = self.lengths.get(start).copied().unwrap_or(0);
            while lengths != 0 {
                let length = lengths.trailing_zeros() as usize;
                lengths &= lengths - 1;
                let Some((value, after)) = text[at..].split_at_checked(length) else { break };
                let ends_a_word =
                    length == LONGEST || !after.first().is_some_and(u8::is_ascii_alphanumeric);
                if ends_a_word
                    && let Some(kind) = self.kinds.get(&FxBuildHasher.hash_one(value))
                    && !is_in_a_tag(&text[..at], value)
                {
                    return Some(*kind);
                }
            }
        }
        None
    }
}

fn starts_a_word(before: &[u8], first: u8) -> bool {
    // These are the first bytes of Hangul in UTF-8, and the bytes that go on with a character.
    const HANGUL: std::ops::RangeInclusive<u8> = 0xea..=0xed;
    match (before, first) {
        (_, 0x80..0xc0 | b' ' | b'<' | b'>' | b'"') => false,
        ([.., lead, _, _], _) if HANGUL.contains(lead) && HANGUL.contains(&first) => false,
        // A letter with an accent.
        ([.., 0xc3..=0xc9, _], _) => false,
        ([.., last], _) => !last.is_ascii_alphanumeric() || !first.is_ascii(),
        ([], _) => true,
    }
}

/// The ten digits of a tag are by chance those of a number, once in a large file.
fn is_in_a_tag(before: &[u8], value: &[u8]) -> bool {
    let Some(label) = before.strip_suffix(b"_") else { return false };
    let start =
        label.iter().rev().take(32).find(|byte| !byte.is_ascii_lowercase() && byte.is_ascii());
    value.len() == 10
        && value.iter().all(u8::is_ascii_hexdigit)
        && matches!(start, Some(b'[' | b'(' | b'_'))
}

fn unescaped(text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    let mut pieces = text.split(|byte| *byte == b'&');
    plain.extend(pieces.next().unwrap_or_default());
    for piece in pieces {
        let length = piece.iter().take(10).position(|byte| *byte == b';').map_or(0, |end| end + 1);
        let entity = format!("&{}", String::from_utf8_lossy(&piece[..length]));
        plain.extend(quick_xml::escape::unescape(&entity).as_deref().unwrap_or(&entity).as_bytes());
        plain.extend(&piece[length..]);
    }
    plain
}

/// `None` if it is no markup.
fn without_tags(text: &[u8]) -> Option<Vec<u8>> {
    memchr::memmem::find(text, b"</")?;
    let mut words = Vec::new();
    for piece in text.split(|byte| *byte == b'<') {
        let end = memchr::memchr(b'>', piece).map_or(0, |end| end + 1);
        let name = piece[..end.saturating_sub(1)].rsplit(|byte| b"/:".contains(byte)).next()?;
        let ends_a_text =
            piece.starts_with(b"/") && ENDS_OF_TEXTS.iter().any(|own| own.as_bytes() == name);
        if ends_a_text {
            words.push(b'\n');
        }
        words.extend(&piece[end..]);
    }
    Some(words)
}

/// Each mail of a mailbox, or the one that the file is.
fn mails(content: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut starts = vec![0];
    if content.starts_with(b"From ") {
        starts.extend(memchr::memmem::find_iter(content, b"\nFrom ").map(|at| at + 1));
    }
    starts.push(content.len());
    (1..starts.len()).map(move |at| &content[starts[at - 1]..starts[at]])
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    const VALUES: [(Kind, &str); 3] =
        [(Kind::Name, "정지원"), (Kind::Name, "Mina O'Hara"), (Kind::Account, "3025518294")];

    fn left_in(name: &str, content: &[u8]) -> Option<(Kind, String)> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
        first_left(&zip.finish().unwrap().into_inner(), VALUES.into_iter()).unwrap()
    }

    #[test]
    fn a_value_is_found_however_a_part_holds_it() {
        let wide = Vec::from_iter("\0\0\0 정지원 ".encode_utf16().flat_map(u16::to_le_bytes));
        for (content, kind) in [
            (&br#"<a b="Mina O&apos;Hara"/>"#[..], Kind::Name),
            (b"<a href='x?to=Mina%20O%27Hara'/>", Kind::Name),
            (b"<p><t>30255</t><b/><t>18294</t></p>", Kind::Account),
            (&wide, Kind::Name),
        ] {
            assert_eq!(left_in("part", content), Some((kind, "part".into())), "{content:?}");
        }
        assert_eq!(left_in("정지원.txt", b""), Some((Kind::Name, "정지원.txt".into())));
    }

    #[test]
    fn what_only_looks_like_a_value_is_passed_over() {
        for text in ["재정지원", "130255182940", "[phone_3025518294]", "<c>30255</c><c>18294</c>"]
        {
            assert_eq!(left_in("part", text.as_bytes()), None, "{text}");
        }
    }
}
