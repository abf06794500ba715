//! The start of a conversation, telling the model what tags are, and showing the person what they stand for.

use std::path::Path;
use std::time::Duration;

use super::{Context, exposure, routines};
use crate::base::Result;
use crate::claude::event::{MessageDisplay, SessionStart};
use crate::claude::reply::Reply;
use crate::mask::restore;
use crate::msg;
use crate::store::marks::{self, Mark};
use crate::store::retention;

/// Longer than Claude Code keeps a conversation by default.
const MARK_LIFE: Duration = Duration::from_secs(90 * 24 * 60 * 60);

pub fn start(context: &Context, start: &SessionStart) -> Result<Reply> {
    marks::sweep(context.home(), MARK_LIFE);
    retention::enforce(&context.store);
    if start.source.as_deref() == Some("fork") {
        exposure::inherit(context, start)?;
    }
    let is_news = mark_briefed(context);
    let reply = match start.source.as_deref() {
        // A fork has its parent's briefing. A summary may have lost it.
        Some("fork") => Reply::default(),
        Some("resume") if !is_news => Reply::default(),
        Some("resume" | "compact") => briefed(context, Reply::default()),
        _ => briefed(context, routines::briefing(context)?),
    };
    Ok(tell_if_the_app_is_gone(context, reply))
}

/// Deleting the app leaves the hooks in place, with nothing to show how to remove them.
fn tell_if_the_app_is_gone(context: &Context, reply: Reply) -> Reply {
    let Ok(Some(app)) = Mark::App.note(context.home()) else { return reply };
    if Path::new(&*String::from_utf8_lossy(&app)).exists() {
        let _ = Mark::App.set(context.home());
        return reply;
    }
    let _ = Mark::App.clear(context.home());
    let program = context.home().binary().to_string_lossy().replace('\\', "/");
    reply.notice(context.say(&msg!("notice-app-gone", program = program)))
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
