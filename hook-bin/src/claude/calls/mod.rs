//! The way of a tool call. The hook, the bridge, the server and "what would happen?" all take it
//! through [`settle`].

mod answer;
mod obstacles;
mod reading;
mod said;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::wire::bridge::{Allowed, Verdict};
use super::wire::event::ToolCall;
use super::wire::reply::Reply;
use crate::base::Result;
use crate::call::{Call, Protection};
use crate::guard::{Decision, Delivery, decide};
use crate::session::calls::{self, Recipients};
use crate::session::conversation::{Handover, Said};
use crate::session::past::{self, LoggedPast};
use crate::session::{Session, batches, files};
pub use reading::Finished;
use reading::{Filled, LaterSend, LaterSends, Reader};

/// What has become of a call.
struct Settled {
    decision: Decision,
    /// What the way that it came by is answered.
    reply: Reply,
}

/// Finds the person's latest message, for a call to these recipients.
type Listener<'a> = &'a dyn Fn(&Call, &[&[String]]) -> Result<Said>;

/// Reads the call, decides it, logs it and words the answer. `written` has its values in already,
/// and `filled` says which.
fn settle(
    reader: &Reader,
    written: ToolCall,
    filled: Filled,
    latest_message: Listener,
) -> Result<Settled> {
    let session = reader.session;
    let mut call = reader.call(&written, &filled)?;
    let mut batch = reader.place_in_its_reply(&mut call, &written);

    let recipients = Recipients::of(session, &call)?;
    let latest_message = |keywords: &[&[String]]| latest_message(&call, keywords);
    let occasion = occasion(session, &call);
    let past = LoggedPast::new(session.store, &latest_message, recipients.ids, occasion);
    // The later sends of the reply are read only if the decision needs them.
    let later: OnceCell<LaterSends> = OnceCell::new();
    let decision = decide(&call, &reader.guards, &past, || {
        past.let_go();
        let sends = reader.later_sends(&written)?;
        Ok(later.get_or_init(|| sends).calls.as_slice())
    })?;
    if session.is_imagined() {
        return Ok(Settled { decision, reply: Reply::default() });
    }

    if let Some(later) = later.get()
        && !decision.batch.is_empty()
    {
        batch = Some(open_the_batch(session, &decision, &later.sends)?);
    }
    calls::log_ruling(session, &call, &decision, &recipients, batch, &past)?;
    if decision.is_denied() || !filled.is_handed_over {
        calls::log_values(session, &call, &decision, &filled.tally)?;
    }
    let reply = answer::of(session, &call, &decision, written, &filled)?;
    Ok(Settled { decision, reply })
}

/// Answers a call that is about to be made.
pub(super) fn before(session: &Session, mut written: ToolCall) -> Result<Reply> {
    let reader = Reader::new(session, &written)?;
    let filled = match reader.handover() {
        Some(Handover::Settled) => return Ok(Reply::default()),
        Some(Handover::Open { values, own_check, .. }) => {
            Filled::by_the_bridge(values.clone(), *own_check)
        }
        None => reader.put_values_in(&mut written)?,
    };
    if reader.needs_own_check(&written, &filled) {
        return Ok(answer::asking_for_the_own_check(written));
    }
    let latest_message = |_: &Call, keywords: &[&[String]]| said::latest(session, keywords);
    Ok(settle(&reader, written, filled, &latest_message)?.reply)
}

/// Decides a call that is only imagined. `said` is the person's answer, once Claude has offered to
/// send to the call's recipients. Limits are as they stand now, and nothing is logged or counted.
pub fn foresee(session: &Session, mut written: ToolCall, said: &str) -> Result<Decision> {
    let reader = Reader::new(session, &written)?;
    let filled = reader.put_values_in(&mut written)?;
    let latest_message = |call: &Call, keywords: &[&[String]]| {
        let ids = past::RecipientIds::Spelt;
        let offered =
            call.operation.recipients().iter().filter_map(|name| ids.of(session.store, name));
        Ok(Said::of("", said, keywords, Some(offered.collect())))
    };
    Ok(settle(&reader, written, filled, &latest_message)?.decision)
}

/// Names the call, so that the log knows it again when it is decided a second time, such as by the
/// bridge and then by the hook.
fn occasion(session: &Session, call: &Call) -> Option<String> {
    let name = session.name_of_call(session.facts.call.as_ref()?);
    let recipients = call.operation.recipients().join("\n");
    Some([name, call.operation.tool.clone(), recipients].join("\0"))
}

/// Notes which of the later sends the question covers too. Returns the batch's name in the log.
fn open_the_batch(session: &Session, decision: &Decision, sends: &[LaterSend]) -> Result<String> {
    let mut fingerprints = BTreeMap::new();
    for at in &decision.batch {
        let send = &sends[*at];
        fingerprints.insert(send.id.clone(), send.fingerprint.clone());
    }
    batches::open(session, fingerprints)
}

/// Whether a call that Claude has just written is a send, and must wait for the rest of its reply.
pub(super) fn is_a_send(session: &Session, written: &ToolCall) -> Result<Reply> {
    let reader = Reader::new(session, written)?;
    let is_a_send = reader.operation(written).send.is_some();
    Ok(Reply::default().with_verdict(Verdict { is_a_send, ..Verdict::default() }))
}

/// The bridge makes a call anew, under a new id, once it has been judged with its tags.
pub(super) fn made_anew(session: &Session) -> Result<Reply> {
    let id = session.facts.call.as_deref().unwrap_or_default();
    session.remember(|record| record.hand_over(id, Handover::Settled))?;
    let delivery = Some(Delivery::of_a_call_made_anew(session.protection));
    Ok(Reply::default().with_verdict(Verdict { delivery, ..Verdict::default() }))
}

/// A call has been allowed and is about to run, so its files may be opened now.
pub(super) fn allowed(session: &Session, allowed: Allowed) -> Result<Reply> {
    batches::note_allowed(session, allowed.was_garims_question)?;
    let finished = Finished::new(session, allowed.tool_input)?;
    let operation = finished.operation();
    if operation.may_lose_what_it_reads() {
        files::learn_ahead(session, operation.files_read())?;
    }
    Ok(Reply::default())
}

/// The level of protection under which the bridge has left this call to the hook, if it has.
pub(super) fn protection_handed_over(session: &Session) -> Result<Option<Protection>> {
    let id = session.facts.call.as_deref().unwrap_or_default();
    Ok(match session.recall()?.handover_of(id) {
        Some(Handover::Open { protection, .. }) => Some(*protection),
        _ => None,
    })
}
