//! The table of the names in `public/`, which is searched a letter at a time.

use crate::table::{START, Table, mix};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Person = 1,
    /// A firm, a place, a law or a method.
    Thing = 2,
}

/// It has an entry for each start of each name, so that a search ends at the first letter that no name has.
pub struct Listed<'a>(pub Table<'a>);

/// How far a search has come.
#[derive(Clone, Copy)]
pub struct Progress {
    hash: u64,
    /// What the letters so far are, if they are a whole name.
    pub sort: Option<Sort>,
}

impl Progress {
    pub const START: Self = Self { hash: START, sort: None };
}

impl Listed<'_> {
    /// `None` if no name goes on with this letter.
    pub fn step(&self, from: Progress, letter: char) -> Option<Progress> {
        let hash = mix(from.hash, letter.into());
        let sorts = self.0.get(hash)?;
        let sort = [Sort::Person, Sort::Thing].into_iter().find(|sort| sorts & *sort as u64 != 0);
        Some(Progress { hash, sort })
    }
}
