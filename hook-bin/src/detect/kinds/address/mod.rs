//! Street addresses. The city and the district stay readable, so that people can still be counted
//! by region. The usual spelling is the first that was seen.

mod chinese;
mod english;
mod korean;

use std::ops::Range;

use crate::base::text::is_hangul;
use crate::base::{Basis, Form, Kind};
use crate::detect::bytes::{is_cut, valid_stretches};
use crate::detect::finding::Finding;
use crate::detect::hint;
use crate::detect::page::Page;
use crate::detect::spec::{Field, Spec};

pub const SPEC: Spec = Spec {
    labels: LABELS,
    field: Some(labelled),
    hint: hint::first_character,
    ..Spec::of(Kind::Address)
};

const LABELS: &str = "address addr street addressline streetaddress residence 주소 주소지 배송지
    거주지 소재지 상세주소 地址 住址 住所 居住地 戶籍地";

const LONGEST: usize = 256;

/// Returns the addresses in a text, in order.
pub fn find(text: &str) -> Vec<Range<usize>> {
    let mut all = english::find(text);
    if !text.is_ascii() {
        all.extend(korean::find(text).into_iter().chain(chinese::find(text)));
        all.sort_by_key(|span| span.start);
        all.dedup_by(|next, first| next.start < first.end);
    }
    all
}

fn finding(page: &Page, start: usize, typed: &str) -> Finding {
    let trimmed = typed.trim_end_matches(['.', '…', ' ', ',']);
    if is_cut(&page.text[start + trimmed.len()..]) {
        let finding = Finding::new(Kind::Address, start..start + trimmed.len(), trimmed);
        return Finding { form: Form::Damaged, ..finding };
    }
    Finding::new(Kind::Address, start..start + typed.len(), typed)
}

pub fn guess(page: &mut Page, part: Range<usize>) {
    if !page.rules.is_on(Kind::Address) {
        return;
    }
    let mut found = Vec::new();
    for (start, text) in valid_stretches(&page.text, part) {
        for span in find(text) {
            found.push(finding(page, start + span.start, &text[span]));
        }
    }
    for finding in found {
        page.take(finding.by(Basis::Guess));
    }
}

fn labelled(page: &Page, field: &Field) -> Option<Finding> {
    // Two spaces end a column.
    let value = field.value.split("  ").next()?;
    if !field.cue.is_direct || value.len() > LONGEST {
        return None;
    }
    let span = part_to_hide(value, field.is_whole)?;
    let typed = value[span.clone()].trim_start_matches([';', ',', ' ']);
    if !could_be_an_address(typed, span.start > 0) {
        return None;
    }
    let start = field.start + span.end - typed.len();
    Some(finding(page, start, typed).by(Basis::Context))
}

/// Returns the part of a labelled value that is neither its region nor its town.
fn part_to_hide(value: &str, is_whole: bool) -> Option<Range<usize>> {
    let found = find(value).into_iter().next();
    // In Korean and Chinese the region comes first, so a whole cell is hidden to its end.
    if found.is_some() && (!is_whole || value.is_ascii()) {
        return found;
    }
    let is_technical =
        value.contains(['@', '{', '=', '_']) || value.contains("://") || value.contains("::");
    if is_technical {
        None
    } else if value.contains(is_hangul) {
        Some(korean::region(value)..value.len())
    } else if value.contains(|c| ('一'..='鿿').contains(&c)) {
        let start = found.map_or_else(|| chinese::region(value), |span| span.start);
        Some(start..value.len())
    } else {
        english::without_its_town(value)
    }
}

fn could_be_an_address(typed: &str, follows_a_region: bool) -> bool {
    let is_words = typed.contains(char::is_alphabetic)
        && typed.starts_with(|c: char| c.is_alphanumeric() || "(#".contains(c));
    let has_a_number =
        typed.contains(|c: char| c.is_ascii_digit() || "一二三四五六七八九十".contains(c));
    let has_a_street = typed.contains(['路', '街', '道', '村', '邨', '로', '길', '리'])
        && typed.chars().count() > 4;
    is_words && (has_a_number || follows_a_region && has_a_street || typed.is_ascii())
}
