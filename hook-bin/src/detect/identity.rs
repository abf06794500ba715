//! Decides whether two spellings are one value, and so may share a tag's digits.
//!
//! Looking a value up is loose: it drops accents, spaces and marks. That is too loose for naming it.
//! `37-2` and `372` are two houses, and `Hà` and `Hạ` are two people. When in doubt, a spelling is a
//! value of its own, which costs one more tag and never writes one person's data for another's.

use garim_names::parts;
use unicode_normalization::UnicodeNormalization;

use super::skeleton;
use crate::base::Kind;

/// Whether `typed` is only another way to write `usual`, which is a value of this kind.
pub fn is_the_same(kind: Kind, usual: &str, typed: &str) -> bool {
    match kind {
        Kind::Secret | Kind::Email => usual == typed,
        Kind::Name => is_the_same_name(usual, typed),
        Kind::Address | Kind::Birth | Kind::Private => essentials(usual) == essentials(typed),
        _ => is_the_same_number(usual, typed),
    }
}

/// The letters and digits of a text in small letters, with their accents. What stands between two
/// digits is kept too, as a dash, a slash or a space.
fn essentials(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut gap = None;
    for c in text.nfc() {
        if skeleton::is_only_between(c) {
            if matches!(c, '-' | '/') {
                gap = Some(c);
            } else if gap.is_none() {
                gap = Some(' ');
            }
            continue;
        }
        let is_between_digits = c.is_ascii_digit() && kept.ends_with(|c: char| c.is_ascii_digit());
        if let Some(gap) = gap.take()
            && is_between_digits
        {
            kept.push(gap);
        }
        kept.extend(c.to_lowercase());
    }
    kept
}

/// A spreadsheet may have dropped the leading zeros of a number, but it never adds any.
fn is_the_same_number(usual: &str, typed: &str) -> bool {
    let usual = skeleton::of(usual);
    let dropped = usual.strip_suffix(&skeleton::of(typed));
    dropped.is_some_and(|dropped| dropped.bytes().all(|byte| byte == b'0'))
}

/// The surname may come first or last, and a given name may be written as one word or as two.
fn is_the_same_name(usual: &str, typed: &str) -> bool {
    if usual == typed {
        return true;
    }
    let usual_words = words(usual);
    let typed_words = words(typed);
    if usual_words.concat() == typed_words.concat() {
        let has_spaces = usual.contains(|c: char| c.is_lowercase() || c.is_uppercase());
        return !has_spaces || are_parted_alike(&usual_words, &typed_words);
    }
    (1..usual_words.len()).any(|at| {
        let (head, tail) = usual_words.split_at(at);
        let turned = [tail, head].concat();
        turned.concat() == typed_words.concat()
            && are_parted_alike(&turned, &typed_words)
            && is_the_surname_that_moved([usual, typed], [head, tail])
    })
}

/// Returns the words of a name in small letters. `YsoldeBrandvold` is two.
fn words(name: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut before = ' ';
    for c in name.nfc().filter(|c| !"'’".contains(*c)) {
        if skeleton::is_only_between(c) || before.is_lowercase() && c.is_uppercase() {
            words.push(String::new());
        }
        if !skeleton::is_only_between(c)
            && let Some(word) = words.last_mut()
        {
            word.extend(c.to_lowercase());
        }
        before = c;
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Whether one spelling only parts the other's words further. `Li Na` is not `Lina`, which has no
/// surname.
fn are_parted_alike(one: &[String], other: &[String]) -> bool {
    let ends = |words: &[String]| {
        Vec::from_iter((1..words.len()).map(|count| words[..count].concat().len()))
    };
    let (fewer, more) =
        if one.len() < other.len() { (ends(one), ends(other)) } else { (ends(other), ends(one)) };
    fewer.is_empty() == more.is_empty() && fewer.iter().all(|end| more.contains(end))
}

/// `Man Ho Lee` is `Lee Man Ho`, but `Ho Lee Man` is someone else, and so is `Thomas James` for
/// `James Thomas`. Two words in capitals or in a file's name show no order at all.
fn is_the_surname_that_moved(names: [&str; 2], halves: [&[String]; 2]) -> bool {
    let shows_no_order =
        |name: &&str| !name.contains(char::is_lowercase) || !name.contains([' ', ',']);
    if halves.iter().all(|half| half.len() == 1) && names.iter().any(shows_no_order) {
        return true;
    }
    let surnames = names.iter().filter_map(|name| parts::split(name, &[]));
    let surnames = Vec::from_iter(surnames.map(|parts| words(&parts.surname).concat()));
    halves.iter().any(|half| surnames.iter().all(|surname| *surname == half.concat()))
}
