//! Tells whether an output holds any of a file's values.
//!
//! A file's sieve is kept for each version, so that a folder of tables is not opened again for
//! every command. It has eight bytes for each key of each value: a hash under the key, whose last
//! two bits say what a [`Match`] of it means.

use rustc_hash::FxHashSet;
use secrecy::ExposeSecret;

use super::clues::Odds;
use crate::base::Kind;
use crate::detect::{self, Finding, skeleton};
use crate::mask::phrases::{Fingerprint, Phrases};
use crate::store::vault::Sources;

const MATCH_BITS: u64 = 0b11;

/// The most telling of a file's values that an output holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    Nothing = 0,
    /// A given name, or half of a number.
    Part = 1,
    /// A date, or a short number or name, which may be there by chance.
    Common = 2,
    Distinctive = 3,
}

impl Match {
    const ALL: [Self; 4] = [Self::Nothing, Self::Part, Self::Common, Self::Distinctive];

    pub fn is_worth_learning(self, odds: Odds) -> bool {
        self >= if odds == Odds::Nearby { Self::Common } else { Self::Part }
    }

    pub fn shows_it_was_read(self, odds: Odds) -> bool {
        self >= if odds == Odds::Nearby { Self::Distinctive } else { Self::Part }
    }
}

/// The fingerprint of each key of a value, and what it means to meet it.
fn prints(finding: &Finding) -> Vec<(Fingerprint, Match)> {
    let normal = finding.normal.expose_secret();
    let whole = skeleton::key(normal);
    let mut keys = detect::keys_of(finding.kind, normal, finding.basis);
    if finding.kind == Kind::Email {
        keys.push(whole.clone());
    }
    let meaning = |key: &str| {
        if finding.kind != Kind::Birth && key.len() < whole.len() {
            Match::Part
        } else if detect::is_distinctive(finding.kind, normal) {
            Match::Distinctive
        } else {
            Match::Common
        }
    };
    keys.iter().map(|key| (Fingerprint::of(key), meaning(key))).collect()
}

pub fn best_match(phrases: &Phrases, findings: &[Finding]) -> Match {
    let met = findings.iter().flat_map(prints).filter(|(print, _)| phrases.has(*print));
    met.map(|(_, meaning)| meaning).max().unwrap_or(Match::Nothing)
}

/// A sieve in the making.
#[derive(Default)]
pub struct Maker(Vec<u64>);

impl Maker {
    pub fn add(&mut self, sources: &Sources, findings: &[Finding]) {
        for (print, meaning) in findings.iter().flat_map(prints) {
            self.0.push(sources.conceal(print.hash) & !MATCH_BITS | meaning as u64);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        // Sorted, the hashes say nothing of which values share a row.
        self.0.sort_unstable();
        self.0.dedup();
        self.0.into_iter().flat_map(u64::to_le_bytes).collect()
    }
}

/// An output's phrases, hashed as a sieve has them.
pub struct Concealed(FxHashSet<u64>);

impl Concealed {
    pub fn new(sources: &Sources, phrases: &Phrases) -> Self {
        Self(phrases.hashes().map(|hash| sources.conceal(hash) & !MATCH_BITS).collect())
    }

    pub fn best_match(&self, sieve: &[u8]) -> Match {
        let hashes = sieve.as_chunks().0.iter().map(|bytes| u64::from_le_bytes(*bytes));
        let met = hashes.filter(|hash| self.0.contains(&(hash & !MATCH_BITS)));
        met.map(|hash| Match::ALL[(hash & MATCH_BITS) as usize]).max().unwrap_or(Match::Nothing)
    }
}
