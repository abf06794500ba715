//! US Social Security numbers.

use crate::base::Kind;
use crate::detect::context::Topic;
use crate::detect::digits::Number;
use crate::detect::grade::Grade::{self, Labelled, Likely, Plausible, Possible};
use crate::detect::grade::{in_groups, value};
use crate::detect::spec::{Family, Spec};

pub const SPEC: Spec = Spec {
    also: Some(Topic::Identity),
    digits: Some(Family {
        grade,
        normal: |number| in_groups(&format!("{:0>9}", number.digits), &[3, 2, 4], "-"),
    }),
    ..Spec::of(Kind::Ssn)
};

fn grade(number: &Number) -> Option<Grade> {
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
