//! A tool's result: searched for a prompt injection, masked if it succeeded, and checked once more
//! as the model would get it.

use std::convert::Infallible;
use std::mem;

use serde_json::Value;

use super::pictures::Fate;
use super::{Context, injection, outcome, routines, session, tool_call};
use crate::base::Result;
use crate::claude::event::{Event, PostToolBatch, ToolFailure, ToolResult};
use crate::claude::files::{self, File};
use crate::claude::reply::Reply;
use crate::claude::tools;
use crate::guard::injection::Signs;
use crate::mask::{Finder, document, json};
use crate::msg;
use crate::store::activity::{Action, Entry, Outcome};
use crate::store::marks::Mark;

pub fn succeeded(context: &Context, event: &Event) -> Result<Reply> {
    context.mark_seen();
    tool_call::forget(context);
    outcome::ended(context, Outcome::Ran);
    routines::note_work(context, event)?;
    let (tool, mut output) = (context.tool(), event.fields::<ToolResult>()?.tool_response);
    let is_paused = context.is_paused();
    let file = File::in_result(tool, &output).filter(|_| !is_paused);
    let fate = file.map(|file| Fate::of(context, &file)).transpose()?;
    let reply = warn(context, &mut output, fate.as_ref());
    if is_paused { Ok(reply) } else { mask(context, output, fate, reply) }
}

pub fn failed(context: &Context, mut failure: ToolFailure) -> Reply {
    tool_call::forget(context);
    outcome::ended(context, Outcome::Failed);
    warn(context, &mut failure.error, None)
}

fn warn(context: &Context, output: &mut Value, fate: Option<&Fate>) -> Reply {
    let mut signs = Signs::default();
    if context.store.config.injection_warnings && !tools::changes_a_file(context.tool()) {
        each_text(output, |text| signs.read(text));
        if let Some(Fate::Text { text, .. }) = fate {
            signs.read(text);
        }
    }
    injection::warn(context, &signs)
}

fn each_text(value: &mut Value, mut visit: impl FnMut(&mut String)) {
    let Ok(()) = json::each_text(value, &mut |text| {
        visit(text);
        Ok::<(), Infallible>(())
    });
}

fn mask(
    context: &Context,
    mut output: Value,
    fate: Option<Fate>,
    mut reply: Reply,
) -> Result<Reply> {
    let (tool, call) = (context.tool(), context.event.tool_use_id.as_deref());
    let mut masker = context.masker()?;
    if tools::is_mcp(tool) {
        json::mask_free_form(&mut output, "", &mut masker)?;
    } else {
        if let Some((path, content)) = tools::part_without_its_header(tool, &mut output) {
            masker.string_after(&document::head_of_file(&path), content)?;
        }
        json::each_text(&mut output, &mut |text| masker.string(text))?;
    }
    let replacement =
        fate.as_ref().map(|fate| fate.replacement(context, &mut masker)).transpose()?.flatten();
    replacement.iter().for_each(|text| files::replace_in_result(tool, &mut output, text));
    let masked = masker.finish()?;

    let hidden = (!tools::changes_a_file(tool)).then(|| context.report(&masked, tool, call));
    for notice in hidden.into_iter().chain(fate.map(|fate| fate.report(context, tool))) {
        reply = notice?.into_iter().fold(reply, Reply::notice);
    }
    if !masked.tally.is_empty() {
        reply = session::briefed_if_not_yet(context, reply);
    }
    if !masked.tally.is_empty() || replacement.is_some() {
        reply = reply.tool_output(output);
    }
    Ok(reply)
}

/// Without the bridge, nothing can mask what a failed tool printed. The turn stops, and so does
/// every later prompt in the conversation, because each would send that text.
pub fn check_batch(context: &Context, batch: PostToolBatch) -> Result<Reply> {
    outcome::batch_ended(context, batch.ids());
    let mut texts = Vec::new();
    for mut result in batch.tool_calls {
        each_text(&mut result.tool_response, |text| texts.push(mem::take(text)));
    }
    let counts = Finder::new(&context.store.config)?.count(texts.iter().map(String::as_str));
    if counts.is_empty() || context.is_paused() {
        return Ok(Reply::default());
    }
    if let Some(id) = context.conversation() {
        Mark::Exposed(id).set(context.home())?;
    }
    let reason = msg!("blocked-turn", counts = counts.clone());
    context
        .log(&Entry { counts, ..context.entry(Action::Blocked, "tool_result").because(&reason) })?;
    Ok(Reply::default().block(context.say(&reason)))
}
