//! Rows of cells, each a place in a text.

use std::ops::Range;

pub type Span = Range<usize>;

/// How a grid was printed, which says how sure it is to be a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Html,
    /// Each row is a list, mostly in brackets, and may have a name.
    Lists,
    Delimited,
    Aligned,
    /// Only spaces part its cells, and they do not line up. It may as well be a sentence.
    Spaced,
    /// It has one cell on each line.
    OneColumn,
}

pub struct Grid {
    pub layout: Layout,
    cells: Vec<Span>,
    rows: Vec<Row>,
}

struct Row {
    cells: Range<usize>,
    label: Option<Span>,
    follows_a_gap: bool,
}

impl Grid {
    pub(super) fn new(layout: Layout) -> Self {
        Self { layout, cells: Vec::new(), rows: Vec::new() }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Rows may differ in length. An empty cell has an empty span.
    pub fn row(&self, at: usize) -> &[Span] {
        &self.cells[self.rows[at].cells.clone()]
    }

    /// What a row in brackets is called, as in `"phones": […]`.
    pub fn label(&self, at: usize) -> Option<Span> {
        self.rows[at].label.clone()
    }

    /// Whether an empty line stands between this row and the one above.
    pub fn follows_a_gap(&self, at: usize) -> bool {
        self.rows[at].follows_a_gap
    }

    pub(super) fn push(&mut self, cells: &[Span]) {
        self.push_with(cells, None, false);
    }

    pub(super) fn push_with(&mut self, cells: &[Span], label: Option<Span>, follows_a_gap: bool) {
        let start = self.cells.len();
        self.cells.extend_from_slice(cells);
        self.rows.push(Row { cells: start..self.cells.len(), label, follows_a_gap });
    }

    pub(super) fn last_width(&self) -> usize {
        self.rows.last().map_or(0, |row| row.cells.len())
    }
}
