//! Remembers which pictures were withheld, checked, or sent unchecked on purpose.

use std::mem;

use super::Session;
use super::conversation::digest;
use crate::base::{Message, Result};
use crate::msg;
use crate::store::Pictures;
use crate::store::activity::Action;
use crate::store::vault::harmless;

/// Where a picture comes from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Prompt,
    /// The result of a call. The text is the picture's path, or else the name of the tool.
    Result(&'a str),
}

/// A prompt that goes as typed takes its own pictures along, and those that were withheld just before it.
pub fn note_prompt(session: &Session, is_as_typed: bool) -> Result<()> {
    session.remember(|record| {
        let withheld = mem::take(&mut record.pictures.withheld);
        record.pictures.wanted = is_as_typed.then_some(withheld);
    })
}

/// Whether the person has chosen to send the picture unchecked.
pub fn is_wanted(session: &Session, origin: Origin) -> Result<bool> {
    let pictures = session.recall()?.pictures;
    let has_passed = session.facts.call.as_ref().is_some_and(|call| pictures.passed.contains(call));
    let is_asked_for = match (pictures.wanted, origin) {
        (None, _) => false,
        (Some(_), Origin::Prompt) => true,
        (Some(wanted), Origin::Result(name)) => wanted.contains(&digest(name)),
    };
    Ok(session.store.config.pictures == Pictures::Notice || has_passed || is_asked_for)
}

pub fn note_withheld(session: &Session, name: &str) -> Result<()> {
    session.remember(|record| record.pictures.withheld.insert(digest(name))).map(drop)
}

/// Notes that the pictures of this event's call have gone unchecked.
pub fn note_passed(session: &Session) -> Result<()> {
    session.remember(|record| record.pictures.passed.extend(session.facts.call.clone()))
}

/// Notes that a picture shows no value, for the events that see it later and for a cleaning.
pub fn note_harmless(session: &Session, content: &[u8]) -> Result<()> {
    harmless::note(session.store, content)?;
    let names = Vec::from_iter(session.facts.call.iter().cloned().chain([digest(content)]));
    session.remember(|record| record.pictures.checked.extend(names.clone()))
}

pub fn is_known_to_be_harmless(session: &Session, content: &[u8]) -> Result<bool> {
    Ok(session.recall()?.pictures.checked.contains(&digest(content)))
}

/// Logs that a picture went unchecked, and returns the notice for the screen unless that is old news.
pub fn report_unchecked(session: &Session, source: &str) -> Result<Option<String>> {
    let entry = session.entry(Action::Unchecked, source);
    let is_news = session.log_once(&entry, session.facts.call.as_deref())?;
    Ok(is_news.then(|| session.say(&msg!("notice-unchecked"))))
}

/// Logs that a file was withheld, and returns the notice for the screen unless that is old news.
pub fn report_withheld(
    session: &Session,
    notice: &Message,
    source: &str,
) -> Result<Option<String>> {
    let entry = session.entry(Action::Withheld, source).because(notice);
    let is_news = session.log_once(&entry, session.facts.call.as_deref())?;
    Ok(is_news.then(|| session.say(notice)))
}
