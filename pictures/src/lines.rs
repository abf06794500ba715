//! Puts an engine's words into lines, with a tab between the cells of a table.

use crate::engine::Word;
use crate::read::{Letter, Text};
use crate::shape::Area;

/// Gaps, as shares of the line's height.
const COLUMN: f32 = 1.2;
const SPACE: f32 = 0.3;

/// The gaps are measured between the `glyphs`: an engine's boxes often miss a word's edges.
pub fn text(mut words: Vec<Word>, glyphs: &[Area]) -> Text {
    words.retain(|word| !word.text.trim().is_empty());
    let mut words = Vec::from_iter(words.into_iter().enumerate());
    words.sort_by(|(_, a), (_, b)| b.area.width().total_cmp(&a.area.width()));
    let mut lines: Vec<Vec<(usize, Word)>> = Vec::new();
    for (number, word) in words {
        let is_its_line = |line: &&mut Vec<(usize, Word)>| {
            let first = line[0].1.area;
            first.is_level_with(&word.area)
                && (first.top..first.bottom).contains(&word.area.centre().1)
                && first.height() < 3.0 * word.area.height().max(word.area.width())
        };
        match lines.iter_mut().find(is_its_line) {
            Some(line) => line.push((number, word)),
            None => lines.push(vec![(number, word)]),
        }
    }
    lines.sort_by(|a, b| a[0].1.area.centre().1.total_cmp(&b[0].1.area.centre().1));
    let lines = Vec::from_iter(lines.into_iter().map(|line| with_gaps(line, glyphs)));
    let starts = lines.iter().flatten().filter(|(gap, _)| *gap >= COLUMN);
    let starts = Vec::from_iter(starts.map(|(_, word)| word.area.left));
    let mut all = Text::default();
    for line in &lines {
        let is_a_row = line.iter().any(|(gap, _)| *gap >= COLUMN);
        for (gap, word) in line {
            // A cell that is nearly full leaves little room before the next.
            let is_under_cells = || {
                starts
                    .iter()
                    .filter(|left| (**left - word.area.left).abs() < 0.3 * word.area.height())
                    .count()
                    > 1
            };
            let is_in_an_email = word.text.starts_with('@')
                || word.text.contains('@')
                    && (word.text.starts_with('.') || all.text.ends_with('.'))
                || all.text.ends_with(['.', '@'])
                    && all
                        .text
                        .rsplit(char::is_whitespace)
                        .next()
                        .is_some_and(|last| last.contains('@'));
            all.text += match *gap {
                COLUMN.. => "\t",
                0.5.. if is_a_row && is_under_cells() => "\t",
                ..0.75 if is_in_an_email => "",
                // A narrow digit leaves room beside it.
                ..0.6
                    if word.text.starts_with(|c: char| c.is_ascii_digit())
                        && all.text.ends_with(|c: char| c.is_ascii_digit()) =>
                {
                    ""
                }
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

/// In order, each with the gap before it, and with its edges at those gaps.
fn with_gaps(mut line: Vec<(usize, Word)>, glyphs: &[Area]) -> Vec<(f32, Word)> {
    let band = line[0].1.area;
    let mut ink = Vec::from_iter(
        glyphs.iter().filter(|glyph| (band.top..band.bottom).contains(&glyph.centre().1)),
    );
    ink.sort_by(|a, b| a.left.total_cmp(&b.left));
    let mut right = f32::MIN;
    let blanks = Vec::from_iter(ink.iter().map(|glyph| {
        let start = right;
        right = right.max(glyph.right);
        (start, glyph.left)
    }));
    let height = ink
        .iter()
        .map(|glyph| glyph.height())
        .fold(0.0, f32::max)
        .clamp(0.5 * band.height(), band.height());
    line.sort_by(|(_, a), (_, b)| a.area.left.total_cmp(&b.area.left));
    // Where boxes overlap, the engine's own order says more than they do.
    line.chunk_by_mut(|(_, a), (_, b)| b.area.left < a.area.right + height)
        .for_each(|near| near.sort_by_key(|(number, _)| *number));
    let mut line = Vec::from_iter(line.into_iter().map(|(_, word)| word));
    let mut gaps = vec![0.0];
    for at in 1..line.len() {
        let (before, after) = (line[at - 1].area, line[at].area);
        let from = (before.right.min(after.left) - 0.6 * height).max(before.centre().0);
        let to = (before.right.max(after.left) + 0.6 * height).min(after.centre().0);
        let between =
            blanks.iter().skip(1).filter(|(start, end)| start < end && *end > from && *start < to);
        let (start, end) = between
            .max_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0)))
            .copied()
            .unwrap_or((before.right, before.right));
        gaps.push((end - start) / height);
        if end - start >= SPACE * height && before.left < start && end < after.right {
            (line[at - 1].area.right, line[at].area.left) = (start, end);
        }
    }
    for Word { area, .. } in &mut line {
        let own = ink.iter().filter(|glyph| (area.left..area.right).contains(&glyph.centre().0));
        if let Some(own) = own.map(|glyph| **glyph).reduce(Area::with) {
            (area.top, area.bottom) = (own.top, own.bottom);
        }
    }
    gaps.into_iter().zip(line).collect()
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
    let (unit, mut right) =
        (word.area.width() / word.text.chars().map(width).sum::<f32>(), word.area.left);
    word.text.chars().filter_map(move |c| {
        let left = right;
        right += unit * width(c);
        (!c.is_whitespace()).then_some(Letter {
            area: Area { left, right, ..word.area },
            confidence: word.confidence,
        })
    })
}
