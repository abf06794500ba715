//! A tool's result: masked if it succeeded, and checked once more as the model would get it.

use std::convert::Infallible;
use std::mem;

use super::pictures::Fate;
use super::{Context, session, tool_call};
use crate::base::Result;
use crate::claude::event::{PostToolBatch, ToolResult};
use crate::claude::files::{self, File};
use crate::claude::reply::Reply;
use crate::claude::tools;
use crate::mask::{Finder, document, json};
use crate::msg;
use crate::store::activity::{Action, Entry};
use crate::store::marks::Mark;

pub fn mask(context: &Context, result: ToolResult) -> Result<Reply> {
    context.mark_seen();
    tool_call::forget(context);
    let (mut reply, mut output) = (Reply::default(), result.tool_response);
    if context.is_paused() {
        return Ok(reply);
    }
    let (tool, call) = (context.tool(), context.event.tool_use_id.as_deref());
    let fate = File::in_result(tool, &output).map(|file| Fate::of(context, &file)).transpose()?;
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

    let mut notices = Vec::new();
    if !tools::changes_a_file(tool) {
        notices.extend(context.report(&masked, tool, call)?);
    }
    notices.extend(fate.map(|fate| fate.report(context, tool)).transpose()?.flatten());
    if !notices.is_empty() {
        reply = reply.notice(notices.join("\n"));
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
    let mut texts = Vec::new();
    for mut result in batch.tool_calls {
        let Ok(()) = json::each_text(&mut result.tool_response, &mut |text| {
            texts.push(mem::take(text));
            Ok::<(), Infallible>(())
        });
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
