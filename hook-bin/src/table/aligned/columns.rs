//! Makes columns of a block's stripes, which are the runs of places where any row has a word. A
//! stripe may be only a part of a column: the start of its longest cell, or half of every phone number.

use std::ops::Range;

use super::block::{Block, Word};
use crate::table::grid::{Grid, Layout, Span};
use crate::table::lines::has_a_value;

/// So many rows are enough to show how the columns lie.
const SAMPLE: usize = 200;

struct Stripes<'a> {
    text: &'a [u8],
    places: Vec<Range<usize>>,
    header: Option<&'a [Word]>,
    rows: &'a [Vec<Word>],
}

/// `name` is the header of the last column, if that is printed apart.
pub fn grid(text: &[u8], block: &Block, name: Option<Span>) -> Grid {
    let stripes = Stripes::of(text, block);
    let ends = stripes.column_ends();
    let mut grid = Grid::new(Layout::Aligned);
    let mut cells = vec![0..0; ends.len()];
    if let Some(name) = name {
        cells[ends.len() - 1] = name;
        grid.push(&cells);
    }
    for row in &block.rows {
        cells.fill(0..0);
        for word in row {
            let column = ends.partition_point(|end| *end <= word.places.start).min(ends.len() - 1);
            let start =
                if cells[column].is_empty() { word.span.start } else { cells[column].start };
            cells[column] = start..word.span.end;
        }
        grid.push(&cells);
    }
    grid
}

impl<'a> Stripes<'a> {
    fn of(text: &'a [u8], block: &'a Block) -> Self {
        let mut places = Vec::new();
        let mut start = 0;
        for run in block.is_used.chunk_by(|a, b| a == b) {
            if run[0] {
                places.push(start..start + run.len());
            }
            start += run.len();
        }
        let rows = &block.rows[..block.rows.len().min(SAMPLE)];
        let has_a_header =
            rows.len() > 1 && !rows[0].iter().any(|word| has_a_value(&text[word.span.clone()]));
        let header = has_a_header.then_some(&rows[0][..]);
        Self { text, places, header, rows: &rows[usize::from(has_a_header)..] }
    }

    /// The place at which each column ends.
    fn column_ends(&self) -> Vec<usize> {
        let last = self.places.len() - 1;
        let is_tight = Vec::from_iter((0..last).map(|at| self.is_tight_after(at)));
        // Whether each stripe is in one column with the next.
        let mut goes_on = vec![false; last + 1];
        let leans_right = self.leans_right();
        for at in 0..=last {
            let may_join_left = at > 0 && is_tight[at - 1];
            let may_join_right = at < last && is_tight[at];
            if may_join_right && self.belong_together(at) {
                goes_on[at] = true;
            }
            if self.is_a_column(at) {
                continue;
            }
            if may_join_right && (leans_right || !may_join_left) {
                goes_on[at] = true;
            } else if may_join_left {
                goes_on[at - 1] = true;
            }
        }
        (0..=last).filter(|at| !goes_on[*at]).map(|at| self.places[at].end).collect()
    }

    fn words_in<'r>(&self, row: &'r [Word], stripe: usize) -> &'r [Word] {
        let places = &self.places[stripe];
        let start = row.partition_point(|word| word.places.start < places.start);
        &row[start..row.partition_point(|word| word.places.start < places.end)]
    }

    /// The words on both sides of the gap after a stripe, if the row has both.
    fn across<'r>(&self, row: &'r [Word], stripe: usize) -> Option<(&'r Word, &'r Word)> {
        self.words_in(row, stripe).last().zip(self.words_in(row, stripe + 1).first())
    }

    fn all_rows(&self) -> impl Iterator<Item = &'a [Word]> {
        self.header.into_iter().chain(self.rows.iter().map(Vec::as_slice))
    }

    /// Whether the gap after a stripe may be a space inside a cell.
    fn is_tight_after(&self, stripe: usize) -> bool {
        let pairs = self.all_rows().filter_map(|row| self.across(row, stripe));
        let mut gaps = pairs.map(|(left, right)| right.places.start - left.places.end).peekable();
        gaps.peek().is_some() && gaps.all(|gap| gap == 1)
    }

    /// Whether a stripe has cells and a header of its own, or is the index, which needs none.
    fn is_a_column(&self, stripe: usize) -> bool {
        let cells = || self.rows.iter().filter_map(|row| self.words_in(row, stripe).first());
        let is_a_count = |word: &Word| {
            word.span.len() < 4 && self.text[word.span.clone()].iter().all(u8::is_ascii_digit)
        };
        match self.header {
            Some(header) if self.words_in(header, stripe).is_empty() => {
                stripe == 0 && cells().all(is_a_count)
            }
            Some(_) => cells().next().is_some(),
            None => 2 * cells().count() > self.rows.len(),
        }
    }

    /// Whether the words on both sides of a gap read as one cell in every row: two words of a
    /// name, two halves of a phone number, or a date and its time.
    fn belong_together(&self, stripe: usize) -> bool {
        let has_two_headers =
            self.header.is_some_and(|header| self.across(header, stripe).is_some());
        let is_a_word =
            |word: &[u8]| word[0].is_ascii_alphabetic() && !word.iter().any(u8::is_ascii_digit);
        let is_a_half = |word: &[u8]| word.len() == 4 && word.iter().all(u8::is_ascii_digit);
        let are_one_cell = |(left, right): (&Word, &Word)| {
            let left = &self.text[left.span.clone()];
            let right = &self.text[right.span.clone()];
            let is_a_phone = is_a_half(left) && is_a_half(right);
            let is_a_time = left.len() == "2026-01-31".len() && matches!(right, [_, _, b':', ..]);
            let is_a_name = || self.header.is_none() && is_a_word(left) && is_a_word(right);
            is_a_phone || (is_a_time && !has_two_headers) || is_a_name()
        };
        let mut pairs = self.rows.iter().filter_map(|row| self.across(row, stripe)).peekable();
        pairs.peek().is_some() && pairs.all(are_one_cell)
    }

    /// Whether the cells end at the same place more often than they start at the same. The first
    /// column and those of numbers often lean the other way, so they count for less.
    fn leans_right(&self) -> bool {
        let mut lead = 0;
        for (stripe, places) in self.places.iter().enumerate() {
            let cells = || {
                self.all_rows()
                    .map(|row| self.words_in(row, stripe))
                    .filter(|words| !words.is_empty())
            };
            let start_alike = cells().all(|words| words[0].places.start == places.start);
            let end_alike = cells().all(|words| words[words.len() - 1].places.end == places.end);
            let first = self.rows.iter().find_map(|row| self.words_in(row, stripe).first());
            let is_of_words =
                first.is_some_and(|word| !self.text[word.span.start].is_ascii_digit());
            let weight = match stripe {
                0 => 1,
                _ if is_of_words => 6,
                _ => 2,
            };
            lead += weight * (i32::from(end_alike) - i32::from(start_alike));
        }
        lead >= 0
    }
}
