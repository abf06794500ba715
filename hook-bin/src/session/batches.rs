//! Remembers which sends one dialog has named, and what the person answered.

use std::collections::BTreeMap;

use super::Session;
use super::conversation::{Batch, Conversation, digest};
use crate::base::Result;
use crate::call::BatchPlace;

/// Notes that the dialog of this event's call covers the others too, which are given as a
/// fingerprint for each id. Returns the batch's name in the log.
pub fn open(session: &Session, others: BTreeMap<String, String>) -> Result<String> {
    let first = session.facts.call.clone().unwrap_or_default();
    let batch = Batch { first, others, is_approved: false };
    session.remember(|record| record.batches.insert(session.agent(), batch.clone()))?;
    Ok(name_in_the_log(session, &batch))
}

/// The place of this event's send in the batch whose dialog has named it, and that batch's name in
/// the log. A yes covers a call only as it was, which is what its fingerprint tells.
pub fn place_of(
    session: &Session,
    record: &Conversation,
    fingerprint: &str,
) -> Option<(BatchPlace, String)> {
    let id = session.facts.call.as_ref()?;
    let batch = record.batches.get(&session.agent())?;
    let place = match batch.others.get(id) {
        None if batch.first == *id => BatchPlace::Awaited,
        // The calls of a reply run in turn, so a first one that is not allowed by now never was.
        Some(_) if !batch.is_approved => BatchPlace::Declined,
        Some(as_shown) if as_shown == fingerprint => BatchPlace::Approved,
        _ => return None,
    };
    Some((place, name_in_the_log(session, batch)))
}

/// This event's call has been allowed. That approves the batch that it leads, but only if the
/// dialog had Garim's own question, which names the others.
pub fn note_allowed(session: &Session, was_garims_question: bool) -> Result<()> {
    session.remember(|record| {
        record.batches.retain(|_, batch| {
            let leads_it = Some(&batch.first) == session.facts.call.as_ref();
            batch.is_approved |= leads_it;
            was_garims_question || !leads_it
        });
    })
}

fn name_in_the_log(session: &Session, batch: &Batch) -> String {
    digest(session.name_of_call(&batch.first))
}
