//! The vault: it gives each value an id, keeps the value encrypted under that id, and can tell
//! whether it has a value without holding any in the clear.

pub mod copies;
mod erasure;
pub mod harmless;
mod holdings;
mod index;
pub mod originals;
pub mod places;
pub mod portable;
mod read;
pub mod readings;
pub mod records;
mod seal;
pub mod search;
mod sources;
mod write;
pub mod written;

pub use erasure::{Erasure, databases_set_aside};
pub use holdings::{Held, Holdings, MOST_SHARING, Origin};
pub use index::{Index, Keys};
pub use read::{Stored, erase, is_only_in_conversations, keep, longest_wait, peek, read};
pub use sources::{Learnt, Source, Sources};
pub use write::{DIGITS, Purpose, SUFFIX_DIGITS, Value, Writer};
