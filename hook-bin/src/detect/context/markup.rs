//! What an office program writes into its own markup.

use crate::base::mentions;
use crate::detect::bytes::leading;

/// Whether this place is in an attribute that an office program fills in itself, as with a font's name.
pub fn is_the_programs(text: &[u8], at: usize) -> bool {
    let near = &text[at.saturating_sub(400)..at];
    let Some(tag) =
        memchr::memrchr2(b'<', b'>', near).map(|open| &near[open..]).filter(|tag| tag[0] == b'<')
    else {
        return false;
    };
    let has_a_prefix = tag.get(1 + leading(&tag[1..], u8::is_ascii_lowercase)) == Some(&b':');
    let last = tag.rsplitn(3, |byte| *byte == b'"').nth(1).unwrap_or_default();
    has_a_prefix
        && !last.is_empty()
        && !mentions(
            &String::from_utf8_lossy(last).to_lowercase(),
            "author descr title alt displayname userid instr",
        )
}
