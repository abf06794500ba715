//! A tool's result: searched for a prompt injection, and masked if it succeeded.

use serde_json::Value;

use super::context::Context;
use super::pictures::{Handling, Name};
use super::{basic, injection, learning, outcome, routines, session};
use crate::base::Result;
use crate::claude::event::{Event, ToolFailure, ToolResult};
use crate::claude::files::{self, File};
use crate::claude::reply::Reply;
use crate::claude::tools;
use crate::guard::injection::Signs;
use crate::mask::{document, json};
use crate::msg;
use crate::store::activity::Outcome;

pub fn succeeded(context: &Context, event: &Event) -> Result<Reply> {
    context.mark_seen();
    outcome::ended(context, Outcome::Ran);
    routines::note_work(context, event)?;
    let (tool, ToolResult { tool_input, tool_response: mut output }) =
        (context.tool(), event.fields()?);
    let path = tools::file_of(tool, &tool_input);
    let is_paused = context.is_paused();
    let file = File::in_result(tool, &output).filter(|_| !is_paused);
    let handling = file
        .map(|file| Handling::of(context, &file, Name::InAResult(path.unwrap_or(tool))))
        .transpose()?;
    let reply = warn(context, &mut output, handling.as_ref());
    if is_paused {
        return Ok(reply);
    }
    if let Some(path) = path.filter(|_| tools::changes_a_file(tool) && !context.has_bridge()) {
        basic::watch(context, &context.cwd().join(path))?;
    }
    let reply = reply
        .notices(learning::from_input(context, &tool_input)?)
        .notices(learning::from_output(context, &mut output)?);
    mask(context, output, handling, reply)
}

pub fn failed(context: &Context, mut failure: ToolFailure) -> Result<Reply> {
    outcome::ended(context, Outcome::Failed);
    if !context.has_bridge() {
        context.remember(|conversation| {
            conversation.failed.extend(context.event.tool_use_id.clone())
        })?;
    }
    Ok(warn(context, &mut failure.error, None))
}

fn warn(context: &Context, output: &mut Value, handling: Option<&Handling>) -> Reply {
    let mut signs = Signs::default();
    if context.store.config.injection_warnings && !tools::changes_a_file(context.tool()) {
        json::visit_texts(output, |text| signs.read(text));
        if let Some(Handling::Text { text, .. }) = handling {
            signs.read(text);
        }
    }
    injection::warn(context, &signs)
}

fn mask(
    context: &Context,
    mut output: Value,
    handling: Option<Handling>,
    mut reply: Reply,
) -> Result<Reply> {
    let (tool, call) = (context.tool(), context.event.tool_use_id.as_deref());
    let (replacement, masked) = context.masking(|masker| {
        if tools::is_mcp(tool) {
            json::mask_free_form(&mut output, masker)?;
        } else {
            if let Some((path, content)) = tools::part_without_its_header(tool, &mut output) {
                masker.string_after(&document::head_of_file(&path), content)?;
            }
            json::each_text(&mut output, &mut |text| masker.string(text))?;
        }
        handling.as_ref().map_or(Ok(None), |handling| handling.replacement(context, masker))
    })?;
    replacement.iter().for_each(|text| files::replace_in_result(tool, &mut output, text));

    let hidden = (!tools::changes_a_file(tool)).then(|| context.report(&masked, tool, call));
    for notice in hidden.into_iter().chain(handling.map(|handling| handling.report(context, tool)))
    {
        reply = reply.notices(notice?);
    }
    if masked.has_damaged {
        reply = reply.context(context.say(&msg!("hint-damaged")));
    }
    if !masked.tally.is_empty() {
        reply = session::briefed_if_not_yet(context, reply);
    }
    if !masked.tally.is_empty() || replacement.is_some() {
        reply = reply.with_output(output);
    }
    Ok(reply)
}
