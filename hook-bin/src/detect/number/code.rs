//! Values with letters among their digits. The usual spelling is in capitals.

use std::ops::Range;

use super::{Candidate, Grade, bank, identity, in_groups};
use crate::base::Kind;
use crate::detect::bytes::leading;
use crate::detect::{Finding, Page};

const LONGEST: usize = 18;

struct Reading {
    kind: Kind,
    grade: Grade,
    end: usize,
    normal: String,
}

/// The value that starts with this word, which has both letters and digits.
pub fn read(page: &Page, word: &Range<usize>) -> Option<Finding> {
    let readings =
        iban(&page.text, word).map_or_else(|| identities(&page.text, word), |iban| vec![iban]);
    let cue = page.cue(&(word.start..readings.first()?.end));
    let accepted = readings.iter().filter_map(|reading| {
        let candidate = Candidate { kind: reading.kind, grade: reading.grade, has_marks: false };
        Some((reading, candidate.needs_context(page, &(word.start..reading.end), cue)?))
    });
    let order = |(reading, _): &(&Reading, bool)| {
        (cue.is_some_and(|cue| cue.names(reading.kind)), reading.grade)
    };
    let (reading, needs_context) = accepted.rev().max_by_key(order).or_else(|| {
        let is_known = |reading: &&Reading| {
            page.remembers(reading.kind) && page.recalls(reading.kind, &reading.normal)
        };
        readings.iter().find(is_known).map(|reading| (reading, true))
    })?;
    let finding = Finding::new(reading.kind, word.start..reading.end, reading.normal.as_str());
    Some(Finding { needs_context, ..finding })
}

fn identities(text: &[u8], word: &Range<usize>) -> Vec<Reading> {
    let typed = &text[word.clone()];
    let digits = typed.iter().take(LONGEST).filter(|byte| byte.is_ascii_digit()).count();
    let mut readings = Vec::new();
    if !(6..=LONGEST).contains(&typed.len()) || digits < 2 || 3 * digits < typed.len() {
        return readings;
    }
    // In small letters, it is far more likely a piece of a hash.
    let is_hash =
        typed.iter().all(u8::is_ascii_hexdigit) && typed.iter().any(u8::is_ascii_lowercase);
    let mut add = |kind, grade: Option<Grade>, end, normal: &str| {
        let grade = grade.map(|grade| {
            if is_hash && grade < Grade::Certain { grade.min(Grade::Possible) } else { grade }
        });
        readings.extend(grade.map(|grade| Reading { kind, grade, end, normal: normal.to_owned() }));
    };
    let id = String::from_utf8_lossy(typed).to_ascii_uppercase();
    let space = usize::from(text[word.end..].starts_with(b" "));
    let check = match text[word.end + space..] {
        [b'(' | b'[', check @ (b'0'..=b'9' | b'A' | b'a'), b')' | b']', ..] => {
            Some(check.to_ascii_uppercase())
        }
        _ => None,
    };
    let hong_kong = id.chars().chain(check.map(char::from)).collect::<String>();
    if let Some(grade) = identity::hong_kong(&hong_kong, check.is_some()) {
        let (number, last) = hong_kong.split_at(hong_kong.len() - 1);
        let has_check = number.bytes().filter(u8::is_ascii_digit).count() == 6;
        let normal = if has_check { format!("{number}({last})") } else { id.clone() };
        add(Kind::HkId, Some(grade), word.end + check.map_or(0, |_| space + 3), &normal);
    }
    add(Kind::TwId, identity::taiwan(&id), word.end, &id);
    if digits == 17 && id.ends_with('X') {
        add(Kind::CnId, identity::china(&id), word.end, &id);
    }
    add(Kind::Passport, identity::passport(&id), word.end, &id);
    add(Kind::Licence, (digits >= 5).then_some(Grade::Labelled), word.end, &id);
    readings
}

fn iban(text: &[u8], word: &Range<usize>) -> Option<Reading> {
    let &[first, second, b'0'..=b'9', b'0'..=b'9', ..] = &text[word.clone()] else { return None };
    if !first.is_ascii_alphabetic() || !second.is_ascii_alphabetic() {
        return None;
    }
    let country = [first, second].map(|letter| letter.to_ascii_uppercase());
    let length = bank::iban_length(country)?;
    let (mut id, mut end) = (String::with_capacity(length), word.start);
    while id.len() < length {
        let start = end + usize::from(!id.is_empty() && matches!(text.get(end), Some(b' ' | b'-')));
        end = start + leading(&text[start..], u8::is_ascii_alphanumeric);
        id.push_str(str::from_utf8(&text[start..end]).ok().filter(|group| !group.is_empty())?);
    }
    id.make_ascii_uppercase();
    // One hash or file name in 97 adds up.
    let is_other = id.bytes().all(|byte| byte.is_ascii_hexdigit())
        || 2 * id.bytes().filter(u8::is_ascii_digit).count() < length;
    (id.len() == length).then(|| Reading {
        kind: Kind::Iban,
        grade: if first.is_ascii_uppercase() || !is_other {
            bank::iban(&id)
        } else {
            Grade::Labelled
        },
        end,
        normal: in_groups(&id, &[4; 8], " "),
    })
}
