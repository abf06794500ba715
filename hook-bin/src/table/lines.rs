//! The lines of a text, without what a tool has put before each.

use memchr::memmem;

use super::grid::Span;
use crate::base::bytes::{BLANK, leading, trailing};

const MOST_DIGITS_IN_A_LINE_NUMBER: usize = 7;
const LONGEST_PATH: usize = 200;

pub struct Line {
    /// After a line number or a file's name. Its end is before the line break.
    pub body: Span,
    /// A number and a tab may be a line number, or the first cell of a row. This is before them.
    pub start_with_tabs: usize,
    pub content: Content,
    /// Whether two spaces stand between two of its words.
    pub has_a_wide_gap: bool,
    /// A bit for each of the [`MARKS`] in its body, so that most readers need not look at it.
    marks: u16,
}

/// The last starts the characters that draw boxes.
const MARKS: &[u8] = b"\t|;,^~/:=\"<>{[\xe2";

static BITS: [u16; 256] = {
    let mut bits = [0; 256];
    let mut at = 0;
    while at < MARKS.len() {
        bits[MARKS[at] as usize] = 1 << at;
        at += 1;
    }
    bits
};

fn bits(bytes: &[u8]) -> u16 {
    bytes.iter().fold(0, |all, byte| all | BITS[usize::from(*byte)])
}

impl Line {
    /// Only the [`MARKS`] can be asked for.
    pub fn has_any(&self, marks: &[u8]) -> bool {
        self.marks & bits(marks) != 0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Nothing,
    /// A line under a header, or the edge of a box.
    Rule,
    Text,
}

pub fn of(text: &[u8]) -> Vec<Line> {
    let mut lines = Vec::new();
    let two_spaces = memmem::Finder::new("  ");
    let mut start = 0;
    while start < text.len() {
        let end = end_of(text, start);
        let line = text[start..end].strip_suffix(b"\r").unwrap_or(&text[start..end]);
        let prefix = open_string(line).unwrap_or_else(|| prefix(line));
        let may_be_a_cell = line[..prefix].ends_with(b"\t") && file_name(line) == 0;
        lines.push(Line {
            body: start + prefix..start + line.len(),
            start_with_tabs: if may_be_a_cell { start } else { start + prefix },
            content: content(&line[prefix..]),
            has_a_wide_gap: two_spaces.find(line[prefix..].trim_ascii()).is_some(),
            marks: bits(&line[prefix..]),
        });
        start = end + 1;
    }
    lines
}

pub fn end_of(text: &[u8], start: usize) -> usize {
    memchr::memchr(b'\n', &text[start..]).map_or(text.len(), |length| start + length)
}

pub fn trimmed(text: &[u8], span: Span) -> Span {
    let start = span.start + leading(&text[span.clone()], u8::is_ascii_whitespace);
    start..span.end - trailing(&text[start..span.end], u8::is_ascii_whitespace)
}

/// Whether a text has an email or at least five digits, as no header has.
pub fn has_a_value(text: &[u8]) -> bool {
    text.iter().filter(|byte| byte.is_ascii_digit()).nth(4).is_some()
        || memchr::memchr2(b'@', BLANK, text).is_some()
}

fn content(line: &[u8]) -> Content {
    // The characters that draw boxes start with 0xe2, and the letters of Korean and Chinese later.
    let is_text = |byte: &u8| {
        byte.is_ascii_alphanumeric() || *byte == BLANK || (*byte >= 0xc3 && *byte != 0xe2)
    };
    if line.iter().any(is_text) {
        Content::Text
    } else if line.iter().any(|byte| b"-=.\xe2".contains(byte)) {
        Content::Rule
    } else {
        Content::Nothing
    }
}

/// Where a JSON string starts that goes on past this line, since a table may be inside it.
fn open_string(line: &[u8]) -> Option<usize> {
    let quote = memchr::memrchr(b'"', line)?;
    let is_open = line[..quote].ends_with(b"\":") || line[..quote].ends_with(b"\": ");
    is_open.then_some(quote + 1)
}

/// The length of what Read, `cat -n` or `grep` has put before a line.
fn prefix(line: &[u8]) -> usize {
    let name = file_name(line);
    let indent = leading(&line[name..], |byte| *byte == b' ');
    let digits = leading(&line[name + indent..], u8::is_ascii_digit);
    let end = name + indent + digits;
    if !(1..=MOST_DIGITS_IN_A_LINE_NUMBER).contains(&digits) {
        return name;
    }
    match &line[end..] {
        [b'\t', ..] => end + 1,
        // This is a time of day, such as `09:30`.
        [b':', b'0'..=b'5', b'0'..=b'9', b':' | b' ' | b',' | b'\t', ..] if name == 0 => 0,
        [b':', ..] if indent == 0 => end + 1,
        rest if rest.starts_with("→".as_bytes()) => end + "→".len(),
        _ => name,
    }
}

/// The length of `lists/staff.csv:`, or 0.
fn file_name(line: &[u8]) -> usize {
    let Some(colon) = memchr::memchr(b':', &line[..line.len().min(LONGEST_PATH)]) else { return 0 };
    let name = &line[..colon];
    let ending = trailing(name, u8::is_ascii_lowercase);
    let is_one = (2..=5).contains(&ending)
        && name[..colon - ending].ends_with(b".")
        && !name.iter().any(|byte| b" ,;\t|\"'(".contains(byte))
        && !matches!(line.get(colon + 1), Some(b':' | b' '));
    if is_one { colon + 1 } else { 0 }
}
