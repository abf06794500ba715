//! What could be a value that has been printed without its header, and is none by its own looks.

use garim_names::MODEL;

use super::bytes::{first_digit, leading};
use super::date;
use super::kinds::address;
use super::rules::{Defaults, Rules};

/// As many as a date of birth has, or half of an identity number.
const FEWEST_DIGITS: usize = 6;
/// Far below what a guess must score.
const LEAST_SCORE: f32 = -3.0;
/// As short as a password usually is.
const SHORTEST_CODE: usize = 8;

/// Whether a text has a long number or code, a day of an earlier year, an address or a possible name.
pub fn has_suspects(text: &str) -> bool {
    has_a_suspect_number(text.as_bytes())
        || text.split_whitespace().any(is_a_code)
        || !address::find(text).is_empty()
        || !MODEL.above(text, |_| LEAST_SCORE).is_empty()
}

/// Whether a word mixes letters and digits, as a password or a passport's number does.
fn is_a_code(word: &str) -> bool {
    word.len() >= SHORTEST_CODE
        && word.contains(|c: char| c.is_ascii_digit())
        && word.contains(|c: char| c.is_ascii_alphabetic())
}

fn has_a_suspect_number(text: &[u8]) -> bool {
    let this_year = Defaults.this_year();
    let mut at = 0;
    while let Some(gap) = first_digit(&text[at..]) {
        at += gap;
        if let Some(date) = date::read(text, at).filter(|date| date.has_marks) {
            if date.possible_days().any(|[year, ..]| year < this_year) {
                return true;
            }
            at = date.span.end;
            continue;
        }
        let length = leading(&text[at..], |byte| byte.is_ascii_digit() || b" -".contains(byte));
        if text[at..at + length].iter().filter(|byte| byte.is_ascii_digit()).count()
            >= FEWEST_DIGITS
        {
            return true;
        }
        at += length;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_report_of_a_build_has_none() {
        let this_year = Defaults.this_year();
        let report = format!("{this_year}-03-14 09:26:53 built 12 targets in 3,400 ms, 0 errors");
        assert!(!has_suspects(&report));
        let numbers = ["5550 1234", "R7 702-118-4455660", "17/03/85", "1985-03-17", "2024-11-02"];
        let words = ["Oriel Hartley", "plum!Tree42", "서울특별시 마포구 월드컵북로 21"];
        for text in numbers.into_iter().chain(words) {
            assert!(has_suspects(text), "{text}");
        }
    }
}
