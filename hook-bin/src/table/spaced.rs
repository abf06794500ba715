//! Tables with nothing to go by but spaces and line breaks: rows that were printed word by word,
//! aligned ones that tags have put out of line, and lists of one column.

use super::grid::{Grid, Layout, Span};
use super::lines::{Content, Line, has_a_value, trimmed};

/// With more words than this, a line is a sentence.
const MOST_COLUMNS: usize = 16;
const MOST_MISFITS: usize = 2;
const LONGEST_IN_A_LIST: usize = 160;

/// Each is a header, and the lines below it that have as many cells.
pub fn grids(text: &[u8], lines: &[Line]) -> Vec<Grid> {
    let mut grids = Vec::new();
    let mut at = 0;
    while at + 1 < lines.len() {
        match [2, 1].into_iter().find_map(|least| under_a_header(text, &lines[at..], least)) {
            Some((grid, length)) => {
                grids.push(grid);
                at += length;
            }
            None => at += 1,
        }
    }
    grids
}

/// Reads the table that the first line heads, whose cells at least `least` spaces part. Also returns
/// how many lines it takes.
fn under_a_header(text: &[u8], lines: &[Line], least: usize) -> Option<(Grid, usize)> {
    let header = &text[lines[0].body.clone()];
    let could_be_a_header = lines[0].content == Content::Text
        && (least == 1 || lines[0].has_a_wide_gap)
        && !lines[0].has_any(b":=\",;\t|{")
        && !has_a_value(header);
    if !could_be_a_header {
        return None;
    }
    let mut cells = Vec::new();
    split(text, lines[0].body.clone(), least, &mut cells);
    let width = cells.len();
    if width < 2 || (least == 1 && width > MOST_COLUMNS) {
        return None;
    }
    let indent = cells[0].start - lines[0].body.start;
    let mut grid = Grid::new(Layout::Spaced);
    grid.push(&cells);
    let mut length = 1;
    for (at, line) in lines.iter().enumerate().skip(1) {
        if line.content == Content::Nothing || at > length + MOST_MISFITS {
            break;
        }
        if !has_a_value(&text[line.body.clone()]) {
            continue;
        }
        split(text, line.body.clone(), least, &mut cells);
        // The index of pandas has no header, and stands to the left of the first one.
        let has_an_index = text[cells[0].clone()].iter().all(u8::is_ascii_digit)
            && (cells.len() == width + 1 || cells[0].end - line.body.start <= indent);
        if cells.len() == width + usize::from(has_an_index) {
            grid.push(&cells[usize::from(has_an_index)..]);
            length = at + 1;
        }
    }
    (length > 1).then_some((grid, length))
}

fn split(text: &[u8], line: Span, least: usize, cells: &mut Vec<Span>) {
    cells.clear();
    for word in words(text, line) {
        match cells.last_mut() {
            Some(cell) if word.start - cell.end < least => cell.end = word.end,
            _ => cells.push(word),
        }
    }
}

/// The words of a line, without the backslash with which pandas ends a header when the table goes
/// on below.
pub fn words(text: &[u8], line: Span) -> impl Iterator<Item = Span> {
    let mut start = line.start;
    text[line].split(|byte| *byte == b' ').filter_map(move |word| {
        let span = start..start + word.len();
        start = span.end + 1;
        (!matches!(word, b"" | b"\\")).then_some(span)
    })
}

/// Runs of short lines that are one cell each.
pub fn lists(text: &[u8], lines: &[Line]) -> Vec<Grid> {
    let mut grids = Vec::new();
    let mut list = Grid::new(Layout::OneColumn);
    let mut end_list = |list: &mut Grid| {
        if list.height() > 0 {
            let ended = std::mem::replace(list, Grid::new(Layout::OneColumn));
            if ended.height() > 1 {
                grids.push(ended);
            }
        }
    };
    for line in lines.iter().filter(|line| line.content != Content::Rule) {
        match only_cell(text, line) {
            Some(cell) => list.push(&[cell]),
            None => end_list(&mut list),
        }
    }
    end_list(&mut list);
    grids
}

fn only_cell(text: &[u8], line: &Line) -> Option<Span> {
    let cell = trimmed(text, line.body.clone());
    let is_several = line.has_a_wide_gap || line.has_any(b";={[\t|<");
    if line.content != Content::Text || is_several || cell.len() > LONGEST_IN_A_LIST {
        return None;
    }
    let typed = &text[cell.clone()];
    if let [b'"', inside @ .., b'"'] = typed
        && !inside.contains(&b'"')
    {
        return Some(cell.start + 1..cell.end - 1);
    }
    let parts_cells = |(at, byte): (usize, &u8)| match byte {
        b',' => typed.get(at + 1) != Some(&b' '),
        b':' => !typed.get(at + 1).is_some_and(u8::is_ascii_digit),
        _ => b"}]\"".contains(byte),
    };
    let is_one = !typed.iter().enumerate().any(parts_cells);
    is_one.then_some(cell)
}
