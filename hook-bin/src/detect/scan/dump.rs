//! What `od`, `xxd`, `hexdump` and `Format-Hex` print. The bytes are read back and searched. A value
//! is hidden from its first byte to the end of its last line, where its letters stand again.

use std::ops::Range;

use crate::detect::bytes::leading;
use crate::detect::finding::Finding;

/// A line with no offset is a dump only if it has as many bytes.
const FEWEST_BARE: usize = 12;
/// After a dump's last byte, the file may go on.
const CUT: &[u8] = b"...";

#[derive(Default)]
struct Dump {
    place: Range<usize>,
    bytes: Vec<u8>,
    /// For each byte, from where it is written to the end of its line.
    places: Vec<Range<usize>>,
}

/// Where the dumps are, and their values.
pub fn read(
    text: &[u8],
    inside: impl Fn(&[u8]) -> Vec<Finding>,
) -> (Vec<Range<usize>>, Vec<Finding>) {
    let (mut dumps, mut start) = (Vec::<Dump>::new(), 0);
    for end in memchr::memchr_iter(b'\n', text).chain([text.len()]) {
        let open = dumps.last_mut().filter(|dump| dump.place.end + 1 == start);
        match (row(&text[start..end], open.as_ref().map_or(0, |dump| dump.bytes.len())), open) {
            (Some(row), open) => {
                if open.is_none() {
                    dumps.push(Dump { place: start..end, ..Dump::default() });
                }
                let Some(dump) = dumps.last_mut() else { break };
                dump.place.end = end;
                dump.bytes.extend(row.iter().map(|(byte, _)| byte));
                dump.places.extend(row.iter().map(|(_, at)| start + at..end));
            }
            // `od -t x1c` has the letters on a line of their own.
            (None, Some(dump)) if text[start..end].starts_with(b"       ") => {
                dump.places
                    .iter_mut()
                    .rev()
                    .take_while(|place| place.end + 1 == start)
                    .for_each(|place| place.end = end);
                dump.place.end = end;
            }
            _ => {}
        }
        start = end + 1;
    }
    let mut findings = Vec::<Finding>::new();
    for Dump { bytes, places, .. } in &dumps {
        for finding in inside(&[bytes, CUT].concat())
            .into_iter()
            .filter(|finding| finding.span.start < bytes.len())
        {
            let start = places[finding.span.start]
                .start
                .max(findings.last().map_or(0, |last| last.span.end + 1));
            let end = places[finding.span.end.min(bytes.len()) - 1].end;
            findings.extend((start < end).then(|| Finding { span: start..end, ..finding }));
        }
    }
    (dumps.into_iter().map(|dump| dump.place).collect(), findings)
}

fn number(digits: &[u8], radix: u32) -> Option<u32> {
    digits.iter().try_fold(0, |sum: u32, digit| {
        sum.checked_mul(radix)?.checked_add(char::from(*digit).to_digit(radix)?)
    })
}

/// Each byte of a line, with where it is written. `before` is how many the lines above have had.
fn row(line: &[u8], before: usize) -> Option<Vec<(u8, usize)>> {
    let offset = leading(line, u8::is_ascii_hexdigit);
    // An offset is a multiple of eight, in hex or in octal.
    let has_offset =
        matches!(offset, 6..=8 | 16) && line[0] == b'0' && b"08".contains(&line[offset - 1]);
    let row = match line.get(offset) {
        Some(b':') if has_offset => groups(line, offset + 1, false),
        Some(b' ')
            if has_offset
                && offset == 7
                && matches!(
                    line[offset..],
                    [_, b' ', ..] | [_, _, _, _, b' ', ..] | [_, _, _, _]
                )
                && !is_in_pairs(&line[offset..]) =>
        {
            cells(line, offset)
        }
        Some(b' ') if has_offset => groups(line, offset, true),
        _ if offset == 0 && !is_in_pairs(line)
            || offset > 0 && line[offset..].trim_ascii() != b"" =>
        {
            return None;
        }
        _ => Some(groups(line, 0, false)?).filter(|row| {
            let is_text =
                |(byte, _): &(u8, usize)| !byte.is_ascii_control() || b"\t\r\n".contains(byte);
            let is_readable = || {
                str::from_utf8(&Vec::from_iter(row.iter().map(|(byte, _)| *byte))).is_ok()
                    || before > 0
            };
            (row.len() >= FEWEST_BARE || before > 0)
                && row.iter().all(is_text)
                && is_readable()
                && (before > 0 || line.iter().any(u8::is_ascii_alphabetic))
        }),
    };
    row.filter(|row| row.len() >= if before > 0 { 1 } else { 4 })
}

fn is_in_pairs(text: &[u8]) -> bool {
    matches!(text, [b' ', a, b, b' ', c, d, ..] | [b' ', b' ', a, b, b' ', b' ', c, d, ..] if [a, b, c, d].iter().all(|byte| byte.is_ascii_hexdigit()))
}

/// Groups of one width, up to the letters. `od` and `hexdump` swap the bytes of a pair.
fn groups(line: &[u8], mut at: usize, is_swapped: bool) -> Option<Vec<(u8, usize)>> {
    let (mut row, mut width) = (Vec::new(), 0);
    loop {
        let gap = leading(&line[at..], |byte| *byte == b' ');
        let group =
            &line[at + gap..][..leading(&line[at + gap..], |byte| !byte.is_ascii_whitespace())];
        let is_more = width == 0
            || group.len() <= width && (gap == 1 || gap == 2 && width == 2 && row.len() < 16);
        if group.is_empty()
            || group.len() % 2 == 1
            || !is_more
            || !group.iter().all(u8::is_ascii_hexdigit)
        {
            return Some(row);
        }
        at += gap;
        match group.len() {
            4 | 6 if is_swapped => row.extend(
                (number(group, if group.len() == 6 { 8 } else { 16 })? as u16)
                    .to_le_bytes()
                    .map(|byte| (byte, at)),
            ),
            _ => row.extend(
                group
                    .chunks(2)
                    .zip((at..).step_by(2))
                    .filter_map(|(pair, at)| Some((number(pair, 16)? as u8, at))),
            ),
        }
        (at, width) = (at + group.len(), width.max(group.len()));
    }
}

/// `od -c` gives each byte four columns: itself, an escape or its number in octal.
fn cells(line: &[u8], offset: usize) -> Option<Vec<(u8, usize)>> {
    let (mut row, mut at) = (Vec::new(), offset);
    while at < line.trim_ascii_end().len() {
        let spaces = leading(&line[at..line.len().min(at + 4)], |byte| *byte == b' ');
        let length =
            if spaces == 4 { 0 } else { leading(&line[at + spaces..], |byte| *byte != b' ') };
        let place = at + spaces.min(3);
        match &line[at + spaces..][..length] {
            b"" => row.push((b' ', place)),
            b"**" => {}
            b"\\n" => row.push((b'\n', place)),
            b"\\r" => row.push((b'\r', place)),
            b"\\t" => row.push((b'\t', place)),
            [b'\\', _] => row.push((0, place)),
            octal @ [b'0'..=b'3', _, _] => row.push((number(octal, 8)? as u8, place)),
            itself if itself.len() == 1 || !itself.is_ascii() => {
                row.extend(itself.iter().map(|byte| (*byte, place)))
            }
            _ => return None,
        }
        at += spaces + length;
    }
    Some(row)
}
