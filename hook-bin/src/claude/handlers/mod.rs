//! One handler for each event of the hooks and the bridge, and the promise that holds when a handler
//! fails: what could not be checked does not go on.

mod agents;
mod attachments;
mod command;
mod exposure;
mod failure;
mod old;
mod prompt;
mod results;
pub mod routines;
mod settings;
mod start;
mod texts;

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Value, json};

use super::calls;
use super::wire::event::{Common, Event, Name, PostToolBatch, Stop};
use super::wire::intake::{Intake, MOST_MEGABYTES};
use super::wire::reply::Reply;
use crate::base::{Counts, Error, Result};
use crate::call::Protection;
use crate::mask::Reach;
use crate::msg;
use crate::session::{self, Route, Session, approvals};
use crate::store::activity::Outcome;
use crate::store::marks::Mark;
use crate::store::{Home, Idle, Store, aside, computer, records};
use command::Health;

#[derive(Debug, Default)]
pub struct Answer {
    /// For standard output.
    pub json: Option<Value>,
    /// For standard error, with exit status 2, which blocks whatever Claude Code was asking about.
    pub alarm: Option<String>,
}

/// Answers the hook in settings.json. It does not panic, and does not fail open.
pub fn answer(input: &Intake, home: Result<Home>) -> Answer {
    let event = match guarded(|| Event::read(input.json())) {
        Ok(event) => event,
        Err(error) => return alarm(&error, home.ok().as_ref()),
    };
    let json = if event.name.is_the_bridges() {
        // A bridge that calls the hook is from another build, and can only be stopped.
        let reply = failure::answer(&event, &Error::OtherBridge, home.ok().as_ref());
        Some(reply.for_the_bridge(event.name))
    } else if has_passed_the_bridge(&event) {
        None
    } else {
        reply(&event, input, home, Route::Hook, handle, &mut None).for_a_hook(event.name)
    };
    Answer { json, alarm: None }
}

/// As [`answer`], for the bridge's own events and those that it takes over from the hooks.
/// `idle` keeps the database open from one to the next.
pub fn answer_the_bridge(
    input: &Intake,
    home: Home,
    idle: &mut Option<Idle>,
    health: Health,
) -> Value {
    let Ok(event) = guarded(|| Event::read(input.json())) else { return json!({}) };
    let handle = |session: &Session, event: &Event| match event.name {
        Name::BridgeCommand => Ok(command::run(session, &event.fields()?, health)),
        _ => handle(session, event),
    };
    reply(&event, input, Ok(home), Route::Bridge, handle, idle).for_the_bridge(event.name)
}

/// Answers the one hook of an install for the whole computer. Claude Code passes over a plugin that it
/// cannot load, so this stops each prompt of a conversation in which the bridge is not at work.
pub fn require_the_bridge(input: &Intake, home: &Home) -> Value {
    let common = Event::read(input.json()).and_then(|event| event.fields::<Common>());
    let conversation = common.ok().and_then(|common| common.into_facts().conversation);
    if conversation.is_some_and(|id| records::is_attended(home, &id)) {
        return json!({});
    }
    let _ = Mark::NoBridge.set(home);
    let reason = msg!("machine-no-bridge").say(Store::open_or_default(home).language());
    json!({"decision": "block", "reason": reason})
}

/// As [`answer`], for `garim serve`. It can stop a call, and do nothing else.
pub fn answer_over_http(name: &str, input: &Intake, home: Home) -> Value {
    let event = Event::named(name, input.json());
    let reply = reply(&event, input, Ok(home), Route::Server, handle_over_http, &mut None);
    match reply.for_a_hook(event.name) {
        Some(answer) if event.name == Name::PreToolUse => answer,
        _ => json!({}),
    }
}

/// Nothing is known of the event, so the answer stops it in every way that there is.
fn alarm(error: &Error, home: Option<&Home>) -> Answer {
    tracing::error!(code = %error.message().id);
    let reason = failure::say(msg!("failed-stopped"), error, home);
    let json =
        json!({"decision": "block", "reason": reason, "continue": false, "stopReason": reason});
    Answer { json: Some(json), alarm: Some(reason) }
}

fn has_passed_the_bridge(event: &Event) -> bool {
    event.fields::<Common>().is_ok_and(|common| common.has_passed_the_bridge())
}

/// Every answer leaves here, where all that Garim itself says to the model is masked.
fn reply(
    event: &Event,
    input: &Intake,
    home: Result<Home>,
    route: Route,
    handle: impl Fn(&Session, &Event) -> Result<Reply>,
    idle: &mut Option<Idle>,
) -> Reply {
    if event.name == Name::Unknown {
        return Reply::default();
    }
    let known_home = home.as_ref().ok().cloned();
    let mut attempt = |home: &Home| {
        let common: Common = event.fields()?;
        let protection = protection_of(&common, route)?;
        let facts = common.into_facts();
        let store = Store::open(home.clone())?.during(facts.occasion());
        store.resume(idle.take());
        if input.is_too_large() {
            return Err(Error::TooLarge { megabytes: MOST_MEGABYTES });
        }
        let reply = {
            if route == Route::Bridge
                && computer::is_running_its_program()
                && let Some(id) = &facts.conversation
            {
                records::attend(home, id)?;
            }
            let session = caught_up(Session::new(&store, facts, route, protection), event.name)?;
            let reply = handle(&session, event)?;
            let reply = reply.censored(|text| Ok(session.mask(Reach::Known, text)?.0))?;
            session::files::log_shown(&session, &session.facts.tool, Counts::default())?;
            reply
        };
        failure::note_success(event, home);
        *idle = store.into_idle();
        Ok(reply)
    };
    let answered = guarded(|| {
        let home = home?;
        aside::mending(&home, || attempt(&home))
    });
    answered.unwrap_or_else(|error| failure::answer(event, &error, known_home.as_ref()))
}

fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Error::Crash))
}

fn protection_of(event: &Common, route: Route) -> Result<Protection> {
    Ok(match route {
        Route::Bridge if !event.has_passed_the_bridge() => return Err(Error::OtherBridge),
        Route::Bridge if event.is_limited => Protection::Limited,
        Route::Bridge => Protection::Full,
        Route::Server => Protection::Server,
        Route::Hook | Route::WhatIf => Protection::HooksOnly,
    })
}

/// The hooks and the bridge each hear only part of what happens, and tell each other through the
/// conversation's record. After this, the level of protection is settled for the event.
fn caught_up(mut session: Session, event: Name) -> Result<Session> {
    if let Some(mode) = session.facts.mode {
        session.remember(|record| record.permission_modes.insert(session.agent(), mode))?;
    }
    // The bridge may have begun on this event, and left the rest of it to the hook.
    let handed_over = match (session.route, event) {
        (Route::Bridge, _) => None,
        (_, Name::PreToolUse) => calls::protection_handed_over(&session)?,
        (Route::Hook, Name::UserPromptSubmit) => {
            let is_masked = session.remember(|record| mem::take(&mut record.has_masked_prompt))?;
            is_masked.then_some(Protection::Limited)
        }
        (_, Name::UserPromptSubmit) => {
            session.recall()?.has_masked_prompt.then_some(Protection::Limited)
        }
        _ => None,
    };
    session.protection = handed_over.unwrap_or(session.protection);
    Ok(session)
}

fn handle(session: &Session, event: &Event) -> Result<Reply> {
    match event.name {
        Name::SessionStart => start::conversation(session, &event.fields()?),
        Name::SubagentStart => Ok(start::subagent(session)),
        Name::MessageDisplay => texts::for_the_screen(session, event.fields()?),
        Name::UserPromptSubmit => prompt::submitted(session, &event.fields()?),
        Name::PreToolUse | Name::BridgeCall => calls::before(session, event.fields()?),
        Name::PostToolUse => results::succeeded(session, event.fields()?),
        Name::PostToolUseFailure => results::failed(session, event.fields()?),
        Name::PostToolBatch => exposure::after_a_reply(session, event.fields()?),
        Name::PreCompact => exposure::before_compacting(session, event.fields()?),
        Name::Stop => turn_ended(session, &event.fields()?),
        Name::ConfigChange => settings::changed(session),
        Name::BridgeText => texts::for_the_model(session, event.fields()?),
        Name::BridgeMention => texts::mention(session, &event.fields()?),
        Name::BridgePage => texts::page(session, event.fields()?),
        Name::BridgePrompt => prompt::at_the_bridge(session, event.fields()?),
        Name::BridgeRun => calls::made_anew(session),
        Name::BridgeSends => calls::is_a_send(session, &event.fields()?),
        Name::BridgeAllowed => calls::allowed(session, event.fields()?),
        Name::BridgeAgents => agents::twins(session),
        Name::BridgeCommand | Name::Unknown => Ok(Reply::default()),
    }
}

fn turn_ended(session: &Session, stop: &Stop) -> Result<Reply> {
    session::calls::note_turn_ended(session);
    start::keep_tags_now_and_then(session);
    approvals::note_offer(session, stop.last_assistant_message.as_deref())?;
    routines::check_memory(session, stop)
}

fn handle_over_http(session: &Session, event: &Event) -> Result<Reply> {
    match event.name {
        Name::PreToolUse => return calls::before(session, event.fields()?),
        _ if has_passed_the_bridge(event) => {}
        Name::UserPromptSubmit => prompt::note_for_the_guards(session, &event.fields()?)?,
        Name::PostToolUse => session::calls::note_ended(session, Outcome::Ran),
        Name::PostToolUseFailure => session::calls::note_ended(session, Outcome::Failed),
        Name::PostToolBatch => {
            session::calls::note_reply_ended(session, &event.fields::<PostToolBatch>()?.ids());
        }
        Name::Stop => session::calls::note_turn_ended(session),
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
        let home = Home::at(folder.path());
        let answer =
            reply(&event, &Intake::default(), home, Route::Hook, |_, _| panic!(), &mut None);

        let output = &answer.tool_output.unwrap();
        assert_eq!((&output["type"], &output["file"]["numLines"]), (&json!("text"), &json!(1)));
        assert!(output["file"]["content"].as_str().unwrap().contains("Garim"));
        assert!(!output.to_string().contains("5550"));
    }
}
