//! What a search is given: the settings, and the values that are already known.

use std::ops::Range;

use secrecy::SecretString;

use super::own::Own;
use crate::base::{Basis, Kind, Support};

/// A value that has been hidden before.
#[derive(Clone)]
pub struct Known {
    pub kind: Kind,
    pub normal: SecretString,
    pub basis: Basis,
}

/// What to look for.
pub trait Rules {
    fn is_on(&self, _kind: Kind) -> bool {
        true
    }

    /// Whether to look for names and addresses that nothing but their looks gives away.
    fn guesses(&self) -> bool {
        false
    }

    /// Whether a guessed name is hidden even if it is a famous person's, a firm's or a method's.
    fn hides_public_names(&self) -> bool {
        false
    }

    fn allows(&self, _kind: Kind, _normal: &str) -> bool {
        false
    }

    fn own(&self) -> Option<&Own> {
        None
    }

    fn knows_any(&self) -> bool {
        false
    }

    /// Bit `n` is set if a key of `n` characters starts with this [head](super::skeleton::head).
    fn lengths(&self, _head: u64) -> u64 {
        0
    }

    /// Some of the values that have this among their [keys](super::keys).
    fn recall(&self, _key: &str) -> Vec<Known> {
        Vec::new()
    }

    /// What speaks for the values with this key here, apart from the text itself.
    fn support(&self, _key: &str) -> Support {
        Support::default()
    }

    /// The ids of the records that hold a value with this key.
    fn records(&self, _key: &str) -> Vec<i64> {
        Vec::new()
    }

    /// The headers under which the person has asked to hide every cell.
    fn own_columns(&self) -> &[String] {
        &[]
    }

    /// It tells the years of births from others.
    fn this_year(&self) -> u32 {
        jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).year().unsigned_abs().into()
    }
}

/// Every kind, with no guess and nothing known.
pub struct Defaults;

impl Rules for Defaults {}

/// A text to search.
#[derive(Clone, Copy, Default)]
pub struct Text<'a> {
    pub bytes: &'a [u8],
    /// What stood before it, for context only: a JSON key, or the first lines of its file.
    pub lead: &'a [u8],
    /// Where the tags are, in order.
    pub tags: &'a [(Range<usize>, Kind)],
}
