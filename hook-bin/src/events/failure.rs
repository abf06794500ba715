//! The answer to each event when its handler failed.

use serde_json::Value;

use super::{Answer, Context};
use crate::base::{Error, Language, Message, name_of};
use crate::claude::bridge::Verdict;
use crate::claude::event::{Common, Event, Name, ToolResult};
use crate::claude::files::{self, File};
use crate::claude::reply::{Permission, Reply};
use crate::detect::redact;
use crate::mask::json;
use crate::msg;
use crate::store::activity::Action;
use crate::store::marks::Mark;
use crate::store::{Home, Store};

pub fn answer(event: &Event, error: &Error, home: Option<Home>) -> Answer {
    tracing::error!(event = ?event.name, code = %error.message().id);
    let language = language(home.clone());
    let say = |id: &'static str| match error {
        Error::OtherBridge => error.message().say(language),
        _ => msg!(id, cause = error.message()).say(language),
    };
    let reply = Reply::default();
    let (json, action) = match event.name {
        // None of these decides what is sent.
        Name::MessageDisplay | Name::PostToolUseFailure | Name::Stop | Name::Unknown => {
            return Answer::default();
        }
        Name::SessionStart | Name::SubagentStart => {
            (reply.notice(say("failed-start")).into_json(event.name), None)
        }
        Name::UserPromptSubmit => {
            let reply = reply.block(say("failed-stopped")).without_the_prompt();
            (reply.into_json(event.name), Some(Action::Blocked))
        }
        Name::PostToolBatch | Name::PreCompact => {
            (reply.block(say("failed-stopped")).into_json(event.name), Some(Action::Blocked))
        }
        Name::PreToolUse => {
            let reply = reply.permission(Permission::Deny, say("failed-stopped"));
            (reply.into_json(event.name), Some(Action::Refused))
        }
        Name::PostToolUse => {
            let note = msg!("withheld").say(language);
            let output = match event.fields::<ToolResult>() {
                Ok(ToolResult { tool_response: mut result, .. }) => {
                    let tool =
                        event.fields::<Common>().unwrap_or_default().tool_name.unwrap_or_default();
                    if File::in_result(&tool, &result).is_some() {
                        files::replace_in_result(&tool, &mut result, &note);
                    }
                    json::withheld(&result, &note)
                }
                // Only an MCP server can write a result too deep to read, and text is its shape.
                Err(_) => Value::String(note),
            };
            let reply = reply.tool_output(output).notice(say("failed-withheld"));
            (reply.into_json(event.name), Some(Action::Withheld))
        }
        Name::BridgeText => (refusal(say("failed-withheld")), Some(Action::Withheld)),
        Name::BridgePrompt | Name::BridgeMention => {
            (refusal(say("failed-stopped")), Some(Action::Blocked))
        }
        Name::BridgeCall => (refusal(say("failed-stopped")), Some(Action::Refused)),
    };
    if let Some(action) = action {
        if let Some(home) = home.as_ref().filter(|_| error.leaves_no_trace()) {
            let note =
                format!("{}\n{}", name_of(event.name), redact(&error.message().say(language)));
            let _ = Mark::Failed.set_note(home, &note);
        }
        log(event, home, action, &error.message());
    }
    Answer { json, alarm: None }
}

/// A fault is over once an event of the same kind has gone through.
pub fn note_success(event: &Event, home: &Home) {
    if Mark::Failed.note(home).is_some_and(|note| note.lines().next() == Some(&name_of(event.name)))
    {
        let _ = Mark::Failed.clear(home);
    }
}

/// For input so broken that even the event's name is unknown.
pub fn alarm(error: &Error, home: Option<Home>) -> Answer {
    tracing::error!(code = %error.message().id);
    let reason = msg!("failed-stopped", cause = error.message()).say(language(home));
    let reply = Reply::default().block(reason.clone()).halt(reason.clone());
    Answer { json: reply.into_json(Name::Unknown), alarm: Some(reason) }
}

fn refusal(reason: String) -> Option<Value> {
    Some(Verdict { refuse: Some(reason), ..Verdict::default() }.into_json())
}

fn language(home: Option<Home>) -> Language {
    home.map_or_else(Language::of_system, |home| Store::open_or_default(&home).language())
}

/// The log itself may be what failed.
fn log(event: &Event, home: Option<Home>, action: Action, reason: &Message) {
    if let Some(context) = home.and_then(|home| Context::new(home, event).ok()) {
        let _ = context.log(&context.entry(action, context.tool()).because(reason));
    }
}
