//! The features of what stands before and after a candidate.

use std::ops::{Range, RangeInclusive};

use super::{LEAST_SPELLING, LONGEST_TITLE, NO_SCORE, Reader, Run, SHORTEST, hash_of, list_of};
use crate::script::Script;
use crate::weights::{Features, step};

/// A run is a candidate's neighbour if at most this many characters stand between them.
const WIDEST_GAP: usize = 3;
/// At most this many characters of a neighbour are tried as another name.
const LONGEST_NEIGHBOUR: usize = 4;

// A character is its own sign in a feature, apart from these.
const END_OF_THE_LINE: u64 = 0;
const DIGIT: u64 = 1;
const LATIN_LETTER: u64 = 2;
/// No gap stands here, since the run goes on.
const SAME_RUN: u64 = 3;
/// Some features do not tell any other signs apart, and have this for them all.
const OTHER_SIGN: u64 = 4;
const SPACE: u64 = ' ' as u64;

/// The nearest letters on one side of a candidate, in its own run or in the one beside it.
#[derive(Clone, Copy)]
struct Neighbour<'a> {
    run: &'a Run,
    /// This is where they start if they follow the candidate, and where they end if they precede it.
    edge: usize,
    /// This many characters stand between them and the candidate.
    distance: usize,
    is_in_the_same_run: bool,
}

impl Reader<'_> {
    /// `runs` are those that the candidate is in, and `rough` is its spelling's score in wide steps.
    pub(super) fn add_surroundings(
        &self,
        runs: RangeInclusive<usize>,
        place: &Range<usize>,
        rough: u64,
        features: &mut Features,
    ) {
        let length = place.len().min(4) as u64;
        let previous = self.previous(*runs.start(), place.start);
        let next = self.next(*runs.end(), place.end);
        let before = [1, 2]
            .map(|back| place.start.checked_sub(back).map_or(END_OF_THE_LINE, |at| self.sign(at)));
        let after = [0, 1, 2].map(|ahead| self.sign(place.end + ahead));
        let gap_before = gap(previous, before[0], before[1]);
        let gap_after = gap(next, after[0], after[1]);

        features.add(30, [gap_before]);
        features.add(31, [gap_after]);
        features.add(32, [gap_before, gap_after]);
        features.add(33, [gap_before, rough]);
        features.add(34, [gap_after, rough]);
        features.add(35, [after[0], length]);
        features.add(36, [after[0], after[1]]);
        features.add(37, after);
        features.add(38, [before[0]]);
        features.add(39, before);
        if let Some(next) = next {
            self.add_the_next_word(next, gap_after, features);
        }
        if let Some(previous) = previous {
            self.add_the_previous_word(previous, gap_before, features);
        }
        let list_before = previous.map_or(0, |previous| self.list_before(previous));
        let list_after = next.map_or(0, |next| self.list_after(next));
        features.add(60, [list_before, length]);
        features.add(61, [list_after, length, gap_after.min(OTHER_SIGN)]);
        features.add(62, [list_before, rough]);
        features.add(63, [list_after, rough]);
    }

    fn sign(&self, at: usize) -> u64 {
        match self.keys.get(at) {
            None | Some('\r' | '\n') => END_OF_THE_LINE,
            Some(c) if c.is_ascii_digit() => DIGIT,
            Some(c) if c.is_ascii_alphabetic() => LATIN_LETTER,
            Some(c) => u64::from(*c),
        }
    }

    /// Returns the neighbour before a candidate that starts at `start` in the run `at`.
    fn previous(&self, at: usize, start: usize) -> Option<Neighbour<'_>> {
        let own = &self.runs[at];
        if start > own.place.start {
            return Some(Neighbour {
                run: own,
                edge: start,
                distance: 0,
                is_in_the_same_run: true,
            });
        }
        let run = self.runs[..at].last()?;
        let edge = run.place.end;
        let distance = start - edge;
        (distance <= WIDEST_GAP).then_some(Neighbour {
            run,
            edge,
            distance,
            is_in_the_same_run: false,
        })
    }

    /// Returns the neighbour after a candidate that ends at `end` in the run `at`.
    fn next(&self, at: usize, end: usize) -> Option<Neighbour<'_>> {
        let own = &self.runs[at];
        if end < own.place.end {
            return Some(Neighbour { run: own, edge: end, distance: 0, is_in_the_same_run: true });
        }
        let run = self.runs.get(at + 1)?;
        let edge = run.place.start;
        let distance = edge - end;
        (distance <= WIDEST_GAP).then_some(Neighbour {
            run,
            edge,
            distance,
            is_in_the_same_run: false,
        })
    }

    fn add_the_next_word(
        &self,
        Neighbour { run, edge, .. }: Neighbour,
        gap: u64,
        features: &mut Features,
    ) {
        let rest = &self.keys[edge..run.place.end];
        let reading = run.lattice.after[edge - run.place.start];
        let word = reading.word;
        let spelt =
            if edge == run.place.start { step(self.spelling_of_start(run), 2.0) } else { NO_SCORE };
        let cost = u64::from(reading.cost / 6).min(8);
        features.add(40, [hash_of(&rest[..word.length])]);
        features.add(41, [gap, word.entry.classes.into(), word.length.min(3) as u64]);
        features.add(42, [gap.min(OTHER_SIGN), hash_of(&rest[..rest.len().min(6)])]);
        features.add(43, [gap, spelt]);
        features.add(44, [gap.min(OTHER_SIGN), cost, rest.len().min(4) as u64]);
    }

    fn add_the_previous_word(
        &self,
        Neighbour { run, edge, .. }: Neighbour,
        gap: u64,
        features: &mut Features,
    ) {
        let word = run.lattice.before[edge - run.place.start].word;
        let spelt =
            if edge == run.place.end { step(self.spelling_of_end(run), 2.0) } else { NO_SCORE };
        features.add(50, [hash_of(&self.keys[edge - word.length..edge])]);
        features.add(51, [gap, word.entry.classes.into(), word.length.min(3) as u64]);
        features.add(52, [gap, spelt]);
    }

    /// Returns the list, such as that of titles, which has the word after a candidate.
    fn list_after(&self, Neighbour { run, edge, .. }: Neighbour) -> u64 {
        let word = run.lattice.after[edge - run.place.start].word;
        first_list(word.length, run.place.end - edge, |size| &self.keys[edge..edge + size])
    }

    /// Returns the list, such as that of roles, which has the word before a candidate.
    fn list_before(&self, Neighbour { run, edge, .. }: Neighbour) -> u64 {
        let word = run.lattice.before[edge - run.place.start].word;
        first_list(word.length, edge - run.place.start, |size| &self.keys[edge - size..edge])
    }

    /// Returns how much a run's start is spelt like a name.
    fn spelling_of_start(&self, run: &Run) -> f32 {
        let keys = &self.keys[run.place.clone()];
        let starts = (SHORTEST..=keys.len().min(LONGEST_NEIGHBOUR)).map(|length| &keys[..length]);
        starts.map(|start| self.spelling(run.script, start)).fold(LEAST_SPELLING, f32::max)
    }

    /// Does the same for its end. A Korean name starts its word, so there only the whole run counts.
    fn spelling_of_end(&self, run: &Run) -> f32 {
        let keys = &self.keys[run.place.clone()];
        let shortest = if run.script == Script::Han { SHORTEST } else { keys.len().max(SHORTEST) };
        let ends = (shortest..=keys.len().min(LONGEST_NEIGHBOUR))
            .map(|length| &keys[keys.len() - length..]);
        ends.map(|end| self.spelling(run.script, end)).fold(LEAST_SPELLING, f32::max)
    }
}

/// Sums up what stands on one side of a candidate, from the two nearest signs.
fn gap(neighbour: Option<Neighbour>, nearest: u64, second: u64) -> u64 {
    if neighbour.is_some_and(|neighbour| neighbour.is_in_the_same_run) {
        return SAME_RUN;
    }
    // Unless letters come next, the sign beyond a space says more. The shift tells it from one that
    // touches.
    let is_beside_letters = neighbour.is_some_and(|neighbour| neighbour.distance <= 1);
    if nearest == SPACE && !is_beside_letters { second << 8 } else { nearest }
}

/// Returns the lowest number of a list that has the nearest letters of a neighbour, or 0 if none has.
/// `letters` gives any number of those, up to `available`. One character counts only if it is a word.
fn first_list<'a>(
    word_length: usize,
    available: usize,
    letters: impl Fn(usize) -> &'a [char],
) -> u64 {
    let shortest = if word_length == 1 { 1 } else { 2 };
    let lists = (shortest..=available.min(LONGEST_TITLE)).map(|size| list_of(letters(size)));
    lists.filter(|list| *list > 0).min().unwrap_or(0)
}
