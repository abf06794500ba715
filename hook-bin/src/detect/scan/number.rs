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
        let is_a_call = word.start < start
            && text[..start].last().is_some_and(u8::is_ascii_lowercase)
            && text.get(end) == Some(&b'(');
        if is_a_call || first_digit(&text[end..word.end]).is_some() && text[end] != b'x' {
            return Err(word.end);
        }
    }
    if let Some(length) = digits::date_or_address(&text[start..]) {
        return Err(start + length);
    }
    let mut best: Option<(Rank, Finding)> = None;
    digits::each(text, start, page.words, |number| {
        let Some((rank, spec, basis)) = choose(page, number) else { return };
        if let Some(family) =
            spec.digits.as_ref().filter(|_| best.as_ref().is_none_or(|(other, _)| rank >= *other))
        {
            best = Some((
                rank,
                Finding::new(
                    spec.kind,
                    number.span(spec.kind == Kind::Phone),
                    (family.normal)(number),
                )
                .by(basis),
            ));
        }
    });
    best.map(|(_, finding)| finding).or_else(|| cut::read(page, start)).ok_or(word.end)
}

/// Between numbers of different lengths: one that keeps to its cell, then one that stands free, then
/// one that is well formed.
type Rank = (bool, bool, bool);

fn choose(page: &Page, number: &Number) -> Option<(Rank, &'static Spec, Basis)> {
    let grades = kinds::ALL.each_ref().map(|spec| {
        (spec.digits.as_ref()?.grade)(number).filter(|grade| match number.footing {
            Footing::Free => true,
            // `20260314_01055501234.m4a`, but no sixteen digits out of some longer id.
            Footing::Joined if number.is_unbroken() && spec.kind != Kind::Card => {
                *grade >= Grade::Likely
            }
            Footing::Joined => *grade == Grade::Certain,
        })
    });
    grades.iter().flatten().next()?;
    let span = number.span(true);
    let cue = page.cue(&span);
    let accepted = kinds::ALL.iter().zip(grades).filter_map(|(spec, grade)| {
        let candidate = Candidate {
            spec,
            grade: grade?,
            has_marks: number.has_marks() && !number.is_in_thousands(),
        };
        Some((spec, candidate.grade, candidate.basis(page, &span, cue)?))
    });
    let order = |(spec, grade, _): &(&Spec, Grade, Basis)| {
        (*grade == Grade::Certain, cue.is_some_and(|cue| spec.is_named_by(cue)), *grade)
    };
    let (spec, grade, basis) = accepted.rev().max_by_key(order).filter(|_| !number.is_nobodys())?;
    let is_well_formed = grade > Grade::Possible || grade == Grade::Possible && number.is_isolated;
    let cue_at = |at: usize| {
        page.tables
            .around(at)
            .map(|(cell, column)| (cell.column, column.cue.filter(|cue| cue.is_direct)))
    };
    let keeps_to_its_cell = match (cue_at(span.start), cue_at(span.end - 1)) {
        (Some((first, _)), Some((last, _))) if first == last || grade == Grade::Certain => true,
        (Some((_, own)), Some((_, Some(next)))) if own != Some(next) => return None,
        (Some((_, own)), Some(_)) => own.is_none(),
        _ => true,
    };
    Some(((keeps_to_its_cell, number.footing == Footing::Free, is_well_formed), spec, basis))
}
