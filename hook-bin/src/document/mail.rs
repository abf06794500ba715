//! A saved mail: its headers, its bodies and its attachments. What does not change stays byte for byte.

use std::ops::Range;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use mail_parser::decoders::{base64::base64_decode, quoted_printable::quoted_printable_decode};
use mail_parser::parsers::MessageStream;
use mail_parser::{Encoding, Header, HeaderName, MessageParser, MessagePart, MimeHeaders};
use regex::Regex;

use super::part::{self, Part};
use super::walk::{Walk, damaged};
use crate::base::splice::splice;
use crate::base::{Result, text};

const LINE: usize = 76;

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

pub fn visit(walk: &mut Walk, content: &[u8]) -> Result<Option<Vec<u8>>> {
    let content = content.strip_prefix("\u{feff}".as_bytes()).unwrap_or(content);
    let mail = MessageParser::default().parse(content).ok_or_else(|| damaged(()))?;
    let newline = if memchr::memmem::find(content, b"\r\n").is_some() { "\r\n" } else { "\n" };
    let mut changes: Vec<(Range<usize>, String)> = Vec::new();
    for (number, part) in mail.parts.iter().enumerate() {
        let mut headers = headers(walk, content, part, number == 0)?;
        let place = part.offset_body as usize..part.offset_end as usize;
        let raw = content.get(place.clone()).ok_or_else(|| damaged(()))?;
        let is_recoded =
            part.is_text() && part.content_type().is_some_and(|sort| sort.has_attribute("charset"));
        let body = match part.encoding {
            _ if part.is_multipart() => Vec::new(),
            _ if is_recoded => part.contents().to_vec(),
            Encoding::Base64 => base64_decode(raw).unwrap_or_else(|| raw.to_vec()),
            Encoding::QuotedPrintable => {
                quoted_printable_decode(raw).unwrap_or_else(|| raw.to_vec())
            }
            Encoding::None => raw.to_vec(),
        };
        walk.spend(body.len())?;
        let name = part.attachment_name().map_or_else(|| number.to_string(), str::to_owned);
        let new = if body.is_empty() { None } else { walk.inner(&name, &body)? };
        if let Some(new) = new {
            // A mail inside a mail may not be encoded.
            let (sort, new) = match String::from_utf8(new) {
                Ok(text)
                    if part.is_message()
                        || text.is_ascii()
                            && text.lines().all(|line| line.len() < 998)
                            && !raw.is_empty()
                            && part.encoding == Encoding::None =>
                {
                    ("8bit", text)
                }
                new => (
                    "base64",
                    in_base64(
                        &new.map_or_else(|bytes| bytes.into_bytes(), String::into_bytes),
                        newline,
                    ),
                ),
            };
            for (header, value, is_changed) in &mut headers {
                if header.name == HeaderName::ContentType && is_recoded {
                    (*value, *is_changed) =
                        (CHARSET.replace(value, "charset=utf-8").into_owned(), true);
                }
            }
            let old = part
                .headers
                .iter()
                .find(|header| header.name == HeaderName::ContentTransferEncoding);
            let first =
                part.headers.first().map_or(part.offset_header, |header| header.offset_field)
                    as usize;
            let line =
                old.map_or(first..first, |old| old.offset_field as usize..old.offset_end as usize);
            changes.extend([
                (line, format!("Content-Transfer-Encoding: {sort}{newline}")),
                (place, new),
            ]);
        }
        for (header, value, _) in headers.iter().filter(|(.., is_changed)| *is_changed) {
            changes.push((
                header.offset_start as usize..header.offset_end as usize,
                format!(" {}{newline}", encoded(value, newline)),
            ));
        }
    }
    changes.sort_by_key(|(span, _)| (span.start, span.end));
    if !changes.is_sorted_by(|a, b| a.0.end <= b.0.start) {
        return Err(damaged(()));
    }
    Ok((!changes.is_empty()).then(|| splice(content, &changes)))
}

/// Each with its text as it is to be, and whether that has changed.
fn headers<'a>(
    walk: &mut Walk,
    content: &[u8],
    part: &'a MessagePart,
    is_body: bool,
) -> Result<Vec<(&'a Header<'a>, String, bool)>> {
    let is_the_programs = |header: &&Header| {
        matches!(
            header.name,
            HeaderName::ContentId | HeaderName::ContentTransferEncoding | HeaderName::Date
        ) || header.name == HeaderName::ContentType && part.is_multipart()
    };
    let (mut lines, mut all) = (String::new(), Vec::new());
    for header in part.headers.iter().filter(|header| !is_the_programs(header)) {
        let raw = text::decode(
            content
                .get(header.offset_start as usize..header.offset_end as usize)
                .unwrap_or_default(),
        );
        let value = MessageStream::new(&raw.text)
            .parse_unstructured()
            .into_text()
            .unwrap_or_default()
            .replace(['\r', '\n'], " ");
        let value = match part.attachment_name().filter(|_| SPLIT_NAME.is_match(&value)) {
            Some(name) => format!(
                "{}; {}name=\"{name}\"",
                SPLIT_NAME.replace_all(&value, ""),
                if header.name == HeaderName::ContentType { "" } else { "file" }
            ),
            None => value,
        };
        lines.extend([header.name(), ": ", &value, "\n"]);
        all.push((header, lines.len() - 1 - value.len()..lines.len() - 1, value));
    }
    let edits = walk.text(Part { is_body, ..Part::aside(lines) })?;
    let changed = |(header, span, value): (&'a Header<'a>, Range<usize>, String)| {
        let edits = part::within(&edits, &span);
        (header, part::applied(&value, &edits), !edits.is_empty())
    };
    Ok(all.into_iter().map(changed).collect())
}

fn in_base64(content: &[u8], newline: &str) -> String {
    content.chunks(LINE / 4 * 3).map(|line| BASE64_STANDARD.encode(line) + newline).collect()
}

fn encoded(value: &str, newline: &str) -> String {
    let words = |phrase: &regex::Captures| {
        let letters = Vec::from_iter(phrase[0].chars());
        let word = |letters: &[char]| {
            format!("=?utf-8?B?{}?=", BASE64_STANDARD.encode(String::from_iter(letters)))
        };
        Vec::from_iter(letters.chunks(15).map(word)).join(&format!("{newline} "))
    };
    PHRASE.replace_all(value, words).replace(">, ", &format!(">,{newline} "))
}
