//! Settings that would take Garim's hooks out of a running conversation.

use serde_json::{Value, json};

use super::context::Context;
use crate::base::{Counts, Result};
use crate::claude::hook;
use crate::claude::reply::Reply;
use crate::store::marks::Mark;
use crate::{msg, settings};

pub fn changed(context: &Context) -> Result<Reply> {
    let scopes =
        settings::scopes::load(Some(context.event.root.as_deref().unwrap_or(context.cwd())))?;
    let Some(file) = scopes.silencing() else { return Ok(Reply::default()) };
    let objection =
        context.objection(&msg!("blocked-settings", path = &file.path), Counts::default());
    let notice = objection.words.clone();
    Ok(context.block("settings", objection)?.notice(notice))
}

/// `loaded` is the hooks that Claude Code really has. Returns whether Garim's are among them, and
/// once for a conversation the notice that they are not.
pub fn note_hooks(context: &Context, loaded: &Value) -> Result<(bool, Option<String>)> {
    if hook::all(&json!({ hook::ON: loaded["hooks"] })).any(|hook| hook.is_garims()) {
        return Mark::NoHooks.clear(context.home()).map(|()| (true, None));
    }
    let _ = Mark::NoHooks.set(context.home());
    let was_told = context
        .remember(|conversation| std::mem::replace(&mut conversation.is_told_of_hooks, true))?;
    Ok((false, (!was_told).then(|| context.say(&msg!("notice-no-hooks")))))
}
