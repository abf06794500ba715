//! Mainland China's identity numbers.

use crate::base::Kind;
use crate::detect::bytes::trailing;
use crate::detect::context::Topic;
use crate::detect::grade::Grade::{self, Certain, Labelled, Possible};
use crate::detect::grade::{is_day_of_year, value, weighted_sum};
use crate::detect::spec::{Code, Family, Reading, Spec};

pub const SPEC: Spec = Spec {
    also: Some(Topic::Identity),
    digits: Some(Family {
        grade: |number| {
            grade(number.digits).filter(|grade| *grade == Certain || number.fits(&[6, 4, 2, 2, 4]))
        },
        normal: |number| number.digits.to_owned(),
    }),
    code: Some(ending_in_x),
    ..Spec::of(Kind::CnId)
};

const LENGTH: usize = 18;
/// Numbers from before 1999 have this many digits, and no checksum.
const OLD_LENGTH: usize = 15;

/// Reads a number whose check digit is `X`, with any groups of digits that stand before its last.
fn ending_in_x(code: &Code) -> Option<Reading> {
    if !code.id.strip_suffix('X')?.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let mut start = code.word.start;
    let mut id = code.id.clone();
    while id.len() < LENGTH {
        let [before @ .., b' ' | b'-'] = &code.text[..start] else { return None };
        let group = trailing(before, u8::is_ascii_digit);
        if group == 0 {
            return None;
        }
        start = before.len() - group;
        id.insert_str(0, str::from_utf8(&before[start..]).ok()?);
    }
    Some(Reading { grade: grade(&id)?, span: start..code.word.end, normal: id })
}

/// Grades digits, of which the last may be an `X`.
fn grade(id: &str) -> Option<Grade> {
    if id.len() != LENGTH {
        return (id.len() == OLD_LENGTH).then_some(Labelled);
    }
    let has_a_province = (11..=83).contains(&value(&id[..2]));
    let has_a_birth = (1900..2100).contains(&value(&id[6..10])) && is_day_of_year(&id[10..]);
    if !has_a_province || !has_a_birth {
        return Some(Labelled);
    }
    let sum = weighted_sum(id, [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2]);
    let check = b"10X98765432"[sum as usize % 11];
    Some(if check == id.as_bytes()[LENGTH - 1] { Certain } else { Possible })
}
