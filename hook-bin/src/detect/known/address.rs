//! Locates a known address, unless it is only the start of another.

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
/// A Korean or Chinese character says more, so fewer are enough.
const SHORTEST_OUTSIDE_ASCII: usize = 4;

pub fn locate(
    page: &Page,
    Sighting { span, known, .. }: &Sighting,
) -> Option<(Range<usize>, Need)> {
    let normal = known.normal.expose_secret();
    if !is_distinctive(normal) {
        return None;
    }
    let has_its_closing_mark =
        normal.ends_with([')', '.']) && char_at(&page.text, span.end) == normal.chars().last();
    let end = span.end + usize::from(has_its_closing_mark);
    if page.rules.guesses() && goes_on_past(page, span, end) {
        return None;
    }
    Some((span.start..end, Need::Nothing))
}

fn is_distinctive(normal: &str) -> bool {
    let shortest = if normal.is_ascii() { SHORTEST_KNOWN } else { SHORTEST_OUTSIDE_ASCII };
    skeleton::of(normal).chars().count() >= shortest && normal.contains(char::is_alphabetic)
}

/// The same street and number may go on here to another flat.
fn goes_on_past(page: &Page, span: &Range<usize>, end: usize) -> bool {
    let (start, text) = around(&page.text, span, REACH);
    find(text).iter().any(|other| start + other.start <= span.start && start + other.end > end)
}
