//! A known date of birth.

use secrecy::ExposeSecret;

use super::Sighting;
use crate::base::{Basis, Kind};
use crate::detect::bytes::{is_blank, trailing};
use crate::detect::date::{Date, read};
use crate::detect::finding::Finding;
use crate::detect::page::Page;
use crate::detect::skeleton;

/// How far from a date its owner may stand.
const REACH: usize = 40;

/// The known birth that this date is, in whatever spelling.
pub fn recognise(page: &Page, date: &Date) -> Option<Finding> {
    date.spellings().filter(|_| page.knows_any()).find_map(|normal| {
        let key = skeleton::key(&normal);
        (page.lengths(skeleton::head(key.chars())?) >> key.len() & 1 == 1).then_some(())?;
        let known = page.recall(&key).into_iter().find(|known| known.kind == Kind::Birth)?;
        Some(Finding {
            is_known: true,
            ..Finding::new(Kind::Birth, date.span.clone(), known.normal).by(Basis::Context)
        })
    })
}

/// For one that is known only as it was typed. Six digits alone may be anything.
pub fn locate(page: &Page, Sighting { span, known, .. }: &Sighting) -> Option<Finding> {
    let start = span.start - trailing(&page.text[..span.start], |byte| *byte == b'0');
    let date = read(&page.text, start).filter(|date| date.span.end >= span.end)?;
    let is_beside_a_person = || {
        page.text[start.saturating_sub(REACH)..page.text.len().min(span.end + REACH)]
            .iter()
            .any(is_blank)
    };
    (date.has_marks || page.is_alone(&date.span) || is_beside_a_person())
        .then(|| Finding::new(Kind::Birth, date.span, known.normal.expose_secret()))
}
