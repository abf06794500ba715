//! Takes an event in piece by piece. Past the limit it keeps only the event's shape, which is what
//! refusing it takes.

use std::io::{self, BufRead};

/// A larger event is withheld unread.
pub const MOST_MEGABYTES: usize = 64;
const LONGEST_STRING: usize = 256;
const MOST_FIELDS: usize = 256;
const LARGEST_SHAPE: usize = 4 << 20;

#[derive(Default)]
pub struct Intake {
    json: Vec<u8>,
    shape: Option<Shape>,
}

impl Intake {
    pub fn of(event: &[u8]) -> Self {
        let mut intake = Self::default();
        intake.push(event);
        intake
    }

    /// Up to a line break if `is_a_line`, and otherwise to the end. `None` if there was nothing.
    pub fn read(input: &mut impl BufRead, is_a_line: bool) -> io::Result<Option<Self>> {
        let mut intake = None;
        loop {
            let piece = input.fill_buf()?;
            let end = memchr::memchr(b'\n', piece).filter(|_| is_a_line).map(|at| at + 1);
            let length = end.unwrap_or(piece.len());
            if length > 0 {
                intake.get_or_insert_with(Self::default).push(&piece[..length]);
            }
            input.consume(length);
            if length == 0 || end.is_some() {
                return Ok(intake);
            }
        }
    }

    pub fn push(&mut self, piece: &[u8]) {
        if self.shape.is_none() && self.json.len() + piece.len() > MOST_MEGABYTES << 20 {
            let (whole, shape) =
                (std::mem::take(&mut self.json), self.shape.insert(Shape::default()));
            whole.iter().for_each(|byte| shape.push(*byte, &mut self.json));
        }
        match &mut self.shape {
            Some(shape) => piece.iter().for_each(|byte| shape.push(*byte, &mut self.json)),
            None => self.json.extend_from_slice(piece),
        }
    }

    pub fn json(&self) -> &[u8] {
        &self.json
    }

    pub fn is_too_large(&self) -> bool {
        self.shape.is_some()
    }
}

/// Keeps the start of each string, the first item of each list, and the first fields of each object.
#[derive(Default)]
struct Shape {
    /// For each list or object that is open and kept, how many more commas it may have.
    open: Vec<usize>,
    /// While the rest of one is dropped, how many others are open inside it.
    dropping: Option<usize>,
    /// Of the string that is open.
    length: Option<usize>,
    /// How many bytes of an escape are still to come.
    escape: u8,
}

impl Shape {
    fn push(&mut self, byte: u8, json: &mut Vec<u8>) {
        let mut is_kept = self.dropping.is_none();
        match (&mut self.length, byte) {
            (Some(length), _) if self.escape > 0 => {
                self.escape = if self.escape == u8::MAX {
                    4 * u8::from(byte == b'u')
                } else {
                    self.escape - 1
                };
                is_kept &= *length <= LONGEST_STRING;
            }
            (Some(_), b'"') => self.length = None,
            (Some(length), _) => {
                (*length, self.escape) = (*length + 1, if byte == b'\\' { u8::MAX } else { 0 });
                is_kept &= *length <= LONGEST_STRING;
            }
            (None, b'"') => self.length = Some(0),
            (None, b'[' | b'{') => match &mut self.dropping {
                Some(depth) => *depth += 1,
                None => self.open.extend((json.len() < LARGEST_SHAPE).then_some(if byte == b'[' {
                    0
                } else {
                    MOST_FIELDS
                })),
            },
            (None, b']' | b'}') => {
                is_kept = self.dropping.is_none_or(|depth| depth == 0);
                self.dropping = self.dropping.and_then(|depth| depth.checked_sub(1));
                self.open.truncate(self.open.len().saturating_sub(usize::from(is_kept)));
            }
            (None, b',') if is_kept => match self.open.last_mut() {
                Some(commas @ 1..) => *commas -= 1,
                _ => (self.dropping, is_kept) = (Some(0), false),
            },
            (None, _) => is_kept &= !byte.is_ascii_whitespace(),
        }
        json.extend((is_kept && json.len() < LARGEST_SHAPE).then_some(byte));
    }
}
