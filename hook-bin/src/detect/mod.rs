//! Text in, findings out. Pure, linear in the text's length, and free of start-up cost.
//!
//! A text is first respelt in [`plain`] characters, so that no scanner needs to know about escapes
//! or full-width digits. Each scanner then marks values on that [`Page`]. A value whose shape
//! leaves doubt is decided by its [`context`], or by being known. What is particular to one kind
//! is in its file in [`kinds`].

mod columns;
mod context;
mod date;
mod digits;
mod finding;
mod grade;
mod hint;
mod identity;
mod joined;
mod kinds;
mod known;
mod memory;
mod own;
mod page;
mod pattern;
mod plain;
mod rules;
mod scan;
pub mod skeleton;
mod spec;
mod suspects;

use std::ops::Range;

use secrecy::ExposeSecret;

pub use finding::Finding;
pub use joined::rtf::text as rtf_text;
pub use kinds::email::domain_length;
pub use own::Own;
pub use rules::{Defaults, Known, Rules, Text};
pub use scan::base64::texts as base64_texts;
pub use suspects::has_suspects;

use crate::base::splice::{Disjoint, Spanned};
use crate::base::text::is_hangul;
use crate::base::{Basis, Form, Kind, bytes, text};
use kinds::{address, email, name, private, secret};
use memory::Memory;
use page::Page;
use plain::Plain;

/// Only values run together with no space between them need more than two.
const MOST_PASSES: usize = 8;
/// A mail in an API's answer is under two layers of base64.
const DEEPEST: usize = 2;
/// Names are guessed in fewer decoded bytes than this only if those are UTF-8.
const SHORTEST_TO_GUESS_IN: usize = 48;

/// Returns every value in a text, in order and without overlap.
///
/// Hiding a value can uncover the one beside it. So the lines around new findings are searched
/// again with those blanked, as a tag is, and masking a masked text finds nothing but guesses.
pub fn find(text: Text, rules: &dyn Rules) -> Vec<Finding> {
    Disjoint::in_text(text.bytes, search_both_ways(text, rules, 0)).into_vec()
}

impl Spanned for Finding {
    fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    fn move_to(&mut self, span: Range<usize>) {
        self.span = span;
        self.tail = 0;
        self.form = Form::Piece;
    }
}

/// Searches a text as it is, and with its pieces [`joined`].
fn search_both_ways(text: Text, rules: &dyn Rules, depth: usize) -> Vec<Finding> {
    let mut findings = search(text, rules, depth);
    joined::add(text, &mut findings, |joined| search(joined, rules, depth));
    findings
}

fn search(text: Text, rules: &dyn Rules, depth: usize) -> Vec<Finding> {
    let inside = |bytes: &[u8]| search_decoded(bytes, rules, depth + 1);
    let (dumps, mut findings) =
        if depth == 0 { scan::dump::read(text.bytes, inside) } else { Default::default() };
    let plain = Plain::new(text.lead, text.bytes, &passed_over(text, dumps));
    let tables = columns::judge(&plain, rules);
    let Plain { text: plain, map, lead, tags } = plain;
    let mut page = Page::new(plain, lead, tags, Memory::new(rules, keys), kinds::words(), tables);
    search_until_settled(&mut page, if depth < DEEPEST { Some(&inside) } else { None });
    findings.extend(with_safe_tails(page).map(|finding| map.back(finding, text.bytes)));
    Disjoint::in_text(text.bytes, findings).into_vec()
}

/// Searches the bytes that some base64 or a dump stands for.
fn search_decoded(bytes: &[u8], rules: &dyn Rules, depth: usize) -> Vec<Finding> {
    let decoded = text::decode(bytes);
    let mut found =
        search_both_ways(Text { bytes: &decoded.text, ..Text::default() }, rules, depth);
    // An identifier reads as base64 too, and any few bytes are letters in some encoding.
    if bytes.len() < SHORTEST_TO_GUESS_IN && str::from_utf8(bytes).is_err() {
        found.retain(|finding| finding.basis != Basis::Guess);
    }
    decoded.to_source(found.iter_mut().map(|finding| &mut finding.span));
    for finding in &mut found {
        finding.tail = 0;
        finding.form = Form::Encoded;
    }
    found
}

/// Returns what the scanners must not see, in order. That is each tag with its kind, and each dump.
fn passed_over(text: Text, dumps: Vec<Range<usize>>) -> Vec<(Range<usize>, Option<Kind>)> {
    let tags = text.tags.iter().map(|(span, kind)| {
        let domain = email::tail_after(*kind, &text.bytes[span.end..]);
        (span.start..span.end + domain, Some(*kind))
    });
    let dumps = dumps.into_iter().map(|dump| (dump, None));
    let mut all = Vec::from_iter(tags.chain(dumps));
    all.sort_by_key(|(span, _)| span.start);
    all
}

/// Searches the page, and then the lines around new findings. A value that has become known is
/// looked for in the whole page again.
fn search_until_settled(page: &mut Page, inside: Option<scan::Inside>) {
    let mut parts = vec![page.body()];
    for pass in 0..MOST_PASSES {
        search_parts(page, &parts, pass == 0, inside);
        parts = page.worth_another_look(email::tail_after);
        if page.memory.has_news() {
            parts = vec![page.body()];
        } else if parts.is_empty() {
            break;
        }
    }
}

/// Returns a page's findings. An email keeps its readable domain only if that gives nobody away.
fn with_safe_tails(page: Page) -> impl Iterator<Item = Finding> {
    let safe_tail = |finding: &Finding| {
        if finding.tail > 0 && email::is_given_away(&page, finding) { 0 } else { finding.tail }
    };
    let tails = Vec::from_iter(page.findings().iter().map(safe_tail));
    page.into_findings().into_iter().zip(tails).map(|(finding, tail)| Finding { tail, ..finding })
}

/// A known person comes before a guess. A part of their name comes after, since it may be a part of
/// someone else's here. So does a common value, which what stands beside it may support.
fn search_parts(
    page: &mut Page,
    parts: &[Range<usize>],
    is_first: bool,
    inside: Option<scan::Inside>,
) {
    let mut undecided = Vec::new();
    for part in parts {
        run_the_scanners(page, part.clone(), inside);
        undecided.extend(known::scan(page, part.clone()));
        if is_first && page.rules.guesses() {
            address::guess(page, part.clone());
            columns::names::spare_things(page, part.clone());
            scan::capitals::guess(page, part.clone());
            name::guess(page, part.clone());
            name::guess_in_remarks(page, part.clone());
        }
    }
    known::take_the_supported(page, undecided);
    if is_first {
        scan::beside::scan(page);
    }
}

/// An earlier scanner wins where two would overlap: `01055550123@example.com` is an email.
fn run_the_scanners(page: &mut Page, part: Range<usize>, inside: Option<scan::Inside>) {
    secret::scan(page, part.clone());
    email::scan(page, part.clone());
    if let Some(inside) = inside {
        scan::base64::scan(page, part.clone(), inside);
    }
    columns::take_whole_cells(page, part.clone());
    scan::spread::scan(page, part.clone());
    scan::number::scan(page, part.clone());
    columns::names::take(page, part.clone());
    scan::field::scan(page, part.clone());
    for scan in kinds::ALL.iter().filter_map(|spec| spec.scan) {
        scan(page, part.clone());
    }
    private::scan(page, part);
}

/// Returns what a value is known by. A guess is known only as a whole.
pub fn keys_of(kind: Kind, normal: &str, basis: Basis) -> Vec<String> {
    let mut keys = known::keys(kind, normal, basis);
    if basis == Basis::Guess {
        keys.retain(|key| *key == skeleton::key(normal));
    }
    keys
}

/// Returns what a finding is known by in the rest of its text. One that has a shape is found by that.
fn keys(finding: &Finding) -> Vec<String> {
    if finding.form == Form::Damaged || finding.basis == Basis::Shape {
        return Vec::new();
    }
    keys_of(finding.kind, finding.normal.expose_secret(), finding.basis)
}

/// Returns where the headers of a text's tables are, in order.
pub fn headers(text: &[u8]) -> Vec<Range<usize>> {
    let plain = Plain::new(&[], text, &[]);
    let headers = columns::headers(&plain, &Defaults).into_iter().filter(|span| !span.is_empty());
    headers.map(|span| plain.map.span_back(&span)).collect()
}

/// Whether a known value is hidden wherever it stands. Any other is so common, as a date or a given
/// name is, that it needs support.
pub fn is_distinctive(kind: Kind, normal: &str) -> bool {
    known::is_distinctive(kind, normal)
}

/// Returns each way to read each date in a text, as year, month and day.
pub fn dates(text: &[u8]) -> Vec<[u32; 3]> {
    let mut readings = Vec::new();
    let mut at = 0;
    while let Some(date) = date::next(text, at..text.len()) {
        at = date.span.end;
        readings.extend(date.readings);
    }
    readings
}

/// Makes a hint such as `ta***@example.com` or `010-****-1234` from a value's usual spelling.
pub fn hint(kind: Kind, normal: &str) -> String {
    (kinds::of(kind).hint)(normal)
}

fn find_by_default(text: &str) -> Vec<Finding> {
    find(Text { bytes: text.as_bytes(), ..Text::default() }, &Defaults)
}

/// Returns where the values are that need neither a guess nor the vault.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    find_by_default(text).into_iter().map(|finding| finding.span)
}

/// Returns the addresses and phone numbers in a text, as they are typed.
pub fn contacts(text: &str) -> impl Iterator<Item = &str> {
    let found = find_by_default(text).into_iter();
    found
        .filter(|found| matches!(found.kind, Kind::Email | Kind::Phone))
        .map(|found| &text[found.span])
}

/// Returns the label that an OCR engine has misread by one character, or `None` for any other text.
pub fn mended_label(read: &str) -> Option<String> {
    kinds::words().mended(read)
}

/// What some words say of the value after them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Labelling {
    NoLabel,
    /// They name something that is not personal, such as an amount.
    Harmless,
    Personal(Kind),
}

pub fn labelling(text: &str) -> Labelling {
    let Some(label) = context::label::before(format!("{text}: ").as_bytes(), kinds::words()) else {
        return Labelling::NoLabel;
    };
    let is_korean = text.contains(is_hangul);
    match label.topic {
        context::Topic::Kind(kind) => Labelling::Personal(kind),
        context::Topic::Identity if text.is_ascii() => Labelling::Personal(Kind::Ssn),
        context::Topic::Identity if is_korean => Labelling::Personal(Kind::Rrn),
        context::Topic::Identity => Labelling::Personal(Kind::TwId),
        _ => Labelling::Harmless,
    }
}

/// Returns the text with each escape, entity and lookalike as the character that it stands for.
pub fn respelt(text: &[u8]) -> Vec<u8> {
    Plain::new(&[], text, &[]).text
}

/// Returns the finding that is all of `text`, if there is one.
pub fn whole(text: &str) -> Option<Finding> {
    find_by_default(text).pop().filter(|finding| finding.span == (0..text.len()))
}

/// Replaces each value by the name of its kind. This is for where the settings are not at hand.
pub fn redact(text: &str) -> String {
    let mut redacted = text.to_owned();
    for finding in find_by_default(text).iter().rev() {
        redacted.replace_range(finding.span.clone(), &format!("<{}>", finding.kind.name()));
    }
    redacted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_shows_only_the_edges() {
        assert_eq!(hint(Kind::Email, "tae.oh@example.com"), "ta***@example.com");
        assert_eq!(hint(Kind::Email, "t@example.com"), "***@example.com");
        assert_eq!(hint(Kind::Phone, "010-5550-1234"), "010-****-1234");
        assert_eq!(hint(Kind::Rrn, "900214-1234567"), "90****-*******");
        assert_eq!(hint(Kind::Phone, "5550 1234"), "**** 1234");
        assert_eq!(hint(Kind::Card, "4111-1111-1111-1111"), "****-****-****-1111");
        assert_eq!(hint(Kind::Name, "오태양"), "오***");
        assert_eq!(hint(Kind::Secret, "hunter22"), "********");
    }

    #[test]
    fn every_kind_has_its_file() {
        assert!(Kind::ALL.into_iter().all(|kind| kinds::of(kind).kind == kind));
    }
}
