//! What is the same in all the ways that a word or a number is typed: its characters in one case,
//! without accents, spaces or joining marks.

use std::ops::Range;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::bytes::char_at;

/// A longer value is known by its start.
pub const LONGEST_KEY: usize = 63;
/// Room for a line break, a line number and an indent.
const WIDEST_GAP: usize = 24;

/// Whether this is a space, or a mark that joins or parts words. An accent is not.
pub fn is_only_between(c: char) -> bool {
    fold(c).is_none() && !is_combining_mark(c)
}

/// `None` for what only stands between.
pub fn fold(c: char) -> Option<char> {
    match c {
        'a'..='z' | '0'..='9' | '가'..='힣' | '一'..='鿿' => Some(c),
        'A'..='Z' => Some(c.to_ascii_lowercase()),
        ' ' | '\t' | '\r' | '\n' | '_' | '-' | '.' | ',' | '\'' | '(' | ')' | '/' => None,
        '’' | '‘' | 'ʼ' | '·' | '‧' | '・' | '，' => None,
        _ if is_combining_mark(c) => None,
        _ => {
            let mut base = None;
            decompose_canonical(c, |part| _ = base.get_or_insert(part));
            base?.to_lowercase().next()
        }
    }
}

pub fn of(text: &str) -> String {
    text.chars().filter_map(fold).collect()
}

/// What a value is looked up by. A spreadsheet may have dropped a number's leading zeros.
pub fn key(text: &str) -> String {
    text.chars().filter_map(fold).skip_while(|c| *c == '0').take(LONGEST_KEY).collect()
}

/// The first three letters or digits of a key, or its first two wider characters, as a number. A key
/// of two letters is its own head.
pub fn head(mut key: impl Iterator<Item = char>) -> Option<u64> {
    let (first, second) = (key.next()?, key.next()?);
    let third = if first.is_ascii() { key.next().unwrap_or('\0') } else { '\0' };
    Some(u64::from(first) << 42 | u64::from(second) << 21 | u64::from(third))
}

/// Whether a word may end between these two. In Korean and Chinese it always may.
pub fn is_an_edge(before: char, after: char) -> bool {
    let is_letter =
        |c: char| c.is_lowercase() || c.is_uppercase() || !c.is_ascii() && is_combining_mark(c);
    let runs_on = before.is_ascii_digit() && after.is_ascii_digit()
        || is_letter(before)
            && is_letter(after)
            && !(before.is_lowercase() && after.is_uppercase());
    !runs_on
}

/// The skeleton of a text from `at` on, with the place of each character. It ends at a wide gap.
pub fn read(text: &[u8], mut at: usize) -> impl Iterator<Item = (char, Range<usize>)> + Clone {
    std::iter::from_fn(move || {
        let limit = at + WIDEST_GAP;
        loop {
            let (c, start) = (char_at(text, at).filter(|_| at <= limit)?, at);
            at += c.len_utf8();
            if let Some(folded) = fold(c) {
                while let Some(accent) =
                    char_at(text, at).filter(|c| !c.is_ascii() && is_combining_mark(*c))
                {
                    at += accent.len_utf8();
                }
                return Some((folded, start..at));
            }
        }
    })
}

/// Whether `typed` has no more words than `value`, unless a line has ended in one.
pub fn has_its_words(typed: &str, value: &str) -> bool {
    let words = |text: &str| text.split(is_only_between).filter(|word| !word.is_empty()).count();
    let is_spaced_freely = !typed.contains(|c: char| c.is_lowercase() || c.is_uppercase());
    let breaks = typed.matches('\n').count();
    let stray = |mark: char| typed.contains(mark) && !value.contains(mark);
    (is_spaced_freely || words(typed) <= words(value) + breaks)
        && breaks <= 1
        && !(is_spaced_freely && ['.', ',', '，', '/', '(', ')'].into_iter().any(stray))
}
