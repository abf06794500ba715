//! Korean resident and foreigner registration numbers. The usual spelling is `900214-1234567`.

use crate::base::Kind;
use crate::detect::context::Topic;
use crate::detect::digits::Number;
use crate::detect::grade::Grade::{self, Certain, Labelled, Likely, Plausible, Possible};
use crate::detect::grade::{in_groups, is_day_of_year, value, weighted_sum};
use crate::detect::spec::{Family, Spec};

pub const SPEC: Spec = Spec {
    labels: LABELS,
    also: Some(Topic::Identity),
    digits: Some(Family { grade, normal }),
    ..Spec::of(Kind::Rrn)
};

const LABELS: &str = "rrn jumin residentregistration residentnumber residentno alienregistration
    주민번호 주민등록 주민등록증 외국인등록 외국인번호 거소신고 뒷자리 居民號碼";

/// A spreadsheet drops the leading zeros of a birth since 2000. Any other part stays a part.
fn normal(number: &Number) -> String {
    let padded = format!("{:0>13}", number.digits);
    let is_whole =
        number.digits.len() >= 13 || number.is_unbroken() && starts_a_resident_number(&padded);
    if is_whole { in_groups(&padded, &[6, 7], "-") } else { number.typed().to_owned() }
}

/// Whether the first seven digits are a date of birth and a century.
pub fn starts_a_resident_number(digits: &str) -> bool {
    matches!(digits.as_bytes().get(6), Some(b'1'..=b'8')) && is_day_of_year(&digits[2..])
}

/// The last digit was a checksum until October 2020, and is random in numbers issued since.
fn grade(number: &Number) -> Option<Grade> {
    let digits = number.digits;
    if digits.len() != 13
        || number.is_dotted()
        || !number.fits(&[6, 7])
        || !starts_a_resident_number(digits)
    {
        // A form may ask for the last seven digits on their own.
        return (matches!(digits.len(), 7 | 10..=14) && !number.is_round()).then_some(Labelled);
    }
    let check = (11 - weighted_sum(digits, [2, 3, 4, 5, 6, 7, 8, 9, 2, 3, 4, 5]) % 11) % 10;
    let adds_up = check == value(&digits[12..]);
    let is_bar_code = digits.starts_with("880")
        && weighted_sum(digits, [1, 3].into_iter().cycle()).is_multiple_of(10);
    let could_be_milliseconds = digits.starts_with('1');
    Some(if !number.is_unbroken() {
        if adds_up { Certain } else { Likely }
    } else if could_be_milliseconds && adds_up {
        if number.is_beside_cjk() { Likely } else { Plausible }
    } else if could_be_milliseconds || is_bar_code && !adds_up || number.is_round() {
        Possible
    } else {
        Likely
    })
}
