//! A plain text while the scanners work on it. What one finds is blanked for those that follow.

use std::cell::OnceCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::mem;
use std::ops::Range;

use rustc_hash::FxHashSet;
use secrecy::ExposeSecret;

use super::context::{Cell, Cue, label, table};
use super::{Finding, Rules, email, plain};
use crate::base::Kind;

pub struct Page<'a> {
    pub text: Vec<u8>,
    pub rules: &'a dyn Rules,
    /// How many layers of base64 were taken off to get this text.
    pub depth: usize,
    /// What comes before this is only context.
    start: usize,
    cells: OnceCell<Vec<Cell>>,
    /// A value with a space in it has been blanked, which may have joined two cells.
    are_cells_stale: bool,
    findings: Vec<Finding>,
    /// How many of them came from earlier passes.
    old: usize,
    /// Hashes of those that were found by their context, kind by kind.
    known: [FxHashSet<u64>; Kind::ALL.len()],
}

impl<'a> Page<'a> {
    pub fn new(text: Vec<u8>, start: usize, rules: &'a dyn Rules, depth: usize) -> Self {
        let (cells, findings, known) = Default::default();
        Self { text, rules, depth, start, cells, are_cells_stale: false, findings, old: 0, known }
    }

    /// Ends a pass. Returns the line of each new finding with the line after it, or everything if
    /// one needed its label: it may stand anywhere else without it.
    pub fn worth_another_look(&mut self) -> Vec<Range<usize>> {
        let (mut parts, mut has_learnt) = (Vec::<Range<usize>>::new(), false);
        let new = self.old..self.findings.len();
        self.old = new.end;
        self.findings[new.clone()].sort_by_key(|finding| finding.span.start);
        if mem::take(&mut self.are_cells_stale) {
            self.cells.take();
        }
        let mut line_end = 0;
        for Finding { kind, span, normal, needs_context, .. } in &self.findings[new] {
            let tail = email::tail_after(*kind, &self.text[span.end..]);
            self.text[span.end..][..tail].fill(plain::blank(*kind));
            has_learnt |=
                *needs_context && self.known[*kind as usize].insert(hash(normal.expose_secret()));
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
        if has_learnt { Vec::from_iter(Some(self.start..self.text.len())) } else { parts }
    }

    /// Returns where the value ends. One that is allowed or switched off is blanked as well, so
    /// that no later scanner takes a part of it for something else.
    pub fn take(&mut self, finding: Finding) -> usize {
        let (kind, end) = (finding.kind, finding.span.end);
        self.are_cells_stale |= self.text[finding.span.clone()].iter().any(u8::is_ascii_whitespace);
        self.text[finding.span.clone()].fill(plain::blank(kind));
        if self.rules.is_on(kind) && !self.rules.allows(kind, finding.normal.expose_secret()) {
            self.findings.push(finding);
        }
        end
    }

    pub fn into_findings(mut self) -> impl Iterator<Item = Finding> {
        self.findings.sort_by_key(|finding| finding.span.start);
        self.findings.into_iter()
    }

    /// The table cells that end after `at` and whose header says something.
    pub fn cells_from(&self, at: usize) -> &[Cell] {
        let cells = self.cells.get_or_init(|| table::cells(&self.text));
        &cells[cells.partition_point(|cell| cell.span.end <= at)..]
    }

    /// What the surroundings say about a value. A direct cue beats a near one, and then its own
    /// label beats its column.
    pub fn cue(&self, span: &Range<usize>) -> Option<Cue> {
        let cell = self.cells_from(span.start).first().filter(|cell| cell.span.start <= span.start);
        let from = cell.filter(|cell| cell.cue.is_direct).map_or(0, |cell| cell.span.start);
        let before = label::before(&self.text[from..span.start]);
        if before.is_some_and(|cue| cue.is_direct) {
            return before;
        }
        let column = cell.map(|cell| cell.cue_for(&self.text, span));
        let cues = [column, label::after(&self.text, span), before].into_iter().flatten();
        cues.min_by_key(|cue| (!cue.is_direct, !cue.topic.is_personal()))
    }

    /// Whether [`Page::recalls`] can be true for this kind.
    pub fn remembers(&self, kind: Kind) -> bool {
        !self.known[kind as usize].is_empty() || self.rules.remembers(kind)
    }

    /// Whether context has given this value away, in this text or an earlier one.
    pub fn recalls(&self, kind: Kind, normal: &str) -> bool {
        self.known[kind as usize].contains(&hash(normal)) || self.rules.recalls(kind, normal)
    }

    /// Whether nothing else is on the line, as in the output of `cut`.
    pub fn is_alone(&self, span: &Range<usize>) -> bool {
        let is_text = |byte: &&u8| !matches!(byte, b' ' | b'\r');
        let before = self.text[..span.start].iter().rev().find(is_text);
        let after = self.text[span.end..].iter().find(is_text);
        [before, after].iter().all(|byte| byte.is_none_or(|byte| *byte == b'\n'))
    }
}

/// Should two values ever share one, the second would be hidden needlessly.
fn hash(normal: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(normal)
}
