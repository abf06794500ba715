//! The start of a conversation, telling the model what tags are, and showing the person what they stand for.

use std::path::Path;

use jiff::{SignedDuration, Timestamp};

use super::context::Context;
use super::{basic, exposure, old, routines, shown};
use crate::base::Result;
use crate::claude::event::{MessageDisplay, SessionStart};
use crate::claude::reply::Reply;
use crate::claude::{instructions, transcript};
use crate::mask::restore;
use crate::msg;
use crate::store::marks::Mark;
use crate::store::records;

const BETWEEN_KEEPINGS: SignedDuration = SignedDuration::from_hours(1);

pub fn start(context: &Context, start: &SessionStart) -> Result<Reply> {
    context.note_heard();
    keep_tags(context);
    if let Some(now) = context.store.erase_expired() {
        records::sweep(context.home(), now);
    }
    if !context.has_bridge() {
        basic::check_the_start(context, start.source.as_deref() == Some("startup"))?;
    }
    if start.source.as_deref() == Some("fork") {
        exposure::inherit(context, start)?;
    }
    old::at_the_start(context, start.source.as_deref())?;
    for file in instructions::at_the_start(context.cwd(), context.event.transcript_path.as_deref())
        .iter()
        .filter(|file| file.is_file())
    {
        shown::log_file(context, "instructions", file)?;
    }
    let is_news = mark_briefed(context);
    let reply = match start.source.as_deref() {
        // A fork has its parent's briefing. A summary may have lost it.
        Some("fork") => Reply::default(),
        Some("resume") if !is_news => Reply::default(),
        Some("resume" | "compact") => briefed(context, Reply::default()),
        _ => briefed(context, routines::briefing(context)?),
    };
    let news = Mark::news(|mark| mark.take(context.home()));
    Ok(tell_if_the_app_is_gone(
        context,
        news.fold(reply, |reply, news| reply.notice(context.say(&news))),
    ))
}

/// Using a conversation counts as using each value that has a tag in it.
fn keep_tags(context: &Context) {
    let Some(path) = context.event.transcript_path.as_deref() else { return };
    if let Err(error) = restore::keep_tags_in(&context.store, transcript::lines(path)) {
        tracing::error!(code = %error.message().id, "tags not kept");
    }
}

pub fn keep_tags_now_and_then(context: &Context) {
    let now = Timestamp::now();
    let is_due = context.remember(|conversation| {
        conversation.kept_at.take_if(|then| now.duration_since(*then).abs() > BETWEEN_KEEPINGS);
        *conversation.kept_at.get_or_insert(now) == now
    });
    if is_due.unwrap_or(true) {
        keep_tags(context);
    }
}

/// Deleting the app leaves the hooks in place, with nothing to show how to remove them.
fn tell_if_the_app_is_gone(context: &Context, reply: Reply) -> Reply {
    let Some(app) = Mark::App.note(context.home()) else { return reply };
    if Path::new(&app).exists() {
        return reply;
    }
    let _ = Mark::App.clear(context.home());
    reply.notice(context.say(&msg!("notice-app-gone")))
}

pub fn subagent_start(context: &Context) -> Reply {
    briefed(context, Reply::default())
}

/// For a conversation that began before Garim was installed.
pub fn briefed_if_not_yet(context: &Context, reply: Reply) -> Reply {
    if mark_briefed(context) { briefed(context, reply) } else { reply }
}

fn briefed(context: &Context, reply: Reply) -> Reply {
    let program = format!("\"{}\"", context.home().binary().to_string_lossy().replace('\\', "/"));
    reply.context(context.say(&msg!("briefing", program = program)))
}

/// Returns whether it had not been yet.
fn mark_briefed(context: &Context) -> bool {
    let was =
        || context.remember(|conversation| std::mem::replace(&mut conversation.is_briefed, true));
    context.conversation().is_some() && was().is_ok_and(|was| !was)
}

pub fn display(context: &Context, message: MessageDisplay) -> Result<Reply> {
    let shown = restore::for_screen(&context.store, message.delta)?;
    Ok(Reply::default().with_display(shown))
}
