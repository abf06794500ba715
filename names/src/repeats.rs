//! Spares the work of scoring the same words in the same surroundings twice. A log or a table says
//! the same thing in line after line, with other numbers.

use rustc_hash::FxHashSet;

use crate::table::{START, mix};

/// The hashes of the passages in which nothing was worth a second look.
#[derive(Default)]
pub struct Repeats(FxHashSet<u64>);

impl Repeats {
    /// `passage` is a hash of all that the search depends on. `search` returns whether it has found
    /// anything, and is not called if it once found nothing there.
    pub fn search(&mut self, passage: u64, search: impl FnOnce() -> bool) {
        if !self.0.contains(&passage) && !search() {
            self.0.insert(passage);
        }
    }
}

/// No feature tells one digit from another, so this hash does not either.
pub fn hash(text: &str) -> u64 {
    let alike = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
    text.bytes().fold(START, |hash, byte| mix(hash, alike(byte).into()))
}
