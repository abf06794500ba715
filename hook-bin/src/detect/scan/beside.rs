//! A row that is in no table, such as one that is pasted alone or printed word by word. Beside a
//! name, a date from long ago is a birth and a long number is an account, if the line is no sentence.

use std::ops::Range;

use crate::base::{Basis, Kind};
use crate::detect::bytes::{BLANK, char_at, first_digit, is_blank, leading};
use crate::detect::context::{Holds, Says};
use crate::detect::date;
use crate::detect::finding::Finding;
use crate::detect::kinds::account::{self, LONGEST_AMOUNT};
use crate::detect::kinds::birth;
use crate::detect::page::Page;

const REACH: usize = 200;
/// Two values are next to each other if at most this many bytes stand between them.
const WIDEST_GAP: usize = 3;
/// A team, a grade and a town may stand in a row, but a sentence has more words.
const MOST_WORDS: usize = 10;
const MOST_SMALL_WORDS: usize = 1;

pub fn scan(page: &mut Page) {
    let is_in_no_list = |name: &&Finding| {
        let column = page.tables.around(name.span.start).map(|(_, column)| column.holds);
        !matches!(column, Some(Holds::Names(_, Basis::Context)))
    };
    let names =
        page.findings().iter().filter(|finding| finding.kind == Kind::Name).filter(is_in_no_list);
    for (name, basis) in Vec::from_iter(names.map(|name| (name.span.clone(), name.basis))) {
        for finding in beside(page, &name) {
            page.take(finding.by(basis));
        }
    }
}

fn beside(page: &Page, name: &Range<usize>) -> Vec<Finding> {
    let line = page.line_around(name.start, REACH);
    let line = line.start.max(page.body().start)..line.end;
    let text = &page.text[line.clone()];
    let has_a_particle = char_at(&page.text, name.end).is_some_and(char::is_alphabetic);
    if first_digit(text).is_none() || has_a_particle || is_a_sentence(text) {
        return Vec::new();
    }
    let mut found = accounts(page, line.clone());
    let has_another_value = page.kinds_in(line.clone()).any(|kind| kind != Kind::Name);
    let has_a_birth = page.kinds_in(line.clone()).any(|kind| kind == Kind::Birth);
    let birth = if has_a_birth { None } else { first_birth(page, line) };
    match birth {
        Some(birth) if has_another_value || !found.is_empty() => {
            found.retain(|account| {
                account.span.end <= birth.span.start || birth.span.end <= account.span.start
            });
            found.push(birth);
        }
        _ if has_another_value => found.retain(|account| account.span.len() > LONGEST_AMOUNT),
        // A statement has only the name and the account, one after the other.
        _ => found.retain(|account| {
            let is_next_to_it = account.span.end.abs_diff(name.start) <= WIDEST_GAP
                || account.span.start.abs_diff(name.end) <= WIDEST_GAP;
            is_next_to_it && page.text[account.span.clone()].contains(&b'-')
        }),
    }
    found
}

fn is_a_sentence(line: &[u8]) -> bool {
    let words = || {
        let all = line.split(|byte| b" ,;|\t/'\"".contains(byte) || *byte == BLANK);
        all.filter(|word| {
            word.first().is_some_and(|first| first.is_ascii_alphabetic() || !first.is_ascii())
        })
    };
    let is_small = |word: &&[u8]| word.iter().all(u8::is_ascii_lowercase) && *word != b"nan";
    words().count() > MOST_WORDS || words().filter(is_small).count() > MOST_SMALL_WORDS
}

fn first_birth(page: &Page, line: Range<usize>) -> Option<Finding> {
    let mut at = line.start;
    loop {
        let date = date::next(&page.text, at..line.end)?;
        at = date.span.end;
        let years = Vec::from_iter(date.readings.first().map(|[year, ..]| *year));
        if birth::are_of_grown_people(&years, page.rules.this_year())
            && page.says(&date.span, Kind::Birth) != Says::SomethingElse
        {
            return birth::finding(page, &date);
        }
    }
}

fn accounts(page: &Page, line: Range<usize>) -> Vec<Finding> {
    let text = &page.text[..line.end];
    let is_an_edge = |byte: Option<&u8>| {
        byte.is_none_or(|byte| b" ,;|\t\r\n'\"()[]".contains(byte) || is_blank(byte))
    };
    let mut found = Vec::new();
    let mut at = line.start;
    while let Some(digit) = first_digit(&text[at..]) {
        let start = at + digit;
        at = start + leading(&text[start..], |byte| byte.is_ascii_digit() || *byte == b'-');
        let typed = String::from_utf8_lossy(&text[start..at]);
        let is_one = is_an_edge(text[..start].last())
            && is_an_edge(text.get(at))
            && account::could_be_one(&typed)
            && page.cue(&(start..at)).is_none_or(|cue| !cue.is_direct);
        if is_one {
            found.push(Finding::new(Kind::Account, start..at, typed.replace('-', "")));
        }
    }
    found
}
