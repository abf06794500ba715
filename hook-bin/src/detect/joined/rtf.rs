//! The text of RTF.

use std::ops::Range;

use encoding_rs::{Encoding, WINDOWS_1252};
use memchr::memmem;

use super::text::Joined;
use crate::detect::bytes::{is_one_of, leading};

/// These groups hold no words.
const SKIPPED: &[&str] = &[
    "fonttbl",
    "colortbl",
    "stylesheet",
    "listtable",
    "listoverridetable",
    "rsidtbl",
    "pict",
    "objdata",
    "themedata",
    "colorschememapping",
    "latentstyles",
    "datastore",
    "xmlnstbl",
    "generator",
    "pgdsctbl",
    "atnid",
    "atnref",
    "atndate",
    "atrfstart",
    "atrfend",
    "bkmkstart",
    "bkmkend",
];
/// These groups may stand in the middle of a word.
const NOTES: &[&str] = &["annotation", "footnote", "atnauthor"];
/// The words of these groups are no part of the sentence around them.
const APART: &[&str] = &[
    "title",
    "subject",
    "author",
    "operator",
    "company",
    "doccomm",
    "fldinst",
    "fldrslt",
    "annotation",
    "footnote",
    "atnauthor",
    "propname",
    "staticval",
    "pard",
];

/// A byte is written as `\'e9`.
const ESCAPED_BYTE: usize = 4;
const MOST_STAND_INS: i64 = 4;

#[derive(Clone, Copy)]
struct Group {
    is_skipped: bool,
    is_apart: bool,
    is_a_note: bool,
    /// This many characters follow each `\u`, for programs that cannot read Unicode.
    stand_ins: i64,
}

impl Default for Group {
    fn default() -> Self {
        Self { is_skipped: false, is_apart: false, is_a_note: false, stand_ins: 1 }
    }
}

/// A control word, such as `\par` or `\u-21504`.
struct Control<'a> {
    name: &'a [u8],
    number: i64,
    length: usize,
}

struct Reader {
    joined: Joined,
    group: Group,
    outer_groups: Vec<Group>,
    encoding: &'static Encoding,
    /// It reads either the notes alone, or all but the notes.
    wants_notes: bool,
}

/// Returns the text with its notes after it.
pub fn text(source: &[u8]) -> Option<Vec<u8>> {
    let body = join(source)?.text;
    let notes = read(source, true).text;
    Some([body, notes].join(&b'\n'))
}

/// Returns the text without its notes, or `None` if the source is neither RTF nor a part of it.
pub(super) fn join(source: &[u8]) -> Option<Joined> {
    let has = |mark: &[u8]| memmem::find(source, mark).is_some();
    let is_rtf = has(br"{\rtf1") || has(br"\pard\plain");
    is_rtf.then(|| read(source, false))
}

fn read(source: &[u8], wants_notes: bool) -> Joined {
    let mut reader = Reader {
        joined: Joined::default(),
        group: Group::default(),
        outer_groups: Vec::new(),
        encoding: WINDOWS_1252,
        wants_notes,
    };
    let mut at = 0;
    while at < source.len() {
        at += reader.step(&source[at..], at);
    }
    reader.joined
}

impl Reader {
    /// Reads what `rest` starts with, which is at `at` in the source. Returns its length.
    fn step(&mut self, rest: &[u8], at: usize) -> usize {
        match rest {
            [b'{', ..] => {
                self.outer_groups.push(self.group);
                self.group.is_apart = false;
                1
            }
            [b'}', ..] => {
                if self.group.is_apart {
                    self.end_the_word();
                }
                self.group = self.outer_groups.pop().unwrap_or_default();
                1
            }
            [b'\r' | b'\n', ..] => 1,
            [b'\\', b'\'', ..] => {
                let (length, character) = character(rest, self.encoding);
                self.add(&character, at..at + length);
                length
            }
            [b'\\', letter, ..] if letter.is_ascii_alphabetic() => self.obey(rest, at),
            [b'\\', sign, ..] => {
                self.add(meaning_of(*sign), at..at + 2);
                2
            }
            _ => {
                let length = 1 + leading(&rest[1..], |byte| !b"{}\\\r\n".contains(byte));
                self.add(&rest[..length], at..at + length);
                length
            }
        }
    }

    /// Carries out the control word that `rest` starts with, and returns its length.
    fn obey(&mut self, rest: &[u8], at: usize) -> usize {
        let Control { name, number, mut length } = control(rest);
        self.group.is_skipped |= is_one_of(name, SKIPPED);
        self.group.is_a_note |= is_one_of(name, NOTES);
        if is_one_of(name, APART) {
            self.group.is_apart |= name != b"pard";
            self.end_the_word();
        }
        match name {
            b"ansicpg" => {
                self.encoding = codepage::to_encoding(number as u16).unwrap_or(self.encoding)
            }
            b"uc" => self.group.stand_ins = number.clamp(0, MOST_STAND_INS),
            b"u" => {
                for _ in 0..self.group.stand_ins {
                    length += stand_in_length(&rest[length..]);
                }
                let character = char::from_u32(u32::from(number as u16)).unwrap_or(' ');
                self.add(character.encode_utf8(&mut [0; 4]).as_bytes(), at..at + length);
            }
            _ if !self.is_wanted() => {}
            b"tab" | b"cell" => self.joined.insert(b"\t"),
            b"par" | b"line" | b"page" => self.joined.insert(b"\n"),
            b"row" => {
                self.joined.text.pop_if(|last| *last == b'\t');
                self.joined.insert(b"\n");
            }
            _ => {}
        }
        length
    }

    fn is_wanted(&self) -> bool {
        self.group.is_a_note == self.wants_notes
    }

    fn add(&mut self, text: &[u8], source: Range<usize>) {
        if self.is_wanted() && !self.group.is_skipped {
            self.joined.add(text, source);
        }
    }

    fn end_the_word(&mut self) {
        let is_in_a_word = self.joined.text.last().is_some_and(|last| !last.is_ascii_whitespace());
        if self.is_wanted() && is_in_a_word {
            self.joined.insert(b" ");
        }
    }
}

fn control(text: &[u8]) -> Control<'_> {
    let name_end = 1 + leading(&text[1..], u8::is_ascii_alphabetic);
    let sign = usize::from(matches!(text[name_end..], [b'-', b'0'..=b'9', ..]));
    let end = name_end + sign + leading(&text[name_end + sign..], u8::is_ascii_digit);
    let number = String::from_utf8_lossy(&text[name_end..end]).parse().unwrap_or(0);
    // One space after it only ends it.
    let length = end + usize::from(text.get(end) == Some(&b' '));
    Control { name: &text[1..name_end], number, length }
}

/// Returns the text that a sign after a backslash stands for.
fn meaning_of(sign: u8) -> &'static [u8] {
    match sign {
        b'\\' => b"\\",
        b'{' => b"{",
        b'}' => b"}",
        b'~' => b" ",
        b'_' => b"-",
        b'\n' => b"\n",
        _ => b"",
    }
}

fn stand_in_length(text: &[u8]) -> usize {
    match text {
        [b'\\', b'\'', _, _, ..] => ESCAPED_BYTE,
        [b' '..=b'[' | b']'..=b'z', ..] => 1,
        _ => 0,
    }
}

fn escaped_byte(text: &[u8]) -> Option<u8> {
    let [b'\\', b'\'', high, low, ..] = *text else { return None };
    let mut byte = [0];
    hex::decode_to_slice([high, low], &mut byte).ok()?;
    Some(byte[0])
}

/// Returns the length and the value of a character's second byte, which may be written as itself.
fn second_byte(text: &[u8]) -> Option<(usize, u8)> {
    match *text {
        [letter @ b'@'..=b'z', ..] if letter != b'\\' => Some((1, letter)),
        _ => Some((ESCAPED_BYTE, escaped_byte(text)?)),
    }
}

/// Reads a character of one or two bytes in the code page. Returns its length and its UTF-8.
fn character(text: &[u8], encoding: &'static Encoding) -> (usize, Vec<u8>) {
    let Some(first) = escaped_byte(text) else { return (br"\'".len(), Vec::new()) };
    let decode = |bytes: &[u8]| {
        let (character, _) = encoding.decode_without_bom_handling(bytes);
        character.into_owned().into_bytes()
    };
    let has_two_bytes = first > 0x80 && !encoding.is_single_byte();
    if has_two_bytes && let Some((length, second)) = second_byte(&text[ESCAPED_BYTE..]) {
        return (ESCAPED_BYTE + length, decode(&[first, second]));
    }
    (ESCAPED_BYTE, decode(&[first]))
}
