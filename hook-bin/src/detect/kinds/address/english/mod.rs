//! Addresses in Latin letters. One is a list of parts between commas: flats, buildings, a street,
//! places and a postcode. The places stay readable, so a postcode is a value of its own.

mod line;
mod lists;
mod readings;

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::detect::bytes::{is_one_of, position};
use line::{Line, Postcode, end_of_the_word};
use lists::{STREETS, UNITS};

/// An address goes at most this many bytes to each side of the word that tells it.
const REACH: usize = 200;
/// A postcode belongs to an address that has ended at most this many bytes before it.
const POSTCODE_REACH: usize = 60;
const LONGEST_LISTED: usize = 16;

pub fn find(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for passage in promising_passages(text) {
        let spans = find_in(&text[passage.clone()]).into_iter();
        found.extend(spans.map(|span| passage.start + span.start..passage.start + span.end));
    }
    found
}

/// Returns the text around each word that could be a street, a flat or a postcode. Most texts have few.
fn promising_passages(text: &str) -> Vec<Range<usize>> {
    let bytes = text.as_bytes();
    let mut passages = Vec::<Range<usize>>::new();
    let mut at = 0;
    while let Some(gap) = position(&bytes[at..], |byte| byte.wrapping_sub(b'A') < 26) {
        let capital = at + gap;
        at = end_of_the_word(text, capital);
        if !is_promising(&bytes[capital..at], &bytes[at..]) {
            continue;
        }
        let start = text.floor_char_boundary(capital.saturating_sub(REACH));
        let end = text.ceil_char_boundary(at + REACH);
        match passages.last_mut() {
            Some(last) if last.end >= start => last.end = end,
            _ => passages.push(start..end),
        }
    }
    passages
}

/// Whether a word could tell an address. The word is given from its first capital on.
fn is_promising(word: &[u8], after: &[u8]) -> bool {
    let is_before_a_number =
        matches!(after, [b' ', b'0'..=b'9', ..] | [b'.', b' ', b'0'..=b'9', ..]);
    match word {
        // These end a floor, such as `5/F`, or a Korean road.
        [.., b'F'] | [.., b'r', b'o'] | [.., b'g', b'i', b'l'] => true,
        // This is a state before its ZIP code, or the first half of a British postcode.
        [_, b'A'..=b'Z' | b'0'..=b'9', ..] if word.len() <= 4 && is_before_a_number => true,
        _ => is_a_street_or_a_unit(word),
    }
}

fn is_a_street_or_a_unit(word: &[u8]) -> bool {
    static ALL: LazyLock<FxHashSet<&[u8]>> =
        LazyLock::new(|| STREETS.iter().chain(UNITS).map(|word| word.as_bytes()).collect());
    let mut room = [0; LONGEST_LISTED];
    let Some(small) = room.get_mut(..word.len()) else { return false };
    small.copy_from_slice(word);
    small.make_ascii_lowercase();
    ALL.contains(&*small)
}

fn find_in(text: &str) -> Vec<Range<usize>> {
    let line = Line::new(text);
    let mut found = Vec::<Range<usize>>::new();
    for at in 0..line.words.len() {
        if line.word(at).starts_with(char::is_lowercase) {
            continue;
        }
        let postcode = line.postcode(at).map(|postcode| match postcode {
            Postcode::Zip => at..=at,
            Postcode::British => at..=at + 1,
        });
        let mut address = line.by_street(at).or_else(|| line.by_units(at));
        let follows_an_address =
            found.last().is_some_and(|last| line.words[at].start <= last.end + POSTCODE_REACH);
        if address.is_none() && !follows_an_address {
            address = line.by_postcode(at);
        }
        for words in address.into_iter().chain(postcode) {
            let span = line.words[*words.start()].start..line.words[*words.end()].end;
            add_merged(&mut found, span);
        }
    }
    found
}

/// Adds a span, and makes one of it and those that it overlaps.
fn add_merged(found: &mut Vec<Range<usize>>, mut span: Range<usize>) {
    while let Some(other) = found.pop_if(|other| other.end > span.start) {
        span = span.start.min(other.start)..span.end.max(other.end);
    }
    found.push(span);
}

/// Reads what a label calls an address, though it has no known form. The address ends with the
/// first part that has a number or a street.
pub fn without_its_town(value: &str) -> Option<Range<usize>> {
    let mut end = 0;
    for part in value.split_inclusive([',', ';']) {
        end += part.len();
        if has_a_number_or_a_street(part) {
            let is_words = part.trim().contains(' ')
                && part.contains(char::is_uppercase)
                && !value.contains(['(', '[', '<', '$']);
            let address = value[..end].trim_end_matches([',', ';']);
            return is_words.then_some(0..address.len());
        }
    }
    None
}

fn has_a_number_or_a_street(part: &str) -> bool {
    let is_a_street = |word: &str| is_one_of(word.trim_end_matches(',').as_bytes(), STREETS);
    part.contains(|c: char| c.is_ascii_digit()) || part.split(' ').skip(1).any(is_a_street)
}
