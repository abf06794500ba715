//! Tells which guessed names are public: famous people, and the firms, places, laws and methods that
//! are named as people are. A name is public if it is listed, or if the words around it make it a thing's.

mod listed;
mod private;
mod thing;

use std::collections::HashSet;
use std::ops::Range;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use crate::MODEL;
use crate::lists::rank;
use crate::romanised;
use crate::script::Script;
use crate::table::Table;
use listed::{Listed, Progress, Sort};

static LISTED: Listed = Listed(Table::new(include_bytes!(concat!(env!("OUT_DIR"), "/public.bin"))));

/// How many bytes of a listed name may stand before the part of it that was guessed.
const REACH: usize = 30;
/// These may stand between the letters of a listed name, but no more than three in a row.
const JOINTS: &str = " .-–'’&+·‧•・\u{a0}";
/// What stands between the names of a list.
const SEPARATORS: &str = " \t\r\n,;/|、，·-*•\"'";

/// Takes the public ones out of a text's guessed names, which are in order. `has_details` says whether
/// a phone number, an email or the like stands beside a name.
pub fn spare(
    text: &str,
    names: &mut Vec<Range<usize>>,
    has_details: impl Fn(&Range<usize>) -> bool,
) {
    let mut verdicts = Vec::from_iter(names.iter().map(|name| judge(text, name, &has_details)));
    if verdicts.iter().all(|verdict| *verdict == Verdict::Unknown) {
        return;
    }
    hide_namesakes_in_lists(text, names, &mut verdicts);
    let of = |wanted: Verdict| {
        let judged = names.iter().zip(&verdicts).filter(move |(_, verdict)| **verdict == wanted);
        judged.map(|(name, _)| &text[name.clone()])
    };
    // After `Michael Porter`, the text goes on to speak of `Porter`, unless a private Porter is there too.
    let surname = |name| str::rsplit_once(name, [' ', '·', '‧']).map(|(_, surname)| surname);
    let mut echoes: HashSet<&str> = of(Verdict::Listed).filter_map(surname).collect();
    echoes.extend(of(Verdict::Thing));
    for private in
        of(Verdict::Unknown).chain(of(Verdict::Namesake)).filter(|name| name.contains(' '))
    {
        echoes.retain(|echo| !private.split(' ').any(|word| word == *echo));
    }
    let namesakes: HashSet<&str> = of(Verdict::Namesake).collect();
    let mut verdicts = verdicts.iter();
    names.retain(|name| {
        let typed = &text[name.clone()];
        match verdicts.next() {
            Some(Verdict::Thing) => false,
            Some(Verdict::Listed) => namesakes.contains(typed),
            Some(Verdict::Unknown) => {
                !echoes.contains(typed) || private::is_addressed(text, name, Sort::Thing)
            }
            Some(Verdict::Namesake) | None => true,
        }
    });
}

/// Whether this part of a text is a public name, or lies within one.
pub fn is_public(text: &str, span: Range<usize>) -> bool {
    matches!(judge(text, &span, |_| false), Verdict::Listed | Verdict::Thing)
}

/// Whether this part of a text is only a piece of a longer public name, as `Morgan` is of `Morgan Stanley`.
pub fn is_a_piece_of_one(text: &str, span: Range<usize>) -> bool {
    let is_longer = listed_around(text, &span).is_some_and(|(whole, _)| whole != span);
    is_longer && is_public(text, span)
}

/// Whether a cell under a header for names is plainly a firm's or an institution's. A brand that
/// could be somebody's own name, such as `John Lewis`, is not.
pub fn is_a_firm(cell: &str) -> bool {
    let cell = cell.trim();
    if thing::has_a_firms_word(cell) {
        return true;
    }
    let Some((end, Sort::Thing)) = listed_from(cell, 0) else { return false };
    let (brand, rest) = cell.split_at(end);
    let is_a_branch = rest.ends_with(['점', '店']);
    (rest.is_empty() || is_a_branch) && !could_be_a_persons(brand)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Listed,
    /// The words around it make it a thing's name.
    Thing,
    /// It is listed, but the text speaks of a private person.
    Namesake,
    Unknown,
}

fn judge(text: &str, name: &Range<usize>, has_details: impl Fn(&Range<usize>) -> bool) -> Verdict {
    if thing::is_named_after(text, name) {
        return Verdict::Thing;
    }
    let Some((whole, sort)) = listed_around(text, name) else { return Verdict::Unknown };
    let is_ordinary = sort == Sort::Person && could_be_a_persons(&text[whole.clone()]);
    // One pays a firm and rings it, so for a firm's name such signs say nothing.
    let is_private = is_ordinary && (has_details(&whole) || private::has_dealings(text, &whole));
    if is_private || private::is_addressed(text, &whole, sort) {
        Verdict::Namesake
    } else {
        Verdict::Listed
    }
}

/// A famous name in a list of mostly private ones is somebody who shares it.
fn hide_namesakes_in_lists(text: &str, names: &[Range<usize>], verdicts: &mut [Verdict]) {
    let are_neighbours = |one: &Range<usize>, next: &Range<usize>| {
        let gap = text[one.end..next.start]
            .trim_matches(|c: char| SEPARATORS.contains(c) || c.is_ascii_digit() || c == '.');
        ["", "and", "및", "和", "及"].contains(&gap)
    };
    let mut start = 0;
    for list in names.chunk_by(are_neighbours) {
        let verdicts = &mut verdicts[start..start + list.len()];
        start += list.len();
        let private = verdicts.iter().filter(|verdict| **verdict == Verdict::Unknown).count();
        if 2 * private <= list.len() {
            continue;
        }
        for (name, verdict) in list.iter().zip(verdicts) {
            let is_ordinary = |(whole, _): (Range<usize>, Sort)| could_be_a_persons(&text[whole]);
            if *verdict == Verdict::Listed && listed_around(text, name).is_some_and(is_ordinary) {
                *verdict = Verdict::Namesake;
            }
        }
    }
}

/// Whether it has the shape of an ordinary person's name.
fn could_be_a_persons(name: &str) -> bool {
    let key = MODEL.key(name);
    if !Script::Latin.writes(name) {
        let has_a_surname = key.chars().next().is_some_and(|first| rank(first) > 0);
        return key.chars().count() <= 3 && has_a_surname;
    }
    let words = Vec::from_iter(key.split_whitespace());
    let ranks = MODEL.lexicon.get(words.first().unwrap_or(&"")).ranks;
    match words[..] {
        [_] => ranks[0] > 1 || ranks[1] > 0,
        [first, ..] if !name.contains('&') => ranks[1] > 0 || romanised::surname(first).is_some(),
        _ => false,
    }
}

/// The listed name that covers a guessed one. Several may do so together, as in `Nvidia Jensen Huang`.
fn listed_around(text: &str, name: &Range<usize>) -> Option<(Range<usize>, Sort)> {
    let earliest = text.ceil_char_boundary(name.start.saturating_sub(REACH));
    for start in earliest..=name.start {
        if !text.is_char_boundary(start) || !is_an_edge(text, start, Script::Hangul) {
            continue;
        }
        let Some((mut end, mut sort)) = listed_from(text, start) else { continue };
        if end <= name.start {
            continue;
        }
        while end < name.end && text[end..].starts_with([' ', '-']) {
            let Some(next) = listed_from(text, end + 1) else { break };
            (end, sort) = next;
        }
        // A guess may have taken in a Korean particle.
        let is_covered = end >= name.end || is_a_particle(&text[start..end], &text[end..name.end]);
        if is_covered {
            return Some((start..end, sort));
        }
    }
    None
}

/// After a name of two syllables, a third is as likely the end of somebody else's name.
fn is_a_particle(listed: &str, rest: &str) -> bool {
    listed.chars().count() > 2
        && ["은", "는", "이", "가", "의", "도", "와", "과", "로"].contains(&rest)
}

/// The end of the longest listed name that starts here.
fn listed_from(text: &str, start: usize) -> Option<(usize, Sort)> {
    let mut progress = Progress::START;
    let mut longest = None;
    let mut joints = 0;
    for (at, c) in text[start..].char_indices() {
        if JOINTS.contains(c) && at > 0 && joints < 3 {
            joints += 1;
            continue;
        }
        if !is_combining_mark(c) {
            let Some(next) = LISTED.step(progress, plain(c)) else { break };
            progress = next;
        }
        joints = 0;
        let end = start + at + c.len_utf8();
        if let Some(sort) = progress.sort
            && is_an_edge(text, end, Script::Latin)
        {
            longest = Some((end, sort));
        }
    }
    longest
}

/// Whether a word may start or end here. That is never within a word in Latin letters, or in `script`.
fn is_an_edge(text: &str, at: usize, script: Script) -> bool {
    let before = text[..at].chars().next_back().and_then(Script::of);
    let after = text[at..].chars().next().and_then(Script::of);
    before != after || before != Some(script) && before != Some(Script::Latin)
}

/// A letter as the table has it: small, simplified, and without its accent.
fn plain(letter: char) -> char {
    let mut base = None;
    if Script::of(letter) == Some(Script::Latin) {
        decompose_canonical(letter, |part| _ = base.get_or_insert(part));
    }
    MODEL.lexicon.simplified(base.unwrap_or(letter).to_ascii_lowercase())
}

/// Whether a word is in a list that has spaces between its words.
fn is_among(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

/// What follows a list's word at the start of a text. The first word that fits is taken.
fn after_one_of<'t>(list: &str, text: &'t str) -> Option<&'t str> {
    list.split_ascii_whitespace().find_map(|word| text.strip_prefix(word))
}

fn ends_with_one_of(list: &str, text: &str) -> bool {
    list.split_ascii_whitespace().any(|word| text.ends_with(word))
}

/// Up to `reach` bytes before a name and after it, within its line.
fn around<'t>(text: &'t str, name: &Range<usize>, reach: usize) -> (&'t str, &'t str) {
    let before = &text[text.ceil_char_boundary(name.start.saturating_sub(reach))..name.start];
    let after = &text[name.end..text.floor_char_boundary(name.end + reach)];
    (before.rsplit('\n').next().unwrap_or(before), after.split('\n').next().unwrap_or(after))
}
