//! What could be a value that has been printed without its header, and is none by its own looks.

use garim_names::MODEL;

use super::bytes::{first_digit, leading};
use super::date;
use super::kinds::birth::YOUNGEST;
use super::rules::{Defaults, Rules};

/// As many as a date of birth has, or half of an identity number.
const FEWEST_DIGITS: usize = 6;
/// Far below what a guess must score.
const LEAST_SCORE: f32 = -3.0;

/// Whether a text has a long number, a day long past or a possible name.
pub fn has_suspects(text: &str) -> bool {
    has_a_suspect_number(text.as_bytes()) || !MODEL.above(text, |_| LEAST_SCORE).is_empty()
}

fn has_a_suspect_number(text: &[u8]) -> bool {
    let latest_birth = Defaults.this_year() - YOUNGEST;
    let mut at = 0;
    while let Some(gap) = first_digit(&text[at..]) {
        at += gap;
        if let Some(date) = date::read(text, at).filter(|date| date.has_marks) {
            if date.possible_days().any(|[year, ..]| year <= latest_birth) {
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
        assert!(!has_suspects("2026-03-14 09:26:53 built 12 targets in 3,400 ms, 0 errors"));
        for text in ["5550 1234", "R7 702-118-4455660", "17/03/85", "1985-03-17", "Oriel Hartley"] {
            assert!(has_suspects(text), "{text}");
        }
    }
}
