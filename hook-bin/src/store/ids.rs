//! Finds ids, such as the digits of tags, in the texts that Garim has stored.

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use rustc_hash::FxHashSet;

/// Those of the shortest tag. Every other id is longer.
const FEWEST_DIGITS: usize = 10;

/// A set of ids in hex digits.
#[derive(Clone, Default)]
pub struct Ids {
    all: FxHashSet<String>,
    /// From this, each id gets a stand-in that nobody can trace back.
    chance: RandomState,
}

impl Ids {
    pub fn insert(&mut self, id: &str) {
        if !self.all.contains(id) {
            self.all.insert(id.to_owned());
        }
    }

    pub fn contains(&self, id: &str) -> bool {
        self.all.contains(id)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(String::as_str)
    }

    pub fn are_in(&self, text: &str) -> bool {
        words(text).any(|word| self.contains(&text[word]))
    }

    /// With other digits for each of these ids, the same ones each time, so that counts still hold.
    pub fn replaced_in(&self, text: &str) -> String {
        let mut replaced = text.to_owned();
        for word in words(text).filter(|word| self.contains(&text[word.clone()])) {
            replaced.replace_range(word.clone(), &self.stand_in(&text[word.clone()], word.len()));
        }
        replaced
    }

    /// Hex digits that are the same for the same text, and say nothing of it.
    pub fn stand_in(&self, text: &str, length: usize) -> String {
        let digits = format!("{:016x}", self.chance.hash_one(text));
        digits.chars().cycle().take(length).collect()
    }
}

impl<'a> FromIterator<&'a str> for Ids {
    fn from_iter<I: IntoIterator<Item = &'a str>>(ids: I) -> Self {
        Self { all: ids.into_iter().map(str::to_owned).collect(), ..Self::default() }
    }
}

/// Each run of hex digits that is long enough to be an id.
pub fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    text.as_bytes().split(|byte| !byte.is_ascii_hexdigit()).filter_map(move |word| {
        let span = start..start + word.len();
        start = span.end + 1;
        if word.len() >= FEWEST_DIGITS { Some(span) } else { None }
    })
}
