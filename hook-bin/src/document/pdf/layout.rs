//! Puts the letters of a PDF's page into lines. A value must come out in one piece, and the cells
//! of a table's row on one line, or it would not be found.

use hayro::hayro_interpret::kurbo::{Point, Rect, Vec2};

use super::rows::{self, Line};
use crate::detect;

/// Gaps, as shares of the font's size.
const SPACE: f64 = 0.17;
const COLUMN: f64 = 0.9;
const SAME_LINE: f64 = 0.45;
const NEXT_LINE: f64 = 2.5;
/// How many bytes on each side of a line break can belong to one value and its label.
const AROUND_A_BREAK: usize = 48;

#[derive(Clone)]
pub struct Letter {
    pub text: String,
    pub start: Point,
    /// The direction of writing, as long as the font is large.
    pub em: Vec2,
    /// As a share of the font's size.
    pub width: Option<f64>,
}

impl Letter {
    /// As a share of the font's size.
    pub fn width(&self) -> f64 {
        let usual = if self.text.is_ascii() { 0.6 } else { 1.0 };
        self.width.filter(|width| *width > 0.0).unwrap_or(usual)
    }

    pub fn area(&self) -> Rect {
        let up = Vec2::new(self.em.y, -self.em.x);
        Rect::from_points(self.start - 0.1 * up, self.start + self.width() * self.em + 0.75 * up)
    }

    /// A space, or a part of the line that a form has for writing on.
    pub fn is_a_blank(&self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || "_.…".contains(c))
    }
}

/// Letters that were drawn one after another. Places are along and across their own direction.
pub struct Run {
    pub text: String,
    /// One for each character that is not white space.
    boxes: Vec<Rect>,
    pub degrees: i32,
    pub across: f64,
    pub start: f64,
    pub end: f64,
    pub size: f64,
    /// A space was drawn after it.
    ends_in_a_space: bool,
}

impl Run {
    fn new(letter: Letter) -> Self {
        let size = letter.em.hypot().max(f64::EPSILON);
        let place = letter.start.to_vec2();
        let start = place.dot(letter.em) / size;
        Self {
            boxes: vec![letter.area(); inked(&letter.text)],
            degrees: letter.em.angle().to_degrees().round().rem_euclid(360.0) as i32,
            across: letter.em.cross(place) / size,
            start,
            end: start + letter.width() * size,
            size,
            text: letter.text,
            ends_in_a_space: false,
        }
    }

    /// One cell of these lines, from the top down.
    pub fn of_lines(lines: Vec<Self>) -> Option<Self> {
        let widest = lines.iter().map(|line| line.end - line.start).fold(0.0, f64::max);
        let is_an_address =
            lines.iter().map(|line| line.text.matches('@').count()).sum::<usize>() == 1;
        let joint = |[above, below]: &[Self; 2]| {
            let is_full = above.end - above.start > widest - 1.2 * above.size;
            match wrapped(&above.text, &below.text) {
                Some((joint, _)) => joint,
                None if is_full && above.is_cut_in_a_word(below, is_an_address) => "",
                None => " ",
            }
        };
        let joints = Vec::from_iter(lines.array_windows().map(joint));
        let mut lines = lines.into_iter();
        let mut cell = lines.next()?;
        for (joint, line) in joints.into_iter().zip(lines) {
            cell.text.extend([joint, &line.text]);
            cell.boxes.extend(line.boxes);
            cell.start = cell.start.min(line.start);
            cell.end = cell.end.max(line.end);
        }
        Some(cell)
    }

    /// For a line that fills its cell. Korean and Chinese break anywhere, and so does a number or an
    /// email address that is wider than the cell.
    fn is_cut_in_a_word(&self, below: &Self, is_an_address: bool) -> bool {
        let is_wide = |c: char| c >= '\u{3400}';
        let is_a_number =
            |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
        if self.ends_in_a_space
            || detect::spans(&self.text).any(|span| span.end == self.text.len()) && !is_an_address
        {
            return false;
        }
        self.text.ends_with(is_wide) && below.text.starts_with(is_wide)
            || is_an_address
                && self.text.is_ascii()
                && !self.text.contains(' ')
                && !below.text.contains(' ')
            || is_a_number(&self.text)
                && is_a_number(&below.text)
                && below.text.len() <= self.text.len()
                && self.text.len() + below.text.len() < 16
    }

    fn is_level_with(&self, other: &Self) -> bool {
        self.degrees == other.degrees
            && (self.across - other.across).abs() < SAME_LINE * self.size.max(other.size)
    }

    fn gap_to(&self, next: &Self) -> f64 {
        (next.start - self.end) / self.size.max(next.size)
    }

    /// Takes the rest of a value that was wrapped onto the next line, perhaps for the second time.
    fn unwrap_from(&mut self, next: &mut Self, last_line: f64) {
        let is_below =
            (SAME_LINE..NEXT_LINE).contains(&((next.across - last_line).abs() / self.size));
        if is_below
            && next.start < self.end
            && let Some((joint, length)) = wrapped(&self.text, &next.text)
        {
            self.text.extend([joint, &next.text[..length]]);
            self.boxes.extend(next.boxes.drain(..inked(&next.text[..length])));
            next.text = next.text[length..].trim_start().to_owned();
        }
    }

    fn join(&mut self, next: Self) {
        if self.gap_to(&next) >= SPACE {
            self.text.push(' ');
        }
        self.text += &next.text;
        self.boxes.extend(next.boxes);
        self.end = next.end;
        self.ends_in_a_space = next.ends_in_a_space;
    }
}

/// What joins the two halves of a value, and how long the second is.
fn wrapped(above: &str, below: &str) -> Option<(&'static str, usize)> {
    let above = &above[above.ceil_char_boundary(above.len().saturating_sub(AROUND_A_BREAK))..];
    let below = &below[..below.floor_char_boundary(AROUND_A_BREAK)];
    let is_in_an_address = above.rsplit(' ').next()?.contains('@');
    let joints: &[&str] = match (above.as_bytes(), below.as_bytes()) {
        ([.., b'0'..=b'9', b'-'], [b'0'..=b'9', ..]) => {
            return Some(("", below.find(' ').unwrap_or(below.len())));
        }
        ([.., b'0'..=b'9' | b')'], [b'0'..=b'9' | b'-', ..]) => &[" ", ""],
        (_, [first, ..]) if is_in_an_address || *first == b'@' => &[""],
        _ => return None,
    };
    let ends_in_a_value = detect::spans(above).last().is_some_and(|span| span.end == above.len());
    joints.iter().filter(|_| !ends_in_a_value).find_map(|joint| {
        let (joined, seam) = ([above, joint, below].concat(), above.len() + joint.len());
        let span =
            detect::spans(&joined).find(|span| span.start < above.len() && span.end > seam)?;
        // Two short numbers, each alone in its cell, are not one.
        (span.start > 0 || span.len() > 10).then_some((*joint, span.end - seam))
    })
}

fn inked(text: &str) -> usize {
    text.chars().filter(|c| !c.is_whitespace()).count()
}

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
