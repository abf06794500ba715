//! What masking would do to a text, without the key and without storing anything.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use secrecy::ExposeSecret;
use serde::Serialize;
use ts_rs::TS;

use super::{Finder, scan, tag};
use crate::base::{Counts, Error, Kind, Result};
use crate::store::Store;

pub const LARGEST: usize = 20 * 1024 * 1024;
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
    pub is_utf8: bool,
}

pub fn preview(store: &Store, content: &[u8]) -> Result<Preview> {
    if content.len() > LARGEST {
        return Err(Error::TooLarge);
    }
    scan::check_plain_text(content)?;
    // As Claude Code reads it: in another encoding, digits survive and Hangul does not.
    let whole = String::from_utf8_lossy(content);
    let text = whole.trim_start_matches('\u{feff}');
    let (finder, language) = (Finder::new(&store.config), store.language());
    let shown = text.floor_char_boundary(SHOWN);

    let (mut pieces, mut done) = (Vec::new(), 0);
    let plain = |text: &str| Piece { text: text.to_owned(), hidden: None };
    for finding in
        finder.find(text.as_bytes()).iter().take_while(|finding| finding.span.start < shown)
    {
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
        counts: finder.count([text]),
        is_cut: shown < text.len(),
        is_utf8: str::from_utf8(content).is_ok(),
    })
}
