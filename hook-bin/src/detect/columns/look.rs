//! What a cell looks like at a glance, which is all that it takes to tell a header from a row.

use std::cell::RefCell;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::filler::is_missing;
use super::header::{self, Header};
use super::names;
use crate::base::Kind;
use crate::base::bytes::{BLANK, around, first_digit};
use crate::base::text::is_hangul;
use crate::detect::context::Topic;
use crate::detect::date::{self, Date};
use crate::detect::plain::Plain;
use crate::detect::rules::Rules;
use crate::table::Span;

const FEWEST_DIGITS: usize = 5;
/// Room for `datetime.datetime(` before a date, and for a time after it.
const MOST_AROUND_A_DATE: usize = 20;
const LINE_REACH: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Empty,
    /// It has no digit, or is a word with one, as `Phone 2` is.
    Words,
    /// A few digits, or a figure with a fraction or with commas.
    Figure,
    /// Words with a few digits among them.
    Mixed,
    Date,
    /// With how many digits it has.
    Number(usize),
    /// Letters and many digits.
    Code,
    Email,
    Tag(Kind),
}

impl Look {
    /// No header looks like this.
    pub fn is_a_value(self) -> bool {
        matches!(self, Self::Date | Self::Number(_) | Self::Code | Self::Email | Self::Tag(_))
    }
}

/// Reads the cells of one text.
pub struct Reader<'a> {
    pub text: &'a [u8],
    /// The kind of each tag, by where its blank ends.
    pub tags: &'a BTreeMap<usize, Kind>,
    pub rules: &'a dyn Rules,
    /// What each text that has been asked about names. A table repeats many of its cells.
    labels: RefCell<FxHashMap<&'a [u8], Option<Label>>>,
    /// A log has the same headers in table after table.
    headers: RefCell<FxHashMap<&'a [u8], Header>>,
}

impl<'a> Reader<'a> {
    pub fn new(plain: &'a Plain, rules: &'a dyn Rules) -> Self {
        Self {
            text: &plain.text,
            tags: &plain.tags,
            rules,
            labels: RefCell::default(),
            headers: RefCell::default(),
        }
    }

    pub fn bytes(&self, cell: &Span) -> &'a [u8] {
        &self.text[cell.clone()]
    }

    /// The text of a cell, up to any byte that is not UTF-8.
    pub fn str(&self, cell: &Span) -> &'a str {
        self.bytes(cell).utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }

    pub fn look(&self, cell: &Span) -> Look {
        let typed = self.bytes(cell);
        if typed.is_empty() || is_missing(typed) {
            return Look::Empty;
        }
        if let Some(at) = memchr::memchr2(BLANK, b'@', typed) {
            let kind = self.tags.get(&(cell.start + at + 1));
            return kind.map_or(Look::Email, |kind| Look::Tag(*kind));
        }
        let digits = typed.iter().filter(|byte| byte.is_ascii_digit()).count();
        let has_letters = typed.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
        let whole = typed.strip_suffix(b".0").unwrap_or(typed);
        let has_a_fraction = whole.iter().filter(|byte| **byte == b'.').count() == 1;
        match digits {
            0 | 1 if has_letters => Look::Words,
            4.. if self.date(cell).is_some() => Look::Date,
            FEWEST_DIGITS.. if has_letters => Look::Code,
            _ if has_letters => Look::Mixed,
            FEWEST_DIGITS.. if !has_a_fraction && !typed.contains(&b',') => {
                Look::Number(digits - (typed.len() - whole.len()) / 2)
            }
            _ => Look::Figure,
        }
    }

    /// The date that is all of a cell, but for its time and the name of its type.
    pub fn date(&self, cell: &Span) -> Option<Date> {
        let typed = self.bytes(cell);
        let date = date::read(typed, first_digit(typed)?)?;
        let is_all = date.span.start <= MOST_AROUND_A_DATE
            && typed.len() - date.span.end <= MOST_AROUND_A_DATE
            && !typed[..date.span.start].contains(&b' ')
            && !matches!(typed[date.span.end..], [b'-', ..] | [b' ', b'A'..=b'z', ..]);
        (is_all && (date.has_marks || !date.readings.is_empty())).then_some(date)
    }

    /// What the cells above a column say, the lowest first.
    pub fn header(&self, cells: &[Span]) -> Header {
        let mut known = self.headers.borrow_mut();
        let rows = cells.iter().map(|cell| {
            *known
                .entry(self.bytes(cell))
                .or_insert_with(|| Header::read(self.str(cell), self.rules))
        });
        rows.fold(Header::default(), Header::under)
    }

    /// What a cell names, if it reads as a header or a label.
    pub fn label(&self, cell: &Span) -> Option<Label> {
        if cell.len() > header::LONGEST {
            return None;
        }
        *self.labels.borrow_mut().entry(self.bytes(cell)).or_insert_with(|| self.read_label(cell))
    }

    fn read_label(&self, cell: &Span) -> Option<Label> {
        let is_code = self.bytes(cell).iter().any(|byte| b"={}<>".contains(byte));
        if is_code || !matches!(self.look(cell), Look::Words | Look::Mixed) {
            return None;
        }
        let typed = self.str(cell);
        if header::is_own(typed, self.rules) {
            return Some(Label::Personal);
        }
        let label = match header::cue(typed).filter(|cue| cue.is_direct) {
            Some(cue) if cue.topic.is_personal() || cue.topic == Topic::Name => Label::Personal,
            Some(_) => Label::Other,
            None if header::is_a_listed_word(typed) => Label::Other,
            None => return None,
        };
        // `Peter Price` and `12 Main Street` only end as labels do.
        let is_an_address = typed.starts_with(|c: char| c.is_ascii_digit());
        let is_a_name = || label == Label::Other && self.is_a_person(cell);
        if typed.contains(' ') && (is_an_address || is_a_name()) {
            return None;
        }
        Some(label)
    }

    /// Whether its line has Korean in it.
    pub fn is_among_hangul(&self, cell: &Span) -> bool {
        around(self.text, cell, LINE_REACH).1.contains(is_hangul)
    }

    pub fn is_a_person(&self, cell: &Span) -> bool {
        self.look(cell) == Look::Words && names::is_a_full_name(self.str(cell))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Personal,
    Other,
}
