//! A tool call: restore its tags, put it before the guards, and ask first or refuse.
//!
//! The bridge restores early enough for Edit, but a question of its own would not keep the values
//! from auto mode's classifier. So it leaves a note, and the `PreToolUse` hook asks.

use serde_json::Value;

use super::conversation::Restored as Note;
use super::guard::{self, Door};
use super::{Context, basic, notes, outcome};
use crate::base::{Error, Message, Result};
use crate::claude::bridge::Verdict;
use crate::claude::event::{Mode, ToolCall};
use crate::claude::reply::{Permission, Reply};
use crate::mask::Tally;
use crate::mask::call::{self, Call, Concern, Outcome};
use crate::msg;
use crate::store::activity::{Action, Entry};

impl Note {
    fn new(tally: Tally, concern: Option<Concern>) -> Self {
        Self { tags: tally.tags(), counts: tally.counts, concern }
    }
}

pub fn at_bridge(context: &Context, call: ToolCall) -> Result<Verdict> {
    Ok(match restore(context, call.tool_input, true)? {
        Outcome::Untouched => Verdict::default(),
        Outcome::Refused(reason) => {
            Verdict { refuse: Some(refuse(context, &reason)?), ..Verdict::default() }
        }
        Outcome::Restored { input, tally, concern } => {
            let id = context.event.tool_use_id.as_deref().ok_or(Error::UnreadableEvent)?;
            let note = Note::new(tally, concern);
            context.remember(|conversation| {
                conversation.restored.insert(id.to_owned(), note.clone())
            })?;
            Verdict { input: Some(input), ..Verdict::default() }
        }
    })
}

pub fn before(context: &Context, event: Value) -> Result<Reply> {
    // The note stays until the call has run: a second install's hook must find it too.
    let noted =
        context.recall()?.restored.remove(context.event.tool_use_id.as_deref().unwrap_or_default());
    let (note, restored) = match noted {
        Some(note) => (Some(note), None),
        None => match restore(context, event["tool_input"].clone(), false)? {
            Outcome::Untouched => (None, None),
            Outcome::Refused(reason) => return deny(context, &reason),
            Outcome::Restored { input, tally, concern } => {
                (Some(Note::new(tally, concern)), Some(input))
            }
        },
    };
    let input = restored.as_ref().unwrap_or(&event["tool_input"]);
    if let Some(reason) = notes::refusal(context, input)? {
        return deny(context, &reason);
    }
    if let Some(objection) = basic::check_call(context, input)? {
        let (reason, _) =
            context.mask(context.log_objection(Action::Refused, context.tool(), objection)?)?;
        return Ok(Reply::default().notice(reason.clone()).permission(Permission::Deny, reason));
    }
    match note {
        Some(note) => decide(context, note, event, restored),
        None => guard::judge(context, event, None, Door::Hook),
    }
}

fn restore(context: &Context, input: Value, has_bridge: bool) -> Result<Outcome> {
    let call = Call { tool: context.tool(), input, cwd: context.cwd(), has_bridge };
    call::restore(&context.store, call)
}

/// `restored` is the call's new input, unless the event has that already.
fn decide(context: &Context, note: Note, event: Value, restored: Option<Value>) -> Result<Reply> {
    let mode = context.event.permission_mode;
    let question = match (note.concern, mode) {
        (Some(Concern::Network), _) => Some("ask-network"),
        (Some(Concern::Web), _) => Some("ask-web"),
        // Plan mode uses auto mode's classifier too.
        (None, Some(Mode::Auto | Mode::Plan)) => Some("ask-auto"),
        (None, _) => None,
    };
    let question = question.map(|id| msg!(id, counts = note.counts.clone()));
    // Here a yes would run what the mode refuses.
    if let Some(question) = question.clone().filter(|_| mode == Some(Mode::DontAsk)) {
        return deny(context, &msg!("refuse-cannot-ask", question = question));
    }
    let mut reply = guard::judge(context, event, restored.as_ref(), Door::Hook)?;
    if reply.denies() {
        return Ok(reply);
    }
    let entry = context.entry(Action::Restored, context.tool()).because(question.as_ref());
    let mut entry = Entry { counts: note.counts, tags: note.tags, ..entry };
    if let Some(question) = &question {
        reply = reply.permission(Permission::Ask, context.say(question));
        entry = outcome::awaited(context, Entry { action: Action::Asked, ..entry })?;
    }
    context.log_once(&entry, context.event.tool_use_id.as_deref())?;
    Ok(restored.into_iter().fold(reply, Reply::tool_input))
}

fn deny(context: &Context, reason: &Message) -> Result<Reply> {
    Ok(Reply::default().permission(Permission::Deny, refuse(context, reason)?))
}

/// Logs a refusal and returns its words.
fn refuse(context: &Context, reason: &Message) -> Result<String> {
    let entry = context.entry(Action::Refused, context.tool()).because(reason);
    context.log_once(&entry, context.event.tool_use_id.as_deref())?;
    Ok(context.say(&msg!("refused", reason = reason.clone())))
}
