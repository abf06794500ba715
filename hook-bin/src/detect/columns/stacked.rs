//! Tables whose columns do not stand side by side: one column has the cells of several, or the labels
//! of a dictionary are themselves a column.

use super::arrange::{Column, Table};
use super::look::{Label, Look, Reader};
use crate::table::{Layout, Pair, Span};

/// So many cells are looked at, from the top.
const SAMPLE: usize = 256;
/// A list has no more columns than this, and a column of so many different words is no list of them.
const MOST_LABELS: usize = 64;
const FEWEST_PEOPLE: usize = 2;

/// Each row of a long table has one cell of a list in its last column, and that cell's header in the
/// column before. pandas' `melt` and `stack` make such a table, and so does SQL's `UNPIVOT`.
pub fn unstacked(reader: &Reader, table: &Table) -> Option<Table> {
    let [.., labels, values] = &table.columns[..] else { return None };
    let is_personal = |header: &Span| reader.label(header) == Some(Label::Personal);
    let has_its_own_header = || values.headers.iter().any(is_personal);
    if !table.runs_down || !has_labels_that_repeat(reader, labels) || has_its_own_header() {
        return None;
    }
    let mut columns = Vec::<Column>::new();
    for (value, row) in &values.cells {
        let Ok(at) = labels.cells.binary_search_by_key(row, |(_, row)| *row) else { continue };
        let label = &labels.cells[at].0;
        let is_its_own = |column: &Column| reader.bytes(&column.headers[0]) == reader.bytes(label);
        let at = columns.iter().position(is_its_own).unwrap_or(columns.len());
        if at == MOST_LABELS {
            return None;
        } else if at == columns.len() {
            columns.push(Column { headers: vec![label.clone()], cells: Vec::new() });
        }
        let cells = &mut columns[at].cells;
        cells.push((value.clone(), cells.len() as u32));
    }
    // In any other table, the last column looks the same whatever stands before it.
    let has_words = |column: &Column| reader.look(&column.cells[0].0) == Look::Words;
    let has_values = |column: &Column| reader.look(&column.cells[0].0).is_a_value();
    let are_unlike = columns.iter().any(has_words) && columns.iter().any(has_values);
    if !are_unlike || !is_each_alike(reader, &columns) {
        return None;
    }
    let height = columns.iter().map(|column| column.cells.len() as u32).max()?;
    Some(Table { columns, height, layout: table.layout, runs_down: true })
}

fn has_labels_that_repeat(reader: &Reader, column: &Column) -> bool {
    let Some(((first, _), rest)) = column.cells.split_first() else { return false };
    rest.iter().take(SAMPLE).any(|(cell, _)| reader.bytes(cell) == reader.bytes(first))
        && matches!(reader.look(first), Look::Words | Look::Mixed)
}

/// Whether most of the columns have either only values or none.
fn is_each_alike(reader: &Reader, columns: &[Column]) -> bool {
    let is_alike = |column: &&Column| {
        let looks = column.cells.iter().take(SAMPLE).map(|(cell, _)| reader.look(cell));
        let mut are_values = looks.filter(|look| *look != Look::Empty).map(Look::is_a_value);
        let first = are_values.next();
        are_values.all(|is_a_value| Some(is_a_value) == first)
    };
    2 * columns.iter().filter(is_alike).count() > columns.len()
}

/// A dictionary from each person's name to a value of theirs is a list of two columns.
pub fn keyed_by_people(reader: &Reader, pairs: &[Pair]) -> Option<Table> {
    let first = pairs.get(..FEWEST_PEOPLE)?;
    let is_keyed_so = |pair: &Pair| {
        reader.look(&pair.value).is_a_value()
            && reader.is_a_person(&pair.label)
            && reader.label(&pair.label).is_none()
    };
    if !pairs.iter().take(2 * FEWEST_PEOPLE).any(is_keyed_so)
        || !first.iter().all(|pair| reader.label(&pair.label).is_none())
    {
        return None;
    }
    let column = |cell: fn(&Pair) -> &Span| {
        let cells = pairs.iter().map(cell).cloned().zip(0..);
        Column { headers: Vec::new(), cells: cells.filter(|(cell, _)| !cell.is_empty()).collect() }
    };
    let columns = vec![column(|pair| &pair.label), column(|pair| &pair.value)];
    Some(Table {
        columns,
        height: pairs.len() as u32,
        layout: Some(Layout::Lists),
        runs_down: true,
    })
}
