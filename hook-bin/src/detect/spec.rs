//! All that a kind of value tells the search. It fills in the ways by which it can be found.

use std::ops::Range;

use super::context::{Cue, Topic};
use super::digits::Number;
use super::finding::Finding;
use super::grade::Grade;
use super::hint;
use super::page::Page;
use crate::base::Kind;

pub type Scanner = fn(&mut Page, Range<usize>);

pub struct Spec {
    pub kind: Kind,
    /// Words that say what a value is. Two English words are written as one, and a plural needs no entry.
    pub labels: &'static str,
    /// Words that make a value of the right shape likely.
    pub hints: &'static str,
    /// What else a label may call it.
    pub also: Option<Topic>,
    /// As digits in groups.
    pub digits: Option<Family>,
    /// As a word of letters and digits.
    pub code: Option<fn(&Code) -> Option<Reading>>,
    /// As whatever stands under its label.
    pub field: Option<fn(&Page, &Field) -> Option<Finding>>,
    /// By a search of its own.
    pub scan: Option<Scanner>,
    pub hint: fn(&str) -> String,
}

impl Spec {
    pub const fn of(kind: Kind) -> Self {
        Self {
            kind,
            labels: "",
            hints: "",
            also: None,
            digits: None,
            code: None,
            field: None,
            scan: None,
            hint: |normal| hint::stars(normal, 2, 0),
        }
    }

    pub fn is_named_by(&self, cue: Cue) -> bool {
        cue.names(self.kind) || self.also == Some(cue.topic)
    }
}

pub struct Family {
    pub grade: fn(&Number) -> Option<Grade>,
    pub normal: fn(&Number) -> String,
}

pub struct Code<'a> {
    pub text: &'a [u8],
    pub word: Range<usize>,
    /// The word in capitals.
    pub id: String,
}

pub struct Reading {
    pub grade: Grade,
    pub span: Range<usize>,
    pub normal: String,
}

impl Code<'_> {
    pub fn digits(&self) -> usize {
        self.id.bytes().filter(u8::is_ascii_digit).count()
    }

    /// The word by itself, if it is long enough and has digits enough.
    pub fn graded(&self, grade: Option<Grade>) -> Option<Reading> {
        let fits = (6..=18).contains(&self.id.len())
            && self.digits() >= 2
            && 3 * self.digits() >= self.id.len();
        grade.filter(|_| fits).map(|grade| Reading {
            grade,
            span: self.word.clone(),
            normal: self.id.clone(),
        })
    }
}

pub struct Field<'a> {
    pub value: &'a str,
    pub start: usize,
    pub cue: Cue,
    /// It is a cell, or in quotes. Otherwise a sentence may go on after the value.
    pub is_whole: bool,
}
