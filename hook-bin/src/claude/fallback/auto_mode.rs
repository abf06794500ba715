//! Auto mode sends the folder's path, the branch, the remote and the permission rules to its server,
//! past every hook and the bridge. So a value in one of those stops the work.

use crate::base::Result;
use crate::call::Mode;
use crate::claude::{git, scopes};
use crate::mask::Reach;
use crate::msg;
use crate::session::Session;
use crate::session::conversation::Objection;

/// This runs at the end of a reply. It finds something only if the mode was chosen in the middle of
/// a turn.
pub fn check_unless_done(session: &Session) -> Result<Option<Objection>> {
    if is_on(session) && session.recall()?.is_judged { Ok(None) } else { check(session) }
}

/// This runs for each prompt.
pub fn check(session: &Session) -> Result<Option<Objection>> {
    if !is_on(session) {
        return Ok(None);
    }
    let objection = first_objection(session)?;
    session.remember(|record| record.is_judged = objection.is_none())?;
    Ok(objection)
}

fn is_on(session: &Session) -> bool {
    session.facts.mode.is_some_and(Mode::is_judged)
}

fn first_objection(session: &Session) -> Result<Option<Objection>> {
    let folder = session.folder();
    let mut rules = String::new();
    for file in scopes::load(folder.is_dir().then_some(folder))?.files {
        rules.extend(scopes::rules(&file.value).map(|(_, text)| format!("{text}\n")));
    }
    let parts = [
        ("folder", folder.to_string_lossy().into_owned()),
        ("branch", git::branch_and_remote(folder)),
        ("rule", rules),
    ];
    let finder = session.finder_for_stopping(Reach::Sure)?;
    for (part, text) in parts {
        let counts = finder.count([text.as_str()])?;
        if !counts.is_empty() {
            let reason = msg!("blocked-auto", part = part, counts = counts.clone());
            return Ok(Some(session.objection(&reason, counts)));
        }
    }
    Ok(None)
}
