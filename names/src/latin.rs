//! Candidates in Latin letters: one word at a time, unless it is part of an identifier.

use std::cell::OnceCell;
use std::ops::Range;

use crate::latin_words::{self, Case};
use crate::lexicon::{Class, Entry, Lexicon};
use crate::lists::Beside;
use crate::repeats::{self, Repeats};
use crate::script::Script;
use crate::table::{START, hash, mix};
use crate::weights::{Candidate, Features, Group, Weights, step};
use crate::{code, romanised, spelling};

const DETERMINERS: [&str; 12] =
    ["the", "a", "an", "all", "each", "every", "this", "these", "those", "it", "them", "our"];
const SHORT_MONTHS_AND_DAYS: [&str; 19] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec", "Mon",
    "Tue", "Wed", "Thu", "Fri", "Sat", "Sun",
];
// Each of these is taken off the score of a word that stands alone.
const UNLISTED_IN_QUOTES: f32 = 1.0;
const IN_CODE: f32 = 3.0;
const UNLISTED_AMONG_HAN: f32 = 4.0;
/// The frequency of a word that is one in every few thousand.
const AMONG_THE_COMMONEST: u8 = 14;
const LONGEST: usize = 24;

struct Word {
    span: Range<usize>,
    case: Case,
    /// Few words need these, and a small word is quicker to note.
    facts: OnceCell<Box<Facts>>,
}

#[derive(Clone, Copy, Default)]
struct Facts {
    hash: u64,
    entry: Entry,
    spelt: f32,
    /// All in one small number: its case, and whether it is a name, a word or both.
    sort: u64,
}

struct Reader<'a> {
    lexicon: &'a Lexicon<'a>,
    weights: &'a Weights<'a>,
    text: &'a str,
    words: Vec<Word>,
    is_a_program: OnceCell<bool>,
}

pub fn candidates(
    lexicon: &Lexicon,
    weights: &Weights,
    text: &str,
    repeats: &mut Repeats,
    offer: &mut impl FnMut(Candidate) -> bool,
) {
    let reader =
        Reader { lexicon, weights, text, words: words(text), is_a_program: OnceCell::new() };
    let mut features = Features::default();
    for (at, word) in reader.words.iter().enumerate() {
        if !reader.is_written_as_a_name(word) {
            continue;
        }
        repeats.search(reader.hash_around(at), || {
            if !reader.is_worth_a_score(at) {
                return false;
            }
            reader.describe(at, &mut features);
            offer(Candidate {
                span: word.span.clone(),
                script: Script::Latin,
                doubt: &|| reader.doubt(at),
                features: &features.all,
            })
        });
    }
}

fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::with_capacity(text.len() / 5);
    latin_words::each(text, |span, case| words.push(Word { span, case, facts: OnceCell::new() }));
    words
}

impl Reader<'_> {
    fn is_written_as_a_name(&self, Word { span, case, .. }: &Word) -> bool {
        let shortest = if *case == Case::Small { 3 } else { 2 };
        if matches!(case, Case::Initial | Case::Mixed)
            || !(shortest..=LONGEST).contains(&span.len())
        {
            return false;
        }
        let is_ruled_out_by_the_lists = match case {
            Case::Small => !self.is_mostly_a_name(span),
            Case::Capitals => self.is_no_name_in_capitals(span),
            _ => false,
        };
        if is_ruled_out_by_the_lists || code::is_in_an_identifier(self.text, span) {
            return false;
        }
        let is_in_code = *case == Case::Small && code::is_on_a_line_of_code(self.text, span);
        !is_in_code && !self.is_in_a_date(span)
    }

    fn is_mostly_a_name(&self, word: &Range<usize>) -> bool {
        let entry = self.lexicon.get(&self.text[word.clone()]);
        entry.ranks != [0, 0] && entry.capitalised > entry.frequency
    }

    /// Such a word is often written with a capital, and no list of names has it.
    fn is_no_name_in_capitals(&self, word: &Range<usize>) -> bool {
        let small = self.text[word.clone()].chars().flat_map(char::to_lowercase).take(LONGEST);
        let entry = self.lexicon.by_hash(hash(small)).unwrap_or_default();
        entry.ranks == [0, 0] && entry.capitalised > 0
    }

    /// `Jun` and `Jan` are people too, but not in `Sat Jun 5` or `14/Jan/2026`.
    fn is_in_a_date(&self, word: &Range<usize>) -> bool {
        let is_a_short_one = |word: &str| SHORT_MONTHS_AND_DAYS.contains(&word);
        if !is_a_short_one(&self.text[word.clone()]) {
            return false;
        }
        let after = self.text[word.end..].trim_start_matches([' ', '/', '-']);
        // A day of the week comes before its month.
        let after = match after.split_at_checked(3) {
            Some((month, rest)) if is_a_short_one(month) => rest.trim_start(),
            _ => after,
        };
        after.starts_with(|c: char| c.is_ascii_digit())
    }

    /// Hashes all that a word's features are made from: the word, the two words on each side of it,
    /// and the gaps between them.
    fn hash_around(&self, at: usize) -> u64 {
        let first = at.saturating_sub(2);
        let mut hash = mix(START, (at - first) as u64);
        for word in first..=(at + 2).min(self.words.len()) {
            let typed = self.words.get(word).map_or("", |word| &self.text[word.span.clone()]);
            hash = mix(hash, repeats::hash(typed));
            if word + 1 >= at {
                hash = mix(hash, self.gap(word));
            }
        }
        hash
    }

    fn is_worth_a_score(&self, at: usize) -> bool {
        let Facts { hash, entry, .. } = self.facts(Some(at));
        // `Mark the rest as paid.`
        let starts_a_sentence = self.gap(at) != 0 && self.gap(at + 1) == 0;
        let next = self.words.get(at + 1).map_or("", |next| &self.text[next.span.clone()]);
        if starts_a_sentence && self.is_a_verb_before_a_name(at, next) {
            return false;
        }
        let follows_a_product = self.gap(at) == 0
            && Beside::of(self.facts(at.checked_sub(1)).hash) == Some(Beside::Nobody);
        if entry.is(Class::Noun)
            && (follows_a_product || starts_a_sentence && DETERMINERS.contains(&next))
        {
            return false;
        }
        Beside::of(hash) != Some(Beside::Nobody)
    }

    /// `See` in `See Brightwell`, but not `Wing` in `Wing Yee` or `Park` in `Park Jihoon`.
    fn is_a_verb_before_a_name(&self, at: usize, next: &str) -> bool {
        let Word { span, case, .. } = &self.words[at];
        let entry = self.facts(Some(at)).entry;
        // The lists have even `See` as a rare given name, which does not count for so common a word.
        let is_no_given_name =
            entry.ranks[1] == 0 || entry.ranks[1] == 1 && entry.frequency >= AMONG_THE_COMMONEST;
        let is_a_common_word =
            entry.is(Class::Noun) && entry.frequency > entry.capitalised && is_no_given_name;
        if !is_a_common_word || *case != Case::Capitalised {
            return false;
        }
        let before = self.text[..span.start].trim_end_matches(' ');
        let opens_its_line = before.is_empty() || before.ends_with(['\n', '!', '?']);
        let next_is_only_a_surname = matches!(self.facts(Some(at + 1)).entry.ranks, [1..=3, 0]);
        let may_be_a_surname = !next_is_only_a_surname
            && romanised::surname(&self.text[span.clone()].to_lowercase()).is_some();
        opens_its_line && !romanised::has_its_syllables(&next.to_lowercase()) && !may_be_a_surname
    }

    /// A word with no other beside it is as often a type's or a product's if it is in a program, or
    /// if it is in quotes and no list of names has it. In Chinese, it mostly spells a place or a brand.
    fn doubt(&self, at: usize) -> f32 {
        let span = &self.words[at].span;
        let is_a_neighbour = |word: usize, gap: usize| {
            self.gap(gap) == 0 && self.words.get(word).is_some_and(|word| word.case != Case::Small)
        };
        if is_a_neighbour(at + 1, at + 1) || is_a_neighbour(at.saturating_sub(1), at) {
            return 0.0;
        }
        let is_unlisted = self.facts(Some(at)).entry.ranks == [0, 0];
        let is_a_program = *self.is_a_program.get_or_init(|| code::is_a_program(self.text));
        let is_in_code = is_a_program || code::is_on_a_line_of_code(self.text, span);
        let is_quoted = code::is_quoted(self.text, span);
        let is_a_month = SHORT_MONTHS_AND_DAYS.contains(&&self.text[span.clone()]);
        if is_a_program && (is_a_month || code::is_a_variant(self.text, span)) {
            f32::INFINITY
        } else if is_in_code && !is_quoted {
            IN_CODE
        } else if is_quoted && is_unlisted {
            UNLISTED_IN_QUOTES
        } else if is_unlisted && self.is_among_han(span) {
            UNLISTED_AMONG_HAN
        } else {
            0.0
        }
    }

    /// Whether Han stands right beside a word, or beyond one sign.
    fn is_among_han(&self, word: &Range<usize>) -> bool {
        const REACH: usize = 2;
        let before = self.text[..word.start].chars().rev().take(REACH);
        let after = self.text[word.end..].chars().take(REACH);
        before.chain(after).any(|c| Script::of(c) == Some(Script::Han))
    }

    fn facts(&self, at: Option<usize>) -> Facts {
        let Some(word) = at.and_then(|at| self.words.get(at)) else { return Facts::default() };
        **word.facts.get_or_init(|| {
            let typed = &self.text[word.span.start
                ..self.text.floor_char_boundary(word.span.end.min(word.span.start + LONGEST))];
            let mut letters = ['\0'; LONGEST];
            let mut length = 0;
            for (place, letter) in
                letters.iter_mut().zip(typed.chars().flat_map(char::to_lowercase))
            {
                *place = letter;
                length += 1;
            }
            let key = &letters[..length];
            let hash = hash(key.iter().copied());
            let entry = self.lexicon.by_hash(hash).unwrap_or_default();
            let mut spelt = 0.0;
            if word.case != Case::Small {
                spelt = spelling::score(self.weights, Script::Latin, key);
            }
            let is_a_word = entry.is(Class::Noun) && entry.frequency >= entry.capitalised;
            let name = match (entry.ranks, entry.classes) {
                ([_, 1..=3], _) => 3,
                ([1..=3, _], _) => 2,
                (_, 0) if spelt > 0.0 => 1,
                _ => 0,
            };
            let sort = 1 + 8 * word.case as u64 + 2 * name + u64::from(is_a_word);
            Box::new(Facts { hash, entry, spelt, sort })
        })
    }

    /// The first and the last sign between two words. A space alone is 0.
    fn gap(&self, before: usize) -> u64 {
        let start = before.checked_sub(1).map_or(0, |at| self.words[at].span.end);
        let end = self.words.get(before).map_or(self.text.len(), |word| word.span.start);
        let sign = |c: char| match c {
            '0'..='9' => '0',
            '’' => '\'',
            '가'..='힣' | '一'..='鿿' => '가',
            _ if c.is_alphabetic() => '가',
            _ => c,
        };
        let between = self.text[start..end].trim_matches([' ', '\r']);
        let mut first = between.chars().next().map(sign);
        let mut last = between.chars().next_back().map(sign);
        // The text's start and its end count as line breaks.
        if before == 0 {
            first = Some('\n');
        }
        if before == self.words.len() {
            last = Some('\n');
        }
        match first.or(last).zip(last.or(first)) {
            Some((first, last)) => u64::from(first) << 32 | u64::from(last),
            None => u64::from(end - start > 1),
        }
    }

    fn describe(&self, at: usize, features: &mut Features) {
        let [far_left, left, own, right, far_right] =
            [-2, -1, 0, 1, 2].map(|step| self.facts(at.checked_add_signed(step)));
        let (case, entry) = (self.words[at].case as u64, own.entry);
        // The sign that is nearest to the word, and the whole gap.
        let gaps = [self.gap(at), self.gap(at + 1)];
        let near = [gaps[0] & 0xffff_ffff, gaps[1] >> 32];
        let lean = (i64::from(entry.capitalised) - i64::from(entry.frequency)).clamp(-8, 8) as u64;
        let spelt = step(own.spelt, 1.5);
        features.begin(Group::Context(Script::Latin));
        features.add(0, [case]);
        features.add(1, [own.hash]);
        features.add(2, [own.sort]);
        features.add(3, [case, entry.classes.into()]);
        features.add(
            4,
            [entry.ranks[0].into(), entry.ranks[1].into(), u64::from(entry.capitalised / 3)],
        );
        features.add(5, [case, lean]);
        features.add(6, [spelt, u64::from(entry.capitalised.div_ceil(4))]);
        features.add(7, [case, self.words[at].span.len().min(6) as u64]);
        features.add(8, [entry.link.into()]);
        features.add(9, [u64::from(entry.link & 0x3f)]);
        features.add(10, [near[0], own.sort]);
        features.add(11, [near[1], own.sort]);
        features.add(12, near);
        features.add(13, [left.sort, gaps[0].min(1), own.sort, gaps[1].min(1), right.sort]);
        for (side, (next, far)) in [(left, far_left), (right, far_right)].into_iter().enumerate() {
            let (number, gap, is_joined) = (
                20 + 20 * side as u64,
                gaps[side],
                u64::from(gaps[side] == 0 || near[side] == u64::from('_')),
            );
            let far_gap = if side == 0 {
                self.gap(at.saturating_sub(1))
            } else {
                self.gap(self.words.len().min(at + 2))
            };
            let is_capital = u64::from(next.sort > 8);
            features.add(number, [gap]);
            features.add(number + 1, [next.hash]);
            features.add(number + 2, [next.hash, gap]);
            features.add(number + 3, [next.sort, gap]);
            features.add(number + 4, [next.sort, is_joined, own.sort]);
            features.add(number + 5, [next.entry.link.into(), is_joined, is_capital]);
            features.add(number + 6, [Beside::number_of(next.hash), gap.min(1), own.sort]);
            features.add(number + 7, [far.hash, next.sort, is_joined]);
            features.add(number + 8, [far.sort, far_gap.min(1), next.sort, is_joined]);
            features.add(number + 9, [Beside::number_of(far.hash), next.sort, is_joined]);
            features.add(number + 10, [step(next.spelt, 2.0), is_joined, is_capital, spelt / 2]);
            features.add(
                number + 11,
                [next.entry.ranks[0].into(), next.entry.ranks[1].into(), is_joined, is_capital],
            );
            features.add(number + 12, [far_gap, next.sort, is_joined]);
            features.add(
                number + 13,
                [u64::from(far.entry.link & 0x3f), u64::from(far.sort > 8), is_capital, is_joined],
            );
        }
    }
}
