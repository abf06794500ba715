//! A tool's result: checked against the files that its call read, searched for a prompt injection,
//! and masked if the call succeeded.

use serde_json::Value;

use super::attachments::Attachments;
use super::{routines, start};
use crate::base::Result;
use crate::call::ToolKind;
use crate::claude::calls::Finished;
use crate::claude::wire::event::{ToolFailure, ToolResult};
use crate::claude::wire::reply::Reply;
use crate::claude::{fallback, files, tools};
use crate::guard::injection::Signs;
use crate::mask::json;
use crate::session::pictures::Origin;
use crate::session::{self, Session};
use crate::store::activity::{Action, Outcome};
use crate::{document, msg};

pub fn succeeded(session: &Session, result: ToolResult) -> Result<Reply> {
    session.mark_seen();
    session::calls::note_ended(session, Outcome::Ran);
    session::reveals::note_run(session)?;
    let ToolResult { tool_input, tool_response: mut output } = result;
    let finished = Finished::new(session, tool_input)?;
    let operation = finished.operation();
    routines::note_work(session, &operation)?;

    let texts = texts_for_the_model(operation.kind, &mut output);
    session::files::note_call(session, &operation, &texts)?;
    let mut signs = signs_in(session, &texts);
    if session.is_paused() {
        return Ok(warning(session, &signs));
    }
    if operation.kind.changes_a_file()
        && !session.is_fully_protected()
        && let Some(file) = &operation.target
    {
        fallback::watch(session, file)?;
    }

    let tool = session.facts.tool.as_str();
    let origin = Origin::Result(tools::file_of(tool, &finished.input).unwrap_or(tool));
    let mut attachments = Attachments::swapped_in_kind(session, origin);
    let reply = mask(session, output, &mut attachments)?;
    if session.store.config.injection_warnings {
        attachments.texts.iter().for_each(|text| signs.read(text));
    }
    Ok(reply.and(attachments.finish(tool)?).and(warning(session, &signs)))
}

/// No hook can change what a failed call printed. The bridge masks it as it joins the conversation,
/// and without the bridge it is checked when the reply has ended.
pub fn failed(session: &Session, mut failure: ToolFailure) -> Result<Reply> {
    session::calls::note_ended(session, Outcome::Failed);
    let call = session.facts.call.clone();
    if !session.is_fully_protected() {
        session.remember(|record| record.failed.extend(call.clone()))?;
    }
    let kind = tools::kind(&session.facts.tool);
    let texts = texts_for_the_model(kind, &mut failure.error);
    // A read that has failed shows nothing of its file.
    if kind != ToolKind::ReadsAFile {
        let noted = Finished::new(session, failure.tool_input)
            .and_then(|finished| session::files::note_call(session, &finished.operation(), &texts));
        if noted.is_err() {
            session.remember(|record| record.unchecked.extend(call.clone()))?;
        }
    }
    Ok(warning(session, &signs_in(session, &texts)))
}

/// The result of a change repeats the file for the screen, and the model gets only a confirmation.
fn texts_for_the_model(kind: ToolKind, output: &mut Value) -> Vec<String> {
    let mut texts = Vec::new();
    if !kind.changes_a_file() {
        json::visit_texts(output, |text| texts.push(text.to_owned()));
    }
    texts
}

fn mask(session: &Session, mut output: Value, attachments: &mut Attachments) -> Result<Reply> {
    let tool = session.facts.tool.as_str();
    let ((), masked) = session.masking(tools::reach(tool), |masker| {
        files::swap_each(tool, &mut output, &mut |file| attachments.swap(masker, file))?;
        if tools::is_mcp(tool) {
            return json::mask_free_form(&mut output, masker);
        }
        if let Some((path, content)) = tools::part_without_its_header(tool, &mut output) {
            masker.string_after(&document::head_of_file(&path), content)?;
        }
        json::each_text(&mut output, &mut |text| masker.string(text))
    })?;
    let mut reply = Reply::default();
    if !tools::changes_a_file(tool) {
        reply = reply.notices(session.report(&masked, tool, session.facts.call.as_deref())?);
    }
    if masked.has_damaged {
        reply = reply.context(session.say(&msg!("hint-damaged")));
    }
    if !masked.tally.is_empty() {
        reply = start::briefed_if_not_yet(session, reply);
    }
    if !masked.tally.is_empty() || attachments.has_swapped {
        reply = reply.with_output(output);
    }
    Ok(reply)
}

fn signs_in(session: &Session, texts: &[String]) -> Signs {
    let mut signs = Signs::default();
    if session.store.config.injection_warnings {
        texts.iter().for_each(|text| signs.read(text));
    }
    signs
}

/// Warns the model and the person of a prompt injection. It never holds anything back.
fn warning(session: &Session, signs: &Signs) -> Reply {
    let Some(severity) = signs.severity() else { return Reply::default() };
    let entry = session.entry(Action::Injection, &session.facts.tool).because(&severity);
    // A log that cannot be written is no reason to withhold the result.
    let _ = session.log_once(&entry, session.facts.call.as_deref());
    let names = Vec::from_iter(signs.names().map(|name| session.say(&name)));
    let signs = names.join(&session.say(&msg!("list-separator")));
    let notice = msg!("injection-notice", severity = severity.clone(), signs = &signs);
    let warning = msg!("injection-warning", severity = severity, signs = &signs);
    Reply::default().notice(session.say(&notice)).context(session.say(&warning))
}
