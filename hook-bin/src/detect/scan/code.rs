//! Values with letters among their digits. The usual spelling is in capitals.

use std::ops::Range;

use super::candidate::Candidate;
use crate::base::Kind;
use crate::detect::finding::Finding;
use crate::detect::grade::Grade;
use crate::detect::kinds;
use crate::detect::page::Page;
use crate::detect::spec::{Code, Reading, Spec};

/// That of the longest IBAN.
const LONGEST: usize = 34;

/// The value that has this word, of both letters and digits.
pub fn read(page: &Page, word: &Range<usize>) -> Option<Finding> {
    let typed =
        Some(&page.text[word.clone()]).filter(|typed| (2..=LONGEST).contains(&typed.len()))?;
    let code = Code {
        text: &page.text,
        word: word.clone(),
        id: str::from_utf8(typed).ok()?.to_ascii_uppercase(),
    };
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
    let (first, Reading { span, .. }) = readings.first()?;
    let cue = page.cue(span);
    readings.truncate(if first.kind == Kind::Iban { 1 } else { usize::MAX });
    let accepted = readings.into_iter().filter_map(|(spec, reading)| {
        let basis = Candidate { spec, grade: reading.grade, has_marks: false }.basis(
            page,
            &reading.span,
            cue,
        )?;
        Some((spec, reading, basis))
    });
    let (spec, reading, basis) = accepted.rev().max_by_key(|(spec, reading, _)| {
        (cue.is_some_and(|cue| spec.is_named_by(cue)), reading.grade)
    })?;
    Some(Finding::new(spec.kind, reading.span, reading.normal).by(basis))
}
