//! The person's own identity: their account's name, their home folder and their name in git.
//!
//! Someone who is on their own staff list becomes a known value. These places have that name and
//! cannot be changed for Garim's sake, so it must never stop their work.

use std::env;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::base::git;

/// No name has more, and each run of words is tried.
const MOST_WORDS: usize = 12;

/// Each of the person's names, as its words.
pub struct Identity {
    names: Vec<Vec<String>>,
}

impl Identity {
    /// `folder` is where git is asked, since a repository may have a name of its own.
    pub fn of(folder: &Path) -> Self {
        let mut names = Vec::from_iter(["USER", "USERNAME"].into_iter().flat_map(env::var));
        for part in env::home_dir().unwrap_or_default().iter() {
            names.push(part.to_string_lossy().into_owned());
        }
        if git::is_a_repository(folder) {
            names.push(git::text(folder, &["config", "user.name"]));
            // Each commit carries this too.
            names.push(git::text(folder, &["config", "user.email"]));
        }
        Self { names: names.iter().map(|name| words(name)).collect() }
    }

    /// Whether a value is one of the person's names, or a run of its words, as `Peter Chan` is of
    /// `peterchan.CORP`. The surname may stand at either end.
    pub fn covers(&self, value: &str) -> bool {
        let value = words(value).concat();
        let in_either_order = value.repeat(2);
        let is_the_value = |run: &[String]| {
            let run = run.concat();
            run.len() == value.len() && in_either_order.contains(&run)
        };
        self.names.iter().any(|name| {
            (1..=name.len().min(MOST_WORDS)).any(|length| name.windows(length).any(is_the_value))
        })
    }
}

/// The runs of letters and of digits, in lower case. macOS keeps Hangul in a path decomposed.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    for character in text.nfc().flat_map(char::to_lowercase) {
        let goes_on = last.is_alphanumeric() && last.is_numeric() == character.is_numeric();
        match words.last_mut() {
            _ if !character.is_alphanumeric() => {}
            Some(word) if goes_on => word.push(character),
            _ => words.push(character.into()),
        }
        last = character;
    }
    words
}
