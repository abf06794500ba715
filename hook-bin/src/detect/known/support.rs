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
    by_column: FxHashMap<u32, KnownCells<'p>>,
    /// Whether the values with a key have support that holds for the whole text.
    everywhere: FxHashMap<&'p str, bool>,
}

/// The cells of one column that a known value fills.
#[derive(Default)]
struct KnownCells<'p> {
    keys: FxHashSet<&'p str>,
    count: usize,
}

/// Gathers them for each column that has no header to go by.
fn known_cells<'p>(page: &Page, matches: &'p [Match]) -> FxHashMap<u32, KnownCells<'p>> {
    let mut by_column = FxHashMap::<u32, KnownCells>::default();
    for found in matches {
        let Finding { kind, span, .. } = &found.finding;
        if (found.is_whole || *kind == Kind::Name)
            && let Some((cell, column)) = page.tables.around(span.start)
            && column.cue.is_none()
            && (*kind == Kind::Birth || cell.span == *span)
        {
            let known = by_column.entry(cell.column).or_default();
            known.keys.insert(found.key.as_str());
            known.count += 1;
        }
    }
    by_column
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
        let by_column = known_cells(page, matches);
        Self { page, findings, by_record, by_column, everywhere: FxHashMap::default() }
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
        (found.need == Need::AnySupport && self.holds_everywhere(&found.key))
            || self.is_in_a_column_of_its_like(span)
            || self.is_beside_its_record(found)
    }

    fn holds_everywhere(&mut self, key: &'p str) -> bool {
        let Page { memory, rules, .. } = self.page;
        *self.everywhere.entry(key).or_insert_with(|| {
            let is_in_this_text = memory.recall(key).iter().any(|known| memory.has_found(known));
            if is_in_this_text {
                return true;
            }
            let support = rules.support(key);
            support.is_in_a_file_read || support.is_in_the_conversation
        })
    }

    fn is_in_a_column_of_its_like(&self, span: &Range<usize>) -> bool {
        let Some((cell, column)) = self.page.tables.around(span.start) else { return false };
        let Some(known) = self.by_column.get(&cell.column) else { return false };
        known.keys.len() >= FEWEST_OF_ITS_LIKE && 2 * known.count > column.height
    }

    /// Whether another value of the same person stands in its row or near it.
    fn is_beside_its_record(&self, found: &Match) -> bool {
        let span = &found.finding.span;
        let row = self.in_the_row_of(span);
        let mut others = row.iter().chain(self.near(span)).peekable();
        if others.peek().is_none() {
            return false;
        }
        let records = self.page.rules.records(&found.key);
        if records.is_empty() {
            // An earlier release kept no records, so any name stands in for its owner.
            return found.finding.kind != Kind::Name
                && found.need == Need::AnySupport
                && self.is_beside_a_name(span, row);
        }
        others.any(|other| {
            let key = skeleton::key(other.normal.expose_secret());
            // A word of a name gets no support from that name itself, which is always in its record.
            let is_itself = other.kind == found.finding.kind && key.contains(&found.key);
            !is_itself
                && self.page.rules.records(&key).iter().any(|record| records.contains(record))
        })
    }

    fn in_the_row_of(&self, span: &Range<usize>) -> &[&'p Finding] {
        let Some((cell, _)) = self.page.tables.around(span.start) else { return &[] };
        let Some(row) = self.by_record.get(&cell.record) else { return &[] };
        &row[..row.len().min(MOST_IN_A_ROW)]
    }

    fn near(&self, span: &Range<usize>) -> impl Iterator<Item = &&'p Finding> {
        let first = self.findings.partition_point(|other| other.span.end + REACH < span.start);
        self.findings[first..].iter().take_while(|other| other.span.start < span.end + REACH)
    }

    fn is_beside_a_name(&self, span: &Range<usize>, row: &[&Finding]) -> bool {
        let line = self.page.line_around(span.start, REACH);
        self.page.kinds_in(line).any(|kind| kind == Kind::Name)
            || row.iter().any(|other| other.kind == Kind::Name)
    }
}
