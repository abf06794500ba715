//! Which values one event held, without the values.

use rustc_hash::FxHashSet;

use super::tag;
use crate::base::{Counts, Kind, Language};

/// Each value counts once, however often and in whichever spelling it appeared.
#[derive(Default)]
pub struct Tally {
    pub counts: Counts,
    tags: FxHashSet<String>,
}

impl Tally {
    /// Returns whether the value is new to this tally.
    pub(super) fn add(&mut self, kind: Kind, id: &str) -> bool {
        let digits = id.split('.').next().unwrap_or(id);
        // Locked values have no digits to tell them apart, so the caller adds each once.
        let is_new =
            self.tags.insert(tag::write(kind, Language::English, digits)) || id == tag::LOCKED;
        if is_new {
            self.counts.add(kind, 1);
        }
        is_new
    }

    /// Growing by steps would read every tag again at each step.
    pub(super) fn reserve(&mut self, more: usize) {
        self.tags.reserve(more);
    }

    pub fn tags(&self) -> Vec<String> {
        let mut tags = Vec::from_iter(self.tags.iter().cloned());
        tags.sort_unstable();
        tags
    }

    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }
}
