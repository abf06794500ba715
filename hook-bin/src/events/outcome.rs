//! Whether a call that was judged then ran. The conversation's record spares all other calls the
//! database. Nothing waits on this: a result withheld after its mail has gone would get it sent twice.

use super::context::Context;
use super::conversation::Awaited;
use crate::base::Result;
use crate::store::activity::{self, Entry, Outcome};

/// The entry, as one whose outcome is still to come.
pub fn awaited(context: &Context, entry: Entry) -> Result<Entry> {
    if let Some(id) = &context.event.tool_use_id {
        let place = context.conversation().map_or(Awaited::InASubagent, |_| Awaited::InThisTurn);
        context.remember(|conversation| conversation.awaited.insert(id.clone(), place))?;
    }
    Ok(Entry { call: context.call(), outcome: Some(Outcome::Unknown), ..entry })
}

pub fn ended(context: &Context, outcome: Outcome) {
    let Some(id) = &context.event.tool_use_id else { return };
    let was = context.remember(|conversation| conversation.awaited.remove(id).map(|_| id.clone()));
    settle(context, was.map(Vec::from_iter), outcome);
}

/// Any of these that has not ended by now was declined, or refused by something else.
pub fn batch_ended<'a>(context: &Context, ids: impl Iterator<Item = &'a str>) {
    let ids = Vec::from_iter(ids);
    give_up(context, |id, _| ids.contains(&id));
}

/// Declining in the terminal ends the turn with no further event, so the next prompt calls this too.
pub fn turn_ended(context: &Context) {
    if context.conversation().is_some() {
        give_up(context, |_, place| place == Awaited::InThisTurn);
    }
}

fn give_up(context: &Context, is_over: impl Fn(&str, Awaited) -> bool) {
    let ids = context.remember(|conversation| {
        conversation.restored_early.remove(&super::batch::agent(context));
        let over = conversation.awaited.iter_mut().filter(|(id, place)| is_over(id, **place));
        let ids = over.map(|(id, place)| {
            *place = Awaited::GivenUp;
            id.clone()
        });
        ids.collect()
    });
    settle(context, ids, Outcome::NotRun);
}

fn settle(context: &Context, ids: Result<Vec<String>>, outcome: Outcome) {
    let one = |id: &String| activity::settle(&context.store, &context.call_named(id), outcome);
    if let Err(error) = ids.and_then(|ids| ids.iter().try_for_each(one)) {
        tracing::error!(code = %error.message().id, "outcome not logged");
    }
}
