//! Candidates in Korean and Chinese, where a name has no capital and no space to end it.

mod surroundings;
mod word;

use std::ops::Range;

use crate::lattice::Lattice;
use crate::lexicon::Lexicon;
use crate::lists::{Beside, rank};
use crate::repeats::{self, Repeats};
use crate::script::Script;
use crate::spelling;
use crate::table::hash;
use crate::weights::{Candidate, Features, Weights};

const SHORTEST: usize = 2;
const LONGEST: usize = 8;
const LONGEST_KOREAN: usize = 3;
const LONGEST_CHINESE: usize = 5;
const LONGEST_TITLE: usize = 4;
/// This is taken off the score of a foreign name, which is as often a place's.
const FOREIGN: f32 = 1.0;
/// What is spelt less like a name than this is not looked at.
const LEAST_SPELLING: f32 = -3.5;
/// A surname of two characters has this rank, above those of one character.
const LONG_SURNAME: u64 = 4;
/// A feature has this part in place of a score that does not apply.
const NO_SCORE: u64 = 99;
/// So many bytes hold all the surroundings that a score depends on.
const MARGIN: usize = 16;

/// Characters of one script, with nothing between them.
struct Run {
    script: Script,
    place: Range<usize>,
    lattice: Lattice,
}

/// Describes the candidates in a passage. Each place in it is counted in characters.
///
/// The weights are stored by each feature's number and parts, so a change to either needs a new
/// training.
struct Reader<'a> {
    weights: &'a Weights<'a>,
    typed: Vec<char>,
    /// These are the same characters as the lists spell them.
    keys: Vec<char>,
    runs: Vec<Run>,
}

pub fn candidates(
    lexicon: &Lexicon,
    weights: &Weights,
    text: &str,
    repeats: &mut Repeats,
    offer: &mut impl FnMut(Candidate) -> bool,
) {
    // In a log or a program, most of the text is far from any Hangul or Han.
    let bytes = text.as_bytes();
    let mut features = Features::default();
    let mut end = 0;
    while let Some(gap) = first_letter(&bytes[end..]) {
        let first = end + gap;
        let mut last = first;
        while let Some(step) =
            bytes[last + 1..].iter().take(2 * MARGIN).position(may_start_a_letter)
        {
            last += step + 1;
        }
        let start = text.floor_char_boundary(first.saturating_sub(MARGIN));
        end = text.ceil_char_boundary(last + MARGIN);
        repeats.search(repeats::hash(&text[start..end]), || {
            let mut has_found = false;
            let mut offer = |candidate: Candidate| has_found |= offer(candidate);
            candidates_in(lexicon, weights, text, start..end, &mut features, &mut offer);
            has_found
        });
    }
}

/// In UTF-8, every character of Hangul or Han starts with such a byte.
fn may_start_a_letter(byte: &u8) -> bool {
    *byte >= 0xe3
}

fn first_letter(bytes: &[u8]) -> Option<usize> {
    const CHUNK: usize = 32;
    let skipped = CHUNK * bytes.chunks_exact(CHUNK).take_while(|chunk| chunk.is_ascii()).count();
    Some(skipped + bytes[skipped..].iter().position(may_start_a_letter)?)
}

fn candidates_in(
    lexicon: &Lexicon,
    weights: &Weights,
    text: &str,
    part: Range<usize>,
    features: &mut Features,
    offer: &mut impl FnMut(Candidate),
) {
    let mut offsets = Vec::with_capacity(part.len() + 1);
    let mut typed = Vec::with_capacity(part.len());
    for (at, c) in text[part.clone()].char_indices() {
        offsets.push(part.start + at);
        typed.push(c);
    }
    offsets.push(part.end);
    let keys = Vec::from_iter(typed.iter().map(|c| lexicon.simplified(*c)));
    let runs = runs(lexicon, &keys);
    let reader = Reader { weights, typed, keys, runs };
    for (at, run) in reader.runs.iter().enumerate() {
        let mut offer = |place: Range<usize>, features: &Features| {
            let doubt =
                if is_foreign(run.script, &reader.keys[place.clone()]) { FOREIGN } else { 0.0 };
            offer(Candidate {
                span: offsets[place.start]..offsets[place.end],
                script: run.script,
                doubt: &|| doubt,
                features: &features.all,
            });
        };
        // A Korean name starts its word.
        let starts = if run.script == Script::Hangul { 1 } else { run.place.len() };
        for start in (run.place.start..).take(starts) {
            for end in start + SHORTEST..=run.place.end.min(start + LONGEST) {
                if reader.describe(at, start..end, features) {
                    offer(start..end, features);
                }
            }
        }
        if let Some(place) = reader.spaced(at)
            && reader.describe_spaced(at, place.clone(), features)
        {
            offer(place, features);
        }
    }
}

fn runs(lexicon: &Lexicon, keys: &[char]) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut start = 0;
    for letters in keys.chunk_by(|a, b| Script::of(*a) == Script::of(*b)) {
        let end = start + letters.len();
        if let Some(script @ (Script::Hangul | Script::Han)) = Script::of(letters[0]) {
            runs.push(Run { script, place: start..end, lattice: Lattice::new(lexicon, letters) });
        }
        start = end;
    }
    runs
}

impl Reader<'_> {
    fn spelling(&self, script: Script, word: &[char]) -> f32 {
        spelling::score(self.weights, script, word)
    }

    /// Returns the place of a name that starts with this run and that a form has spaced out, such as
    /// `김 민수` or `王 小 明`.
    fn spaced(&self, at: usize) -> Option<Range<usize>> {
        let start = self.runs[at].place.start;
        let second = self.after_one_character(at)?;
        if second.place.len() > 1 {
            return Some(start..second.place.start + 2);
        }
        let third = self.after_one_character(at + 1)?;
        (third.place.len() == 1).then_some(start..third.place.end)
    }

    /// Returns the next run, if this one is a single character and the next goes on in its script
    /// after one space.
    fn after_one_character(&self, at: usize) -> Option<&Run> {
        let run = &self.runs[at];
        self.runs.get(at + 1).filter(|next| {
            next.script == run.script
                && run.place.len() == 1
                && self.keys[run.place.end..next.place.start] == [' ']
        })
    }
}

fn is_foreign(script: Script, name: &[char]) -> bool {
    let longest = if script == Script::Hangul { LONGEST_KOREAN } else { LONGEST_CHINESE };
    match surname(name) {
        0 => true,
        LONG_SURNAME if script == Script::Hangul => name.len() > longest + 1,
        _ => name.len() > longest,
    }
}

/// Returns how common the surname is that a word starts with, or 0 if it starts with none.
fn surname(word: &[char]) -> u64 {
    match Beside::of(hash_of(&word[..2])) {
        Some(Beside::LongSurname) if word.len() > 2 => LONG_SURNAME,
        _ => rank(word[0]),
    }
}

fn hash_of(word: &[char]) -> u64 {
    hash(word.iter().copied())
}

/// Returns the number of the short list that has a word, or 0 if none has it.
fn list_of(word: &[char]) -> u64 {
    Beside::number_of(hash_of(word))
}
