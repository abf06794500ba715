//! What masking would do to a text, without the key and without storing anything.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use garim_pictures::Picture;
use secrecy::ExposeSecret;
use serde::Serialize;
use ts_rs::TS;

use super::find::{Finder, distinct};
use super::ocr::Ocr;
use super::{misread, picture, tag};
use crate::base::{Counts, Error, Kind, Language, Message, Result};
use crate::detect::Finding;
use crate::document::{Document, Format, Role, Sight};
use crate::store::{Config, OwnList, Store};

const MOST_MEGABYTES: usize = 20;
/// A window slows down on more. The counts still cover the whole text.
const SHOWN: usize = 30 * 1024;

/// The digits of a preview's tags are equal for equal values, and otherwise mean nothing.
static DIGITS: LazyLock<RandomState> = LazyLock::new(RandomState::new);

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Piece {
    pub text: String,
    /// For a value: its kind, and what Claude gets in its place.
    pub hidden: Option<(Kind, String)>,
}

#[derive(Serialize, TS)]
pub struct Preview {
    pub pieces: Vec<Piece>,
    pub counts: Counts,
    /// The pieces are only the start of the text.
    pub is_cut: bool,
    /// Claude Code reads any other text garbled.
    pub is_utf8: bool,
    /// Why there may be more than was found.
    pub gaps: Vec<Message>,
    /// A picture with its values covered, as a `data:` address.
    pub picture: Option<String>,
    /// It is a safe copy, whose values can be put back.
    pub has_tags: bool,
    /// It is a document, in which a tab parts the cells of a table.
    pub has_tables: bool,
}

pub fn preview(store: &Store, content: &[u8]) -> Result<Preview> {
    let finder = Finder::guessing(&store.config)?;
    if content.len() > MOST_MEGABYTES << 20 {
        return Err(Error::TooLarge { megabytes: MOST_MEGABYTES });
    }
    let (ocr, language) = (Ocr::new(store), store.language());
    if Format::of(content) == Format::Picture {
        return of_picture(&finder, &ocr, language, content);
    }
    let document = Document::read_with(content, Some(&ocr))?;
    let text = shown_text(&finder, &document)?;
    Ok(Preview {
        is_utf8: document.format != Format::Text || str::from_utf8(content).is_ok(),
        has_tables: document.format != Format::Text,
        gaps: document.gaps.iter().map(Error::message).collect(),
        has_tags: document.format.goes_both_ways()
            && tag::find(text.as_bytes()).any(|tag| tag.is_well_formed()),
        ..of_text(&finder, language, &text, &finder.find(text.as_bytes())?)
    })
}

/// A document's running text, and of all its properties and fields only those that hold a value.
fn shown_text(finder: &Finder, document: &Document) -> Result<String> {
    let mut text = document.text();
    let mut seen = HashSet::new();
    for part in document.parts.iter().filter(|part| part.role == Role::Field) {
        let lines = String::from_utf8_lossy(&part.text);
        let values = finder.find(lines.as_bytes())?.into_iter().map(|finding| finding.span.start);
        for at in values.chain(tag::find(lines.as_bytes()).map(|tag| tag.span.start)) {
            let start = lines[..at].rfind('\n').map_or(0, |end| end + 1);
            let line = lines[start..].lines().next().unwrap_or_default();
            if seen.insert(line.to_owned()) {
                text.push('\n');
                text += line.trim_start_matches("-: ");
            }
        }
    }
    Ok(text)
}

fn of_picture(finder: &Finder, ocr: &Ocr, language: Language, content: &[u8]) -> Result<Preview> {
    let mut picture = Picture::open(content)?;
    let mut reading = ocr.read(&picture)?;
    let all: Vec<_> =
        reading.texts.iter().map(|read| misread::find(finder, read)).collect::<Result<_>>()?;
    let tagged = Vec::from_iter(all.iter().map(|findings| {
        findings.iter().map(|finding| tagged(finder, language, finding)).collect()
    }));
    let in_codes = picture::keep_telling_codes(finder, &mut reading, &all)?;
    picture::paint(&mut picture, &reading, &tagged);
    let file = BASE64_STANDARD.encode(picture.save_within(MOST_MEGABYTES << 18)?);
    let counts = distinct(&Vec::from_iter(
        all.into_iter().chain(in_codes.into_iter().map(|(_, findings)| findings)).flatten(),
    ));
    Ok(Preview {
        counts,
        picture: Some(format!("data:{};base64,{file}", picture.media_type())),
        ..of_text(finder, language, "", &[])
    })
}

fn tagged(finder: &Finder, language: Language, finding: &Finding) -> (Range<usize>, String) {
    let digits = format!("{:010x}", DIGITS.hash_one(finding.normal.expose_secret()) >> 24);
    (
        finding.span.start..finding.span.end - finder.readable_tail(finding),
        tag::write(finding.kind, language, &digits),
    )
}

/// What one word or pattern would hide in a sample, with the other settings at their defaults.
pub fn of_own(store: &Store, list: OwnList, all: Vec<String>, sample: &str) -> Result<Preview> {
    let mut config = Config::default();
    config.kinds_off = Kind::ALL.into_iter().filter(|kind| *kind != Kind::Private).collect();
    match list {
        OwnList::Words => config.words = all,
        OwnList::Patterns => config.patterns = all,
    }
    let finder = Finder::of_settings(&config)?;
    Ok(of_text(&finder, store.language(), sample, &finder.find(sample.as_bytes())?))
}

fn of_text(finder: &Finder, language: Language, text: &str, findings: &[Finding]) -> Preview {
    let shown = text.floor_char_boundary(SHOWN);

    let (mut pieces, mut done) = (Vec::new(), 0);
    let plain = |text: &str| Piece { text: text.to_owned(), hidden: None };
    for finding in findings.iter().take_while(|finding| finding.span.start < shown) {
        let (Range { end, .. }, tag) = tagged(finder, language, finding);
        pieces.push(plain(&text[done..finding.span.start]));
        pieces.push(Piece {
            text: text[finding.span.start..end].to_owned(),
            hidden: Some((finding.kind, tag)),
        });
        done = end;
    }
    pieces.push(plain(&text[done..shown.max(done)]));
    Preview {
        pieces,
        counts: distinct(findings),
        is_cut: shown < text.len(),
        is_utf8: true,
        gaps: Vec::new(),
        picture: None,
        has_tags: false,
        has_tables: false,
    }
}
