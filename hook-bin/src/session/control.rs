//! What the person can tell Garim, on the command line or with `/garim`. Each returns what to say.

use super::Session;
use crate::base::{Message, Result, clock};
use crate::mask::allow::{self, Rule};
use crate::mask::{own, word_list};
use crate::msg;
use crate::store::activity::{Action, Entry};
use crate::store::pause::{self, Pause};
use crate::store::{List, Lock, OwnList, Store};

pub const USUAL_PAUSE: &str = "15m";

/// Pauses every conversation.
pub fn pause(store: &Store, duration: &str) -> Result<Message> {
    let end = pause::start(store, pause::parse_duration(duration)?)?;
    Ok(msg!("notice-paused", until = clock(end)))
}

pub fn resume(store: &Store) -> Result<Message> {
    Ok(resumed(pause::end_all(store)?))
}

/// Pauses this conversation, and no other.
pub fn pause_here(session: &Session, duration: &str) -> Result<Message> {
    session.store.config.company.check(Lock::Pause)?;
    let pause = Pause::from_now(pause::parse_duration(duration)?);
    let detail = Some(pause.in_the_log());
    session.log(&Entry { detail, ..session.entry(Action::Paused, "") })?;
    session.remember(|record| record.pause = Some(pause.clone()))?;
    Ok(msg!("notice-paused-here", until = clock(pause.planned_end())))
}

/// What to say of this conversation's own pause, while it lasts.
pub fn pause_of_this_conversation(session: &Session) -> Result<Option<Message>> {
    let end = session.recall()?.pause.and_then(|pause| pause.end_in(session.home()));
    Ok(end.map(|end| msg!("notice-paused-here", until = clock(end))))
}

/// Whoever asks for that wants this conversation hidden, so a pause of all of them ends too.
pub fn resume_here(session: &Session) -> Result<Message> {
    let own_pause = session.remember(|record| record.pause.take())?;
    let was_paused_here = own_pause.is_some_and(|pause| pause.end_in(session.home()).is_some());
    if was_paused_here {
        session.log(&session.entry(Action::Resumed, ""))?;
    }
    let was_paused_everywhere = pause::end(session.store)?;
    Ok(resumed(was_paused_here || was_paused_everywhere))
}

fn resumed(was_paused: bool) -> Message {
    if was_paused { msg!("resume-done") } else { msg!("resume-nothing") }
}

/// Puts a value on the allow list. Returns what was done, and a warning if there is one.
pub fn allow(store: &Store, value: &str) -> Result<(Message, Option<Message>)> {
    let is_new = allow::add(&store.home, List::Allow, value)?;
    let done = if is_new { msg!("allow-added") } else { msg!("allow-present") };
    let is_public = Rule::parse(value)?.is_public_domain();
    Ok((done, is_public.then(|| msg!("allow-public-domain", domain = value))))
}

/// Takes a value off the allow list.
pub fn disallow(store: &Store, value: &str) -> Result<Message> {
    let was_there = allow::remove(&store.home, value)?;
    Ok(if was_there { msg!("allow-removed") } else { msg!("allow-absent") })
}

/// Takes an entry off one of the person's own lists of what to hide.
pub fn unhide(store: &Store, list: OwnList, typed: &str) -> Result<Message> {
    let was_there = own::remove(&store.home, list, &[typed])?;
    Ok(if was_there { msg!("hide-removed") } else { msg!("hide-absent") })
}

/// Puts an entry on one of those lists.
pub fn hide(store: &Store, list: OwnList, typed: &str) -> Result<Message> {
    let added = own::add(&store.home, list, &[typed])?;
    Ok(if !added.no_longer_allowed.is_empty() {
        msg!("hide-instead")
    } else if added.new.is_empty() {
        msg!("hide-present")
    } else if list == OwnList::Words && word_list::split(typed).len() > 1 {
        msg!("hide-as-one")
    } else {
        msg!("hide-added")
    })
}
