//! Tables whose columns line up, as pandas, R, PowerShell and `column -t` print them. One space may
//! be all that parts two columns, and cells have spaces too, so only the whole block shows where
//! its columns are: at the places that are empty in every line.

mod block;
mod columns;

use super::grid::{Grid, Layout};
use super::lines::{Content, Line};
use block::{Block, Measure, name_of_a_series};

/// A table that is put together from several blocks stops growing at this width.
const MOST_COLUMNS: usize = 256;

pub fn grids(text: &[u8], lines: &[Line]) -> Vec<Grid> {
    let mut grids = Vec::<Grid>::new();
    // Where the last table ended, and the next may start.
    let mut floor = 0;
    let mut at = 0;
    while at < lines.len() {
        let Some(block) = best_block(text, lines, floor, at) else {
            at += 1;
            continue;
        };
        let name = lines.get(block.end).and_then(|line| name_of_a_series(text, line));
        at = block.end;
        if block.rows.len() < 2 && name.is_none() {
            continue;
        }
        at += usize::from(name.is_some());
        let grid = columns::grid(text, &block, name);
        let follows_at_once =
            lines[floor..block.start].iter().all(|line| line.content != Content::Text);
        match grids.last_mut() {
            Some(above) if follows_at_once && has_the_same_index(text, above, &grid) => {
                *above = side_by_side(above, &grid);
            }
            _ => grids.push(grid),
        }
        floor = at;
    }
    grids
}

/// Some programs count a wide character as one place, and some as two.
fn best_block(text: &[u8], lines: &[Line], floor: usize, at: usize) -> Option<Block> {
    if !block::could_start(text, &lines[at..]) {
        return None;
    }
    let by_characters = Block::grow(text, lines, floor, at, Measure::Characters);
    let end = by_characters.as_ref().map_or(at, |block| block.end);
    let seen = lines[at.saturating_sub(1)].body.start..lines[end.min(lines.len() - 1)].body.end;
    if text[seen].is_ascii() {
        return by_characters;
    }
    let on_screen = Block::grow(text, lines, floor, at, Measure::Screen);
    on_screen.into_iter().chain(by_characters).max_by_key(Block::merit)
}

/// A table that is too wide goes on below, with its first column again.
fn has_the_same_index(text: &[u8], above: &Grid, below: &Grid) -> bool {
    let cell =
        |grid: &Grid, row: usize, at: usize| grid.row(row).get(at).map(|cell| &text[cell.clone()]);
    above.height() == below.height()
        && above.last_width() < MOST_COLUMNS
        && (0..above.height()).all(|row| cell(above, row, 0) == cell(below, row, 0))
        && cell(above, 0, 0) == Some(b"")
        && cell(above, 0, 1) != cell(below, 0, 1)
}

fn side_by_side(left: &Grid, right: &Grid) -> Grid {
    let mut both = Grid::new(Layout::Aligned);
    for row in 0..left.height() {
        both.push(&[left.row(row), &right.row(row)[1..]].concat());
    }
    both
}
