//! International bank account numbers.

use crate::base::Kind;
use crate::detect::bytes::leading;
use crate::detect::context::Topic;
use crate::detect::grade::Grade::{self, Certain, Possible};
use crate::detect::grade::in_groups;
use crate::detect::hint;
use crate::detect::spec::{Code, Reading, Spec};

pub const SPEC: Spec = Spec {
    also: Some(Topic::Kind(Kind::Account)),
    code: Some(read),
    hint: hint::last_four,
    ..Spec::of(Kind::Iban)
};

const SHORTEST: usize = 15;
/// These countries have IBANs of each length, from the shortest on.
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

fn read(Code { text, word, .. }: &Code) -> Option<Reading> {
    let &[first, second, b'0'..=b'9', b'0'..=b'9', ..] = &text[word.clone()] else { return None };
    if !first.is_ascii_alphabetic() || !second.is_ascii_alphabetic() {
        return None;
    }
    let country = [first, second].map(|letter| letter.to_ascii_uppercase());
    let length = length(country)?;
    let mut id = String::with_capacity(length);
    let mut end = word.start;
    while id.len() < length {
        let has_a_separator = !id.is_empty() && matches!(text.get(end), Some(b' ' | b'-'));
        let start = end + usize::from(has_a_separator);
        end = start + leading(&text[start..], u8::is_ascii_alphanumeric);
        if end == start {
            return None;
        }
        id.push_str(str::from_utf8(&text[start..end]).ok()?);
    }
    if id.len() != length {
        return None;
    }
    id.make_ascii_uppercase();
    // One hash or file name in 97 adds up.
    let could_be_a_hash = id.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_mostly_letters = 2 * id.bytes().filter(u8::is_ascii_digit).count() < length;
    let is_in_doubt = first.is_ascii_lowercase() && (could_be_a_hash || is_mostly_letters);
    let grade = if is_in_doubt { Grade::Labelled } else { grade(&id) };
    Some(Reading { grade, span: word.start..end, normal: in_groups(&id, &[4; 8], " ") })
}

/// Returns how long an IBAN that starts with these capitals is.
fn length(country: [u8; 2]) -> Option<usize> {
    let has_it =
        |countries: &&str| countries.as_bytes().chunks(3).any(|listed| listed[..2] == country);
    Some(SHORTEST + IBAN_COUNTRIES.iter().position(has_it)?)
}

fn grade(id: &str) -> Grade {
    let moved = id[4..].chars().chain(id[..4].chars()).filter_map(|c| c.to_digit(36));
    let rest = moved.fold(0, |rest, value| (rest * if value < 10 { 10 } else { 100 } + value) % 97);
    if rest == 1 { Certain } else { Possible }
}
