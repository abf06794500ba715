//! Features, and the table of what each is worth. A feature is a hash of its number and its parts.

use std::ops::Range;

use crate::script::Script;

/// How many weights there are, each of one byte.
pub const SIZE: usize = 6 << Features::BITS;
/// What a weight of 1 is stored as.
pub const SCALE: f32 = 24.0;

pub struct Candidate<'a> {
    pub span: Range<usize>,
    pub script: Script,
    /// Taken off its score. A foreign name in Korean or Chinese is as often a place's.
    pub doubt: f32,
    pub features: &'a [u32],
}

pub struct Weights<'a>(pub &'a [u8]);

impl Weights<'_> {
    pub fn score(&self, features: &[u32]) -> f32 {
        let sum: i32 =
            features.iter().map(|at| i32::from(self.0[*at as usize].cast_signed())).sum();
        sum as f32 / SCALE
    }
}

fn mix(hash: u64, part: u64) -> u64 {
    (hash.rotate_left(23) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

pub fn hash(text: impl IntoIterator<Item = impl Into<u64>>) -> u64 {
    text.into_iter().fold(1, |hash, part| mix(hash, part.into()))
}

/// Each group keeps to its own part of the table, so that a text in one script touches little of it.
#[derive(Clone, Copy)]
pub enum Group {
    Spelling(Script),
    Context(Script),
}

#[derive(Default)]
pub struct Features {
    pub all: Vec<u32>,
    start: u32,
}

impl Features {
    const BITS: u32 = 19;

    pub fn begin(&mut self, group: Group) {
        self.all.clear();
        self.start = match group {
            Group::Spelling(script) => 2 * script as u32,
            Group::Context(script) => 2 * script as u32 + 1,
        } << Self::BITS;
    }

    pub fn add<const N: usize>(&mut self, number: u64, parts: [u64; N]) {
        let hash = mix(parts.into_iter().fold(mix(7, number), mix), 0);
        self.all.push(self.start + (hash >> (64 - Self::BITS)) as u32);
    }
}

/// A score in steps, for use as a part.
pub fn step(score: f32, width: f32) -> u64 {
    ((score / width).floor().clamp(-8.0, 8.0) + 8.0) as u64
}
