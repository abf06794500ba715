//! How many values of each kind.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Kind, Language};
use crate::msg;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Counts(BTreeMap<Kind, usize>);

impl Counts {
    pub fn add(&mut self, kind: Kind, count: usize) {
        *self.0.entry(kind).or_default() += count;
    }

    pub fn iter(&self) -> impl Iterator<Item = (Kind, usize)> {
        self.0.iter().map(|(kind, count)| (*kind, *count))
    }

    pub fn of(&self, kind: Kind) -> usize {
        self.0.get(&kind).copied().unwrap_or_default()
    }

    pub fn total(&self) -> usize {
        self.0.values().sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// "2 emails, 1 phone number".
    pub fn say(&self, language: Language) -> String {
        let parts: Vec<String> = self
            .iter()
            .map(|(kind, count)| {
                msg!(format!("count-{}", kind.name()), count = count).say(language)
            })
            .collect();
        parts.join(&msg!("list-separator").say(language))
    }
}

impl FromIterator<Kind> for Counts {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        let mut counts = Self::default();
        kinds.into_iter().for_each(|kind| counts.add(kind, 1));
        counts
    }
}
