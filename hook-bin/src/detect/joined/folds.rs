//! Where a line goes on in the next: in a vCard or a calendar, and in a mail behind line numbers.

use std::ops::Range;

use memchr::memmem;

use crate::detect::bytes::{leading, trailing};

/// A line of mail has 76 letters of base64, and one of PEM 64.
const FULL_LINE: usize = 60;
/// A vCard's lines are folded at 75 bytes, or just before.
const FOLDED: Range<usize> = 70..78;

pub fn all(text: &[u8]) -> Vec<Range<usize>> {
    let (mut seams, mut start, mut is_a_card) = (Vec::new(), 0, None);
    for end in memchr::memchr_iter(b'\n', text) {
        let line = text[std::mem::replace(&mut start, end + 1)..end].trim_ascii_end();
        let is_encoded = || {
            let letters =
                trailing(line, |byte| byte.is_ascii_alphanumeric() || b"+/".contains(byte));
            line.ends_with(b"=") && line.len() >= FULL_LINE || letters >= FULL_LINE
        };
        let number = prefix(&text[start..], line);
        if matches!(text.get(start + number), Some(b' ' | b'\t'))
            && text.get(start + number + 1).is_some_and(|next| !b" \t".contains(next))
            && (FOLDED.contains(&line.len().saturating_sub(number)) && line.contains(&b':')
                || *is_a_card.get_or_insert_with(|| memmem::find(text, b"BEGIN:V").is_some()))
        {
            seams.push(end - usize::from(text[..end].ends_with(b"\r"))..start + number + 1);
        } else if number > 0 && is_encoded() {
            seams.push(start..start + number);
        }
    }
    seams
}

/// The length of what Read, `cat -n` or `grep -n` has put before a line, with the file's name if the
/// line `above` has it too.
fn prefix(line: &[u8], above: &[u8]) -> usize {
    let same = line.iter().zip(above).take_while(|(a, b)| a == b && !b": \t".contains(a)).count();
    let name = line[..line.len().min(same + 1)]
        .iter()
        .rposition(|byte| b":-".contains(byte))
        .filter(|at| line[..*at].contains(&b'.'));
    let start = name.map_or_else(|| leading(line, |byte| *byte == b' '), |at| at + 1);
    let end = start + leading(&line[start..], u8::is_ascii_digit);
    let is_numbered =
        name.is_some() || above.trim_ascii_start().first().is_some_and(u8::is_ascii_digit);
    match &line[end..] {
        [b'\t' | b':' | b'-', ..] if end > start && is_numbered => end + 1,
        rest if end > start && rest.starts_with("→".as_bytes()) => end + "→".len(),
        _ => name.map_or(0, |at| at + 1),
    }
}
