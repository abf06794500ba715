//! One edit to a settings file. It names its entry by content, so it still holds after the file
//! has changed around that entry.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::HookForm;
use super::entry::{self, Entry};
use super::json_text::JsonText;
use crate::base::{Error, Result, name_of};
use crate::claude::hook::{self, Hook};
use crate::claude::rule::List::{self, Allow, Ask, Deny};
use crate::claude::scopes::{MODE, NO_BYPASS, NO_HOOKS, PermissionMode};
use crate::claude::sentence::Sentence;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "change", rename_all = "snake_case")]
#[ts(rename = "SettingsEdit")]
pub enum Edit {
    /// `None` leaves the choice to another file.
    Mode {
        mode: Option<PermissionMode>,
    },
    ForbidBypass {
        is_forbidden: bool,
    },
    EnableHooks,
    ReplaceOldHook,
    Starter {
        set: Starter,
    },
    SaveRule {
        old: Option<(List, String)>,
        new: Sentence,
    },
    RemoveRule {
        old: (List, String),
    },
    /// `id` is [`Hook::id`].
    SaveHook {
        id: Option<String>,
        form: HookForm,
    },
    SwitchHook {
        id: String,
    },
    RemoveHook {
        id: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Starter {
    Secrets,
    ReadOnly,
    FixedList,
}

impl Starter {
    fn rules(self) -> &'static [(List, &'static str)] {
        match self {
            Self::Secrets => &[
                (Deny, "Read(.env)"),
                (Deny, "Read(.env.*)"),
                (Deny, "Read(*.pem)"),
                (Deny, "Read(*.pfx)"),
                (Deny, "Read(*.p12)"),
                (Deny, "Read(~/.ssh/**)"),
                (Deny, "Read(~/.aws/**)"),
                (Deny, "Read(~/.gnupg/**)"),
                // Korean banks' certificates.
                (Deny, "Read(//**/NPKI/**)"),
            ],
            Self::ReadOnly => {
                &[(Deny, "Edit(//**)"), (Ask, "Bash"), (Ask, "PowerShell"), (Ask, "mcp__*")]
            }
            Self::FixedList => &[
                (Allow, "Edit(**)"),
                (Allow, "Bash(mkdir *)"),
                (Allow, "Bash(git add *)"),
                (Allow, "Bash(git commit *)"),
                (Allow, "WebSearch"),
            ],
        }
    }
}

impl Edit {
    pub(super) fn apply(&self, json: &mut JsonText) -> Result<()> {
        let set = |json: &mut JsonText, key, value: Option<String>| {
            let path = entry::steps(key);
            match value {
                Some(value) => return json.set(&path, &value.into()),
                None => json.remove(&path, &Vec::from_iter(1..path.len())),
            }
            Ok(())
        };
        let was_there = match self {
            Self::Mode { mode } => return set(json, MODE, mode.map(name_of)),
            Self::ForbidBypass { is_forbidden } => {
                return set(json, NO_BYPASS, is_forbidden.then(|| "disable".to_owned()));
            }
            // It is more than an edit, and the plan sees to it.
            Self::ReplaceOldHook => true,
            Self::EnableHooks => return set(json, NO_HOOKS, None),
            Self::Starter { set } => {
                let mut rules =
                    set.rules().iter().map(|(list, text)| Entry::Rule(*list, (*text).into()));
                return rules.try_for_each(|rule| rule.add_to(json));
            }
            Self::SaveRule { old, new } => {
                let is_same = |(list, text): &&(List, String)| Sentence::of(*list, text) == *new;
                let text = match old.as_ref().filter(is_same) {
                    Some((_, text)) => new.rule().map(|_| text.clone()),
                    None => new.rule(),
                };
                let new = Entry::Rule(new.list, text.map_err(Error::Invalid)?);
                let Some((list, text)) = old else { return new.add_to(json) };
                Entry::Rule(*list, text.clone()).replace_in(json, &new)?
            }
            Self::RemoveRule { old: (list, text) } => {
                Entry::Rule(*list, text.clone()).remove_from(json)
            }
            Self::SaveHook { id, form } => {
                if let Some(fault) = form.faults().into_values().next() {
                    return Err(Error::Invalid(fault));
                }
                let old = id.as_ref().map(|id| find(json, id)).transpose()?;
                let new = Entry::Hook(form.applied_to(old.as_ref()));
                let Some(old) = old else { return new.add_to(json) };
                Entry::Hook(old).replace_in(json, &new)?
            }
            Self::SwitchHook { id } => {
                let old = Entry::Hook(find(json, id)?);
                old.replace_in(json, &old.switched().ok_or(Error::Stale)?)?
            }
            Self::RemoveHook { id } => Entry::Hook(find(json, id)?).remove_from(json),
        };
        was_there.then_some(()).ok_or(Error::Stale)
    }
}

/// Garim's own hooks come and go together, by installing and uninstalling.
fn find(json: &JsonText, id: &str) -> Result<Hook> {
    hook::all(&json.value()).find(|hook| hook.id() == id && !hook.is_garims()).ok_or(Error::Stale)
}
