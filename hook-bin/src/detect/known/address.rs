//! A known address.

use std::ops::Range;

use secrecy::ExposeSecret;

use super::{Need, Sighting};
use crate::detect::bytes::{around, char_at};
use crate::detect::kinds::address::find;
use crate::detect::page::Page;
use crate::detect::skeleton;

/// How far around a known address a longer one is looked for.
const REACH: usize = 128;
/// With fewer characters, as a postcode or a flat's number has, a known address turns up by chance.
const SHORTEST_KNOWN: usize = 6;

pub fn locate(
    page: &Page,
    Sighting { span, known, .. }: &Sighting,
) -> Option<(Range<usize>, Need)> {
    let normal = known.normal.expose_secret();
    let end = span.end
        + usize::from(
            normal.ends_with([')', '.']) && char_at(&page.text, span.end) == normal.chars().last(),
        );
    // The same street and number may go on here to another flat.
    let (start, text) = around(&page.text, span, REACH);
    let goes_on = || {
        page.rules.guesses()
            && find(text)
                .iter()
                .any(|other| start + other.start <= span.start && start + other.end > end)
    };
    let is_long_enough = skeleton::of(normal).chars().count()
        >= SHORTEST_KNOWN - 2 * usize::from(!normal.is_ascii());
    (is_long_enough && normal.contains(char::is_alphabetic) && !goes_on())
        .then_some((span.start..end, Need::Nothing))
}
