//! The identity numbers of Hong Kong, Taiwan, mainland China and the US, and passport numbers.

use super::Grade::{self, Certain, Labelled, Likely, Plausible, Possible};
use super::{Family, Number, in_groups, is_day_of_year, value, weighted_sum};
use crate::base::Kind;

pub const CHINA: Family = Family {
    kind: Kind::CnId,
    grade: |number| china(number.digits).filter(|_| number.fits(&[6, 4, 4, 4])),
    normal: |number| number.digits.to_owned(),
};

pub const SSN: Family = Family {
    kind: Kind::Ssn,
    grade: ssn,
    normal: |number| in_groups(&format!("{:0>9}", number.digits), &[3, 2, 4], "-"),
};

/// A passport number with no letter in it, as in the US and the UK.
pub const PASSPORT: Family = Family {
    kind: Kind::Passport,
    grade: |number| match number.digits.len() {
        _ if number.is_round() => None,
        9 if number.is_unbroken() => Some(Possible),
        ..=10 => Some(Labelled),
        _ => None,
    },
    normal: |number| number.digits.to_owned(),
};

/// For digits, of which the last may be an `X`. Numbers from before 1999 have fifteen.
pub fn china(id: &str) -> Option<Grade> {
    if id.len() != 18 {
        return (id.len() == 15).then_some(Labelled);
    }
    let is_born = (11..=83).contains(&value(&id[..2]))
        && (1900..2100).contains(&value(&id[6..10]))
        && is_day_of_year(&id[10..]);
    let sum = weighted_sum(id, [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2]);
    Some(match (is_born, b"10X98765432"[sum as usize % 11] == id.as_bytes()[17]) {
        (true, true) => Certain,
        (true, false) => Possible,
        (false, _) => Labelled,
    })
}

fn ssn(number: &Number) -> Option<Grade> {
    let digits = number.digits;
    if digits.len() != 9 {
        return (digits.len() < 9 && number.is_unbroken() && !number.is_round())
            .then_some(Labelled);
    }
    let is_issued = !matches!(value(&digits[..3]), 0 | 666 | 900..)
        && value(&digits[3..5]) != 0
        && value(&digits[5..]) != 0;
    Some(match number.groups().count() {
        _ if !is_issued || !number.fits(&[3, 2, 4]) => Labelled,
        1 => Possible,
        3 if number.has_marks() && !number.is_dotted() => Likely,
        _ => Plausible,
    })
}

/// One or two capitals, six digits and a check character, which is usually in brackets.
pub fn hong_kong(id: &str, has_brackets: bool) -> Option<Grade> {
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

/// A capital and nine digits. An older resident certificate has a second capital and eight.
pub fn taiwan(id: &str) -> Option<Grade> {
    /// In the order of their numbers, from 10.
    const PLACES: &str = "ABCDEFGHJKLMNPQRSTUVXYWZIO";
    let number_of = |letter: u8| PLACES.find(char::from(letter)).map(|at| at as u32 + 10);
    let &[place, second, ..] = id.as_bytes() else { return None };
    if id.len() != 10 || !id[2..].bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let place = number_of(place)?;
    let sum = place / 10
        + place % 10 * 9
        + number_of(second).map_or_else(|| value(&id[1..2]), |number| number % 10) * 8
        + weighted_sum(&id[2..], [7, 6, 5, 4, 3, 2, 1, 1]);
    Some(match (second, sum.is_multiple_of(10)) {
        (b'1' | b'2' | b'8' | b'9', true) => Likely,
        // An invoice's number has this shape too.
        (b'A'..=b'D', true) => Plausible,
        (b'1' | b'2' | b'8' | b'9', false) => Possible,
        _ => Labelled,
    })
}

/// A passport number with a letter in it. None has a checksum.
pub fn passport(id: &str) -> Option<Grade> {
    let letters = id.bytes().take_while(u8::is_ascii_uppercase).count();
    let digits = id.bytes().filter(u8::is_ascii_digit).count();
    match (letters, digits, id.len()) {
        // Korea's since 2021: M123A4567.
        (1, 7, 9) if id.as_bytes()[4].is_ascii_uppercase() => Some(Plausible),
        (1, 7 | 8, _) | (2, 7, _) if letters + digits == id.len() => Some(Plausible),
        (1..=3, 6.., ..=10) if letters + digits == id.len() => Some(Possible),
        (_, 2.., 6..=10) => Some(Labelled),
        _ => None,
    }
}
