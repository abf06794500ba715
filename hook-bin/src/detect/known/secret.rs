//! A known password or key.

use std::ops::Range;

use memchr::memmem;
use secrecy::ExposeSecret;

use super::{Need, Sighting};
use crate::detect::page::Page;
use crate::detect::skeleton;

/// Inside other text, a secret's first and last letters may run on. What lies between does not.
pub fn other_keys(normal: &str) -> Vec<String> {
    let letters = Vec::from_iter(normal.char_indices());
    let mut edges = letters.windows(2).filter_map(|pair| match *pair {
        [(_, before), (at, after)] if skeleton::is_an_edge(before, after) => Some(at),
        _ => None,
    });
    let first = edges.next();
    let last = edges.next_back();
    let parts = [
        first.map(|first| &normal[first..]),
        last.or(first).map(|last| &normal[..last]),
        first.zip(last).map(|(first, last)| &normal[first..last]),
    ];
    parts.into_iter().flatten().map(skeleton::key).collect()
}

pub fn locate(
    page: &Page,
    Sighting { span, known, .. }: &Sighting,
) -> Option<(Range<usize>, Need)> {
    let normal = known.normal.expose_secret();
    let from = span.end.saturating_sub(normal.len());
    let to = page.text.len().min(span.start + normal.len());
    let start = from + memmem::find(page.text.get(from..to)?, normal.as_bytes())?;
    Some((start..start + normal.len(), need(normal)))
}

/// A password may be a word such as `postgres`, or a few digits.
pub fn need(normal: &str) -> Need {
    const SHORTEST_ALONE: usize = 8;
    const LONGEST_WORD: usize = 12;
    let letters = normal.bytes().filter(u8::is_ascii_alphabetic).count();
    let has_one_case = normal.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
        || normal.bytes().all(|byte| byte.is_ascii_uppercase());
    if normal.len() < SHORTEST_ALONE && letters < 2 {
        Need::SupportInPlace
    } else if has_one_case && normal.len() <= LONGEST_WORD {
        Need::AnySupport
    } else {
        Need::Nothing
    }
}
