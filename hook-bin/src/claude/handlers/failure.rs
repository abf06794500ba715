//! The answer to each event when its handler has failed.

use serde_json::Value;

use crate::base::{Error, Language, Message, name_of};
use crate::call::Protection;
use crate::claude::files::{self, Swap};
use crate::claude::wire::event::{Common, Event, Name, ToolResult};
use crate::claude::wire::reply::Reply;
use crate::mask::{self, Reach, json};
use crate::session::{Route, Session};
use crate::store::activity::Action;
use crate::store::marks::Mark;
use crate::store::{Home, Store};
use crate::{detect, msg};

/// The sentence with the error as its cause, in the person's language and without their values.
pub fn say(sentence: Message, error: &Error, home: Option<&Home>) -> String {
    let message = match error {
        Error::OtherBridge => error.message(),
        _ => msg!(sentence.id, cause = error.message()),
    };
    match home.map(Store::open_or_default) {
        Some(store) => mask::redact(&store, Reach::Known, &message.say(store.language())),
        None => detect::redact(&message.say(Language::of_system())),
    }
}

pub fn answer(event: &Event, error: &Error, home: Option<&Home>) -> Reply {
    tracing::error!(event = ?event.name, code = %error.message().id);
    let stopped = || say(msg!("failed-stopped"), error, home);
    let withheld = || say(msg!("failed-withheld"), error, home);
    let (reply, action) = match event.name {
        // None of these decides what is sent.
        Name::MessageDisplay
        | Name::PostToolUseFailure
        | Name::Stop
        | Name::ConfigChange
        | Name::BridgeSends
        | Name::Unknown => return Reply::default(),
        Name::SessionStart | Name::SubagentStart => {
            return Reply::default().notice(say(msg!("failed-start"), error, home));
        }
        Name::UserPromptSubmit | Name::PostToolBatch | Name::PreCompact => {
            (Reply::block(stopped()), Action::Blocked)
        }
        Name::PostToolUse => {
            let output = result_without_its_content(event, home);
            (Reply::default().with_output(output).notice(withheld()), Action::Withheld)
        }
        Name::BridgeText | Name::BridgePage => (Reply::deny(withheld()), Action::Withheld),
        Name::BridgePrompt | Name::BridgeMention | Name::BridgeAgents | Name::BridgeCommand => {
            (Reply::deny(stopped()), Action::Blocked)
        }
        Name::PreToolUse | Name::BridgeCall | Name::BridgeRun | Name::BridgeAllowed => {
            (Reply::deny(stopped()), Action::Refused)
        }
    };
    if let Some(home) = home {
        leave_a_trace(event, error, action, home);
    }
    reply
}

/// The data folder or the log may be what has failed, so none of this need succeed.
fn leave_a_trace(event: &Event, error: &Error, action: Action, home: &Home) {
    if error.leaves_no_trace() {
        let words = say(msg!("error-reported"), error, Some(home));
        let _ = Mark::Failed.set_note(home, &format!("{}\n{words}", name_of(event.name)));
    }
    if let (Ok(store), Ok(common)) = (Store::open(home.clone()), event.fields::<Common>()) {
        let session = Session::new(&store, common.into_facts(), Route::Hook, Protection::HooksOnly);
        let _ = session.log(&session.entry(action, &session.facts.tool).because(&error.message()));
    }
}

fn result_without_its_content(event: &Event, home: Option<&Home>) -> Value {
    let language = home.map(|home| Store::open_or_default(home).language());
    let note = msg!("withheld").say(language.unwrap_or_else(Language::of_system));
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
    let Some(note) = Mark::Failed.note(home) else { return };
    if note.lines().next() == Some(&name_of(event.name)) {
        let _ = Mark::Failed.clear(home);
    }
}
