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

    /// Reads to the end of the input. `None` if there was nothing.
    pub fn read_all(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        Self::read_until(input, |_| None)
    }

    /// Reads up to a line break. `None` if there was nothing.
    pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        Self::read_until(input, |piece| memchr::memchr(b'\n', piece))
    }

    fn read_until(
        input: &mut impl BufRead,
        last_byte_in: impl Fn(&[u8]) -> Option<usize>,
    ) -> io::Result<Option<Self>> {
        let mut intake = None;
        loop {
            let piece = input.fill_buf()?;
            if piece.is_empty() {
                return Ok(intake);
            }
            let last_byte = last_byte_in(piece);
            let length = last_byte.map_or(piece.len(), |at| at + 1);
            intake.get_or_insert_with(Self::default).push(&piece[..length]);
            input.consume(length);
            if last_byte.is_some() {
                return Ok(intake);
            }
        }
    }

    pub fn push(&mut self, piece: &[u8]) {
        if self.shape.is_none() && self.json.len() + piece.len() > MOST_MEGABYTES << 20 {
            let so_far = std::mem::take(&mut self.json);
            self.shape.insert(Shape::default()).push(&so_far, &mut self.json);
        }
        match &mut self.shape {
            Some(shape) => shape.push(piece, &mut self.json),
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
    /// How many characters the string that is open has had.
    string_length: Option<usize>,
    escape: Escape,
}

#[derive(Clone, Copy, Default)]
enum Escape {
    #[default]
    None,
    AfterTheBackslash,
    /// This many digits of a `\u` are still to come.
    Digits(u8),
}

impl Shape {
    fn push(&mut self, piece: &[u8], json: &mut Vec<u8>) {
        for &byte in piece {
            let has_room = json.len() < LARGEST_SHAPE;
            let is_kept = match self.string_length {
                Some(length) => self.keeps_in_a_string(byte, length) && self.dropping.is_none(),
                None => self.keeps_between_strings(byte, has_room),
            };
            if is_kept && has_room {
                json.push(byte);
            }
        }
    }

    /// An escape counts as one character, so that it is kept or dropped whole.
    fn keeps_in_a_string(&mut self, byte: u8, mut length: usize) -> bool {
        self.escape = match (self.escape, byte) {
            (Escape::AfterTheBackslash, b'u') => Escape::Digits(4),
            (Escape::AfterTheBackslash | Escape::Digits(1), _) => Escape::None,
            (Escape::Digits(left), _) => Escape::Digits(left - 1),
            (Escape::None, b'"') => {
                self.string_length = None;
                return true;
            }
            (Escape::None, _) => {
                length += 1;
                if byte == b'\\' { Escape::AfterTheBackslash } else { Escape::None }
            }
        };
        self.string_length = Some(length);
        length <= LONGEST_STRING
    }

    fn keeps_between_strings(&mut self, byte: u8, has_room: bool) -> bool {
        match (byte, self.dropping) {
            (b'"', _) => self.string_length = Some(0),
            (b'[' | b'{', Some(depth)) => self.dropping = Some(depth + 1),
            (b'[', None) if has_room => self.open.push(0),
            (b'{', None) if has_room => self.open.push(MOST_FIELDS),
            (b']' | b'}', None | Some(0)) => {
                self.dropping = None;
                self.open.pop();
            }
            (b']' | b'}', Some(depth)) => self.dropping = Some(depth - 1),
            (b',', None) => match self.open.last_mut() {
                Some(commas @ 1..) => *commas -= 1,
                _ => self.dropping = Some(0),
            },
            _ => {}
        }
        self.dropping.is_none() && !byte.is_ascii_whitespace()
    }
}
