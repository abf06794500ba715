//! Decides whether a known but common value is that person's here, or only happens to be the same
//! day, word or figure. Its own label decides first, in either direction.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use secrecy::ExposeSecret;

use crate::base::Kind;
use crate::detect::bytes::is_blank;
use crate::detect::context::Says;
use crate::detect::finding::Finding;
use crate::detect::page::Page;
use crate::detect::skeleton;

/// How far from a value another of its record may stand, outside a table.
const REACH: usize = 120;
/// A row with more values than this is no one person's.
const MOST_IN_A_ROW: usize = 64;
/// A column is one of known values if it has this many different ones, and they are most of it.
const FEWEST_OF_ITS_LIKE: usize = 3;

/// What it takes to hide a known value where it has been found.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Nothing,
    /// Having been hidden in this text or conversation, or being in a file that the call has read,
    /// is enough.
    AnySupport,
    /// It is so common that only what stands with it counts: its label, its record or its column.
    SupportInPlace,
}

pub struct Match {
    pub finding: Finding,
    /// The one that it was found by.
    pub key: String,
    pub need: Need,
    /// It is all of the known value, and not a given name or half of a number.
    pub is_whole: bool,
}

pub fn take_the_supported(page: &mut Page, mut matches: Vec<Match>) {
    let is_free =
        |page: &Page, found: &Match| !page.text[found.finding.span.clone()].iter().any(is_blank);
    matches.retain(|found| is_free(page, found));
    if matches.is_empty() {
        return;
    }
    let mut evidence = Evidence::new(page, &matches);
    let verdicts = Vec::from_iter(matches.iter().map(|found| evidence.supports(found)));
    for (found, is_supported) in matches.into_iter().zip(verdicts) {
        if is_supported && is_free(page, &found) {
            page.take(found.finding);
        }
    }
}

struct Evidence<'p, 'a> {
    page: &'p Page<'a>,
    /// All that has been found so far, in the text's order.
    findings: Vec<&'p Finding>,
    by_record: FxHashMap<u32, Vec<&'p Finding>>,
    /// For each column, the keys of the known values that fill a cell of it, and how many cells do.
    known_cells: FxHashMap<u32, (FxHashSet<&'p str>, usize)>,
    /// Whether the values with a key have support that holds for the whole text.
    everywhere: FxHashMap<&'p str, bool>,
}

impl<'p, 'a> Evidence<'p, 'a> {
    fn new(page: &'p Page<'a>, matches: &'p [Match]) -> Self {
        let mut findings = Vec::from_iter(page.findings());
        findings.sort_by_key(|finding| finding.span.start);
        let mut by_record = FxHashMap::<_, Vec<_>>::default();
        for finding in &findings {
            if let Some(record) = finding.record {
                by_record.entry(record).or_default().push(*finding);
            }
        }
        let mut known_cells = FxHashMap::<_, (FxHashSet<_>, _)>::default();
        for found in
            matches.iter().filter(|found| found.is_whole || found.finding.kind == Kind::Name)
        {
            let span = &found.finding.span;
            if let Some((cell, column)) = page.tables.around(span.start)
                && column.cue.is_none()
                && (found.finding.kind == Kind::Birth || cell.span == *span)
            {
                let (keys, cells) = known_cells.entry(cell.column).or_default();
                keys.insert(found.key.as_str());
                *cells += 1;
            }
        }
        Self { page, findings, by_record, known_cells, everywhere: FxHashMap::default() }
    }

    fn supports(&mut self, found: &'p Match) -> bool {
        let Finding { kind, span, .. } = &found.finding;
        if found.need == Need::Nothing {
            return true;
        }
        // A word such as "order" before a given name says nothing about it.
        if *kind != Kind::Name {
            match self.page.says(span, *kind) {
                Says::ThisKind => return true,
                Says::SomethingElse if *kind != Kind::Private => return false,
                _ => {}
            }
        }
        found.need == Need::AnySupport && self.holds_everywhere(&found.key)
            || self.is_in_a_column_of_its_like(span)
            || self.is_beside_its_record(found)
    }

    fn holds_everywhere(&mut self, key: &'p str) -> bool {
        let Page { memory, rules, .. } = self.page;
        *self.everywhere.entry(key).or_insert_with(|| {
            memory.recall(key).iter().any(|known| memory.has_found(known)) || {
                let support = rules.support(key);
                support.is_in_a_file_read || support.is_in_the_conversation
            }
        })
    }

    fn is_in_a_column_of_its_like(&self, span: &Range<usize>) -> bool {
        let Some((cell, column)) = self.page.tables.around(span.start) else { return false };
        let known = self.known_cells.get(&cell.column);
        known.is_some_and(|(keys, cells)| {
            keys.len() >= FEWEST_OF_ITS_LIKE && 2 * cells > column.height
        })
    }

    fn is_beside_its_record(&self, found: &Match) -> bool {
        let span = &found.finding.span;
        let record = self.page.tables.around(span.start).map(|(cell, _)| cell.record);
        let in_its_row = record
            .and_then(|record| self.by_record.get(&record))
            .into_iter()
            .flatten()
            .take(MOST_IN_A_ROW);
        let first = self.findings.partition_point(|other| other.span.end + REACH < span.start);
        let near =
            self.findings[first..].iter().take_while(|other| other.span.start < span.end + REACH);
        let mut others = in_its_row.clone().chain(near).peekable();
        if others.peek().is_none() {
            return false;
        }
        let records = self.page.rules.records(&found.key);
        if records.is_empty() {
            // An earlier release kept no records, so any name stands in for its owner.
            let mut in_its_line = self.page.kinds_in(self.page.line_around(span.start, REACH));
            return found.finding.kind != Kind::Name
                && found.need == Need::AnySupport
                && (in_its_line.any(|kind| kind == Kind::Name)
                    || in_its_row.into_iter().any(|other| other.kind == Kind::Name));
        }
        others.any(|other| {
            let key = skeleton::key(other.normal.expose_secret());
            // A word of a name gets no support from that name itself, which is always in its record.
            let is_itself = other.kind == found.finding.kind && key.contains(&found.key);
            !is_itself
                && self.page.rules.records(&key).iter().any(|record| records.contains(record))
        })
    }
}
