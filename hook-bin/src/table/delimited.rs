//! Lines whose cells a mark parts: CSV, pasted rows, Markdown, and the boxes that databases draw.
//! This is the program's one guess of a delimiter.

use super::brackets;
use super::grid::{Grid, Layout, Span};
use super::lines::{self, Content, Line, trimmed};
use crate::base::bytes::{leading, position};

/// How many lines in a row may be no part of a table, as a note of a cut is, before it is over.
const MOST_MISFITS: usize = 8;
const LONGEST_QUOTED: usize = 8 * 1024;
/// The next line of text is looked for among so many.
const LINES_AHEAD: usize = 4;

/// Of two that part a line equally well, the earlier wins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Tab,
    /// `|`, or a box's upright line.
    Bar,
    Semicolon,
    Comma,
    Caret,
    Tilde,
    /// With a space on each side.
    Slash,
    /// Between cells in quotes.
    Space,
}

impl Mark {
    const ALL: [Self; 8] = [
        Self::Tab,
        Self::Bar,
        Self::Semicolon,
        Self::Comma,
        Self::Caret,
        Self::Tilde,
        Self::Slash,
        Self::Space,
    ];

    /// Where it next stands in `text`.
    fn find(self, text: &[u8]) -> Option<Span> {
        let byte = match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Caret => b'^',
            Self::Tilde => b'~',
            Self::Space => b' ',
            Self::Slash => {
                let is_spaced =
                    |at: &usize| text[..*at].ends_with(b" ") && text[at + 1..].starts_with(b" ");
                return memchr::memchr_iter(b'/', text).find(is_spaced).map(|at| at..at + 1);
            }
            Self::Bar => {
                return memchr::memchr2_iter(b'|', 0xe2, text).find_map(|at| match text[at..] {
                    [b'|', ..] => Some(at..at + 1),
                    // These are `│┃┆┇┊┋` and `║` in UTF-8.
                    [_, 0x94, 0x82 | 0x83 | 0x86 | 0x87 | 0x8a | 0x8b, ..]
                    | [_, 0x95, 0x91, ..] => Some(at..at + 3),
                    _ => None,
                });
            }
        };
        position(text, |other| other == byte).map(|at| at..at + 1)
    }

    fn may_be_in(self, line: &Line) -> bool {
        match self {
            Self::Tab => line.has_any(b"\t") || line.start_with_tabs < line.body.start,
            Self::Bar => line.has_any(b"|\xe2"),
            Self::Semicolon => line.has_any(b";"),
            Self::Comma => line.has_any(b","),
            Self::Caret => line.has_any(b"^"),
            Self::Tilde => line.has_any(b"~"),
            Self::Slash => line.has_any(b"/"),
            Self::Space => line.has_any(b"\""),
        }
    }

    /// A sentence has none of these.
    fn is_only_in_tables(self) -> bool {
        matches!(self, Self::Tab | Self::Bar)
    }

    fn part_of(self, line: &Line) -> Span {
        if self == Self::Tab { line.start_with_tabs..line.body.end } else { line.body.clone() }
    }
}

/// Splits a line. Returns where the row ends, which is later if a quoted cell has a line break.
pub fn split(text: &[u8], line: Span, mark: Mark, cells: &mut Vec<Span>) -> usize {
    cells.clear();
    let Span { start: mut at, mut end } = line;
    let doubling = usize::from(mark == Mark::Bar && has_doubled_bars(&text[at..end]));
    loop {
        let quoted = quoted(text, at + leading(&text[at..end], |byte| *byte == b' '), mark);
        if let Some(quoted) = &quoted {
            at = quoted.end;
            if at > end {
                end = lines::end_of(text, at);
            }
        }
        let next = mark.find(&text[at..end]);
        let cell_end = next.as_ref().map_or(end, |next| at + next.start);
        let cell = trimmed(text, quoted.unwrap_or(at..cell_end));
        cells.push(if mark == Mark::Bar { without_quotes(text, cell) } else { cell });
        match next {
            Some(next) => at = end.min(at + next.end + doubling),
            None => return end,
        }
    }
}

/// Between bars a quote may also be a cell's own, so it never hides a bar.
fn without_quotes(text: &[u8], cell: Span) -> Span {
    match text[cell.clone()] {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => cell.start + 1..cell.end - 1,
        _ => cell,
    }
}

/// Whether each bar is doubled, as in the header of a table in Jira and Confluence.
fn has_doubled_bars(line: &[u8]) -> bool {
    let mut runs = line.chunk_by(|a, b| a == b).filter(|run| run[0] == b'|');
    line.starts_with(b"||") && runs.all(|run| run.len() == 2)
}

/// What is inside the quotes of the cell at `start`. Excel may put `=` before them.
fn quoted(text: &[u8], start: usize, mark: Mark) -> Option<Span> {
    if mark == Mark::Comma && text.get(start) == Some(&b'\'') {
        return in_single_quotes(text, start);
    }
    let open = start + usize::from(text.get(start) == Some(&b'='));
    if text.get(open) != Some(&b'"') || mark == Mark::Bar {
        return None;
    }
    let text = &text[..text.len().min(open + LONGEST_QUOTED)];
    let mut at = open + 1;
    loop {
        at += memchr::memchr(b'"', text.get(at..)?)?;
        match text.get(at + 1) {
            Some(b'"') => at += 2,
            None | Some(b',' | b';' | b'\t' | b'^' | b'~' | b' ' | b'\r' | b'\n') => {
                return Some(open + 1..at);
            }
            Some(_) if text[at - 1] == b'\\' => at += 1,
            Some(_) => return None,
        }
    }
}

/// What is inside single quotes that enclose a whole cell, as in SQL and Python. The lone quote that
/// Excel puts before a number encloses nothing.
fn in_single_quotes(text: &[u8], open: usize) -> Option<Span> {
    let inside = brackets::quoted(text, open)?;
    let ends_a_cell = text.get(inside.end + 1).is_none_or(|next| b",)]\r\n".contains(next));
    ends_a_cell.then_some(inside)
}

/// The mark of the table that makes up most of a text.
pub fn mark_of(text: &[u8]) -> Option<Mark> {
    let lines = lines::of(text);
    let (mark, grid) = grids(text, &lines).into_iter().max_by_key(|(_, grid)| grid.height())?;
    let width = grid.row(grid.height() / 2).len();
    let mut lines_in_it = 0;
    for row in (0..grid.height()).map(|at| grid.row(at)).filter(|row| row.len() == width) {
        let whole_row = &text[row[0].start..row[width - 1].end];
        lines_in_it += 1 + memchr::memchr_iter(b'\n', whole_row).count();
    }
    let all = lines.iter().filter(|line| line.content == Content::Text).count();
    (2 * lines_in_it > all).then_some(mark)
}

/// A table that later lines may still belong to.
struct Open {
    mark: Mark,
    grid: Grid,
    misfits: usize,
    has_had_a_gap: bool,
}

struct Reader<'a> {
    text: &'a [u8],
    /// One for each mark at most, the latest first.
    open: Vec<Open>,
    /// The cells of the line that was split last.
    cells: Vec<Span>,
    last_split: Option<Split>,
}

#[derive(Clone, Copy)]
struct Split {
    start: usize,
    mark: Mark,
    /// Where its row ends.
    end: usize,
}

pub fn grids(text: &[u8], lines: &[Line]) -> Vec<(Mark, Grid)> {
    let mut reader = Reader { text, open: Vec::new(), cells: Vec::new(), last_split: None };
    let mut closed = Vec::new();
    let mut read_to = 0;
    for (at, line) in lines.iter().enumerate() {
        if line.body.start < read_to || line.content == Content::Rule {
            continue;
        }
        if line.content == Content::Nothing {
            for open in &mut reader.open {
                open.has_had_a_gap = true;
            }
            continue;
        }
        for open in &mut reader.open {
            open.misfits += 1;
        }
        let mut ahead = lines[at + 1..].iter().take(LINES_AHEAD);
        let next = ahead.find(|line| line.content == Content::Text);
        if let Some(chosen) = reader.table_for(line, next) {
            reader.open[..=chosen].rotate_right(1);
            read_to = reader.split(line, reader.open[0].mark);
            let open = &mut reader.open[0];
            open.grid.push_with(&reader.cells, None, open.has_had_a_gap);
            open.misfits = 0;
            open.has_had_a_gap = false;
        }
        closed.extend(reader.open.extract_if(.., |open| open.misfits > MOST_MISFITS));
    }
    closed.into_iter().chain(reader.open).map(|open| (open.mark, open.grid)).collect()
}

impl Reader<'_> {
    /// Which of the open tables a line belongs to. It may open one.
    fn table_for(&mut self, line: &Line, next: Option<&Line>) -> Option<usize> {
        let body = &self.text[line.body.clone()];
        let has_a_surer_mark = || Mark::Tab.find(body).or_else(|| Mark::Bar.find(body)).is_some();
        for at in 0..self.open.len() {
            let Open { mark, ref grid, .. } = self.open[at];
            let width = grid.last_width();
            let is_established = grid.height() > 2 || mark.is_only_in_tables();
            if self.width(line, mark) == width && (is_established || !has_a_surer_mark()) {
                return Some(at);
            }
        }
        let mark = self.best_mark(line, next)?;
        if let Some(at) = self.open.iter().position(|open| open.mark == mark) {
            return Some(at);
        }
        let grid = Grid::new(Layout::Delimited);
        self.open.push(Open { mark, grid, misfits: 0, has_had_a_gap: false });
        Some(self.open.len() - 1)
    }

    fn width(&mut self, line: &Line, mark: Mark) -> usize {
        // A cell in quotes may go on in the next line.
        if !mark.may_be_in(line) && !line.has_any(b"\"") {
            return 1;
        }
        self.split(line, mark);
        self.cells.len()
    }

    /// Returns where the row ends. A line is mostly split to measure it, and then again to take it.
    fn split(&mut self, line: &Line, mark: Mark) -> usize {
        let start = line.body.start;
        if let Some(last) = self.last_split
            && (last.start, last.mark) == (start, mark)
        {
            return last.end;
        }
        let end = split(self.text, mark.part_of(line), mark, &mut self.cells);
        self.last_split = Some(Split { start, mark, end });
        end
    }

    /// The mark that parts this line as it parts the next. Failing that, one that no sentence has,
    /// or one that is written without a space after it.
    fn best_mark(&mut self, line: &Line, next: Option<&Line>) -> Option<Mark> {
        let body = &self.text[line.body.clone()];
        let mut best = None;
        for mark in Mark::ALL.into_iter().filter(|mark| mark.may_be_in(line)) {
            if mark == Mark::Space && !starts_with_two_quoted_cells(body) {
                continue;
            }
            let Some(first) = mark.find(body) else { continue };
            let is_tight = !matches!(body.get(first.end), None | Some(b' '));
            let is_a_list = matches!(mark, Mark::Comma | Mark::Semicolon) && !is_tight;
            if is_a_list && is_like_code(body, line) {
                continue;
            }
            let width = self.width(line, mark);
            let filled = self.cells.iter().filter(|cell| !cell.is_empty()).count();
            let is_open = self.open.iter().any(|open| open.mark == mark);
            let agrees = next.is_some_and(|next| self.width(next, mark) == width);
            let is_possible = match mark {
                Mark::Tab | Mark::Bar | Mark::Space => true,
                Mark::Comma | Mark::Semicolon if is_tight => filled > 1 || is_open,
                Mark::Comma | Mark::Semicolon => filled > 1 && (agrees || is_open),
                Mark::Caret | Mark::Tilde | Mark::Slash => filled > 1 && agrees,
            };
            let rank = (agrees && mark.is_only_in_tables(), agrees || is_open, width);
            if is_possible && width > 1 && best.is_none_or(|(best, _)| rank > best) {
                best = Some((rank, mark));
            }
        }
        best.map(|(_, mark)| mark)
    }
}

fn starts_with_two_quoted_cells(body: &[u8]) -> bool {
    quoted(body, 0, Mark::Space).is_some_and(|first| body[first.end..].starts_with(b"\" \""))
}

/// Source code has lists of words too, such as a function's arguments, and so has a labelled line.
fn is_like_code(body: &[u8], line: &Line) -> bool {
    let has_a_call = || body.windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1] == b'(');
    let first_item = || &body[..leading(body, |byte| !b",;".contains(byte))];
    let has_a_label = || first_item().windows(2).any(|pair| pair == b": ");
    body[0].is_ascii_whitespace() || line.has_any(b"={<") || has_a_call() || has_a_label()
}
