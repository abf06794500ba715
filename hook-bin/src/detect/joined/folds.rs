//! Where a line goes on in the next: in a vCard or a calendar, in a mail's subject, and in its body
//! behind line numbers.

use std::cell::LazyCell;
use std::ops::Range;

use memchr::memmem;

use crate::detect::bytes::{leading, trailing};

/// A line of mail has 76 letters of base64, and one of PEM 64.
const FULL_LINE: usize = 60;
/// A vCard's lines are folded at 75 bytes, or just before.
const FOLDED: Range<usize> = 70..78;
const LONGEST_PATH: usize = 260;

/// Returns what must be left out to join each folded line to the next.
pub fn all(text: &[u8]) -> Vec<Range<usize>> {
    let mut seams = Vec::new();
    let is_a_card = LazyCell::new(|| memmem::find(text, b"BEGIN:V").is_some());
    let mut next_start = 0;
    for end in memchr::memchr_iter(b'\n', text) {
        let start = next_start;
        next_start = end + 1;
        let line = text[start..end].trim_ascii_end();
        let next = &text[next_start..];
        let number = prefix(next, line);
        let is_indented =
            matches!(next[number..], [b' ' | b'\t', after, ..] if !b" \t".contains(&after));
        let after_the_indent = next_start + number + 1;
        let is_a_full_property = || {
            let body = &line[prefix(line, next).min(line.len())..];
            FOLDED.contains(&body.len()) && starts_a_property(body)
        };
        if is_indented && line.ends_with(b"?=") {
            // Words in base64 are read one by one, and so must stay apart.
            if let Some(opening) = opening_of_a_quoted_word(&text[after_the_indent..]) {
                seams.push(start + line.len() - "?=".len()..after_the_indent + opening);
            }
        } else if is_indented && (is_a_full_property() || *is_a_card) {
            let line_break = end - usize::from(text[..end].ends_with(b"\r"));
            seams.push(line_break..after_the_indent);
        } else if number > 0 && goes_on_encoded(line) {
            seams.push(start..start + prefix(line, next));
            seams.push(next_start..next_start + number);
        }
    }
    seams
}

/// Whether a line starts as `NOTE:`, `item1.TEL;type=CELL:` and `mail: ` do.
fn starts_a_property(line: &[u8]) -> bool {
    let name = leading(line, |byte| byte.is_ascii_alphanumeric() || b"-.".contains(byte));
    line.first().is_some_and(u8::is_ascii_alphabetic) && matches!(line.get(name), Some(b':' | b';'))
}

/// Whether it is a full line of base64, or one of quoted-printable with a soft break.
fn goes_on_encoded(line: &[u8]) -> bool {
    let letters = trailing(line, |byte| byte.is_ascii_alphanumeric() || b"+/".contains(byte));
    line.ends_with(b"=") && line.len() >= FULL_LINE || letters >= FULL_LINE
}

/// Returns the length of the `=?UTF-8?Q?` that a text starts with.
fn opening_of_a_quoted_word(text: &[u8]) -> Option<usize> {
    let rest = text.strip_prefix(b"=?")?;
    let charset = leading(rest, |byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte));
    matches!(rest[charset..], [b'?', b'Q' | b'q', b'?', ..]).then_some(charset + "=??Q?".len())
}

/// Returns the length of what Read, `cat -n` or `grep -n` has put before a line. Its neighbour shows
/// what that is, by having the same file's name or a number too.
fn prefix(line: &[u8], neighbour: &[u8]) -> usize {
    let name = file_name(line, neighbour);
    let start = if name > 0 { name } else { leading(line, |byte| *byte == b' ') };
    let end = start + leading(&line[start..], u8::is_ascii_digit);
    let mut after_its_name = neighbour.iter().skip(name).skip_while(|byte| **byte == b' ');
    let is_numbered = after_its_name.next().is_some_and(u8::is_ascii_digit);
    match &line[end..] {
        [b'\t' | b':' | b'-', ..] if end > start && is_numbered => end + 1,
        rest if end > start && rest.starts_with("→".as_bytes()) => end + "→".len(),
        _ => name,
    }
}

/// Returns the length of the file's name that both lines start with, and of the `:` or `-` after it.
/// A name may have spaces, dashes and a drive in it, so it is told by its extension.
fn file_name(line: &[u8], neighbour: &[u8]) -> usize {
    let pairs = line.iter().zip(neighbour).take(LONGEST_PATH);
    let same = pairs.take_while(|(one, other)| one == other && **one != b'\n').count();
    for dot in memchr::memchr_iter(b'.', &line[..same]) {
        let end = dot + 1 + leading(&line[dot + 1..same], u8::is_ascii_alphanumeric);
        if line.get(dot + 1).is_some_and(u8::is_ascii_alphabetic)
            && matches!(line.get(end), Some(b':' | b'-'))
        {
            return end + 1;
        }
    }
    0
}
