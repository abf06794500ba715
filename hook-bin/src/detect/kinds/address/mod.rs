//! Street addresses. The city and the district stay readable, so that people can still be counted
//! by region. The usual spelling is the first that was seen.

mod chinese;
mod english;
mod korean;

use std::ops::Range;

use crate::base::{Basis, Form, Kind};
use crate::detect::bytes::is_cut;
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

/// In order.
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
    let (span, whole) = (start..start + typed.len(), typed.trim_end_matches(['.', '…', ' ', ',']));
    let is_damaged = is_cut(&page.text[start + whole.len()..]);
    let span = if is_damaged { start..start + whole.len() } else { span };
    Finding {
        form: if is_damaged { Form::Damaged } else { Form::Whole },
        ..Finding::new(Kind::Address, span.clone(), &typed[..span.len()])
    }
}

pub fn guess(page: &mut Page, part: Range<usize>) {
    let (mut found, mut start) = (Vec::new(), part.start);
    for chunk in page.text[part].utf8_chunks().filter(|_| page.rules.is_on(Kind::Address)) {
        found.extend(
            find(chunk.valid())
                .into_iter()
                .map(|span| finding(page, start + span.start, &chunk.valid()[span])),
        );
        start += chunk.valid().len() + chunk.invalid().len();
    }
    found.into_iter().for_each(|finding| _ = page.take(finding.by(Basis::Guess)));
}

fn labelled(page: &Page, field: &Field) -> Option<Finding> {
    let value = field
        .value
        .split("  ")
        .next()
        .filter(|value| field.cue.is_direct && value.len() <= LONGEST)?;
    let found = find(value).into_iter().next();
    let span = match found {
        Some(span) if !field.is_whole || value.is_ascii() => span,
        _ if value.contains(['@', '{', '=', '_'])
            || value.contains("://")
            || value.contains("::") =>
        {
            return None;
        }
        _ if value.contains(|c| ('가'..='힣').contains(&c)) => korean::region(value)..value.len(),
        _ if value.contains(|c| ('一'..='鿿').contains(&c)) => {
            found.map_or_else(|| chinese::region(value), |span| span.start)..value.len()
        }
        _ => english::without_its_town(value)?,
    };
    let typed = value[span.clone()].trim_start_matches([';', ',', ' ']);
    let has_a_number =
        typed.contains(|c: char| c.is_ascii_digit() || "一二三四五六七八九十".contains(c));
    let is_one = typed.contains(char::is_alphabetic)
        && (has_a_number
            || span.start > 0
                && typed.contains(['路', '街', '道', '村', '邨', '로', '길', '리'])
                && typed.chars().count() > 4
            || typed.is_ascii());
    (is_one && typed.starts_with(|c: char| c.is_alphanumeric() || "(#".contains(c)))
        .then(|| finding(page, field.start + span.end - typed.len(), typed).by(Basis::Context))
}
