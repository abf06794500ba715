//! One handler for each hook and bridge event, and the promise that holds when a handler fails:
//! what could not be checked does not go on.

mod agents;
mod auto_mode;
mod basic;
mod batch;
mod bridge;
mod cargo;
mod context;
pub mod control;
mod conversation;
mod exposure;
mod failure;
mod injection;
pub mod judge;
mod learning;
mod limited;
mod notes;
mod old;
mod outcome;
mod pictures;
mod prompt;
mod record;
pub mod routines;
mod said;
mod session;
mod settings;
mod shown;
mod sources;
mod tool_call;
mod tool_result;

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Value, json};

use crate::base::{Error, Result};
use crate::claude::event::{Common, PostToolBatch, Stop};
use crate::claude::event::{Event, Name};
use crate::claude::intake::{Intake, MOST_MEGABYTES};
use crate::claude::reply::Reply;
use crate::mask::Reach;
use crate::store::activity::Outcome;
use crate::store::{Home, Idle, aside};
use context::{Context, Way};
pub use conversation::Said;

#[derive(Debug, Default)]
pub struct Answer {
    /// For standard output.
    pub json: Option<Value>,
    /// For standard error, with exit status 2, which blocks whatever Claude Code was asking about.
    pub alarm: Option<String>,
}

/// Answers the hook in settings.json. It does not panic, and does not fail open.
pub fn answer(input: &Intake, home: Result<Home>) -> Answer {
    let json = match guarded(|| Event::read(input.json())) {
        // A bridge that calls the hook is from another build, and can only be stopped.
        Ok(event) if event.name.is_the_bridges() => Some(
            failure::answer(&event, &Error::OtherBridge, home.ok().as_ref())
                .for_the_bridge(event.name),
        ),
        Ok(event) if event.fields().is_ok_and(|common: Common| common.has_bridge()) => None,
        Ok(event) => {
            reply(&event, input, home, Way::Hook, handle, &mut None).for_a_hook(event.name)
        }
        Err(error) => {
            tracing::error!(code = %error.message().id);
            let reason = failure::say("failed-stopped", &error, home.ok().as_ref());
            let json = json!({"decision": "block", "reason": reason, "continue": false, "stopReason": reason});
            return Answer { json: Some(json), alarm: Some(reason) };
        }
    };
    Answer { json, alarm: None }
}

/// As [`answer`], for the bridge's own events and those that it takes over from the hooks.
/// `idle` keeps the database open from one to the next.
pub fn answer_the_bridge(input: &Intake, home: Home, idle: &mut Option<Idle>) -> Value {
    let Ok(event) = guarded(|| Event::read(input.json())) else { return json!({}) };
    reply(&event, input, Ok(home), Way::Bridge, handle, idle).for_the_bridge(event.name)
}

/// As [`answer`], for `garim serve`. It can stop a call, and nothing else.
pub fn answer_over_http(name: &str, input: &Intake, home: Home) -> Value {
    let event = Event::named(name, input.json());
    let reply = reply(&event, input, Ok(home), Way::Server, handle_over_http, &mut None);
    reply
        .for_a_hook(event.name)
        .filter(|_| event.name == Name::PreToolUse)
        .unwrap_or_else(|| json!({}))
}

type Handler = fn(&Context, &Event) -> Result<Reply>;

/// Every answer leaves here, where all that Garim itself says to the model is masked.
fn reply(
    event: &Event,
    input: &Intake,
    home: Result<Home>,
    way: Way,
    handle: Handler,
    idle: &mut Option<Idle>,
) -> Reply {
    if event.name == Name::Unknown {
        return Reply::default();
    }
    let known_home = home.as_ref().ok().cloned();
    let mut attempt = |home: &Home| {
        let context = Context::new(home.clone(), event, way)?;
        context.store.resume(idle.take());
        if input.is_too_large() {
            return Err(Error::TooLarge { megabytes: MOST_MEGABYTES });
        }
        if way == Way::Bridge && !context.event.has_bridge() {
            return Err(Error::OtherBridge);
        }
        limited::note_the_mode(&context)?;
        let reply =
            handle(&context, event)?.censored(|text| Ok(context.mask(Reach::Known, text)?.0))?;
        shown::log(&context, context.tool(), Default::default())?;
        failure::note_success(event, home);
        *idle = context.store.into_idle();
        Ok(reply)
    };
    guarded(|| home.and_then(|home| aside::mending(&home, || attempt(&home))))
        .unwrap_or_else(|error| failure::answer(event, &error, known_home.as_ref()))
}

fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Error::Crash))
}

fn handle(context: &Context, event: &Event) -> Result<Reply> {
    match event.name {
        Name::SessionStart => session::start(context, &event.fields()?),
        Name::SubagentStart => Ok(session::subagent_start(context)),
        Name::MessageDisplay => session::display(context, event.fields()?),
        Name::UserPromptSubmit => prompt::submit(context, &event.fields()?),
        Name::PreToolUse | Name::BridgeCall => tool_call::before(context, event.fields()?),
        Name::PostToolUse => tool_result::succeeded(context, event),
        Name::PostToolUseFailure => tool_result::failed(context, event.fields()?),
        Name::Stop => {
            outcome::turn_ended(context);
            session::keep_tags_now_and_then(context);
            let stop: Stop = event.fields()?;
            said::note_offer(context, stop.last_assistant_message.as_deref())?;
            routines::check_memory(context, &stop)
        }
        Name::PostToolBatch => exposure::check_batch(context, event.fields()?),
        Name::PreCompact => exposure::before_compacting(context, event.fields()?),
        Name::ConfigChange => settings::changed(context),
        Name::BridgeText => bridge::texts(context, event.fields()?),
        Name::BridgeMention => bridge::mention(context, &event.fields()?),
        Name::BridgePage => bridge::page(context, event.fields()?),
        Name::BridgePrompt => prompt::at_bridge(context, event.fields()?),
        Name::BridgeRun => tool_call::runs_again(context),
        Name::BridgeShown => limited::note_shown(context),
        Name::BridgeSends => Ok(batch::sends(context, &event.fields()?)),
        Name::BridgeAllowed => batch::allowed(context, event.fields()?),
        Name::BridgeCommand => control::command(context, &event.fields()?),
        Name::BridgeAgents => agents::twins(context),
        Name::Unknown => Ok(Reply::default()),
    }
}

fn handle_over_http(context: &Context, event: &Event) -> Result<Reply> {
    match event.name {
        Name::PreToolUse => return tool_call::before(context, event.fields()?),
        _ if context.event.has_bridge() => {}
        Name::UserPromptSubmit => prompt::note(context, &event.fields()?)?,
        Name::PostToolUse => outcome::ended(context, Outcome::Ran),
        Name::PostToolUseFailure => outcome::ended(context, Outcome::Failed),
        Name::PostToolBatch => {
            outcome::batch_ended(context, event.fields::<PostToolBatch>()?.ids())
        }
        Name::Stop => outcome::turn_ended(context),
        _ => {}
    }
    Ok(Reply::default())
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
        let answer = reply(
            &event,
            &Intake::default(),
            Home::at(folder.path()),
            Way::Hook,
            |_, _| panic!(),
            &mut None,
        );

        let output = &answer.tool_output.unwrap();
        assert_eq!((&output["type"], &output["file"]["numLines"]), (&json!("text"), &json!(1)));
        assert!(output["file"]["content"].as_str().unwrap().contains("Garim"));
        assert!(!output.to_string().contains("5550"));
    }
}
