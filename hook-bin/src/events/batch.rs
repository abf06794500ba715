//! Remembers which sends one dialog has named, and what the person answered.

use serde_json::Value;

use super::context::Context;
use super::conversation::Batch;
use super::judge;
use super::said::digest;
use crate::base::Result;
use crate::claude::bridge::{Allowed, Verdict};
use crate::claude::reply::Reply;
use crate::guard::{Answer, Call};

pub fn agent(context: &Context) -> String {
    context.event.agent_id.clone().unwrap_or_default()
}

/// A yes covers a call only as it was. A script that it runs may have changed since.
fn fingerprint(event: &Value, call: &Call) -> String {
    let facts = [
        event["tool_name"].to_string(),
        event["tool_input"].to_string(),
        format!("{:?}", call.cargo),
    ];
    digest(&[&facts, call.recipients()].concat())
}

pub fn sends(context: &Context, event: &Value) -> Reply {
    let is_for_a_batch = Call::read(event, &judge::places(context.home())).send.is_some();
    Reply::default().with_verdict(Verdict { is_for_a_batch, ..Verdict::default() })
}

/// Returns the batch's name in the log.
pub fn open<'a>(
    context: &Context,
    others: impl Iterator<Item = (&'a Value, &'a Call<'a>)>,
) -> Result<String> {
    let entry = |(event, call): (&Value, _)| {
        (event["tool_use_id"].as_str().unwrap_or_default().to_owned(), fingerprint(event, call))
    };
    let batch = Batch {
        first: context.event.tool_use_id.clone().unwrap_or_default(),
        others: others.map(entry).collect(),
        is_approved: false,
    };
    context.remember(|conversation| conversation.batches.insert(agent(context), batch.clone()))?;
    Ok(name(context, &batch))
}

fn name(context: &Context, batch: &Batch) -> String {
    digest(&[context.call_named(&batch.first)])
}

/// With the batch's name. The calls of a reply run in turn, so a first one that is not allowed by now never was.
pub fn answer(context: &Context, event: &Value, call: &Call) -> Result<Option<(Answer, String)>> {
    let Some(id) = context.event.tool_use_id.as_ref().filter(|_| call.send.is_some()) else {
        return Ok(None);
    };
    let batch = context.recall()?.batches.remove(&agent(context));
    Ok(batch.and_then(|batch| {
        let answer = match batch.others.get(id) {
            None => (batch.first == *id).then_some(Answer::Awaited)?,
            Some(_) if !batch.is_approved => Answer::No,
            Some(shown) => (*shown == fingerprint(event, call)).then_some(Answer::Yes)?,
        };
        Some((answer, name(context, &batch)))
    }))
}

pub fn allowed(context: &Context, Allowed { was_shown }: Allowed) -> Result<Reply> {
    context.remember(|conversation| {
        conversation.batches.retain(|_, batch| {
            let is_it = Some(&batch.first) == context.event.tool_use_id.as_ref();
            batch.is_approved |= is_it;
            was_shown || !is_it
        });
    })?;
    Ok(Reply::default())
}
