//! The person's own words and patterns.

use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};
use regex::bytes::{Regex, RegexBuilder};

use super::plain::{self, Plain};
use super::{Finding, Page};
use crate::base::{Error, Kind, Result};

/// A pattern that finds something in each of these would hide most of any text.
const ORDINARY: [&str; 2] =
    ["Thanks, we can meet at 3 on the first day.", "A box of 12 pens is on its way to you."];

pub struct Own {
    words: AhoCorasick,
    patterns: Vec<Regex>,
}

impl Own {
    /// Words match in any case of Latin letters. Patterns are regular expressions.
    pub fn new(words: &[String], patterns: &[String]) -> Result<Self> {
        let plain: Result<Vec<Vec<u8>>> = words.iter().map(|word| plain_word(word)).collect();
        let words = AhoCorasick::builder()
            .kind(Some(AhoCorasickKind::ContiguousNFA))
            .match_kind(MatchKind::LeftmostLongest)
            .ascii_case_insensitive(true)
            .build(plain?)
            .map_err(|_| Error::BadPattern { fault: "large" })?;
        Ok(Self {
            words,
            patterns: patterns.iter().map(|pattern| compile(pattern)).collect::<Result<_>>()?,
        })
    }

    /// Each match, the words first. A word in Latin letters does not match inside a longer one.
    fn spans<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = Range<usize>> {
        let joins = |pair: Option<&[u8]>| {
            pair.is_some_and(|pair| {
                pair.iter().all(u8::is_ascii_alphabetic) || pair.iter().all(u8::is_ascii_digit)
            })
        };
        let is_edge = move |at: usize| at == 0 || !joins(text.get(at - 1..=at));
        let words = self.words.find_iter(text).map(|found| found.range());
        let matches = self.patterns.iter().flat_map(|pattern| pattern.find_iter(text));
        words
            .filter(move |span| is_edge(span.start) && is_edge(span.end))
            .chain(matches.map(|found| found.range()))
    }

    pub(super) fn is_in(&self, text: &[u8]) -> bool {
        self.spans(text).next().is_some()
    }
}

pub fn scan(page: &mut Page, part: Range<usize>) {
    let Some(own) = page.rules.own() else { return };
    let spans: Vec<Range<usize>> = own.spans(&page.text[part.clone()]).collect();
    for span in spans {
        // A match may run over a tag, or over an earlier match.
        let (mut start, end) = (part.start + span.start, part.start + span.end);
        while start < end {
            let length =
                page.text[start..end].iter().position(plain::is_blank).unwrap_or(end - start);
            let value = str::from_utf8(&page.text[start..start + length]).unwrap_or_default();
            if !value.trim().is_empty() {
                page.take(Finding::new(Kind::Private, start..start + length, value.to_lowercase()));
            }
            start += length + 1;
        }
    }
}

fn plain_word(word: &str) -> Result<Vec<u8>> {
    let plain = Plain::new(&[], word.trim().as_bytes(), &[]).text;
    let is_enough = String::from_utf8_lossy(&plain).chars().count() >= 2;
    is_enough.then_some(plain).ok_or(Error::BadPattern { fault: "short" })
}

fn compile(pattern: &str) -> Result<Regex> {
    use regex_syntax::ast::ErrorKind as Fault;
    // The parser's own message quotes the pattern, which may be private itself.
    let fault = match regex_syntax::ast::parse::Parser::new().parse(pattern) {
        Ok(_) => None,
        Err(error) => Some(match error.kind() {
            Fault::GroupUnclosed | Fault::GroupUnopened | Fault::ClassUnclosed => "bracket",
            Fault::RepetitionMissing => "repeat",
            Fault::UnsupportedLookAround | Fault::UnsupportedBackreference => "unsupported",
            _ => "invalid",
        }),
    };
    let regex =
        RegexBuilder::new(pattern).multi_line(true).crlf(true).build().map_err(|error| {
            let is_large = matches!(error, regex::Error::CompiledTooBig(_));
            Error::BadPattern { fault: fault.unwrap_or(if is_large { "large" } else { "invalid" }) }
        })?;
    let is_everywhere =
        regex.is_match(b"") || ORDINARY.iter().all(|text| regex.is_match(text.as_bytes()));
    (!is_everywhere).then_some(regex).ok_or(Error::BadPattern { fault: "everything" })
}
