//! Moving to another computer, or handing a project over: one encrypted file, and the way back in.
//!
//! The file never holds the key. Each value travels with the id of its tags, and is sealed anew
//! where it arrives.

mod export;
mod file;
mod import;
mod settings;

pub use export::export;
pub use file::Passphrase;
pub use import::{Import, Offer};
