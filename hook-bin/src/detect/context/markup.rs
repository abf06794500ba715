//! What an office program writes into its own markup.

use crate::base::mentions;
use crate::detect::bytes::leading;

const LONGEST_TAG: usize = 400;
/// These attributes hold what a person has typed, or who they are.
const TYPED_ATTRIBUTES: &str = "author descr title alt displayname userid instr";

/// Whether this place is in an attribute that an office program fills in itself, as with a font's name.
pub fn is_the_programs(text: &[u8], at: usize) -> bool {
    let near = &text[at.saturating_sub(LONGEST_TAG)..at];
    let Some(open) = memchr::memrchr2(b'<', b'>', near) else { return false };
    let tag = &near[open..];
    let [b'<', name @ ..] = tag else { return false };
    let has_a_prefix = name.get(leading(name, u8::is_ascii_lowercase)) == Some(&b':');
    // The attribute's name stands before the last quote.
    let attribute = tag.rsplitn(3, |byte| *byte == b'"').nth(1).unwrap_or_default();
    if !has_a_prefix || attribute.is_empty() {
        return false;
    }
    !mentions(&String::from_utf8_lossy(attribute).to_lowercase(), TYPED_ATTRIBUTES)
}
