//! Number plates. Only a Korean one can be told without its label.

use std::ops::Range;

use crate::base::Kind;
use crate::detect::bytes::{digits_at_start, leading, position, trailing};
use crate::detect::finding::{Basis, Finding};
use crate::detect::page::Page;
use crate::detect::spec::{Field, Spec};

pub const SPEC: Spec =
    Spec { labels: LABELS, field: Some(labelled), scan: Some(korean), ..Spec::of(Kind::Vehicle) };

const LABELS: &str = "licenseplate licenceplate numberplate plateno platenumber vehicleno
    vehiclenumber vehicleregistration carplate 차량번호 차번호 차대번호 번호판 車牌 車號 车牌
    车牌号";

/// These syllables are issued on Korean plates.
const USES: &str =
    "가나다라마거너더러머버서어저고노도로모보소오조구누두루무부수우주바사아자배하허호";

/// These syllables also follow a number in a sentence, as a unit or a particle.
const EVERYDAY_USES: &str = "호조주로구도고서";
/// Before one of these, four digits are an amount or a year.
const UNITS: [&str; 4] = ["원", "년", "억", "만"];
const SYLLABLE: usize = '가'.len_utf8();
const SERIAL_DIGITS: usize = 4;
const MOST_WORDS: usize = 3;
const SHORTEST: usize = 4;
/// A vehicle identification number has this many characters.
const LONGEST: usize = 17;

fn normal(typed: &str) -> String {
    typed.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase).collect()
}

fn labelled(_: &Page, Field { value, start, .. }: &Field) -> Option<Finding> {
    let words = value.split_inclusive(' ').take(MOST_WORDS).take_while(|word| {
        word.contains(|c: char| c.is_ascii_digit())
            || word.trim_end().bytes().all(|byte| byte.is_ascii_uppercase())
    });
    let length = words.map(str::len).sum();
    let plate = value[..length].trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let digits = plate.bytes().filter(u8::is_ascii_digit).count();
    if digits < 2 || plate.contains(['.', '(', '_', '/']) {
        return None;
    }
    let normal = normal(plate);
    if !(SHORTEST..=LONGEST).contains(&normal.chars().count()) {
        return None;
    }
    Some(Finding::new(Kind::Vehicle, *start..start + plate.len(), normal).by(Basis::Context))
}

/// Finds plates such as `128다4821`. A space may stand before the last four digits if they are no
/// amount.
fn korean(page: &mut Page, part: Range<usize>) {
    let could_start_hangul = |byte: u8| (0xea..=0xed).contains(&byte);
    let mut at = part.start;
    while let Some(found) =
        page.text.get(at..part.end).and_then(|rest| position(rest, could_start_hangul))
    {
        at += found;
        at = match read(&page.text, at) {
            Some(finding) => page.take(finding),
            None => at + leading(&page.text[at..], |byte| !byte.is_ascii()),
        };
    }
}

/// Reads the plate whose syllable is at `at`.
fn read(text: &[u8], at: usize) -> Option<Finding> {
    let start = at - trailing(&text[..at], u8::is_ascii_alphanumeric);
    let class = &text[start..at];
    if !(2..=3).contains(&class.len()) || !class.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let syllable = str::from_utf8(text.get(at..at + SYLLABLE)?).ok()?;
    let spaces = leading(&text[at + SYLLABLE..], |byte| *byte == b' ');
    let serial = at + SYLLABLE + spaces;
    if !USES.contains(syllable) || spaces > 1 || digits_at_start(&text[serial..]) != SERIAL_DIGITS {
        return None;
    }
    let end = serial + SERIAL_DIGITS;
    let is_an_amount = UNITS.iter().any(|unit| text[end..].starts_with(unit.as_bytes()));
    let ends_its_word = text.get(end).is_none_or(|next| b" ,\"\r\n\t)".contains(next));
    let could_be_a_sentence = spaces == 1 && (!ends_its_word || EVERYDAY_USES.contains(syllable));
    if is_an_amount || could_be_a_sentence {
        return None;
    }
    let typed = str::from_utf8(&text[start..end]).ok()?;
    Some(Finding::new(Kind::Vehicle, start..end, normal(typed)))
}
