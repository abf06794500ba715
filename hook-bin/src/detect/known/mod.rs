//! Values that have been hidden before. Wherever a word may start, its first characters tell which
//! lengths are worth looking up, so the cost does not grow with how many are known.
//!
//! A distinctive value is hidden wherever it stands. A common one, such as a date or a given name,
//! needs [`support`]. What is particular to one kind is in its file here.

mod address;
mod birth;
mod name;
mod number;
mod own;
mod secret;
mod support;

use std::ops::Range;

use secrecy::ExposeSecret;

pub use support::take_the_supported;

use crate::base::{Basis, Kind};
use crate::detect::bytes::{char_at, is_blank};
use crate::detect::finding::Finding;
use crate::detect::identity::is_the_same;
use crate::detect::page::Page;
use crate::detect::rules::Known;
use crate::detect::skeleton::{self, LONGEST_KEY};
use support::{Match, Need};

/// A place where the text has one of a known value's keys.
pub struct Sighting<'a> {
    span: Range<usize>,
    known: &'a Known,
    /// The key is not that of the whole value in its usual order.
    is_a_part: bool,
}

/// What a value is known by once it has been hidden, from its usual spelling.
pub fn keys(kind: Kind, normal: &str, basis: Basis) -> Vec<String> {
    let mut keys = match kind {
        // An email is found by its shape. The person's own words are found by the settings alone,
        // so that taking one off the list ends its hiding.
        Kind::Email => return Vec::new(),
        Kind::Private if basis != Basis::Context => return Vec::new(),
        Kind::Private | Kind::Address => Vec::new(),
        Kind::Name => name::other_keys(normal),
        Kind::Secret => secret::other_keys(normal),
        Kind::Birth => birth::other_keys(normal),
        _ => number::other_keys(kind, normal),
    };
    let whole = skeleton::key(normal);
    // Two letters or digits could be anything, unless they are all of a surname such as Ng.
    let is_long_enough = |key: &String| key.len() > 2;
    keys.retain(is_long_enough);
    if kind == Kind::Name || is_long_enough(&whole) {
        keys.push(whole);
    }
    keys.sort_unstable();
    keys.dedup();
    keys
}

pub fn is_distinctive(kind: Kind, normal: &str) -> bool {
    match kind {
        Kind::Birth | Kind::Private => false,
        Kind::Name if normal.is_ascii() => normal.contains(' '),
        Kind::Name => skeleton::key(normal).chars().count() > 2,
        Kind::Secret => secret::need(normal) == Need::Nothing,
        Kind::Email | Kind::Address => true,
        _ => number::is_distinctive(normal.as_bytes()),
    }
}

/// Where the value is, if it is really there where one of its keys is, and what it needs to be hidden.
fn locate(page: &Page, sighting: &Sighting) -> Option<(Range<usize>, Need)> {
    match sighting.known.kind {
        Kind::Name => name::locate(page, sighting),
        Kind::Address => address::locate(page, sighting),
        Kind::Birth => birth::locate(page, sighting),
        Kind::Secret => secret::locate(page, sighting),
        Kind::Private => own::locate(page, sighting),
        _ => number::locate(page, sighting),
    }
}

/// Takes whole values that are distinctive, and returns the rest.
pub fn scan(page: &mut Page, part: Range<usize>) -> Vec<Match> {
    if part == page.body() {
        page.memory.note_a_whole_search();
    }
    if !page.memory.knows_any() {
        return Vec::new();
    }
    let mut undecided = birth::in_any_spelling(page, part.clone());
    let mut at = part.start;
    let mut before = ' ';
    // A key has no zeros at its start, so one may start after any that lead a word.
    let mut is_after_zeros = false;
    while at < part.end {
        let c = match char_at(&page.text, at) {
            Some(c) if !is_blank(&page.text[at]) => c,
            _ => {
                at += 1;
                before = ' ';
                is_after_zeros = false;
                continue;
            }
        };
        let starts =
            (is_after_zeros || skeleton::is_an_edge(before, c)) && skeleton::fold(c).is_some();
        before = c;
        is_after_zeros = starts && c == '0';
        let found = if starts && c != '0' { longest(page, at) } else { None };
        match found {
            Some(found) if found.is_whole && found.need == Need::Nothing => {
                at = page.take(found.finding);
                before = ' ';
            }
            found => {
                undecided.extend(found);
                at += c.len_utf8();
            }
        }
    }
    undecided
}

/// Finds the known value with the longest key that starts here.
fn longest(page: &Page, at: usize) -> Option<Match> {
    let units = skeleton::read(&page.text, at);
    let lengths = key_lengths(page, at);
    if lengths == 0 {
        return None;
    }
    let longest_length = lengths.ilog2() as usize;
    let mut key = String::new();
    let mut ends = Vec::new();
    for ((c, place), length) in units.take(longest_length).zip(1..) {
        key.push(c);
        let is_a_known_length = (lengths >> length) & 1 == 1;
        if is_a_known_length && (length == LONGEST_KEY || ends_a_word(page, &place)) {
            ends.push((key.len(), place.end));
        }
    }
    ends.into_iter().rev().find_map(|(length, end)| best_match(page, at..end, &key[..length]))
}

/// Bit `n` is set if a known key of `n` characters has the head that the text has here.
fn key_lengths(page: &Page, at: usize) -> u64 {
    let among_the_first = |count: usize| {
        let start = skeleton::read(&page.text, at).map(|(c, _)| c).take(count);
        skeleton::head(start).map_or(0, |head| page.memory.lengths(head))
    };
    let could_be_a_short_surname = page.text[at].is_ascii_uppercase()
        && !page.text.get(at + 2).is_some_and(u8::is_ascii_alphanumeric);
    among_the_first(3) | if could_be_a_short_surname { among_the_first(2) } else { 0 }
}

fn ends_a_word(page: &Page, character: &Range<usize>) -> bool {
    let last = char_at(&page.text, character.start).unwrap_or(' ');
    let next = char_at(&page.text, character.end).unwrap_or(' ');
    skeleton::is_an_edge(last, next)
}

/// Among the values with this key, prefers a whole one, then the one that needs the least support,
/// and then one that is the very same as what is typed.
fn best_match(page: &Page, span: Range<usize>, key: &str) -> Option<Match> {
    let all = page.memory.recall(key);
    let matches = all.iter().filter_map(|known| matched(page, span.clone(), key, known));
    matches.min_by_key(|found| (!found.is_whole, found.need, !found.finding.is_known))
}

fn matched(page: &Page, mut span: Range<usize>, key: &str, known: &Known) -> Option<Match> {
    let normal = known.normal.expose_secret();
    if !page.wants(known.kind, normal) {
        return None;
    }
    let is_a_part = skeleton::key(normal) != key;
    if !is_a_part {
        span.end = end_of(page, span.start, normal).unwrap_or(span.end);
    }
    let (span, need) = locate(page, &Sighting { span, known, is_a_part })?;
    let typed = &page.text[span.clone()];
    if span.start < page.body().start || typed.iter().any(is_blank) {
        return None;
    }
    // What is found under a known value's key is a value of its own, unless it is the same.
    let typed = str::from_utf8(typed).ok()?;
    let is_known = is_the_same(known.kind, normal, typed);
    let is_whole = is_known || !is_a_part || key.len() == skeleton::key(normal).len();
    let spelling = if is_known { normal } else { typed };
    let finding = Finding::new(known.kind, span, spelling).by(known.basis);
    Some(Match { finding: Finding { is_known, ..finding }, key: key.to_owned(), need, is_whole })
}

/// Where the text stops agreeing with a value. A long value goes on after its key.
fn end_of(page: &Page, at: usize, normal: &str) -> Option<usize> {
    let value = normal.chars().filter_map(skeleton::fold).skip_while(|c| *c == '0');
    let same =
        skeleton::read(&page.text, at).zip(value).take_while(|((typed, _), own)| typed == own);
    same.last().map(|((_, place), _)| place.end)
}
