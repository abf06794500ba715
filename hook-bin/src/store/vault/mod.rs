//! The vault: it gives each value an id, keeps the value encrypted under that id, and can tell
//! whether it has a value without holding any in the clear.

pub mod copies;
pub mod harmless;
mod index;
pub mod learnt;
pub mod originals;
mod read;
pub mod readings;
mod seal;
mod write;

pub use index::{Index, Keys};
pub use read::{Stored, erase, is_only_in_conversations, keep, longest_wait, peek, read};
pub use write::{DIGITS, SUFFIX_DIGITS, Value, Writer};
