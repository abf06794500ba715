//! A text as rows of cells, whichever mark parts them.

use std::collections::HashMap;

pub struct Row<'a> {
    /// As it stands in the text.
    pub line: &'a str,
    pub cells: Vec<String>,
}

/// Without the empty ones. Each line of a text that is no table is one cell.
pub fn rows(text: &str) -> Vec<Row<'_>> {
    let agreement = |rows: &Vec<Row>| {
        let mut widths = HashMap::<usize, usize>::new();
        rows.iter().for_each(|row| *widths.entry(row.cells.len()).or_default() += 1);
        let usual = widths
            .into_iter()
            .filter(|(width, _)| *width > 1)
            .map(|(width, count)| (count, width))
            .max();
        usual.filter(|(count, _)| 2 * count > rows.len())
    };
    let tables =
        b",;|\t".iter().map(|mark| parted(text, *mark)).filter(|rows| agreement(rows).is_some());
    tables.max_by_key(agreement).unwrap_or_else(|| {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        lines.map(|line| Row { line, cells: vec![line.trim().to_owned()] }).collect()
    })
}

fn parted(text: &str, mark: u8) -> Vec<Row<'_>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(mark)
        .has_headers(false)
        .flexible(true)
        .quoting(b",;".contains(&mark))
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let (mut rows, mut record, mut start) = (Vec::new(), csv::StringRecord::new(), 0);
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let line = text[std::mem::replace(&mut start, end)..end].trim_matches(['\r', '\n']);
        if record.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { line, cells: record.iter().map(str::to_owned).collect() });
        }
    }
    rows
}
