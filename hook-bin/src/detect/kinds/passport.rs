//! Passports and travel permits.

use crate::base::Kind;
use crate::detect::digits::Number;
use crate::detect::grade::Grade::{self, Labelled, Likely, Plausible, Possible};
use crate::detect::spec::{Family, Spec};

pub const SPEC: Spec = Spec {
    labels: LABELS,
    digits: Some(Family { grade: without_letters, normal: |number| number.digits.to_owned() }),
    code: Some(|code| code.graded(with_letters(&code.id))),
    ..Spec::of(Kind::Passport)
};

const LABELS: &str = "passport 여권 護照 护照 travelpermit returnpermit 回鄉證 回鄉卡 回乡证
    台胞證 臺胞證 台胞证 通行證 通行证 入台證 簽證號碼";

/// As in the US and the UK.
fn without_letters(number: &Number) -> Option<Grade> {
    match number.digits.len() {
        _ if number.is_round() => None,
        9 if number.is_unbroken() => Some(Possible),
        ..=10 => Some(Labelled),
        _ => None,
    }
}

/// None has a checksum.
fn with_letters(id: &str) -> Option<Grade> {
    let letters = id.bytes().take_while(u8::is_ascii_uppercase).count();
    let digits = id.bytes().filter(u8::is_ascii_digit).count();
    match (letters, digits, id.len()) {
        // Korea's since 2021: M123A4567.
        (1, 7, 9) if id.as_bytes()[4].is_ascii_uppercase() => {
            Some(if id.starts_with(['M', 'S', 'R', 'G', 'D']) { Likely } else { Plausible })
        }
        (1, 7 | 8, _) | (2, 7, _) if letters + digits == id.len() => Some(Plausible),
        (1..=3, 6.., ..=11) if letters + digits == id.len() => Some(Possible),
        (_, 2.., 6..=10) => Some(Labelled),
        _ => None,
    }
}
