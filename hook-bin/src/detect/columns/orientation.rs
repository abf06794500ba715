//! Tells which way a table runs. Labels show it where Garim knows them. Otherwise the cells do:
//! those of one column look alike, and those of one record do not.

use std::ops::Range;

use super::look::{Label, Look, Reader};
use crate::table::{Grid, Layout, Span};

/// So many rows and columns are enough to tell.
const SAMPLE: usize = 24;

pub enum Orientation {
    /// Each row is a record.
    Down,
    /// Each column is a record, and the one at `labels` names the rows.
    Across { labels: usize },
    /// Each row is one column of a list, and nothing names it.
    AcrossWithoutLabels,
    /// Each label has its value in the next cell.
    Form,
}

/// What is in one row.
#[derive(Default)]
pub struct RowFacts {
    pub filled: usize,
    pub labels: usize,
    pub personal_labels: usize,
    dates: usize,
    other_values: usize,
    /// How many cells have the same words as the one before.
    repeats: usize,
}

impl RowFacts {
    pub fn of(reader: &Reader, row: &[Span]) -> Self {
        let mut facts = Self::default();
        let mut labels = Vec::new();
        for cell in row.iter().filter(|cell| !cell.is_empty()) {
            facts.filled += 1;
            match reader.look(cell) {
                // `2026-01` names a month.
                Look::Date => facts.dates += 1,
                Look::Number(6) if reader.bytes(cell).starts_with(b"20") => facts.dates += 1,
                look if look.is_a_value() => facts.other_values += 1,
                _ if labels.len() > SAMPLE || labels.contains(&reader.bytes(cell)) => {}
                _ => {
                    let Some(label) = reader.label(cell) else { continue };
                    labels.push(reader.bytes(cell));
                    facts.personal_labels += usize::from(label == Label::Personal);
                }
            }
        }
        let is_a_repeat = |pair: &&[Span]| {
            reader.bytes(&pair[0]) == reader.bytes(&pair[1]) && reader.look(&pair[0]) == Look::Words
        };
        let repeats = row.windows(2).filter(is_a_repeat).count();
        Self { labels: labels.len(), repeats, ..facts }
    }

    /// A header has no value in it, though a list of people may have a column for each day.
    /// A row that often repeats itself is the cells of one column, such as each person's team.
    pub fn could_be_a_header(&self) -> bool {
        let looks_like_data = self.dates > 0 || 3 * self.repeats > self.filled;
        self.other_values == 0 && (!looks_like_data || self.personal_labels > 0)
    }

    fn has_a_value(&self) -> bool {
        self.dates + self.other_values > 0
    }
}

/// How often a value has a neighbour that looks as it does.
#[derive(Default)]
struct Agreement {
    alike: usize,
    all: usize,
}

impl Agreement {
    fn add(&mut self, one: Look, other: Look) {
        let has_an_empty_cell = one == Look::Empty || other == Look::Empty;
        let has_a_value = one.is_a_value() || other.is_a_value();
        if has_an_empty_cell || !has_a_value {
            return;
        }
        let are_alike = match (one, other) {
            (Look::Number(digits), Look::Number(others)) => digits.abs_diff(others) < 2,
            _ => one == other,
        };
        self.alike += usize::from(are_alike);
        self.all += 1;
    }

    /// At least six pairs in ten are alike.
    fn is_high(&self) -> bool {
        self.all > 0 && 10 * self.alike >= 6 * self.all
    }

    /// Fewer than half of several pairs are alike.
    fn is_low(&self) -> bool {
        self.all > 1 && 2 * self.alike < self.all
    }
}

/// The top left corner of a table, from its first column with words in it.
struct Corner<'a, 't> {
    reader: &'a Reader<'t>,
    rows: Vec<&'a [Span]>,
    looks: Vec<Vec<Look>>,
    downwards: Agreement,
    sideways: Agreement,
}

pub fn of(reader: &Reader, grid: &Grid, rows: Range<usize>) -> Orientation {
    if matches!(grid.layout, Layout::Spaced | Layout::OneColumn) {
        return Orientation::Down;
    }
    // In a long list of labels and values, each label may fill many rows.
    let is_narrow = grid.row(rows.start).len() <= 3;
    let stride = if is_narrow { rows.len().div_ceil(SAMPLE) } else { 1 };
    let rows = Vec::from_iter(rows.step_by(stride).take(SAMPLE).map(|at| grid.row(at)));
    // Line numbers, an index and the edge of a box come before the labels.
    let is_margin = |at: &usize| {
        let mut cells = rows.iter().filter_map(|row| row.get(*at));
        cells.all(|cell| matches!(reader.look(cell), Look::Empty | Look::Figure))
    };
    let labels = (0..SAMPLE).take_while(is_margin).count();
    let corner = Corner::new(reader, &rows, labels);
    if corner.rows.is_empty() {
        Orientation::Down
    } else if corner.is_a_form() {
        Orientation::Form
    } else if corner.has_only_lists() {
        Orientation::AcrossWithoutLabels
    } else if !corner.runs_across() {
        Orientation::Down
    } else if corner.width() == 2 {
        Orientation::Form
    } else {
        Orientation::Across { labels }
    }
}

impl<'a, 't> Corner<'a, 't> {
    fn new(reader: &'a Reader<'t>, rows: &[&'a [Span]], first: usize) -> Self {
        let rows = rows.iter().filter(|row| row.len() > first);
        let rows = Vec::from_iter(rows.map(|row| &row[first..row.len().min(first + SAMPLE)]));
        let looks_of = |row: &[Span]| Vec::from_iter(row.iter().map(|cell| reader.look(cell)));
        let looks = Vec::from_iter(rows.iter().copied().map(looks_of));
        let mut downwards = Agreement::default();
        let mut sideways = Agreement::default();
        // The first row with a value differs from its header, which says nothing.
        let body =
            looks.iter().position(|row| row.iter().any(|look| look.is_a_value())).unwrap_or(0);
        for pair in looks[body..].windows(2) {
            for (above, below) in pair[0].iter().zip(&pair[1]) {
                downwards.add(*above, *below);
            }
        }
        for row in &looks {
            for pair in row[1..].windows(2) {
                sideways.add(pair[0], pair[1]);
            }
        }
        Self { reader, rows, looks, downwards, sideways }
    }

    fn width(&self) -> usize {
        let widths =
            self.looks.iter().filter_map(|row| row.iter().rposition(|look| *look != Look::Empty));
        widths.max().map_or(0, |last| last + 1)
    }

    fn has_values_in(&self, column: usize) -> bool {
        self.looks.iter().any(|row| row.get(column).is_some_and(|look| look.is_a_value()))
    }

    /// Whether labels stand among the values, two or more to a row.
    fn is_a_form(&self) -> bool {
        if self.width() < 3 || self.has_values_in(0) {
            return false;
        }
        if self.has_labels_and_values_in_turn() {
            return true;
        }
        if self.downwards.is_high() {
            return self.is_a_row_of_a_form(0) && self.reader.label(&self.rows[0][0]).is_some();
        }
        let first = RowFacts::of(self.reader, self.rows[0]);
        let has_a_header =
            first.labels > 1 && 3 * first.labels > 2 * first.filled && !self.is_a_row_of_a_form(0);
        !has_a_header && (0..self.rows.len()).any(|at| self.is_a_row_of_a_form(at))
    }

    /// Whether every other column has no value, and the third has words as a column of labels would.
    fn has_labels_and_values_in_turn(&self) -> bool {
        self.width() >= 4
            && self.downwards.is_low()
            && (0..self.width()).step_by(2).all(|column| !self.has_values_in(column))
            && self.looks.iter().filter(|row| row.get(2) == Some(&Look::Words)).count() > 2
    }

    /// Whether a label for personal data stands before its value, with another label in the row.
    fn is_a_row_of_a_form(&self, at: usize) -> bool {
        let cells = Vec::from_iter(self.rows[at].iter().filter(|cell| !cell.is_empty()));
        let is_filled_in = |pair: &[&Span]| self.is_filled_in(pair[0], pair[1]);
        let has_another_label = || cells[1..].iter().any(|cell| self.reader.label(cell).is_some());
        cells.len() > 2 && has_another_label() && cells.windows(2).any(is_filled_in)
    }

    /// Whether the first cell is a label for personal data, and the second a value or a person.
    fn is_filled_in(&self, label: &Span, value: &Span) -> bool {
        let is_a_person = || self.reader.label(value).is_none() && self.reader.is_a_person(value);
        self.reader.label(label) == Some(Label::Personal)
            && (self.reader.look(value).is_a_value() || is_a_person())
    }

    /// Whether the cells of each row are alike from the first on, and those of the columns are not.
    fn has_only_lists(&self) -> bool {
        self.width() > 2
            && self.has_values_in(0)
            && self.downwards.is_low()
            && self.sideways.is_high()
    }

    fn runs_across(&self) -> bool {
        if self.width() < 2 || self.has_values_in(0) {
            return false;
        }
        let first_cells = Vec::from_iter(self.rows.iter().map(|row| row[0].clone()));
        let left = RowFacts::of(self.reader, &first_cells);
        let below = RowFacts::of(self.reader, &self.first_cells_of_filled_rows());
        let top = RowFacts::of(self.reader, &self.rows[0][1..]);
        let top_labels = if top.has_a_value() { 0 } else { top.labels };
        if top_labels > 0 && self.downwards.is_high() && self.downwards.all > 1 {
            return false;
        }
        if left.personal_labels > 1 && left.labels > top_labels {
            return true;
        }
        if top.personal_labels > 0 && !top.has_a_value() {
            return false;
        }
        let starts_with_a_label = self.reader.label(&first_cells[0]).is_some();
        let is_a_pair = starts_with_a_label && self.width() == 2;
        let is_labelled = if self.rows.len() == 1 {
            is_a_pair
        } else {
            let has_labels_only_on_the_left = below.personal_labels > 0 && top_labels == 0;
            (has_labels_only_on_the_left && !self.downwards.is_high())
                || (is_a_pair && top.has_a_value())
        };
        is_labelled || self.looks_as_if_it_runs_across(&first_cells)
    }

    /// Under the first row, those that have something beside them. The name of a pivot table's index
    /// has nothing.
    fn first_cells_of_filled_rows(&self) -> Vec<Span> {
        let is_filled = |row: &&&[Span]| row[1..].iter().any(|cell| !cell.is_empty());
        self.rows[1..].iter().filter(is_filled).map(|row| row[0].clone()).collect()
    }

    /// Whether cells are alike along the rows and not down the columns, and the rows are not people's.
    fn looks_as_if_it_runs_across(&self, first_cells: &[Span]) -> bool {
        let starts_with_people =
            || first_cells.iter().skip(1).take(3).all(|cell| self.reader.is_a_person(cell));
        let has_even_rows = || self.width() == 2 || self.sideways.is_high();
        self.downwards.is_low() && has_even_rows() && !starts_with_people()
    }
}
