//! What a value's surroundings say about it: a label beside it, or the header of its column.

mod cue;
mod formats;
pub mod label;
pub mod markup;
mod tables;
mod words;

pub use cue::{Cue, Topic};
pub use tables::{Cell, Column, Holds, Labels, Names, Says, Tables};
pub use words::{Meaning, Words};
