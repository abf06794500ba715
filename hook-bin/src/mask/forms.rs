//! Writes a value in the form that its tag asks for: a part of it, or another way to write it.
//! A form that would need a guess is refused.

use garim_names::parts;
use garim_names::script::Script;
use jiff::civil::Date;

use super::tag::TagForm;
use crate::base::{Kind, Message};
use crate::msg;

/// What else is known of the person whose value it is.
#[derive(Default)]
pub struct Person {
    /// Their names, in every script and spelling.
    pub names: Vec<String>,
    /// The other ways in which this value has been spelt.
    pub spellings: Vec<String>,
}

/// Why a value cannot be written in a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// There is no such form for this kind of value.
    NoSuchForm,
    /// The value was rounded or cut short.
    Damaged,
    NameOrder,
    NoLatinSpelling,
    DateOrder,
    Country,
}

impl Refusal {
    pub fn message(self, tag: String) -> Message {
        let id = match self {
            Self::NoSuchForm => "refuse-form",
            Self::Damaged => "refuse-damaged",
            Self::NameOrder => "refuse-name-order",
            Self::NoLatinSpelling => "refuse-latin",
            Self::DateOrder => "refuse-date-order",
            Self::Country => "refuse-country",
        };
        msg!(id, tag = tag)
    }
}

pub fn write(form: TagForm, kind: Kind, value: &str, person: &Person) -> Result<String, Refusal> {
    match (kind, form) {
        (Kind::Name, TagForm::Surname) => Ok(split(value, person)?.surname),
        (Kind::Name, TagForm::Given) => Ok(split(value, person)?.given),
        (Kind::Name, TagForm::Latin) => in_latin(value, person),
        (Kind::Birth, TagForm::English) => date(value, "%-d %B %Y"),
        (Kind::Birth, TagForm::Korean) => date(value, "%Y년 %-m월 %-d일"),
        (Kind::Birth, TagForm::Chinese) => date(value, "%Y年%-m月%-d日"),
        (Kind::Birth, TagForm::Iso) => date(value, "%Y-%m-%d"),
        (Kind::Birth, TagForm::Year) => year(value),
        (Kind::Phone | Kind::Card | Kind::Account | Kind::Iban, TagForm::LastFour) => {
            last_four(value)
        }
        (Kind::Phone, TagForm::International) => international(value, person),
        _ => Err(Refusal::NoSuchForm),
    }
}

impl Person {
    fn other_names(&self) -> Vec<&str> {
        self.names.iter().chain(&self.spellings).map(String::as_str).collect()
    }
}

fn split(name: &str, person: &Person) -> Result<parts::Parts, Refusal> {
    parts::split(name, &person.other_names()).ok_or(Refusal::NameOrder)
}

fn in_latin(name: &str, person: &Person) -> Result<String, Refusal> {
    let spelling = parts::latin_spelling(name, &person.other_names());
    spelling.map(str::to_owned).ok_or(Refusal::NoLatinSpelling)
}

/// The usual spelling of a date is `1985-03-17`, unless its order or century is in doubt.
fn date(usual: &str, pattern: &str) -> Result<String, Refusal> {
    let is_in_iso_order = usual.find('-') == Some(4);
    match Date::strptime("%Y-%m-%d", usual) {
        Ok(date) if is_in_iso_order => Ok(date.strftime(pattern).to_string()),
        _ => Err(Refusal::DateOrder),
    }
}

/// `03/04/1985` has a year, whichever number is its month.
fn year(usual: &str) -> Result<String, Refusal> {
    let mut numbers = usual.split(|c: char| !c.is_ascii_digit());
    numbers.find(|number| number.len() == 4).map(str::to_owned).ok_or(Refusal::DateOrder)
}

fn last_four(usual: &str) -> Result<String, Refusal> {
    let signs = Vec::from_iter(usual.chars().filter(|c| c.is_alphanumeric() || *c == '*'));
    match signs.last_chunk::<4>() {
        Some(last) if !last.contains(&'*') => Ok(String::from_iter(last)),
        _ => Err(Refusal::Damaged),
    }
}

/// The usual spelling is the national one, whose groups tell most countries apart.
fn international(usual: &str, person: &Person) -> Result<String, Refusal> {
    if usual.starts_with('+') {
        return Ok(usual.to_owned());
    }
    let national = usual.strip_prefix('0').unwrap_or(usual);
    let digits = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_digit));
    let mut countries = Vec::from(countries_of(usual));
    if countries.len() > 1 {
        let is_spelt_with = |country: &&str| {
            let whole = format!("{country}{}", digits(national));
            person.spellings.iter().any(|spelling| digits(spelling).ends_with(&whole))
        };
        let is_named_in = |script: Script| person.names.iter().any(|name| script.writes(name));
        if let Some(country) = countries.iter().copied().find(is_spelt_with) {
            countries = vec![country];
        } else if is_named_in(Script::Hangul) {
            countries.retain(|country| *country == "82");
        } else if is_named_in(Script::Han) {
            countries.retain(|country| *country != "82");
        }
    }
    match countries[..] {
        [country] => Ok(format!("+{country} {national}")),
        _ => Err(Refusal::Country),
    }
}

/// The codes of the countries in which a number is written so.
fn countries_of(usual: &str) -> &'static [&'static str] {
    let groups = Vec::from_iter(usual.split(['-', ' ']).map(str::len));
    match (usual.as_bytes(), &groups[..]) {
        ([b'0', b'9', ..], [4, 3, 3]) => &["886"],
        // Seoul and Taipei both have 02, and eight digits after it.
        ([b'0', b'2', b'-', ..], [2, 4, 4]) => &["82", "886"],
        ([b'0', b'2', b'-', ..], [2, 3, 4]) => &["82"],
        ([b'0', b'3'..=b'8', b'-', ..], [2, 3 | 4, 4]) => &["886"],
        ([b'0', b'1' | b'3'..=b'7', _, b'-', ..], [3, 3 | 4, 4]) => &["82"],
        ([b'0', b'5', b'0', _, b'-', ..], [4, 3 | 4, 4]) => &["82"],
        ([b'0', _, _, _, _, b' ', ..], [5, 6]) => &["44"],
        ([b'2'..=b'9', _, _, _, b' ', ..], [4, 4]) => &["852"],
        ([b'1', b'3'..=b'9', ..], [11]) => &["86"],
        ([b'2'..=b'9', ..], [3, 3, 4]) => &["1"],
        _ => &[],
    }
}
