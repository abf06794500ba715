//! Makes a pattern from examples of the person's own kind of number, and says such a pattern in words.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::{Error, Message, Result};
use crate::msg;

const ANY_CASE: &str = "(?i)";
/// A Korean particle may follow, so only a Latin letter or a digit makes a match part of something longer.
const EDGE: &str = r"(?-u:\b)";

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Digits,
    Letters,
    Other(char),
}

/// Characters of one class that follow each other.
struct Run {
    class: Class,
    text: String,
}

/// The pattern for all that is built like these examples. What they share stays, but for digits.
pub fn pattern_like(examples: &str) -> Result<String> {
    static JOINING_WORD: LazyLock<Regex> = LazyLock::new(|| {
        let words = r",?\s+(?i:and|or|&|/|및|그리고|또는)\s+|(?:와|과|이랑|랑|하고)\s+|\s*(?:以及|或者|[和及與与或跟])\s*";
        Regex::new(&format!("([0-9A-Za-z)])(?:{words})")).expect("the pattern is valid")
    });
    let listed = JOINING_WORD.replace_all(examples.trim().trim_end_matches(['.', '。']), "$1,");
    let by_marks = listed.split([',', '，', ';', '；', '、', '\t', '\n']);
    // An example may have a space in it, so spaces part them only if nothing else does.
    let all = alike(by_marks.clone()).or_else(|| alike(by_marks.flat_map(str::split_whitespace)));
    let all = all.ok_or(Error::Unlike)?;

    let edge = |run: &Run| if matches!(run.class, Class::Other(_)) { "" } else { EDGE };
    let first = &all[0];
    let mut pattern = format!("{ANY_CASE}{}", edge(&first[0]));
    for at in 0..first.len() {
        pattern += &part(&Vec::from_iter(all.iter().map(|runs| &runs[at])));
    }
    Ok(pattern + edge(&first[first.len() - 1]))
}

/// The runs of each example, if there are several and all have the same classes in the same order.
fn alike<'t>(examples: impl Iterator<Item = &'t str>) -> Option<Vec<Vec<Run>>> {
    let all = Vec::from_iter(examples.map(str::trim).filter(|one| !one.is_empty()).map(runs));
    let classes = |runs: &[Run]| Vec::from_iter(runs.iter().map(|run| run.class));
    let are_alike = all.len() > 1 && all.iter().all(|other| classes(other) == classes(&all[0]));
    are_alike.then_some(all)
}

fn runs(example: &str) -> Vec<Run> {
    let class = |c: &char| match c {
        '0'..='9' => Class::Digits,
        'a'..='z' | 'A'..='Z' => Class::Letters,
        other => Class::Other(*other),
    };
    let all = Vec::from_iter(example.chars());
    let run = |run: &[char]| Run { class: class(&run[0]), text: run.iter().collect() };
    all.chunk_by(|a, b| class(a) == class(b)).map(run).collect()
}

/// The pattern for the runs that stand at one place in each example.
fn part(runs: &[&Run]) -> String {
    let lengths = runs.iter().map(|run| run.text.len());
    let least = lengths.clone().min().unwrap_or(1);
    let most = lengths.max().unwrap_or(1);
    let count = if least == most { format!("{{{most}}}") } else { format!("{{{least},{most}}}") };
    let Run { class, text } = runs[0];
    match class {
        Class::Digits => format!("[0-9]{count}"),
        Class::Letters if runs.iter().any(|run| !run.text.eq_ignore_ascii_case(text)) => {
            format!("[A-Z]{count}")
        }
        _ => regex::escape(text).replace("\\-", "-"),
    }
}

/// `“EMP-”, then 5 digits`. `None` for a pattern that [`pattern_like`] could not have made.
pub fn in_words(pattern: &str) -> Option<Message> {
    static PART: LazyLock<Regex> = LazyLock::new(|| {
        let counted = r"\[(?<class>0-9|A-Z)\]\{(?<least>[0-9]+)(?:,(?<most>[0-9]+))?\}";
        let literal = r"(?:[^\\.+*?()|\[\]{}^$]|\\[[:punct:]])+";
        Regex::new(&format!("^(?:{counted}|{literal})")).expect("the pattern is valid")
    });
    let mut rest = pattern.strip_prefix(ANY_CASE)?.trim_start_matches(EDGE).trim_end_matches(EDGE);
    let mut parts = Vec::new();
    while !rest.is_empty() {
        let part = PART.captures(rest)?;
        let number = |name: &str| part.name(name)?.as_str().parse::<usize>().ok();
        let is_digits = part.name("class").is_some_and(|class| class.as_str() == "0-9");
        parts.push(match (number("least"), number("most")) {
            (Some(count), None) if is_digits => msg!("like-digits", count = count),
            (Some(count), None) => msg!("like-letters", count = count),
            (Some(least), Some(most)) if is_digits => {
                msg!("like-some-digits", least = least, most = most)
            }
            (Some(least), Some(most)) => msg!("like-some-letters", least = least, most = most),
            (None, _) => msg!("like-text", text = part[0].replace('\\', "")),
        });
        rest = &rest[part[0].len()..];
    }
    parts.into_iter().reduce(|first, next| msg!("like-then", first = first, next = next))
}
