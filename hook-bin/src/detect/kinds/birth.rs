//! Dates of birth. The usual spelling is `1985-03-17`, or as it was typed where the order of day
//! and month, or the century, is in doubt.

use std::ops::Range;

use memchr::memmem;

use crate::base::{Basis, Kind};
use crate::detect::date::{self, Date};
use crate::detect::finding::Finding;
use crate::detect::page::Page;
use crate::detect::spec::Spec;

pub const SPEC: Spec = Spec { labels: LABELS, scan: Some(scan), hint, ..Spec::of(Kind::Birth) };

const LABELS: &str = "birth birthdate birthday birthdt dateofbirth dob bday born 생년월일 생일
    출생 출생일 출생일자 출생년월일 生日 出生 出生日期 出生年月日 出生日 生於 生于";

/// One of these is in every label.
const STEMS: [&str; 14] = [
    "irth", "IRTH", "born", "Born", "BORN", "dob", "Dob", "DOB", "O.B", "bday", "BDAY", "생",
    "태어", "生",
];
/// Near a date, only these say that it is a birth's. A birthday's party is on some other day.
const BORN: [&str; 5] = ["born", "Born", "出生", "生於", "태어"];
/// These follow a date of birth.
const AFTER: [&str; 7] = ["생", " 생 ", "生", "出生", "에 태어", " 출생", "日生"];
/// These start as one of those does, but speak of making something or of its taking effect.
const NO_BIRTHS: [&str; 5] = ["생산", "생성", "生效", "生產", "生产"];
/// One of these stands between the births of two people.
const JOINERS: [&str; 9] = [",", "and", ", and", "&", "、", "，", "和", "及", "與"];
const REACH: usize = 40;
/// The age from which a date is taken for a birth without a label that says so.
const YOUNGEST: u32 = 14;

/// Only the century shows.
fn hint(normal: &str) -> String {
    let cover = |(at, c): (usize, char)| if at < 2 || !c.is_alphanumeric() { c } else { '*' };
    normal.chars().enumerate().map(cover).collect()
}

fn scan(page: &mut Page, part: Range<usize>) {
    let near = &page.text[part.start.saturating_sub(REACH)..part.end];
    let has_a_label = STEMS.iter().any(|stem| memmem::find(near, stem.as_bytes()).is_some());
    if has_a_label || page.tables.has_births {
        let mut at = part.start;
        while let Some(date) = date::next(&page.text, at..part.end) {
            at = labelled(page, &date).map_or(date.span.end, |finding| page.take(finding));
        }
    }
}

/// Whether these years, in order, could be those in which the people on a list were born. Those
/// of their hiring, their orders and their visits are later.
pub fn are_of_grown_people(years: &[u32], this_year: u32) -> bool {
    const USUAL: u32 = 20;
    const OLDEST: u32 = 105;
    let Some(first) = years.first() else { return false };
    let nearly_last = years[years.len() - 1 - years.len() / 10];
    first + OLDEST >= this_year
        && years[years.len() / 2] + USUAL <= this_year
        && nearly_last + YOUNGEST <= this_year
}

fn labelled(page: &Page, date: &Date) -> Option<Finding> {
    let Range { start, end } = date.span;
    let before = words_before(page, start)?;
    let starts_with_any =
        |words: &[&str]| words.iter().any(|word| page.text[end..].starts_with(word.as_bytes()));
    let is_told_after = || starts_with_any(&AFTER) && !starts_with_any(&NO_BIRTHS);
    let is_told_before = || BORN.iter().any(|word| memmem::find(before, word.as_bytes()).is_some());
    let is_told = date.has_marks && (is_told_after() || is_told_before());
    let is_named = || {
        page.cue(&date.span).is_some_and(|cue| cue.names(Kind::Birth) && cue.is_direct)
            || before.is_empty() && page.text[..start].trim_ascii_end().ends_with(b"O.B.")
    };
    if is_told || is_named() { finding(page, date) } else { None }
}

/// The words that may speak of a date. They do not reach back past another number, nor past another
/// birth unless the two are a list.
fn words_before<'a>(page: &'a Page, start: usize) -> Option<&'a [u8]> {
    let mut from = start.saturating_sub(REACH);
    if let Some((end, Kind::Birth)) = page.last_before(start) {
        let between = page.text[end..start].trim_ascii();
        if !JOINERS.iter().any(|joiner| between == joiner.as_bytes()) {
            from = from.max(end);
        }
    }
    page.text[from..start].rsplit(|byte| b"\n.;".contains(byte) || byte.is_ascii_digit()).next()
}

pub fn finding(page: &Page, date: &Date) -> Option<Finding> {
    let normal = match date.readings[..] {
        [only] => date::usual_spelling(only),
        _ => str::from_utf8(&page.text[date.span.clone()]).ok()?.to_owned(),
    };
    Some(Finding::new(Kind::Birth, date.span.clone(), normal).by(Basis::Context))
}
