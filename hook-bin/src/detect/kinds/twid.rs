//! Taiwan's identity and resident numbers.

use crate::base::Kind;
use crate::detect::context::Topic;
use crate::detect::grade::Grade::{self, Labelled, Likely, Plausible, Possible};
use crate::detect::grade::{value, weighted_sum};
use crate::detect::spec::Spec;

pub const SPEC: Spec = Spec {
    also: Some(Topic::Identity),
    code: Some(|code| code.graded(grade(&code.id))),
    ..Spec::of(Kind::TwId)
};

/// A capital and nine digits. An older resident certificate has a second capital and eight.
fn grade(id: &str) -> Option<Grade> {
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
