//! Text in, findings out. Pure, linear in the text's length, and free of start-up cost.
//!
//! A text is first respelt in [`plain`] characters, so that no scanner needs to know about escapes
//! or full-width digits. Each scanner then marks values on that [`Page`]. A value whose shape
//! leaves doubt is decided by its [`context`].
//!
//! A new kind that is a number or a short code is a family in `number/`. One with an anchor of its
//! own, as `@` is for `email.rs`, gets a place in [`SCANNERS`].

mod base64;
mod bytes;
mod context;
mod email;
mod field;
mod hint;
mod number;
mod own;
mod page;
mod plain;
mod secret;

use std::ops::Range;

use secrecy::SecretString;

pub use base64::texts as base64_texts;
pub use email::domain_length;
pub use hint::hint;
pub use own::Own;

use crate::base::Kind;
use page::Page;
use plain::Plain;

#[derive(Debug)]
pub struct Finding {
    pub kind: Kind,
    pub span: Range<usize>,
    /// The usual spelling, the same however the value was typed.
    pub normal: SecretString,
    /// How many bytes at the end may stay readable: an email's `@domain`.
    pub tail: usize,
    /// Elsewhere, without its label or column, this value would go unnoticed.
    pub needs_context: bool,
}

impl Finding {
    fn new(kind: Kind, span: Range<usize>, normal: impl Into<SecretString>) -> Self {
        Self { kind, span, normal: normal.into(), tail: 0, needs_context: false }
    }
}

/// What to look for. The defaults are those of a person who has changed no setting.
pub trait Rules {
    fn is_on(&self, kind: Kind) -> bool {
        !kind.is_opt_in()
    }

    fn allows(&self, _kind: Kind, _normal: &str) -> bool {
        false
    }

    fn own(&self) -> Option<&Own> {
        None
    }

    /// Whether [`Rules::recalls`] can be true for this kind.
    fn remembers(&self, _kind: Kind) -> bool {
        false
    }

    /// Whether this value was hidden before, when it had its label or column.
    fn recalls(&self, _kind: Kind, _normal: &str) -> bool {
        false
    }
}

pub struct Defaults;

impl Rules for Defaults {}

/// A text to search.
#[derive(Clone, Copy, Default)]
pub struct Text<'a> {
    pub bytes: &'a [u8],
    /// What stood before it, for context only: a JSON key, or the first lines of its file.
    pub lead: &'a [u8],
    /// Where the tags are, in order.
    pub tags: &'a [(Range<usize>, Kind)],
}

type Scanner = fn(&mut Page, Range<usize>);

/// An earlier scanner wins where two would overlap: `01055550123@example.com` is an email.
const SCANNERS: [Scanner; 6] =
    [secret::scan, email::scan, base64::scan, number::scan, field::scan, own::scan];

/// Only values run together with no space between them need more than two.
const MOST_PASSES: usize = 8;

/// Every value in a text, in order and without overlap.
///
/// Hiding a value can uncover the one beside it. So the lines around new findings are searched
/// again with those blanked, as a tag is, and masking a masked text finds nothing.
pub fn find(text: Text, rules: &dyn Rules) -> Vec<Finding> {
    search(text, rules, 0)
}

fn search(text: Text, rules: &dyn Rules, depth: usize) -> Vec<Finding> {
    let with_domain = |(span, kind): &(Range<usize>, Kind)| {
        (span.start..span.end + email::tail_after(*kind, &text.bytes[span.end..]), *kind)
    };
    let plain =
        Plain::new(text.lead, text.bytes, &Vec::from_iter(text.tags.iter().map(with_domain)));
    let mut parts = vec![plain.body()];
    let mut page = Page::new(plain.text, parts[0].start, rules, depth);
    for _ in 0..MOST_PASSES {
        for scanner in SCANNERS {
            parts.iter().for_each(|part| scanner(&mut page, part.clone()));
        }
        parts = page.worth_another_look();
        if parts.is_empty() {
            break;
        }
    }
    page.into_findings().map(|finding| plain.map.back(finding, text.bytes)).collect()
}

fn find_by_default(text: &str) -> Vec<Finding> {
    find(Text { bytes: text.as_bytes(), ..Text::default() }, &Defaults)
}

/// Where the values are, by the default rules.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    find_by_default(text).into_iter().map(|finding| finding.span)
}

/// The addresses and phone numbers in a text, as they are typed.
pub fn contacts(text: &str) -> impl Iterator<Item = &str> {
    let found = find_by_default(text).into_iter();
    found
        .filter(|found| matches!(found.kind, Kind::Email | Kind::Phone))
        .map(|found| &text[found.span])
}

/// With each escape, entity and lookalike as the character that it stands for.
pub fn respelt(text: &[u8]) -> Vec<u8> {
    Plain::new(&[], text, &[]).text
}

/// The finding that is all of `text`, if there is one.
pub fn whole(text: &str) -> Option<Finding> {
    find_by_default(text).pop().filter(|finding| finding.span == (0..text.len()))
}

/// `text` with each value replaced by the name of its kind. For paths and names that go into a log
/// or an error: a folder can be named after a customer.
pub fn redact(text: &str) -> String {
    let mut redacted = text.to_owned();
    for finding in find_by_default(text).iter().rev() {
        redacted.replace_range(finding.span.clone(), &format!("<{}>", finding.kind.name()));
    }
    redacted
}
