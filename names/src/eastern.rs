//! Candidates in Korean and Chinese, where a name has no capital and no space to end it.

use std::ops::Range;

use crate::lattice::Lattice;
use crate::lexicon::{Class, Entry, Lexicon};
use crate::lists::{Beside, rank};
use crate::repeats::{self, Repeats};
use crate::script::Script;
use crate::spelling;
use crate::table::hash;
use crate::weights::{Candidate, Features, Group, Weights, step};

const LONGEST: usize = 8;
/// Taken off the score of a foreign name, which is as often a place's.
const FOREIGN: f32 = 1.0;
const LONGEST_TITLE: usize = 4;
/// What is spelt less like a name than this is not looked at.
const LEAST_SPELLING: f32 = -3.5;
/// The syllables that start what may follow a Korean name within its word.
const AFTER_A_NAME: &str =
    "은는이가을를의에와과도만로으께한랑나라야아요였예입인일임님씨측네들외등앞건꺼거쌤샘";
/// Surroundings do not make a name of what scores less than this without them.
const LEAST_BY_ITSELF: f32 = -5.0;
/// So many bytes hold all the surroundings that a score depends on.
const MARGIN: usize = 16;

/// Characters of one script, with nothing between them.
struct Run {
    script: Script,
    place: Range<usize>,
    lattice: Lattice,
}

struct Reader<'a> {
    weights: &'a Weights<'a>,
    typed: Vec<char>,
    /// As the lists spell them.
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
    let keys = typed.iter().map(|c| lexicon.simplified(*c)).collect();
    let mut reader = Reader { weights, typed, keys, runs: Vec::new() };
    reader.split(lexicon);
    for (at, run) in reader.runs.iter().enumerate() {
        let mut offer = |place: Range<usize>, features: &Features| {
            let is_foreign = place.len() > 5
                || place.len() > 3 && run.script == Script::Hangul
                || surname(&reader.keys[place.clone()]) == 0;
            let doubt = if is_foreign { FOREIGN } else { 0.0 };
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
            for end in start + 2..=run.place.end.min(start + LONGEST) {
                if reader.describe(at, start..end, features).is_some() {
                    offer(start..end, features);
                }
            }
        }
        if let Some(place) = reader.spaced(at)
            && reader.describe_spaced(at, place.clone(), features).is_some()
        {
            offer(place, features);
        }
    }
}

impl Reader<'_> {
    fn split(&mut self, lexicon: &Lexicon) {
        let mut end = 0;
        for run in self.keys.chunk_by(|a, b| Script::of(*a) == Script::of(*b)) {
            end += run.len();
            let Some(script) = Script::of(run[0]).filter(|script| *script != Script::Latin) else {
                continue;
            };
            self.runs.push(Run {
                script,
                place: end - run.len()..end,
                lattice: Lattice::new(lexicon, run),
            });
        }
    }

    fn spelling(&self, script: Script, word: &[char]) -> f32 {
        spelling::score(self.weights, script, word)
    }

    /// How much a run's start is spelt like a name.
    fn spelling_of_start(&self, run: &Run) -> f32 {
        let keys = &self.keys[run.place.clone()];
        let starts = (2..=keys.len().min(4)).map(|length| &keys[..length]);
        starts.map(|start| self.spelling(run.script, start)).fold(LEAST_SPELLING, f32::max)
    }

    /// The same for its end. A Korean name starts its word, so there only the whole run counts.
    fn spelling_of_end(&self, run: &Run) -> f32 {
        let keys = &self.keys[run.place.clone()];
        let shortest = if run.script == Script::Han { 2 } else { keys.len().max(2) };
        let ends = (shortest..=keys.len().min(4)).map(|length| &keys[keys.len() - length..]);
        ends.map(|end| self.spelling(run.script, end)).fold(LEAST_SPELLING, f32::max)
    }

    /// `김 민수` and `王 小 明`, as forms space them out.
    fn spaced(&self, at: usize) -> Option<Range<usize>> {
        let follows = |at: usize| {
            self.runs.get(at + 1).filter(|next| {
                next.script == self.runs[at].script
                    && self.runs[at].place.len() == 1
                    && self.keys[self.runs[at].place.end..next.place.start] == [' ']
            })
        };
        let end = match (follows(at), follows(at).and_then(|_| follows(at + 1))) {
            (_, Some(third)) if third.place.len() == 1 => third.place.end,
            (Some(second), _) if second.place.len() > 1 => second.place.start + 2,
            _ => return None,
        };
        Some(self.runs[at].place.start..end)
    }

    fn describe_spaced(
        &self,
        at: usize,
        place: Range<usize>,
        features: &mut Features,
    ) -> Option<()> {
        let word = Vec::from_iter(self.keys[place.clone()].iter().copied().filter(|c| *c != ' '));
        let (script, last) = (self.runs[at].script, at + place.len() - word.len());
        let spelt = step(self.spelling(script, &word), 1.0);
        let surname = Some(surname(&word)).filter(|rank| *rank > 0)?;
        let given = self.runs[at + 1]
            .lattice
            .starting_at(0)
            .find(|word| word.length == 2)
            .unwrap_or_default()
            .entry;
        features.begin(Group::Context(script));
        features.add(90, [place.len() as u64]);
        features.add(91, [spelt]);
        features.add(92, [surname, given.classes.into(), u64::from(given.frequency / 4)]);
        features.add(93, [word[0].into()]);
        features.add(94, [Beside::number_of(hash(word[1..].iter().copied()))]);
        self.surroundings([at, last], &place, spelt / 2, features);
        Some(())
    }

    /// `None` if it is not worth a score.
    fn describe(&self, at: usize, place: Range<usize>, features: &mut Features) -> Option<()> {
        let Run { script, lattice, .. } = &self.runs[at];
        let (word, from) = (&self.keys[place.clone()], place.start - self.runs[at].place.start);
        let (to, length) = (from + word.len(), word.len().min(5) as u64);
        let breaks = [from, to].map(|at| u64::from(lattice.cost_of_a_break(at).div_ceil(4).min(5)));
        let entry = lattice
            .starting_at(from)
            .find(|listed| listed.length == word.len())
            .unwrap_or_default()
            .entry;
        let (is_listed, surname) = (entry.is(Class::Person), surname(word));
        let is_native = surname > 0 && length <= 3 + surname / 4;
        let most_breaks = if is_native { 5 } else { 3 };
        if *script == Script::Han
            && !is_listed
            && (breaks[0] + breaks[1] > most_breaks
                || entry.capitalised == 1 && !is_native && !entry.is(Class::Given))
        {
            return None;
        }
        // In Korean, only a particle or a title can follow within the word.
        let (next, rest) = (lattice.after[to].word, &self.keys[place.end..self.runs[at].place.end]);
        let is_a_title =
            |size: usize| Beside::of(hash(rest[..size].iter().copied())) == Some(Beside::Title);
        let may_follow = if next.length > 1 {
            next.entry.is(Class::Attached) || next.entry.is(Class::Other)
        } else {
            // 정지원금 is a longer word, and no name with 금 after it.
            breaks[1] == 0 || rest.first().is_none_or(|syllable| AFTER_A_NAME.contains(*syllable))
        };
        if *script == Script::Hangul
            && !may_follow
            && !(1..=rest.len().min(LONGEST_TITLE)).any(is_a_title)
        {
            return None;
        }
        let score = self.spelling(*script, word);
        let least = if is_native { LEAST_SPELLING - 2.0 } else { LEAST_SPELLING };
        if score < least && !is_listed
            || Beside::of(hash(word.iter().copied())) == Some(Beside::Nobody)
        {
            return None;
        }
        let (spelt, rough) = (step(score, 1.0), step(score, 2.0));
        let cost = u64::from(lattice.cost_of(from, to) / 4).min(18);
        let class = |entry: Entry| {
            u64::from(entry.classes) << 16
                | u64::from(entry.capitalised) << 8
                | u64::from(entry.frequency.div_ceil(3))
        };
        let given = lattice
            .starting_at(from + 1)
            .find(|listed| listed.length + 1 == word.len())
            .unwrap_or_default()
            .entry;
        let longest = lattice.starting_at(from).last().unwrap_or_default();
        let first = lattice.after[from].word;
        let last = lattice.before[to].word;

        features.begin(Group::Context(*script));
        features.add(0, []);
        features.add(1, [length, surname]);
        features.add(2, [spelt]);
        features.add(3, [length, spelt]);
        features.add(4, [length, surname.min(1), rough]);
        features.add(5, [length, cost]);
        features.add(6, [length, cost / 2, rough]);
        features.add(7, [length.min(3), class(entry)]);
        features.add(8, [entry.classes.into(), rough]);
        features.add(9, [length, surname.min(1), class(given)]);
        features.add(10, breaks);
        features.add(11, [breaks[0].min(2), breaks[1].min(2), length, rough]);
        features.add(12, [longest.length.cmp(&word.len()) as u64, longest.entry.classes.into()]);
        features.add(13, [length, first.length.min(5) as u64, class(first.entry)]);
        features.add(14, [length, last.length.min(5) as u64, class(last.entry)]);
        features.add(15, [hash(word.iter().copied())]);
        features.add(16, [length.min(4), self.typed[place.start].into()]);
        features.add(17, [word[word.len() - 1].into()]);
        features.add(
            18,
            [
                Beside::number_of(hash(word[1..].iter().copied())),
                Beside::number_of(hash(word[word.len() - 2..].iter().copied())),
            ],
        );
        features.add(19, [length, entry.ranks[1].into(), given.ranks[1].into()]);
        features.add(24, [entry.capitalised.into(), entry.is(Class::Person).into(), length.min(3)]);
        features
            .add(25, [longest.length.cmp(&word.len()) as u64, longest.entry.capitalised.into()]);
        // A rival that is one character longer, or shorter.
        let rivals = [
            (place.end < self.runs[at].place.end).then(|| place.start..place.end + 1),
            (from > 0).then(|| place.start - 1..place.end),
            (word.len() > 2).then(|| place.start..place.end - 1),
        ];
        for (rival, number) in rivals.into_iter().zip(20..) {
            let lead = rival
                .map_or(99, |rival| step(score - self.spelling(*script, &self.keys[rival]), 1.5));
            features.add(number, [length.min(4), lead]);
        }
        if *script == Script::Han && length > 2 {
            word[1..].iter().for_each(|c| features.add(23, [u64::from(*c)]));
        }
        if self.weights.score(&features.all) < LEAST_BY_ITSELF {
            return None;
        }
        self.surroundings([at, at], &place, rough, features);
        Some(())
    }

    /// `runs` are those that it starts and ends in.
    fn surroundings(
        &self,
        runs: [usize; 2],
        place: &Range<usize>,
        rough: u64,
        features: &mut Features,
    ) {
        let [first, last] = runs.map(|at| &self.runs[at]);
        let length = place.len().min(4) as u64;
        let sign = |at: Option<usize>| match at.and_then(|at| self.keys.get(at)) {
            None | Some('\r' | '\n') => 0,
            Some(c) if c.is_ascii_digit() => 1,
            Some(c) if c.is_ascii_alphabetic() => 2,
            Some(c) => u64::from(*c),
        };
        // The next word is in the rest of the run, or in the next run.
        let next = match place.end < last.place.end {
            true => Some((last, place.end)),
            false => self
                .runs
                .get(runs[1] + 1)
                .filter(|run| run.place.start <= place.end + 3)
                .map(|run| (run, run.place.start)),
        };
        let previous = match place.start > first.place.start {
            true => Some((first, place.start)),
            false => runs[0]
                .checked_sub(1)
                .map(|at| &self.runs[at])
                .filter(|run| run.place.end + 3 >= place.start)
                .map(|run| (run, run.place.end)),
        };
        let after = |skip: usize| sign(Some(place.end + skip));
        let before = |skip: usize| sign(place.start.checked_sub(skip + 1));
        // What stands between, with letters as one.
        let gaps = [
            if place.start > first.place.start {
                3
            } else if before(0) == 32 && previous.is_none_or(|(_, end)| end + 1 < place.start) {
                before(1) << 8
            } else {
                before(0)
            },
            if place.end < last.place.end {
                3
            } else if after(0) == 32 && next.is_none_or(|(_, start)| start > place.end + 1) {
                after(1) << 8
            } else {
                after(0)
            },
        ];
        features.add(30, [gaps[0]]);
        features.add(31, [gaps[1]]);
        features.add(32, gaps);
        features.add(33, [gaps[0], rough]);
        features.add(34, [gaps[1], rough]);
        features.add(35, [after(0), length]);
        features.add(36, [after(0), after(1)]);
        features.add(37, [after(0), after(1), after(2)]);
        features.add(38, [before(0)]);
        features.add(39, [before(0), before(1)]);
        let mut beside = [0; 2];
        if let Some((run, start)) = next {
            let (word, rest) =
                (run.lattice.after[start - run.place.start].word, &self.keys[start..run.place.end]);
            let listed = (1..=rest.len().min(LONGEST_TITLE))
                .filter(|size| *size > 1 || word.length == 1)
                .map(|size| Beside::number_of(hash(rest[..size].iter().copied())));
            beside[1] = listed.filter(|list| *list > 0).min().unwrap_or(0);
            features.add(40, [hash(rest[..word.length].iter().copied())]);
            features.add(41, [gaps[1], word.entry.classes.into(), word.length.min(3) as u64]);
            features.add(42, [gaps[1].min(4), hash(rest.iter().copied().take(6))]);
            features.add(
                43,
                [
                    gaps[1],
                    if start == run.place.start {
                        step(self.spelling_of_start(run), 2.0)
                    } else {
                        99
                    },
                ],
            );
            features.add(
                44,
                [
                    gaps[1].min(4),
                    u64::from(run.lattice.after[start - run.place.start].cost / 6).min(8),
                    rest.len().min(4) as u64,
                ],
            );
        }
        if let Some((run, end)) = previous {
            let (word, rest) =
                (run.lattice.before[end - run.place.start].word, &self.keys[run.place.start..end]);
            let listed = (1..=rest.len().min(LONGEST_TITLE))
                .filter(|size| *size > 1 || word.length == 1)
                .map(|size| Beside::number_of(hash(rest[rest.len() - size..].iter().copied())));
            beside[0] = listed.filter(|list| *list > 0).min().unwrap_or(0);
            features.add(50, [hash(rest[rest.len() - word.length..].iter().copied())]);
            features.add(51, [gaps[0], word.entry.classes.into(), word.length.min(3) as u64]);
            features.add(
                52,
                [
                    gaps[0],
                    if end == run.place.end { step(self.spelling_of_end(run), 2.0) } else { 99 },
                ],
            );
        }
        features.add(60, [beside[0], length]);
        features.add(61, [beside[1], length, gaps[1].min(4)]);
        features.add(62, [beside[0], rough]);
        features.add(63, [beside[1], rough]);
    }
}

/// How common the surname is that a word starts with.
fn surname(word: &[char]) -> u64 {
    match Beside::of(hash(word[..2].iter().copied())) {
        Some(Beside::LongSurname) if word.len() > 2 => 4,
        _ => rank(word[0]),
    }
}
