//! The letters of a PDF's page, and runs of them: a word, a cell or a line.

use hayro::hayro_interpret::kurbo::{Point, Rect, Vec2};

use crate::detect;

/// Gaps, as shares of the font's size.
const SPACE: f64 = 0.17;
pub const COLUMN: f64 = 0.9;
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
    pub boxes: Vec<Rect>,
    pub degrees: i32,
    pub across: f64,
    pub start: f64,
    pub end: f64,
    pub size: f64,
    /// A space was drawn after it.
    pub ends_in_a_space: bool,
}

impl Run {
    pub fn new(letter: Letter) -> Self {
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

    /// Whether a line that fills its cell goes on below without a space. Korean and Chinese break
    /// anywhere, and so does a number or an email address that is wider than the cell.
    fn is_cut_in_a_word(&self, below: &Self, is_an_address: bool) -> bool {
        let is_wide = |c: char| c >= '\u{3400}';
        let is_a_number =
            |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
        if self.ends_in_a_space {
            return false;
        }
        let ends_in_a_value = detect::spans(&self.text).any(|span| span.end == self.text.len());
        if ends_in_a_value && !is_an_address {
            return false;
        }
        let cuts_wide_letters = self.text.ends_with(is_wide) && below.text.starts_with(is_wide);
        let cuts_an_address = is_an_address
            && self.text.is_ascii()
            && !self.text.contains(' ')
            && !below.text.contains(' ');
        let cuts_a_number = is_a_number(&self.text)
            && is_a_number(&below.text)
            && below.text.len() <= self.text.len()
            && self.text.len() + below.text.len() < 16;
        cuts_wide_letters || cuts_an_address || cuts_a_number
    }

    pub fn is_level_with(&self, other: &Self) -> bool {
        self.degrees == other.degrees
            && (self.across - other.across).abs() < SAME_LINE * self.size.max(other.size)
    }

    pub fn gap_to(&self, next: &Self) -> f64 {
        (next.start - self.end) / self.size.max(next.size)
    }

    /// Takes the rest of a value that was wrapped onto the next line, perhaps for the second time.
    pub fn unwrap_from(&mut self, next: &mut Self, last_line: f64) {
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

    pub fn join(&mut self, next: Self) {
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
    if ends_in_a_value {
        return None;
    }
    joints.iter().find_map(|joint| {
        let joined = [above, joint, below].concat();
        let seam = above.len() + joint.len();
        let span =
            detect::spans(&joined).find(|span| span.start < above.len() && span.end > seam)?;
        // Two short numbers, each alone in its cell, are not one.
        (span.start > 0 || span.len() > 10).then_some((*joint, span.end - seam))
    })
}

/// How many of the text's characters are not white space.
fn inked(text: &str) -> usize {
    text.chars().filter(|c| !c.is_whitespace()).count()
}
