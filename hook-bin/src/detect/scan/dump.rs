//! What `od`, `xxd`, `hexdump` and `Format-Hex` print. The bytes are read back and searched. A value
//! is hidden from its first byte to the end of its last line, where its letters stand again.

use std::ops::Range;

use super::is_text;
use crate::detect::bytes::{leading, number};
use crate::detect::finding::Finding;

/// The first line of a dump has at least this many bytes.
const FEWEST_FIRST: usize = 4;
/// Without an offset, it must have this many.
const FEWEST_BARE: usize = 12;
const BYTES_IN_A_LINE: usize = 16;
/// `od` writes its offsets with this many digits.
const OD_OFFSET: usize = 7;
/// `od -c` gives each byte this many columns.
const CELL: usize = 4;
/// After a dump's last byte, the file may go on.
const CUT: &[u8] = b"...";

/// Each byte that a line stands for, with where in the line it is written.
type Row = Vec<(u8, usize)>;

#[derive(Default)]
struct Dump {
    place: Range<usize>,
    bytes: Vec<u8>,
    /// Each byte has a place, from where it is written to the end of its line.
    places: Vec<Range<usize>>,
}

impl Dump {
    fn add_row(&mut self, row: &Row, line: Range<usize>) {
        self.place.end = line.end;
        self.bytes.extend(row.iter().map(|(byte, _)| byte));
        self.places.extend(row.iter().map(|(_, at)| line.start + at..line.end));
    }

    /// `od -t x1c` has the letters on a line of their own, which is hidden with the line above.
    fn add_letters(&mut self, line: Range<usize>) {
        let above = self.places.iter_mut().rev().take_while(|place| place.end + 1 == line.start);
        for place in above {
            place.end = line.end;
        }
        self.place.end = line.end;
    }
}

/// Returns where the dumps are, and their values.
pub fn read(
    text: &[u8],
    inside: impl Fn(&[u8]) -> Vec<Finding>,
) -> (Vec<Range<usize>>, Vec<Finding>) {
    let dumps = dumps(text);
    let mut findings = Vec::<Finding>::new();
    for Dump { bytes, places, .. } in &dumps {
        for finding in inside(&[bytes, CUT].concat()) {
            let Some(first) = places.get(finding.span.start) else { continue };
            let after_the_last = findings.last().map_or(0, |last| last.span.end + 1);
            let start = first.start.max(after_the_last);
            let end = places[finding.span.end.min(bytes.len()) - 1].end;
            if start < end {
                findings.push(Finding { span: start..end, ..finding });
            }
        }
    }
    (dumps.into_iter().map(|dump| dump.place).collect(), findings)
}

fn dumps(text: &[u8]) -> Vec<Dump> {
    let mut dumps = Vec::<Dump>::new();
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', text).chain([text.len()]) {
        let line = &text[start..end];
        if let Some(dump) = dumps.last_mut()
            && dump.place.end + 1 == start
        {
            if let Some(row) = row(line, false) {
                dump.add_row(&row, start..end);
            } else if line.starts_with(&[b' '; OD_OFFSET]) {
                dump.add_letters(start..end);
            }
        } else if let Some(row) = row(line, true) {
            let mut dump = Dump { place: start..end, ..Dump::default() };
            dump.add_row(&row, start..end);
            dumps.push(dump);
        }
        start = end + 1;
    }
    dumps
}

/// Reads a line of a dump. It takes more to believe the first line than one that goes on from it.
fn row(line: &[u8], is_first: bool) -> Option<Row> {
    let offset = leading(line, u8::is_ascii_hexdigit);
    let rest = &line[offset..];
    // An offset is a multiple of eight, in hex or in octal.
    let has_offset =
        matches!(offset, 6..=8 | 16) && line[0] == b'0' && b"08".contains(&line[offset - 1]);
    let row = match rest.first() {
        Some(b':') if has_offset => groups(line, offset + 1, false)?,
        Some(b' ') if has_offset && offset == OD_OFFSET && is_in_cells(rest) => {
            cells(line, offset)?
        }
        Some(b' ') if has_offset => groups(line, offset, true)?,
        _ if offset == 0 && is_in_pairs(line) => bare_row(line, is_first)?,
        _ if offset > 0 && rest.trim_ascii().is_empty() => bare_row(line, is_first)?,
        _ => return None,
    };
    let fewest = if is_first { FEWEST_FIRST } else { 1 };
    (row.len() >= fewest).then_some(row)
}

/// Reads a line that has no offset. It could be a hash or a number, so its bytes must be text.
fn bare_row(line: &[u8], is_first: bool) -> Option<Row> {
    let row = groups(line, 0, false)?;
    let bytes = || row.iter().map(|(byte, _)| *byte);
    if !bytes().all(is_text) {
        return None;
    }
    let could_start_a_dump = || {
        row.len() >= FEWEST_BARE
            && line.iter().any(u8::is_ascii_alphabetic)
            && str::from_utf8(&Vec::from_iter(bytes())).is_ok()
    };
    (!is_first || could_start_a_dump()).then_some(row)
}

fn is_in_pairs(text: &[u8]) -> bool {
    matches!(text, [b' ', a, b, b' ', c, d, ..] if are_hex([a, b, c, d]))
        || matches!(text, [b' ', b' ', a, b, b' ', b' ', c, d, ..] if are_hex([a, b, c, d]))
}

fn are_hex(bytes: [&u8; 4]) -> bool {
    bytes.into_iter().all(u8::is_ascii_hexdigit)
}

/// Whether what follows an offset is laid out as by `od -c`.
fn is_in_cells(text: &[u8]) -> bool {
    matches!(text, [_, b' ', ..] | [_, _, _, _, b' ', ..] | [_, _, _, _]) && !is_in_pairs(text)
}

/// Reads groups of one width, up to the letters. `od` and `hexdump` swap the bytes of a pair.
fn groups(line: &[u8], mut at: usize, is_swapped: bool) -> Option<Row> {
    let mut row = Vec::new();
    let mut width = 0;
    loop {
        let gap = leading(&line[at..], |byte| *byte == b' ');
        at += gap;
        let length = leading(&line[at..], |byte| !byte.is_ascii_whitespace());
        let group = &line[at..at + length];
        // `hexdump -C` has a second space in the middle of a line.
        let is_the_middle = gap == 2 && width == 2 && row.len() < BYTES_IN_A_LINE;
        let goes_on = width == 0 || length <= width && (gap == 1 || is_the_middle);
        let is_hex =
            || length > 0 && length.is_multiple_of(2) && group.iter().all(u8::is_ascii_hexdigit);
        if !goes_on || !is_hex() {
            return Some(row);
        }
        if is_swapped && matches!(length, 4 | 6) {
            let radix = if length == 6 { 8 } else { 16 };
            let pair = number(group, radix)? as u16;
            row.extend(pair.to_le_bytes().map(|byte| (byte, at)));
        } else {
            for (index, digits) in group.chunks(2).enumerate() {
                row.push((number(digits, 16)? as u8, at + 2 * index));
            }
        }
        at += length;
        width = width.max(length);
    }
}

/// `od -c` writes each byte as itself, as an escape or as its number in octal.
fn cells(line: &[u8], offset: usize) -> Option<Row> {
    let mut row = Vec::new();
    let mut at = offset;
    while at < line.trim_ascii_end().len() {
        let spaces = leading(&line[at..line.len().min(at + CELL)], |byte| *byte == b' ');
        let length =
            if spaces == CELL { 0 } else { leading(&line[at + spaces..], |byte| *byte != b' ') };
        let place = at + spaces.min(CELL - 1);
        match &line[at + spaces..][..length] {
            b"" => row.push((b' ', place)),
            // The stars stand for the later bytes of a character that is already written whole.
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
