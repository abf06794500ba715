//! A known password or key.

use memchr::memmem;
use secrecy::ExposeSecret;

use super::Sighting;
use crate::base::Kind;
use crate::detect::finding::Finding;
use crate::detect::page::Page;
use crate::detect::skeleton;

/// Inside other text, a secret's first and last letters may run on. What lies between does not.
pub fn keys(normal: &str) -> Vec<String> {
    let letters = Vec::from_iter(normal.char_indices());
    let mut edges = letters
        .windows(2)
        .filter(|pair| skeleton::is_an_edge(pair[0].1, pair[1].1))
        .map(|pair| pair[1].0);
    let (first, last) = (edges.next(), edges.next_back());
    let parts = [
        first.map(|first| &normal[first..]),
        last.or(first).map(|last| &normal[..last]),
        first.zip(last).map(|(first, last)| &normal[first..last]),
    ];
    parts.into_iter().flatten().chain([normal]).map(skeleton::key).collect()
}

pub fn locate(page: &Page, Sighting { span, known, .. }: &Sighting) -> Option<Finding> {
    let normal = known.normal.expose_secret();
    let from = span.end.saturating_sub(normal.len());
    let start = from
        + memmem::find(
            &page.text[from..page.text.len().min(span.start + normal.len())],
            normal.as_bytes(),
        )?;
    let span = start..start + normal.len();
    let is_a_pin = normal.len() < 8 && normal.bytes().filter(u8::is_ascii_alphabetic).count() < 2;
    (!is_a_pin || page.cue(&span).is_some_and(|cue| cue.names(Kind::Secret)))
        .then(|| Finding::new(Kind::Secret, span, normal))
}
