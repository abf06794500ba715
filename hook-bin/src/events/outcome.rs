//! Whether a call that was judged then ran. A mark for each such call spares all others the
//! database. Nothing waits on this: a result withheld after its mail has gone would get it sent twice.

use super::Context;
use crate::base::Result;
use crate::store::activity::{self, Entry, Outcome};
use crate::store::marks::Mark;

/// The entry, as one whose outcome is still to come.
pub fn awaited(context: &Context, entry: Entry) -> Result<Entry> {
    let call = context.call();
    if let Some(call) = &call {
        Mark::Awaited(call).set(context.home())?;
        // A subagent may work on after the turn has ended.
        if let Some(mark) = context.conversation().map(Mark::Open) {
            mark.add_to_note(context.home(), format!("{call}\n").as_bytes())?;
        }
    }
    Ok(Entry { call, outcome: Some(Outcome::Unknown), ..entry })
}

pub fn ended(context: &Context, outcome: Outcome) {
    if let Some(call) = context.call().filter(|call| settle(context, call, outcome)) {
        let _ = Mark::Awaited(&call).clear(context.home());
    }
}

/// Any of these that has not ended by now was declined, or refused by something else.
pub fn batch_ended<'a>(context: &Context, ids: impl Iterator<Item = &'a str>) {
    for id in ids {
        settle(context, &context.call_named(id), Outcome::NotRun);
    }
}

/// Declining in the terminal ends the turn with no further event, so the next prompt calls this too.
pub fn turn_ended(context: &Context) {
    let Some(mark) = context.conversation().map(Mark::Open) else { return };
    let Ok(Some(calls)) = mark.note(context.home()) else { return };
    for call in String::from_utf8_lossy(&calls).lines() {
        settle(context, call, Outcome::NotRun);
    }
    let _ = mark.clear(context.home());
}

/// Returns whether the call was awaited.
fn settle(context: &Context, call: &str, outcome: Outcome) -> bool {
    let is_awaited = Mark::Awaited(call).is_set(context.home());
    if is_awaited && let Err(error) = activity::settle(&context.store, call, outcome) {
        tracing::error!(code = %error.message().id, "outcome not logged");
    }
    is_awaited
}
