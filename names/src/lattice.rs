//! The likeliest way to read a run of Korean or Chinese as ordinary words. A name is where that is hard.

use crate::lexicon::{Class, Entry, Lexicon};

/// In the steps of [`Entry::frequency`].
const RAREST: u32 = 24;
const UNKNOWN: u32 = 27;
/// A person who is less famous than this is no ordinary word.
const FAMOUS: u8 = 8;

#[derive(Clone, Copy, Default)]
pub struct Word {
    pub length: usize,
    pub entry: Entry,
}

#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub cost: u32,
    /// The one that is nearest to the place.
    pub word: Word,
}

pub struct Lattice {
    /// For each place, the best reading of all before it, and of all after it.
    pub before: Vec<Reading>,
    pub after: Vec<Reading>,
    /// By their starts.
    words: Vec<(usize, Word)>,
    /// For each place, where its words start in `words`.
    starts: Vec<usize>,
}

impl Lattice {
    pub fn new(lexicon: &Lexicon, text: &[char]) -> Self {
        let mut words = Vec::with_capacity(3 * text.len());
        let mut starts = Vec::with_capacity(text.len() + 1);
        for start in 0..text.len() {
            starts.push(words.len());
            words.push((start, Word { length: 1, entry: Entry::default() }));
            lexicon.prefixes(&text[start..], |length, entry| {
                words.push((start, Word { length, entry }))
            });
        }
        starts.push(words.len());
        let unread = Reading { cost: u32::MAX / 2, word: Word::default() };
        let (mut before, mut after) = (vec![unread; text.len() + 1], vec![unread; text.len() + 1]);
        (before[0].cost, after[text.len()].cost) = (0, 0);
        let relax = |readings: &mut [Reading], from: usize, to: usize, word: Word| {
            let Some(cost) = cost(word).map(|cost| readings[from].cost + cost) else { return };
            if cost < readings[to].cost {
                readings[to] = Reading { cost, word };
            }
        };
        words.iter().for_each(|&(at, word)| relax(&mut before, at, at + word.length, word));
        words.iter().rev().for_each(|&(at, word)| relax(&mut after, at + word.length, at, word));
        Self { before, after, words, starts }
    }

    /// The shortest first.
    pub fn starting_at(&self, at: usize) -> impl Iterator<Item = Word> {
        // The first at each place is the character as an unknown word.
        self.words[self.starts[at] + 1..self.starts[at + 1]].iter().map(|(_, word)| *word)
    }

    /// How much worse the best reading gets if a word must end here.
    pub fn cost_of_a_break(&self, at: usize) -> u32 {
        self.before[at].cost + self.after[at].cost - self.after[0].cost
    }

    /// What the best reading pays for this part.
    pub fn cost_of(&self, start: usize, end: usize) -> u32 {
        self.after[0].cost.saturating_sub(self.before[start].cost + self.after[end].cost)
    }
}

fn cost(Word { length, entry }: Word) -> Option<u32> {
    let is_only_a_name = entry.classes & !(Class::Person as u8 | Class::Given as u8) == 0;
    match is_only_a_name && entry.frequency < FAMOUS {
        true => (length == 1).then_some(UNKNOWN),
        false => Some(RAREST.saturating_sub(entry.frequency.into()).max(4)),
    }
}
