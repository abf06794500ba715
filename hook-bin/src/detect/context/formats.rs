//! Formats whose labels are codes: vCard, iCalendar and banks' statements.

use memchr::memmem;

use super::cue::{Cue, Topic};
use crate::base::Kind;
use crate::detect::bytes::{leading, trailing};

const REACH: usize = 160;

/// Returns what the end of `text` says about a value that follows it.
pub fn before(text: &[u8]) -> Option<Cue> {
    let text = &text[text.len().saturating_sub(REACH)..];
    let line = &text[memchr::memrchr2(b'\n', b'\t', text).map_or(0, |end| end + 1)..];
    // MT940 may have the bank's code before the account's number.
    let is_an_account = line.starts_with(b":25:") || opens_an_accounts_id(text);
    let kind = if is_an_account { Kind::Account } else { property(line)? };
    Some(Cue::direct(Topic::Kind(kind)))
}

/// Does the same for a value that is no number, and so no account's.
pub fn before_text(text: &[u8]) -> Option<Cue> {
    let text = &text[text.len().saturating_sub(REACH)..];
    let line = match text.strip_suffix(b":") {
        Some(name) => {
            let length = trailing(name, |byte| !matches!(byte, b'\n' | b'\t' | b':'));
            // A property ends at the first colon of its line.
            if name[..name.len() - length].ends_with(b":") {
                return None;
            }
            &text[name.len() - length..]
        }
        None => text,
    };
    Some(Cue::direct(Topic::Kind(property(line)?)))
}

/// In ISO 20022, an account's `<Id>` is nested in an element such as `<DbtrAcct>`.
fn opens_an_accounts_id(text: &[u8]) -> bool {
    if !text.trim_ascii_end().ends_with(b"<Id>") {
        return false;
    }
    let Some(at) = memmem::rfind(text, b"Acct>") else { return false };
    let tag = text[..at].rsplit(|byte| *byte == b'<').next().unwrap_or_default();
    !tag.starts_with(b"/")
}

/// Reads a line such as `item1.TEL;TYPE=WORK,VOICE:`, or the `;CN=` of a meeting's guest.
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
