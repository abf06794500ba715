//! What a conversation has hidden, for the person's own eyes: how much, and which words on a mere guess.

use std::collections::HashSet;

use secrecy::ExposeSecret;

use super::Session;
use crate::base::{Basis, Counts, Kind, Result};
use crate::mask::tag;
use crate::store::{activity, vault};

/// Each value once, by its kind and its digits, in the order in which they were first hidden.
fn hidden(session: &Session) -> Result<Vec<(Kind, String)>> {
    let tags = activity::hidden_in(session.store, &session.name_in_the_log())?.concat();
    let mut seen = HashSet::new();
    let mut values = Vec::new();
    for tag in tag::find(tags.as_bytes()) {
        if let Some(kind) = tag.kind
            && seen.insert(tag.digits().to_owned())
        {
            values.push((kind, tag.digits().to_owned()));
        }
    }
    Ok(values)
}

pub fn counts(session: &Session) -> Result<Counts> {
    Ok(hidden(session)?.into_iter().map(|(kind, _)| kind).collect())
}

/// A value that was hidden on a guess.
pub struct Guess {
    /// Its place among the names and addresses of this conversation, which never changes.
    pub number: usize,
    pub value: String,
}

pub fn all(session: &Session) -> Result<Vec<Guess>> {
    let mut guesses = Vec::new();
    let mut may_be_guessed = hidden(session)?;
    may_be_guessed.retain(|(kind, _)| matches!(kind, Kind::Name | Kind::Address));
    for (number, (_, digits)) in (1..).zip(may_be_guessed) {
        if let Some(stored) = vault::peek(session.store, &digits)?
            && stored.basis == Basis::Guess
        {
            guesses.push(Guess { number, value: stored.value.expose_secret().to_owned() });
        }
    }
    Ok(guesses)
}
