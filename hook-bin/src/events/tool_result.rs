//! A tool's result: searched for a prompt injection, and masked if it succeeded.

use serde_json::Value;

use super::context::Context;
use super::pictures::{Files, Name};
use super::{basic, injection, learning, outcome, routines, session, shown};
use crate::base::Result;
use crate::claude::event::{Event, ToolFailure, ToolResult};
use crate::claude::files;
use crate::claude::reply::Reply;
use crate::claude::tools;
use crate::document;
use crate::guard::injection::Signs;
use crate::mask::json;
use crate::msg;
use crate::store::activity::Outcome;

pub fn succeeded(context: &Context, event: &Event) -> Result<Reply> {
    context.mark_seen();
    outcome::ended(context, Outcome::Ran);
    routines::note_work(context, event)?;
    let (tool, ToolResult { tool_input, tool_response: mut output }) =
        (context.tool(), event.fields()?);
    let path = tools::file_of(tool, &tool_input);
    shown::note_call(context, &tool_input, &mut output);
    let mut signs = signs_in(context, &mut output);
    if context.is_paused() {
        return Ok(injection::warn(context, &signs));
    }
    if let Some(path) = path.filter(|_| tools::changes_a_file(tool) && !context.has_bridge()) {
        basic::watch(context, &context.cwd().join(path))?;
    }
    learning::from_a_call(context, &tool_input, &output)?;
    let reply = Reply::default();
    let mut files = Files::new(context, Name::InAResult(path.unwrap_or(tool)), true);
    let reply = mask(context, output, &mut files, reply)?;
    files
        .texts
        .iter()
        .filter(|_| context.store.config.injection_warnings)
        .for_each(|text| signs.read(text));
    Ok(reply.and(files.finish(tool)?).and(injection::warn(context, &signs)))
}

pub fn failed(context: &Context, mut failure: ToolFailure) -> Result<Reply> {
    outcome::ended(context, Outcome::Failed);
    if context.tool() != "Read" {
        shown::note_call(context, &failure.tool_input, &mut Value::Null);
    }
    if !context.has_bridge() {
        context.remember(|conversation| {
            conversation.failed.extend(context.event.tool_use_id.clone())
        })?;
    }
    Ok(injection::warn(context, &signs_in(context, &mut failure.error)))
}

fn signs_in(context: &Context, output: &mut Value) -> Signs {
    let mut signs = Signs::default();
    if context.store.config.injection_warnings && !tools::changes_a_file(context.tool()) {
        json::visit_texts(output, |text| signs.read(text));
    }
    signs
}

fn mask(
    context: &Context,
    mut output: Value,
    attached: &mut Files,
    mut reply: Reply,
) -> Result<Reply> {
    let (tool, call) = (context.tool(), context.event.tool_use_id.as_deref());
    let ((), masked) = context.masking(|masker| {
        files::swap_each(tool, &mut output, &mut |file| attached.swap(masker, file))?;
        if tools::is_mcp(tool) {
            json::mask_free_form(&mut output, masker)?;
        } else {
            if let Some((path, content)) = tools::part_without_its_header(tool, &mut output) {
                masker.string_after(&document::head_of_file(&path), content)?;
            }
            json::each_text(&mut output, &mut |text| masker.string(text))?;
        }
        Ok(())
    })?;
    if !tools::changes_a_file(tool) {
        reply = reply.notices(context.report(&masked, tool, call)?);
    }
    if masked.has_damaged {
        reply = reply.context(context.say(&msg!("hint-damaged")));
    }
    if !masked.tally.is_empty() {
        reply = session::briefed_if_not_yet(context, reply);
    }
    if !masked.tally.is_empty() || attached.has_swapped {
        reply = reply.with_output(output);
    }
    Ok(reply)
}
