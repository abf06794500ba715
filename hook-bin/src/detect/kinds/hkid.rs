//! Hong Kong's identity cards.

use crate::base::Kind;
use crate::detect::bytes::digits_at_start;
use crate::detect::context::Topic;
use crate::detect::grade::Grade::{self, Certain, Labelled, Plausible, Possible};
use crate::detect::spec::{Code, Reading, Spec};

pub const SPEC: Spec =
    Spec { also: Some(Topic::Identity), code: Some(read), ..Spec::of(Kind::HkId) };

const DIGITS: usize = 6;
/// With two capitals and the check character.
const LONGEST: usize = 9;

fn read(Code { text, word, id }: &Code) -> Option<Reading> {
    if id.len() > LONGEST || !id.starts_with(|c: char| c.is_ascii_uppercase()) {
        return None;
    }
    let mut id = id.clone();
    let mut end = word.end;
    // The card itself prints a space after the third digit.
    if id.len() < DIGITS
        && let [b' ', rest @ ..] = &text[end..]
        && digits_at_start(rest) == 3
    {
        id += str::from_utf8(&rest[..3]).ok()?;
        end += " 456".len();
    }
    let bracketed = check_in_brackets(&text[end..]);
    if let Some((check, length)) = bracketed {
        id.push(check);
        end += length;
    }
    let grade = grade(&id, bracketed.is_some())?;
    let (number, last) = id.split_at(id.len() - 1);
    let has_check = number.bytes().filter(u8::is_ascii_digit).count() == DIGITS;
    let normal = if has_check { format!("{number}({last})") } else { id };
    Some(Reading { grade, span: word.start..end, normal })
}

/// Reads the `(7)` that `text` starts with, after one space at most. Returns the character and the
/// length.
pub fn check_in_brackets(text: &[u8]) -> Option<(char, usize)> {
    match text.strip_prefix(b" ").unwrap_or(text) {
        [b'(' | b'[', check @ (b'0'..=b'9' | b'A' | b'a'), b')' | b']', rest @ ..] => {
            Some((check.to_ascii_uppercase().into(), text.len() - rest.len()))
        }
        _ => None,
    }
}

/// A number has one or two capitals, six digits and a check character, which is usually in brackets.
fn grade(id: &str, has_brackets: bool) -> Option<Grade> {
    let letters = id.bytes().take_while(u8::is_ascii_uppercase).count();
    let (digits, check) = id[letters..].split_at_checked(DIGITS)?;
    let has_the_form = (1..=2).contains(&letters)
        && check.len() <= 1
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    if !has_the_form {
        return None;
    }
    let is_valid = check.len() == 1 && passes_the_checksum(id);
    Some(match (is_valid, has_brackets) {
        (true, true) => Certain,
        (true, false) => Plausible,
        (false, true) => Possible,
        (false, false) => Labelled,
    })
}

fn passes_the_checksum(id: &str) -> bool {
    const MISSING_LETTER: u32 = 36;
    let values = id.chars().rev().filter_map(|c| c.to_digit(36)).chain([MISSING_LETTER]);
    let sum: u32 = values.zip(1..=9).map(|(value, weight)| value * weight).sum();
    sum.is_multiple_of(11)
}
