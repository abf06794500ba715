//! Guesses the Chinese and Korean names in a bank's capitals, as in `FPS CR CHAN TAI MAN`. With no
//! small letters to go by, a name is a surname and two syllables among words that are neither.

use std::ops::Range;

use garim_names::{MODEL, lists, parts, public, romanised};

use crate::base::{Basis, Kind, is_among};
use crate::detect::bytes::{alphanumeric_and, around, is_alphanumeric, long_run};
use crate::detect::kinds::name::finding;
use crate::detect::page::Page;

/// No name is shorter than `NG KA HO`.
const SHORTEST: usize = 8;
const REACH: usize = 40;
/// These are spelt as syllables, and a statement has them beside names.
const BANK_WORDS: &str =
    "to by at in on of pay fee bank loan cash atm top up out via non no net chk";
/// After these, the syllables were the name of a shop or a place.
const ENDS_OF_THINGS: &str =
    "ltd limited co company bank restaurant shop store road street rd st estate
    building bldg centre plaza house court market holdings group trading";

static CAPITALS: [bool; 256] = {
    let mut set = alphanumeric_and(b" ");
    let mut at = 0;
    while at < set.len() {
        set[at] &= matches!(at as u8, b'A'..=b'Z' | b' ');
        at += 1;
    }
    set
};

pub fn guess(page: &mut Page, part: Range<usize>) {
    let mut at = part.start;
    while page.rules.is_on(Kind::Name)
        && let Some(run) = long_run(&page.text, at..part.end, &CAPITALS, SHORTEST)
    {
        at = run.end;
        for name in names_in(&page.text, run) {
            let (start, line) = around(&page.text, &name, REACH);
            let in_its_line = name.start - start..name.end - start;
            let found = finding(name, &line[in_its_line.clone()]).by(Basis::Guess);
            if page.rules.hides_public_names() || !public::is_public(line, in_its_line) {
                page.take(found);
            }
        }
    }
}

struct Word {
    span: Range<usize>,
    lower: String,
}

fn words_in(text: &[u8], run: Range<usize>) -> Vec<Word> {
    let mut words = Vec::new();
    let mut start = run.start;
    for word in text[run].split(|byte| *byte == b' ') {
        let span = start..start + word.len();
        start = span.end + 1;
        let is_whole = !text[..span.start].last().is_some_and(is_alphanumeric)
            && !text.get(span.end).is_some_and(is_alphanumeric);
        // An empty word stands for any gap, which ends a name.
        if is_whole && !word.is_empty() {
            words.push(Word { span, lower: String::from_utf8_lossy(word).to_lowercase() });
        } else if words.last().is_some_and(|last: &Word| !last.lower.is_empty()) {
            words.push(Word { span, lower: String::new() });
        }
    }
    words
}

fn names_in(text: &[u8], run: Range<usize>) -> Vec<Range<usize>> {
    let words = words_in(text, run);
    let is_a_syllable = |word: &Word| romanised::is_one_syllable(&word.lower);
    let mut names = Vec::new();
    let mut at = 0;
    while at + 2 < words.len() {
        let count = words[at..].iter().take_while(|word| is_a_syllable(word)).count();
        if let Some(name) = name_among(&words, at..at + count) {
            names.push(words[name.start].span.start..words[name.end - 1].span.end);
        }
        at += count.max(1);
    }
    names
}

/// Returns which of some words are a name, given that they are all syllables.
fn name_among(words: &[Word], mut name: Range<usize>) -> Option<Range<usize>> {
    let is_a_surname = |at: usize| romanised::surname(&words[at].lower).is_some();
    let is_the_banks = |at: usize| is_among(BANK_WORDS, &words[at].lower);
    while name.len() > 3 && is_the_banks(name.start)
        || name.len() == 3 && is_the_banks(name.start) && !is_a_surname(name.start)
    {
        name.start += 1;
    }
    while name.len() > 3 && is_the_banks(name.end - 1) {
        name.end -= 1;
    }
    if !(3..=5).contains(&name.len()) || !is_a_surname(name.start) && !is_a_surname(name.end - 1) {
        return None;
    }
    let syllables = Vec::from_iter(words[name.clone()].iter().map(|word| word.lower.as_str()));
    let next = words.get(name.end).map_or("", |word| &word.lower);
    if is_a_place(&syllables) || is_english(&syllables) || is_among(ENDS_OF_THINGS, next) {
        return None;
    }
    // An English name may stand at either end, as in `HO WING YAN GRACE`.
    let before = name.start.checked_sub(1).map_or("", |at| &words[at].lower);
    let [has_before, has_after] = [before, next].map(parts::is_a_western_given_name);
    Some(name.start - usize::from(has_before)..name.end + usize::from(has_after))
}

fn is_a_place(syllables: &[&str]) -> bool {
    let phrase = syllables.join(" ");
    lists::PLACES.split(',').any(|place| place.trim().eq_ignore_ascii_case(&phrase))
}

fn is_english(syllables: &[&str]) -> bool {
    // `ON` and `TO` are common in given names too.
    let is_the_banks = |word: &&str| !matches!(*word, "on" | "to") && is_among(BANK_WORDS, word);
    let is_everyday = |word: &&str| {
        MODEL.is_everyday(word) && romanised::surname(word) != Some(romanised::Surname::Plain)
    };
    let surnames = || syllables.iter().filter(|word| romanised::surname(word).is_some()).count();
    syllables[1..].iter().any(is_the_banks) || syllables.iter().all(is_everyday) && surnames() < 2
}
