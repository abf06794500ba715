//! The likeliest way to read a run of Korean or Chinese as ordinary words. A name is where that is
//! hard.

use crate::lexicon::{Class, Entry, Lexicon};

// A word's cost is in the steps of `Entry::frequency`, and falls by one with each of those.
const COMMONEST: u32 = 4;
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
    /// This is the word of the reading that is nearest to the place.
    pub word: Word,
}

pub struct Lattice {
    /// These hold, for each place, the best reading of all before it and of all after it.
    pub before: Vec<Reading>,
    pub after: Vec<Reading>,
    /// Each word comes with its start, and they are in that order.
    words: Vec<(usize, Word)>,
    /// This holds, for each place, where its words start in `words`.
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
        let mut before = vec![unread; text.len() + 1];
        before[0].cost = 0;
        for &(start, word) in &words {
            extend(&mut before, start, start + word.length, word);
        }
        let mut after = vec![unread; text.len() + 1];
        after[text.len()].cost = 0;
        for &(start, word) in words.iter().rev() {
            extend(&mut after, start + word.length, start, word);
        }
        Self { before, after, words, starts }
    }

    /// Returns the listed words that start at a place, the shortest first.
    pub fn starting_at(&self, at: usize) -> impl Iterator<Item = Word> {
        // The first at each place is the character as an unknown word.
        self.words[self.starts[at] + 1..self.starts[at + 1]].iter().map(|(_, word)| *word)
    }

    /// Returns what the lists say of the word of this length at a place.
    pub fn entry(&self, at: usize, length: usize) -> Entry {
        self.starting_at(at).find(|word| word.length == length).unwrap_or_default().entry
    }

    /// Returns how much worse the best reading gets if a word must end here.
    pub fn cost_of_a_break(&self, at: usize) -> u32 {
        self.before[at].cost + self.after[at].cost - self.after[0].cost
    }

    /// Returns what the best reading pays for this part.
    pub fn cost_of(&self, start: usize, end: usize) -> u32 {
        self.after[0].cost.saturating_sub(self.before[start].cost + self.after[end].cost)
    }
}

/// Takes the reading at `from` on by one word to `to`, if that is better than the reading there.
fn extend(readings: &mut [Reading], from: usize, to: usize, word: Word) {
    let Some(cost_of_the_word) = cost(word) else { return };
    let cost = readings[from].cost + cost_of_the_word;
    if cost < readings[to].cost {
        readings[to] = Reading { cost, word };
    }
}

/// Returns `None` for what is no ordinary word. A single character can always be read as unknown.
fn cost(Word { length, entry }: Word) -> Option<u32> {
    let is_only_a_name = entry.classes & !(Class::Person as u8 | Class::Given as u8) == 0;
    if is_only_a_name && entry.frequency < FAMOUS {
        return (length == 1).then_some(UNKNOWN);
    }
    Some(RAREST.saturating_sub(entry.frequency.into()).max(COMMONEST))
}
