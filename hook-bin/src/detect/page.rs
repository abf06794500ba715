//! A plain text while the scanners work on it. What one finds is blanked for those that follow.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;
use secrecy::ExposeSecret;

use super::bytes::BLANK;
use super::context::{Cue, Says, Tables, Words, markup};
use super::finding::{Basis, Finding, Known, Rules};
use super::identity::is_the_same;
use super::skeleton;
use crate::base::Kind;

/// Of the values that share a key, as people share a given name.
const MOST_SHARING: usize = 4;

pub struct Page<'a> {
    pub text: Vec<u8>,
    pub rules: &'a dyn Rules,
    pub words: &'a Words,
    /// The tables in the text, as they were before anything was blanked.
    pub tables: Tables,
    /// What comes before this is only context.
    start: usize,
    findings: Vec<Finding>,
    /// How many of them came from earlier passes.
    old: usize,
    /// The kind of each tag, and each finding, by where it ends.
    ends: BTreeMap<usize, Kind>,
    /// What this text itself has made known, by key.
    learnt: FxHashMap<String, Vec<Known>>,
    /// The lengths of the keys, by each head that has been asked for.
    heads: RefCell<FxHashMap<u64, u64>>,
}

impl<'a> Page<'a> {
    pub fn new(
        text: Vec<u8>,
        start: usize,
        ends: BTreeMap<usize, Kind>,
        rules: &'a dyn Rules,
        words: &'a Words,
        tables: Tables,
    ) -> Self {
        let (findings, learnt, heads) = Default::default();
        Self { tables, text, rules, words, start, findings, old: 0, ends, learnt, heads }
    }

    pub fn body(&self) -> Range<usize> {
        self.start..self.text.len()
    }

    /// Ends a pass, and makes known what was not found by its shape, under the keys that are given
    /// for it. Returns whether any of that is new.
    pub fn learn(&mut self, keys: impl Fn(&Finding) -> Vec<String>) -> bool {
        let mut has_learnt = false;
        for finding in self.findings[self.old..].iter().filter(|finding| !finding.is_known) {
            for key in keys(finding) {
                let Some(head) = skeleton::head(key.chars()) else { continue };
                *self.heads.get_mut().entry(head).or_insert_with(|| self.rules.lengths(head)) |=
                    1 << key.chars().count();
                let (all, normal) =
                    (self.learnt.entry(key).or_default(), finding.normal.expose_secret());
                if all.len() < MOST_SHARING
                    && all.iter().all(|known| {
                        known.normal.expose_secret() != normal || known.basis < finding.basis
                    })
                {
                    all.push(Known {
                        kind: finding.kind,
                        normal: normal.into(),
                        basis: finding.basis,
                    });
                    has_learnt = true;
                }
            }
        }
        has_learnt
    }

    /// The line of each finding since the last call, with the line after it. `tail` says how much
    /// more to blank after one.
    pub fn worth_another_look(&mut self, tail: fn(Kind, &[u8]) -> usize) -> Vec<Range<usize>> {
        let mut parts = Vec::<Range<usize>>::new();
        let new = self.old..self.findings.len();
        self.old = new.end;
        self.findings[new.clone()].sort_by_key(|finding| finding.span.start);
        let mut line_end = 0;
        for Finding { kind, span, .. } in &self.findings[new] {
            let tail = tail(*kind, &self.text[span.end..]);
            self.text[span.end..][..tail].fill(BLANK);
            if span.start < line_end {
                continue;
            }
            let end_from = |at: usize| {
                memchr::memchr(b'\n', &self.text[at..]).map_or(self.text.len(), |end| at + end + 1)
            };
            let start = memchr::memrchr(b'\n', &self.text[..span.start]).map_or(0, |end| end + 1);
            line_end = end_from(span.end);
            match parts.last_mut().filter(|last| last.end >= start) {
                Some(last) => last.end = end_from(line_end),
                None => parts.push(start.max(self.start)..end_from(line_end)),
            }
        }
        parts
    }

    /// Returns where the value ends. One that is allowed or switched off is blanked as well, so
    /// that no later scanner takes a part of it for something else.
    pub fn take(&mut self, finding: Finding) -> usize {
        let (kind, end) = (finding.kind, finding.span.end);
        if finding.basis == Basis::Guess
            && !finding.is_known
            && markup::is_the_programs(&self.text, finding.span.start)
        {
            return end;
        }
        self.text[finding.span.clone()].fill(BLANK);
        self.ends.insert(end, kind);
        if self.wants(kind, finding.normal.expose_secret()) {
            let record = self.tables.place(finding.span.start).map(|place| place.record);
            let finding = self.as_known(finding);
            self.findings.push(Finding { record, ..finding });
        }
        end
    }

    pub fn wants(&self, kind: Kind, normal: &str) -> bool {
        self.rules.is_on(kind) && !self.rules.allows(kind, normal)
    }

    /// One value has one tag, whatever it looks like here. A secret and an email are what they are.
    fn as_known(&self, finding: Finding) -> Finding {
        let is_exact = |kind| matches!(kind, Kind::Secret | Kind::Email);
        if finding.is_known || is_exact(finding.kind) || !self.knows_any() {
            return finding;
        }
        let key = skeleton::key(finding.normal.expose_secret());
        let lengths = skeleton::head(key.chars()).map_or(0, |head| self.lengths(head));
        let all =
            if lengths >> key.chars().count() & 1 == 1 { self.recall(&key) } else { Vec::new() };
        let basis = all.iter().map(|known| known.basis).fold(finding.basis, Basis::max);
        let is_it = |known: &Known| {
            !is_exact(known.kind)
                && self.rules.is_on(known.kind)
                && is_the_same(
                    known.kind,
                    known.normal.expose_secret(),
                    finding.normal.expose_secret(),
                )
        };
        match all.into_iter().find(is_it) {
            Some(known) => Finding {
                is_known: known.basis == basis,
                kind: known.kind,
                normal: known.normal,
                basis,
                ..finding
            },
            None => Finding { basis, ..finding },
        }
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    pub fn into_findings(self) -> Vec<Finding> {
        self.findings
    }

    /// What the surroundings say about a value.
    pub fn cue(&self, span: &Range<usize>) -> Option<Cue> {
        let kind_before = || Some(self.last_before(span.start)?.1);
        self.tables.cue(&self.text, span, self.words, kind_before)
    }

    /// Whether a value's own label or column calls it one of this kind, or something else.
    #[allow(dead_code)]
    pub fn says(&self, span: &Range<usize>, kind: Kind) -> Says {
        self.tables.says(span.start, self.cue(span), kind)
    }

    /// Where the last tag or value before this place ends, and its kind.
    pub fn last_before(&self, at: usize) -> Option<(usize, Kind)> {
        self.ends.range(..=at).next_back().map(|(end, kind)| (*end, *kind))
    }

    pub fn knows_any(&self) -> bool {
        !self.learnt.is_empty() || self.rules.knows_any()
    }

    /// As [`Rules::lengths`], with what this text has made known.
    pub fn lengths(&self, head: u64) -> u64 {
        *self.heads.borrow_mut().entry(head).or_insert_with(|| self.rules.lengths(head))
    }

    /// As [`Rules::recall`], with what this text has made known.
    pub fn recall(&self, key: &str) -> Vec<Known> {
        let mut all = self.rules.recall(key);
        all.extend(self.learnt.get(key).into_iter().flatten().cloned());
        all.sort_by_key(|known| known.basis == Basis::Guess);
        all
    }

    /// Whether nothing else is on the line, as in the output of `cut`.
    pub fn is_alone(&self, span: &Range<usize>) -> bool {
        let is_text = |byte: &&u8| !matches!(byte, b' ' | b'\r');
        let before = self.text[..span.start].iter().rev().find(is_text);
        let after = self.text[span.end..].iter().find(is_text);
        [before, after].iter().all(|byte| byte.is_none_or(|byte| *byte == b'\n'))
    }
}
