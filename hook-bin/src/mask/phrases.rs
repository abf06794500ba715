//! The words and numbers of a text, in a form in which values can be looked up however they are spelt.

use rustc_hash::FxHashSet;

use crate::detect::{self, skeleton};

/// A longer value is recognised by this many letters and digits at its start.
const LONGEST: usize = 24;
/// Only so much of one text is read. Claude Code shows the model far less of any result.
const MOST_BYTES: usize = 1 << 20;

/// A hash of the letters and digits of a text, whatever their case, their accents and the marks
/// between them. Leading zeros do not count, since a spreadsheet may have dropped them.
#[derive(Clone, Copy, Default)]
pub struct Fingerprint {
    pub hash: u64,
    pub length: usize,
}

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        let mut print = Self::default();
        for c in text.chars().filter_map(letter) {
            print.add(c);
        }
        print
    }

    /// Takes what [`letter`] gives.
    #[inline(always)]
    pub fn add(&mut self, c: char) {
        if self.length < LONGEST && (self.length > 0 || c != '0') {
            self.hash = (self.hash.rotate_left(23) ^ c as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            self.length += 1;
        }
    }
}

/// `None` for a space or a mark.
#[inline(always)]
pub fn letter(c: char) -> Option<char> {
    match c {
        '0'..='9' | 'a'..='z' | '가'..='힣' | '一'..='鿿' => Some(c),
        'A'..='Z' => Some(c.to_ascii_lowercase()),
        '\0'..='\x7f' => None,
        _ => skeleton::fold(c).filter(|c| c.is_alphanumeric()),
    }
}

/// The fingerprints of all that a call's output says.
#[derive(Default)]
pub struct Phrases(FxHashSet<u64>);

impl Phrases {
    pub fn of(output: &[String]) -> Self {
        let mut phrases = Self::default();
        for text in output {
            // Of a very long text, Claude Code shows the start and the end.
            let (start, rest) = text.split_at(text.floor_char_boundary(MOST_BYTES / 2));
            let end = &rest[rest.floor_char_boundary(rest.len().saturating_sub(MOST_BYTES / 2))..];
            let text = detect::respelt(format!("{start}{end}").as_bytes());
            each_run_of_words(&String::from_utf8_lossy(&text), |hash| _ = phrases.0.insert(hash));
            phrases.add_dates(&text);
        }
        phrases
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline(always)]
    pub fn has(&self, print: Fingerprint) -> bool {
        self.0.contains(&print.hash)
    }

    pub fn hashes(&self) -> impl Iterator<Item = u64> {
        self.0.iter().copied()
    }

    /// A program prints a date in its own way, so each is added in the ways that files have them.
    fn add_dates(&mut self, text: &[u8]) {
        for [year, month, day] in detect::dates(text) {
            let spellings = [
                format!("{year}{month:02}{day:02}"),
                format!("{year}{month}{day}"),
                format!("{:02}{month:02}{day:02}", year % 100),
                format!("{day:02}{month:02}{year}"),
                format!("{day}{month}{year}"),
                format!("{month:02}{day:02}{year}"),
                format!("{month}{day}{year}"),
            ];
            self.0.extend(spellings.map(|spelling| Fingerprint::of(&spelling).hash));
        }
    }
}

/// Visits the hash of the [`Fingerprint`] of each run of words, wherever it starts and ends.
pub fn each_run_of_words(text: &str, mut visit: impl FnMut(u64)) {
    struct Letter {
        folded: char,
        may_start_a_word: bool,
    }
    let mut letters = Vec::new();
    let mut before = ' ';
    for c in text.chars() {
        if let Some(folded) = letter(c) {
            letters.push(Letter { folded, may_start_a_word: skeleton::is_an_edge(before, c) });
        }
        before = c;
    }
    for start in (0..letters.len()).filter(|at| letters[*at].may_start_a_word) {
        let mut print = Fingerprint::default();
        for at in start..letters.len().min(start + 2 * LONGEST) {
            print.add(letters[at].folded);
            let may_end = letters.get(at + 1).is_none_or(|next| next.may_start_a_word);
            if print.length == LONGEST || (may_end && print.length > 1) {
                visit(print.hash);
            }
            if print.length == LONGEST {
                break;
            }
        }
    }
}
