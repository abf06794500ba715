//! Reads the words beside a value, from the value outwards.

use std::ops::Range;

use super::cue::{Cue, Topic};
use super::formats;
use super::words::{Meaning, Words};
use crate::base::Kind;
use crate::detect::bytes::{BLANK, is_one_of, leading, trailing};

const WINDOW: usize = 72;
/// How far a word can be from a value that it speaks of. A Korean or Chinese character counts 1.
const REACH: usize = 12;
/// An English word counts this much.
const ENGLISH_WORD: usize = 3;

const PHONE: Topic = Topic::Kind(Kind::Phone);
const CURRENCIES: [char; 7] = ['$', '₩', '¥', '€', '£', '￦', '￥'];
const PHONE_SIGNS: [char; 5] = ['☎', '☏', '✆', '📞', '📱'];
const UNITS: &[&str] =
    &["bytes", "gb", "hkd", "hz", "kb", "krw", "mb", "ms", "ns", "twd", "usd", "won"];

/// Returns what the end of `text` says about a value that follows it.
pub fn before(text: &[u8], words: &Words) -> Option<Cue> {
    let of_the_parent = || Some(Cue::near(just_before(parent_key(text)?, words)?.topic));
    formats::before(text).or_else(|| just_before(text, words)).or_else(of_the_parent)
}

/// Does the same for a value with no shape of its own. `key` is `text` without its last marks.
pub fn of_text(text: &[u8], key: &[u8], words: &Words) -> Option<Cue> {
    if let Some(cue) = formats::before_text(text) {
        return Some(cue);
    }
    if words.could_end_text_label(key) { just_before(key, words) } else { None }
}

/// Returns the text up to the brace after `phone` in `"phone": {"country": 852, "number": …`.
fn parent_key(text: &[u8]) -> Option<&[u8]> {
    let key = &text[..text.len() - trailing(text, |byte| b"\"': ".contains(byte))];
    let key = key.strip_suffix(b"umber").or_else(|| key.strip_suffix(b"value"))?;
    let start = key.len().saturating_sub(2 * WINDOW);
    let brace = start + memchr::memrchr2(b'{', b'}', &key[start..])?;
    (key[brace] == b'{').then(|| &key[..brace])
}

fn just_before(text: &[u8], words: &Words) -> Option<Cue> {
    let mut window = &text[text.len().saturating_sub(WINDOW)..];
    if window.len() == WINDOW {
        // The window may have cut a word or a character in two.
        let first_mark = window.iter().position(|byte| *byte < b'0');
        let is_inside_a_character = |byte: &u8| byte & 0xc0 == 0x80;
        window = &window[first_mark.unwrap_or_else(|| leading(window, is_inside_a_character))..];
    }
    match str::from_utf8(window) {
        Ok(all) => read(all, words),
        Err(_) => read(window.utf8_chunks().last()?.valid(), words),
    }
}

/// Goes back from the value, a gap and a word at a time, until one of them decides.
fn read(mut rest: &str, words: &Words) -> Option<Cue> {
    let is_in_a_word = |c: char| c.is_alphanumeric() || c == char::from(BLANK);
    let mut walk = Walk { is_first: true, is_direct: true, ..Walk::default() };
    while walk.distance <= REACH {
        let (text, gap) = rest.split_at(rest.trim_end_matches(|c| !is_in_a_word(c)).len());
        if walk.is_first
            && let Some(topic) = topic_of_a_sign(gap)
        {
            return Some(Cue::direct(topic));
        }
        if has(gap, b"\n") && !(walk.is_first && opens_the_next_line(gap)) {
            return None;
        }
        if *text.as_bytes().last()? == BLANK {
            return walk.after_a_hidden_value(gap);
        }
        walk.cross(gap)?;
        let (meaning, length) = walk.last_word(text, gap, words)?;
        let (before, word) = text.split_at(text.len() - length);
        match meaning {
            Meaning::Label(_) if is_markup(before, word, gap) => return None,
            Meaning::Label(topic) => {
                let is_direct = walk.is_direct && (topic.is_personal() || !walk.is_a_cell);
                return Some(Cue { topic, is_direct });
            }
            Meaning::Hint(topic) => return Some(Cue::near(topic)),
            Meaning::Filler
                if walk.has_number && is_one_of(word.as_bytes(), &["her", "his", "my"]) =>
            {
                return Some(Cue::near(PHONE));
            }
            Meaning::Filler => walk.has_number |= word.eq_ignore_ascii_case("number"),
            Meaning::Unknown if is_a_phone_initial(word, gap) => return Some(Cue::near(PHONE)),
            Meaning::Unknown => {
                walk.is_direct = false;
                walk.distance += if ends_in_ascii(text) { ENGLISH_WORD } else { 1 };
            }
        }
        walk.is_first = false;
        rest = before;
    }
    None
}

/// What has been passed on the way back from a value.
#[derive(Default)]
struct Walk {
    /// No word has been passed yet.
    is_first: bool,
    /// A label here would be the value's own.
    is_direct: bool,
    /// This grows with each unknown word, up to [`REACH`].
    distance: usize,
    /// A `:` or `=` stands just before the value.
    has_key: bool,
    /// The word `number` has been passed, as in `my number is`.
    has_number: bool,
    is_in_a_path: bool,
    /// A tab stands just before the value. A form has the label in one cell, and the value in the next.
    is_a_cell: bool,
}

impl Walk {
    /// In a list, a value is likely to be of the same kind as the one before.
    fn after_a_hidden_value(&self, gap: &str) -> Option<Cue> {
        let is_a_list = !self.is_first || has(gap, b"/\n") || [", ", "、"].contains(&gap);
        (self.distance == 0 && is_a_list && !has(gap, b"}")).then_some(Cue::near(Topic::Same))
    }

    /// Takes note of a gap. Returns `None` if no word beyond it can speak of the value.
    fn cross(&mut self, gap: &str) -> Option<()> {
        if self.is_a_cell && has(gap, b"\t") {
            return None;
        }
        let ends_a_field =
            has(gap, b",;&{}|") || has(gap, b"\t") && !has(gap, b":") || gap.contains(['，', '。']);
        // Past another word, a label in an earlier field belongs to that field. The folders and the
        // file in `cell.rs.html#1442-1460` are no words about the number either.
        if self.distance > 0
            && (ends_a_field || self.has_key && has(gap, b":=") || self.is_in_a_path)
        {
            return None;
        }
        self.is_in_a_path = (self.is_first || self.is_in_a_path) && ["/", "#", "."].contains(&gap);
        if self.is_first {
            self.is_a_cell = gap == "\t";
            self.has_key = has(gap, b":=");
        }
        if ends_a_field && !(self.is_first && self.is_a_cell) {
            self.is_direct = false;
        }
        Some(())
    }

    /// Returns the meaning and the length of the word that `text` ends with.
    fn last_word(&self, text: &str, gap: &str, words: &Words) -> Option<(Meaning, usize)> {
        // `phone2` and `Phone 1 - Value` are labels, but a label does not reach past a number.
        match trailing(text.as_bytes(), u8::is_ascii_digit) {
            0 if ends_in_ascii(text) => Some(words.last_english(text.as_bytes())),
            0 => Some(words.last_other(text)),
            1 if self.has_key || gap.is_empty() || !self.is_first => Some((Meaning::Filler, 1)),
            _ => None,
        }
    }
}

fn has(gap: &str, marks: &[u8]) -> bool {
    gap.bytes().any(|byte| marks.contains(&byte))
}

fn ends_in_ascii(text: &str) -> bool {
    text.as_bytes().last().is_some_and(u8::is_ascii)
}

fn topic_of_a_sign(gap: &str) -> Option<Topic> {
    if gap.trim_end().ends_with(CURRENCIES) {
        Some(Topic::Quantity)
    } else if gap.contains(PHONE_SIGNS) && !has(gap, b"\n") {
        Some(PHONE)
    } else {
        None
    }
}

/// Whether the line before a value ends so that the value must be its continuation.
fn opens_the_next_line(gap: &str) -> bool {
    gap.trim_start_matches(['"', '\'', ' ']).starts_with([':', '=', ','])
}

/// Whether a short label is only a part of a tag's name, as in `<hp:t>` and `<p:ph>`.
fn is_markup(before: &str, word: &str, gap: &str) -> bool {
    let is_in_a_name = |c: char| c.is_ascii_lowercase() || ":/".contains(c);
    word.len() <= 2
        && (gap == ":" || before.ends_with(':'))
        && before.trim_end_matches(is_in_a_name).ends_with('<')
}

/// A signature gives its phone numbers as `T: … M: …`.
fn is_a_phone_initial(word: &str, gap: &str) -> bool {
    ["T", "M", "F", "D", "P"].contains(&word) && gap.starts_with([':', '.'])
}

/// Reads what follows a value. That may be a unit, as in `1250000원`, a label, as in
/// `555 0123 (mobile)`, or a bank.
pub fn after(text: &[u8], value: &Range<usize>, words: &Words) -> Option<Cue> {
    let rest = &text[value.end..text.len().min(value.end + WINDOW / 2)];
    let rest = &rest[leading(rest, |byte| b" (".contains(byte))..];
    let english = leading(rest, u8::is_ascii_alphabetic);
    let is_unit = is_one_of(&rest[..english], UNITS)
        || ["%", "원", "元", "건"].iter().any(|unit| rest.starts_with(unit.as_bytes()));
    if is_unit && matches!(text[value.start], b'1'..=b'9') {
        return Some(Cue::direct(Topic::Quantity));
    }
    let length = if english > 0 { english } else { leading(rest, |byte| !byte.is_ascii()) };
    let (word, rest) = rest.split_at(length);
    // Any other word may be the label of the next value.
    let is_last = matches!(rest.first(), None | Some(b')' | b'\n' | b'\r' | b',' | b'"'));
    let is_before_a_value =
        rest.iter().find(|byte| !b" :".contains(byte)).is_some_and(u8::is_ascii_digit);
    let cue = before(word, words)?;
    let is_a_bank = cue == Cue::near(Topic::Kind(Kind::Account)) && !is_before_a_value;
    (is_a_bank || is_last && cue.topic == PHONE).then_some(cue)
}
