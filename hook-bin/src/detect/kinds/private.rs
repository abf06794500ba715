//! The person's own words and patterns. The usual spelling is in small letters.

use std::ops::Range;

use crate::base::Kind;
use crate::detect::bytes::is_blank;
use crate::detect::finding::Finding;
use crate::detect::hint;
use crate::detect::identity::is_the_same;
use crate::detect::page::Page;
use crate::detect::spec::Spec;

pub const SPEC: Spec = Spec { hint: hint::first_character, ..Spec::of(Kind::Private) };

pub fn scan(page: &mut Page, part: Range<usize>) {
    let Some(own) = page.rules.own() else { return };
    for (span, word) in own.find(&page.text[part.clone()]) {
        // A match may run over a tag, or over an earlier match.
        let mut start = part.start + span.start;
        let end = part.start + span.end;
        while start < end {
            let length = page.text[start..end].iter().position(is_blank).unwrap_or(end - start);
            let value = str::from_utf8(&page.text[start..start + length]).unwrap_or_default();
            if !value.trim().is_empty() {
                let listed = word.filter(|word| is_the_same(Kind::Private, word, value));
                let normal = listed.unwrap_or(value).to_lowercase();
                page.take(Finding::new(Kind::Private, start..start + length, normal));
            }
            start += length + 1;
        }
    }
}
