//! A tool's result: searched for a prompt injection, and masked if it succeeded.

use serde_json::Value;

use super::pictures::Fate;
use super::{Context, basic, injection, outcome, routines, session, tool_call};
use crate::base::Result;
use crate::claude::event::{Event, ToolFailure, ToolResult};
use crate::claude::files::{self, File};
use crate::claude::reply::Reply;
use crate::claude::tools;
use crate::guard::injection::Signs;
use crate::mask::{document, json};
use crate::store::activity::Outcome;

pub fn succeeded(context: &Context, event: &Event) -> Result<Reply> {
    context.mark_seen();
    tool_call::forget(context);
    outcome::ended(context, Outcome::Ran);
    routines::note_work(context, event)?;
    let (tool, mut output) = (context.tool(), event.fields::<ToolResult>()?.tool_response);
    let is_paused = context.is_paused();
    let file = File::in_result(tool, &output).filter(|_| !is_paused);
    let fate = file.map(|file| Fate::of(context, &file)).transpose()?;
    let mut reply = warn(context, &mut output, fate.as_ref());
    if is_paused {
        return Ok(reply);
    }
    if let Some(file) = output["file"]["filePath"].as_str().filter(|_| !context.event.garim_bridge)
    {
        reply = basic::after_reading(context, file.as_ref(), reply)?;
    }
    mask(context, output, fate, reply)
}

pub fn failed(context: &Context, mut failure: ToolFailure) -> Reply {
    tool_call::forget(context);
    outcome::ended(context, Outcome::Failed);
    warn(context, &mut failure.error, None)
}

fn warn(context: &Context, output: &mut Value, fate: Option<&Fate>) -> Reply {
    let mut signs = Signs::default();
    if context.store.config.injection_warnings && !tools::changes_a_file(context.tool()) {
        json::visit_texts(output, |text| signs.read(text));
        if let Some(Fate::Text { text, .. }) = fate {
            signs.read(text);
        }
    }
    injection::warn(context, &signs)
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
