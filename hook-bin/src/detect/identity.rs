//! Decides whether two spellings are one value, and so may share a tag's digits.
//!
//! Looking a value up is loose: it drops accents, spaces and marks. That is too loose for naming it.
//! `37-2` and `372` are two houses, and `Hà` and `Hạ` are two people. When in doubt, a spelling is a
//! value of its own, which costs one more tag and never writes one person's data for another's.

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
            if matches!(c, '-' | '/') || gap.is_none() {
                gap = Some(if matches!(c, '-' | '/') { c } else { ' ' });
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

/// The surname may come first or last.
fn is_the_same_name(usual: &str, typed: &str) -> bool {
    let typed = essentials(typed);
    let mut words = Vec::from_iter(usual.split([' ', ',']).filter(|word| !word.is_empty()));
    let mut orders = vec![words.concat()];
    if words.len() > 1 {
        words.rotate_left(1);
        orders.push(words.concat());
        words.rotate_right(2);
        orders.push(words.concat());
    }
    orders.iter().any(|order| essentials(order) == typed)
}
