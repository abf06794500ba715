//! The answer to each event when its handler failed.

use serde_json::Value;

use super::context::{Context, Way};
use crate::base::{Error, Language, name_of};
use crate::claude::event::{Common, Event, Name, ToolResult};
use crate::claude::files::{self, Swap};
use crate::claude::reply::Reply;
use crate::mask::{self, Reach, json};
use crate::store::activity::Action;
use crate::store::marks::Mark;
use crate::store::{Home, Store};
use crate::{detect, msg};

/// A sentence around the cause, in the person's language and without their values.
pub fn say(id: &'static str, error: &Error, home: Option<&Home>) -> String {
    let store = home.map(Store::open_or_default);
    let message = if matches!(error, Error::OtherBridge) {
        error.message()
    } else {
        msg!(id, cause = error.message())
    };
    let words = message.say(store.as_ref().map_or_else(Language::of_system, Store::language));
    store.map_or_else(|| detect::redact(&words), |store| mask::redact(&store, Reach::Known, &words))
}

pub fn answer(event: &Event, error: &Error, home: Option<&Home>) -> Reply {
    tracing::error!(event = ?event.name, code = %error.message().id);
    let say = |id| say(id, error, home);
    let (reply, action) = match event.name {
        // None of these decides what is sent.
        Name::MessageDisplay
        | Name::PostToolUseFailure
        | Name::Stop
        | Name::ConfigChange
        | Name::BridgeSends
        | Name::BridgeShown
        | Name::Unknown => {
            return Reply::default();
        }
        Name::SessionStart | Name::SubagentStart => {
            return Reply::default().notice(say("failed-start"));
        }
        Name::UserPromptSubmit | Name::PostToolBatch | Name::PreCompact => {
            (Reply::block(say("failed-stopped")), Action::Blocked)
        }
        Name::PostToolUse => (
            Reply::default().with_output(withheld(event, home)).notice(say("failed-withheld")),
            Action::Withheld,
        ),
        Name::BridgeText | Name::BridgePage => {
            (Reply::deny(say("failed-withheld")), Action::Withheld)
        }
        Name::BridgePrompt
        | Name::BridgeMention
        | Name::BridgeAgents
        | Name::BridgeAllowed
        | Name::BridgeCommand => (Reply::deny(say("failed-stopped")), Action::Blocked),
        Name::PreToolUse | Name::BridgeCall | Name::BridgeRun => {
            (Reply::deny(say("failed-stopped")), Action::Refused)
        }
    };
    if let Some(home) = home.filter(|_| error.leaves_no_trace()) {
        let _ = Mark::Failed
            .set_note(home, &format!("{}\n{}", name_of(event.name), say("error-reported")));
    }
    // The log itself may be what failed.
    if let Some(context) = home.and_then(|home| Context::new(home.clone(), event, Way::Hook).ok()) {
        let _ = context.log(&context.entry(action, context.tool()).because(&error.message()));
    }
    reply
}

fn withheld(event: &Event, home: Option<&Home>) -> Value {
    let note = msg!("withheld")
        .say(home.map_or_else(Language::of_system, |home| Store::open_or_default(home).language()));
    // Only an MCP server can write a result too deep to read, and text is its shape.
    let Ok(ToolResult { tool_response: mut result, .. }) = event.fields() else {
        return note.into();
    };
    let tool = event.fields::<Common>().unwrap_or_default().tool_name.unwrap_or_default();
    let _ = files::swap_each(&tool, &mut result, &mut |_| Ok(Swap::Text(note.clone())));
    json::withheld(&result, &note)
}

/// A fault is over once an event of the same kind has gone through.
pub fn note_success(event: &Event, home: &Home) {
    if Mark::Failed.note(home).is_some_and(|note| note.lines().next() == Some(&name_of(event.name)))
    {
        let _ = Mark::Failed.clear(home);
    }
}
