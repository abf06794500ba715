//! Korean resident and foreigner registration numbers, and driver's licences.

use super::Grade::{self, Certain, Labelled, Likely, Plausible, Possible};
use super::{Family, Number, in_groups, is_day_of_year, value, weighted_sum};
use crate::base::Kind;

/// Usually `900214-1234567`. A spreadsheet drops the leading zeros of a birth since 2000.
pub const RESIDENT: Family = Family {
    kind: Kind::Rrn,
    grade: resident,
    normal: |number| in_groups(&format!("{:0>13}", number.digits), &[6, 7], "-"),
};

/// Usually `11-23-456789-02`. An older licence has a region's name in place of the first group.
pub const LICENCE: Family = Family {
    kind: Kind::Licence,
    grade: licence,
    normal: |number| match number.digits.len() {
        12 => in_groups(number.digits, &[2, 2, 6, 2], "-"),
        10 => in_groups(number.digits, &[2, 6, 2], "-"),
        _ => number.digits.to_owned(),
    },
};

const REGIONS: &str =
    "서울 부산 경기 강원 충북 충남 전북 전남 경북 경남 제주 대구 인천 광주 대전 울산 세종";

/// Whether the first seven digits are a date of birth and a century.
pub fn starts_a_resident_number(digits: &str) -> bool {
    matches!(digits.as_bytes().get(6), Some(b'1'..=b'8')) && is_day_of_year(&digits[2..])
}

/// The last digit was a checksum until October 2020, and is random in numbers issued since.
fn resident(number: &Number) -> Option<Grade> {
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
    Some(match digits.as_bytes() {
        _ if !number.is_unbroken() => {
            if adds_up {
                Certain
            } else {
                Likely
            }
        }
        // So does a time in milliseconds.
        [b'1', ..] if adds_up => {
            if number.is_beside_cjk() {
                Likely
            } else {
                Plausible
            }
        }
        [b'1', ..] => Possible,
        _ if is_bar_code && !adds_up || number.is_round() => Possible,
        _ => Likely,
    })
}

fn licence(number: &Number) -> Option<Grade> {
    let digits = number.digits;
    let has_code = digits.len() == 12 && (11..=28).contains(&value(&digits[..2]));
    let has_region = || {
        let before = number.before().trim_ascii_end();
        let before = before.strip_suffix(b"-").unwrap_or(before);
        REGIONS.split(' ').any(|region| before.ends_with(region.as_bytes()))
    };
    match digits.len() {
        12 if has_code && number.is_grouped_as(&[2, 2, 6, 2]) => Some(Likely),
        12 if has_code && number.fits(&[2, 2, 6, 2]) => Some(Possible),
        10 if number.is_grouped_as(&[2, 6, 2]) => {
            Some(if has_region() { Likely } else { Possible })
        }
        ..=18 => (!number.is_round()).then_some(Labelled),
        _ => None,
    }
}
