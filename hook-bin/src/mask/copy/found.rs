//! The values of one file, and the search for them in all its other places. There they may stand
//! without their label, and spelt as a program spells a name: `_Mina_Oh`, `NotesByMinaOh`.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use secrecy::ExposeSecret;

use crate::base::text::is_hangul;
use crate::base::{Basis, Form, Kind};
use crate::detect::{self, Finding, skeleton};
use crate::document::Role;
use crate::mask::tag;

/// A value with more letters and digits than this is found again by its shape, or by being known.
const LONGEST: usize = 64;
/// A key's first letters tell at once that most words are not worth following.
const HEAD: usize = 2;
/// How many signs may stand between two letters of a value.
const WIDEST_GAP: usize = 3;
/// A shorter word of a name is not looked for by itself.
const SHORTEST_WORD: usize = 6;
/// How OpenDocument, Office and a link write a space where none may stand.
const SPACES: [&str; 3] = ["_20_", "_x0020_", "%20"];

/// Where a value can be told from harmless text by its letters alone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Scope {
    /// One word of a name, which may also be a font or a colour.
    Fields,
    /// A date or a short number, which a table may well have for another reason.
    OutsideTheBody,
    Everywhere,
}

#[derive(Clone, Copy)]
struct Entry {
    /// Where its usual spelling is in [`Found::normals`].
    start: u32,
    length: u16,
    kind: Kind,
    basis: Basis,
    scope: Scope,
}

/// A file may have a million values, so each is held as a hash and a place in one string.
#[derive(Default)]
pub struct Found {
    entries: FxHashMap<u64, Entry>,
    heads: FxHashSet<u64>,
    normals: String,
    /// Each way in which an unmistakable value is written, one after another.
    spellings: String,
    spelling_ends: Vec<(u32, Kind)>,
}

/// A hash of letters and digits, without the zeros that a spreadsheet drops from the front.
#[derive(Clone, Copy)]
struct Key {
    hash: u64,
    length: usize,
}

impl Key {
    const EMPTY: Self = Self { hash: 0xcbf2_9ce4_8422_2325, length: 0 };

    fn with(self, letter: char) -> Self {
        if self.length == 0 && letter == '0' {
            return self;
        }
        let hash = (self.hash ^ u64::from(letter)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self { hash: hash ^ hash >> 29, length: self.length + 1 }
    }

    fn of(letters: impl Iterator<Item = char>) -> Self {
        letters.fold(Self::EMPTY, Self::with)
    }
}

impl Found {
    pub fn note(&mut self, text: &[u8], findings: &[Finding]) {
        for finding in findings.iter().filter(|finding| !finding.form.is_doubtful()) {
            let typed = match finding.form {
                Form::Piece | Form::Encoded => finding.normal.expose_secret().into(),
                _ => String::from_utf8_lossy(&text[finding.span.clone()]),
            };
            self.note_one(finding, &typed);
        }
    }

    fn note_one(&mut self, finding: &Finding, typed: &str) {
        let Finding { kind, basis, .. } = *finding;
        let normal = finding.normal.expose_secret();
        let (Ok(start), Ok(length)) = (self.normals.len().try_into(), normal.len().try_into())
        else {
            return;
        };
        let entry = |scope| Entry { start, length, kind, basis, scope };
        let mut is_new = false;
        let count = if typed == normal { 1 } else { 2 };
        for spelling in [normal, typed].into_iter().take(count) {
            let Some(scope) = scope_of(finding, spelling) else { continue };
            is_new |= self.add(spelling, entry(scope));
            if is_new && scope == Scope::Everywhere {
                self.add_spelling(kind, spelling);
            }
        }
        // Programs store a date with its year first. Nothing in 03/04/1985 says which is the month.
        if kind == Kind::Birth {
            for [year, month, day] in detect::dates(typed.as_bytes()) {
                is_new |=
                    self.add(&format!("{year}{month:02}{day:02}"), entry(Scope::OutsideTheBody));
            }
        }
        if !is_new {
            return;
        }
        self.normals += normal;
        if kind == Kind::Name && basis != Basis::Guess && normal.is_ascii() {
            self.add_parts_of_a_name(normal, entry(Scope::Fields));
        }
    }

    /// Adds a name of two words in the other order, and each long word of any name.
    fn add_parts_of_a_name(&mut self, name: &str, entry: Entry) {
        let words = Vec::from_iter(name.split([' ', ',']).filter(|word| !word.is_empty()));
        if let [first, second] = words[..] {
            self.add(&format!("{second} {first}"), entry);
        }
        for word in words.into_iter().filter(|word| word.len() >= SHORTEST_WORD) {
            self.add(word, entry);
        }
    }

    /// Returns whether it is new.
    fn add(&mut self, spelling: &str, entry: Entry) -> bool {
        let letters = spelling.chars().filter_map(skeleton::fold).skip_while(|c| *c == '0');
        let key = Key::of(letters.clone());
        if self.entries.get(&key.hash).is_some_and(|old| old.scope >= entry.scope) {
            return false;
        }
        self.heads.insert(Key::of(letters.take(HEAD)).hash);
        self.entries.insert(key.hash, entry);
        true
    }

    /// A number is noted as a spreadsheet stores it too.
    fn add_spelling(&mut self, kind: Kind, spelling: &str) {
        let mut add = |text: &str| {
            self.spellings += text;
            self.spelling_ends.push((self.spellings.len() as u32, kind));
        };
        add(spelling);
        let letters = skeleton::of(spelling);
        let digits = letters.trim_start_matches('0');
        if digits != spelling && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            add(digits);
        }
    }

    /// The ways in which the unmistakable values were written, none of which a copy may hold.
    pub fn spellings(&self) -> impl Iterator<Item = (Kind, &str)> {
        let mut start = 0;
        self.spelling_ends.iter().map(move |(end, kind)| {
            let spelling = &self.spellings[start..*end as usize];
            start = *end as usize;
            (*kind, spelling)
        })
    }

    /// Adds to the sorted findings of a text each value that it holds besides.
    pub fn add_to(&self, findings: &mut Vec<Finding>, text: &[u8], role: Role) {
        if self.entries.is_empty() {
            return;
        }
        let tags = tag::find(text).filter(tag::Tag::is_well_formed).map(|tag| tag.span);
        let tags = Vec::from_iter(tags);
        let mut added: Vec<Finding> = Vec::new();
        let mut offset = 0;
        for chunk in text.utf8_chunks() {
            let mut before = ' ';
            for (at, letter) in chunk.valid().char_indices() {
                let start = offset + at;
                let may_start = may_start_between(before, letter, role);
                before = letter;
                if !may_start || added.last().is_some_and(|last| start < last.span.end) {
                    continue;
                }
                let next = findings.partition_point(|finding| finding.span.end <= start);
                if findings.get(next).is_some_and(|finding| finding.span.start <= start) {
                    continue;
                }
                let Some((length, entry)) = self.longest_at(&chunk.valid()[at..], role) else {
                    continue;
                };
                let span = start..start + length;
                let after =
                    findings[next..].partition_point(|finding| finding.span.end <= span.end);
                let is_cut =
                    findings.get(next + after).is_some_and(|own| own.span.start < span.end);
                if !is_cut && !overlaps(&tags, &span) {
                    added.push(self.finding(entry, span));
                }
            }
            offset += chunk.valid().len() + chunk.invalid().len();
        }
        if !added.is_empty() {
            let spans = Vec::from_iter(added.iter().map(|finding| finding.span.clone()));
            findings.retain(|finding| !overlaps(&spans, &finding.span));
            findings.append(&mut added);
            findings.sort_by_key(|finding| finding.span.start);
        }
    }

    /// The longest value that a text starts with, and its length there.
    fn longest_at(&self, text: &str, role: Role) -> Option<(usize, Entry)> {
        let least = match role {
            Role::Body | Role::Repeat => Scope::Everywhere,
            Role::Aside | Role::Settings => Scope::OutsideTheBody,
            Role::Field => Scope::Fields,
        };
        let mut key = Key::EMPTY;
        let mut gap = 0;
        let mut longest = None;
        let mut letters = text.char_indices().peekable();
        while let Some((at, letter)) = letters.next() {
            let next = letters.peek().map_or(' ', |(_, next)| *next);
            let Some(folded) = skeleton::fold(letter) else {
                gap += 1;
                if let Some(space) = SPACES.iter().find(|space| text[at..].starts_with(*space)) {
                    letters.nth(space.len() - 2);
                }
                let ends_a_cell = "\t\r\n;|<>\"".contains(letter) || (letter == ',' && next != ' ');
                if ends_a_cell || gap > WIDEST_GAP || key.length == 0 {
                    break;
                }
                continue;
            };
            gap = 0;
            key = key.with(folded);
            let has_no_known_head = key.length == HEAD && !self.heads.contains(&key.hash);
            let is_too_long = key.length > LONGEST || at > 4 * LONGEST;
            if has_no_known_head || is_too_long {
                break;
            }
            if is_an_edge(letter, next)
                && let Some(entry) = self.entries.get(&key.hash)
                && entry.scope >= least
            {
                longest = Some((at + letter.len_utf8(), *entry));
            }
        }
        longest
    }

    fn finding(&self, entry: Entry, span: Range<usize>) -> Finding {
        Finding {
            kind: entry.kind,
            span,
            normal: self.normals[entry.start as usize..][..usize::from(entry.length)].into(),
            tail: 0,
            basis: entry.basis,
            form: Form::Whole,
            is_known: true,
            record: None,
        }
    }
}

/// `None` if nothing but its place tells this spelling from a harmless word or number.
fn scope_of(finding: &Finding, spelling: &str) -> Option<Scope> {
    let letters = skeleton::of(spelling);
    let letters = letters.trim_start_matches('0');
    let length = letters.chars().count();
    let digits = letters.bytes().filter(u8::is_ascii_digit).count();
    let words = spelling.split(skeleton::is_only_between).filter(|word| !word.is_empty()).count();
    let (is_unmistakable, is_telling) = if finding.kind == Kind::Birth {
        (false, length >= 7)
    } else if digits == length {
        (length >= 9 && !letters.ends_with("00000"), length >= 7)
    } else if letters.contains(is_of_east_asia) {
        (length >= 3, length == 2 && finding.basis != Basis::Guess)
    } else {
        ((length >= 6 && words > 1) || (length >= 7 && digits > 0), false)
    };
    if is_unmistakable {
        Some(Scope::Everywhere)
    } else if is_telling {
        Some(Scope::OutsideTheBody)
    } else {
        None
    }
}

fn is_of_east_asia(letter: char) -> bool {
    letter >= '\u{2e80}'
}

/// In a sentence, a Korean name that follows other syllables is part of another word.
fn may_start_between(before: char, letter: char, role: Role) -> bool {
    let is_in_a_word = is_hangul(before) && is_hangul(letter) && role < Role::Field;
    letter.is_alphanumeric() && is_an_edge(before, letter) && !is_in_a_word
}

fn is_an_edge(before: char, after: char) -> bool {
    !before.is_alphanumeric()
        || !after.is_alphanumeric()
        || before.is_numeric() != after.is_numeric()
        || (before.is_lowercase() && after.is_uppercase())
        || is_of_east_asia(before)
        || is_of_east_asia(after)
}

fn overlaps(sorted: &[Range<usize>], span: &Range<usize>) -> bool {
    let next = sorted.partition_point(|other| other.end <= span.start);
    sorted.get(next).is_some_and(|other| other.start < span.end)
}
