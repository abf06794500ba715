//! A result that nothing could mask, such as a failed command's without the bridge. The turn stops,
//! and so does all that would send the conversation later: a prompt, a summary, a fork.

use std::fs;
use std::path::Path;

use jiff::Timestamp;
use serde_json::Value;

use super::context::Context;
use super::conversation::{Conversation, Objection};
use super::sources::{self, Source};
use super::{auto_mode, basic, old, outcome};
use crate::base::{Counts, Result};
use crate::claude::event::{PostToolBatch, PreCompact, SessionStart};
use crate::claude::reply::Reply;
use crate::claude::{files, transcript};
use crate::mask::{Finder, Reach, json};
use crate::msg;
use crate::store::records;

/// Between Claude Code's count of seconds and the start of this process.
const CLOCK_SLACK: f64 = 5.0;

/// Each result comes with the id of its call.
fn check(context: &Context, results: Vec<(String, Value)>) -> Result<Option<Objection>> {
    if results.is_empty() {
        return Ok(None);
    }
    let Conversation { pictures, failed, .. } = context.recall()?;
    if results.iter().any(|(call, result)| {
        files::holds_binary(result)
            && !pictures.passed.contains(call)
            && !pictures.checked.contains(call)
    }) {
        return Ok(Some(context.objection(&msg!("blocked-file"), Counts::default())));
    }
    // Any other was masked with all that was known at the time.
    let (failures, others): (Vec<_>, _) =
        results.into_iter().partition(|(call, _)| failed.contains(call));
    let mut counts = Counts::default();
    for (results, finder) in [
        (failures, context.finder(Reach::Sure)?),
        (others, Finder::of_settings(&context.store.config)?),
    ] {
        let texts = json::texts(results.into_iter().map(|(_, result)| result).collect());
        finder
            .count(texts.iter().map(String::as_str))?
            .iter()
            .for_each(|(kind, count)| counts.add(kind, count));
    }
    let reason = msg!("blocked-turn", counts = counts.clone());
    Ok((!counts.is_empty()).then(|| context.objection(&reason, counts)))
}

fn block(context: &Context, source: &str, objection: Option<Objection>) -> Result<Reply> {
    objection.map_or_else(|| Ok(Reply::default()), |objection| context.block(source, objection))
}

fn mark(context: &Context) -> Result<()> {
    context.remember(|conversation| conversation.is_exposed |= context.conversation().is_some())
}

pub fn check_batch(context: &Context, batch: PostToolBatch) -> Result<Reply> {
    outcome::batch_ended(context, batch.ids());
    let hint = basic::edit_hint(context, &batch);
    if context.is_paused() {
        return Ok(hint);
    }
    let calls = batch.tool_calls.into_iter();
    let results = calls.map(|call| (call.tool_use_id.unwrap_or_default(), call.tool_response));
    let objection = match check(context, results.collect())? {
        Some(objection) => mark(context).map(|()| Some(objection))?,
        None if context.has_bridge() => auto_mode::check(context, false)?,
        None => {
            sources::check(context, basic::changed(context)?)?.or(auto_mode::check(context, false)?)
        }
    };
    context.remember(|conversation| conversation.failed.clear())?;
    if objection.is_none() { Ok(hint) } else { block(context, "tool_result", objection) }
}

/// The transcript tells where nothing could be noted, as when Garim was missing or the disk was full.
pub fn of_conversation(context: &Context) -> Result<Option<Objection>> {
    let unsent =
        || context.event.transcript_path.as_deref().map(transcript::unsent).unwrap_or_default();
    let is_exposed = context.recall()?.is_exposed || check(context, unsent().results)?.is_some();
    if is_exposed {
        Ok(Some(context.objection(&msg!("blocked-conversation"), Counts::default())))
    } else {
        old::objection(context)
    }
}

pub fn before_compacting(context: &Context, compact: PreCompact) -> Result<Reply> {
    if context.is_paused() {
        return Ok(Reply::default());
    }
    let mut objection = of_conversation(context)?;
    if objection.is_none() && !context.has_bridge() {
        let mut coming = basic::loaded(context);
        coming.extend(
            compact.custom_instructions.map(|text| Source::Text(msg!("place-compact"), text)),
        );
        objection = context.recall()?.objection.or(basic::check_git(context, false)?);
        objection = objection.or(sources::check(context, coming)?);
    }
    block(context, "prompt", objection)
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
        if let Some(id) = path.file_stem().filter(|_| fits) {
            let parent: Conversation = records::load(context.home(), &id.to_string_lossy())?;
            context.remember(|own| own.literal.extend(parent.literal.iter().cloned()))?;
            old::inherit(context, path)?;
            if parent.is_exposed && !unsent.results.is_empty() {
                return mark(context);
            }
        }
        if fits && check(context, unsent.results)?.is_some() {
            return mark(context);
        }
    }
    Ok(())
}
