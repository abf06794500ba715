//! What is found and what is left. In each text, `«…»` marks every value, and nothing else is one.

mod context;
mod email;
mod encodings;
mod identity;
mod numbers;
mod people;
mod secrets;
mod spellings;
mod support;
mod tables;

use garim::base::Kind;
use garim::detect::{self, Rules, Text};
use secrecy::ExposeSecret;

/// So that a table of numbers can have a column of names.
struct WithoutNames;

impl Rules for WithoutNames {
    fn is_on(&self, kind: Kind) -> bool {
        kind != Kind::Name
    }
}

/// Returns each value's kind and usual spelling, text by text.
#[track_caller]
fn marked_with(rules: &dyn Rules, texts: &[&str]) -> Vec<Vec<(Kind, String)>> {
    let (mut values, mut wrong) = (Vec::new(), String::new());
    for wanted in texts {
        let mut text = wanted.replace(['«', '»'], "");
        let findings = detect::find(Text { bytes: text.as_bytes(), ..Text::default() }, rules);
        for finding in findings.iter().rev() {
            text.insert(finding.span.end, '»');
            text.insert(finding.span.start, '«');
        }
        if text != *wanted {
            wrong += &format!("\nwanted {wanted:?}\n found {text:?}");
        }
        values.push(findings.iter().map(|f| (f.kind, f.normal.expose_secret().into())).collect());
    }
    assert!(wrong.is_empty(), "{wrong}");
    values
}

#[track_caller]
fn marked(texts: &[&str]) {
    marked_with(&WithoutNames, texts);
}

#[track_caller]
fn of_kind(kind: Kind, texts: &[&str]) {
    for (values, text) in marked_with(&WithoutNames, texts).iter().zip(texts) {
        assert!(values.iter().all(|(found, _)| *found == kind), "{text}: {values:?}");
    }
}

/// Each text has one value, which is this one.
#[track_caller]
fn spellings_of(kind: Kind, normal: &str, texts: &[&str]) {
    for (values, text) in marked_with(&WithoutNames, texts).iter().zip(texts) {
        assert_eq!(values, &[(kind, normal.to_owned())], "{text}");
    }
}

struct Guessing(bool);

impl Rules for Guessing {
    fn guesses(&self) -> bool {
        self.0
    }
}

#[track_caller]
fn sure(texts: &[&str]) {
    marked_with(&Guessing(false), texts);
}

#[track_caller]
fn guessed(texts: &[&str]) {
    marked_with(&Guessing(true), texts);
}
