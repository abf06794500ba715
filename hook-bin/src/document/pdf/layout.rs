//! Puts the letters of a PDF's page into lines. A value must come out in one piece, and the cells
//! of a table's row on one line, or it would not be found.

use hayro::hayro_interpret::kurbo::Rect;

use super::rows::{self, Line};
use super::run::{COLUMN, Letter, Run};

/// With a box for each character that is not white space. `rules` are the page's level lines.
pub fn lines(letters: Vec<Letter>, rules: &[Rect]) -> (String, Vec<Rect>) {
    let rows = rows::joined(level_lines(unwrapped(runs(letters))), rules);
    let mut text = String::new();
    let mut boxes = Vec::new();
    let mut fullest: &[Run] = &[];
    for row in &rows {
        let columns = columns_under(fullest, row);
        if columns.is_none() {
            fullest = row;
        }
        let mut last_column = 0;
        for (at, cell) in row.iter().enumerate() {
            let column = columns.as_ref().map_or(at, |columns| columns[at]);
            text += &"\t".repeat(column - last_column);
            text += &cell.text;
            boxes.extend(&cell.boxes);
            last_column = column;
        }
        text.push('\n');
    }
    (text, boxes)
}

/// For a row with empty cells, the column of each of the others.
fn columns_under(fullest: &[Run], row: &[Run]) -> Option<Vec<usize>> {
    if row.len() < 2 || row.len() >= fullest.len() {
        return None;
    }
    let columns: Vec<_> =
        row.iter().map(|cell| rows::column_of(cell, fullest)).collect::<Option<_>>()?;
    if columns.is_sorted_by(|a, b| a < b) { Some(columns) } else { None }
}

fn runs(letters: Vec<Letter>) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for next in letters.into_iter().map(Run::new) {
        if next.text.trim().is_empty() {
            if let Some(run) = runs.last_mut() {
                run.ends_in_a_space = true;
            }
            continue;
        }
        match runs.last_mut().filter(|run| run.is_level_with(&next)) {
            // Bold is sometimes made by drawing each letter twice.
            Some(run)
                if run.text.ends_with(&next.text)
                    && (next.end - run.end).abs() < 0.1 * next.size => {}
            Some(run) if (-0.5..COLUMN).contains(&run.gap_to(&next)) => run.join(next),
            _ => runs.push(next),
        }
    }
    runs
}

fn unwrapped(runs: Vec<Run>) -> Vec<Run> {
    let mut all: Vec<Run> = Vec::new();
    let mut last_line = 0.0;
    for mut next in runs {
        if let Some(run) = all.last_mut() {
            run.unwrap_from(&mut next, last_line);
        }
        last_line = next.across;
        if !next.text.is_empty() {
            all.push(next);
        }
    }
    all
}

fn level_lines(mut runs: Vec<Run>) -> Vec<Line> {
    runs.sort_by(|a, b| a.degrees.cmp(&b.degrees).then(a.across.total_cmp(&b.across)));
    let mut lines = Vec::new();
    let mut runs = runs.into_iter().peekable();
    while let Some(first) = runs.next() {
        let mut level =
            Vec::from_iter(std::iter::from_fn(|| runs.next_if(|run| first.is_level_with(run))));
        level.push(first);
        level.sort_by(|a, b| a.start.total_cmp(&b.start));
        let mut line: Line = Vec::new();
        for next in level {
            match line.last_mut() {
                Some(cell) if (-1.0..COLUMN).contains(&cell.gap_to(&next)) => cell.join(next),
                _ => line.push(next),
            }
        }
        lines.push(line);
    }
    lines
}
