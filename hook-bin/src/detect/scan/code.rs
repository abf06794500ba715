//! Values with letters among their digits. The usual spelling is in capitals.

use std::ops::Range;

use super::candidate::Candidate;
use crate::base::Kind;
use crate::detect::finding::Finding;
use crate::detect::grade::Grade;
use crate::detect::kinds;
use crate::detect::page::Page;
use crate::detect::spec::{Code, Reading, Spec};

/// No code is longer than the longest IBAN.
const LONGEST: usize = 34;

/// Returns the value that this word of letters and digits is, or is a part of.
pub fn read(page: &Page, word: &Range<usize>) -> Option<Finding> {
    let readings = readings(page, word)?;
    let (_, first) = readings.first()?;
    let cue = page.cue(&first.span);
    let accepted = readings.into_iter().filter_map(|(spec, reading)| {
        let candidate = Candidate { spec, grade: reading.grade, has_marks: false };
        let basis = candidate.basis(page, &reading.span, cue)?;
        Some((spec, reading, basis))
    });
    // A kind that the context names wins, then the best grade, and then the kind that is listed first.
    let (spec, reading, basis) = accepted.rev().max_by_key(|(spec, reading, _)| {
        (cue.is_some_and(|cue| spec.is_named_by(cue)), reading.grade)
    })?;
    Some(Finding::new(spec.kind, reading.span, reading.normal).by(basis))
}

/// Returns each kind's reading of a word, by its shape alone.
fn readings(page: &Page, word: &Range<usize>) -> Option<Vec<(&'static Spec, Reading)>> {
    let typed = &page.text[word.clone()];
    if !(2..=LONGEST).contains(&typed.len()) {
        return None;
    }
    let id = str::from_utf8(typed).ok()?.to_ascii_uppercase();
    let code = Code { text: &page.text, word: word.clone(), id };
    // In small letters, it is far more likely a piece of a hash.
    let is_hash =
        typed.iter().all(u8::is_ascii_hexdigit) && typed.iter().any(u8::is_ascii_lowercase);
    let read = |spec: &'static Spec| {
        let mut reading = spec.code?(&code)?;
        if is_hash && reading.grade < Grade::Certain {
            reading.grade = reading.grade.min(Grade::Possible);
        }
        Some((spec, reading))
    };
    let mut readings = Vec::from_iter(kinds::ALL.iter().filter_map(read));
    // The start of an IBAN is not read as any other kind.
    if readings.first().is_some_and(|(spec, _)| spec.kind == Kind::Iban) {
        readings.truncate(1);
    }
    Some(readings)
}
