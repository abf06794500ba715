//! What the person can tell Garim, on the command line or with `/garim`. Each returns what to say.

use super::context::Context;
use crate::base::{Counts, Kind, Message, Result, clock};
use crate::claude::bridge::{Prompt, Verdict};
use crate::claude::reply::Reply;
use crate::install::health;
use crate::mask::allow::{self, Rule};
use crate::mask::{own, tag};
use crate::msg;
use crate::store::{List, OwnList, Store, activity, pause};

pub const USUAL_PAUSE: &str = "15m";

pub fn pause(store: &Store, duration: &str) -> Result<Message> {
    Ok(msg!("notice-paused", until = clock(pause::start(store, pause::parse_duration(duration)?)?)))
}

pub fn resume(store: &Store) -> Result<Message> {
    Ok(msg!(if pause::end(store)? { "resume-done" } else { "resume-nothing" }))
}

/// With a warning, if there is one.
pub fn allow(store: &Store, value: &str, remove: bool) -> Result<(Message, Option<Message>)> {
    if remove {
        return Ok((
            msg!(if allow::remove(&store.home, value)? { "allow-removed" } else { "allow-absent" }),
            None,
        ));
    }
    let done = msg!(if allow::add(&store.home, List::Allow, value)? {
        "allow-added"
    } else {
        "allow-present"
    });
    Ok((
        done,
        Rule::parse(value)?.is_public_domain().then(|| msg!("allow-public-domain", domain = value)),
    ))
}

pub fn hide(store: &Store, list: OwnList, typed: &str, remove: bool) -> Result<Message> {
    Ok(match remove {
        true => msg!(if own::remove(&store.home, list, typed)? {
            "hide-removed"
        } else {
            "hide-absent"
        }),
        false => msg!(if own::add(&store.home, list, &[typed])? > 0 {
            "hide-added"
        } else {
            "hide-present"
        }),
    })
}

pub(super) fn command(context: &Context, prompt: &Prompt) -> Result<Reply> {
    let lines = match prompt.is_from_the_person() {
        true => {
            obey(context, &prompt.text).unwrap_or_else(|error| vec![context.say(&error.message())])
        }
        false => vec![context.say(&msg!("command-not-yours"))],
    };
    Ok(Reply::default()
        .with_verdict(Verdict { texts: Some(vec![lines.join("\n")]), ..Verdict::default() }))
}

fn obey(context: &Context, arguments: &str) -> Result<Vec<String>> {
    let (flags, words): (Vec<_>, Vec<_>) =
        arguments.split_whitespace().partition(|word| ["--remove", "--pattern"].contains(word));
    let (store, rest, remove) =
        (&context.store, words.get(1..).unwrap_or_default().join(" "), flags.contains(&"--remove"));
    let list = if flags.contains(&"--pattern") { OwnList::Patterns } else { OwnList::Words };
    let messages = match (&*words.first().unwrap_or(&"status").to_lowercase(), &*rest) {
        ("status", "") => return state(context),
        ("pause", "") => vec![pause(store, USUAL_PAUSE)?],
        ("pause", duration) => vec![pause(store, duration)?],
        ("resume", "") => vec![resume(store)?],
        ("allow" | "hide", "") => vec![msg!("command-usage")],
        ("allow", value) => allow(store, value, remove)
            .map(|(done, warning)| [done].into_iter().chain(warning).collect())?,
        ("hide", typed) => vec![hide(
            store,
            list,
            typed.strip_prefix('"').and_then(|word| word.strip_suffix('"')).unwrap_or(typed),
            remove,
        )?],
        _ => vec![msg!("command-usage")],
    };
    Ok(messages.iter().map(|message| context.say(message)).collect())
}

fn state(context: &Context) -> Result<Vec<String>> {
    context.mark_seen();
    let status = health::status(context.home(), Some(context.cwd()));
    let hidden = activity::hidden_in(
        &context.store,
        &context.redact(context.event.session_id.as_deref().unwrap_or_default()),
    )?
    .concat();
    let values = std::collections::BTreeSet::from_iter(
        tag::find(hidden.as_bytes()).filter_map(|tag| Some((tag.kind?, tag.digits().to_owned()))),
    );
    let counts: Counts = values.into_iter().map(|(kind, _)| kind).collect();
    let hidden = if counts.is_empty() {
        msg!("command-nothing")
    } else {
        msg!("command-hidden", counts = counts)
    };
    let messages = [status.headline()]
        .into_iter()
        .chain(status.problems)
        .chain(status.notes)
        .chain([hidden, msg!("command-usage")]);
    Ok(messages
        .map(|message| context.say(&message))
        .chain(Kind::say_off(&status.kinds_off, context.store.language()))
        .collect())
}
