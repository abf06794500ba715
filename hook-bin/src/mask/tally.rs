//! Which values one event held, without the values.

use rustc_hash::FxHashSet;

use super::tag;
use crate::base::{Counts, Kind, Language};
use crate::store::vault::DIGITS;

/// Each value counts once, however often and in whichever spelling it appeared.
#[derive(Default)]
pub struct Tally {
    pub counts: Counts,
    /// Tags of the usual length, packed so that a long list of them stays in the processor's cache.
    usual: FxHashSet<(Kind, [u8; DIGITS[0] / 2])>,
    others: FxHashSet<(Kind, String)>,
}

impl Tally {
    /// Returns whether the value is new to this tally.
    pub(super) fn add(&mut self, kind: Kind, id: &str) -> bool {
        let digits = id.split('.').next().unwrap_or(id);
        let mut packed = [0; DIGITS[0] / 2];
        let is_new = match hex::decode_to_slice(digits, &mut packed) {
            Ok(()) => self.usual.insert((kind, packed)),
            // Locked values have no digits to tell them apart, so the caller adds each once.
            Err(_) => self.others.insert((kind, digits.to_owned())) || id == tag::LOCKED,
        };
        if is_new {
            self.counts.add(kind, 1);
        }
        is_new
    }

    /// Spares a long list the steps of growing.
    pub(super) fn reserve(&mut self, more: usize) {
        self.usual.reserve(more);
    }

    /// The digits of each tag.
    pub fn ids(&self) -> impl Iterator<Item = String> {
        let usual = self.usual.iter().map(|(_, packed)| hex::encode(packed));
        usual.chain(self.others.iter().map(|(_, id)| id.clone()))
    }

    pub fn tags(&self) -> Vec<String> {
        let usual = self.usual.iter().map(|(kind, packed)| (*kind, hex::encode(packed)));
        let all = usual.chain(self.others.iter().cloned());
        let mut tags =
            Vec::from_iter(all.map(|(kind, id)| tag::write(kind, Language::English, &id)));
        tags.sort_unstable();
        tags
    }

    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }
}
