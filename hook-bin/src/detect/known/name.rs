//! A known name, and the parts of it that a person goes by.

use std::ops::Range;

use garim_names::lists::{KOREAN_LONG_SURNAMES, NOBODY};
use garim_names::script::Script;
use garim_names::{MODEL, public};
use secrecy::ExposeSecret;

use super::{Need, Sighting};
use crate::base::{Basis, is_among};
use crate::detect::bytes::{around, char_at, char_before, is_blank};
use crate::detect::kinds::name::is_a_title;
use crate::detect::page::Page;
use crate::detect::skeleton;

/// How far around a known name the words are read that show it to be one.
const REACH: usize = 60;
/// The score at which they do so for a whole name that is also an everyday word.
const READS_AS_A_NAME: f32 = -2.5;
/// For a part of a name, and for what was only guessed.
const PLAINLY_READS_AS_A_NAME: f32 = -1.0;

/// The name with its surname at the other end, and each part that people go by.
pub fn other_keys(name: &str) -> Vec<String> {
    let words =
        Vec::from_iter(name.split([' ', ',', ';', '·', '‧', '・']).filter(|word| !word.is_empty()));
    if !name.starts_with(|c| Script::of(c) == Some(Script::Latin))
        && words.concat().chars().count() <= 4
    {
        return Vec::from_iter(given_name(&words.concat()));
    }
    let mut parts = Vec::from_iter(words.iter().map(|word| (*word).to_owned()));
    if let [first, ref middle @ .., last] = words[..] {
        let middle = middle.concat();
        parts.extend([format!("{middle}{last}{first}"), format!("{last}{first}{middle}")]);
        parts.extend([format!("{middle}{last}"), format!("{first}{middle}")]);
    }
    if let Some((surname, given)) = name.split_once(',') {
        parts.push(format!("{given}{surname}"));
    }
    parts.iter().map(|part| skeleton::key(part)).filter(|key| key.chars().count() > 1).collect()
}

/// The key of the given name in a Korean or Chinese name.
fn given_name(name: &str) -> Option<String> {
    let letters = Vec::from_iter(name.chars());
    let has_a_long_surname = letters.len() == 4
        && (is_among(KOREAN_LONG_SURNAMES, &String::from_iter(&letters[..2]))
            || Script::of(letters[0]) == Some(Script::Han));
    if letters.len() != 3 && !has_a_long_surname {
        return None;
    }
    let given = String::from_iter(&letters[letters.len() - 2..]);
    Some(skeleton::key(&given))
}

/// One place where a known name may be.
struct Place<'a> {
    page: &'a Page<'a>,
    span: &'a Range<usize>,
    typed: &'a str,
    /// Without spaces or accents.
    key: String,
    /// It is all of the name, in any order.
    is_whole: bool,
    is_a_guess: bool,
}

pub fn locate(
    page: &Page,
    Sighting { span, known, .. }: &Sighting,
) -> Option<(Range<usize>, Need)> {
    let typed = str::from_utf8(&page.text[span.clone()]).ok()?;
    let normal = known.normal.expose_secret();
    let script = Script::of(typed.chars().next()?)?;
    let key = skeleton::of(typed);
    let is_whole = key.len() == skeleton::of(normal).len();
    let place = Place { page, span, typed, key, is_whole, is_a_guess: known.basis == Basis::Guess };
    if !place.has_the_words_of(normal) {
        return None;
    }
    if place.is_a_guess && place.is_in_an_identifier() {
        return None;
    }
    if !is_whole && place.is_in_a_public_name() {
        return None;
    }
    let need = match script {
        Script::Latin => place.need_in_latin(normal)?,
        _ => place.need_in_the_east(script)?,
    };
    Some((span.clone(), need))
}

impl Place<'_> {
    fn words(&self) -> impl Iterator<Item = &str> {
        self.typed.split(skeleton::is_only_between).filter(|word| !word.is_empty())
    }

    /// `Lee Do Hyun` is `LEE DOHYUN`, but `the rapist` is no name of one word.
    fn has_the_words_of(&self, normal: &str) -> bool {
        let typed = self.typed;
        if skeleton::has_its_words(typed, if self.is_whole { normal } else { &self.key }) {
            return true;
        }
        let has_capitals =
            typed.split_whitespace().all(|word| word.starts_with(char::is_uppercase));
        let spans_cells = typed.contains(['\n', '\t', '(', '/'])
            || typed.contains("  ")
            || (!self.is_whole && typed.contains(','));
        has_capitals && normal.contains(' ') && !spans_cells
    }

    fn need_in_latin(&self, normal: &str) -> Option<Need> {
        let is_capitalised = self.typed.starts_with(char::is_uppercase);
        let is_everyday = self.words().all(|word| MODEL.is_everyday(word));
        if self.words().count() > 1 {
            let need = if self.is_whole { Need::Nothing } else { Need::AnySupport };
            return (is_capitalised || !is_everyday).then_some(need);
        }
        if is_among(NOBODY, &self.key) {
            return is_capitalised.then_some(Need::SupportInPlace);
        }
        if is_capitalised && self.is_addressed() {
            return Some(Need::Nothing);
        }
        if self.is_a_guess {
            return (is_capitalised && self.scores(PLAINLY_READS_AS_A_NAME))
                .then_some(Need::Nothing);
        }
        if is_everyday || self.key.len() <= 3 {
            let is_plain = self.has_its_cell() || self.scores(self.least_score());
            let need = if is_plain { Need::AnySupport } else { Need::SupportInPlace };
            return (is_capitalised || self.typed == normal).then_some(need);
        }
        // A dictionary has Darwin and Austin, which are also the names of much else.
        let is_in_a_dictionary = MODEL.is_a_place(&self.key) || self.key.len() == 4;
        Some(if is_in_a_dictionary { Need::AnySupport } else { Need::Nothing })
    }

    /// Korean and Chinese have no capitals, and a word may end anywhere.
    fn need_in_the_east(&self, script: Script) -> Option<Need> {
        let text = &self.page.text;
        let before = char_before(text, self.span.start).filter(|c| Script::of(*c) == Some(script));
        let goes_on = char_at(text, self.span.end).and_then(Script::of) == Some(script);
        if self.words().count() > 1 && before.is_some() {
            return None;
        }
        let is_long = self.key.chars().count() > 2;
        let is_a_word = MODEL.is_everyday(&self.key)
            || before.is_some_and(|before| self.reads_as_two_words(before));
        let stands_apart = before.is_none() && (script == Script::Hangul || !goes_on);
        let is_distinctive = !is_a_word && (is_long || stands_apart);
        if self.is_whole && (is_distinctive || self.has_its_cell() || self.has_a_title()) {
            return Some(Need::Nothing);
        }
        let is_inside_words = is_long && is_a_word && before.is_some();
        if !is_inside_words && self.scores(self.least_score()) {
            return Some(if self.is_whole { Need::Nothing } else { Need::AnySupport });
        }
        let may_start_here = before.is_none() || script == Script::Han;
        let could_be_it = self.has_its_cell() || (!is_a_word && may_start_here);
        if self.is_a_guess {
            None
        } else if could_be_it {
            Some(Need::AnySupport)
        } else {
            (self.is_whole && is_long && stands_apart).then_some(Need::SupportInPlace)
        }
    }

    /// In `재정지원`, the surname of 정지원 ends one word, and the given name is another.
    fn reads_as_two_words(&self, before: char) -> bool {
        let mut letters = self.key.chars();
        let first_word = String::from_iter([before].into_iter().chain(letters.next()));
        MODEL.is_everyday(&first_word)
            && (letters.clone().count() < 2 || MODEL.is_everyday(letters.as_str()))
    }

    fn has_its_cell(&self) -> bool {
        let is_apart = |byte: Option<&u8>| {
            byte.is_none_or(|byte| b",;|\t\r\n\"'/[]".contains(byte) || is_blank(byte))
        };
        let before = &self.page.text[..self.span.start];
        let after = &self.page.text[self.span.end..];
        let fills_a_cell = self
            .page
            .tables
            .around(self.span.start)
            .is_some_and(|(cell, _)| cell.span == *self.span);
        // `uniq -c` puts a count and one space before each.
        let starts_one = is_apart(before.strip_suffix(b" ").unwrap_or(before).last())
            || matches!(before, [.., b' ' | b'0'..=b'9', b' ']);
        let ends_one =
            is_apart(after.strip_prefix(b" ").unwrap_or(after).first()) || after.starts_with(b"  ");
        fills_a_cell || (starts_one && ends_one)
    }

    fn is_in_an_identifier(&self) -> bool {
        let joins = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let after = &self.page.text[self.span.end..];
        self.typed.is_ascii()
            && (self.page.text[..self.span.start].last().is_some_and(joins)
                || after.first().is_some_and(joins)
                || after.starts_with(b"::")
                || after.starts_with(b"(")
                || !self.typed.starts_with(char::is_uppercase)
                || self.typed.contains('_'))
    }

    /// Its surroundings, and where it is in them.
    fn in_its_line(&self) -> (&str, Range<usize>) {
        let (start, text) = around(&self.page.text, self.span, REACH);
        (text, self.span.start - start..self.span.end - start)
    }

    /// A Mr. Morgan on a list takes nothing from Morgan Stanley.
    fn is_in_a_public_name(&self) -> bool {
        let (text, span) = self.in_its_line();
        public::is_a_piece_of_one(text, span)
    }

    fn is_addressed(&self) -> bool {
        let (text, span) = self.in_its_line();
        let word =
            text[..span.start].strip_suffix(' ').and_then(|before| before.rsplit(' ').next());
        word.is_some_and(|word| {
            word.is_ascii() && (is_a_title(word) || is_among("Dear Hi Hello", word))
        })
    }

    /// Whether a Korean or Chinese title of two or three characters follows it.
    fn has_a_title(&self) -> bool {
        let (text, span) = self.in_its_line();
        let after = text[span.end..].trim_start_matches(' ');
        !after.starts_with(|c: char| c.is_ascii())
            && (2..=3).any(|length| is_a_title(&String::from_iter(after.chars().take(length))))
    }

    fn least_score(&self) -> f32 {
        if self.is_whole && !self.is_a_guess { READS_AS_A_NAME } else { PLAINLY_READS_AS_A_NAME }
    }

    fn scores(&self, least: f32) -> bool {
        let (text, span) = self.in_its_line();
        MODEL.score_of(text, span).is_some_and(|score| score > least)
    }
}
