//! The features of a candidate by itself: its spelling, its surname, and what the lists say of it.

use std::ops::Range;

use super::{
    LEAST_SPELLING, LONG_SURNAME, LONGEST_TITLE, NO_SCORE, Reader, Run, hash_of, list_of, surname,
};
use crate::lexicon::{Class, Entry, ORDINARY_WORD};
use crate::lists::Beside;
use crate::script::Script;
use crate::weights::{Features, Group, step};

/// What starts with a surname and has a name's length may be spelt less like a name.
const LEAST_NATIVE_SPELLING: f32 = LEAST_SPELLING - 2.0;
/// Surroundings do not make a name of what scores less than this without them.
const LEAST_BY_ITSELF: f32 = -5.0;
/// These syllables start what may follow a Korean name within its word.
const AFTER_A_NAME: &str =
    "은는이가을를의에와과도만로으께한랑나라야아요였예입인일임님씨측네들외등앞건꺼거쌤샘";

// The lattice's costs are taken in steps of this size, and each feature counts only so many steps.
const COST_STEP: u32 = 4;
const MOST_STEPS_OF_A_BREAK: u32 = 5;
const MOST_STEPS_OF_A_WORD: u32 = 18;
/// In Chinese, the breaks at both ends of an unlisted name may cost this many steps together.
const MOST_NATIVE_BREAKS: u64 = 5;
const MOST_FOREIGN_BREAKS: u64 = 3;

/// Some characters of a run that could be a name.
struct Stretch<'a> {
    run: &'a Run,
    keys: &'a [char],
    /// This is its place in the passage.
    place: Range<usize>,
    /// It starts and ends at these places in the run's lattice.
    from: usize,
    to: usize,
    /// This is what the lists say of it as a whole.
    entry: Entry,
    surname: u64,
    /// These say how much worse the run reads if a word must start where it starts, and end where
    /// it ends.
    breaks: [u64; 2],
}

impl<'a> Stretch<'a> {
    #[inline]
    fn new(run: &'a Run, passage: &'a [char], place: Range<usize>) -> Self {
        let keys = &passage[place.clone()];
        let from = place.start - run.place.start;
        let to = from + keys.len();
        let steps = |at: usize| {
            run.lattice.cost_of_a_break(at).div_ceil(COST_STEP).min(MOST_STEPS_OF_A_BREAK)
        };
        let breaks = [from, to].map(|at| u64::from(steps(at)));
        let entry = run.lattice.entry(from, keys.len());
        Self { run, keys, place, from, to, entry, surname: surname(keys), breaks }
    }

    /// Returns its length as a feature's part, for which all long names are alike.
    fn length(&self) -> u64 {
        self.keys.len().min(5) as u64
    }

    /// Whether it is a surname and at most two more characters.
    fn is_native(&self) -> bool {
        match self.surname {
            0 => false,
            LONG_SURNAME => self.keys.len() <= 4,
            _ => self.keys.len() <= 3,
        }
    }

    /// In Chinese, a name that no list has must not cut through words, nor be an ordinary word itself.
    fn could_be_chinese(&self) -> bool {
        let most_breaks = if self.is_native() { MOST_NATIVE_BREAKS } else { MOST_FOREIGN_BREAKS };
        let cuts_words = self.breaks[0] + self.breaks[1] > most_breaks;
        let is_ordinary = self.entry.capitalised == ORDINARY_WORD
            && !self.is_native()
            && !self.entry.is(Class::Given);
        self.entry.is(Class::Person) || !cuts_words && !is_ordinary
    }

    /// In Korean, only a particle or a title can follow within the word. `rest` is what does follow.
    fn could_be_korean(&self, rest: &[char]) -> bool {
        let next = self.run.lattice.after[self.to].word;
        let may_follow = if next.length > 1 {
            next.entry.is(Class::Attached) || next.entry.is(Class::Other)
        } else {
            // 정지원금 is a longer word, and no name with 금 after it.
            self.breaks[1] == 0 && self.is_native()
                || rest.first().is_none_or(|syllable| AFTER_A_NAME.contains(*syllable))
        };
        let is_a_title = |size: usize| Beside::of(hash_of(&rest[..size])) == Some(Beside::Title);
        may_follow || (1..=rest.len().min(LONGEST_TITLE)).any(is_a_title)
    }
}

impl Reader<'_> {
    /// Fills in the features of a place in the run `at`. Returns whether it is worth a score.
    pub(super) fn describe(&self, at: usize, place: Range<usize>, features: &mut Features) -> bool {
        let run = &self.runs[at];
        let name = Stretch::new(run, &self.keys, place);
        let could_be_one = if run.script == Script::Han {
            name.could_be_chinese()
        } else {
            name.could_be_korean(&self.keys[name.place.end..run.place.end])
        };
        if !could_be_one {
            return false;
        }
        let score = self.spelling(run.script, name.keys);
        let least = if name.is_native() { LEAST_NATIVE_SPELLING } else { LEAST_SPELLING };
        let is_spelt_unlike_a_name = score < least && !name.entry.is(Class::Person);
        if is_spelt_unlike_a_name || Beside::of(hash_of(name.keys)) == Some(Beside::Nobody) {
            return false;
        }
        features.begin(Group::Context(run.script));
        self.add_own_features(&name, score, features);
        self.add_rivals(&name, score, features);
        if run.script == Script::Han && name.keys.len() > 2 {
            for c in &name.keys[1..] {
                features.add(23, [u64::from(*c)]);
            }
        }
        if self.weights.score(&features.all) < LEAST_BY_ITSELF {
            return false;
        }
        self.add_surroundings(at..=at, &name.place, step(score, 2.0), features);
        true
    }

    /// `score` is that of its spelling.
    fn add_own_features(&self, name: &Stretch, score: f32, features: &mut Features) {
        let &Stretch { keys, from, to, entry, surname, breaks, .. } = name;
        let lattice = &name.run.lattice;
        let length = name.length();
        let has_a_surname = u64::from(surname > 0);
        let spelt = step(score, 1.0);
        let rough = step(score, 2.0);
        let cost = u64::from((lattice.cost_of(from, to) / COST_STEP).min(MOST_STEPS_OF_A_WORD));
        let given = lattice.entry(from + 1, keys.len() - 1);
        // The longest listed word that starts here may be shorter than the name, as long, or longer.
        let longest = lattice.starting_at(from).last().unwrap_or_default();
        let against_the_longest = longest.length.cmp(&keys.len()) as u64;
        let first = lattice.after[from].word;
        let last = lattice.before[to].word;

        features.add(0, []);
        features.add(1, [length, surname]);
        features.add(2, [spelt]);
        features.add(3, [length, spelt]);
        features.add(4, [length, has_a_surname, rough]);
        features.add(5, [length, cost]);
        features.add(6, [length, cost / 2, rough]);
        features.add(7, [length.min(3), summary(entry)]);
        features.add(8, [entry.classes.into(), rough]);
        features.add(9, [length, has_a_surname, summary(given)]);
        features.add(10, breaks);
        features.add(11, [breaks[0].min(2), breaks[1].min(2), length, rough]);
        features.add(12, [against_the_longest, longest.entry.classes.into()]);
        features.add(13, [length, first.length.min(5) as u64, summary(first.entry)]);
        features.add(14, [length, last.length.min(5) as u64, summary(last.entry)]);
        features.add(15, [hash_of(keys)]);
        features.add(16, [length.min(4), self.typed[name.place.start].into()]);
        features.add(17, [keys[keys.len() - 1].into()]);
        features.add(18, [list_of(&keys[1..]), list_of(&keys[keys.len() - 2..])]);
        features.add(19, [length, entry.ranks[1].into(), given.ranks[1].into()]);
        features.add(24, [entry.capitalised.into(), entry.is(Class::Person).into(), length.min(3)]);
        features.add(25, [against_the_longest, longest.entry.capitalised.into()]);
    }

    /// Adds by how much its spelling leads that of each rival that is one character longer or shorter.
    fn add_rivals(&self, name: &Stretch, score: f32, features: &mut Features) {
        let Range { start, end } = name.place;
        let lead_over = |rival: Range<usize>| {
            step(score - self.spelling(name.run.script, &self.keys[rival]), 1.5)
        };
        let ends_later =
            if end < name.run.place.end { lead_over(start..end + 1) } else { NO_SCORE };
        let starts_sooner = if name.from > 0 { lead_over(start - 1..end) } else { NO_SCORE };
        let ends_sooner = if name.keys.len() > 2 { lead_over(start..end - 1) } else { NO_SCORE };
        let length = name.length().min(4);
        features.add(20, [length, ends_later]);
        features.add(21, [length, starts_sooner]);
        features.add(22, [length, ends_sooner]);
    }

    /// Does what [`Self::describe`] does, for a name that is spaced out from the run `at` on.
    pub(super) fn describe_spaced(
        &self,
        at: usize,
        place: Range<usize>,
        features: &mut Features,
    ) -> bool {
        let word = Vec::from_iter(self.keys[place.clone()].iter().copied().filter(|c| *c != ' '));
        let surname = surname(&word);
        if surname == 0 {
            return false;
        }
        let script = self.runs[at].script;
        let spaces = place.len() - word.len();
        let spelt = step(self.spelling(script, &word), 1.0);
        let given = self.runs[at + 1].lattice.entry(0, 2);
        features.begin(Group::Context(script));
        features.add(90, [place.len() as u64]);
        features.add(91, [spelt]);
        features.add(92, [surname, given.classes.into(), u64::from(given.frequency / 4)]);
        features.add(93, [word[0].into()]);
        features.add(94, [list_of(&word[1..])]);
        self.add_surroundings(at..=at + spaces, &place, spelt / 2, features);
        true
    }
}

/// Packs what the lists say of a word into one part, with its frequency in rough steps.
fn summary(entry: Entry) -> u64 {
    u64::from(entry.classes) << 16
        | u64::from(entry.capitalised) << 8
        | u64::from(entry.frequency.div_ceil(3))
}
