//! Keeps a value in its cell of a CSV file.

use std::ops::Range;

use super::{Edit, Insertion, Misfit, Obstacle};

fn splits_a_cell(value: &str, separator: char) -> bool {
    value.contains([separator, '"', '\n'])
}

/// Adds the quotes that keep each value in its cell. `before` and `after` are the rest of the table,
/// if `text` is only a part of it.
pub fn in_cells(
    text: &str,
    [before, after]: [&str; 2],
    separator: char,
    insertions: &[Insertion],
) -> Result<Vec<Edit>, Misfit> {
    let has_odd_quotes = |text: &str| text.matches('"').count() % 2 == 1;
    let mut edits = Vec::new();
    let mut is_in_quotes = has_odd_quotes(before.rsplit('\n').next().unwrap_or_default());
    let mut read_to = 0;
    // The end of the last cell that was given quotes here.
    let mut quoted_to = 0;
    for (index, Insertion { span, value, .. }) in insertions.iter().enumerate() {
        is_in_quotes ^= has_odd_quotes(&text[read_to..span.start]);
        read_to = span.end;
        if !is_in_quotes && span.start >= quoted_to && splits_a_cell(value, separator) {
            let cell = cell_around(text, span, [before, after], separator)
                .ok_or(Misfit { index, obstacle: Obstacle::Cell })?;
            edits.extend([cell.start, cell.end].map(|at| (at..at, "\"".to_owned())));
            quoted_to = cell.end;
        }
        let is_quoted = is_in_quotes || span.start < quoted_to;
        let spelt = if is_quoted { value.replace('"', "\"\"") } else { value.clone() };
        edits.push((span.clone(), spelt));
    }
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    Ok(edits)
}

/// `None` if the cell reaches out of the text, or has a quote in its middle.
fn cell_around(
    text: &str,
    span: &Range<usize>,
    [before, after]: [&str; 2],
    separator: char,
) -> Option<Range<usize>> {
    let ends = [separator, '\r', '\n'];
    let start = match text[..span.start].rfind(ends) {
        Some(at) => at + 1,
        None if before.is_empty() || before.ends_with(ends) => 0,
        None => return None,
    };
    let end = match text[span.end..].find(ends) {
        Some(at) => span.end + at,
        None if after.is_empty() || after.starts_with(ends) => text.len(),
        None => return None,
    };
    (!text[start..end].contains('"')).then_some(start..end)
}

/// For a command that writes a table, where a quote may be the shell's: whether this value would
/// stand in a cell with no quotes of its own.
pub fn would_split(text: &str, span: &Range<usize>, value: &str) -> bool {
    let before = text[..span.start].rsplit([',', '\n']).next().unwrap_or_default();
    let after = text[span.end..].split([',', '\n']).next().unwrap_or_default();
    let has_its_own_quotes = before.contains('"')
        && after.contains('"')
        && (before.starts_with(['"', '\\']) || before.contains(['\'', '\\']));
    splits_a_cell(value, ',') && !has_its_own_quotes || value.contains('"')
}
