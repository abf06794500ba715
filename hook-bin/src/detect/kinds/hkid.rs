//! Hong Kong's identity cards.

use crate::base::Kind;
use crate::detect::bytes::digits_at_start;
use crate::detect::context::Topic;
use crate::detect::grade::Grade::{self, Certain, Labelled, Plausible, Possible};
use crate::detect::spec::{Code, Reading, Spec};

pub const SPEC: Spec =
    Spec { also: Some(Topic::Identity), code: Some(read), ..Spec::of(Kind::HkId) };

fn read(Code { text, word, id }: &Code) -> Option<Reading> {
    let (mut id, mut end) = (id.clone(), word.end);
    // The card itself prints a space after the third digit.
    if id.len() < 6 && text[end..].starts_with(b" ") && digits_at_start(&text[end + 1..]) == 3 {
        id += str::from_utf8(&text[end + 1..end + 4]).ok()?;
        end += 4;
    }
    let (space, bare) = (usize::from(text[end..].starts_with(b" ")), end);
    if let [b'(' | b'[', check @ (b'0'..=b'9' | b'A' | b'a'), b')' | b']', ..] = text[end + space..]
    {
        id.push(check.to_ascii_uppercase().into());
        end += space + 3;
    }
    let grade = grade(&id, end > bare)?;
    let (number, last) = id.split_at(id.len() - 1);
    let has_check = number.bytes().filter(u8::is_ascii_digit).count() == 6;
    Some(Reading {
        grade,
        span: word.start..end,
        normal: if has_check { format!("{number}({last})") } else { id },
    })
}

/// One or two capitals, six digits and a check character, which is usually in brackets.
fn grade(id: &str, has_brackets: bool) -> Option<Grade> {
    let letters = id.bytes().take_while(u8::is_ascii_uppercase).count();
    let (digits, check) = id[letters..].split_at_checked(6)?;
    if !(1..=2).contains(&letters)
        || check.len() > 1
        || !digits.bytes().all(|byte| byte.is_ascii_digit())
    {
        return None;
    }
    // A missing first letter counts as 36.
    let values = id.chars().rev().filter_map(|c| c.to_digit(36)).chain([36]);
    let sum: u32 = values.zip(1..=9).map(|(value, weight)| value * weight).sum();
    Some(match (check.len() == 1 && sum.is_multiple_of(11), has_brackets) {
        (true, true) => Certain,
        (true, false) => Plausible,
        (false, true) => Possible,
        (false, false) => Labelled,
    })
}
