//! `/garim`, typed in a conversation. Neither what follows it nor its answer reaches the model.

use std::collections::BTreeSet;

use crate::base::{Counts, Kind, Message, Result};
use crate::claude::wire::bridge::{Prompt, Verdict};
use crate::claude::wire::reply::Reply;
use crate::mask::tag;
use crate::msg;
use crate::session::{Session, control};
use crate::install::health;
use crate::store::{OwnList, activity};

const REMOVE: &str = "--remove";
const PATTERN: &str = "--pattern";

pub fn run(session: &Session, prompt: &Prompt) -> Reply {
    let lines = if prompt.is_from_the_person() {
        obey(session, &prompt.text).unwrap_or_else(|error| vec![session.say(&error.message())])
    } else {
        vec![session.say(&msg!("command-not-yours"))]
    };
    let texts = Some(vec![lines.join("\n")]);
    Reply::default().with_verdict(Verdict { texts, ..Verdict::default() })
}

fn obey(session: &Session, arguments: &str) -> Result<Vec<String>> {
    let has_flag = |flag: &str| arguments.split_whitespace().any(|word| word == flag);
    let mut words = arguments.split_whitespace().filter(|word| ![REMOVE, PATTERN].contains(word));
    let verb = words.next().unwrap_or("status").to_lowercase();
    let rest = Vec::from_iter(words).join(" ");
    let mut messages = Vec::new();
    match (verb.as_str(), rest.as_str()) {
        ("status", "") => return state(session),
        ("pause", "") => messages.push(control::pause_here(session, control::USUAL_PAUSE)?),
        ("pause", duration) => messages.push(control::pause_here(session, duration)?),
        ("resume", "") => messages.push(control::resume_here(session)?),
        ("allow" | "hide", "") => messages.push(msg!("command-usage")),
        ("allow", value) => {
            let (done, warning) = control::allow(session.store, value, has_flag(REMOVE))?;
            messages.push(done);
            messages.extend(warning);
        }
        ("hide", typed) => {
            let list = if has_flag(PATTERN) { OwnList::Patterns } else { OwnList::Words };
            messages.push(control::hide(session.store, list, unquoted(typed), has_flag(REMOVE))?);
        }
        _ => messages.push(msg!("command-usage")),
    }
    Ok(messages.iter().map(|message| session.say(message)).collect())
}

fn unquoted(typed: &str) -> &str {
    typed.strip_prefix('"').and_then(|word| word.strip_suffix('"')).unwrap_or(typed)
}

fn state(session: &Session) -> Result<Vec<String>> {
    session.mark_seen();
    let status = health::status(session.home(), Some(session.folder()));
    let mut messages = vec![status.headline()];
    messages.extend(status.problems);
    messages.extend(status.notes);
    messages.extend(control::pause_of_this_conversation(session)?);
    messages.push(hidden_so_far(session)?);
    messages.push(msg!("command-usage"));
    let mut lines = Vec::from_iter(messages.iter().map(|message| session.say(message)));
    lines.extend(Kind::say_off(&status.kinds_off, session.store.language()));
    Ok(lines)
}

fn hidden_so_far(session: &Session) -> Result<Message> {
    let tags = activity::hidden_in(session.store, &session.name_in_the_log())?.concat();
    let mut values = BTreeSet::new();
    for tag in tag::find(tags.as_bytes()) {
        values.extend(tag.kind.map(|kind| (kind, tag.digits().to_owned())));
    }
    if values.is_empty() {
        return Ok(msg!("command-nothing"));
    }
    let counts = Counts::from_iter(values.into_iter().map(|(kind, _)| kind));
    Ok(msg!("command-hidden", counts = counts))
}
