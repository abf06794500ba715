//! Finds how many lines in a row line up with each other.

use std::ops::Range;

use memchr::memmem;
use unicode_width::UnicodeWidthStr;

use crate::table::grid::Span;
use crate::table::lines::{Content, Line, has_a_value};
use crate::table::spaced;

const WIDEST: usize = 4096;
/// A table may go on after this many lines that interrupt it.
const MOST_SKIPPED: usize = 3;
/// It must have this many rows before the interruption.
const FEWEST_BEFORE_A_BREAK: usize = 3;

#[derive(Clone, Copy)]
pub enum Measure {
    Characters,
    /// A Korean or Chinese character takes two places.
    Screen,
}

impl Measure {
    fn width(self, text: &[u8]) -> usize {
        match self {
            _ if text.is_ascii() => text.len(),
            Self::Characters => text.iter().filter(|byte| *byte & 0xc0 != 0x80).count(),
            Self::Screen => String::from_utf8_lossy(text).width(),
        }
    }
}

pub struct Word {
    pub span: Span,
    /// Where it is in its line.
    pub places: Range<usize>,
}

/// Lines that line up.
pub struct Block {
    pub rows: Vec<Vec<Word>>,
    /// For each place, whether any row has a word there.
    pub is_used: Vec<bool>,
    /// Its first line, and the one after its last.
    pub start: usize,
    pub end: usize,
    /// The width of its first line with any spaces at its end.
    width: usize,
}

/// A quick first test: the first line has two spaces between words, or is as wide as the next.
pub fn could_start(text: &[u8], lines: &[Line]) -> bool {
    let line = &text[lines[0].body.clone()];
    if lines[0].has_a_wide_gap {
        return could_be_a_row(text, &lines[0]);
    }
    // The lines of a log and of source code are often as wide as each other.
    if lines[0].has_any(b"=\"{;") {
        return false;
    }
    let Some(next) = lines[1..].iter().find(|line| line.content != Content::Rule) else {
        return false;
    };
    let next = &text[next.body.clone()];
    // No text takes more places than it has bytes.
    let (shorter, longer) = if line.len() < next.len() { (line, next) } else { (next, line) };
    if longer.len() > shorter.len() && longer.is_ascii() {
        return false;
    }
    let is_as_wide = |measure: Measure| measure.width(line) == measure.width(next);
    line.trim_ascii().contains(&b' ')
        && (is_as_wide(Measure::Characters) || is_as_wide(Measure::Screen))
        && could_be_a_row(text, &lines[0])
}

/// An empty line, or a note that some rows were left out.
fn may_interrupt(text: &[u8], line: &Line) -> bool {
    let has = |dots: &str| memmem::find(&text[line.body.clone()], dots.as_bytes()).is_some();
    line.content != Content::Text || has("...") || has("…")
}

/// A line with a colon between spaces is a label and its value.
fn could_be_a_row(text: &[u8], line: &Line) -> bool {
    let body = &text[line.body.clone()];
    line.content == Content::Text
        && body.len() <= WIDEST
        && !line.has_any(b"\t|")
        && !(line.has_any(b":") && memmem::find(body, b" : ").is_some())
        && name_of_a_series(text, line).is_none()
}

/// pandas prints a single column with its name below it: `Name: phone, dtype: int64`.
pub fn name_of_a_series(text: &[u8], line: &Line) -> Option<Span> {
    let footer = text[line.body.clone()].strip_prefix(b"Name: ")?;
    memmem::find(footer, b"dtype: ")?;
    let start = line.body.end - footer.len();
    Some(start..start + memchr::memchr(b',', footer)?)
}

fn words(text: &[u8], line: &Line, measure: Measure) -> Vec<Word> {
    let mut words = Vec::new();
    let mut read_to = line.body.start;
    let mut place = 0;
    for span in spaced::words(text, line.body.clone()) {
        let start = place + span.start - read_to;
        place = start + measure.width(&text[span.clone()]);
        read_to = span.end;
        words.push(Word { span, places: start..place });
    }
    words
}

/// No cell has two spaces in it, so each of these parts two columns.
fn wide_gaps(row: &[Word]) -> impl Iterator<Item = Range<usize>> {
    row.windows(2).map(|pair| pair[0].places.end..pair[1].places.start).filter(|gap| gap.len() > 1)
}

/// How many runs of used places there are.
fn count_stripes(is_used: &[bool]) -> usize {
    is_used.chunk_by(|a, b| a == b).filter(|run| run[0]).count()
}

impl Block {
    /// Grows a block from the line `first` downwards, and up to its header, but not above `floor`.
    pub fn grow(
        text: &[u8],
        lines: &[Line],
        floor: usize,
        first: usize,
        measure: Measure,
    ) -> Option<Self> {
        let width = measure.width(&text[lines[first].body.clone()]);
        let mut block =
            Self { rows: Vec::new(), is_used: Vec::new(), start: first, end: first + 1, width };
        let row = words(text, &lines[first], measure);
        block.is_used = block.used_with(&row);
        block.rows.push(row);
        block.grow_downwards(text, lines, measure);
        block.add_header(text, lines, floor, measure);
        // Any two lines of one length have a space in the same place.
        let is_chance = block.rows.len() == 2
            && block.rows.iter().all(|row| wide_gaps(row).next().is_none())
            && has_a_value(&text[lines[block.start].body.clone()]);
        (count_stripes(&block.is_used) > 1 && !is_chance).then_some(block)
    }

    fn grow_downwards(&mut self, text: &[u8], lines: &[Line], measure: Measure) {
        for (at, line) in lines.iter().enumerate().skip(self.start + 1) {
            let is_after_a_break = at > self.end;
            if line.content == Content::Rule && at == self.end {
                self.end += 1;
            } else if at > self.end + MOST_SKIPPED || name_of_a_series(text, line).is_some() {
                break;
            } else if could_be_a_row(text, line) && self.add(text, line, measure, is_after_a_break)
            {
                self.end = at + 1;
            } else if self.rows.len() < FEWEST_BEFORE_A_BREAK || !may_interrupt(text, line) {
                break;
            }
        }
    }

    /// Makes the line above the block its first row, if that lines up.
    fn add_header(&mut self, text: &[u8], lines: &[Line], floor: usize, measure: Measure) {
        let above = (floor..self.start).rfind(|at| lines[*at].content != Content::Rule);
        if let Some(above) = above
            && could_be_a_row(text, &lines[above])
            && !text[lines[above].body.clone()].ends_with(b":")
            && self.add(text, &lines[above], measure, false)
        {
            self.rows.rotate_right(1);
            self.start = above;
        }
    }

    pub fn merit(&self) -> (usize, usize) {
        (self.rows.len(), count_stripes(&self.is_used))
    }

    fn used_with(&self, row: &[Word]) -> Vec<bool> {
        let mut is_used = self.is_used.clone();
        is_used.resize(is_used.len().max(row.last().map_or(0, |word| word.places.end)), false);
        for word in row {
            is_used[word.places.clone()].fill(true);
        }
        is_used
    }

    /// Adds a line as the last row, if it lines up. After a break it must fit the columns exactly.
    fn add(&mut self, text: &[u8], line: &Line, measure: Measure, is_after_a_break: bool) -> bool {
        let row = words(text, line, measure);
        let is_used = self.used_with(&row);
        let rows = [&row, &self.rows[0], &self.rows[self.rows.len() - 1]];
        let keeps_its_gaps =
            |row: &Vec<Word>| wide_gaps(row).all(|gap| is_used[gap].contains(&false));
        if !rows.into_iter().all(keeps_its_gaps) {
            return false;
        }
        let body = &text[line.body.clone()];
        let stripes = count_stripes(&is_used);
        let keeps_the_columns = stripes >= count_stripes(&self.is_used);
        let is_padded = wide_gaps(&row).next().is_some();
        let is_one = if is_after_a_break {
            is_padded && has_a_value(body) && stripes == count_stripes(&self.is_used)
        } else if is_padded || measure.width(body) == self.width {
            stripes > 1
        } else {
            // Its cells may all be as wide as their columns, or it may have only the first.
            let has_wide_gaps = wide_gaps(&self.rows[0]).next().is_some();
            let reaches_far = 2 * measure.width(body) > self.is_used.len();
            let starts_alike = row.len() > 1 && 2 * stripes > count_stripes(&self.is_used);
            has_wide_gaps && (keeps_the_columns || (reaches_far && starts_alike))
        };
        if is_one {
            self.is_used = is_used;
            self.rows.push(row);
        }
        is_one
    }
}
