//! A result that nothing could mask, such as a failed command's without the bridge. The turn stops,
//! and so does all that would send the conversation later: a prompt, a summary, a fork.

use std::fs;
use std::path::Path;

use jiff::Timestamp;
use serde_json::Value;

use super::{Context, basic, outcome};
use crate::base::{Counts, Message, Result};
use crate::claude::event::{PostToolBatch, SessionStart};
use crate::claude::reply::Reply;
use crate::claude::transcript;
use crate::mask::{Finder, json};
use crate::msg;
use crate::store::activity::{Action, Entry};
use crate::store::marks::Mark;

/// Between Claude Code's count of seconds and the start of this process.
const CLOCK_SLACK: f64 = 5.0;

fn count(context: &Context, results: Vec<Value>) -> Result<Counts> {
    if results.is_empty() {
        return Ok(Counts::default());
    }
    let texts = json::texts(results.into());
    Ok(Finder::new(&context.store.config)?.count(texts.iter().map(String::as_str)))
}

fn block(context: &Context, source: &str, reason: &Message, counts: Counts) -> Result<Reply> {
    context.log(&Entry { counts, ..context.entry(Action::Blocked, source).because(reason) })?;
    Ok(Reply::default().block(context.say(reason)))
}

fn mark(context: &Context) -> Result<()> {
    context.conversation().map_or(Ok(()), |id| Mark::Exposed(id).set(context.home()))
}

pub fn check_batch(context: &Context, batch: PostToolBatch) -> Result<Reply> {
    outcome::batch_ended(context, batch.ids());
    let hint = basic::edit_hint(context, &batch);
    let counts =
        count(context, batch.tool_calls.into_iter().map(|call| call.tool_response).collect())?;
    if counts.is_empty() || context.is_paused() {
        return Ok(hint);
    }
    mark(context)?;
    block(context, "tool_result", &msg!("blocked-turn", counts = counts.clone()), counts)
}

/// The transcript tells where no mark could be left, as when Garim was missing or the disk was full.
pub fn is_exposed(context: &Context) -> Result<bool> {
    if context.conversation().is_some_and(|id| Mark::Exposed(id).is_set(context.home())) {
        return Ok(true);
    }
    let unsent = context.event.transcript_path.as_deref().map(transcript::unsent);
    Ok(!count(context, unsent.unwrap_or_default().results)?.is_empty())
}

pub fn before_compacting(context: &Context) -> Result<Reply> {
    if context.is_paused() || !is_exposed(context)? {
        return Ok(Reply::default());
    }
    block(context, "prompt", &msg!("blocked-conversation"), Counts::default())
}

/// A fork has no transcript yet, and is not told its parent. That is the conversation beside it
/// whose last reply came at the same moment, or with no such moment the latest one.
pub fn inherit(context: &Context, start: &SessionStart) -> Result<()> {
    let Some(folder) = context.event.transcript_path.as_deref().and_then(Path::parent) else {
        return Ok(());
    };
    let age = |at: Timestamp| Timestamp::now().duration_since(at).as_secs_f64();
    let dated = |entry: fs::DirEntry| {
        let changed = Timestamp::try_from(entry.metadata().ok()?.modified().ok()?).ok()?;
        (entry.path().extension()? == "jsonl").then(|| (changed, entry.path()))
    };
    let mut others =
        Vec::from_iter(fs::read_dir(folder).into_iter().flatten().flatten().filter_map(dated));
    others.sort();
    let since = start.seconds_since_last_response;
    let is_late_enough =
        |changed: &Timestamp| since.is_none_or(|since| age(*changed) < since + CLOCK_SLACK);
    let others = others.iter().rev().take_while(|(changed, _)| is_late_enough(changed));
    for (_, path) in others.take(if since.is_some() { usize::MAX } else { 1 }) {
        let unsent = transcript::unsent(path);
        let fits = since
            .zip(unsent.replied_at)
            .is_none_or(|(since, at)| (age(at) - since).abs() < CLOCK_SLACK);
        if fits && !count(context, unsent.results)?.is_empty() {
            return mark(context);
        }
    }
    Ok(())
}
