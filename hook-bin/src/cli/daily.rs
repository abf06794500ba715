//! `pause`, `resume`, `allow` and `hide`.

use std::process::ExitCode;

use super::arguments::Hide;
use super::output::{self, tell};
use crate::base::{Error, Message, Result};
use crate::document::{Limit, read_file};
use crate::mask::word_list::WordList;
use crate::mask::{examples, own};
use crate::msg;
use crate::session::control;
use crate::store::{Config, OwnList, Store};

pub fn told(message: Result<Message>) -> Result<ExitCode> {
    tell(&message?);
    Ok(ExitCode::SUCCESS)
}

pub fn allow(store: &Store, value: &str, remove: bool) -> Result<ExitCode> {
    if remove {
        tell(&control::disallow(store, value)?);
    } else if !value.is_empty() {
        let (done, warning) = control::allow(store, value)?;
        tell(&done);
        if let Some(warning) = warning {
            output::complain(&warning);
        }
    } else if store.config.allowed().next().is_none() {
        tell(&msg!("allow-empty"));
    } else {
        store.config.allowed().for_each(output::line);
    }
    Ok(ExitCode::SUCCESS)
}

pub fn hide(store: &Store, wanted: &Hide) -> Result<ExitCode> {
    let Hide { word, pattern, column, like, from, pick, remove } = wanted;
    if let Some(path) = from {
        let list = WordList::of_a_file(&read_file(path, Limit::OnRequest)?)?;
        hide_a_list(store, &list, pick.as_deref())?;
    } else if *like {
        let pattern = examples::pattern_like(&word.join("\n"))?;
        own::add(&store.home, OwnList::Patterns, &[&pattern])?;
        let words = examples::in_words(&pattern).ok_or(Error::Unlike)?;
        tell(&msg!("hide-like", pattern = pattern, words = words));
    } else if *remove || !word.is_empty() {
        let list = if *pattern {
            OwnList::Patterns
        } else if *column {
            OwnList::Columns
        } else {
            OwnList::Words
        };
        let change = if *remove { control::unhide } else { control::hide };
        tell(&change(store, list, &word.join(" "))?);
    } else {
        show_what_is_hidden(&store.config);
    }
    Ok(ExitCode::SUCCESS)
}

/// Prints each of the person's own entries as it would be typed after `garim hide`.
fn show_what_is_hidden(config: &Config) {
    if config.words.is_empty() && config.patterns.is_empty() && config.columns.is_empty() {
        tell(&msg!("hide-empty"));
    }
    for word in &config.words {
        output::line(word);
    }
    for pattern in &config.patterns {
        output::line(&format!("--pattern {pattern}"));
    }
    for header in &config.columns {
        output::line(&format!("--column {header}"));
    }
}

/// Says how the list was read if there is another way, and names each entry that is left out.
fn hide_a_list(store: &Store, list: &WordList, pick: Option<&str>) -> Result<()> {
    let reading = match pick {
        Some(wanted) => list.pick(wanted).ok_or(Error::Invalid(msg!("words-no-such")))?,
        None => &list.readings[list.likely],
    };
    reading.left_out.iter().for_each(output::complain);
    let added = own::add(&store.home, OwnList::Words, &reading.words)?;
    tell(&msg!("hide-many", count = added.new.len()));
    if !added.no_longer_allowed.is_empty() {
        tell(&msg!("hide-unallowed", count = added.no_longer_allowed.len()));
    }
    if pick.is_none() && list.readings.len() > 1 {
        tell(&msg!("words-read-as", reading = reading.name.clone()));
        for (at, other) in list.readings.iter().enumerate() {
            tell(&msg!("words-choice", number = at + 1, reading = other.name.clone()));
        }
    }
    Ok(())
}
