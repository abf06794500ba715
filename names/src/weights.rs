//! Features, and the table of what each is worth. A feature is a hash of its number and its parts.

use std::ops::Range;

use crate::script::Script;
use crate::table::mix;

/// How many weights there are, each of one byte.
pub const SIZE: usize = 6 << Group::BITS;
/// What a weight of 1 is stored as.
pub const SCALE: f32 = 24.0;

pub struct Candidate<'a> {
    pub span: Range<usize>,
    pub script: Script,
    /// Works out what is taken off its score, which is never less than nothing.
    pub doubt: &'a dyn Fn() -> f32,
    pub features: &'a [u32],
}

pub struct Weights<'a>(pub &'a [u8]);

impl Weights<'_> {
    pub fn at(&self, place: u32) -> i32 {
        self.0[place as usize].cast_signed().into()
    }

    pub fn score(&self, features: &[u32]) -> f32 {
        features.iter().map(|place| self.at(*place)).sum::<i32>() as f32 / SCALE
    }
}

/// Each group keeps to its own part of the table, so that a text in one script touches little of it.
#[derive(Clone, Copy)]
pub enum Group {
    Spelling(Script),
    Context(Script),
}

impl Group {
    const BITS: u32 = 19;

    /// Where the weight of a feature is.
    pub fn place<const N: usize>(self, number: u64, parts: [u64; N]) -> u32 {
        let part = match self {
            Self::Spelling(script) => 2 * script as u32,
            Self::Context(script) => 2 * script as u32 + 1,
        };
        let hash = mix(parts.into_iter().fold(mix(7, number), mix), 0);
        (part << Self::BITS) + (hash >> (64 - Self::BITS)) as u32
    }
}

/// The places of the weights of one candidate's features.
pub struct Features {
    pub all: Vec<u32>,
    group: Group,
}

impl Default for Features {
    fn default() -> Self {
        Self { all: Vec::new(), group: Group::Context(Script::Latin) }
    }
}

impl Features {
    pub fn begin(&mut self, group: Group) {
        self.all.clear();
        self.group = group;
    }

    #[inline]
    pub fn add<const N: usize>(&mut self, number: u64, parts: [u64; N]) {
        self.all.push(self.group.place(number, parts));
    }
}

/// A score in steps, for use as a part.
pub fn step(score: f32, width: f32) -> u64 {
    ((score / width).floor().clamp(-8.0, 8.0) + 8.0) as u64
}
