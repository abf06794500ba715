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
const ENGLISH_WORD: usize = 3;

const PHONE: Topic = Topic::Kind(Kind::Phone);
const UNITS: &[&str] =
    &["bytes", "gb", "hkd", "hz", "kb", "krw", "mb", "ms", "ns", "twd", "usd", "won"];

/// What the end of `text` says about a value that follows it.
pub fn before(text: &[u8], words: &Words) -> Option<Cue> {
    let of_the_parent = || Some(Cue::near(just_before(parent_key(text)?, words)?.topic));
    formats::before(text).or_else(|| just_before(text, words)).or_else(of_the_parent)
}

/// The same for a value with no shape of its own, where `key` is `text` without its last marks.
pub fn of_text(text: &[u8], key: &[u8], words: &Words) -> Option<Cue> {
    formats::before(text)
        .or_else(|| words.could_end_text_label(key).then(|| just_before(key, words))?)
}

/// Up to `phone` in `"phone": {"country": 852, "number": …`.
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
        let cut = window.iter().position(|byte| *byte < b'0');
        window = &window[cut.unwrap_or_else(|| leading(window, |byte| byte & 0xc0 == 0x80))..];
    }
    read(window.utf8_chunks().last()?.valid(), words)
}

fn read(mut rest: &str, words: &Words) -> Option<Cue> {
    let (mut is_first, mut is_direct, mut has_key, mut distance) = (true, true, false, 0);
    let (mut is_in_a_path, mut has_number, mut is_a_cell) = (false, false, false);
    while distance <= REACH {
        let is_word = |c: char| c.is_alphanumeric() || c == char::from(BLANK);
        let gap;
        (rest, gap) = rest.split_at(rest.trim_end_matches(|c| !is_word(c)).len());
        let has = |marks: &[u8]| gap.bytes().any(|byte| marks.contains(&byte));
        if is_first && gap.trim_end().ends_with(['$', '₩', '¥', '€', '£', '￦', '￥']) {
            return Some(Cue::direct(Topic::Quantity));
        }
        if is_first && gap.contains(['☎', '☏', '✆', '📞', '📱']) && !has(b"\n") {
            return Some(Cue::direct(PHONE));
        }
        let opens_next_line =
            || gap.trim_start_matches(['"', '\'', ' ']).starts_with([':', '=', ',']);
        if has(b"\n") && !(is_first && opens_next_line()) {
            return None;
        }
        let last = *rest.as_bytes().last()?;
        // In a list, a value is likely to be of the same kind as the one before.
        if last == BLANK {
            let is_list = !is_first || has(b"/\n") || [", ", "、"].contains(&gap);
            return (distance == 0 && is_list && !has(b"}")).then_some(Cue::near(Topic::Same));
        }
        if is_a_cell && !is_first && has(b"\t") {
            return None;
        }
        // Past another word, a label in an earlier field belongs to that field.
        let ends_field = has(b",;&{}|") || has(b"\t") && !has(b":") || gap.contains(['，', '。']);
        if distance > 0 && (ends_field || has_key && has(b":=")) {
            return None;
        }
        // The folders and the file in `cell.rs.html#1442-1460` are no words about the number.
        if distance > 0 && is_in_a_path {
            return None;
        }
        is_in_a_path = (is_first || is_in_a_path) && ["/", "#", "."].contains(&gap);
        // A form has the label in one cell, and the value in the next.
        is_a_cell |= is_first && gap == "\t";
        is_direct &= !ends_field || is_first && is_a_cell;
        has_key |= is_first && has(b":=");

        let (meaning, length) = match last {
            // `phone2` and `Phone 1 - Value` are labels, but a label does not reach past a number.
            b'0'..=b'9' => match trailing(rest.as_bytes(), u8::is_ascii_digit) {
                1 if has_key || gap.is_empty() || !is_first => (Meaning::Filler, 1),
                _ => return None,
            },
            _ if last.is_ascii() => words.last_english(rest.as_bytes()),
            _ => words.last_other(rest),
        };
        let word;
        (rest, word) = rest.split_at(rest.len() - length);
        // `<hp:t>` and `<p:ph>` are markup.
        let tag = rest.trim_end_matches(|c: char| c.is_ascii_lowercase() || ":/".contains(c));
        match meaning {
            Meaning::Label(_)
                if word.len() <= 2 && tag.ends_with('<') && (gap == ":" || rest.ends_with(':')) =>
            {
                return None;
            }
            Meaning::Label(topic) => {
                return Some(Cue {
                    topic,
                    is_direct: is_direct && (topic.is_personal() || !is_a_cell),
                });
            }
            Meaning::Hint(topic) => return Some(Cue::near(topic)),
            Meaning::Filler if has_number && is_one_of(word.as_bytes(), &["her", "his", "my"]) => {
                return Some(Cue::near(PHONE));
            }
            Meaning::Filler => has_number |= word.eq_ignore_ascii_case("number"),
            // A signature's `T: … M: …`.
            _ if ["T", "M", "F", "D", "P"].contains(&word) && gap.starts_with([':', '.']) => {
                return Some(Cue::near(PHONE));
            }
            Meaning::Unknown => {
                is_direct = false;
                distance += if last.is_ascii() { ENGLISH_WORD } else { 1 };
            }
        }
        is_first = false;
    }
    None
}

/// What follows a value: a unit, as in `1250000원`, a label, as in `555 0123 (mobile)`, or a bank.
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
