//! Chinese sentences about foreign people and places. Both are spelt with the same few characters,
//! so the model must learn to tell them apart by the words around them.

use fastrand::Rng;
use garim_names::lexicon::{Class, Entry};
use garim_names::script::Script;

use crate::people::pick;
use crate::sources::Words;
use crate::texts::Text;

/// A rarer word that a list calls a place may be anything.
const LEAST_FREQUENCY: u8 = 5;
const LONGEST_PLACE: usize = 5;

pub struct Foreign<'a> {
    words: &'a Words,
    people: Vec<&'a String>,
}

impl<'a> Foreign<'a> {
    pub fn new(words: &'a Words) -> Self {
        let is_a_person = |entry: &Entry| entry.is(Class::Attached) && !entry.is(Class::Place);
        let people = words.of(Script::Han).filter(|(_, entry)| is_a_person(entry));
        Self { words, people: people.map(|(word, _)| word).collect() }
    }

    /// The same sentence with some of its people and places swapped for foreign ones. `None` if it
    /// has neither.
    pub fn swapped_into(&self, from: &Text, rng: &mut Rng) -> Option<Text> {
        let mut text = Text::default();
        let mut done = 0;
        for name in &from.names {
            text.text += &self.with_other_places(&from.text[done..name.start], rng);
            let old = &from.text[name.clone()];
            let is_swapped = Script::Han.writes(old) && old.chars().count() > 1 && rng.bool();
            text.push_name(if is_swapped { pick(&self.people, rng).as_str() } else { old });
            done = name.end;
        }
        text.text += &self.with_other_places(&from.text[done..], rng);
        if text.text == from.text { None } else { Some(text) }
    }

    fn with_other_places(&self, text: &str, rng: &mut Rng) -> String {
        let letters = Vec::from_iter(text.chars());
        let mut swapped = String::new();
        let mut at = 0;
        while at < letters.len() {
            match self.length_of_the_place(&letters[at..]) {
                Some(length) => {
                    swapped += pick(&self.words.unlisted_towns, rng).as_str();
                    at += length;
                }
                None => {
                    swapped.push(letters[at]);
                    at += 1;
                }
            }
        }
        swapped
    }

    fn length_of_the_place(&self, letters: &[char]) -> Option<usize> {
        let is_a_place = |length: &usize| {
            let word =
                String::from_iter(letters[..*length].iter().map(|c| self.words.simplified(*c)));
            self.words.entries.get(&word).is_some_and(|entry| {
                entry.is(Class::Place)
                    && entry.capitalised == 2
                    && entry.frequency >= LEAST_FREQUENCY
            })
        };
        (2..=letters.len().min(LONGEST_PLACE)).rfind(is_a_place)
    }
}
