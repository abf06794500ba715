//! Under an organisation's settings the bridge and the hooks each hear half of what happens. They
//! tell each other through the conversation's record.

use serde_json::{Value, json};

use super::batch;
use super::context::{Context, Way};
use crate::base::Result;
use crate::claude::reply::Reply;
use crate::store::marks::Mark;

/// Only the hooks are told the permission mode.
pub fn note_the_mode(context: &Context) -> Result<()> {
    let Some(mode) = context.event.permission_mode.filter(|_| context.way == Way::Hook) else {
        return Ok(());
    };
    context.remember(|record| {
        record.modes.iter_mut().for_each(|modes| _ = modes.insert(batch::agent(context), mode))
    })
}

/// To a call from the bridge. An agent starts in the conversation's.
pub fn add_the_mode(context: &Context, event: &mut Value) -> Result<()> {
    if context.event.is_limited {
        let modes = context.recall()?.modes.unwrap_or_default();
        event["permission_mode"] = json!(modes.get(&batch::agent(context)).or(modes.get("")));
    }
    Ok(())
}

/// Claude Code is about to ask. A question from the hook comes without "don't ask again".
pub fn note_shown(context: &Context) -> Result<Reply> {
    let id = context.event.tool_use_id.as_deref().unwrap_or_default();
    context.remember(|record| record.note_shown(id)).map(|()| Reply::default())
}

/// For a prompt that the bridge lets through.
pub fn note_prompt(context: &Context) -> Result<()> {
    let (home, is_limited) = (context.home(), context.event.is_limited);
    let _ = if is_limited { Mark::Limited.set(home) } else { Mark::Limited.clear(home) };
    context.remember(|record| {
        record.has_masked_prompt = is_limited;
        record.modes = is_limited.then(|| record.modes.take().unwrap_or_default());
    })
}

/// Whether the bridge has dealt with this prompt, though not with what comes along with it.
pub fn take_prompt(context: &Context) -> Result<bool> {
    context.remember(|record| std::mem::take(&mut record.has_masked_prompt))
}
