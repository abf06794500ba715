//! Puts the letters of a PDF's page into lines. A value must come out in one piece, and the cells
//! of a table's row on one line, or it would not be found.

use hayro::hayro_interpret::kurbo::{Point, Rect, Vec2};

use crate::detect;

/// Gaps, as shares of the font's size.
const SPACE: f64 = 0.17;
const COLUMN: f64 = 0.9;
const SAME_LINE: f64 = 0.45;
const NEXT_LINE: f64 = 2.5;
/// How many bytes on each side of a line break can belong to one value and its label.
const AROUND_A_BREAK: usize = 48;

pub struct Letter {
    pub text: String,
    pub start: Point,
    /// The direction of writing, as long as the font is large.
    pub em: Vec2,
    /// As a share of the font's size.
    pub width: Option<f64>,
}

/// Letters that were drawn one after another. Places are along and across their own direction.
struct Run {
    text: String,
    /// One for each character that is not white space.
    boxes: Vec<Rect>,
    degrees: i32,
    across: f64,
    start: f64,
    end: f64,
    size: f64,
}

impl Run {
    fn new(letter: Letter) -> Self {
        let (size, place) = (letter.em.hypot().max(f64::EPSILON), letter.start.to_vec2());
        let start = place.dot(letter.em) / size;
        let usual_width = if letter.text.is_ascii() { 0.6 } else { 1.0 };
        let width = letter.width.filter(|width| *width > 0.0).unwrap_or(usual_width);
        let up = Vec2::new(letter.em.y, -letter.em.x);
        let area = Rect::from_points(
            letter.start - 0.1 * up,
            letter.start + width * letter.em + 0.75 * up,
        );
        Self {
            boxes: vec![area; inked(&letter.text)],
            degrees: letter.em.angle().to_degrees().round().rem_euclid(360.0) as i32,
            across: letter.em.cross(place) / size,
            start,
            end: start + width * size,
            size,
            text: letter.text,
        }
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
        self.text += match self.gap_to(&next) {
            COLUMN.. | ..-1.0 => "\t",
            SPACE.. => " ",
            _ => "",
        };
        self.text += &next.text;
        self.boxes.extend(next.boxes);
        self.end = next.end;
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

/// With a box for each character that is not white space.
pub fn lines(letters: Vec<Letter>) -> (String, Vec<Rect>) {
    let mut runs: Vec<Run> = Vec::new();
    for next in letters.into_iter().filter(|letter| !letter.text.trim().is_empty()).map(Run::new) {
        match runs.last_mut().filter(|run| run.is_level_with(&next)) {
            // Bold is sometimes made by drawing each letter twice.
            Some(run)
                if run.text.ends_with(&next.text)
                    && (next.end - run.end).abs() < 0.1 * next.size => {}
            Some(run) if (-0.5..COLUMN).contains(&run.gap_to(&next)) => run.join(next),
            _ => runs.push(next),
        }
    }
    let mut last_line = 0.0;
    for mut next in std::mem::take(&mut runs) {
        if let Some(run) = runs.last_mut() {
            run.unwrap_from(&mut next, last_line);
        }
        last_line = next.across;
        runs.extend(Some(next).filter(|next| !next.text.is_empty()));
    }
    runs.sort_by(|a, b| a.degrees.cmp(&b.degrees).then(a.across.total_cmp(&b.across)));
    let (mut text, mut boxes, mut runs) = (String::new(), Vec::new(), runs.into_iter().peekable());
    while let Some(first) = runs.next() {
        let mut line: Vec<Run> =
            std::iter::from_fn(|| runs.next_if(|run| first.is_level_with(run))).collect();
        line.push(first);
        line.sort_by(|a, b| a.start.total_cmp(&b.start));
        let joined = line.into_iter().reduce(|mut line, next| {
            line.join(next);
            line
        });
        if let Some(line) = joined {
            text.extend([&line.text, "\n"]);
            boxes.extend(line.boxes);
        }
    }
    (text, boxes)
}
