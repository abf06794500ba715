//! Hides again what Garim has written for a tag with a form. A surname or four digits alone are too
//! little for detection, so without this Claude would see them when it reads its own letter.

use std::cmp::Reverse;
use std::ops::Range;

use aho_corasick::AhoCorasick;
use garim_names::script::Script;
use garim_names::{MODEL, lists};
use secrecy::ExposeSecret;

use crate::base::{Error, Kind, Result};
use crate::detect::Finding;
use crate::store::Store;
use crate::store::vault::written::{self, Piece};

/// How many bytes are looked at on each side.
const REACH: usize = 24;
/// The syllables that start what may follow a Korean name or title within its word.
const PARTICLES: &str = "은는이가을를의에와과도만로으께한랑나라야아요였예입인님씨";

/// What has been written in one conversation.
pub struct Written {
    pieces: Vec<Piece>,
    searcher: Option<AhoCorasick>,
}

impl Written {
    pub fn load(store: &Store) -> Result<Self> {
        let mut pieces = written::all(store)?;
        pieces.retain(|piece| store.config.is_on(piece.kind));
        if pieces.is_empty() {
            return Ok(Self { pieces, searcher: None });
        }
        let texts = pieces.iter().map(|piece| piece.text.expose_secret());
        let searcher = AhoCorasick::builder().ascii_case_insensitive(true).build(texts);
        Ok(Self { searcher: Some(searcher.map_err(|_| Error::DamagedValue)?), pieces })
    }

    /// Adds each piece that stands as a word of its own, outside the findings and the tags, which are in order.
    pub fn add_to(&self, findings: &mut Vec<Finding>, text: &[u8], tags: &[(Range<usize>, Kind)]) {
        let Some(searcher) = &self.searcher else { return };
        let mut matches = Vec::from_iter(searcher.find_overlapping_iter(text));
        matches.sort_by_key(|found| (found.start(), Reverse(found.end())));
        let mut added = Vec::<Finding>::new();
        for found in matches {
            let piece = &self.pieces[found.pattern()];
            let span = found.range();
            let next_finding = findings.partition_point(|finding| finding.span.end <= span.start);
            let next_tag = tags.partition_point(|(tag, _)| tag.end <= span.start);
            let is_free = findings.get(next_finding).is_none_or(|next| next.span.start >= span.end)
                && tags.get(next_tag).is_none_or(|(next, _)| next.start >= span.end)
                && added.last().is_none_or(|last| last.span.end <= span.start);
            if is_free && stands_alone(text, &span, piece.text.expose_secret()) {
                added.push(Finding {
                    kind: piece.kind,
                    span,
                    normal: piece.normal.clone(),
                    tail: 0,
                    basis: piece.basis,
                    form: piece.form,
                    is_known: true,
                    record: None,
                });
            }
        }
        findings.append(&mut added);
        findings.sort_by_key(|finding| finding.span.start);
    }
}

fn stands_alone(text: &[u8], span: &Range<usize>, piece: &str) -> bool {
    let before = String::from_utf8_lossy(&text[span.start.saturating_sub(REACH)..span.start]);
    let after = String::from_utf8_lossy(&text[span.end..text.len().min(span.end + REACH)]);
    let Some(first) = piece.chars().next() else { return false };
    let script = Script::of(first);
    let is_of_its_script = |c: char| Script::of(c) == script;
    let is_one_character = piece.len() == first.len_utf8();
    let has_its_cell = ends_a_cell(before.chars().rev()) && ends_a_cell(after.chars());
    match script {
        None => !goes_on(before.chars().rev()) && !goes_on(after.chars()),
        // The surnames So and Park leave `so` and `park` readable.
        Some(Script::Latin) => {
            let has_its_case = first.is_lowercase() || !text[span.start].is_ascii_lowercase();
            has_its_case
                && !before.ends_with(is_of_its_script)
                && !after.starts_with(is_of_its_script)
        }
        Some(Script::Hangul) if before.ends_with(is_of_its_script) => false,
        Some(_) if is_one_character => has_its_cell || starts_with_a_title(&after),
        Some(Script::Hangul) => ends_its_word(&after) || starts_with_a_title(&after),
        Some(Script::Han) => true,
    }
}

/// Whether a number is part of a longer number, a date or a code, going outwards from it.
fn goes_on(mut outwards: impl Iterator<Item = char>) -> bool {
    match outwards.next() {
        Some('-' | '.' | ',' | '/' | ':') => {
            let digits = outwards.take_while(char::is_ascii_digit).count();
            // A longer number after a comma is another cell's.
            (1..=3).contains(&digits)
        }
        next => next.is_some_and(|c| c.is_ascii_alphanumeric()),
    }
}

fn ends_a_cell(mut outwards: impl Iterator<Item = char>) -> bool {
    outwards.find(|c| *c != ' ').is_none_or(|c| ",;:|\t\r\n\"'_*○()[]→，、；：（）「」".contains(c))
}

fn ends_its_word(after: &str) -> bool {
    !after.starts_with(|c| Script::of(c) == Some(Script::Hangul) && !PARTICLES.contains(c))
}

fn starts_with_a_title(after: &str) -> bool {
    let after = after.trim_start_matches(' ');
    let ends = after.char_indices().take(4).map(|(at, c)| at + c.len_utf8());
    ends.filter(|end| !after[..*end].is_ascii())
        .any(|end| lists::is_a_title(&MODEL.key(&after[..end])) && ends_its_word(&after[end..]))
}
