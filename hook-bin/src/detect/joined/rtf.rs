//! The text of RTF.

use encoding_rs::{Encoding, WINDOWS_1252};
use memchr::memmem;

use super::text::Joined;
use crate::detect::bytes::{is_one_of, leading};

/// Groups that hold no words.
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
/// Groups that may stand in the middle of a word.
const NOTES: &[&str] = &["annotation", "footnote", "atnauthor"];
/// Groups whose words are no part of the sentence around them.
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

#[derive(Clone, Copy, Default)]
struct Group {
    is_skipped: bool,
    is_apart: bool,
    is_a_note: bool,
    /// How many characters follow a `\u` in its place, less one.
    more_stand_ins: isize,
}

/// With its notes after it.
pub fn text(source: &[u8]) -> Option<Vec<u8>> {
    Some([read(source, false)?.text, read(source, true)?.text].join(&b'\n'))
}

/// `None` if it is no RTF, nor a part of one.
pub(super) fn join(source: &[u8]) -> Option<Joined> {
    read(source, false)
}

fn read(source: &[u8], of_notes: bool) -> Option<Joined> {
    memmem::find(source, br"{\rtf1").or_else(|| memmem::find(source, br"\pard\plain"))?;
    let (mut joined, mut groups, mut group) = (Joined::default(), Vec::new(), Group::default());
    let (mut at, mut encoding) = (0, WINDOWS_1252);
    while at < source.len() {
        let rest = &source[at..];
        let (mut length, mut words) = (1, Vec::new());
        match rest {
            [b'{', ..] => {
                groups.push(group);
                group.is_apart = false;
            }
            [b'}', ..] => {
                part_from_the_last(&mut joined, group.is_apart && group.is_a_note == of_notes);
                group = groups.pop().unwrap_or_default();
            }
            [b'\r' | b'\n', ..] => {}
            [b'\\', b'\'', ..] => (length, words) = character(rest, encoding),
            [b'\\', letter, ..] if letter.is_ascii_alphabetic() => {
                let (name, number);
                (name, number, length) = control(rest);
                group.is_skipped |= is_one_of(name, SKIPPED);
                group.is_apart |= is_one_of(name, APART) && name != b"pard";
                group.is_a_note |= is_one_of(name, NOTES);
                part_from_the_last(
                    &mut joined,
                    is_one_of(name, APART) && group.is_a_note == of_notes,
                );
                match name {
                    b"ansicpg" => {
                        encoding = codepage::to_encoding(number as u16).unwrap_or(encoding)
                    }
                    b"uc" => group.more_stand_ins = number.clamp(0, 4) as isize - 1,
                    b"u" => {
                        words = char::from_u32(u32::from(number as u16))
                            .unwrap_or(' ')
                            .to_string()
                            .into_bytes();
                        for _ in 0..=group.more_stand_ins {
                            length += match rest[length..] {
                                [b'\\', b'\'', _, _, ..] => 4,
                                [b' '..=b'[' | b']'..=b'z', ..] => 1,
                                _ => 0,
                            };
                        }
                    }
                    _ if group.is_a_note != of_notes => {}
                    b"tab" | b"cell" => joined.add(b"\t", 0..0),
                    b"par" | b"line" | b"row" | b"page" => {
                        joined.text.pop_if(|last| name == b"row" && *last == b'\t');
                        joined.add(b"\n", 0..0);
                    }
                    _ => {}
                }
            }
            [b'\\', sign, ..] => {
                length = 2;
                words.extend(
                    b"\\{}~_\n".iter().position(|known| known == sign).map(|at| b"\\{} -\n"[at]),
                );
            }
            _ => {
                length += leading(&rest[1..], |byte| !b"{}\\\r\n".contains(byte));
                words = rest[..length].to_vec();
            }
        }
        joined.add(
            if group.is_skipped || group.is_a_note != of_notes { b"" } else { &words },
            at..at + length,
        );
        at += length;
    }
    Some(joined)
}

fn part_from_the_last(joined: &mut Joined, is_apart: bool) {
    if is_apart && joined.text.last().is_some_and(|last| !last.is_ascii_whitespace()) {
        joined.add(b" ", 0..0);
    }
}

/// Its name, its number and its length.
fn control(text: &[u8]) -> (&[u8], i64, usize) {
    let name = 1 + leading(&text[1..], u8::is_ascii_alphabetic);
    let sign = usize::from(matches!(text[name..], [b'-', b'0'..=b'9', ..]));
    let end = name + sign + leading(&text[name + sign..], u8::is_ascii_digit);
    let number = String::from_utf8_lossy(&text[name..end]).parse().unwrap_or(0);
    (&text[1..name], number, end + usize::from(text.get(end) == Some(&b' ')))
}

/// Of one byte or two, with its length.
fn character(text: &[u8], encoding: &'static Encoding) -> (usize, Vec<u8>) {
    let byte = |at: usize| match text.get(at..)? {
        [b'\\', b'\'', high, low, ..] => Some((4, hex::decode([*high, *low]).ok()?[0])),
        [letter @ b'@'..=b'z', ..] if at > 0 && *letter != b'\\' => Some((1, *letter)),
        _ => None,
    };
    let Some((length, first)) = byte(0) else { return (2, Vec::new()) };
    let second = byte(length).filter(|_| first > 0x80 && !encoding.is_single_byte());
    let bytes = Vec::from_iter([first].into_iter().chain(second.map(|(_, byte)| byte)));
    (
        length + second.map_or(0, |(length, _)| length),
        encoding.decode_without_bom_handling(&bytes).0.as_bytes().to_vec(),
    )
}
