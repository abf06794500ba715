//! Text in, findings out. Pure, linear in the text's length, and free of start-up cost.
//!
//! Detection works on bytes, so it sees the ASCII digits and addresses in any ASCII-compatible
//! encoding, and Hangul or Han touching a value is a boundary like any other.
//!
//! To add a kind that is a number, copy `phone_kr.rs` and list it in [`NUMBERS`]. A kind with an
//! anchor of its own, as `@` is for `email.rs`, gets a place in [`SCANNERS`].

mod email;
mod escape;
mod hint;
mod number;
mod phone_kr;
mod resident_kr;

use std::ops::Range;

use secrecy::SecretString;

pub use email::domain_length;
pub use hint::hint;

use crate::base::Kind;

#[derive(Debug)]
pub struct Finding {
    pub kind: Kind,
    pub span: Range<usize>,
    /// The usual spelling, the same however the value was typed.
    pub normal: SecretString,
    /// How many bytes at the end may stay readable: an email's `@domain`.
    pub tail: usize,
}

/// Returns the first finding in a text.
type Scanner = fn(&[u8]) -> Option<Finding>;

/// An earlier scanner wins where two would overlap: `01055550123@example.com` is an email.
const SCANNERS: [Scanner; 2] = [email::first, number::first];

const NUMBERS: [(Kind, number::Reader); 2] =
    [(Kind::Phone, phone_kr::read), (Kind::Rrn, resident_kr::read)];

/// Every value in `text`, in order and without overlap.
pub fn find(text: &[u8]) -> Vec<Finding> {
    find_outside(text, &[])
}

/// As [`find`], leaving out the sorted `skipped` ranges.
///
/// A skipped range or a finding counts as an edge of the text for what stands beside it. Text in
/// which the findings have become skipped tags therefore yields nothing new.
pub fn find_outside(text: &[u8], skipped: &[Range<usize>]) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut start = 0;
    for range in skipped {
        scan(text, start..range.start.max(start), &SCANNERS, &mut findings);
        start = range.end.max(start);
    }
    scan(text, start..text.len(), &SCANNERS, &mut findings);
    findings
}

fn scan(text: &[u8], mut part: Range<usize>, scanners: &[Scanner], findings: &mut Vec<Finding>) {
    let Some((first, others)) = scanners.split_first() else { return };
    while let Some(mut finding) = first(&text[part.clone()]) {
        finding.span = part.start + finding.span.start..part.start + finding.span.end;
        scan(text, part.start..finding.span.start, others, findings);
        part.start = finding.span.end;
        findings.push(finding);
    }
    scan(text, part, others, findings);
}

/// The finding that is all of `text`, if there is one.
pub fn whole(text: &str) -> Option<Finding> {
    find(text.as_bytes()).pop().filter(|finding| finding.span == (0..text.len()))
}

/// `text` with each value replaced by the name of its kind. For paths and names that go into a log
/// or an error: a folder can be named after a customer.
pub fn redact(text: &str) -> String {
    let mut redacted = text.to_owned();
    for finding in find(text.as_bytes()).iter().rev() {
        redacted.replace_range(finding.span.clone(), &format!("<{}>", finding.kind.name()));
    }
    redacted
}

#[cfg(test)]
mod examples {
    use secrecy::ExposeSecret;

    /// Each text holds one value, marked `«…»`, whose usual spelling is `normal`.
    pub fn found(normal: &str, texts: &[&str]) {
        for marked in texts {
            let text = marked.replace(['«', '»'], "");
            let start = marked.find('«').unwrap();
            let end = marked.find('»').unwrap() - '«'.len_utf8();
            let findings = super::find(text.as_bytes());
            let seen: Vec<_> =
                findings.iter().map(|f| (f.span.clone(), f.normal.expose_secret())).collect();
            assert_eq!(seen, [(start..end, normal)], "{marked}");
        }
    }

    pub fn left_alone(texts: &[&str]) {
        for text in texts {
            assert_eq!(super::redact(text), *text);
        }
    }
}
