//! A passage split into words, and the parts of an address that its words can be. Each `at` is the
//! index of a word.

use std::ops::Range;

use super::lists::{AMBIGUOUS_STATES, BUILDINGS, FLOORS, STATES, UNITS};
use crate::detect::bytes::{alphanumeric_and, is_one_of, leading};

pub const MOST_NAME_WORDS: usize = 7;
const MOST_PARTS: usize = 6;
const LONGEST_ABBREVIATION: usize = 4;
const LONGEST_HOUSE_NUMBER: usize = 7;
const LONGEST_UNIT_MARK: usize = 6;
/// The alphabets come before this character, and the scripts of East Asia from it on.
const FIRST_HANGUL: char = '\u{1100}';

#[derive(Clone, Copy, PartialEq)]
pub enum Postcode {
    /// It is one word after a state, as in `SC 29696`.
    Zip,
    /// It is two words, as in `LS1 3AB`.
    British,
}

pub struct Line<'a> {
    text: &'a str,
    pub words: Vec<Range<usize>>,
}

/// Returns where the word ends that goes on at byte `at`. That is `at` itself if no word goes on
/// there, as inside a character.
pub fn end_of_the_word(text: &str, mut at: usize) -> usize {
    static IN_A_WORD: [bool; 256] = alphanumeric_and(b"/-'#&");
    loop {
        at += leading(&text.as_bytes()[at..], |byte| IN_A_WORD[usize::from(*byte)]);
        // An accented letter or a curly apostrophe starts with one of these bytes.
        if !matches!(text.as_bytes().get(at), Some(0xc2..=0xe2)) {
            return at;
        }
        match text[at..].chars().next() {
            Some(c) if c == '’' || c < FIRST_HANGUL && c.is_alphanumeric() => at += c.len_utf8(),
            _ => return at,
        }
    }
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut words = Vec::with_capacity(text.len() / 6);
        let mut at = 0;
        while at < text.len() {
            let end = end_of_the_word(text, at);
            if end > at {
                words.push(at..end);
            }
            at = end + 1;
        }
        Self { text, words }
    }

    pub fn word(&self, at: usize) -> &str {
        self.words.get(at).map_or("", |word| &self.text[word.clone()])
    }

    /// Returns what stands before this word, without the dot of an abbreviation.
    pub fn gap(&self, at: usize) -> &str {
        let Some([before, word]) = at.checked_sub(1).and_then(|before| self.words.get(before..=at))
        else {
            return "\n";
        };
        let gap = &self.text[before.end..word.start];
        match gap.strip_prefix('.') {
            Some(rest) if before.len() <= LONGEST_ABBREVIATION => rest,
            _ => gap,
        }
    }

    /// Whether this word belongs to the same phrase as the one before it.
    pub fn goes_on(&self, at: usize) -> bool {
        matches!(self.gap(at), " " | "")
    }

    /// Whether the gap before this word is one that may stand between two parts of an address.
    pub fn is_next_part(&self, at: usize) -> bool {
        let is_a_separator = match self.gap(at) {
            ", " | " " | "\n" | ",\n" | "\r\n" | ",\r\n" => true,
            "," => self.word(at - 1).ends_with("/F") || self.is(at - 1, BUILDINGS),
            _ => false,
        };
        is_a_separator && (1..self.words.len()).contains(&at)
    }

    pub fn is(&self, at: usize, list: &[&str]) -> bool {
        is_one_of(self.word(at).as_bytes(), list)
    }

    /// Whether the word has a capital, or is an ordinal such as `5th`.
    pub fn is_a_name(&self, at: usize) -> bool {
        let word = self.word(at);
        word.starts_with(char::is_uppercase) || is_an_ordinal(word)
    }

    /// Whether the word is a house number such as `88`, `12C` or `5-7`.
    pub fn is_a_number(&self, at: usize) -> bool {
        let word = self.word(at);
        let digits =
            word.trim_start_matches('#').trim_end_matches(|c: char| c.is_ascii_alphabetic());
        digits.starts_with(|c: char| c.is_ascii_digit())
            && word.len() <= digits.len() + 2
            && digits.len() <= LONGEST_HOUSE_NUMBER
            && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
            && !self.is_a_name(at)
    }

    /// Returns how many words the `Flat 12C`, `5/F`, `3rd Floor` or `#4` at this word has.
    pub fn unit(&self, at: usize) -> Option<usize> {
        let word = self.word(at);
        let has_a_sign = word.starts_with('#') || word.ends_with('F');
        if word.ends_with("/F") || has_a_sign && self.is_a_number(at) {
            return Some(1);
        }
        if !self.goes_on(at + 1) {
            return None;
        }
        let is_a_flat =
            self.is(at, UNITS) && self.is_a_name(at) && is_a_unit_mark(self.word(at + 1));
        let is_a_floor = || self.is(at + 1, FLOORS) && self.is_a_name(at);
        (is_a_flat || is_a_floor()).then_some(2)
    }

    /// Returns the first word of the name that ends with this word.
    pub fn first_name(&self, last: usize) -> usize {
        let mut first = last;
        while first > 0
            && last - first < MOST_NAME_WORDS
            && self.goes_on(first)
            && self.can_be_in_a_name(first - 1)
        {
            first -= 1;
        }
        first
    }

    fn can_be_in_a_name(&self, at: usize) -> bool {
        let links_names =
            || self.is(at, &["of", "&", "and", "de", "la"]) && at > 0 && self.is_a_name(at - 1);
        let is_in_a_unit = || at > 0 && self.unit(at - 1) == Some(2) || self.unit(at).is_some();
        (self.is_a_name(at) || links_names()) && !is_in_a_unit()
    }

    /// Goes back from this word over flats and buildings, and returns the first word of those.
    /// Any other name counts only if a flat or a building stands before it.
    pub fn first_part(&self, mut first: usize) -> usize {
        let mut at = first;
        for _ in 0..MOST_PARTS {
            if at == 0 || !self.is_next_part(at) {
                break;
            }
            let last = at - 1;
            if let Some(start) = self.unit_before(at) {
                at = start;
                first = start;
            } else if self.word(last) == "&" {
                at = last;
            } else if self.is_a_name(last) && self.gap(at) != " " {
                at = self.first_name(last);
                if self.is(last, BUILDINGS) && at < last {
                    first = at;
                }
            } else {
                break;
            }
        }
        first
    }

    /// Returns the first word of the unit that ends just before this word.
    fn unit_before(&self, at: usize) -> Option<usize> {
        let fits = |words: &usize| at >= *words && self.unit(at - words) == Some(*words);
        let words = [2, 1].into_iter().find(fits)?;
        Some(at - words)
    }

    /// Goes on from this word over flats, and returns the last word of those.
    pub fn last_part(&self, mut last: usize) -> usize {
        while let Some(words) = self.unit(last + 1)
            && self.is_next_part(last + 1)
        {
            last += words;
        }
        last
    }

    /// Returns the kind of postcode that starts at this word.
    pub fn postcode(&self, at: usize) -> Option<Postcode> {
        let word = self.word(at).as_bytes();
        if is_a_zip_code(word) && self.follows_a_state(at) {
            return Some(Postcode::Zip);
        }
        let is_british = is_an_outward_code(word)
            && is_an_inward_code(self.word(at + 1).as_bytes())
            && self.gap(at + 1) == " ";
        is_british.then_some(Postcode::British)
    }

    /// Whether a town and the code of its state stand before this word.
    fn follows_a_state(&self, at: usize) -> bool {
        if at < 2 || self.gap(at) != " " {
            return false;
        }
        let town = at - 2;
        let state = at - 1;
        let code = self.word(state);
        if code.len() != 2
            || !STATES.contains(code)
            || !self.is_a_name(town)
            || !self.is_next_part(state)
        {
            return false;
        }
        // With only a space between them, the two could be any words in capitals.
        self.gap(state) != " "
            || self.word(town).contains(char::is_lowercase) && !AMBIGUOUS_STATES.contains(&code)
    }
}

fn is_an_ordinal(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        && ["st", "nd", "rd", "th"].iter().any(|ending| word.ends_with(ending))
}

/// Whether a word could be the `12C` of `Flat 12C` or the `A` of `Block A`.
fn is_a_unit_mark(word: &str) -> bool {
    let is_one_capital = word.len() == 1 && word.starts_with(char::is_uppercase);
    is_one_capital || word.len() <= LONGEST_UNIT_MARK && word.contains(|c: char| c.is_ascii_digit())
}

/// Whether a word is written as `29696` or `29696-1234` is.
fn is_a_zip_code(word: &[u8]) -> bool {
    let fits =
        |(at, byte): (usize, &u8)| if at == 5 { *byte == b'-' } else { byte.is_ascii_digit() };
    matches!(word.len(), 5 | 10) && word.iter().enumerate().all(fits)
}

/// Whether a word is the first half of a British postcode, such as `LS1`.
fn is_an_outward_code(word: &[u8]) -> bool {
    let area = word.iter().take_while(|byte| byte.is_ascii_uppercase()).count();
    (1..=2).contains(&area)
        && matches!(word[area..], [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9' | b'A'..=b'Z'])
}

/// Whether a word is the second half of a British postcode, such as `3AB`, and no size such as `8GB`.
fn is_an_inward_code(word: &[u8]) -> bool {
    let [b'0'..=b'9', letters @ ..] = word else { return false };
    let is_issued = |letter: &u8| letter.is_ascii_uppercase() && !b"CIKMOV".contains(letter);
    letters.len() == 2 && letters.iter().all(is_issued) && !matches!(letters, b"GB" | b"TB" | b"HZ")
}
