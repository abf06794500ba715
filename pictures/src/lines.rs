//! Puts an engine's words into lines, with a tab between the cells of a table.

use crate::engine::Word;
use crate::read::{Letter, Text};
use crate::shape::Area;

/// Gaps, as shares of the line's height.
const COLUMN: f32 = 1.2;
const SPACE: f32 = 0.3;

/// A word, and its place in the engine's own order.
struct Numbered {
    number: usize,
    word: Word,
}

/// A word, and the gap before it as a share of the line's height.
struct Spaced {
    gap: f32,
    word: Word,
}

/// A stretch of a line that has no ink.
#[derive(Clone, Copy)]
struct Blank {
    start: f32,
    end: f32,
}

impl Blank {
    fn width(&self) -> f32 {
        self.end - self.start
    }
}

/// The gaps are measured between the `glyphs`: an engine's boxes often miss a word's edges.
pub fn text(words: Vec<Word>, glyphs: &[Area]) -> Text {
    let lines = Vec::from_iter(in_lines(words).into_iter().map(|line| with_gaps(line, glyphs)));
    let cells = lines.iter().flatten().filter(|spaced| spaced.gap >= COLUMN);
    let cell_starts = Vec::from_iter(cells.map(|spaced| spaced.word.area.left));
    let mut all = Text::default();
    for line in &lines {
        let is_a_row = line.iter().any(|spaced| spaced.gap >= COLUMN);
        for Spaced { gap, word } in line {
            all.text += match *gap {
                COLUMN.. => "\t",
                // A cell that is nearly full leaves little room before the next.
                0.5.. if is_a_row && is_under_cells(word, &cell_starts) => "\t",
                ..0.75 if is_in_an_email(&all.text, &word.text) => "",
                // A narrow digit leaves room beside it.
                ..0.6 if is_in_a_number(&all.text, &word.text) => "",
                SPACE.. => " ",
                _ => "",
            };
            all.text += &word.text;
            all.letters.extend(letters(word));
        }
        all.text.push('\n');
    }
    all
}

/// Sorts the words into lines, from the top down. The widest word of each line is its first.
fn in_lines(mut words: Vec<Word>) -> Vec<Vec<Numbered>> {
    words.retain(|word| !word.text.trim().is_empty());
    let numbered = words.into_iter().enumerate().map(|(number, word)| Numbered { number, word });
    let mut words = Vec::from_iter(numbered);
    words.sort_by(|a, b| b.word.area.width().total_cmp(&a.word.area.width()));
    let mut lines: Vec<Vec<Numbered>> = Vec::new();
    for next in words {
        match lines.iter_mut().find(|line| is_in_line_with(line[0].word.area, next.word.area)) {
            Some(line) => line.push(next),
            None => lines.push(vec![next]),
        }
    }
    lines.sort_by(|a, b| a[0].word.area.centre_y().total_cmp(&b[0].word.area.centre_y()));
    lines
}

fn is_in_line_with(widest: Area, word: Area) -> bool {
    widest.is_level_with(&word)
        && (widest.top..widest.bottom).contains(&word.centre_y())
        && widest.height() < 3.0 * word.height().max(word.width())
}

/// Whether several cells start just where this word does.
fn is_under_cells(word: &Word, cell_starts: &[f32]) -> bool {
    let is_in_line = |left: &&f32| (**left - word.area.left).abs() < 0.3 * word.area.height();
    cell_starts.iter().filter(is_in_line).count() > 1
}

/// Whether the gap between a text and the next word lies inside an email address.
fn is_in_an_email(before: &str, word: &str) -> bool {
    let is_at_a_dot = word.starts_with('.') || before.ends_with('.');
    let is_before_the_at = word.starts_with('@') || (word.contains('@') && is_at_a_dot);
    let last_word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
    let is_after_the_at = last_word.contains('@') && last_word.ends_with(['.', '@']);
    is_before_the_at || is_after_the_at
}

fn is_in_a_number(before: &str, word: &str) -> bool {
    let is_a_digit = |c: char| c.is_ascii_digit();
    before.ends_with(is_a_digit) && word.starts_with(is_a_digit)
}

/// Puts a line's words in order, measures the gap before each, and moves their edges to those gaps.
fn with_gaps(line: Vec<Numbered>, glyphs: &[Area]) -> Vec<Spaced> {
    let band = line[0].word.area;
    let is_in_the_band = |glyph: &Area| (band.top..band.bottom).contains(&glyph.centre_y());
    let mut ink = Vec::from_iter(glyphs.iter().copied().filter(is_in_the_band));
    ink.sort_by(|a, b| a.left.total_cmp(&b.left));
    let blanks = blanks_between(&ink);
    let tallest = ink.iter().map(Area::height).fold(0.0, f32::max);
    let height = tallest.clamp(0.5 * band.height(), band.height());

    let mut words = in_order(line, height);
    let mut gaps = vec![0.0];
    for at in 1..words.len() {
        let before = words[at - 1].area;
        let after = words[at].area;
        let blank = widest_blank(&blanks, before, after, height);
        gaps.push(blank.width() / height);
        if blank.width() >= SPACE * height && before.left < blank.start && blank.end < after.right {
            words[at - 1].area.right = blank.start;
            words[at].area.left = blank.end;
        }
    }
    for word in &mut words {
        fit_to_its_ink(&mut word.area, &ink);
    }
    gaps.into_iter().zip(words).map(|(gap, word)| Spaced { gap, word }).collect()
}

/// The glyphs must be sorted from left to right.
fn blanks_between(ink: &[Area]) -> Vec<Blank> {
    let Some((first, others)) = ink.split_first() else { return Vec::new() };
    let mut blanks = Vec::new();
    let mut right = first.right;
    for glyph in others {
        if right < glyph.left {
            blanks.push(Blank { start: right, end: glyph.left });
        }
        right = right.max(glyph.right);
    }
    blanks
}

/// Sorts from left to right. Where boxes overlap, the engine's own order says more than they do.
fn in_order(mut line: Vec<Numbered>, height: f32) -> Vec<Word> {
    line.sort_by(|a, b| a.word.area.left.total_cmp(&b.word.area.left));
    for near in line.chunk_by_mut(|a, b| b.word.area.left < a.word.area.right + height) {
        near.sort_by_key(|numbered| numbered.number);
    }
    line.into_iter().map(|numbered| numbered.word).collect()
}

/// The widest blank near the place where two words meet. It has no width if there is none.
fn widest_blank(blanks: &[Blank], before: Area, after: Area, height: f32) -> Blank {
    let from = (before.right.min(after.left) - 0.6 * height).max(before.centre_x());
    let to = (before.right.max(after.left) + 0.6 * height).min(after.centre_x());
    let near = blanks.iter().copied().filter(|blank| blank.end > from && blank.start < to);
    let widest = near.max_by(|a, b| a.width().total_cmp(&b.width()));
    widest.unwrap_or(Blank { start: before.right, end: before.right })
}

/// Gives a word the top and the bottom of its own glyphs.
fn fit_to_its_ink(word: &mut Area, ink: &[Area]) {
    let own = ink.iter().filter(|glyph| (word.left..word.right).contains(&glyph.centre_x()));
    if let Some(own) = own.copied().reduce(Area::with) {
        word.top = own.top;
        word.bottom = own.bottom;
    }
}

/// Not every engine says where each character is, so each gets its share of the word.
fn letters(word: &Word) -> impl Iterator<Item = Letter> {
    let width = |c: char| match c {
        '.' | ',' | ':' | 'i' | 'l' | 'j' | '(' | ')' | ' ' => 0.5,
        '-' | 'r' | 't' | 'f' => 0.7,
        'm' | 'w' | '@' => 1.6,
        _ if c.is_ascii() => 1.0,
        _ => 1.8,
    };
    let unit = word.area.width() / word.text.chars().map(width).sum::<f32>();
    let mut right = word.area.left;
    word.text.chars().filter_map(move |c| {
        let left = right;
        right += unit * width(c);
        let area = Area { left, right, ..word.area };
        if c.is_whitespace() { None } else { Some(Letter { area, confidence: word.confidence }) }
    })
}
