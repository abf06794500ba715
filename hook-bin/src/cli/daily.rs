//! `pause`, `resume`, `allow` and `hide`.

use std::process::ExitCode;

use super::arguments::Hide;
use super::output::{self, tell};
use crate::base::{Message, Result};
use crate::document::{Limit, read_file};
use crate::mask::own;
use crate::msg;
use crate::session::control;
use crate::store::{OwnList, Store};

pub fn told(message: Result<Message>) -> Result<ExitCode> {
    tell(&message?);
    Ok(ExitCode::SUCCESS)
}

pub fn allow(store: &Store, value: &str, remove: bool) -> Result<ExitCode> {
    if remove || !value.is_empty() {
        let (done, warning) = control::allow(store, value, remove)?;
        tell(&done);
        warning.iter().for_each(output::complain);
    } else if store.config.allowed().next().is_none() {
        tell(&msg!("allow-empty"));
    } else {
        store.config.allowed().for_each(output::line);
    }
    Ok(ExitCode::SUCCESS)
}

pub fn hide(store: &Store, Hide { word, pattern, like, from, remove }: &Hide) -> Result<ExitCode> {
    let (home, config) = (&store.home, &store.config);
    if let Some(path) = from {
        let words = own::words_in(&read_file(path, Limit::OnRequest)?)?;
        tell(&msg!("hide-many", count = own::add(home, OwnList::Words, &words)?));
    } else if *like {
        let pattern = own::pattern_like(&word.join("\n"))?;
        own::add(home, OwnList::Patterns, &[&pattern])?;
        tell(&msg!("hide-like", pattern = pattern));
    } else if *remove || !word.is_empty() {
        tell(&control::hide(
            store,
            if *pattern { OwnList::Patterns } else { OwnList::Words },
            &word.join(" "),
            *remove,
        )?);
    } else if config.words.is_empty() && config.patterns.is_empty() {
        tell(&msg!("hide-empty"));
    } else {
        config.words.iter().for_each(|word| output::line(word));
        config.patterns.iter().for_each(|pattern| output::line(&format!("--pattern {pattern}")));
    }
    Ok(ExitCode::SUCCESS)
}
