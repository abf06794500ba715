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

fn ending_in_x(code: &Code) -> Option<Reading> {
    code.id.strip_suffix('X').filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))?;
    let (mut start, mut id) = (code.word.start, code.id.clone());
    while id.len() < 18 {
        let before =
            code.text[..start].strip_suffix(b" ").or(code.text[..start].strip_suffix(b"-"))?;
        start =
            before.len() - Some(trailing(before, u8::is_ascii_digit)).filter(|group| *group > 0)?;
        id.insert_str(0, str::from_utf8(&before[start..]).ok()?);
    }
    Some(Reading {
        grade: grade(&id).filter(|_| id.len() == 18)?,
        span: start..code.word.end,
        normal: id,
    })
}

/// For digits, of which the last may be an `X`. Numbers from before 1999 have fifteen.
fn grade(id: &str) -> Option<Grade> {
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
