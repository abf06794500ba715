//! `/garim`, typed in a conversation. Neither what follows it nor its answer reaches the model.

use std::path::Path;

use crate::base::{Message, Result};
use crate::claude::wire::bridge::{Prompt, Verdict};
use crate::claude::wire::reply::Reply;
use crate::mask::Reach;
use crate::msg;
use crate::session::guesses::{self, Guess};
use crate::session::{Session, control};
use crate::store::{OwnList, Store};

const MOST_LISTED: usize = 30;
const REMOVE: &str = "--remove";
const PATTERN: &str = "--pattern";

/// Says how Garim's install is doing, a line for each thing. The caller knows that, and no handler does.
pub type Health = fn(&Store, &Path) -> Vec<String>;

pub fn run(session: &Session, prompt: &Prompt, health: Health) -> Reply {
    let lines = if prompt.is_from_the_person() {
        obey(session, &prompt.text, health)
            .unwrap_or_else(|error| vec![session.say(&error.message())])
    } else {
        vec![session.say(&msg!("command-not-yours"))]
    };
    let texts = Some(vec![lines.join("\n")]);
    Reply::default().with_verdict(Verdict { texts, ..Verdict::default() })
}

fn obey(session: &Session, arguments: &str, health: Health) -> Result<Vec<String>> {
    let has_flag = |flag: &str| arguments.split_whitespace().any(|word| word == flag);
    let mut words = arguments.split_whitespace().filter(|word| ![REMOVE, PATTERN].contains(word));
    let verb = words.next().unwrap_or("status").to_lowercase();
    let rest = Vec::from_iter(words).join(" ");
    let mut messages = Vec::new();
    match (verb.as_str(), rest.as_str()) {
        ("status", "") => return state(session, health),
        ("pause", "") => messages.push(control::pause_here(session, control::USUAL_PAUSE)?),
        ("pause", duration) => messages.push(control::pause_here(session, duration)?),
        ("resume", "") => messages.push(control::resume_here(session)?),
        ("allow" | "hide", "") => messages.push(msg!("command-usage")),
        ("allow", typed) => match value_meant(session, typed)? {
            Some(value) if has_flag(REMOVE) => {
                messages.push(control::disallow(session.store, &value)?)
            }
            Some(value) => {
                let (done, warning) = control::allow(session.store, &value)?;
                messages.push(done);
                messages.extend(warning);
            }
            None => messages.push(msg!("command-no-such-guess")),
        },
        ("hide", typed) => {
            let list = if has_flag(PATTERN) { OwnList::Patterns } else { OwnList::Words };
            let change = if has_flag(REMOVE) { control::unhide } else { control::hide };
            messages.push(change(session.store, list, unquoted(typed))?);
        }
        _ => messages.push(msg!("command-usage")),
    }
    Ok(messages.iter().map(|message| session.say(message)).collect())
}

fn unquoted(typed: &str) -> &str {
    typed.strip_prefix('"').and_then(|word| word.strip_suffix('"')).unwrap_or(typed)
}

fn state(session: &Session, health: Health) -> Result<Vec<String>> {
    session.mark_seen();
    let mut messages = Vec::from_iter(control::pause_of_this_conversation(session)?);
    messages.extend(hidden_so_far(session)?);
    messages.push(msg!("command-usage"));
    let mut lines = health(session.store, session.folder());
    lines.extend(messages.iter().map(|message| session.say(message)));
    Ok(lines)
}

/// What this conversation has hidden, and its latest guesses, each with the number to allow it by.
fn hidden_so_far(session: &Session) -> Result<Vec<Message>> {
    let counts = guesses::counts(session)?;
    if counts.is_empty() {
        return Ok(vec![msg!("command-nothing")]);
    }
    let mut messages = vec![msg!("command-hidden", counts = counts)];
    let finder = session.finder(Reach::Known)?;
    let mut guesses = guesses::all(session)?;
    guesses
        .retain(|guess| finder.find(guess.value.as_bytes()).is_ok_and(|found| !found.is_empty()));
    if !guesses.is_empty() {
        messages.push(msg!("command-guesses"));
    }
    for Guess { number, value } in guesses.split_off(guesses.len().saturating_sub(MOST_LISTED)) {
        messages.push(msg!("command-guess", number = number.to_string(), value = value));
    }
    Ok(messages)
}

/// The guess with this number, or else what was typed. No value is as short as such a number.
fn value_meant(session: &Session, typed: &str) -> Result<Option<String>> {
    let Ok(number) = typed.parse::<u16>() else { return Ok(Some(typed.to_owned())) };
    let guess =
        guesses::all(session)?.into_iter().find(|guess| guess.number == usize::from(number));
    Ok(guess.map(|guess| guess.value))
}
