//! Judges each column of a text's tables as a whole: by its header, by what most of its cells look
//! like, and by its neighbours. No list of headers is complete, and many tables have none.

mod arrange;
mod filler;
mod header;
mod look;
pub mod names;
mod orientation;
mod stacked;
mod verdict;

use std::cmp::Reverse;
use std::ops::Range;

use super::bytes::is_blank;
use super::context::{Cell, Column, Holds, Tables};
use super::finding::Finding;
use super::page::Page;
use super::plain::Plain;
use super::rules::Rules;
use crate::base::{Basis, Kind};
use crate::table::{self, Layout};
use arrange::Table;
use look::Reader;

pub fn judge(plain: &Plain, rules: &dyn Rules) -> Tables {
    let reader = Reader::new(plain, rules);
    let mut judged = Vec::new();
    for table in tables(&reader) {
        if let Some(columns) = verdict::of(&reader, &table) {
            judged.push((table, columns));
        }
    }
    // Where two readings of a text overlap, the one that explains more of it wins.
    judged.sort_by_cached_key(|(table, columns)| Reverse(merit(table, columns)));
    let mut all = Tables::default();
    let mut is_taken = vec![false; if judged.is_empty() { 0 } else { plain.text.len() }];
    let mut records = 0;
    for (table, columns) in judged {
        for (column, verdict) in table.columns.into_iter().zip(columns) {
            for (span, row) in column.cells {
                if !is_taken[span.clone()].contains(&true) {
                    is_taken[span.clone()].fill(true);
                    let column = all.columns.len() as u32;
                    all.cells.push(Cell { span, column, record: records + row });
                }
            }
            let is_personal = matches!(verdict.holds, Holds::Names(_, Basis::Context))
                || verdict.cue.is_some_and(|cue| cue.is_direct && cue.topic.is_personal());
            for header in column.headers {
                let is_free = !is_taken[header.clone()].contains(&true);
                if is_personal && is_free && table.height > 1 && !reader.is_a_person(&header) {
                    all.headers.push(header.clone());
                }
                is_taken[header].fill(true);
            }
            all.has_births |= verdict.cue.is_some_and(|cue| cue.names(Kind::Birth));
            all.columns.push(verdict);
        }
        records += table.height;
    }
    all.cells.sort_by_key(|cell| cell.span.start);
    all
}

fn tables(reader: &Reader) -> Vec<Table> {
    let layouts = table::read(reader.text);
    let mut tables = Vec::new();
    for grid in &layouts.grids {
        arrange::add_tables(reader, grid, &mut tables);
    }
    for at in 0..tables.len() {
        if let Some(unstacked) = stacked::unstacked(reader, &tables[at]) {
            // The column's own header, such as "value", is not that of its cells.
            tables[at].columns.pop();
            tables.push(unstacked);
        }
    }
    for pairs in &layouts.runs {
        tables.extend(arrange::of_text_pairs(reader, pairs));
        tables.extend(stacked::keyed_by_people(reader, pairs));
    }
    tables
}

/// How many cells have been judged. They count double if marks or alignment show where each ends.
fn merit(table: &Table, columns: &[Column]) -> usize {
    let is_judged = |column: &&Column| {
        column.cue.is_some()
            || !matches!(
                column.holds,
                Holds::Anything | Holds::Firms | Holds::Things | Holds::Remarks
            )
    };
    let cells: usize = columns.iter().filter(is_judged).map(|column| column.height).sum();
    let is_plainly_parted = !matches!(table.layout, Some(Layout::Spaced | Layout::OneColumn));
    if is_plainly_parted { 2 * cells + 1 } else { cells }
}

/// Where the headers of a text's tables are, in order.
pub fn headers(plain: &Plain, rules: &dyn Rules) -> Vec<Range<usize>> {
    let reader = Reader::new(plain, rules);
    let mut tables = tables(&reader);
    tables.retain(|table| table.columns.len() > 1 && table.layout.is_some());
    // A sentence with commas in it can be read as headers alone, or as labels with one value each.
    tables.retain(|table| table.height > 1 || (table.height == 1 && table.runs_down));
    tables.sort_by_key(|table| Reverse(table.columns.len() * table.height as usize));
    let mut headers = Vec::<Range<usize>>::new();
    let mut covered = Vec::<Range<usize>>::new();
    for table in tables {
        let own = table.extent();
        if covered.iter().all(|other| other.end <= own.start || own.end <= other.start) {
            headers
                .extend(table.columns.iter().filter_map(|column| column.headers.first().cloned()));
            covered.push(own);
        }
    }
    headers.sort_by_key(|header| header.start);
    headers
}

/// Takes the cells that are values only because of their column: the person's own, and the pieces
/// of a number. Each stands for its own text, so that it is restored into its own cell.
pub fn take_whole_cells(page: &mut Page, part: Range<usize>) {
    let mut found = Vec::new();
    for (cell, column) in page.tables.cells_in(&part) {
        let kind = match column.holds {
            Holds::OwnValues => Kind::Private,
            Holds::Pieces(kind) => kind,
            _ => continue,
        };
        let mut start = cell.span.start;
        for piece in page.text[cell.span.clone()].split(is_blank) {
            let span = start..start + piece.len();
            start = span.end + 1;
            let Ok(typed) = str::from_utf8(piece) else { continue };
            let is_one = match kind {
                Kind::Private => {
                    typed.contains(char::is_alphanumeric) && !filler::is_missing(piece)
                }
                _ => !piece.is_empty() && piece.iter().all(u8::is_ascii_digit),
            };
            if is_one && page.rules.is_on(kind) {
                found.push(Finding::new(kind, span, typed).by(Basis::Context));
            }
        }
    }
    for finding in found {
        page.take(finding);
    }
}
