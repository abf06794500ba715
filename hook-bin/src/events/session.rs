//! Telling the model what tags are, and showing the person what they stand for.

use std::time::Duration;

use super::{Context, routines};
use crate::base::Result;
use crate::claude::event::{MessageDisplay, SessionStart};
use crate::claude::reply::Reply;
use crate::mask::restore;
use crate::msg;
use crate::store::marks::{self, Mark};

/// Longer than Claude Code keeps a conversation by default.
const MARK_LIFE: Duration = Duration::from_secs(90 * 24 * 60 * 60);

pub fn start(context: &Context, start: &SessionStart) -> Result<Reply> {
    marks::sweep(context.home(), MARK_LIFE);
    let is_news = mark_briefed(context);
    Ok(match start.source.as_deref() {
        // A fork has its parent's briefing. A summary may have lost it.
        Some("fork") => Reply::default(),
        Some("resume") if !is_news => Reply::default(),
        Some("resume" | "compact") => briefed(context, Reply::default()),
        _ => briefed(context, routines::briefing(context)?),
    })
}

pub fn subagent_start(context: &Context) -> Reply {
    briefed(context, Reply::default())
}

/// For a conversation that began before Garim was installed.
pub fn briefed_if_not_yet(context: &Context, reply: Reply) -> Reply {
    if mark_briefed(context) { briefed(context, reply) } else { reply }
}

fn briefed(context: &Context, reply: Reply) -> Reply {
    reply.context(context.say(&msg!("briefing")))
}

/// Returns whether the mark is new.
fn mark_briefed(context: &Context) -> bool {
    context.conversation().map(Mark::Briefed).is_some_and(|mark| {
        let is_new = !mark.is_set(context.home());
        mark.set(context.home()).is_ok() && is_new
    })
}

pub fn display(context: &Context, message: MessageDisplay) -> Result<Reply> {
    let shown = restore::for_screen(&context.store, message.delta)?;
    Ok(shown.map_or_else(Reply::default, |text| Reply::default().display(text)))
}
