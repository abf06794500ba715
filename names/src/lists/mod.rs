//! Looks a word up in the short lists.

mod words;

pub use words::*;

use crate::table::{Table, hash};

static TABLE: Table = Table::new(include_bytes!(concat!(env!("OUT_DIR"), "/short.bin")));

/// How common a surname is, from 1 to 3, or 0 for none.
pub fn rank(c: char) -> u64 {
    TABLE.get(hash([c])).unwrap_or(0) >> RANK_SHIFT
}

pub fn is_a_title(key: &str) -> bool {
    Beside::of(hash(key.chars())) == Some(Beside::Title)
}

impl Beside {
    /// By the hash of the word.
    pub fn of(hash: u64) -> Option<Self> {
        let number = TABLE.get(hash)? % (1 << RANK_SHIFT);
        let all = [Self::Title, Self::Role, Self::Nobody, Self::LongSurname];
        all.into_iter().find(|list| *list as u64 == number)
    }

    /// The same as a part of a feature, with 0 for none.
    pub fn number_of(hash: u64) -> u64 {
        Self::of(hash).map_or(0, |list| list as u64)
    }
}
