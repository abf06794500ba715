//! The values that are known while one text is searched: those in the vault, and those that the
//! text itself has given away so far.

use std::cell::RefCell;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use secrecy::ExposeSecret;

use super::finding::Finding;
use super::identity::is_the_same;
use super::rules::{Known, Rules};
use super::skeleton;
use crate::base::{Basis, Kind};

/// Of the values that share a key, as people share a given name.
const MOST_SHARING: usize = 4;

/// What a finding is known by in the rest of its text.
type Keys = fn(&Finding) -> Vec<String>;

pub struct Memory<'a> {
    pub rules: &'a dyn Rules,
    keys: Keys,
    /// What this text itself has made known, by key.
    learnt: FxHashMap<String, Vec<Known>>,
    /// The lengths of the keys, by each head that has been asked for.
    heads: RefCell<FxHashMap<u64, u64>>,
    /// A hash of each value that has been found in this text.
    found: FxHashSet<u64>,
    has_news: bool,
}

impl<'a> Memory<'a> {
    pub fn new(rules: &'a dyn Rules, keys: Keys) -> Self {
        let (learnt, heads, found) = Default::default();
        Self { rules, keys, learnt, heads, found, has_news: false }
    }

    /// Gives a finding the usual spelling under which it is known, or else makes it known.
    pub fn identify(&mut self, finding: Finding) -> Finding {
        let finding = self.as_known(finding);
        if !finding.is_known {
            self.learn(&finding);
        }
        self.found.insert(FxBuildHasher.hash_one(finding.normal.expose_secret()));
        finding
    }

    /// One value has one tag, whatever it looks like here. A secret and an email are what they are.
    fn as_known(&self, finding: Finding) -> Finding {
        let is_exact = |kind| matches!(kind, Kind::Secret | Kind::Email);
        if finding.is_known || is_exact(finding.kind) || !self.knows_any() {
            return finding;
        }
        let normal = finding.normal.expose_secret();
        let all = self.look_up(&skeleton::key(normal));
        let basis = all.iter().map(|known| known.basis).fold(finding.basis, Basis::max);
        let is_it = |known: &Known| {
            // A cell of one's own is no one's name or number, though it may be spelt as one.
            let is_alike = (known.kind == Kind::Private) == (finding.kind == Kind::Private);
            is_alike
                && !is_exact(known.kind)
                && self.rules.is_on(known.kind)
                && is_the_same(known.kind, known.normal.expose_secret(), normal)
        };
        match all.into_iter().find(is_it) {
            Some(known) => Finding {
                is_known: known.basis == basis,
                kind: known.kind,
                normal: known.normal,
                basis,
                ..finding
            },
            None => Finding { basis, ..finding },
        }
    }

    fn learn(&mut self, finding: &Finding) {
        let normal = finding.normal.expose_secret();
        for key in (self.keys)(finding) {
            let Some(head) = skeleton::head(key.chars()) else { continue };
            let lengths =
                self.heads.get_mut().entry(head).or_insert_with(|| self.rules.lengths(head));
            *lengths |= 1 << key.chars().count();
            let all = self.learnt.entry(key).or_default();
            let is_it = |known: &Known| {
                known.normal.expose_secret() == normal && known.basis >= finding.basis
            };
            if all.len() < MOST_SHARING && !all.iter().any(is_it) {
                all.push(Known { kind: finding.kind, normal: normal.into(), basis: finding.basis });
                self.has_news = true;
            }
        }
    }

    /// Whether anything has become known since the whole text was last searched for known values.
    pub fn has_news(&self) -> bool {
        self.has_news
    }

    pub fn note_a_whole_search(&mut self) {
        self.has_news = false;
    }

    pub fn knows_any(&self) -> bool {
        !self.learnt.is_empty() || self.rules.knows_any()
    }

    /// As [`Rules::lengths`], with what this text has made known.
    pub fn lengths(&self, head: u64) -> u64 {
        *self.heads.borrow_mut().entry(head).or_insert_with(|| self.rules.lengths(head))
    }

    /// As [`Rules::recall`], with what this text has made known.
    pub fn recall(&self, key: &str) -> Vec<Known> {
        let mut all = self.rules.recall(key);
        all.extend(self.learnt.get(key).into_iter().flatten().cloned());
        all.sort_by_key(|known| known.basis == Basis::Guess);
        all
    }

    /// The same, for a key that is likely to be unknown.
    pub fn look_up(&self, key: &str) -> Vec<Known> {
        let lengths = skeleton::head(key.chars()).map_or(0, |head| self.lengths(head));
        if lengths >> key.chars().count() & 1 == 1 { self.recall(key) } else { Vec::new() }
    }

    /// Whether this value has been found elsewhere in the text.
    pub fn has_found(&self, known: &Known) -> bool {
        self.found.contains(&FxBuildHasher.hash_one(known.normal.expose_secret()))
    }
}
