//! The person's own words and patterns.

use std::cmp::Reverse;
use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use garim_names::parts;

use super::bytes::{char_at, char_before};
use super::pattern::Pattern;
use super::plain::Plain;
use super::skeleton;
use crate::base::{Error, Result};

const MOST_KEPT: usize = 40;

pub struct Own {
    words: Vec<String>,
    skeletons: AhoCorasick,
    patterns: Vec<Pattern>,
}

impl Own {
    /// Words match by their [`skeleton`]. Patterns are regular expressions.
    pub fn new(words: &[String], patterns: &[String]) -> Result<Self> {
        let mut words: Vec<String> =
            words.iter().map(|word| plain_word(word)).collect::<Result<_>>()?;
        // A list has `Young, Grace`, and a mail has `Grace Young`.
        let names = words.iter().filter_map(|word| word.split_once(", "));
        let names = names.filter(|(surname, given)| parts::is_surname_first(surname, given));
        words.extend(Vec::from_iter(names.map(|(surname, given)| format!("{given} {surname}"))));
        let skeletons = AhoCorasick::builder()
            .kind(Some(AhoCorasickKind::ContiguousNFA))
            .build(words.iter().map(|word| skeleton::of(word)))
            .map_err(|_| Error::BadPattern { fault: "large" })?;
        let patterns = patterns
            .iter()
            .enumerate()
            .map(|(at, pattern)| Pattern::new(pattern, false, at < MOST_KEPT))
            .collect::<Result<_>>()?;
        Ok(Self { words, skeletons, patterns })
    }

    pub fn can_be_a_word(word: &str) -> bool {
        plain_word(word).is_ok()
    }

    /// Finds every fault of one, also those that only compiling it shows.
    pub fn check_pattern(pattern: &str) -> Result<()> {
        Pattern::new(pattern, true, false).map(drop)
    }

    /// Each match: the words first, with the word as it is listed.
    pub(super) fn find(&self, text: &[u8]) -> Vec<(Range<usize>, Option<&str>)> {
        let matches = self.patterns.iter().flat_map(|pattern| pattern.find(text));
        let words = self.words_in(text).into_iter().map(|(span, word)| (span, Some(word)));
        words.chain(matches.map(|span| (span, None))).collect()
    }

    /// Returns the listed words in a text, in order, and at each place the longest first. A word in
    /// Latin letters does not match inside a longer one.
    pub fn words_in(&self, text: &[u8]) -> Vec<(Range<usize>, &str)> {
        if self.words.is_empty() {
            return Vec::new();
        }
        let folded = String::from_iter(folded_characters(text).map(|(_, c)| c));
        let mut matches = Vec::from_iter(self.skeletons.find_overlapping_iter(&folded));
        matches.sort_by_key(|found| (found.start(), Reverse(found.end())));
        // A second pass over the characters finds where each match starts in the text.
        let mut characters = folded_characters(text).peekable();
        let mut passed = 0;
        let mut spans = Vec::new();
        for found in matches {
            while passed < found.start()
                && let Some((_, c)) = characters.next()
            {
                passed += c.len_utf8();
            }
            let word = self.words[found.pattern()].as_str();
            let start = characters.peek().map_or(0, |(at, _)| *at);
            let length = folded[found.range()].chars().count();
            if let Some((_, last)) = skeleton::read(text, start).nth(length - 1)
                && let Some(span) = fitted(text, start..last.end, word)
            {
                spans.push((span, word));
            }
        }
        spans
    }

    pub(super) fn is_in(&self, text: &[u8]) -> bool {
        !self.find(text).is_empty()
    }
}

/// Returns each character of a text's skeleton, with where it stands in the text.
fn folded_characters(text: &[u8]) -> impl Iterator<Item = (usize, char)> {
    let mut end = 0;
    let characters = text.utf8_chunks().flat_map(move |chunk| {
        let start = end;
        end += chunk.valid().len() + chunk.invalid().len();
        chunk.valid().char_indices().map(move |(at, c)| (start + at, c))
    });
    characters.filter_map(|(at, c)| Some((at, skeleton::fold(c)?)))
}

/// Widens a match by the marks that its word starts or ends with, as in `(주)달빛` or `Acme Ltd.`.
/// Returns `None` if the match is not that word here.
fn fitted(text: &[u8], mut span: Range<usize>, word: &str) -> Option<Range<usize>> {
    let is_an_edge = |at: usize| {
        char_before(text, at)
            .zip(char_at(text, at))
            .is_none_or(|(before, after)| skeleton::is_an_edge(before, after))
    };
    let fits = is_an_edge(span.start)
        && is_an_edge(span.end)
        && skeleton::has_its_words(str::from_utf8(&text[span.clone()]).ok()?, word);
    if !fits {
        return None;
    }
    let is_a_mark = |c: char| skeleton::fold(c).is_none();
    let opening = &word.as_bytes()[..word.len() - word.trim_start_matches(is_a_mark).len()];
    let closing = &word.as_bytes()[word.trim_end_matches(is_a_mark).len()..];
    if text[..span.start].ends_with(opening) {
        span.start -= opening.len();
    }
    if text[span.end..].starts_with(closing) {
        span.end += closing.len();
    }
    Some(span)
}

fn plain_word(word: &str) -> Result<String> {
    let plain =
        String::from_utf8_lossy(&Plain::new(&[], word.trim().as_bytes(), &[]).text).into_owned();
    if skeleton::of(&plain).chars().count() < 2 {
        return Err(Error::BadPattern { fault: "short" });
    }
    Ok(plain)
}
