//! A cell of a column that the person has asked to hide, where it is printed without its header.

use std::ops::Range;

use secrecy::ExposeSecret;

use super::{Need, Sighting};
use crate::base::Kind;
use crate::detect::bytes::trailing;
use crate::detect::identity::is_the_same;
use crate::detect::page::Page;

pub fn locate(
    page: &Page,
    Sighting { span, known, .. }: &Sighting,
) -> Option<(Range<usize>, Need)> {
    if page.rules.own_columns().is_empty() {
        return None;
    }
    let normal = known.normal.expose_secret();
    let start = span.start - trailing(&page.text[..span.start], |byte| *byte == b'0');
    let end =
        span.end + usize::from(normal.ends_with(')') && page.text[span.end..].starts_with(b")"));
    let typed = str::from_utf8(&page.text[start..end]).ok()?;
    // A figure may have commas in one place and none in another.
    let is_it = is_the_same(Kind::Private, normal, typed)
        || normal.replace(',', "") == typed.replace(',', "");
    is_it.then_some((start..end, Need::AnySupport))
}
