//! A plain text while the scanners work on it. What one finds is blanked for those that follow.

use std::cell::OnceCell;
use std::ops::Range;

use rustc_hash::FxHashSet;
use secrecy::ExposeSecret;

use super::context::{Cell, Cue, label, table};
use super::{Finding, Rules, plain};
use crate::base::Kind;

/// The values in this text that were found by their context.
#[derive(Default)]
pub struct Known([FxHashSet<String>; Kind::ALL.len()]);

impl Known {
    /// Returns whether any is new.
    pub fn learn(&mut self, findings: &[Finding]) -> bool {
        let new = findings.iter().filter(|finding| finding.needs_context).filter(|finding| {
            self.0[finding.kind as usize].insert(finding.normal.expose_secret().to_owned())
        });
        new.count() > 0
    }
}

pub struct Page<'a> {
    pub text: Vec<u8>,
    pub rules: &'a dyn Rules,
    /// How many layers of base64 were taken off to get this text.
    pub depth: usize,
    known: &'a Known,
    cells: OnceCell<Vec<Cell>>,
    findings: Vec<Finding>,
}

impl<'a> Page<'a> {
    pub fn new(text: Vec<u8>, rules: &'a dyn Rules, known: &'a Known, depth: usize) -> Self {
        Self { text, rules, depth, known, cells: OnceCell::new(), findings: Vec::new() }
    }

    /// Returns where the value ends. One that is allowed or switched off is blanked as well, so
    /// that no later scanner takes a part of it for something else.
    pub fn take(&mut self, finding: Finding) -> usize {
        let (kind, end) = (finding.kind, finding.span.end);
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
        !self.known.0[kind as usize].is_empty() || self.rules.remembers(kind)
    }

    /// Whether context has given this value away, in this text or an earlier one.
    pub fn recalls(&self, kind: Kind, normal: &str) -> bool {
        self.known.0[kind as usize].contains(normal) || self.rules.recalls(kind, normal)
    }

    /// Whether nothing else is on the line, as in the output of `cut`.
    pub fn is_alone(&self, span: &Range<usize>) -> bool {
        let is_text = |byte: &&u8| !matches!(byte, b' ' | b'\r');
        let before = self.text[..span.start].iter().rev().find(is_text);
        let after = self.text[span.end..].iter().find(is_text);
        [before, after].iter().all(|byte| byte.is_none_or(|byte| *byte == b'\n'))
    }
}

/// How many bytes at the start of `text` fit.
pub fn leading(text: &[u8], fits: impl Fn(&u8) -> bool) -> usize {
    text.iter().take_while(|byte| fits(byte)).count()
}

/// How many bytes at the end of `text` fit.
pub fn trailing(text: &[u8], fits: impl Fn(&u8) -> bool) -> usize {
    text.iter().rev().take_while(|byte| fits(byte)).count()
}

pub fn is_one_of(word: &[u8], words: &[&str]) -> bool {
    words.iter().any(|listed| listed.as_bytes().eq_ignore_ascii_case(word))
}

/// Whether what comes before `after` was cut short, by a table's `...` or by Claude Code.
pub fn is_cut(after: &[u8]) -> bool {
    let breaks = leading(&after[..after.len().min(2)], |byte| *byte == b'\n');
    after[breaks..].starts_with(b"...") || after.starts_with("…".as_bytes())
}

/// A set of bytes, as a table: letters, digits and the given others.
pub const fn alphanumeric_and(others: &[u8]) -> [bool; 256] {
    let (mut set, mut at) = ([false; 256], 0);
    while at < 256 {
        set[at] |= (at as u8).is_ascii_alphanumeric();
        if at < others.len() {
            set[others[at] as usize] = true;
        }
        at += 1;
    }
    set
}

/// The first run of at least `least` bytes from `set` in a part of the text.
pub fn long_run(
    text: &[u8],
    part: Range<usize>,
    set: &[bool; 256],
    least: usize,
) -> Option<Range<usize>> {
    let fits = |byte: &u8| set[usize::from(*byte)];
    let mut start = part.start;
    while start + least <= part.end {
        // Backwards, so that most of an ordinary text is never looked at.
        match text[start..start + least].iter().rposition(|byte| !fits(byte)) {
            Some(misfit) => start += misfit + 1,
            None => return Some(start..start + leading(&text[start..part.end], fits)),
        }
    }
    None
}
