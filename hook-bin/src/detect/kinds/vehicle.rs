//! Number plates. Only a Korean one can be told without its label.

use crate::base::Kind;
use crate::detect::bytes::{digits_at_start, leading, position, trailing};
use crate::detect::finding::{Basis, Finding};
use crate::detect::page::Page;
use crate::detect::spec::{Field, Spec};
use std::ops::Range;

pub const SPEC: Spec =
    Spec { labels: LABELS, field: Some(labelled), scan: Some(korean), ..Spec::of(Kind::Vehicle) };

const LABELS: &str = "licenseplate licenceplate numberplate plateno platenumber vehicleno
    vehiclenumber vehicleregistration carplate 차량번호 차번호 차대번호 번호판 車牌 車號 车牌
    车牌号";

/// The syllables that are issued.
const USES: &str =
    "가나다라마거너더러머버서어저고노도로모보소오조구누두루무부수우주바사아자배하허호";

fn normal(typed: &str) -> String {
    typed.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase).collect()
}

fn labelled(_: &Page, Field { value, start, .. }: &Field) -> Option<Finding> {
    let words = value.split_inclusive(' ').take(3).take_while(|word| {
        word.contains(|c: char| c.is_ascii_digit())
            || word.trim_end().bytes().all(|byte| byte.is_ascii_uppercase())
    });
    let length = words.map(str::len).sum();
    let plate = value[..length].trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let digits = plate.bytes().filter(u8::is_ascii_digit).count();
    (digits >= 2
        && (4..=17).contains(&normal(plate).chars().count())
        && !plate.contains(['.', '(', '_', '/']))
    .then(|| {
        Finding::new(Kind::Vehicle, *start..start + plate.len(), normal(plate)).by(Basis::Context)
    })
}

/// `128다4821`, with a space before the last four digits if they are no amount.
fn korean(page: &mut Page, part: Range<usize>) {
    let mut at = part.start;
    while let Some(found) = page
        .text
        .get(at..part.end)
        .and_then(|rest| position(rest, |byte| byte.wrapping_sub(0xea) < 4))
    {
        at += found;
        at = match read(&page.text, at) {
            Some(finding) => page.take(finding),
            None => at + leading(&page.text[at..], |byte| !byte.is_ascii()),
        };
    }
}

fn read(text: &[u8], at: usize) -> Option<Finding> {
    let start = at
        - Some(trailing(&text[..at], u8::is_ascii_alphanumeric))
            .filter(|length| (2..=3).contains(length))?;
    str::from_utf8(text.get(at..at + 3)?).ok().filter(|syllable| USES.contains(syllable))?;
    let space = leading(&text[at + 3..], |byte| *byte == b' ');
    let end = at + 3 + space + 4;
    let is_one = digits_at_start(&text[start..]) == at - start
        && digits_at_start(&text[end - 4..]) == 4
        && (space == 0
            || space == 1
                && text.get(end).is_none_or(|next| b" ,\"\r\n\t)".contains(next))
                && !"호조주로구도고서".as_bytes().chunks(3).any(|unit| *unit == text[at..at + 3]))
        && !["원", "년", "억", "만"].iter().any(|unit| text[end..].starts_with(unit.as_bytes()));
    let typed = str::from_utf8(text.get(start..end).filter(|_| is_one)?).ok()?;
    Some(Finding::new(Kind::Vehicle, start..end, normal(typed)))
}
