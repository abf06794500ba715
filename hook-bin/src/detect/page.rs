//! A plain text while the scanners work on it. What one finds is blanked for those that follow.

use std::collections::BTreeMap;
use std::ops::Range;

use secrecy::ExposeSecret;

use super::bytes::BLANK;
use super::context::{Cue, Says, Tables, Topic, Words, markup};
use super::finding::{Basis, Finding};
use super::memory::Memory;
use super::rules::Rules;
use crate::base::Kind;

pub struct Page<'a> {
    pub text: Vec<u8>,
    pub rules: &'a dyn Rules,
    pub words: &'a Words,
    /// The tables in the text, as they were before anything was blanked.
    pub tables: Tables,
    pub memory: Memory<'a>,
    /// What comes before this is only context.
    start: usize,
    findings: Vec<Finding>,
    /// How many of them came from earlier passes.
    old: usize,
    /// The kind of each tag, and each finding, by where it ends.
    ends: BTreeMap<usize, Kind>,
}

impl<'a> Page<'a> {
    pub fn new(
        text: Vec<u8>,
        start: usize,
        ends: BTreeMap<usize, Kind>,
        memory: Memory<'a>,
        words: &'a Words,
        tables: Tables,
    ) -> Self {
        let rules = memory.rules;
        Self { text, rules, words, tables, memory, start, findings: Vec::new(), old: 0, ends }
    }

    pub fn body(&self) -> Range<usize> {
        self.start..self.text.len()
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
        let kind = finding.kind;
        let end = finding.span.end;
        if finding.basis == Basis::Guess
            && !finding.is_known
            && markup::is_the_programs(&self.text, finding.span.start)
        {
            return end;
        }
        self.text[finding.span.clone()].fill(BLANK);
        self.ends.insert(end, kind);
        if self.wants(kind, finding.normal.expose_secret()) {
            let record = self.tables.around(finding.span.start).map(|(cell, _)| cell.record);
            let finding = self.memory.identify(finding);
            self.findings.push(Finding { record, ..finding });
        }
        end
    }

    /// Leaves a part of the text as it is, whatever the scanners that follow would make of it.
    pub fn spare(&mut self, span: Range<usize>) {
        self.text[span].fill(BLANK);
    }

    pub fn wants(&self, kind: Kind, normal: &str) -> bool {
        self.rules.is_on(kind) && !self.rules.allows(kind, normal)
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    pub fn into_findings(self) -> Vec<Finding> {
        self.findings
    }

    /// What the surroundings say about a value.
    pub fn cue(&self, span: &Range<usize>) -> Option<Cue> {
        let kind_before = || self.last_before(span.start).map(|(_, kind)| kind);
        self.tables.cue(&self.text, span, self.words, kind_before)
    }

    /// Whether a value's own label or column calls it one of this kind, or something else.
    pub fn says(&self, span: &Range<usize>, kind: Kind) -> Says {
        match self.cue(span) {
            Some(cue) if cue.names(kind) => Says::ThisKind,
            Some(Cue { topic: Topic::Identity, .. }) if kind == Kind::Rrn => Says::ThisKind,
            Some(Cue { topic: Topic::Quantity | Topic::Code, is_direct: true }) => {
                Says::SomethingElse
            }
            _ => Says::Nothing,
        }
    }

    /// Where the last tag or value before this place ends, and its kind.
    pub fn last_before(&self, at: usize) -> Option<(usize, Kind)> {
        self.ends.range(..=at).next_back().map(|(end, kind)| (*end, *kind))
    }

    /// The kinds of the tags and values that end in this part of the text.
    pub fn kinds_in(&self, part: Range<usize>) -> impl Iterator<Item = Kind> {
        self.ends.range(part.start + 1..part.end + 1).map(|(_, kind)| *kind)
    }

    /// The line that this place is in, as far as `reach` goes to each side.
    pub fn line_around(&self, at: usize, reach: usize) -> Range<usize> {
        let near = at.saturating_sub(reach)..self.text.len().min(at + reach);
        let start = memchr::memrchr(b'\n', &self.text[near.start..at]).map_or(0, |end| end + 1);
        let length = memchr::memchr(b'\n', &self.text[at..near.end]);
        near.start + start..length.map_or(near.end, |length| at + length)
    }

    /// Whether nothing else is on the line, as in the output of `cut`.
    pub fn is_alone(&self, span: &Range<usize>) -> bool {
        let is_text = |byte: &&u8| !matches!(byte, b' ' | b'\r');
        let before = self.text[..span.start].iter().rev().find(is_text);
        let after = self.text[span.end..].iter().find(is_text);
        [before, after].iter().all(|byte| byte.is_none_or(|byte| *byte == b'\n'))
    }
}
