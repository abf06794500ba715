//! Splits a full name into its surname and its given name, or says that nobody could be sure how.

use crate::MODEL;
use crate::lexicon::Class;
use crate::lists::{CHINESE_LONG_SURNAMES, KOREAN_LONG_SURNAMES, rank};
use crate::romanised::{self, Surname};
use crate::script::Script;

/// These belong to the surname that follows them.
const PARTICLES: [&str; 18] = [
    "van", "von", "de", "da", "del", "dela", "della", "der", "den", "di", "dos", "du", "la", "le",
    "ter", "ten", "al", "st",
];
/// These follow a name, and are no part of it.
const SUFFIXES: [&str; 8] = ["jr", "sr", "ii", "iii", "iv", "phd", "cpa", "esq"];
/// Each starts with a common surname of one character, so three characters can be read both ways.
const DOUBTFUL_LONG_SURNAMES: [&str; 7] = ["황보", "선우", "서문", "사공", "동방", "张简", "范姜"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts {
    pub surname: String,
    pub given: String,
}

/// `others` are the same person's other names: other spellings, other scripts, or one part alone.
/// They decide where the name itself leaves doubt.
pub fn split(name: &str, others: &[&str]) -> Option<Parts> {
    let Readings { mut possible, likely } = readings(name);
    if possible.len() == 1 {
        return likely.and(possible.pop());
    }
    // A list may have a column for each part, which shows where to cut.
    let has_its_columns = |parts: &Parts| {
        others.contains(&parts.surname.as_str()) && others.contains(&parts.given.as_str())
    };
    let is_told_by = |parts: &Parts, other: &str| {
        let may_be_the_same = Script::Latin.writes(other) != Script::Latin.writes(name)
            || letters(other) == letters(name);
        let surname = readings(other).likely().map(|other| other.surname);
        may_be_the_same
            && surname.is_some_and(|surname| romanised::are_one_surname(&parts.surname, &surname))
    };
    let is_told = |parts: &Parts| others.iter().any(|other| is_told_by(parts, other));
    let at = the_only(&possible, has_its_columns).or_else(|| the_only(&possible, is_told));
    Some(possible.swap_remove(at.or(likely)?))
}

/// Whether two words with a comma between them are one person, as `Young, Grace` is, and not two things.
pub fn is_surname_first(surname: &str, given: &str) -> bool {
    let surname = key(surname);
    let [as_a_surname, as_a_given_name] = MODEL.lexicon.get(&surname).ranks;
    let is_asian = romanised::surname(&surname).is_some();
    let is_given = |word: &&str| {
        MODEL.lexicon.get(&key(word)).ranks[1] > 0
            || is_an_initial(word)
            || is_asian && is_romanised(word)
    };
    (is_asian || as_a_surname >= as_a_given_name) && words(given).iter().all(is_given)
}

/// The place of the one reading that fits, if there is just one.
fn the_only(readings: &[Parts], fits: impl Fn(&Parts) -> bool) -> Option<usize> {
    let first = readings.iter().position(&fits)?;
    if readings[first + 1..].iter().any(fits) { None } else { Some(first) }
}

/// What stays the same however a name's words are ordered, spaced or cased.
fn letters(name: &str) -> Vec<char> {
    let mut letters = Vec::from_iter(name.to_lowercase().chars().filter(|c| c.is_alphabetic()));
    letters.sort_unstable();
    letters
}

/// Which of the `others` spells a name in Latin letters. They are the names in the same rows, where
/// a relative or a manager may stand too, so this is `None` unless only one can be meant.
pub fn latin_spelling<'a>(name: &'a str, others: &[&'a str]) -> Option<&'a str> {
    if Script::Latin.writes(name) {
        return Some(name);
    }
    let (mut spellings, mut rivals): (Vec<&str>, Vec<&str>) =
        others.iter().partition(|other| Script::Latin.writes(other));
    let script = name.chars().find_map(Script::of)?;
    rivals.retain(|rival| *rival != name && script.writes(rival));
    spellings.retain(|spelling| {
        let own = likeness(name, spelling);
        own.is_some() && rivals.iter().all(|rival| likeness(rival, spelling) < own)
    });
    let best = spellings.iter().map(|spelling| likeness(name, spelling)).max()?;
    spellings.retain(|spelling| likeness(name, spelling) == best);
    let are_one = spellings.iter().all(|other| letters(other) == letters(spellings[0]));
    are_one.then_some(spellings[0])
}

/// How well a name in Latin letters fits one in Hangul or Han.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// It has an English given name.
    Surname,
    Whole,
}

fn likeness(name: &str, spelling: &str) -> Option<Likeness> {
    let mut best = None;
    for own in readings(name).possible {
        for latin in readings(spelling).possible {
            if !romanised::are_one_surname(&own.surname, &latin.surname) {
                continue;
            }
            let is_english = latin.given.split(' ').any(is_a_western_given_name);
            let sounds_alike = if Script::Hangul.writes(name) {
                romanised::sounds_like(&own.given, &latin.given)
            } else {
                !is_english
            };
            if sounds_alike {
                return Some(Likeness::Whole);
            }
            if is_english {
                best = Some(Likeness::Surname);
            }
        }
    }
    best
}

/// The ways to split a name.
#[derive(Default)]
struct Readings {
    possible: Vec<Parts>,
    /// The one to take if nothing else is known of the person.
    likely: Option<usize>,
}

impl Readings {
    fn only(parts: Parts) -> Self {
        Self { possible: vec![parts], likely: Some(0) }
    }

    fn likely(mut self) -> Option<Parts> {
        Some(self.possible.swap_remove(self.likely?))
    }
}

fn readings(name: &str) -> Readings {
    let mut scripts = name.chars().filter_map(Script::of);
    let Some(script) = scripts.next() else { return Readings::default() };
    let is_partly_hidden = name.contains(['*', '○']);
    if is_partly_hidden {
        return Readings::default();
    }
    // Of `陳大文 Peter Chan`, the name in the first script is split.
    let end = name.find(|c| Script::of(c).is_some_and(|other| other != script));
    let name = name[..end.unwrap_or(name.len())].trim_end_matches([' ', '(', '/']);
    match script {
        Script::Latin => latin(name),
        _ => eastern(name, script),
    }
}

fn eastern(name: &str, script: Script) -> Readings {
    if name.contains(['·', '‧', '•', '・']) {
        return Readings::default();
    }
    let letters = Vec::from_iter(name.chars().filter(|c| Script::of(*c).is_some()));
    let keys = Vec::from_iter(MODEL.key(&String::from_iter(&letters)).chars());
    if !(2..=5).contains(&keys.len()) {
        return Readings::default();
    }
    let cut = |at: usize| Parts {
        surname: String::from_iter(&letters[..at]),
        given: String::from_iter(&letters[at..]),
    };
    let start = String::from_iter(&keys[..2]);
    let mut long_surnames = KOREAN_LONG_SURNAMES.split(' ').chain(CHINESE_LONG_SURNAMES.split(' '));
    if keys.len() > 2 && long_surnames.any(|surname| surname == start) {
        let words = Vec::from_iter(name.split_whitespace());
        let likely = match words[..] {
            [first, _] => Some(usize::from(first.chars().count() == 2)),
            _ if keys.len() == 3 && DOUBTFUL_LONG_SURNAMES.contains(&start.as_str()) => None,
            _ => Some(1),
        };
        return Readings { possible: vec![cut(1), cut(2)], likely };
    }
    if rank(keys[0]) == 0 {
        return Readings::default();
    }
    match keys.len() {
        2 if MODEL.lexicon.get(&start).is(Class::Given) && rank(keys[0]) < 3 => Readings::default(),
        2 | 3 => Readings::only(cut(1)),
        // It may be a double surname, a married woman's, or a Japanese one.
        4 => {
            let is_plain = script == Script::Hangul && rank(keys[0]) == 3 && rank(keys[1]) < 3;
            Readings { possible: vec![cut(1), cut(2)], likely: is_plain.then_some(0) }
        }
        _ => Readings::default(),
    }
}

fn latin(name: &str) -> Readings {
    let mut sides = name.split(',').map(words).filter(|side| !side.is_empty());
    let (Some(first), second) = (sides.next(), sides.next()) else { return Readings::default() };
    if let Some(given) = second {
        // Hong Kong writes `Chan Tai Man, Peter`, with the English name after the comma.
        let has_a_whole_name = first.len() > 1
            && romanised::surname(&key(first[0])).is_some()
            && first[1..].iter().all(|word| is_romanised(word));
        let surname = if has_a_whole_name { &first[..1] } else { &first[..] };
        return Readings::only(parts(surname, &given));
    }
    if first.len() < 2 {
        return Readings::default();
    }
    with_a_surname_in_capitals(&first)
        .or_else(|| with_an_asian_surname(&first))
        .unwrap_or_else(|| in_western_order(&first))
}

fn words(text: &str) -> Vec<&str> {
    let all = text.split(|c: char| c.is_whitespace() || c == '_');
    all.filter(|word| !word.is_empty() && !SUFFIXES.contains(&key(word).as_str())).collect()
}

fn key(word: &str) -> String {
    word.trim_end_matches('.').to_lowercase()
}

fn is_an_initial(word: &str) -> bool {
    word.split(['.', '-']).all(|letters| letters.chars().count() <= 1)
}

/// `CHAN Tai Man` and `Marie DUPONT`.
fn with_a_surname_in_capitals(words: &[&str]) -> Option<Readings> {
    let is_in_capitals = |word: &&str| !is_an_initial(word) && !word.contains(char::is_lowercase);
    let start = words.iter().position(is_in_capitals)?;
    let end = start + words[start..].iter().take_while(|word| is_in_capitals(word)).count();
    let given = if start > 0 { &words[..start] } else { &words[end..] };
    // Two capitals are as often initials, as in `JK Lee`.
    let is_initials = words[start].len() == 2 && romanised::surname(&key(words[start])).is_none();
    if is_initials || !given.iter().any(|word| word.contains(char::is_lowercase)) {
        return None;
    }
    Some(Readings::only(parts(&words[start..end], given)))
}

/// Whether a word is spelt as one or two syllables of a Korean, Chinese or Vietnamese name.
fn is_romanised(word: &str) -> bool {
    let key = key(word);
    let is_a_western_surname = key.len() > 5 && MODEL.lexicon.get(&key).ranks[0] > 1;
    romanised::has_its_syllables(&key) && !is_a_western_surname
}

pub fn is_a_western_given_name(word: &str) -> bool {
    let key = key(word);
    let [as_a_surname, as_a_given_name] = MODEL.lexicon.get(&key).ranks;
    as_a_given_name > 0 && as_a_given_name >= as_a_surname && !romanised::is_one_syllable(&key)
}

/// Such a surname stands first, last, or between an English name and a romanised one.
fn with_an_asian_surname(words: &[&str]) -> Option<Readings> {
    let last = words.len() - 1;
    let is_given =
        |word: &&str| is_romanised(word) || is_a_western_given_name(word) || is_an_initial(word);
    let mut found = Vec::<(Surname, Parts)>::new();
    for (at, word) in words.iter().enumerate() {
        let Some(sort) = romanised::surname(&key(word)) else { continue };
        let (before, after) = (&words[..at], &words[at + 1..]);
        let is_after_an_english_name = at == 1 && !romanised::is_one_syllable(&key(words[0]));
        if at == last {
            // In `Peter Chan Tai Man` the last word is the end of a given name.
            let follows_a_surname = found.iter().any(|(_, parts)| parts.given == cased(words[0]));
            if !(follows_a_surname && last > 2) {
                found.push((sort, parts(&[word], before)));
            }
        } else if at == 0 && after.iter().all(is_given) {
            found.push((sort, parts(&[word], after)));
        } else if is_after_an_english_name && after.iter().all(|word| is_romanised(word)) {
            found.push((sort, parts(&[word], before)));
        }
    }
    let best = found.iter().map(|(sort, _)| *sort).max()?;
    let mut likely = found.iter().position(|(sort, _)| *sort == best);
    if found.iter().filter(|(sort, _)| *sort == best).count() > 1 {
        likely = None;
    }
    let mut possible = Vec::from_iter(found.into_iter().map(|(_, parts)| parts));
    // `Lee Harvey` and `Kim Nolan` may as well be in the Western order.
    let may_be_western = MODEL.lexicon.get(&key(words[0])).ranks[1] > 1
        && MODEL.lexicon.get(&key(words[last])).ranks[0] > 1
        && romanised::surname(&key(words[last])).is_none()
        && !romanised::is_one_syllable(&key(words[last]));
    if may_be_western {
        possible.push(parts(&words[last..], &words[..last]));
        likely = None;
    }
    Some(Readings { possible, likely })
}

fn in_western_order(words: &[&str]) -> Readings {
    let last = words.len() - 1;
    if is_an_initial(words[last]) {
        return Readings::default();
    }
    let particle = (1..last).find(|at| PARTICLES.contains(&key(words[*at]).as_str()));
    if let Some(at) = particle {
        return Readings::only(parts(&words[at..], &words[..at]));
    }
    let ranks = |at: usize| MODEL.lexicon.get(&key(words[at])).ranks;
    let mut possible = vec![parts(&words[last..], &words[..1]), parts(&words[..1], &words[1..])];
    // `Smith John`, and two syllables of a given name with no surname.
    let is_turned = matches!((ranks(0), ranks(last)), ([2..=3, 0], [0..=1, 2..=3]));
    let is_all_syllables = words.iter().all(|word| romanised::is_one_syllable(&key(word)))
        && (ranks(0)[1] < 2 || ranks(last)[0] < 2);
    // `Maria Garcia Lopez` has two surnames, and `Mary Jane Smith` two given names.
    let may_have_two_surnames = last > 1 && ranks(last - 1)[0] > ranks(last - 1)[1];
    if may_have_two_surnames {
        possible.push(parts(&words[last - 1..], &words[..last - 1]));
    }
    let is_in_doubt = is_turned || is_all_syllables || may_have_two_surnames;
    Readings { possible, likely: (!is_in_doubt).then_some(0) }
}

fn parts(surname: &[&str], given: &[&str]) -> Parts {
    let joined = |words: &[&str]| Vec::from_iter(words.iter().map(|word| cased(word))).join(" ");
    Parts { surname: joined(surname), given: joined(given) }
}

/// A word in capitals, as a letter would have it: `O'BRIEN` becomes `O'Brien`.
fn cased(word: &str) -> String {
    if word.contains(char::is_lowercase) {
        return word.to_owned();
    }
    let mut cased = String::new();
    for c in word.chars() {
        let starts_a_part = !cased.ends_with(char::is_alphabetic) || cased == "Mc";
        if starts_a_part {
            cased.push(c);
        } else {
            cased.extend(c.to_lowercase());
        }
    }
    cased
}
