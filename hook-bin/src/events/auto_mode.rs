//! Auto mode sends the folder's path, the branch, the remote and the permission rules to its server,
//! past every hook.

use super::context::Context;
use super::conversation::Objection;
use crate::base::Result;
use crate::claude::event::Mode;
use crate::claude::{git, scopes};
use crate::mask::Reach;
use crate::{msg, settings};

/// At each prompt, and when the mode was chosen in the middle of a turn.
pub fn check(context: &Context, is_a_prompt: bool) -> Result<Option<Objection>> {
    let (is_judged, cwd) =
        (context.event.permission_mode.is_some_and(Mode::is_judged), context.cwd());
    if !is_judged || !is_a_prompt && context.recall()?.is_judged {
        return Ok(None);
    }
    let files = settings::scopes::load(cwd.is_dir().then_some(cwd))?.files;
    let rules = files
        .iter()
        .flat_map(|file| scopes::rules(&file.value))
        .map(|(_, text)| format!("{text}\n"));
    let parts = [
        ("folder", cwd.to_string_lossy().into_owned()),
        ("branch", git::branch_and_remote(cwd)),
        ("rule", rules.collect()),
    ];
    let (finder, mut objection) = (context.finder(Reach::Sure)?, None);
    for (part, text) in parts {
        let counts = finder.count([&*text])?;
        if !counts.is_empty() && objection.is_none() {
            objection = Some(
                context
                    .objection(&msg!("blocked-auto", part = part, counts = counts.clone()), counts),
            );
        }
    }
    context.remember(|conversation| conversation.is_judged = objection.is_none())?;
    Ok(objection)
}
