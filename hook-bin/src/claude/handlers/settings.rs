//! Settings that would take Garim's hooks out of a running conversation.

use std::mem;

use serde_json::{Value, json};

use crate::base::{Counts, Result};
use crate::claude::wire::reply::Reply;
use crate::claude::{hook, scopes};
use crate::msg;
use crate::session::Session;
use crate::store::computer;
use crate::store::marks::Mark;

pub fn changed(session: &Session) -> Result<Reply> {
    // No setting of the person's reaches an install for the whole computer.
    if computer::is_running_its_program() {
        return Ok(Reply::default());
    }
    let scopes = scopes::load(Some(session.project()))?;
    let Some(file) = scopes.silencing() else { return Ok(Reply::default()) };
    let reason = msg!("blocked-settings", path = &file.path);
    let words = session.log_stop("settings", session.objection(&reason, Counts::default()))?;
    Ok(Reply::block(words.clone()).notice(words))
}

/// `loaded` has the hooks that Claude Code really runs.
pub fn has_garims_hooks(loaded: &Value) -> bool {
    hook::all(&json!({ hook::ON: loaded["hooks"] })).any(|hook| hook.is_garims())
}

/// Leaves a mark for `garim status`. Returns a notice, once in a conversation that lacks the hooks.
pub fn note_hooks(session: &Session, has_hooks: bool) -> Result<Option<String>> {
    if has_hooks {
        Mark::NoHooks.clear(session.home())?;
        return Ok(None);
    }
    let _ = Mark::NoHooks.set(session.home());
    let was_told = session.remember(|record| mem::replace(&mut record.is_told_of_hooks, true))?;
    Ok((!was_told).then(|| session.say(&msg!("notice-no-hooks"))))
}
