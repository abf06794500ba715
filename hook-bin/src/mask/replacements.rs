//! Masking for a caller that changes the text itself.

use std::ops::Range;

use super::Masker;
use crate::base::Result;

impl Masker<'_> {
    /// The span of each value in a text, in order, with the tag that is to take its place.
    pub fn replacements(&mut self, text: &str) -> Result<Vec<(Range<usize>, String)>> {
        let findings = self.find(b"", text.as_bytes())?;
        self.tagged(text.as_bytes(), &findings)
    }
}
