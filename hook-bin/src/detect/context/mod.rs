//! What a value's surroundings say about it: a label beside it, or the header of its column.

mod cue;
mod formats;
mod header;
pub mod label;
pub mod markup;
mod row;
pub mod table;
mod tables;
mod words;

pub use cue::{Cell, Cue, Topic};
pub use tables::{Says, Tables};
pub use words::{Meaning, Words};
