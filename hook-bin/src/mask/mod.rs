//! Findings to tags, and tags back to values.

pub mod allow;
mod columns;
pub mod copy;
pub mod examples;
mod find;
mod forms;
mod hide;
pub mod input;
pub mod json;
pub mod learn;
mod misread;
pub mod ocr;
pub mod own;
mod particle;
mod phrases;
pub mod picture;
mod pieces;
pub mod places;
pub mod preview;
mod replacements;
pub mod restore;
pub mod scan;
mod sought;
mod spelt;
pub mod tag;
mod tally;
pub mod whole;
pub mod word_list;
mod written;

pub use find::{Finder, Reach, keys, redact};
pub use hide::{Masked, Masker};
pub use sought::Sought;
pub use tally::Tally;
