//! Events that come through `garim serve`: the guards' decisions, and no masking or restoring.

use serde_json::Value;

use super::guard::{self, Door};
use super::{Context, outcome, prompt};
use crate::base::Result;
use crate::claude::event::{Event, Name, PostToolBatch};
use crate::claude::reply::Reply;
use crate::mask::tag;
use crate::store::activity::Outcome;

pub fn handle(context: &Context, event: &Event) -> Result<Option<Value>> {
    match event.name {
        Name::PreToolUse => return Ok(before(context, event.fields()?)?.into_json(event.name)),
        Name::UserPromptSubmit => prompt::note(context, &event.fields()?)?,
        Name::PostToolUse => outcome::ended(context, Outcome::Ran),
        Name::PostToolUseFailure => outcome::ended(context, Outcome::Failed),
        Name::PostToolBatch => {
            outcome::batch_ended(context, event.fields::<PostToolBatch>()?.ids())
        }
        Name::Stop => outcome::turn_ended(context),
        _ => {}
    }
    Ok(None)
}

fn before(context: &Context, event: Value) -> Result<Reply> {
    let has_hook = context.recall()?.is_briefed;
    // Rules are about real values, so the hook judges such a call once it has restored them.
    if has_hook
        && tag::find(event["tool_input"].to_string().as_bytes()).any(|tag| tag.kind.is_some())
    {
        return Ok(Reply::default());
    }
    guard::judge(context, event, None, Door::Server)
}
