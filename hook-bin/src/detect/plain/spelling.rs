//! The other ways to write a character: escapes, entities, quoted-printable and lookalikes.

use std::cell::OnceCell;
use std::ops::Range;

use memchr::memmem;
use unicode_normalization::char::compose;

use crate::detect::bytes::{char_at, leading, number, trailing};

const ESC: u8 = 0x1b;
/// A colour code with three channels for both text and background.
const LONGEST_COLOUR: usize = 40;
/// How long a line of quoted-printable is where it is folded.
const FOLDED_LINE: Range<usize> = 72..77;
const LONGEST_PATH: usize = 260;
const LONGEST_ENTITY: usize = 33;

pub fn could_start(byte: u8) -> bool {
    let is = |other: u8| byte == other;
    is(b'\\')
        | is(b'%')
        | is(b'&')
        | is(b'=')
        | is(ESC)
        | is(0xc2)
        | is(0xe1)
        | is(0xe2)
        | is(0xe3)
        | is(0xef)
}

/// A character that was written in some other way, and in how many bytes.
type Written = Option<(char, usize)>;

pub struct Reader<'a> {
    typed: &'a [u8],
    is_quoted_printable: OnceCell<bool>,
    /// Where in the plain text a Windows path last had backslashes, and how many.
    path: Option<(usize, usize)>,
}

/// What some bytes of the typed text stand for.
pub enum Meaning {
    Themselves,
    Character(char),
    /// They are a colour code, a soft line break or an invisible character.
    Nothing,
}

impl<'a> Reader<'a> {
    pub fn new(typed: &'a [u8]) -> Self {
        Self { typed, is_quoted_printable: OnceCell::new(), path: None }
    }

    /// Reads the start of the `rest`, and returns how many bytes that took and what they mean.
    /// `before` is the plain text so far.
    pub fn read(&mut self, before: &[u8], rest: Range<usize>) -> (usize, Meaning) {
        let (typed_before, text) = self.typed[..rest.end].split_at(rest.start);
        let backslashes = leading(text, |byte| *byte == b'\\');
        let written = match text[0] {
            b'\\' if self.is_in_a_path(before, backslashes) => None,
            b'\\' => escape(&text[backslashes..]).map(|(c, length)| (c, backslashes + length)),
            // In SQL's `LIKE '%20…'` the percent sign is a wildcard.
            b'%' if before.ends_with(b"'") => None,
            b'%' => bytes_in_hex(text).filter(|(c, _)| !c.is_ascii_alphanumeric()),
            b'&' => entity(text),
            b'=' => self.quoted_printable(typed_before, text),
            0xe1 => syllable(text),
            ESC => Some((ESC.into(), 1)),
            _ => first_char(text).filter(|c| plain(*c) != Some(*c)).map(|c| (c, c.len_utf8())),
        };
        match written {
            Some(('\x1b', length)) => (length + colour(&text[length..]), Meaning::Nothing),
            Some((c, length)) if !c.is_ascii_control() || "\t\n\r".contains(c) => {
                (length, plain(c).map_or(Meaning::Nothing, Meaning::Character))
            }
            _ => (backslashes.max(1), Meaning::Themselves),
        }
    }

    /// In `C:\mail\tom@example.com`, `\t` is no tab.
    fn is_in_a_path(&mut self, before: &[u8], backslashes: usize) -> bool {
        let starts = before.strip_suffix(b":").is_some_and(|drive| {
            trailing(drive, u8::is_ascii_alphanumeric) == 1
                && drive.last().is_some_and(u8::is_ascii_uppercase)
        });
        let goes_on = self.path.is_some_and(|(last, count)| {
            let name = &before[last..];
            count == backslashes
                && name.len() < LONGEST_PATH
                && !name.iter().any(|byte| b"\n\",:".contains(byte))
        });
        self.path = (starts || goes_on).then_some((before.len(), backslashes));
        self.path.is_some()
    }

    /// `tel=2055501234` is no escape, so only what an encoder really writes is read.
    fn quoted_printable(&self, before: &[u8], text: &[u8]) -> Written {
        let line_break = match text[1..] {
            [b'\r', b'\n', ..] => 2,
            [b'\n', ..] => 1,
            [b'3', b'D', ..] | [b'2', b'E', ..] | [b'4', b'0', b'a'..=b'z', ..] => {
                return bytes_in_hex(text);
            }
            [b'2', b'0', b'\r' | b'\n', ..] | [b'C'..=b'F', ..] => return bytes_in_hex(text),
            _ => return None,
        };
        let near = &before[before.len().saturating_sub(LONGEST_PATH + FOLDED_LINE.end)..];
        let line = &near[near.len() - trailing(near, |byte| *byte != b'\n')..];
        // Behind a line number the line is longer, and only its escapes show what it is.
        let has_an_escape =
            || line.windows(4).any(|four| matches!(four, [b'=', b'C'..=b'F', _, b'=']));
        let is_fold = FOLDED_LINE.contains(&line.len())
            || line.len() >= FOLDED_LINE.start && has_an_escape()
            || *self.is_quoted_printable.get_or_init(|| {
                let names = ["uoted-printable", "uoted-Printable", "UOTED-PRINTABLE", "=3D"];
                names.iter().any(|name| memmem::find(self.typed, name.as_bytes()).is_some())
            });
        // A fold means nothing, as a zero-width space does.
        (is_fold && !before.ends_with(b"=")).then_some(('\u{200b}', 1 + line_break))
    }
}

/// Returns the ASCII character that this one looks like, itself, or nothing if it is invisible.
fn plain(c: char) -> Option<char> {
    match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{3161}' => Some('-'),
        // In ASCII these would split a table's cell in two.
        '，' | '；' | '｜' | '＂' => Some(c),
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        _ => Some(c),
    }
}

fn first_char(text: &[u8]) -> Option<char> {
    char_at(text, 0)
}

/// Reads Hangul as macOS writes it in a file's name, letter by letter.
fn syllable(text: &[u8]) -> Written {
    const LETTER: usize = 3;
    let open = compose(first_char(text)?, char_at(text, LETTER)?).filter(|c| *c >= '가')?;
    match char_at(text, 2 * LETTER).and_then(|last| compose(open, last)) {
        Some(closed) => Some((closed, 3 * LETTER)),
        None => Some((open, 2 * LETTER)),
    }
}

/// Reads what follows a backslash in JSON or Python.
fn escape(text: &[u8]) -> Written {
    let code = |digits: usize| {
        let code = number(text.get(1..=digits)?, 16)?;
        Some((char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER), 1 + digits))
    };
    match text.first()? {
        b'n' => Some(('\n', 1)),
        b'r' => Some(('\r', 1)),
        b't' => Some(('\t', 1)),
        b'"' | b'/' => Some((text[0].into(), 1)),
        // As in `O\'Brien`. In RTF, a byte's code in small letters follows the same two signs.
        b'\'' if text.get(1).is_some_and(u8::is_ascii_uppercase) => Some(('\'', 1)),
        b'u' => surrogates(text).or_else(|| code(4)),
        b'x' => code(2),
        _ => None,
    }
}

/// Reads a rare character, which is written in two halves, as `ud840\udc0b`.
fn surrogates(text: &[u8]) -> Written {
    const LENGTH: usize = r"ud840\udc0b".len();
    let [_, high @ .., b'\\', b'u', _, _, _, _] = text.get(..LENGTH)? else { return None };
    let low = &text[LENGTH - 4..LENGTH];
    let halves = [high, low].map(|half| number(half, 16).unwrap_or(0) as u16);
    let character = char::decode_utf16(halves).next()?.ok()?;
    (character.len_utf16() == 2).then_some((character, LENGTH))
}

/// Reads one character of UTF-8 as `%EA%B0%80` or `=EA=B0=80`.
fn bytes_in_hex(text: &[u8]) -> Written {
    let mut bytes = [0; 4];
    let (triples, _) = text.as_chunks::<3>();
    for (count, [mark, digits @ ..]) in triples.iter().take(bytes.len()).enumerate() {
        if *mark != text[0] {
            return None;
        }
        bytes[count] = number(digits, 16)? as u8;
        if let Some(c) = first_char(&bytes[..=count]) {
            // In `%0912345678`, a tab is less likely than a phone number.
            return (c != '\t').then_some((c, 3 * (count + 1)));
        }
    }
    None
}

/// Reads an entity of HTML, from its ampersand on.
fn entity(text: &[u8]) -> Written {
    let (start, radix) = match text {
        [_, b'#', b'x' | b'X', ..] => (3, 16),
        [_, b'#', ..] => (2, 10),
        _ => {
            let length = 1 + text.iter().take(LONGEST_ENTITY).position(|byte| *byte == b';')?;
            return Some((first_char(htmlize::ENTITIES.get(&text[..length])?)?, length));
        }
    };
    let digits = text[start..].iter().take(8).position(|byte| *byte == b';')?;
    Some((char::from_u32(number(&text[start..start + digits], radix)?)?, start + digits + 1))
}

/// Returns the length of the colour code that follows an escape character, or 0.
fn colour(text: &[u8]) -> usize {
    let Some(code) = text[..text.len().min(LONGEST_COLOUR)].strip_prefix(b"[") else { return 0 };
    let numbers = leading(code, |byte| matches!(byte, b'0'..=b'9' | b';'));
    if matches!(code.get(numbers), Some(b'm' | b'K')) { numbers + 2 } else { 0 }
}
