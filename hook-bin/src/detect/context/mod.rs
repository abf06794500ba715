//! What a value's surroundings say about it: a label beside it, or the header of its column.

mod header;
pub mod label;
mod markup;
mod row;
pub mod table;
mod words;

use std::ops::Range;

pub use words::could_end_text_label;

use crate::base::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Kind(Kind),
    /// A national identity number, of any country.
    Identity,
    /// An amount, a size or a time.
    Quantity,
    /// The number of an order, a parcel, a product or a company.
    Code,
    /// Something's `id`, which may well be a person's phone number.
    Id,
}

impl Topic {
    pub fn is_personal(self) -> bool {
        matches!(self, Self::Kind(_) | Self::Identity)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub topic: Topic,
    /// The value's own label or column, and not just a word nearby.
    pub is_direct: bool,
}

impl Cue {
    fn direct(topic: Topic) -> Self {
        Self { topic, is_direct: true }
    }

    fn near(topic: Topic) -> Self {
        Self { topic, is_direct: false }
    }

    pub fn names(self, kind: Kind) -> bool {
        match self.topic {
            Topic::Kind(named) => named == kind || named == Kind::Account && kind == Kind::Iban,
            Topic::Identity => {
                matches!(kind, Kind::Rrn | Kind::HkId | Kind::TwId | Kind::CnId | Kind::Ssn)
            }
            _ => false,
        }
    }
}

/// A table's cell, with what its header says.
pub struct Cell {
    pub span: Range<usize>,
    pub cue: Cue,
}

impl Cell {
    /// A header speaks directly only of a value that has its cell to itself.
    pub fn cue_for(&self, text: &[u8], value: &Range<usize>) -> Cue {
        const MOST_BESIDE: usize = 64;
        let is_bare = |part: Range<usize>| {
            part.len() < MOST_BESIDE && !text[part].iter().any(u8::is_ascii_alphabetic)
        };
        let is_only = is_bare(self.span.start..value.start)
            && is_bare(value.end..self.span.end.max(value.end));
        Cue { is_direct: self.cue.is_direct && is_only, ..self.cue }
    }
}
