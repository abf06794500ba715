//! Formats whose labels are codes: vCard, iCalendar and banks' statements.

use memchr::memmem;

use super::cue::{Cue, Topic};
use crate::base::Kind;
use crate::detect::bytes::leading;

const REACH: usize = 160;

/// What the end of `text` says about a value that follows it.
pub fn before(text: &[u8]) -> Option<Cue> {
    let text = &text[text.len().saturating_sub(REACH)..];
    let line = &text[memchr::memrchr2(b'\n', b'\t', text).map_or(0, |end| end + 1)..];
    // MT940 may have the bank's code first. In ISO 20022, an account's `Id` is nested in it.
    let is_an_account = line.starts_with(b":25:")
        || text.trim_ascii_end().ends_with(b"<Id>")
            && memmem::rfind(text, b"Acct>").is_some_and(|at| {
                !text[..at]
                    .rsplit(|byte| *byte == b'<')
                    .next()
                    .is_some_and(|name| name.starts_with(b"/"))
            });
    let kind = if is_an_account { Kind::Account } else { property(line)? };
    Some(Cue::direct(Topic::Kind(kind)))
}

/// `item1.TEL;TYPE=WORK,VOICE:`, or the `;CN=` of a meeting's guest.
fn property(line: &[u8]) -> Option<Kind> {
    if line.ends_with(b";CN=") {
        return Some(Kind::Name);
    }
    let line = line.strip_suffix(b":").filter(|line| !line.contains(&b':'))?;
    let name = &line[..leading(line, |byte| *byte != b';')];
    match name.rsplit(|byte| *byte == b'.').next()? {
        b"TEL" => Some(Kind::Phone),
        b"FN" | b"N" => Some(Kind::Name),
        b"ADR" => Some(Kind::Address),
        b"BDAY" => Some(Kind::Birth),
        _ => None,
    }
}
