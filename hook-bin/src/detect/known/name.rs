//! A known name, and the parts of it that a person goes by.

use std::ops::Range;

use garim_names::MODEL;
use garim_names::lists::KOREAN_LONG_SURNAMES;
use garim_names::script::Script;
use secrecy::ExposeSecret;

use super::Sighting;
use crate::base::{Basis, Kind, is_among};
use crate::detect::bytes::{around, char_at, char_before, is_blank};
use crate::detect::finding::Finding;
use crate::detect::kinds::name::{finding, is_a_title};
use crate::detect::page::Page;
use crate::detect::skeleton;

/// How far around a known name its support is looked for.
const REACH: usize = 60;
/// The score at which the surroundings support a known name that is also an everyday word.
const SUPPORTED: f32 = -2.5;
/// For a part of a name, and for what was only guessed.
const WELL_SUPPORTED: f32 = -1.0;

/// The whole, surname first or last, and each part that people go by.
fn parts(name: &str) -> Vec<String> {
    let words = Vec::from_iter(
        name.split([' ', ',', ';', '·', '‧', '・']).filter(|word| word.chars().count() > 1),
    );
    match words[..] {
        [whole] if !whole.starts_with(|c| Script::of(c) == Some(Script::Latin)) => {
            let letters = Vec::from_iter(whole.chars());
            let has_long_surname = letters.len() == 4
                && (KOREAN_LONG_SURNAMES.contains(&whole[..whole.len() / 2])
                    || Script::of(letters[0]) == Some(Script::Han));
            Vec::from_iter(
                (letters.len() == 3 || has_long_surname)
                    .then(|| String::from_iter(&letters[letters.len() - 2..])),
            )
        }
        [first, ref middle @ .., last] => {
            let turned = [
                [&[last, first], middle].concat().join(" "),
                [middle, &[last, first]].concat().join(" "),
            ];
            words.iter().map(|word| (*word).to_owned()).chain(turned).collect()
        }
        _ => Vec::new(),
    }
}

pub fn keys(normal: &str) -> Vec<String> {
    let mut keys = Vec::from_iter(
        parts(normal).iter().map(|part| skeleton::key(part)).chain([skeleton::key(normal)]),
    );
    keys.dedup();
    keys
}

pub fn locate(page: &Page, Sighting { span, known, is_a_part }: &Sighting) -> Option<Finding> {
    let (typed, normal) =
        (str::from_utf8(&page.text[span.clone()]).ok()?, known.normal.expose_secret());
    let (script, key) = (Script::of(typed.chars().next()?)?, skeleton::of(typed));
    // With its words in another order, it is still the whole name.
    let is_whole = !is_a_part || key.len() == skeleton::of(normal).len();
    let words = typed.split(|c| skeleton::fold(c).is_none()).filter(|word| !word.is_empty());
    let edges = [char_before(&page.text, span.start), char_at(&page.text, span.end)]
        .map(|c| c.and_then(Script::of) != Some(script));
    let is_apart = |c: Option<char>| {
        c.is_none_or(|c| ",;|\t\r\n\"'/".contains(c) || c.is_ascii() && is_blank(&(c as u8)))
    };
    let has_its_cell = is_apart(char_before(
        page.text[..span.start].trim_ascii_end(),
        page.text[..span.start].trim_ascii_end().len(),
    )) && is_apart(char_at(&page.text, span.end))
        || page.text[..span.start].ends_with(b"  ")
        || page.is_alone(span);
    let is_plain = match script {
        _ if !skeleton::has_its_words(typed, if is_whole { normal } else { &key }) => return None,
        Script::Latin if words.clone().count() > 1 => {
            typed.starts_with(char::is_uppercase)
                || !words.clone().all(|word| MODEL.is_everyday(word))
        }
        Script::Latin => {
            key.len() > 3
                && !MODEL.is_everyday(typed)
                && (known.basis != Basis::Guess
                    || typed.starts_with(char::is_uppercase)
                        && is_supported(page, span, WELL_SUPPORTED))
        }
        _ if words.count() > 1 && !edges[0] => return None,
        _ if key.chars().count() > 2 => !MODEL.is_everyday(&key) || has_its_cell,
        Script::Hangul => {
            edges[0]
                && (!MODEL.is_everyday(&key) && (edges[1] || is_whole) || is_whole && has_its_cell)
        }
        Script::Han => edges == [true; 2] && (!MODEL.is_everyday(&key) || is_whole && has_its_cell),
    };
    let is_in_a_list = script == Script::Latin
        && is_whole
        && has_its_cell
        && known.basis != Basis::Guess
        && typed == normal;
    (is_plain
        || is_in_a_list
        || is_supported(
            page,
            span,
            if is_whole && known.basis != Basis::Guess { SUPPORTED } else { WELL_SUPPORTED },
        ))
    .then(|| {
        if is_whole {
            Finding::new(Kind::Name, span.clone(), normal)
        } else {
            finding(span.clone(), typed)
        }
    })
}

fn is_supported(page: &Page, span: &Range<usize>, least: f32) -> bool {
    let (start, text) = around(&page.text, span, REACH);
    let before = text[..span.start - start]
        .strip_suffix(' ')
        .and_then(|before| before.rsplit(' ').next())
        .unwrap_or_default();
    let is_addressed = before.is_ascii()
        && (is_a_title(before) || is_among("Dear Hi Hello", before))
        && page.text[span.start].is_ascii_uppercase();
    let after = text[span.end - start..].trim_start_matches(' ');
    let is_titled =
        after.char_indices().skip(2).take(2).map(|(end, _)| end).chain([after.len()]).any(|end| {
            (4..=9).contains(&end)
                && !after.starts_with(|c: char| c.is_ascii())
                && is_a_title(&after[..end])
        });
    if is_addressed || is_titled && least == SUPPORTED {
        return true;
    }
    MODEL.score_of(text, span.start - start..span.end - start).is_some_and(|score| score > least)
}
