//! The start of a conversation or a subagent, and telling the model what tags are.

use std::mem;
use std::path::Path;

use jiff::{SignedDuration, Timestamp};

use super::{exposure, old, routines};
use crate::base::{Message, Result};
use crate::claude::wire::event::{SessionStart, Start};
use crate::claude::wire::reply::Reply;
use crate::claude::{fallback, instructions, transcript};
use crate::mask::restore;
use crate::msg;
use crate::session::{Session, files};
use crate::store::marks::Mark;
use crate::store::{Home, records};

const BETWEEN_KEEPINGS: SignedDuration = SignedDuration::from_hours(1);

pub fn conversation(session: &Session, start: &SessionStart) -> Result<Reply> {
    session.note_heard();
    keep_tags(session);
    if let Some(now) = session.store.erase_expired() {
        records::sweep(session.home(), now);
    }
    if !session.is_fully_protected() {
        fallback::check_the_start(session, start.source == Some(Start::Startup))?;
    }
    if start.source == Some(Start::Fork) {
        exposure::inherit(session, start)?;
    }
    old::at_the_start(session, start.source)?;
    for file in instructions::at_the_start(session.folder(), session.facts.transcript.as_deref()) {
        files::log_one(session, "instructions", &file)?;
    }

    let is_news = mark_as_briefed(session);
    let reply = match start.source {
        // A fork has its parent's briefing. A summary may have lost it.
        Some(Start::Fork) => Reply::default(),
        Some(Start::Resume) if !is_news => Reply::default(),
        Some(Start::Resume | Start::Compact) => briefed(session, Reply::default()),
        _ => briefed(session, routines::briefing(session)?),
    };
    let news = Mark::news(|mark| mark.take(session.home())).chain(news_of_the_app(session.home()));
    Ok(reply.notices(news.map(|message| session.say(&message))))
}

pub fn subagent(session: &Session) -> Reply {
    briefed(session, Reply::default())
}

/// Using a conversation counts as using each value that has a tag in it.
fn keep_tags(session: &Session) {
    let Some(path) = &session.facts.transcript else { return };
    if let Err(error) = restore::keep_tags_in(session.store, transcript::lines(path)) {
        tracing::error!(code = %error.message().id, "tags not kept");
    }
}

pub fn keep_tags_now_and_then(session: &Session) {
    let now = Timestamp::now();
    let is_due = session.remember(|record| {
        let is_due =
            record.kept_at.is_none_or(|then| now.duration_since(then).abs() > BETWEEN_KEEPINGS);
        if is_due {
            record.kept_at = Some(now);
        }
        is_due
    });
    if is_due.unwrap_or(true) {
        keep_tags(session);
    }
}

/// Deleting the app leaves the hooks in place, with nothing to show how to remove them.
fn news_of_the_app(home: &Home) -> Option<Message> {
    if Path::new(&Mark::App.note(home)?).exists() {
        return None;
    }
    let _ = Mark::App.clear(home);
    Some(msg!("notice-app-gone"))
}

/// For a conversation that began before Garim was installed.
pub fn briefed_if_not_yet(session: &Session, reply: Reply) -> Reply {
    if mark_as_briefed(session) { briefed(session, reply) } else { reply }
}

fn briefed(session: &Session, reply: Reply) -> Reply {
    let program = format!("\"{}\"", session.home().program().to_string_lossy().replace('\\', "/"));
    reply.context(session.say(&msg!("briefing", program = program)))
}

/// Returns whether the conversation had not been briefed yet.
fn mark_as_briefed(session: &Session) -> bool {
    if session.main_conversation().is_none() {
        return false;
    }
    let was_briefed = session.remember(|record| mem::replace(&mut record.is_briefed, true));
    matches!(was_briefed, Ok(false))
}
