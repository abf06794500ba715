//! Tells whether a text holds one of some given values, however it is spelt. It needs no vault.

use rustc_hash::FxHashSet;
use secrecy::ExposeSecret;

use super::phrases::{self, Fingerprint};
use crate::base::Kind;
use crate::detect::{self, skeleton};
use crate::store::vault::Held;

/// In letters. A shorter number, or a shorter word, may be anything.
const SHORTEST_NUMBER: usize = 7;
const SHORTEST_WORD: usize = 4;

#[derive(Default)]
pub struct Sought {
    /// These count wherever they stand.
    anywhere: FxHashSet<u64>,
    /// A date or a short value counts only if it is all of the text.
    alone: FxHashSet<u64>,
}

impl Sought {
    pub fn new(values: &[Held]) -> Self {
        let mut sought = Self::default();
        for value in values {
            let normal = value.normal.expose_secret();
            let mut spellings = vec![normal.to_owned()];
            if value.kind == Kind::Name {
                let words = Vec::from_iter(normal.split_whitespace());
                for first in 1..words.len() {
                    spellings.push([&words[first..], &words[..first]].concat().concat());
                }
            }
            let prints = spellings.iter().map(|spelling| Fingerprint::of(spelling).hash);
            if stands_out(value.kind, &skeleton::key(normal)) {
                sought.anywhere.extend(prints);
            } else {
                sought.alone.extend(prints);
            }
        }
        // This is the fingerprint of a text without a letter.
        sought.alone.remove(&0);
        sought
    }

    pub fn is_in(&self, text: &str) -> bool {
        let text = detect::respelt(text.as_bytes());
        let text = String::from_utf8_lossy(&text);
        let mut is_in = text.len() < 100 && self.alone.contains(&Fingerprint::of(&text).hash);
        phrases::each_run_of_words(&text, |hash| is_in |= self.anywhere.contains(&hash));
        is_in
    }
}

fn stands_out(kind: Kind, key: &str) -> bool {
    let length = key.chars().count();
    match kind {
        Kind::Birth | Kind::Private => false,
        _ if !key.is_ascii() => length > 1,
        Kind::Name => length >= SHORTEST_WORD,
        _ => length >= SHORTEST_NUMBER,
    }
}
