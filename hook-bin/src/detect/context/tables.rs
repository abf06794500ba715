//! The tables in a text, and what each of their columns holds.
#![allow(dead_code)]

use std::ops::Range;

use super::{Cell, Cue, Topic, Words, label, table};
use crate::base::Kind;

/// Where a cell is. Both numbers are unique within one text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub record: u32,
    pub column: u32,
}

/// What a value's own label or column calls it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Says {
    ThisKind,
    SomethingElse,
    Nothing,
}

pub struct Tables {
    cells: Vec<Cell>,
    /// Where each line ends.
    lines: Vec<usize>,
    columns: Vec<Vec<Range<usize>>>,
}

impl Tables {
    pub fn read(text: &[u8], words: &Words) -> Self {
        let cells = table::cells(text, words);
        let mut columns = Vec::new();
        for cell in &cells {
            columns.resize(columns.len().max(cell.column + 1), Vec::new());
            columns[cell.column].push(cell.span.clone());
        }
        Self { cells, lines: memchr::memchr_iter(b'\n', text).collect(), columns }
    }

    /// The cells that end after `at`.
    pub fn cells_from(&self, at: usize) -> &[Cell] {
        &self.cells[self.cells.partition_point(|cell| cell.span.end <= at)..]
    }

    fn around(&self, at: usize) -> Option<&Cell> {
        self.cells_from(at).first().filter(|cell| cell.span.start <= at)
    }

    pub fn cell(&self, at: usize) -> Option<Range<usize>> {
        Some(self.around(at)?.span.clone())
    }

    pub fn place(&self, at: usize) -> Option<Place> {
        let record = self.lines.partition_point(|end| *end < at) as u32;
        Some(Place { record, column: self.around(at)?.column as u32 })
    }

    pub fn cells_of(&self, column: u32) -> &[Range<usize>] {
        &self.columns[column as usize]
    }

    pub fn has_a_column_of(&self, kind: Kind) -> bool {
        self.cells.iter().any(|cell| cell.cue.names(kind))
    }

    pub fn says(&self, _at: usize, cue: Option<Cue>, kind: Kind) -> Says {
        match cue {
            Some(cue) if cue.names(kind) => Says::ThisKind,
            Some(cue) if cue.is_direct && cue.topic != Topic::Id => Says::SomethingElse,
            _ => Says::Nothing,
        }
    }

    /// A direct cue beats a near one, and then a value's own label beats its column.
    pub fn cue(
        &self,
        text: &[u8],
        span: &Range<usize>,
        words: &Words,
        kind_before: impl Fn() -> Option<Kind>,
    ) -> Option<Cue> {
        let cell = self.around(span.start);
        let from = cell.filter(|cell| cell.cue.is_direct).map_or(0, |cell| cell.span.start);
        let before =
            label::before(&text[from..span.start], words).and_then(|cue| match cue.topic {
                Topic::Same => Some(Cue { topic: Topic::Kind(kind_before()?), ..cue }),
                _ => Some(cue),
            });
        if before.is_some_and(|cue| cue.is_direct) {
            return before;
        }
        let column = cell.map(|cell| cell.cue_for(text, span));
        let cues = [column, label::after(text, span, words), before].into_iter().flatten();
        cues.min_by_key(|cue| (!cue.is_direct, !cue.topic.is_personal()))
    }
}
