//! Reads the text in a picture with the system's own engine, and paints over parts of it. It does
//! not know what a value is.
//!
//! A [`Picture`] is turned into black letters on white, level and of a size that engines read well.
//! What the engine finds there is put into lines and cells, with the place of each character.

mod codes;
mod engine;
mod fax;
mod file;
mod foreign;
mod glyphs;
mod ink;
mod lines;
mod notes;
mod paint;
mod qr;
mod read;
mod shape;
mod trial;
mod view;

pub use codes::Code;
pub use engine::Script;
pub use fax::save_pages;
pub use file::{MOST_MEGAPIXELS, Picture};
pub use notes::{notes, without_notes};
pub use read::{Letter, Reading, Text};
pub use shape::Area;
pub use trial::passes;

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is no picture, or a damaged one.
    Damaged,
    TooLarge,
    TooSlow,
    /// The engine is missing, or failed.
    Engine,
}
