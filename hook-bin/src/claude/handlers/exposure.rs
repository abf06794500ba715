//! A result that nothing could mask, such as a failed command's without the bridge. The turn stops,
//! and so does all that would send the conversation later: a prompt, a summary, a fork.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde_json::Value;

use super::old;
use crate::base::{Counts, Result};
use crate::claude::fallback::{self, auto_mode};
use crate::claude::wire::event::{PostToolBatch, PreCompact, SessionStart};
use crate::claude::wire::reply::Reply;
use crate::claude::{files, transcript};
use crate::mask::{Reach, json};
use crate::msg;
use crate::session::conversation::{Conversation, Objection};
use crate::session::{Session, calls};
use crate::store::{self, records};

/// How many seconds may pass between Claude Code's count of seconds and the start of this process.
const CLOCK_SLACK: f64 = 5.0;

/// The calls of a reply are over, and their results are about to be sent.
pub fn after_a_reply(session: &Session, batch: PostToolBatch) -> Result<Reply> {
    calls::note_reply_ended(session, &batch.ids());
    let hint = fallback::edit_hint(session, &batch);
    if session.is_paused() {
        return Ok(hint);
    }
    let finished = batch.tool_calls.into_iter();
    let results = finished.map(|call| (call.tool_use_id.unwrap_or_default(), call.tool_response));
    let mut objection = check_results(session, results.collect())?;
    if objection.is_some() {
        mark_as_exposed(session)?;
    }
    if objection.is_none() && !session.is_fully_protected() {
        objection = fallback::check_changed_files(session)?;
    }
    if objection.is_none() {
        objection = auto_mode::check_unless_done(session)?;
    }
    session.remember(|record| record.failed.clear())?;
    match objection {
        Some(objection) => session.log_stop("tool_result", objection).map(Reply::block),
        None => Ok(hint),
    }
}

/// Each result comes with the id of its call.
fn check_results(session: &Session, results: Vec<(String, Value)>) -> Result<Option<Objection>> {
    if results.is_empty() {
        return Ok(None);
    }
    let Conversation { pictures, failed, unchecked, .. } = session.recall()?;
    let mut failures = Vec::new();
    let mut others = Vec::new();
    for (call, result) in results {
        let is_dealt_with = pictures.passed.contains(&call) || pictures.checked.contains(&call);
        if !is_dealt_with && files::holds_binary(&result) {
            return Ok(Some(session.objection(&msg!("blocked-file"), Counts::default())));
        }
        if !failed.contains(&call) {
            others.extend(json::texts(result));
        } else if unchecked.contains(&call) {
            return Ok(Some(session.objection(&msg!("blocked-failure"), Counts::default())));
        } else {
            failures.extend(json::texts(result));
        }
    }
    let all_that_is_known = session.finder_for_stopping(Reach::Sure)?;
    // Any result but a failure was masked with all that was known at the time.
    let only_the_unmistakable = session.finder_for_a_second_look()?;
    let mut counts = all_that_is_known.count(failures.iter().map(String::as_str))?;
    for (kind, count) in only_the_unmistakable.count(others.iter().map(String::as_str))?.iter() {
        counts.add(kind, count);
    }
    if counts.is_empty() {
        return Ok(None);
    }
    Ok(Some(session.objection(&msg!("blocked-turn", counts = counts.clone()), counts)))
}

/// A subagent's conversation ends with its turn, and is never sent again.
fn mark_as_exposed(session: &Session) -> Result<()> {
    session.remember(|record| record.is_exposed |= session.main_conversation().is_some())
}

/// Why the conversation must not be sent again. Its transcript tells where nothing could be noted,
/// as when Garim was missing or the disk was full.
pub fn of_the_conversation(session: &Session) -> Result<Option<Objection>> {
    let mut is_exposed = session.recall()?.is_exposed;
    if !is_exposed && let Some(path) = &session.facts.transcript {
        is_exposed = check_results(session, transcript::unsent(path).results)?.is_some();
    }
    if is_exposed {
        return Ok(Some(session.objection(&msg!("blocked-conversation"), Counts::default())));
    }
    old::objection(session)
}

pub fn before_compacting(session: &Session, compact: PreCompact) -> Result<Reply> {
    if session.is_paused() {
        return Ok(Reply::default());
    }
    let mut objection = of_the_conversation(session)?;
    if objection.is_none() && !session.is_fully_protected() {
        objection = fallback::check_a_summary(session, compact.custom_instructions)?;
    }
    match objection {
        Some(objection) => session.log_stop("prompt", objection).map(Reply::block),
        None => Ok(Reply::default()),
    }
}

/// A fork has no transcript yet, and is not told its parent. That is the conversation beside it
/// whose last reply came at the same moment, or with no such moment the latest one.
pub fn inherit(session: &Session, start: &SessionStart) -> Result<()> {
    let Some(folder) = session.facts.transcript.as_deref().and_then(Path::parent) else {
        return Ok(());
    };
    let since = start.seconds_since_last_response;
    for path in recent_transcripts(folder, since) {
        let unsent = transcript::unsent(&path);
        if let (Some(since), Some(replied_at)) = (since, unsent.replied_at)
            && (seconds_since(replied_at) - since).abs() >= CLOCK_SLACK
        {
            continue;
        }
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        let parent: Conversation = records::load(session.home(), &id)?;
        session.remember(|record| record.literal.extend(parent.literal.iter().cloned()))?;
        old::inherit(session, &parent, &path)?;
        let is_still_exposed = parent.is_exposed && !unsent.results.is_empty();
        if is_still_exposed || check_results(session, unsent.results)?.is_some() {
            return mark_as_exposed(session);
        }
    }
    Ok(())
}

/// Those that have changed in the last so many seconds, the latest first. Without a time, only the latest.
fn recent_transcripts(folder: &Path, seconds: Option<f64>) -> Vec<PathBuf> {
    let mut dated = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path.extension().is_some_and(|ending| ending == "jsonl")
            && let Some(changed) = store::files::changed_at(&path)
        {
            dated.push((changed, path));
        }
    }
    dated.sort_by(|one, other| other.cmp(one));
    match seconds {
        Some(seconds) => {
            dated.retain(|(changed, _)| seconds_since(*changed) < seconds + CLOCK_SLACK)
        }
        None => dated.truncate(1),
    }
    dated.into_iter().map(|(_, path)| path).collect()
}

fn seconds_since(then: Timestamp) -> f64 {
    Timestamp::now().duration_since(then).as_secs_f64()
}
