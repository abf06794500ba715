//! Findings to tags, and tags back to values.

pub mod allow;
pub mod document;
mod find;
mod hide;
pub mod input;
pub mod json;
pub mod learn;
pub mod named;
pub mod own;
mod pieces;
pub mod preview;
pub mod restore;
pub mod scan;
mod spelt;
mod splice;
pub mod tag;
mod tally;

pub use find::{Finder, Reach, redact};
pub use hide::{Masked, Masker};
pub use tally::Tally;
