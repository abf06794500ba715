//! All that a kind of value tells the search. It fills in the ways by which it can be found.

use std::ops::Range;

use secrecy::ExposeSecret;

use super::bytes::{char_before, trailing};
use super::context::{Cue, Topic};
use super::digits::{self, Number};
use super::finding::{Finding, Known};
use super::grade::Grade;
use super::page::Page;
use super::{hint, skeleton};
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
    /// What it is known by once it has been hidden, from its usual spelling.
    pub keys: fn(&str) -> Vec<String>,
    /// The value, if it is really there where one of its keys is.
    pub locate: fn(&Page, &Sighting) -> Option<Finding>,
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
            keys: |normal| vec![skeleton::key(normal)],
            locate: locate_a_number,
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
    /// Some cells of its column, if it is in one.
    pub column: &'a Column,
}

#[derive(Default)]
pub struct Column {
    pub sample: Vec<String>,
    /// What its kind has made of the sample.
    pub verdict: std::cell::OnceCell<bool>,
}

pub struct Sighting<'a> {
    pub span: Range<usize>,
    pub known: &'a Known,
    /// The key is that of a part of the value.
    pub is_a_part: bool,
}

/// With fewer characters, a number turns up by chance.
const SHORTEST_ALONE: usize = 7;
/// An amount is seldom longer.
const LONGEST_AMOUNT: usize = 8;

fn locate_a_number(page: &Page, Sighting { span, known, .. }: &Sighting) -> Option<Finding> {
    let (text, kind) = (&page.text[..], known.kind);
    let span = span.start - trailing(&text[..span.start], |byte| *byte == b'0')..span.end;
    let (before, typed, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
    let length = typed.iter().filter(|byte| byte.is_ascii_alphanumeric()).count();
    let is_in_a_longer_one = char_before(text, span.start).is_some_and(|c| c.is_ascii_digit())
        || matches!(before, [.., b'0'..=b'9', b'.'])
        || matches!(after, [b'.', b'1'..=b'9', ..] | [b':', b'0'..=b'9', ..]);
    // Commas part cells, unless they part thousands.
    let spans_cells = typed.iter().any(|byte| b"\t\n".contains(byte))
        || typed.windows(2).any(|pair| pair == b"  ")
        || typed
            .split(|byte| *byte == b',')
            .skip(1)
            .any(|group| group.len() != 3 || length <= LONGEST_AMOUNT);
    if is_in_a_longer_one || spans_cells || digits::date_or_address(typed).is_some() {
        return None;
    }
    let cue = (length <= LONGEST_AMOUNT).then(|| page.cue(&span)).flatten();
    let is_one = match cue {
        Some(cue) if cue.topic.is_personal() => true,
        Some(cue) if cue.is_direct && cue.topic == Topic::Quantity => false,
        _ => {
            length >= SHORTEST_ALONE
                || typed.iter().any(|byte| *byte >= b'A' && *byte != b'_')
                || length > 4 && page.is_alone(&span)
        }
    };
    is_one.then(|| Finding::new(kind, span, known.normal.expose_secret()))
}
