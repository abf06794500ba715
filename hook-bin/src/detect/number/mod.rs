//! Numbers and short codes. Each family grades a candidate by its shape alone, and the grade says
//! how much context it takes to hide it.

mod bank;
mod code;
mod cut;
mod groups;
mod identity;
mod korea;
mod phone;

use std::ops::Range;

use super::bytes::{digits_at_start, first_digit, is_alphanumeric, leading, trailing};
use super::context::{Cue, Topic};
use super::{Finding, Page};
use crate::base::Kind;
use groups::{Footing, Number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    /// Fails its checksum or number plan. Only its own label or column makes it a value.
    Labelled,
    /// A word nearby is enough.
    Possible,
    /// So is having a line to itself.
    Plausible,
    /// A value, unless its label says that it is something else.
    Likely,
    Certain,
}

struct Family {
    kind: Kind,
    grade: fn(&Number) -> Option<Grade>,
    normal: fn(&Number) -> String,
}

/// Between equals, the earlier wins.
const FAMILIES: [Family; 8] = [
    korea::RESIDENT,
    identity::CHINA,
    identity::SSN,
    korea::LICENCE,
    phone::PHONE,
    bank::CARD,
    bank::ACCOUNT,
    identity::PASSPORT,
];

pub fn scan(page: &mut Page, part: Range<usize>) {
    let mut at = part.start;
    while let Some(digit) = page.text.get(at..part.end).and_then(first_digit) {
        at += digit;
        at = match groups::too_short(&page.text, at) {
            Some(end) => end,
            None => read(page, at).map_or_else(|end| end, |finding| page.take(finding)),
        };
    }
}

/// The value in the word whose first digit is at `start`, or else where to go on.
fn read(page: &Page, start: usize) -> Result<Finding, usize> {
    let text = &page.text[..];
    let end = start + digits_at_start(&text[start..]);
    let word = start - trailing(&text[..start], u8::is_ascii_alphabetic)
        ..end + leading(&text[end..], is_alphanumeric);
    if word != (start..end) {
        if let Some(finding) = code::read(page, &word) {
            return Ok(finding);
        }
        if first_digit(&text[end..word.end]).is_some() && text[end] != b'x' {
            return Err(word.end);
        }
    }
    if let Some(length) = groups::date_or_address(&text[start..]) {
        return Err(start + length);
    }
    let mut best: Option<(Rank, Finding)> = None;
    groups::each(text, start, |number| {
        let Some((rank, family, needs_context)) = choose(page, number) else { return };
        if best.as_ref().is_none_or(|(other, _)| rank >= *other) {
            let span = number.span(family.kind == Kind::Phone);
            let finding = Finding::new(family.kind, span, (family.normal)(number));
            best = Some((rank, Finding { needs_context, ..finding }));
        }
    });
    best.map(|(_, finding)| finding).or_else(|| cut::read(page, start)).ok_or(word.end)
}

/// Between numbers of different lengths: one that stands free, then one that is well formed.
type Rank = (bool, bool);

fn choose(page: &Page, number: &Number) -> Option<(Rank, &'static Family, bool)> {
    let mut grades = [None; FAMILIES.len()];
    for (grade, family) in grades.iter_mut().zip(&FAMILIES) {
        *grade = (family.grade)(number).filter(|grade| match number.footing {
            Footing::Free => true,
            // `20260314_01055501234.m4a`, but no sixteen digits out of some longer id.
            Footing::Joined if number.is_unbroken() && family.kind != Kind::Card => {
                *grade >= Grade::Likely
            }
            Footing::Joined => *grade == Grade::Certain,
        });
    }
    grades.iter().flatten().next()?;
    let span = number.span(true);
    let cue = page.cue(&span);
    let graded = FAMILIES.iter().zip(grades).filter_map(|(family, grade)| Some((family, grade?)));
    let accepted = graded.clone().filter_map(|(family, grade)| {
        let candidate = Candidate { kind: family.kind, grade, has_marks: number.has_marks() };
        Some((family, grade, candidate.needs_context(page, &span, cue)?))
    });
    let is_named = |family: &Family| cue.is_some_and(|cue| cue.names(family.kind));
    let order = |(family, grade, _): &(&Family, Grade, bool)| {
        (*grade == Grade::Certain, is_named(family), *grade)
    };
    let (family, grade, needs_context) = accepted.rev().max_by_key(order).or_else(|| {
        let mut remembered = graded.filter(|(family, _)| page.remembers(family.kind));
        let known =
            |(family, _): &(&Family, _)| page.recalls(family.kind, &(family.normal)(number));
        remembered.find(known).map(|(family, grade)| (family, grade, true))
    })?;
    let is_well_formed = grade > Grade::Possible || grade == Grade::Possible && number.is_isolated;
    Some(((number.footing == Footing::Free, is_well_formed), family, needs_context))
}

struct Candidate {
    kind: Kind,
    grade: Grade,
    /// Written with dashes, brackets or a plus, as no amount is.
    has_marks: bool,
}

impl Candidate {
    /// `None` if it is no value here.
    fn needs_context(&self, page: &Page, span: &Range<usize>, cue: Option<Cue>) -> Option<bool> {
        let is_named =
            |cue: Cue| cue.names(self.kind) && (cue.is_direct || self.grade > Grade::Labelled);
        let is_ruled_out = |cue: Cue| match cue.topic {
            Topic::Code => cue.is_direct,
            Topic::Quantity => cue.is_direct && !self.has_marks,
            // One id in ten passes a card's checksum.
            Topic::Id => cue.is_direct && !self.has_marks && self.kind == Kind::Card,
            _ => false,
        };
        match self.grade {
            Grade::Certain => Some(false),
            grade if cue.is_some_and(is_named) => Some(grade < Grade::Likely),
            _ if cue.is_some_and(is_ruled_out) => None,
            Grade::Likely => Some(false),
            Grade::Plausible => page.is_alone(span).then_some(true),
            _ => None,
        }
    }
}

/// `digits` in groups of these lengths.
fn in_groups(digits: &str, lengths: &[usize], joint: &str) -> String {
    let (mut rest, mut grouped) = (digits, String::with_capacity(2 * digits.len()));
    for length in lengths {
        let group;
        (group, rest) = rest.split_at((*length).min(rest.len()));
        grouped.extend([if grouped.is_empty() || group.is_empty() { "" } else { joint }, group]);
    }
    grouped + rest
}

/// The value of a few digits.
fn value(digits: impl AsRef<[u8]>) -> u32 {
    digits.as_ref().iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'))
}

fn weighted_sum(digits: &str, weights: impl IntoIterator<Item = u32>) -> u32 {
    digits.bytes().zip(weights).map(|(digit, weight)| u32::from(digit - b'0') * weight).sum()
}

/// For four digits of month and day. February has 30 days in the lunar calendar, by which some
/// births were registered, but a number is issued only for a day that the solar one has too.
fn is_day_of_year(digits: &str) -> bool {
    jiff::civil::Date::new(2000, value(&digits[..2]) as i8, value(&digits[2..4]) as i8).is_ok()
}
