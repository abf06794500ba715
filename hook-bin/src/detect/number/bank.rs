//! Payment cards, bank accounts and IBANs.

use super::Grade::{self, Certain, Labelled, Likely, Plausible, Possible};
use super::{Family, Number, in_groups, value};
use crate::base::Kind;

pub const CARD: Family = Family {
    kind: Kind::Card,
    grade: card,
    normal: |number| in_groups(number.digits, &[4, 4, 4, 4, 3], "-"),
};

/// Every bank numbers its accounts in its own way, so only context tells one.
pub const ACCOUNT: Family = Family {
    kind: Kind::Account,
    grade: |number| match number.digits.len() {
        _ if number.is_round() || number.is_dotted() || number.plus => None,
        9.. if number.has_marks() => Some(Possible),
        11.. if number.is_isolated => Some(Possible),
        _ => Some(Labelled),
    },
    normal: |number| number.digits.to_owned(),
};

/// The countries that have IBANs of each length, from 15.
const IBAN_COUNTRIES: [&str; 19] = [
    "NO",
    "BE",
    "",
    "DK FI FK FO GL NL SD",
    "MK SI",
    "AT BA EE KZ LT LU MN XK",
    "CH HR LI LV",
    "BG BH CR DE GB GE IE ME RS VA",
    "AE GI IL IQ OM SO TL",
    "AD CZ ES MD PK RO SA SE SK TN VG",
    "AO CV LY MZ PT ST",
    "DZ IR IS TR",
    "BI DJ FR GR IT MC MR SM",
    "AL AZ BY CY DO GT HN HU LB MA NI PL SV",
    "BR EG PS QA UA",
    "JO KW MU YE",
    "MT SC",
    "LC",
    "RU",
];

fn card(number: &Number) -> Option<Grade> {
    let (digits, length) = (number.digits, number.digits.len());
    if !(12..=19).contains(&length)
        || number.is_dotted() && !number.is_grouped_as(&[4; 4])
        || number.has_odd_separators()
    {
        return None;
    }
    let doubled = |(at, digit): (usize, u8)| match u32::from(digit - b'0') {
        digit if at % 2 == 1 => digit * 2 % 10 + digit / 5,
        digit => digit,
    };
    let adds_up = digits.bytes().rev().enumerate().map(doubled).sum::<u32>().is_multiple_of(10);
    let brand = match (value(&digits[..4]), length) {
        (2200..=2204 | 2221..=2720 | 3528..=3589 | 4000..=4999 | 5100..=5599, 16) => Likely,
        (6011 | 6200..=6299 | 6440..=6599, 16) | (3400..=3499 | 3700..=3799, 15) => Likely,
        (6200..=6299, 19) | (3000..=3059 | 3600..=3699 | 3800..=3899, 14) => Likely,
        (3000..=6999, 13..) | (1800 | 2131, 15) | (9000.., 16) => Plausible,
        _ => Possible,
    };
    let is_embossed = [&[4, 4, 4, 4][..], &[4, 6, 5], &[4, 6, 4], &[4, 4, 4, 4, 3]]
        .iter()
        .any(|layout| number.is_grouped_as(layout));
    Some(match (adds_up, brand) {
        (true, Likely) if is_embossed && (number.is_isolated || number.has_marks()) => Certain,
        (true, Likely | Plausible) if is_embossed => Likely,
        (true, _) if number.is_unbroken() => brand,
        _ if is_embossed || number.is_unbroken() && brand == Likely => Possible,
        _ => Labelled,
    })
}

/// How long an IBAN that starts with these capitals is.
pub fn iban_length(country: [u8; 2]) -> Option<usize> {
    let has_it =
        |countries: &&str| countries.as_bytes().chunks(3).any(|listed| listed[..2] == country);
    Some(15 + IBAN_COUNTRIES.iter().position(has_it)?)
}

pub fn iban(id: &str) -> Grade {
    let moved = id[4..].chars().chain(id[..4].chars()).filter_map(|c| c.to_digit(36));
    let rest = moved.fold(0, |rest, value| (rest * if value < 10 { 10 } else { 100 } + value) % 97);
    if rest == 1 { Certain } else { Possible }
}
