//! What Claude would get of a text or a file, by the settings and the known values. It stores nothing.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use garim_pictures::Picture;
use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::columns::{self, Column};
use super::find::{Finder, Reach, distinct};
use super::ocr::Ocr;
use super::{misread, picture, tag};
use crate::base::{Counts, Error, Kind, Language, Message, Result, Unreadable};
use crate::detect::Finding;
use crate::document::{Document, Format, Role, Sight};
use crate::store::{Config, OwnList, Pictures, Store};

const MOST_MEGABYTES: usize = 20;
/// A window slows down on more. The counts still cover the whole text.
const SHOWN: usize = 30 * 1024;

#[derive(Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Piece {
    pub text: String,
    /// For a value: its kind, and what Claude gets in its place.
    pub hidden: Option<(Kind, String)>,
}

#[derive(Default, Serialize, Deserialize, TS)]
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
    pub columns: Vec<Column>,
    /// It is a picture or a scan, and by this setting Garim does not read it.
    pub unread_by: Option<Pictures>,
}

/// Fails for more than a window can wait for.
pub fn check_the_size(content: &[u8]) -> Result<()> {
    if content.len() > MOST_MEGABYTES << 20 {
        return Err(Error::TooLarge { megabytes: MOST_MEGABYTES });
    }
    Ok(())
}

pub fn preview(store: &Store, content: &[u8]) -> Result<Preview> {
    check_the_size(content)?;
    let examples = Examples::new(Finder::new(store, Reach::All)?, store.language());
    let finder = &examples.finder;
    let setting = store.config.pictures;
    let unread = Preview { is_utf8: true, unread_by: Some(setting), ..Preview::default() };
    let ocr = if setting == Pictures::Cover { Some(Ocr::new(store)) } else { None };
    if Format::of(content) == Format::Picture {
        return ocr.map_or(Ok(unread), |ocr| of_picture(&examples, &ocr, content));
    }
    let document = match Document::read_with(content, ocr.as_ref().map(|ocr| ocr as &dyn Sight)) {
        Err(Error::Unreadable(Unreadable::Scan)) if ocr.is_none() => return Ok(unread),
        document => document?,
    };
    let text = shown_text(finder, &document)?;
    let findings = finder.find(text.as_bytes())?;
    Ok(Preview {
        columns: columns::of(&store.config, &text, &findings),
        is_utf8: document.format != Format::Text || str::from_utf8(content).is_ok(),
        has_tables: document.format != Format::Text,
        gaps: document.gaps.iter().map(Error::message).collect(),
        has_tags: document.format.goes_both_ways()
            && tag::find(text.as_bytes()).any(|tag| tag.is_well_formed()),
        ..of_text(&examples, &text, &findings)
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

fn of_picture(examples: &Examples, ocr: &Ocr, content: &[u8]) -> Result<Preview> {
    let finder = &examples.finder;
    let mut picture = Picture::open(content)?;
    let mut reading = ocr.read(&picture)?;
    let all: Vec<_> =
        reading.texts.iter().map(|read| misread::find(finder, read)).collect::<Result<_>>()?;
    let tagged = Vec::from_iter(
        all.iter()
            .map(|findings| findings.iter().map(|finding| examples.tag_for(finding)).collect()),
    );
    let in_codes = picture::keep_telling_codes(finder, &mut reading, &all)?;
    picture::paint(&mut picture, &reading, &tagged);
    let file = BASE64_STANDARD.encode(picture.save_within(MOST_MEGABYTES << 18)?);
    let counts = distinct(&Vec::from_iter(
        all.into_iter().chain(in_codes.into_iter().map(|(_, findings)| findings)).flatten(),
    ));
    Ok(Preview {
        counts,
        picture: Some(format!("data:{};base64,{file}", picture.media_type())),
        ..of_text(examples, "", &[])
    })
}

/// Makes tags whose digits are equal for equal values, and otherwise mean nothing.
struct Examples<'a> {
    finder: Finder<'a>,
    language: Language,
    /// The values so far, numbered in the order in which they came.
    numbers: RefCell<HashMap<String, u64>>,
}

impl<'a> Examples<'a> {
    fn new(finder: Finder<'a>, language: Language) -> Self {
        Self { finder, language, numbers: RefCell::default() }
    }

    /// With the span that it replaces.
    fn tag_for(&self, finding: &Finding) -> (Range<usize>, String) {
        let mut numbers = self.numbers.borrow_mut();
        let next = numbers.len() as u64 + 1;
        let number = *numbers.entry(finding.normal.expose_secret().to_owned()).or_insert(next);
        let digits = format!("{:010x}", number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24);
        let end = finding.span.end - self.finder.readable_tail(finding);
        (finding.span.start..end, tag::write(finding.kind, self.language, &digits))
    }
}

/// What one word or pattern would hide in a sample, with the other settings at their defaults.
pub fn of_own(store: &Store, list: OwnList, all: Vec<String>, sample: &str) -> Result<Preview> {
    let mut config = Config::default();
    config.kinds_off = Kind::ALL.into_iter().filter(|kind| *kind != Kind::Private).collect();
    match list {
        OwnList::Words => config.words = all,
        OwnList::Patterns => config.patterns = all,
        OwnList::Columns => config.columns = all,
    }
    let examples = Examples::new(Finder::of_settings(&config)?, store.language());
    let findings = examples.finder.find(sample.as_bytes())?;
    Ok(of_text(&examples, sample, &findings))
}

fn of_text(examples: &Examples, text: &str, findings: &[Finding]) -> Preview {
    let shown = text.floor_char_boundary(SHOWN);

    let mut pieces = Vec::new();
    let mut done = 0;
    let plain = |text: &str| Piece { text: text.to_owned(), hidden: None };
    for finding in findings.iter().take_while(|finding| finding.span.start < shown) {
        let (Range { end, .. }, tag) = examples.tag_for(finding);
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
        ..Preview::default()
    }
}
