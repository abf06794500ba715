//! Tables in boxes whose cells go on in the lines below, as polars, rich and tabulate print them when
//! a column is too narrow.

use unicode_width::UnicodeWidthStr;

use super::delimited::{self, Mark};
use super::grid::Span;
use super::lines::{self, Content, Line};
use crate::base::bytes::{leading, position_between, trailing};

/// One line's share of a cell.
pub struct Piece {
    pub span: Span,
    /// A space stood between it and the piece above. Otherwise a word was cut in two.
    pub starts_a_word: bool,
}

/// The pieces of each cell of one row.
pub type Row = Vec<Vec<Piece>>;

/// What one line has in one column.
struct Slot<'a> {
    span: Span,
    typed: &'a str,
    /// How many places of the column it leaves empty.
    room: usize,
}

/// The rows of each boxed table in which some cell goes on below.
pub fn tables(text: &[u8]) -> Vec<Vec<Row>> {
    if !has_a_box(text) {
        return Vec::new();
    }
    let lines = lines::of(text);
    let is_in_a_box = |line: &Line| line.content == Content::Rule || line.has_any(b"|\xe2");
    lines.split(|line| !is_in_a_box(line)).filter_map(|lines| table(text, lines)).collect()
}

/// Every box has `+--` or a line of `─`, `━` or `═` in it.
fn has_a_box(text: &[u8]) -> bool {
    let starts_an_edge = |first: u8, second: u8, third: u8| {
        let is_drawn = (first == 0xe2) & (second & 0xfe == 0x94);
        is_drawn | ((first == b'+') & (second == b'-') & (third == b'-'))
    };
    position_between(text, starts_an_edge).is_some()
}

fn table(text: &[u8], lines: &[Line]) -> Option<Vec<Row>> {
    let mut rows = Vec::<Row>::new();
    let mut is_wrapped = false;
    for block in lines.split(|line| is_an_edge(&text[line.body.clone()])) {
        let block = Vec::from_iter(block.iter().map(|line| slots(text, line)));
        if rows.is_empty() && is_a_header_with_types(&block) {
            rows.push(header(&block));
            continue;
        }
        for (at, line) in block.iter().enumerate() {
            let above = at.checked_sub(1).map(|above| &block[above][..]);
            match (rows.last_mut(), above) {
                (Some(row), Some(above)) if goes_on(row, above, line) => {
                    add_pieces(row, above, line);
                    is_wrapped = true;
                }
                _ => rows.push(line.iter().map(first_piece).collect()),
            }
        }
    }
    if is_wrapped { Some(rows) } else { None }
}

/// A line that has only marks in it is an edge, unless it has cells between upright lines.
fn is_an_edge(line: &[u8]) -> bool {
    !line.contains(&b' ')
}

/// What stands between the two sides of the box.
fn slots<'a>(text: &'a [u8], line: &Line) -> Vec<Slot<'a>> {
    const PADDING: usize = 2;
    let mut cells = Vec::new();
    delimited::split(text, line.body.clone(), Mark::Bar, &mut cells);
    let slot = |span: &Span| {
        let is_a_space = |byte: &u8| *byte == b' ';
        let spaces =
            trailing(&text[..span.start], is_a_space) + leading(&text[span.end..], is_a_space);
        let typed = str::from_utf8(&text[span.clone()]).unwrap_or_default();
        Slot { span: span.clone(), typed, room: spaces.saturating_sub(PADDING) }
    };
    cells.get(1..cells.len() - 1).unwrap_or_default().iter().map(slot).collect()
}

/// polars has `---` and the column's type under each name.
fn is_a_header_with_types(block: &[Vec<Slot>]) -> bool {
    block.iter().flatten().any(|slot| slot.typed == "---")
}

fn header(block: &[Vec<Slot>]) -> Row {
    let name = |column: usize| {
        let slots = block.iter().filter_map(|line| line.get(column));
        let slots = Vec::from_iter(slots.take_while(|slot| slot.typed != "---"));
        let mut pieces =
            Vec::from_iter(slots.first().into_iter().flat_map(|slot| first_piece(slot)));
        pieces.extend(slots.windows(2).map(|pair| next_piece(pair[0], pair[1])));
        pieces
    };
    (0..block[0].len()).map(name).collect()
}

/// Whether a line is the rest of the row above. It leaves a cell of that row empty, since a table is
/// seldom too narrow for them all, and has only what would not have fitted.
fn goes_on(row: &Row, above: &[Slot], line: &[Slot]) -> bool {
    let has_ended =
        |(pieces, slot): (&Vec<Piece>, &Slot)| !pieces.is_empty() && slot.typed.is_empty();
    if line.len() != row.len() || !row.iter().zip(line).any(has_ended) {
        return false;
    }
    let filled = Vec::from_iter(above.iter().zip(line).filter(|(_, slot)| !slot.typed.is_empty()));
    // The next row has a cell missing too at times, but most of its cells are as wide as those above.
    let as_wide = filled.iter().filter(|(above, slot)| above.room == slot.room).count();
    let is_like_a_row = 2 * filled.len() > line.len() && 2 * as_wide >= filled.len();
    !is_like_a_row && filled.iter().all(|(above, slot)| could_be_the_rest(above, slot))
}

fn could_be_the_rest(above: &Slot, slot: &Slot) -> bool {
    let is_a_figure =
        |typed: &str| typed.bytes().all(|byte| byte.is_ascii_digit() || b",.".contains(&byte));
    if above.typed.is_empty() {
        false
    } else if is_a_figure(above.typed) && is_a_figure(slot.typed) {
        // A total is no shorter than what stands above it.
        above.room == 0 && slot.room > 0
    } else {
        slot.typed.split(' ').next().unwrap_or_default().width() >= above.room
    }
}

fn add_pieces(row: &mut Row, above: &[Slot], line: &[Slot]) {
    for (pieces, (above, slot)) in row.iter_mut().zip(above.iter().zip(line)) {
        if !slot.typed.is_empty() {
            pieces.push(next_piece(above, slot));
        }
    }
}

fn first_piece(slot: &Slot) -> Vec<Piece> {
    if slot.typed.is_empty() {
        Vec::new()
    } else {
        vec![Piece { span: slot.span.clone(), starts_a_word: false }]
    }
}

/// A word is cut only if it fills its column, but for a place too narrow for a wide character. Some
/// programs also cut it after a hyphen.
fn next_piece(above: &Slot, slot: &Slot) -> Piece {
    let fills_its_column = above.room <= usize::from(!slot.typed.is_ascii());
    let is_cut = fills_its_column && !above.typed.contains(' ') || above.typed.ends_with('-');
    Piece { span: slot.span.clone(), starts_a_word: !is_cut }
}
