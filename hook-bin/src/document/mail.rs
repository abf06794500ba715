//! Saved mail: one mail or a mailbox, with its headers, its bodies and its attachments. What does
//! not change stays byte for byte.

use std::ops::Range;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use mail_parser::decoders::{base64::base64_decode, quoted_printable::quoted_printable_decode};
use mail_parser::parsers::MessageStream;
use mail_parser::{Encoding, Header, HeaderName, MessageParser, MessagePart, MimeHeaders};
use regex::Regex;

use super::part::{self, Role};
use super::walk::{Walk, damaged};
use crate::base::splice::splice;
use crate::base::text::{self, TextFile};
use crate::base::{Error, Result, Unreadable};

/// A mail may have no longer line.
const LONGEST_LINE: usize = 998;
/// Base64 is written in lines of 76 letters, which hold this many bytes.
const BYTES_IN_A_LINE: usize = 57;
/// An encoded word in a header may have 75 letters, which is room for this many of Korean or Chinese.
const LETTERS_IN_A_WORD: usize = 15;

/// A name or a phrase that is not all ASCII.
static PHRASE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:[^\s"<>,;=][^"<>,;=]*)?[^\x00-\x7f](?:[^"<>,;=]*[^\s"<>,;=])?"#)
        .expect("the pattern is valid")
});
/// A file's name in percent signs, perhaps in several pieces.
static SPLIT_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i);\s*(file)?name\*[^;]*").expect("the pattern is valid"));
static CHARSET: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?i)charset\s*=\s*"?[\w.:-]+"?"#).expect("the pattern is valid")
});

/// The line that a mailbox has above each mail, with the sender and the time, and the header after it.
static SEPARATOR: LazyLock<regex::bytes::Regex> = LazyLock::new(|| {
    regex::bytes::Regex::new(r"(?m-u)^(From [^\n]*\n)[!-9;-~]+:").expect("the pattern is valid")
});

type Change = (Range<usize>, Vec<u8>);

pub fn visit(walk: &mut Walk, content: &[u8]) -> Result<Option<Vec<u8>>> {
    let content = content.strip_prefix("\u{feff}".as_bytes()).unwrap_or(content);
    let content = content.trim_ascii_start();
    if !content.starts_with(b"From ") {
        return visit_one(walk, content);
    }
    let separators = SEPARATOR.captures_iter(content).filter_map(|found| found.get(1));
    let separators = Vec::from_iter(separators.map(|line| line.range()));
    let mut changes = Vec::new();
    let first = separators.first().map_or(content.len(), |line| line.start);
    changes.extend(visit_loose_text(walk, content, 0..first)?);
    for (at, line) in separators.iter().enumerate() {
        changes.extend(visit_loose_text(walk, content, line.clone())?);
        let mail = line.end..separators.get(at + 1).map_or(content.len(), |next| next.start);
        if let Some(mut new) = visit_one(walk, &content[mail.clone()])? {
            if !new.ends_with(b"\n\n") && !new.ends_with(b"\n\r\n") {
                new.extend(newline_of(content).as_bytes());
            }
            changes.push((mail, new));
        }
    }
    Ok(if changes.is_empty() { None } else { Some(splice(content, &changes)) })
}

fn newline_of(content: &[u8]) -> &'static str {
    let first_end = memchr::memchr(b'\n', content).unwrap_or(0);
    if content[..first_end].ends_with(b"\r") { "\r\n" } else { "\n" }
}

fn visit_one(walk: &mut Walk, content: &[u8]) -> Result<Option<Vec<u8>>> {
    let mail = MessageParser::default().parse(content).ok_or_else(|| damaged(()))?;
    let newline = newline_of(content);
    let mut changes: Vec<Change> = Vec::new();
    let mut done = 0;
    for (number, part) in mail.parts.iter().enumerate() {
        changes.extend(visit_loose_text(walk, content, done..part.offset_header as usize)?);
        let role = if number == 0 { Role::Body } else { Role::Field };
        let mut headers = visit_headers(walk, content, part, role)?;
        done = done.max(part.headers.last().map_or(0, |last| last.offset_end as usize));
        if !part.is_multipart() {
            done = done.max(part.offset_end as usize);
            changes.extend(visit_body(walk, content, part, number, &mut headers)?);
        }
        for Field { header, value, .. } in headers.iter().filter(|field| field.is_changed) {
            let place = header.offset_start as usize..header.offset_end as usize;
            changes.push((place, format!(" {}{newline}", encoded(value, newline)).into()));
        }
    }
    changes.extend(visit_loose_text(walk, content, done..content.len())?);
    changes.sort_by_key(|(span, _)| (span.start, span.end));
    if !changes.is_sorted_by(|(earlier, _), (later, _)| earlier.end <= later.start) {
        return Err(damaged(()));
    }
    Ok(if changes.is_empty() { None } else { Some(splice(content, &changes)) })
}

/// What stands outside the parts, such as a footer that a mailing list has added after the last.
fn visit_loose_text(walk: &mut Walk, content: &[u8], place: Range<usize>) -> Result<Vec<Change>> {
    let Some(text) = content.get(place.clone()) else { return Ok(Vec::new()) };
    let file = TextFile::of(text);
    let mut lines = Vec::new();
    let mut places = Vec::new();
    let mut start = place.start;
    for line in text.split_inclusive(|byte| *byte == b'\n') {
        let is_a_boundary = line.starts_with(b"--") && !line.trim_ascii().contains(&b' ');
        if !is_a_boundary && !line.trim_ascii().is_empty() {
            lines.push(file.with(line.trim_ascii_end()).decode().to_text());
            places.push(start..start + line.trim_ascii_end().len());
        }
        start += line.len();
    }
    let mut changes = Vec::new();
    for ((line, place), edits) in lines.iter().zip(places).zip(walk.lines(Role::Field, &lines)?) {
        if !edits.is_empty() {
            changes.push((place, part::applied(line, &edits).into()));
        }
    }
    Ok(changes)
}

/// A header, with its text as it is to be.
struct Field<'a> {
    header: &'a Header<'a>,
    value: String,
    is_changed: bool,
}

fn visit_headers<'a>(
    walk: &mut Walk,
    content: &[u8],
    part: &'a MessagePart,
    role: Role,
) -> Result<Vec<Field<'a>>> {
    let mut fields = Vec::new();
    for header in &part.headers {
        let is_structure = match header.name {
            HeaderName::ContentTransferEncoding | HeaderName::Date => true,
            HeaderName::ContentType => part.is_multipart(),
            _ => false,
        };
        if !is_structure {
            fields.push(Field { header, value: decoded(content, part, header), is_changed: false });
        }
    }
    let line = |field: &Field| format!("{}: {}", field.header.name(), field.value);
    let lines = Vec::from_iter(fields.iter().map(line));
    for ((field, line), edits) in fields.iter_mut().zip(&lines).zip(walk.lines(role, &lines)?) {
        let edits = part::within(&edits, &(line.len() - field.value.len()..line.len()));
        field.is_changed = !edits.is_empty();
        field.value = part::applied(&field.value, &edits);
    }
    Ok(fields)
}

/// A header's text on one line, with a file's name in one piece.
fn decoded(content: &[u8], part: &MessagePart, header: &Header) -> String {
    let raw = content.get(header.offset_start as usize..header.offset_end as usize);
    let raw = text::decode(raw.unwrap_or_default());
    let value = MessageStream::new(&raw.text).parse_unstructured().into_text().unwrap_or_default();
    let value = value.replace(['\r', '\n'], " ");
    match part.attachment_name() {
        Some(name) if SPLIT_NAME.is_match(&value) => {
            let key = if header.name == HeaderName::ContentType { "name" } else { "filename" };
            format!("{}; {key}=\"{name}\"", SPLIT_NAME.replace_all(&value, ""))
        }
        _ => value,
    }
}

fn visit_body(
    walk: &mut Walk,
    content: &[u8],
    part: &MessagePart,
    number: usize,
    headers: &mut [Field],
) -> Result<Vec<Change>> {
    let place = part.offset_body as usize..part.offset_end as usize;
    let raw = content.get(place.clone()).ok_or_else(|| damaged(()))?;
    let sort = part.content_type();
    if sort.is_some_and(|sort| sort.attribute("smime-type") == Some("enveloped-data")) {
        return Err(Error::Unreadable(Unreadable::Encrypted));
    }
    let is_recoded = part.is_text() && sort.is_some_and(|sort| sort.has_attribute("charset"));
    let body = match part.encoding {
        _ if is_recoded => part.contents().to_vec(),
        Encoding::Base64 => base64_decode(raw).unwrap_or_else(|| raw.to_vec()),
        Encoding::QuotedPrintable => quoted_printable_decode(raw).unwrap_or_else(|| raw.to_vec()),
        Encoding::None => raw.to_vec(),
    };
    walk.spend(body.len())?;
    let name = part.attachment_name().map_or_else(|| number.to_string(), str::to_owned);
    if body.is_empty() {
        return Ok(Vec::new());
    }
    let Some(new) = walk.inner(&name, &body)? else { return Ok(Vec::new()) };

    for field in headers {
        if field.header.name == HeaderName::ContentType && is_recoded {
            field.value = CHARSET.replace(&field.value, "charset=utf-8").into_owned();
            field.is_changed = true;
        }
    }
    Ok(changes_for_a_body(part, place, new, newline_of(content)))
}

/// Puts a new body in its place, and has the part's header say how it is encoded.
fn changes_for_a_body(
    part: &MessagePart,
    place: Range<usize>,
    new: Vec<u8>,
    newline: &str,
) -> Vec<Change> {
    let has_short_lines = new.split(|byte| *byte == b'\n').all(|line| line.len() < LONGEST_LINE);
    let stays_plain = part.encoding == Encoding::None && new.is_ascii() && has_short_lines;
    // A mail inside a mail may not be encoded.
    let (encoding, new) = if stays_plain || part.is_message() {
        ("8bit", new)
    } else {
        ("base64", in_base64(&new, newline).into())
    };
    let old = part.headers.iter().find(|own| own.name == HeaderName::ContentTransferEncoding);
    let first = part.headers.first().map_or(part.offset_header, |header| header.offset_field);
    let line = match old {
        Some(old) => old.offset_field as usize..old.offset_end as usize,
        None => first as usize..first as usize,
    };
    let header = format!("Content-Transfer-Encoding: {encoding}{newline}");
    vec![(line, header.into()), (place, new)]
}

fn in_base64(content: &[u8], newline: &str) -> String {
    content.chunks(BYTES_IN_A_LINE).map(|line| BASE64_STANDARD.encode(line) + newline).collect()
}

/// A header's text as a mail must have it, with all that is not ASCII in encoded words.
fn encoded(value: &str, newline: &str) -> String {
    let words = |phrase: &regex::Captures| {
        let letters = Vec::from_iter(phrase[0].chars());
        let word = |letters: &[char]| {
            format!("=?utf-8?B?{}?=", BASE64_STANDARD.encode(String::from_iter(letters)))
        };
        Vec::from_iter(letters.chunks(LETTERS_IN_A_WORD).map(word)).join(&format!("{newline} "))
    };
    PHRASE.replace_all(value, words).replace(">, ", &format!(">,{newline} "))
}
