//! What masking would do to a text, without the key and without storing anything.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use secrecy::ExposeSecret;
use serde::Serialize;
use ts_rs::TS;

use super::document::{Document, Format};
use super::find::{Finder, Reach, distinct};
use super::tag;
use crate::base::{Counts, Error, Kind, Language, Message, Result};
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
    pub gap: Option<Message>,
}

pub fn preview(store: &Store, content: &[u8]) -> Result<Preview> {
    let mut finder = Finder::of_settings(&store.config)?;
    finder.reach = Reach::All;
    with_finder(&finder, store.language(), content)
}

/// What one word or pattern would hide in a sample, with the other settings at their defaults.
pub fn of_own(store: &Store, list: OwnList, typed: &str, sample: &str) -> Result<Preview> {
    let mut config = Config::default();
    config.kinds_off = Kind::ALL.into_iter().filter(|kind| *kind != Kind::Private).collect();
    match list {
        OwnList::Words => config.words.push(typed.to_owned()),
        OwnList::Patterns => config.patterns.push(typed.trim().to_owned()),
    }
    with_finder(&Finder::of_settings(&config)?, store.language(), sample.as_bytes())
}

fn with_finder(finder: &Finder, language: Language, content: &[u8]) -> Result<Preview> {
    if content.len() > MOST_MEGABYTES << 20 {
        return Err(Error::TooLarge { megabytes: MOST_MEGABYTES });
    }
    let document = Document::read(content)?;
    let is_utf8 = document.format != Format::Text || str::from_utf8(content).is_ok();
    let content = document.parts.join(&b'\n');
    let text = &*String::from_utf8_lossy(&content);
    let findings = finder.find(text.as_bytes())?;
    let shown = text.floor_char_boundary(SHOWN);

    let (mut pieces, mut done) = (Vec::new(), 0);
    let plain = |text: &str| Piece { text: text.to_owned(), hidden: None };
    for finding in findings.iter().take_while(|finding| finding.span.start < shown) {
        let end = finding.span.end - finder.readable_tail(finding);
        let digits = format!("{:010x}", DIGITS.hash_one(finding.normal.expose_secret()) >> 24);
        pieces.push(plain(&text[done..finding.span.start]));
        pieces.push(Piece {
            text: text[finding.span.start..end].to_owned(),
            hidden: Some((finding.kind, tag::write(finding.kind, language, &digits))),
        });
        done = end;
    }
    pieces.push(plain(&text[done..shown.max(done)]));
    Ok(Preview {
        pieces,
        counts: distinct(&findings),
        is_cut: shown < text.len(),
        is_utf8,
        gap: document.gap().map(|gap| gap.message()),
    })
}
