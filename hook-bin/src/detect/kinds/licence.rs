//! Drivers' licences. Korea's is usually `11-23-456789-02`, or has a region's name for its first group.

use crate::base::Kind;
use crate::detect::digits::Number;
use crate::detect::grade::Grade::{self, Labelled, Likely, Possible};
use crate::detect::grade::{in_groups, value};
use crate::detect::spec::{Family, Spec};

pub const SPEC: Spec = Spec {
    labels:
        "driverlicense driverlicence driverslicense driverslicence slicense slicence drivinglicense
         drivinglicence 운전면허 운전면허증 면허번호 駕照 駕駛執照 驾照 驾驶证",
    digits: Some(Family {
        grade,
        normal: |number| match number.digits.len() {
            12 => in_groups(number.digits, &[2, 2, 6, 2], "-"),
            10 => in_groups(number.digits, &[2, 6, 2], "-"),
            _ => number.digits.to_owned(),
        },
    }),
    code: Some(|code| code.graded((code.digits() >= 5).then_some(Labelled))),
    ..Spec::of(Kind::Licence)
};

const REGIONS: &str =
    "서울 부산 경기 강원 충북 충남 전북 전남 경북 경남 제주 대구 인천 광주 대전 울산 세종";

fn grade(number: &Number) -> Option<Grade> {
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
