//! Numbers and short codes. Each kind grades a candidate by its shape alone, and the grade says
//! how much context it takes to hide it.

use std::ops::Range;

use super::candidate::Candidate;
use super::{code, cut};
use crate::base::{Basis, Kind};
use crate::detect::bytes::{digits_at_start, first_digit, is_alphanumeric, leading, trailing};
use crate::detect::digits::{self, Footing, Number};
use crate::detect::finding::Finding;
use crate::detect::grade::Grade;
use crate::detect::kinds;
use crate::detect::page::Page;
use crate::detect::spec::Spec;

pub fn scan(page: &mut Page, part: Range<usize>) {
    let mut at = part.start;
    while let Some(digit) = page.text.get(at..part.end).and_then(first_digit) {
        at += digit;
        at = match digits::too_short(&page.text, at) {
            Some(end) => end,
            None => match read(page, at) {
                Step::Take(finding) => page.take(finding),
                Step::SkipTo(end) => end,
            },
        };
    }
}

enum Step {
    Take(Finding),
    SkipTo(usize),
}

/// Reads the word whose first digit is at `start`.
fn read(page: &Page, start: usize) -> Step {
    let text = &page.text[..];
    let end = start + digits_at_start(&text[start..]);
    let word_start = start - trailing(&text[..start], u8::is_ascii_alphabetic);
    let word_end = end + leading(&text[end..], is_alphanumeric);
    if word_start < start || end < word_end {
        if let Some(finding) = code::read(page, &(word_start..word_end)) {
            return Step::Take(finding);
        }
        let is_a_call = text[..start].last().is_some_and(u8::is_ascii_lowercase)
            && text.get(end) == Some(&b'(');
        // An `x` comes before a phone's extension.
        let has_more_digits = first_digit(&text[end..word_end]).is_some() && text[end] != b'x';
        if is_a_call || has_more_digits {
            return Step::SkipTo(word_end);
        }
    }
    if let Some(length) = digits::date_or_address(&text[start..]) {
        return Step::SkipTo(start + length);
    }
    match best_number(page, start).or_else(|| cut::read(page, start)) {
        Some(finding) => Step::Take(finding),
        None => Step::SkipTo(word_end),
    }
}

/// Decides between numbers of different lengths that start at one place. An earlier field counts
/// for more.
#[derive(PartialEq, PartialOrd)]
struct Rank {
    keeps_to_its_cell: bool,
    stands_free: bool,
    is_well_formed: bool,
}

/// Returns the best of the values that start at `start`, and the longest of those that rank alike.
fn best_number(page: &Page, start: usize) -> Option<Finding> {
    let mut best: Option<(Rank, Finding)> = None;
    digits::each(&page.text, start, page.words, |number| {
        let Some((candidate, basis)) = choose_a_kind(page, number) else { return };
        let Some(rank) = rank(page, number, candidate.grade) else { return };
        let Some(family) = &candidate.spec.digits else { return };
        if best.as_ref().is_none_or(|(other, _)| rank >= *other) {
            let kind = candidate.spec.kind;
            let span = number.span(kind == Kind::Phone);
            best = Some((rank, Finding::new(kind, span, (family.normal)(number)).by(basis)));
        }
    });
    best.map(|(_, finding)| finding)
}

/// Returns a kind's grade for a number, if that is enough for the number's footing.
fn grade_as(spec: &Spec, number: &Number) -> Option<Grade> {
    let grade = (spec.digits.as_ref()?.grade)(number)?;
    let is_enough = match number.footing {
        Footing::Free => true,
        // This allows `20260314_01055501234.m4a`, but no sixteen digits out of some longer id.
        Footing::Joined if number.is_unbroken() && spec.kind != Kind::Card => {
            grade >= Grade::Likely
        }
        Footing::Joined => grade == Grade::Certain,
    };
    is_enough.then_some(grade)
}

/// A kind that is certain wins, then one that the context names, then the best grade, and then the
/// kind that is listed first.
fn choose_a_kind(page: &Page, number: &Number) -> Option<(Candidate, Basis)> {
    let grades = kinds::ALL.each_ref().map(|spec| grade_as(spec, number));
    if grades.iter().all(Option::is_none) {
        return None;
    }
    let span = number.span(true);
    let cue = page.cue(&span);
    let has_marks = number.has_marks() && !number.is_in_thousands();
    let accepted = kinds::ALL.iter().zip(grades).filter_map(|(spec, grade)| {
        let candidate = Candidate { spec, grade: grade?, has_marks };
        let basis = candidate.basis(page, &span, cue)?;
        Some((candidate, basis))
    });
    let best = accepted.rev().max_by_key(|(Candidate { spec, grade, .. }, _)| {
        let is_named = cue.is_some_and(|cue| spec.is_named_by(cue));
        (*grade == Grade::Certain, is_named, *grade)
    })?;
    (!number.is_nobodys()).then_some(best)
}

/// Returns `None` for a number that runs into a column whose header names something else.
fn rank(page: &Page, number: &Number, grade: Grade) -> Option<Rank> {
    let span = number.span(true);
    let mut keeps_to_its_cell = true;
    if grade != Grade::Certain
        && let Some((first_cell, first_column)) = page.tables.around(span.start)
        && let Some((last_cell, last_column)) = page.tables.around(span.end - 1)
        && first_cell.column != last_cell.column
    {
        let first_cue = first_column.cue.filter(|cue| cue.is_direct);
        let last_cue = last_column.cue.filter(|cue| cue.is_direct);
        if last_cue.is_some() && last_cue != first_cue {
            return None;
        }
        keeps_to_its_cell = first_cue.is_none();
    }
    Some(Rank {
        keeps_to_its_cell,
        stands_free: number.footing == Footing::Free,
        is_well_formed: grade > Grade::Possible || grade == Grade::Possible && number.is_isolated,
    })
}
