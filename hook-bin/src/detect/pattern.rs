//! One of the person's own regular expressions. Compiling one can take longer than all the rest of
//! an event, so that waits until a text has what every match must start or end with.

use std::ops::Range;
use std::sync::OnceLock;

use memchr::memmem;
use regex::bytes::{Regex, RegexBuilder};
use regex_syntax::hir::literal::{ExtractKind, Extractor};

use crate::base::{Error, Result};

/// A pattern that finds something in each of these would hide most of any text.
const ORDINARY: [&str; 2] =
    ["Thanks, we can meet at 3 on the first day.", "A box of 12 pens is on its way to you."];

pub struct Pattern {
    source: String,
    /// Every match has one of these. Empty if nothing can be said.
    signs: Vec<Vec<u8>>,
    /// Of a long list, each is compiled anew whenever it is needed, so that memory is bounded.
    kept: Option<OnceLock<Option<Regex>>>,
}

impl Pattern {
    /// With `is_checked`, it is compiled at once, which finds every fault.
    pub fn new(source: &str, is_checked: bool, is_kept: bool) -> Result<Self> {
        let pattern = Self {
            source: source.to_owned(),
            signs: signs(source).unwrap_or_default(),
            kept: is_kept.then(OnceLock::new),
        };
        if is_checked || ORDINARY.iter().all(|text| pattern.may_match(text.as_bytes())) {
            let regex = compile(source)?;
            if let Some(kept) = &pattern.kept {
                _ = kept.set(Some(regex));
            }
        }
        Ok(pattern)
    }

    fn may_match(&self, text: &[u8]) -> bool {
        self.signs.is_empty() || self.signs.iter().any(|sign| memmem::find(text, sign).is_some())
    }

    /// If it turns out too large to compile, the whole text counts as a match.
    pub fn find(&self, text: &[u8]) -> Vec<Range<usize>> {
        if !self.may_match(text) {
            return Vec::new();
        }
        let passing = OnceLock::new();
        match self.kept.as_ref().unwrap_or(&passing).get_or_init(|| compile(&self.source).ok()) {
            Some(regex) => regex.find_iter(text).map(|found| found.range()).collect(),
            None => Vec::from_iter(Some(0..text.len())),
        }
    }
}

fn signs(source: &str) -> Option<Vec<Vec<u8>>> {
    let parsed = regex_syntax::parse(source).ok()?;
    [ExtractKind::Prefix, ExtractKind::Suffix].into_iter().find_map(|kind| {
        let found = Extractor::new().kind(kind).limit_class(4).extract(&parsed);
        if found.min_literal_len()? == 0 {
            return None;
        }
        let all = found.literals()?;
        Some(all.iter().map(|literal| literal.as_bytes().to_vec()).collect())
    })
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
    if is_everywhere {
        return Err(Error::BadPattern { fault: "everything" });
    }
    Ok(regex)
}
