//! What a label or a header says.

use crate::base::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Kind(Kind),
    /// A national identity number, of any country.
    Identity,
    /// The name of a person, or of anything else.
    Name,
    /// Whatever the hidden value before it is.
    Same,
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
    pub fn direct(topic: Topic) -> Self {
        Self { topic, is_direct: true }
    }

    pub fn near(topic: Topic) -> Self {
        Self { topic, is_direct: false }
    }

    pub fn names(self, kind: Kind) -> bool {
        self.topic == Topic::Kind(kind)
    }
}
