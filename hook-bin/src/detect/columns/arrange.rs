//! Turns a grid into tables of columns: finds where one table ends and the next starts, which rows
//! are its header, and gathers the cells under each.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::look::{Label, Look, Reader};
use super::orientation::{self, Orientation, RowFacts};
use crate::table::{Grid, Layout, Pair, Span, has_a_value};

/// Room for a title, a note and two rows of headings.
const MOST_HEADER_ROWS: usize = 5;
const LONGEST_CELL: usize = 512;

pub struct Table {
    pub columns: Vec<Column>,
    /// How many records it has.
    pub height: u32,
    /// `None` if each value has its label before it, with a colon or the like between them.
    pub layout: Option<Layout>,
    /// Its headers stand above their cells, and not beside them.
    pub runs_down: bool,
}

#[derive(Default)]
pub struct Column {
    /// The nearest to its cells comes first.
    pub headers: Vec<Span>,
    /// Those that are not empty, each with the number of its record.
    pub cells: Vec<(Span, u32)>,
}

impl Column {
    fn add(&mut self, cell: &Span, record: usize) {
        if (1..=LONGEST_CELL).contains(&cell.len()) {
            self.cells.push((cell.clone(), record as u32));
        }
    }
}

impl Table {
    /// From the start of its first cell to the end of its last.
    pub fn extent(&self) -> Span {
        let cells = || self.columns.iter().flat_map(|column| &column.cells);
        let start = cells().map(|(cell, _)| cell.start).min().unwrap_or(0);
        start..cells().map(|(cell, _)| cell.end).max().unwrap_or(0)
    }
}

pub fn add_tables(reader: &Reader, grid: &Grid, tables: &mut Vec<Table>) {
    if !may_matter(reader, grid) {
        return;
    }
    if has_named_lists(reader, grid) {
        let lists = (0..grid.height()).map(|at| (grid.label(at).unwrap_or(0..0), grid.row(at)));
        tables.push(across(lists, grid.layout));
        return;
    }
    // The cards of a form are one table, though empty rows part them.
    let mut pairs = Vec::new();
    for rows in sections(reader, grid) {
        match orientation::of(reader, grid, rows.clone()) {
            Orientation::Down => tables.push(down(reader, grid, rows)),
            Orientation::Across { labels } => {
                let rows = rows.filter_map(|at| grid.row(at).get(labels..)?.split_first());
                tables.push(across(rows.map(|(label, cells)| (label.clone(), cells)), grid.layout));
            }
            Orientation::AcrossWithoutLabels => {
                tables.push(across(rows.map(|at| (0..0, grid.row(at))), grid.layout));
            }
            Orientation::Form => {
                for at in rows {
                    add_pairs(reader, grid.row(at), &mut pairs);
                }
            }
        }
    }
    if !pairs.is_empty() {
        tables.push(of_pairs(reader, pairs.iter(), Some(grid.layout)));
    }
}

/// A quick first test, which most of the lists in source code and in sentences fail.
fn may_matter(reader: &Reader, grid: &Grid) -> bool {
    if !reader.rules.own_columns().is_empty() {
        return true;
    }
    let mut cells = (0..grid.height()).flat_map(|at| grid.row(at));
    // One row has no header above it, so its cells must speak for themselves.
    let is_telling = |cell: &[u8]| {
        grid.height() > 1 || has_a_value(cell) || !cell.is_ascii() || cell.contains(&b' ')
    };
    cells.any(|cell| may_be_personal(reader.bytes(cell)) && is_telling(reader.bytes(cell)))
}

/// Whether a cell has two digits, or starts as a name does.
fn may_be_personal(cell: &[u8]) -> bool {
    let is_of_a_name = |byte: &u8| byte.is_ascii_alphabetic() || b" ,.-'".contains(byte);
    let is_of_a_value = |byte: &&u8| !byte.is_ascii() || byte.is_ascii_digit() || **byte == b'@';
    match cell {
        [] => false,
        [0x80..=0xff, ..] => true,
        [b'A'..=b'Z', ..] if cell.iter().all(is_of_a_name) => true,
        _ => cell.iter().filter(is_of_a_value).nth(1).is_some(),
    }
}

/// Whether each row is a column under its own name, and not `Row 1`, `Row 2` and so on.
fn has_named_lists(reader: &Reader, grid: &Grid) -> bool {
    let letters = |at: usize| {
        let label = reader.bytes(&grid.label(at)?);
        let letters = Vec::from_iter(
            label.iter().filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()),
        );
        (!letters.is_empty()).then_some(letters)
    };
    let last = grid.height() - 1;
    let are_people = || {
        (0..=last.min(2)).all(|at| grid.label(at).is_some_and(|label| reader.is_a_person(&label)))
    };
    letters(0).is_some()
        && letters(last).is_some()
        && (last == 0 || (letters(0) != letters(last) && !are_people()))
}

/// The rows of each table in a grid.
fn sections(reader: &Reader, grid: &Grid) -> Vec<Range<usize>> {
    // On its side, a row of teams' names would pass for a new header.
    let is_one_block = (1..grid.height())
        .all(|at| !grid.follows_a_gap(at) && grid.row(at).len() == grid.row(0).len());
    let runs_across = || {
        let orientation = orientation::of(reader, grid, 0..grid.height());
        matches!(orientation, Orientation::Across { .. } | Orientation::AcrossWithoutLabels)
    };
    if grid.height() == 1 || (is_one_block && runs_across()) {
        return Vec::from_iter(Some(0..grid.height()));
    }
    let mut sections = Vec::new();
    let mut start = 0;
    let mut has_a_header = false;
    let mut follows_a_header = false;
    for at in 0..grid.height() {
        let row = grid.row(at);
        let next = (at + 1 < grid.height()).then(|| grid.row(at + 1));
        let is_a_header = is_a_new_header(reader, grid, at);
        let starts_a_new_width =
            row.len() != grid.row(start).len() && next.is_some_and(|next| next.len() == row.len());
        let is_set_apart = || grid.follows_a_gap(at) && row.len() != grid.row(at - 1).len();
        let is_another_shape = starts_a_new_width && (!has_a_header || is_set_apart());
        let is_a_second_header_row =
            follows_a_header && !grid.follows_a_gap(at) && row.len() == grid.row(at - 1).len();
        let starts_a_table = (is_a_header && !is_a_second_header_row) || is_another_shape;
        if at > start && starts_a_table {
            sections.push(start..at);
            start = at;
            has_a_header = false;
        }
        has_a_header |= is_a_header;
        follows_a_header = is_a_header;
    }
    sections.push(start..grid.height());
    sections
}

/// A row that says "Mobile" in its column of types must not displace the real header.
fn is_a_new_header(reader: &Reader, grid: &Grid, at: usize) -> bool {
    let row = grid.row(at);
    if at > 0 && row.iter().any(|cell| has_a_value(reader.bytes(cell))) {
        return false;
    }
    let facts = RowFacts::of(reader, row);
    let is_at_a_start = at == 0 || grid.follows_a_gap(at);
    let is_above_values = || {
        at + 1 < grid.height() && facts.filled > 1 && is_in_contrast(reader, row, grid.row(at + 1))
    };
    let has_the_labels = match facts.labels {
        0 => false,
        1 => {
            let heads_one_column = row.len() == 1 && facts.personal_labels == 1;
            heads_one_column || (is_at_a_start && facts.filled > 1)
        }
        _ => facts.personal_labels > 0 || is_at_a_start || is_above_values(),
    };
    let is_one = has_the_labels || (is_at_a_start && is_above_values());
    is_one && facts.could_be_a_header() && !has_a_person(reader, row)
}

/// Whether a cell of the row is someone's name, and cannot be read as a label.
fn has_a_person(reader: &Reader, row: &[Span]) -> bool {
    row.iter().any(|cell| reader.is_a_person(cell) && reader.label(cell).is_none())
}

/// Whether a row has words where the one below it has a value.
fn is_in_contrast(reader: &Reader, row: &[Span], below: &[Span]) -> bool {
    let mut pairs = row.iter().zip(below);
    pairs.any(|(above, below)| reader.look(below).is_a_value() && reader.look(above) == Look::Words)
}

/// How many rows at the top are titles and headers.
fn count_header_rows(reader: &Reader, grid: &Grid, rows: Range<usize>) -> usize {
    let mut count = 0;
    let mut has_headers = false;
    for at in rows.clone().take(MOST_HEADER_ROWS) {
        let row = grid.row(at);
        let facts = RowFacts::of(reader, row);
        if !facts.could_be_a_header() {
            break;
        }
        let is_above_values =
            || (at + 1..rows.end).take(3).any(|below| is_in_contrast(reader, row, grid.row(below)));
        let is_a_title = facts.filled < 2 && row.len() > 1 && facts.labels == 0;
        let is_one = if has_headers {
            // Under merged cells stands a second row of headers, and under pandas' the name of its index.
            let above = grid.row(at - 1);
            let names_the_index =
                could_name_the_index(grid, at) && (above[0].is_empty() || facts.labels == 1);
            let fills_gaps = count_empty(above) != count_empty(row);
            let has_labels = facts.personal_labels > 0 && facts.filled > 1;
            let is_a_second_row = || fills_gaps && (has_labels || is_above_values());
            (names_the_index || is_a_second_row()) && !has_a_person(reader, row)
        } else {
            let may_be_one = facts.labels == 1 || is_a_title;
            // The headers of a pivot table are any words, but its index has its name below them.
            let is_above_the_index = || {
                at + 1 < rows.end
                    && facts.filled > 1
                    && could_name_the_index(grid, at + 1)
                    && reader.label(&grid.row(at + 1)[0]).is_some()
            };
            facts.labels > 1
                || is_above_values()
                || is_above_the_index()
                || (may_be_one && !has_a_person(reader, row))
        };
        if !is_one {
            break;
        }
        has_headers |= !is_a_title;
        count += 1;
    }
    count
}

/// Whether a row has only its first cell, as the one in which pandas names a table's index.
fn could_name_the_index(grid: &Grid, at: usize) -> bool {
    let row = grid.row(at);
    grid.layout == Layout::Aligned && count_empty(row) + 1 == row.len() && !row[0].is_empty()
}

fn count_empty(row: &[Span]) -> usize {
    row.iter().filter(|cell| cell.is_empty()).count()
}

/// Makes a column for each header in these rows. Also returns the width of the lowest row.
fn headed_columns(grid: &Grid, header_rows: Range<usize>) -> (Vec<Column>, Option<usize>) {
    let mut columns = Vec::<Column>::new();
    let mut width = None;
    for at in header_rows.clone().rev() {
        let row = grid.row(at);
        let is_a_title = row.len() - count_empty(row) < 2;
        if is_a_title && at + 1 < header_rows.end && grid.layout != Layout::Aligned {
            continue;
        }
        let is_lowest = width.is_none();
        width.get_or_insert(row.len());
        columns.resize_with(columns.len().max(row.len()), Column::default);
        // An upper header goes on to the right, over the cells that it is merged with.
        let may_be_merged = !is_lowest && !is_a_title;
        let mut merged = None;
        for (column, cell) in columns.iter_mut().zip(row) {
            if !cell.is_empty() {
                if may_be_merged {
                    merged = Some(cell.clone());
                }
                column.headers.push(cell.clone());
            } else if !column.headers.is_empty() {
                column.headers.extend(merged.clone());
            }
        }
    }
    (columns, width)
}

/// Each row is a record, under any rows of headers.
fn down(reader: &Reader, grid: &Grid, rows: Range<usize>) -> Table {
    let body = rows.start + count_header_rows(reader, grid, rows.clone())..rows.end;
    let (mut columns, width) = headed_columns(grid, rows.start..body.start);
    for at in body.clone() {
        let row = without_line_numbers(reader, grid.row(at), width);
        columns.resize_with(columns.len().max(row.len()), Column::default);
        for (column, cell) in columns.iter_mut().zip(row) {
            column.add(cell, at - body.start);
        }
    }
    Table { columns, height: body.len() as u32, layout: Some(grid.layout), runs_down: true }
}

/// Rows that are read from the middle of a file, or that R has written, have numbers that the header
/// has not.
fn without_line_numbers<'r>(reader: &Reader, row: &'r [Span], width: Option<usize>) -> &'r [Span] {
    let is_a_number = |cell: &Span| {
        reader.bytes(cell).iter().all(u8::is_ascii_digit)
            && matches!(reader.text[cell.end..], [b'\t', ..] | [b'"', b' ', ..])
    };
    match width.and_then(|width| row.len().checked_sub(width)) {
        Some(extra @ 1..=2) if row[..extra].iter().all(is_a_number) => &row[extra..],
        _ => row,
    }
}

/// Each row is a column: its label, and its cells.
fn across<'r>(rows: impl Iterator<Item = (Span, &'r [Span])>, layout: Layout) -> Table {
    let mut table =
        Table { columns: Vec::new(), height: 0, layout: Some(layout), runs_down: false };
    for (label, cells) in rows {
        let mut column = Column { headers: Vec::from([label]), cells: Vec::new() };
        for (record, cell) in cells.iter().enumerate() {
            column.add(cell, record);
        }
        table.height = table.height.max(cells.len() as u32);
        table.columns.push(column);
    }
    table
}

/// In a row of a form, each label has its value in the next cell. After a label that Garim knows,
/// empty cells are passed over, since it may be merged with them.
fn add_pairs(reader: &Reader, row: &[Span], pairs: &mut Vec<Pair>) {
    let mut at = 0;
    while at + 1 < row.len() {
        let label = &row[at];
        at += 1;
        if !matches!(reader.look(label), Look::Words | Look::Mixed) {
            continue;
        }
        let is_known = reader.label(label).is_some();
        let gap =
            if is_known { row[at..].iter().take_while(|cell| cell.is_empty()).count() } else { 0 };
        let Some(value) = row.get(at + gap) else { break };
        let is_its_value = match reader.label(value) {
            Some(Label::Personal) => false,
            Some(Label::Other) => gap == 0,
            None => true,
        };
        if is_its_value {
            pairs.push(Pair { label: label.clone(), value: value.clone() });
            at += gap + 1;
        }
    }
}

/// Only the values that may matter get a column, since logs and source code are full of pairs.
pub fn of_text_pairs(reader: &Reader, pairs: &[Pair]) -> Option<Table> {
    let keeps_all = !reader.rules.own_columns().is_empty();
    let mut kept = pairs
        .iter()
        .filter(|pair| keeps_all || may_be_personal(reader.bytes(&pair.value)))
        .peekable();
    kept.peek()?;
    Some(of_pairs(reader, kept, None))
}

/// A label that comes again starts the next record.
fn of_pairs<'p>(
    reader: &Reader,
    pairs: impl Iterator<Item = &'p Pair>,
    layout: Option<Layout>,
) -> Table {
    let mut columns = Vec::<Column>::new();
    // For each label, its column and the last record that had it.
    let mut seen = FxHashMap::<&[u8], (usize, Option<usize>)>::default();
    let mut record = 0;
    for pair in pairs {
        let (column, last) = seen.entry(reader.bytes(&pair.label)).or_insert_with(|| {
            columns.push(Column { headers: Vec::from([pair.label.clone()]), cells: Vec::new() });
            (columns.len() - 1, None)
        });
        if *last == Some(record) {
            record += 1;
        }
        *last = Some(record);
        columns[*column].add(&pair.value, record);
    }
    Table { columns, height: record as u32 + 1, layout, runs_down: false }
}
