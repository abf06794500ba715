//! One handler for each hook and bridge event, and the promise that holds when a handler fails:
//! what could not be checked does not go on.

mod basic;
mod bridge;
mod context;
mod conversation;
mod exposure;
mod failure;
pub mod guard;
mod injection;
mod notes;
mod outcome;
mod over_http;
mod pictures;
mod prompt;
mod routines;
mod said;
mod session;
mod sources;
mod tool_call;
mod tool_result;

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Value, json};

use crate::base::{Error, Result};
use crate::claude::event::{Event, Name};
use crate::store::{Home, aside};
use context::Context;
pub use conversation::Said;

/// A larger event is withheld unread.
const MOST_MEGABYTES: usize = 64;

#[derive(Debug, Default)]
pub struct Answer {
    /// For standard output.
    pub json: Option<Value>,
    /// For standard error, with exit status 2, which blocks whatever Claude Code was asking about.
    pub alarm: Option<String>,
}

/// Answers one event. It does not panic, and does not fail open.
pub fn answer(input: &[u8], home: Result<Home>) -> Answer {
    match guarded(|| Event::read(input)) {
        Ok(event) => answer_with(&event, input.len(), home, handle),
        Err(error) => failure::alarm(&error, home.ok()),
    }
}

/// As [`answer`], for `garim serve`. It can stop a call, and nothing else.
pub fn answer_over_http(name: &str, input: &[u8], home: Home) -> Value {
    let event = Event::named(name, input);
    let answer = answer_with(&event, input.len(), Ok(home), over_http::handle);
    answer.json.filter(|_| event.name == Name::PreToolUse).unwrap_or_else(|| json!({}))
}

fn answer_with(
    event: &Event,
    size: usize,
    home: Result<Home>,
    handle: impl Fn(&Context, &Event) -> Result<Option<Value>>,
) -> Answer {
    if event.name == Name::Unknown {
        return Answer::default();
    }
    let known_home = home.as_ref().ok().cloned();
    let attempt = |home: &Home| {
        let context = Context::new(home.clone(), event)?;
        if size > MOST_MEGABYTES << 20 {
            return Err(Error::TooLarge { megabytes: MOST_MEGABYTES });
        }
        if event.name.is_the_bridges() && !context.event.has_bridge() {
            return Err(Error::OtherBridge);
        }
        handle(&context, event).inspect(|_| failure::note_success(event, home))
    };
    guarded(|| home.and_then(|home| aside::mending(&home, || attempt(&home))))
        .map(|json| Answer { json, alarm: None })
        .or_else(|error| guarded(|| Ok(failure::answer(event, &error, known_home.clone()))))
        .unwrap_or_else(|error| failure::alarm(&error, known_home))
}

fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Error::Crash))
}

fn handle(context: &Context, event: &Event) -> Result<Option<Value>> {
    let reply = match event.name {
        Name::SessionStart => session::start(context, &event.fields()?)?,
        Name::SubagentStart => session::subagent_start(context),
        Name::MessageDisplay => session::display(context, event.fields()?)?,
        Name::UserPromptSubmit => prompt::submit(context, &event.fields()?)?,
        Name::PreToolUse => tool_call::before(context, event.fields()?)?,
        Name::PostToolUse => tool_result::succeeded(context, event)?,
        Name::PostToolUseFailure => tool_result::failed(context, event.fields()?),
        Name::Stop => {
            outcome::turn_ended(context);
            session::keep_tags_now_and_then(context);
            routines::check_memory(context, &event.fields()?)?
        }
        Name::PostToolBatch => exposure::check_batch(context, event.fields()?)?,
        Name::PreCompact => exposure::before_compacting(context, event.fields()?)?,
        Name::BridgeText => return bridge::texts(context, event.fields()?).map(bridge::json),
        Name::BridgeMention => return bridge::mention(context, &event.fields()?).map(bridge::json),
        Name::BridgePrompt => return prompt::at_bridge(context, event.fields()?).map(bridge::json),
        Name::BridgeCall => {
            return tool_call::at_bridge(context, event.fields()?).map(bridge::json);
        }
        Name::Unknown => return Ok(None),
    };
    Ok(reply.into_json(event.name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_withholds_the_result_in_its_own_shape() {
        let folder = tempfile::tempdir().unwrap();
        let file = json!({"filePath": "/a", "content": "010-5550-1234", "numLines": 1});
        let event = json!({
            "hook_event_name": "PostToolUse",
            "tool_name": "Read",
            "tool_response": {"type": "text", "file": file},
        });
        let input = event.to_string();
        let event = Event::read(input.as_bytes()).unwrap();
        let answer = answer_with(&event, input.len(), Home::at(folder.path()), |_, _| panic!());

        let output = &answer.json.unwrap()["hookSpecificOutput"]["updatedToolOutput"];
        assert_eq!((&output["type"], &output["file"]["numLines"]), (&json!("text"), &json!(1)));
        assert!(output["file"]["content"].as_str().unwrap().contains("Garim"));
        assert!(!output.to_string().contains("5550"));
    }
}
