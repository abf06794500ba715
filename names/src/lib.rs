//! Guesses which words of a text are people's names. Each candidate gets a score from what the
//! word lists say of it, from how it is spelt, and from its neighbours. `train/` builds the lists
//! and the weights, which are used where they lie, with nothing to load.

mod code;
mod eastern;
mod latin;
mod latin_words;
mod lattice;
pub mod lexicon;
pub mod lists;
pub mod parts;
pub mod public;
mod repeats;
pub mod romanised;
pub mod script;
pub mod spelling;
mod table;
pub mod weights;

use std::collections::HashMap;
use std::ops::Range;

use lexicon::{Class, Lexicon, NAME_OF_A_THING};
use repeats::Repeats;
use script::Script;
use weights::{Candidate, Weights};

/// A longer text is read in pieces, which bounds the memory.
const PIECE: usize = 16 * 1024;
/// How much less a word must score that stands beside another word of a name.
const BESIDE_A_NAME: f32 = 1.5;
/// These end places, and the names of Japanese and other people as well.
const IN_NAMES_TOO: &str = "村山谷岛河峰城森林";
/// These end places and peoples, and no one's name.
const IN_NO_NAME: &str = "站乡径寺峪屯县区街族厂店馆";
/// How common a place's name must be for it to be the place that is meant.
const WELL_KNOWN_PLACE: u8 = 5;
/// What a text that stands alone under a label must score.
const LEAST_ALONE: f32 = -3.0;

pub static MODEL: Model = Model::new(
    include_bytes!(concat!(env!("OUT_DIR"), "/words.bin")),
    include_bytes!("../data/weights.bin"),
);

pub struct Model<'a> {
    lexicon: Lexicon<'a>,
    weights: Weights<'a>,
}

struct Scored {
    span: Range<usize>,
    /// By how much it passes the score that it must reach.
    lead: f32,
}

impl<'a> Model<'a> {
    pub const fn new(words: &'a [u8], weights: &'a [u8]) -> Self {
        Self { lexicon: Lexicon::new(words), weights: Weights(weights) }
    }

    /// Offers each piece of `text` that might be a name, or one word of one.
    pub fn candidates(&self, text: &str, mut offer: impl FnMut(Candidate)) {
        self.new_candidates(text, &mut Repeats::default(), |candidate| {
            offer(candidate);
            true
        });
    }

    /// `offer` returns whether a candidate is of interest. If it is not, its repeats are passed over.
    fn new_candidates(
        &self,
        text: &str,
        repeats: &mut Repeats,
        mut offer: impl FnMut(Candidate) -> bool,
    ) {
        latin::candidates(&self.lexicon, &self.weights, text, repeats, &mut offer);
        eastern::candidates(&self.lexicon, &self.weights, text, repeats, &mut offer);
    }

    /// The names in a text, in order.
    pub fn find(&self, text: &str) -> Vec<Range<usize>> {
        let mut names = Vec::new();
        let mut repeats = Repeats::default();
        let mut start = 0;
        while start < text.len() {
            let piece = first_piece(&text[start..]);
            let scored = self.scored(piece, Script::threshold, &mut repeats);
            let found = self.choose(piece, scored);
            names.extend(found.into_iter().map(|name| start + name.start..start + name.end));
            start += piece.len();
        }
        without_identifiers(text, &mut names);
        names
    }

    /// With the score that each script must reach.
    pub fn above(&self, text: &str, least: impl Fn(Script) -> f32) -> Vec<Range<usize>> {
        self.choose(text, self.scored(text, least, &mut Repeats::default()))
    }

    /// The candidates that could be taken, the best first.
    fn scored(
        &self,
        text: &str,
        least: impl Fn(Script) -> f32,
        repeats: &mut Repeats,
    ) -> Vec<Scored> {
        let mut scored = Vec::new();
        self.new_candidates(text, repeats, |Candidate { span, script, doubt, features }| {
            let slack = if script == Script::Latin { BESIDE_A_NAME } else { 0.0 };
            let lead_without_doubt = self.weights.score(features) - least(script);
            if lead_without_doubt + slack <= 0.0 {
                return false;
            }
            let lead = lead_without_doubt - doubt();
            if lead + slack > 0.0 {
                scored.push(Scored { span, lead });
            }
            true
        });
        scored.sort_by(|a, b| b.lead.total_cmp(&a.lead));
        scored
    }

    /// Takes the best of the candidates that overlap, and makes one name of words that belong together.
    fn choose(&self, text: &str, scored: Vec<Scored>) -> Vec<Range<usize>> {
        let mut names = Vec::<Range<usize>>::new();
        for Scored { span, lead } in scored {
            let at = names.partition_point(|name| name.end <= span.start);
            let is_free = names.get(at).is_none_or(|next| next.start >= span.end);
            let touches = |name: &Range<usize>| {
                text.get(name.end..span.start) == Some(" ")
                    || text.get(span.end..name.start) == Some(" ")
            };
            let is_beside_a_name = || {
                text[span.clone()].starts_with(char::is_uppercase)
                    && names[at.saturating_sub(1)..names.len().min(at + 1)].iter().any(touches)
            };
            if is_free && (lead > 0.0 || is_beside_a_name()) {
                names.insert(at, span);
            }
        }
        let mut whole_names = Vec::<Range<usize>>::new();
        for word in names {
            let word = with_its_surname(text, self.with_its_other_half(text, word));
            match whole_names.last_mut() {
                Some(name) if goes_on_with(text, name, &word) => name.end = name.end.max(word.end),
                _ => whole_names.push(word),
            }
        }
        whole_names.retain(|name| {
            !is_in_a_place(self, text, name) && !code::is_in_a_characters_name(text, name)
        });
        whole_names
    }

    /// In Han, a place is often spelt as a person is, and only a dictionary or its last word tells
    /// them apart.
    fn is_a_place_in_han(&self, name: &str, after: &str) -> bool {
        let name = self.key(name);
        let entry = self.lexicon.get(&name);
        let is_well_known = entry.is(Class::Place)
            && entry.capitalised == NAME_OF_A_THING
            && entry.frequency >= WELL_KNOWN_PLACE;
        let has_a_title = (1..=3).any(|length| {
            lists::is_a_title(&self.key(&String::from_iter(after.chars().take(length))))
        });
        if (is_well_known || name.ends_with(|c| IN_NO_NAME.contains(c))) && !has_a_title {
            return true;
        }
        let rank = name.chars().next().map_or(0, lists::rank);
        let given = String::from_iter(name.chars().skip(1));
        let has_a_given_name =
            given.chars().count() < 2 || self.lexicon.get(&given).is(Class::Given);
        let is_native = name.chars().count() <= 3 && (rank == 3 || rank > 0 && has_a_given_name);
        if is_native || name.contains(['·', '‧', '•', '・']) {
            return false;
        }
        let after = Vec::from_iter(after.chars().take(4).map(|c| self.lexicon.simplified(c)));
        // In 約翰山上見, 山 starts a word of its own.
        let mut length = 0;
        self.lexicon.prefixes(&after, |found, _| length = found);
        let next = String::from_iter(&after[..length]);
        let next = next.trim_end_matches('的');
        let mut endings = lists::PLACE_ENDINGS.split_whitespace();
        endings.any(|ending| {
            ending == next || name.ends_with(ending) && !IN_NAMES_TOO.contains(ending)
        })
    }

    /// `Thompson-Yvetot` is one word, whichever half of it scored.
    fn with_its_other_half(&self, text: &str, mut name: Range<usize>) -> Range<usize> {
        let is_latin = |c: char| Script::of(c) == Some(Script::Latin);
        let is_a_half = |word: &str| {
            let is_capitalised =
                word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase);
            is_capitalised && !self.lexicon.get(&word.to_lowercase()).is(Class::Noun)
        };
        if !text[name.clone()].starts_with(is_latin) {
            return name;
        }
        if let Some(before) = text[..name.start].strip_suffix('-') {
            let word = before.rsplit(|c| !is_latin(c)).next().unwrap_or_default();
            if is_a_half(word) {
                name.start -= word.len() + 1;
            }
        }
        if let Some(after) = text[name.end..].strip_prefix('-') {
            let word = after.split(|c| !is_latin(c)).next().unwrap_or_default();
            if is_a_half(word) {
                name.end += word.len() + 1;
            }
        }
        name
    }

    /// `None` if that part of the text is not even a candidate.
    pub fn score_of(&self, text: &str, span: Range<usize>) -> Option<f32> {
        let mut score = None;
        self.candidates(text, |candidate| {
            if candidate.span == span {
                score = Some(self.weights.score(candidate.features) - (candidate.doubt)());
            }
        });
        score
    }

    /// How the lists spell a word.
    pub fn key(&self, word: &str) -> String {
        self.lexicon.key(word)
    }

    pub fn is_a_place(&self, word: &str) -> bool {
        self.lexicon.get(word).is(Class::Place)
    }

    /// Whether a text that may be a person's name, or a thing's, is more like a person's.
    pub fn is_a_person(&self, text: &str) -> bool {
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
        let names = self.above(text, |_| LEAST_ALONE);
        3 * names.into_iter().map(|name| letters(&text[name])).sum::<usize>() > 2 * letters(text)
    }

    /// Whether this is a common Korean word as it stands, with no particle taken off.
    pub fn is_a_korean_word(&self, word: &str) -> bool {
        let entry = self.lexicon.get(&self.lexicon.key(word));
        word.chars().next().and_then(Script::of) == Some(Script::Hangul)
            && entry.frequency > 0
            && (entry.is(Class::Noun) || !entry.is(Class::Person))
    }

    /// Whether a word is in common use for something other than a person.
    pub fn is_everyday(&self, word: &str) -> bool {
        let Some(script) = word.chars().next().and_then(Script::of) else { return false };
        let entry = self.lexicon.get(&self.lexicon.key(word));
        match script {
            Script::Latin => {
                entry.is(Class::Noun) || entry.is(Class::Place) && !entry.is(Class::Person)
            }
            Script::Hangul => {
                // A noun with its particle, as `조정은`.
                let stem = word
                    .strip_suffix(['은', '는', '이', '가', '도', '의', '만', '인', '한', '자'])
                    .filter(|stem| stem.chars().count() > 1);
                self.is_a_korean_word(word) || stem.is_some_and(|stem| self.is_a_korean_word(stem))
            }
            Script::Han => {
                entry.capitalised == 1 || entry.is(Class::Place) || entry.capitalised == 2
            }
        }
    }
}

/// As many whole lines as fit in a piece, or else whole words.
fn first_piece(text: &str) -> &str {
    if text.len() <= PIECE {
        return text;
    }
    let piece = &text[..text.floor_char_boundary(PIECE)];
    match piece.rfind('\n').or_else(|| piece.rfind(' ')) {
        Some(last) => &piece[..=last],
        None => piece,
    }
}

/// In `Chan Siu Fai`, the surname comes first, and may be an everyday word that has not scored.
fn with_its_surname(text: &str, name: Range<usize>) -> Range<usize> {
    let Some(before) = text[..name.start].strip_suffix(' ') else { return name };
    let Some((earlier, word)) = before.rsplit_once(' ') else { return name };
    // At the start of a sentence, `So` and `To` have a capital too.
    let is_in_a_sentence = earlier.ends_with(|c: char| c.is_lowercase() || c == ',');
    let is_its_surname = is_in_a_sentence
        && word.starts_with(char::is_uppercase)
        && romanised::surname(&word.to_lowercase()).is_some()
        && romanised::has_its_syllables(&text[name.clone()].to_lowercase());
    if is_its_surname { earlier.len() + 1..name.end } else { name }
}

fn goes_on_with(text: &str, name: &Range<usize>, next: &Range<usize>) -> bool {
    next.start < name.end
        || script::joins(&text[..name.end], &text[name.end..next.start], &text[next.start..])
}

/// Takes out the single words that the text, if it is a program, uses as identifiers.
fn without_identifiers(text: &str, names: &mut Vec<Range<usize>>) {
    /// Each word costs a search of the whole text.
    const MOST_WORDS: usize = 50;
    let is_one_word =
        |name: &Range<usize>| text[name.clone()].bytes().all(|byte| byte.is_ascii_alphabetic());
    if !names.iter().any(is_one_word) || !code::is_a_program(text) {
        return;
    }
    let mut verdicts = HashMap::new();
    names.retain(|name| {
        let word = &text[name.clone()];
        if is_one_word(name) && verdicts.len() < MOST_WORDS {
            verdicts.entry(word).or_insert_with(|| code::is_an_identifier_in(text, word));
        }
        verdicts.get(word) != Some(&true)
    });
}

fn is_in_a_place(model: &Model, text: &str, name: &Range<usize>) -> bool {
    let typed = &text[name.clone()];
    if typed.starts_with(|c| Script::of(c) == Some(Script::Han)) {
        return model.is_a_place_in_han(typed, &text[name.end..]);
    }
    let is_there = |place: &str| {
        place.match_indices(typed).any(|(at, _)| {
            name.start
                .checked_sub(at)
                .and_then(|start| text.get(start..))
                .is_some_and(|rest| rest.starts_with(place))
        })
    };
    typed.is_ascii() && lists::PLACES.contains(typed) && lists::PLACES.split(',').any(is_there)
}
