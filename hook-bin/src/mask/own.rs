//! Edits the person's own words and patterns.

use std::collections::HashSet;
use std::slice;

use crate::base::{Error, Result, table};
use crate::detect::Own;
use crate::document::Document;
use crate::store::{Company, Config, Home, OwnList};

/// Says why an entry cannot be used, if it cannot.
pub fn check(list: OwnList, typed: &str) -> Result<Own> {
    let typed = typed.trim().to_owned();
    match list {
        OwnList::Words => Own::new(slice::from_ref(&typed), &[]),
        OwnList::Patterns => {
            Own::check_pattern(&typed).and_then(|()| Own::new(&[], slice::from_ref(&typed)))
        }
    }
}

/// Returns how many the list did not have yet. If one cannot be used, none is added.
pub fn add(home: &Home, list: OwnList, all: &[impl AsRef<str>]) -> Result<usize> {
    all.iter().try_for_each(|typed| check(list, typed.as_ref()).map(drop))?;
    let mut added = 0;
    Config::edit_list(home, list, |entries| {
        let mut had: HashSet<String> =
            entries.iter().filter_map(|entry| entry.as_str().map(str::to_owned)).collect();
        let before = entries.len();
        entries.extend(
            all.iter()
                .map(|typed| typed.as_ref().trim())
                .filter(|typed| had.insert((*typed).to_owned())),
        );
        added = entries.len() - before;
        added > 0
    })?;
    Ok(added)
}

/// One to a line, or the first column of a table.
pub fn words_in(content: &[u8]) -> Result<Vec<String>> {
    let text = Document::read(content)?.body();
    let cells = table::rows(&text)
        .into_iter()
        .filter_map(|row| row.cells.into_iter().find(|cell| !cell.is_empty()));
    Ok(cells.collect())
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Digits,
    Letters,
    Other(char),
}

fn runs(example: &str) -> Vec<(Class, String)> {
    let class = |c: &char| match c {
        '0'..='9' => Class::Digits,
        'a'..='z' | 'A'..='Z' => Class::Letters,
        other => Class::Other(*other),
    };
    let all = Vec::from_iter(example.chars());
    all.chunk_by(|a, b| class(a) == class(b))
        .map(|run| (class(&run[0]), run.iter().collect()))
        .collect()
}

/// The pattern for all that is built like these examples. What they share stays, but for digits.
pub fn pattern_like(examples: &str) -> Result<String> {
    let separators: &[char] =
        if examples.trim().contains([',', '，', '\n']) { &[',', '，', '\n'] } else { &[' '] };
    let all = Vec::from_iter(
        examples.split(separators).map(str::trim).filter(|one| !one.is_empty()).map(runs),
    );
    let classes = |runs: &[(Class, String)]| Vec::from_iter(runs.iter().map(|(class, _)| *class));
    let first = all
        .first()
        .filter(|first| all.len() > 1 && all.iter().all(|other| classes(other) == classes(first)))
        .ok_or(Error::Unlike)?;
    let part = |(at, (class, text)): (usize, &(Class, String))| {
        let lengths = || all.iter().map(|runs| runs[at].1.len());
        let (least, most) = (lengths().min().unwrap_or(1), lengths().max().unwrap_or(1));
        let count =
            if least == most { format!("{{{most}}}") } else { format!("{{{least},{most}}}") };
        match class {
            Class::Digits => format!("[0-9]{count}"),
            Class::Letters if all.iter().any(|runs| !runs[at].1.eq_ignore_ascii_case(text)) => {
                format!("[A-Z]{count}")
            }
            _ => regex::escape(text).replace("\\-", "-"),
        }
    };
    // A Korean particle may follow, so only a Latin letter or a digit makes it part of something longer.
    let edge = |run: Option<&(Class, String)>| {
        if matches!(run, Some((Class::Other(_), _))) { "" } else { r"(?-u:\b)" }
    };
    Ok(format!(
        "(?i){}{}{}",
        edge(first.first()),
        String::from_iter(first.iter().enumerate().map(part)),
        edge(first.last())
    ))
}

/// Returns `false` if the list did not have it.
pub fn remove(home: &Home, list: OwnList, typed: &str) -> Result<bool> {
    Company::load()?.check_entry(typed)?;
    Config::edit_list(home, list, |entries| {
        let before = entries.len();
        entries.retain(|entry| entry.as_str().map(str::trim) != Some(typed.trim()));
        entries.len() < before
    })
}
