//! Finds the tables in a printed text, as grids of cells. It knows layouts, and nothing of what a
//! cell means: which row is a header and what a column holds is for `detect` to judge.
//!
//! Each reader offers whatever could be a table in its layout, so one part of a text may be in
//! several grids. Documents reach this module as text too, with a tab between their cells.

mod aligned;
mod brackets;
mod delimited;
mod grid;
mod html;
mod lines;
mod named;
mod pairs;
mod spaced;
pub mod wrapped;

pub use grid::{Grid, Layout, Span};
pub use lines::has_a_value;
pub use pairs::{Pair, is_a_labels_mark};

/// All that could be a table in a text.
pub struct Layouts {
    pub grids: Vec<Grid>,
    /// Each run of labelled values, as in JSON, YAML, XML or a form.
    pub runs: Vec<Vec<Pair>>,
}

pub fn read(text: &[u8]) -> Layouts {
    let lines = lines::of(text);
    let mut grids = html::grids(text);
    grids.extend(brackets::grids(text));
    grids.extend(delimited::grids(text, &lines).into_iter().map(|(_, grid)| grid));
    grids.extend(named::with_commas(text, &lines));
    grids.extend(named::glimpses(text, &lines));
    grids.extend(named::below_their_names(text, &lines));
    grids.extend(aligned::grids(text, &lines));
    grids.extend(spaced::grids(text, &lines));
    grids.extend(spaced::lists(text, &lines));
    Layouts { grids, runs: pairs::runs(text, &lines) }
}

pub struct Row<'a> {
    /// As it stands in the text.
    pub line: &'a str,
    pub cells: Vec<String>,
}

/// A whole file as rows, without the empty ones. If most of it is no table, each line is one cell.
pub fn rows(text: &str) -> Vec<Row<'_>> {
    let bytes = text.as_bytes();
    let mark = delimited::mark_of(bytes);
    let mut rows = Vec::new();
    let mut spans = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let mut end = lines::end_of(bytes, start);
        match mark {
            Some(mark) => end = delimited::split(bytes, start..end, mark, &mut spans),
            None => spans = Vec::from([lines::trimmed(bytes, start..end)]),
        }
        let unquoted = |span: &Span| text[span.clone()].replace("\"\"", "\"");
        let cells = Vec::from_iter(spans.iter().map(unquoted));
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { line: text[start..end].trim_end_matches('\r'), cells });
        }
        start = end + 1;
    }
    rows
}
