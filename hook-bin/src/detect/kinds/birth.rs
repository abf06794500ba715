//! Dates of birth. The usual spelling is `1985-03-17`, or as it was typed where the order of day
//! and month, or the century, is in doubt.

use std::ops::Range;

use memchr::memmem;
use secrecy::ExposeSecret;

use crate::base::{Basis, Kind};
use crate::detect::bytes::{digits_at_start, first_digit, is_blank, leading, trailing};
use crate::detect::finding::Finding;
use crate::detect::grade::value;
use crate::detect::page::Page;
use crate::detect::skeleton;
use crate::detect::spec::{Sighting, Spec};

pub const SPEC: Spec = Spec {
    labels: "birth birthdate birthday birthdt dateofbirth dob bday born 생년월일 생일 출생 출생일 출생일자 출생년월일
         生日 出生 出生日期 出生年月日 出生日 生於 生于",
    scan: Some(scan),
    locate,
    hint: |normal| normal.chars().enumerate().map(|(at, c)| if at < 2 || !c.is_alphanumeric() { c } else { '*' }).collect(),
    ..Spec::of(Kind::Birth)
};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// One of these is in every label. A text with none is searched only for dates that are known.
const STEMS: [&str; 14] = [
    "irth", "IRTH", "born", "Born", "BORN", "dob", "Dob", "DOB", "O.B", "bday", "BDAY", "생",
    "태어", "生",
];
/// Near a date, only these say that it is a birth's. A birthday's party is on some other day.
const BORN: [&str; 5] = ["born", "Born", "出生", "生於", "태어"];
/// What follows a date of birth.
const AFTER: [&str; 7] = ["생", " 생 ", "生", "出生", "에 태어", " 출생", "日生"];
const REACH: usize = 40;
/// The first year of Taiwan's calendar is 1912.
const REPUBLIC: u32 = 1911;

struct Date {
    span: Range<usize>,
    /// Each way to read it, as year, month and day. There is none if it lacks a century.
    readings: Vec<[u32; 3]>,
    has_marks: bool,
}

impl Date {
    fn spellings(&self) -> impl Iterator<Item = String> {
        self.readings.iter().map(|[year, month, day]| format!("{year}-{month:02}-{day:02}"))
    }
}

fn scan(page: &mut Page, part: Range<usize>) {
    let has_a_label = STEMS.iter().any(|stem| {
        memmem::find(&page.text[part.start.saturating_sub(REACH)..part.end], stem.as_bytes())
            .is_some()
    }) || page
        .cells_from(part.start)
        .iter()
        .take_while(|cell| cell.span.start < part.end)
        .any(|cell| cell.cue.names(Kind::Birth));
    let mut at = part.start;
    while let Some(digit) = page
        .text
        .get(at..part.end)
        .filter(|_| has_a_label || page.knows_any())
        .and_then(first_digit)
    {
        at += digit;
        at = match read(&page.text, at).filter(|date| date.span.start >= part.start) {
            Some(date) => known(page, &date)
                .or_else(|| has_a_label.then(|| labelled(page, &date))?)
                .map_or(date.span.end, |finding| page.take(finding)),
            None => at + digits_at_start(&page.text[at..]),
        };
    }
}

fn known(page: &Page, date: &Date) -> Option<Finding> {
    date.spellings().filter(|_| page.knows_any()).find_map(|normal| {
        let key = skeleton::key(&normal);
        (page.lengths(skeleton::head(key.chars())?) >> key.len() & 1 == 1).then_some(())?;
        let known = page.recall(&key).into_iter().find(|known| known.kind == Kind::Birth)?;
        Some(Finding {
            is_known: true,
            ..Finding::new(Kind::Birth, date.span.clone(), known.normal).by(Basis::Context)
        })
    })
}

fn labelled(page: &Page, date: &Date) -> Option<Finding> {
    let Range { start, end } = date.span;
    let before = page.text[start.saturating_sub(REACH)..start]
        .rsplit(|byte| b"\n.;".contains(byte) || byte.is_ascii_digit())
        .next()?;
    let is_told = date.has_marks
        && (AFTER.iter().any(|word| page.text[end..].starts_with(word.as_bytes()))
            && !["생산", "생성", "生效", "生產", "生产"]
                .iter()
                .any(|word| page.text[end..].starts_with(word.as_bytes()))
            || BORN.iter().any(|word| memmem::find(before, word.as_bytes()).is_some()));
    let is_named = || {
        page.cue(&date.span).is_some_and(|cue| cue.names(Kind::Birth) && cue.is_direct)
            || before.is_empty() && page.text[..start].trim_ascii_end().ends_with(b"O.B.")
    };
    let typed = str::from_utf8(&page.text[start..end]).ok().filter(|_| is_told || is_named())?;
    let normal = date
        .spellings()
        .next()
        .filter(|_| date.readings.len() == 1)
        .unwrap_or_else(|| typed.to_owned());
    Some(Finding::new(Kind::Birth, start..end, normal).by(Basis::Context))
}

/// For one that is known only as it was typed. Six digits alone may be anything.
fn locate(page: &Page, Sighting { span, known, .. }: &Sighting) -> Option<Finding> {
    let start = span.start - trailing(&page.text[..span.start], |byte| *byte == b'0');
    let date = read(&page.text, start).filter(|date| date.span.end >= span.end)?;
    let is_beside_a_person = || {
        page.text[start.saturating_sub(REACH)..page.text.len().min(span.end + REACH)]
            .iter()
            .any(is_blank)
    };
    (date.has_marks || page.is_alone(&date.span) || is_beside_a_person())
        .then(|| Finding::new(Kind::Birth, date.span, known.normal.expose_secret()))
}

fn month(word: &[u8]) -> Option<u32> {
    let is_it = |name: &&str| {
        word.len() >= 3
            && name
                .as_bytes()
                .get(..word.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    MONTHS.iter().position(is_it).map(|at| at as u32 + 1)
}

/// The date whose first digit is at `at`.
fn read(text: &[u8], at: usize) -> Option<Date> {
    let length = digits_at_start(&text[at..]);
    if text[..at].last().is_some_and(u8::is_ascii_digit)
        || matches!(text[..at], [.., b'0'..=b'9', b'.' | b':'])
    {
        return None;
    }
    if let 5..=8 = length {
        let digits = &text[at..at + length];
        let (year, rest) = digits.split_at(length - 4);
        let [year, month, day] = [year, &rest[..2], &rest[2..]].map(value);
        let is_a_day = (1..=12).contains(&month)
            && (1..=31).contains(&day)
            && (length < 8 || (1900..2100).contains(&year));
        let readings = Vec::from_iter((length == 8).then_some([year, month, day]));
        // Excel counts days from 1900, and saves that count if a cell has lost its format.
        let is_a_count = length == 5 && value(digits) < 50_000;
        return (is_a_day || is_a_count).then_some(Date {
            span: at..at + length,
            readings,
            has_marks: false,
        });
    }
    // Each part with how many digits it has, or none for a month's name.
    let (mut parts, mut start, mut end) = (Vec::<(u32, usize)>::with_capacity(3), at, at);
    let gap = trailing(&text[at.saturating_sub(2)..at], |byte| b" .-".contains(byte));
    let name = trailing(&text[at.saturating_sub(12)..at - gap], u8::is_ascii_alphabetic);
    if let Some(month) = month(&text[at - gap - name..at - gap]) {
        start = at - gap - name;
        parts.push((month, 0));
    }
    let (mut next, mut units) = (at, 0);
    while parts.len() < 3 {
        let (digits, letters) =
            (digits_at_start(&text[next..]), leading(&text[next..], u8::is_ascii_alphabetic));
        match (digits, month(&text[next..next + letters])) {
            (1..=4, _) => parts.push((value(&text[next..next + digits]), digits)),
            (0, Some(month)) => parts.push((month, 0)),
            _ => break,
        }
        end = next + digits + letters;
        let unit = ["년", "월", "일", "年", "月", "日", "號", "st", "nd", "rd", "th"]
            .iter()
            .find(|unit| text[end..].starts_with(unit.as_bytes()));
        (end, units) = (
            end + unit.map_or(0, |unit| unit.len()),
            units + usize::from(unit.is_some_and(|unit| !unit.is_ascii())),
        );
        let gap = &text[end..][..if text[end..].starts_with(b" of ") {
            4
        } else {
            leading(&text[end..text.len().min(end + 2)], |byte| b" ./-,".contains(byte))
        }];
        let is_a_comma_between_cells =
            gap.starts_with(b",") && parts.iter().all(|(_, digits)| *digits > 0);
        if gap.is_empty()
            && unit.is_none()
            && digits > 0
            && month(&text[end..][..leading(&text[end..], u8::is_ascii_alphabetic)]).is_none()
            || is_a_comma_between_cells
            || gap == b"  "
        {
            break;
        }
        next = end + gap.len();
    }
    let is_of_the_republic = text[..start].trim_ascii_end().ends_with("民國".as_bytes());
    let orders: &[[usize; 3]] = match parts[..] {
        [(month, _), (day, _)] if units == 2 && month <= 12 && day <= 31 => {
            return Some(Date { span: start..end, readings: Vec::new(), has_marks: true });
        }
        [(_, 4), _, _] => &[[0, 1, 2]],
        [(_, 0), _, _] => &[[2, 0, 1]],
        [_, (_, 0), _] => &[[2, 1, 0]],
        [_, _, (_, 4)] => &[[2, 1, 0], [2, 0, 1]],
        [_, _, _] => &[[0, 1, 2], [2, 1, 0], [2, 0, 1]],
        _ => return None,
    };
    let mut readings = Vec::from_iter(
        orders.iter().map(|order| order.map(|at| parts[at].0)).filter(|[year, month, day]| {
            (1..=12).contains(month)
                && (1..=31).contains(day)
                && (*year < 200 || (1900..2100).contains(year))
        }),
    );
    readings.first()?;
    readings.dedup();
    if is_of_the_republic && readings[0][0] < 200 {
        readings = vec![[readings[0][0] + REPUBLIC, readings[0][1], readings[0][2]]];
    }
    readings.retain(|[year, ..]| *year >= 1900);
    Some(Date { span: start..end, readings, has_marks: true })
}
