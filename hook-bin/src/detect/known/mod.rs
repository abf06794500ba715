//! Values that have been hidden before. Wherever a word may start, its first characters tell which
//! lengths are worth looking up, so the cost does not grow with how many are known.

mod address;
mod birth;
mod name;
mod number;
mod secret;

use std::ops::Range;

use secrecy::ExposeSecret;

use crate::base::Kind;
use crate::detect::bytes::{char_at, is_blank};
use crate::detect::finding::{Finding, Known};
use crate::detect::identity::is_the_same;
use crate::detect::kinds;
use crate::detect::page::Page;
use crate::detect::skeleton::{self, LONGEST_KEY};

pub struct Sighting<'a> {
    span: Range<usize>,
    known: &'a Known,
    /// The key is that of a part of the value.
    is_a_part: bool,
}

/// What a value is known by once it has been hidden, from its usual spelling.
pub fn keys(kind: Kind, normal: &str) -> Vec<String> {
    match kind {
        // An email is found by its shape. The person's own words are found by the settings alone,
        // so that taking one off the list ends its hiding.
        Kind::Email | Kind::Private => Vec::new(),
        Kind::Name => name::keys(normal),
        Kind::Secret => secret::keys(normal),
        _ => vec![skeleton::key(normal)],
    }
}

pub fn is_distinctive(kind: Kind, normal: &str) -> bool {
    let length = skeleton::key(normal).chars().count();
    match kind {
        Kind::Birth | Kind::Private => false,
        Kind::Name if normal.is_ascii() => normal.contains(' '),
        Kind::Name => length > 2,
        Kind::Secret => length >= 8 && !normal.chars().all(char::is_alphabetic),
        _ => length >= 7 && !normal.ends_with("000"),
    }
}

/// The value, if it is really there where one of its keys is.
fn locate(page: &Page, sighting: &Sighting) -> Option<Finding> {
    match sighting.known.kind {
        Kind::Name => name::locate(page, sighting),
        Kind::Address => address::locate(page, sighting),
        Kind::Birth => birth::locate(page, sighting),
        Kind::Secret => secret::locate(page, sighting),
        _ => number::locate(page, sighting),
    }
}

/// Takes whole values, and returns the parts of values.
pub fn scan(page: &mut Page, part: Range<usize>) -> Vec<Finding> {
    if page.knows_any() {
        kinds::birth::take_dates(page, part.clone(), birth::recognise);
    }
    let (mut parts, mut at, mut before) = (Vec::<Finding>::new(), part.start, ' ');
    let mut is_after_zeros = false;
    while page.knows_any() && at < part.end {
        let Some(c) = char_at(&page.text, at) else {
            at += 1;
            continue;
        };
        let starts = (is_after_zeros || skeleton::is_an_edge(before, c))
            && skeleton::fold(c).is_some()
            && !is_blank(&page.text[at]);
        (before, is_after_zeros) = (c, starts && c == '0');
        match (starts && c != '0').then(|| longest(page, at)).flatten() {
            Some((finding, false)) => (at, before) = (page.take(finding), ' '),
            found => {
                parts.extend(found.map(|(finding, _)| finding));
                at += c.len_utf8();
            }
        }
    }
    parts
}

/// With whether it is only a part.
fn longest(page: &Page, at: usize) -> Option<(Finding, bool)> {
    let units = skeleton::read(&page.text, at);
    let lengths = Some(page.lengths(skeleton::head(units.clone().map(|(c, _)| c))?))
        .filter(|all| *all != 0)?;
    let (mut key, mut ends) = (String::new(), Vec::new());
    for ((c, place), length) in units.take(lengths.ilog2() as usize).zip(1..) {
        key.push(c);
        let typed = [place.start, place.end].map(|at| char_at(&page.text, at).unwrap_or(' '));
        if lengths >> length & 1 == 1
            && (length == LONGEST_KEY || skeleton::is_an_edge(typed[0], typed[1]))
        {
            ends.push((key.len(), place.end));
        }
    }
    ends.into_iter().rev().find_map(|(length, end)| {
        let key = &key[..length];
        let mut found = page.recall(key).into_iter().filter_map(|known| {
            let normal = known.normal.expose_secret();
            let is_a_part = skeleton::key(normal) != key;
            let end = if is_a_part { end } else { end_of(page, at, normal).unwrap_or(end) };
            page.wants(known.kind, normal).then_some(())?;
            let finding = locate(page, &Sighting { span: at..end, known: &known, is_a_part })?;
            let is_whole = finding.normal.expose_secret() == normal;
            let finding = if is_whole { with_its_identity(page, finding)? } else { finding };
            let is_known = finding.normal.expose_secret() == normal;
            let is_free = finding.span.start >= page.body().start
                && !page.text[finding.span.clone()].iter().any(is_blank);
            is_free.then(|| (Finding { basis: known.basis, is_known, ..finding }, !is_whole))
        });
        let first = found.next()?;
        Some(if first.1 { found.find(|(_, is_a_part)| !is_a_part).unwrap_or(first) } else { first })
    })
}

/// What was found under a known value's key is a value of its own, unless it is the same.
fn with_its_identity(page: &Page, finding: Finding) -> Option<Finding> {
    let typed = str::from_utf8(&page.text[finding.span.clone()]).ok()?;
    if is_the_same(finding.kind, finding.normal.expose_secret(), typed) {
        return Some(finding);
    }
    Some(Finding { normal: typed.into(), ..finding })
}

/// A long value goes on after its key.
fn end_of(page: &Page, at: usize, normal: &str) -> Option<usize> {
    let value = normal.chars().filter_map(skeleton::fold).skip_while(|c| *c == '0');
    let same =
        skeleton::read(&page.text, at).zip(value).take_while(|((typed, _), own)| typed == own);
    same.last().map(|((_, place), _)| place.end)
}
