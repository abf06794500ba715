//! Warns the model and the person of a prompt injection. It never holds anything back.

use super::context::Context;
use crate::claude::reply::Reply;
use crate::guard::injection::Signs;
use crate::msg;
use crate::store::activity::Action;

pub fn warn(context: &Context, signs: &Signs) -> Reply {
    let Some(severity) = signs.severity().map(|id| msg!(id)) else { return Reply::default() };
    let entry = context.entry(Action::Injection, context.tool()).because(&severity);
    // A log that cannot be written is no reason to withhold the result.
    let _ = context.log_once(&entry, context.event.tool_use_id.as_deref());
    let names: Vec<String> = signs.names().map(|name| context.say(&name)).collect();
    let signs = names.join(&context.say(&msg!("list-separator")));
    let say =
        |id: &'static str| context.say(&msg!(id, severity = severity.clone(), signs = &signs));
    Reply::default().notice(say("injection-notice")).context(say("injection-warning"))
}
