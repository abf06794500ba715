//! A project's two routines: a briefing when a conversation starts, and a memory check when a turn ends.

use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde_json::Value;

use super::context::Context;
use super::judge;
use crate::base::{Argument, Error, Result};
use crate::claude::event::{Event, Stop};
use crate::claude::reply::Reply;
use crate::document::{self, Document};
use crate::guard::{Call, routine};
use crate::mask::learn;
use crate::msg;
use crate::store::{Routine, files};

const MOST_ITEMS: usize = 30;
/// In bytes. Claude Code keeps only the start of a long context.
const LONGEST_PART: usize = 4000;
const LONGEST_LINE: usize = 600;

/// Picks the lines of a file that go into the briefing.
type Choose = fn(&str, Date) -> Vec<&str>;

pub(super) fn briefing(context: &Context) -> Result<Reply> {
    let routine =
        context.conversation().and_then(|_| context.store.config.routine_for(context.cwd()));
    let Some(routine) = routine.filter(|routine| routine.briefing) else {
        return Ok(Reply::default());
    };
    let today = TimeZone::system().to_datetime(Timestamp::now()).date();
    let parts: [(_, _, Choose); 2] = [
        ("routine-worklog", &routine.worklog, |text, _| routine::recent(text)),
        ("routine-overdue", &routine.todo, routine::overdue),
    ];
    let mut reply = Reply::default();
    for (id, file, choose) in parts {
        let Some(path) = file.as_ref().map(|file| routine.path(file)) else { continue };
        match read(&path) {
            Ok(text) => {
                learn::ahead(&context.store, context.cwd(), std::slice::from_ref(&path))?;
                super::shown::log_file(context, "briefing", &path)?;
                let mut lines = choose(&text, today);
                lines.truncate(MOST_ITEMS);
                if !lines.is_empty() {
                    let lines = masked(context, &text, lines.join("\n"))?;
                    reply = reply.context(context.say(&msg!(id, lines = Argument::Text(lines))));
                }
            }
            Err(error) => {
                let notice = context.say(&msg!("routine-unread", cause = error.message()));
                let unknown = context.say(&msg!("routine-unknown", cause = error.message()));
                reply = reply.notice(context.redact(&notice)).context(unknown);
            }
        }
    }
    Ok(reply.context(context.say(&msg!("routine-greet", today = today.to_string()))))
}

/// A file of the briefing's.
pub fn read(path: &Path) -> Result<String> {
    let content = learn::read(path)?;
    let document =
        Document::read(&content).map_err(|error| Error::InFile(path.to_owned(), error.into()))?;
    Ok(document.body())
}

/// Shortened only once it is masked, and before a tag, so that neither a value nor a tag is cut.
fn masked(context: &Context, whole: &str, mut text: String) -> Result<String> {
    let ((), masked) = context
        .masking(|masker| masker.string_after(document::head(whole.as_bytes()), &mut text))?;
    context.report(&masked, "briefing", None)?;
    let longest = match text.len() > LONGEST_PART {
        true => LONGEST_LINE.min(LONGEST_PART / text.lines().count()),
        false => LONGEST_PART,
    };
    let shortened = |line: &str| {
        let start = &line[..line.floor_char_boundary(longest)];
        let is_cut = start.len() < line.len();
        let end = start.rfind('[').filter(|open| is_cut && !start[*open..].contains(' '));
        start[..end.unwrap_or(start.len())].to_owned() + if is_cut { "…" } else { "" }
    };
    Ok(text.lines().map(shortened).collect::<Vec<_>>().join("\n"))
}

fn memory_check(context: &Context) -> Option<&Routine> {
    let routine = context.store.config.routine_for(context.cwd());
    routine.filter(|routine| routine.memory_check && !routine.memory_files.is_empty())
}

pub(super) fn note_prompt(context: &Context) -> Result<()> {
    let now = memory_check(context).map(|_| Timestamp::now());
    // A turn that was interrupted goes on in the next.
    context.remember(|conversation| {
        if conversation.turn.worked_at.is_none() {
            conversation.turn.prompted_at = now;
        }
    })
}

/// After a call that succeeded, a subagent's included.
pub(super) fn note_work(context: &Context, event: &Event) -> Result<()> {
    let Some(routine) = memory_check(context) else { return Ok(()) };
    let (event, places): (Value, _) = (event.fields()?, judge::places(context.home()));
    let (call, now) = (Call::read(&event, &places), Timestamp::now());
    let is_memory = |file: &String| call.names(&routine.path(file).to_string_lossy());
    match call.changes_files() {
        true if routine.memory_files.iter().any(is_memory) => {
            context.remember(|conversation| conversation.turn.has_remembered = true)
        }
        changes if changes || call.send.is_some() => {
            context.remember(|conversation| conversation.turn.worked_at = Some(now))
        }
        _ => Ok(()),
    }
}

pub(super) fn check_memory(context: &Context, stop: &Stop) -> Result<Reply> {
    let Some(routine) = memory_check(context).filter(|_| context.conversation().is_some()) else {
        return Ok(Reply::default());
    };
    // Before asking, so that nothing can make it ask twice.
    let turn = context.remember(|conversation| std::mem::take(&mut conversation.turn))?;
    let since = turn.prompted_at.or(turn.worked_at);
    let is_fresh =
        routine.memory_files.iter().any(|file| files::changed_at(&routine.path(file)) > since);
    if turn.worked_at.is_none() || turn.has_remembered || is_fresh || stop.stop_hook_active {
        return Ok(Reply::default());
    }
    let paths = routine.memory_files.iter().map(|file| routine.path(file).display().to_string());
    let files = paths.collect::<Vec<_>>().join(", ");
    Ok(Reply::block(context.say(&msg!("routine-memory", files = files))))
}
