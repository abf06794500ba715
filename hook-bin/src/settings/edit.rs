//! One edit to a settings file. It names its entry by content, so it still holds after the file
//! has changed around that entry.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::entry::{self, Entry, Remarks};
use super::{HookForm, old_hook};
use crate::base::json_text::{JsonText, Step};
use crate::base::{Error, Message, Result, name_of};
use crate::claude::hook::{self, Hook};
use crate::claude::rule;
use crate::claude::rule::List::{self, Deny};
use crate::claude::scopes;
use crate::claude::scopes::{File, MODE, NO_BYPASS, NO_HOOKS, PermissionMode, Scope};
use crate::claude::sentence::{Sentence, Subject};
use crate::claude::starters::Starter;
use crate::claude::validity::{self, Wrong};
use crate::msg;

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
    /// Overrules a shared file that switches them off.
    KeepHooksOn,
    /// Corrects or removes the first entry that makes Claude Code drop the file.
    Mend,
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
    /// Claude Code then stops a call that this hook does not answer.
    FailClosed {
        id: String,
    },
    SwitchHook {
        id: String,
    },
    RemoveHook {
        id: String,
    },
}

impl Edit {
    /// A shared file is other people's too, so it is overruled and not changed.
    pub fn against_hooks_off(file: &File) -> Self {
        if file.scope == Scope::Project { Self::KeepHooksOn } else { Self::EnableHooks }
    }

    /// Where this edit goes, to mend something in `file`.
    pub fn scope_for(&self, file: &File) -> Scope {
        if *self == Self::KeepHooksOn { Scope::Local } else { file.scope }
    }

    /// Makes this edit in the text of a scope's file.
    pub fn apply(
        &self,
        json: &mut JsonText,
        scope: Scope,
        project: Option<&Path>,
    ) -> Result<Remarks> {
        let mut warnings = self.warnings(scope, project)?;
        let before = json.value();
        let mut remarks = self.change(json, project)?;
        warnings.append(&mut remarks.warnings);
        let is_leaky =
            |entry: &Entry| matches!(entry, Entry::Hook(hook) if hook.shows_the_model_values());
        if Entry::only_in(&json.value(), &before).iter().any(is_leaky) {
            warnings.push(msg!("warning-model-hook"));
        }
        Ok(Remarks { warnings, ..remarks })
    }

    /// Fails for an edit that would have no effect in this scope.
    fn warnings(&self, scope: Scope, project: Option<&Path>) -> Result<Vec<Message>> {
        let mut warnings = match self {
            Self::Mode { mode: Some(mode) } => warnings_of_a_mode(*mode, scope, project)?,
            Self::SaveRule { new: Sentence { list: Deny, subject: Subject::Read, .. }, .. } => {
                vec![msg!("warning-commands-read")]
            }
            _ => Vec::new(),
        };
        if scope == Scope::Project {
            warnings.push(msg!("warning-shared"));
        }
        Ok(warnings)
    }

    fn change(&self, json: &mut JsonText, project: Option<&Path>) -> Result<Remarks> {
        match self {
            Self::ReplaceOldHook => return old_hook::take_over(json, project),
            Self::Mend => return mend(json),
            Self::Mode { mode: Some(mode) } => set(json, MODE, name_of(mode).into())?,
            Self::Mode { mode: None } => unset(json, MODE),
            Self::ForbidBypass { is_forbidden: true } => set(json, NO_BYPASS, "disable".into())?,
            Self::ForbidBypass { is_forbidden: false } => unset(json, NO_BYPASS),
            Self::EnableHooks => unset(json, NO_HOOKS),
            Self::KeepHooksOn => set(json, NO_HOOKS, false.into())?,
            Self::Starter { set } => {
                for (list, text) in set.rules() {
                    Entry::Rule(*list, (*text).to_owned()).add_to(json)?;
                }
            }
            Self::SaveRule { old, new } => save_rule(json, old.as_ref(), new)?,
            Self::RemoveRule { old: (list, text) } => {
                remove_twin(json, *list, text);
                remove(json, &Entry::Rule(*list, text.clone()))?;
            }
            Self::FailClosed { id } => {
                let old = find(json, id)?;
                let mut new = old.clone();
                new.handler["onFailure"] = "block".into();
                replace(json, &Entry::Hook(old), &Entry::Hook(new))?;
            }
            Self::SaveHook { id, form } => save_hook(json, id.as_deref(), form)?,
            Self::SwitchHook { id } => {
                let old = Entry::Hook(find(json, id)?);
                replace(json, &old, &old.switched().ok_or(Error::Stale)?)?;
            }
            Self::RemoveHook { id } => {
                let hook = find(json, id)?;
                remove(json, &Entry::Hook(hook))?;
            }
        }
        Ok(Remarks::default())
    }
}

fn warnings_of_a_mode(
    mode: PermissionMode,
    scope: Scope,
    project: Option<&Path>,
) -> Result<Vec<Message>> {
    if !mode.counts_in(scope) {
        return Err(Error::Invalid(msg!("mode-not-here")));
    }
    let scopes = scopes::load(project)?;
    let mut warnings = Vec::new();
    if mode == PermissionMode::BypassPermissions {
        warnings.push(msg!("warning-bypass"));
    }
    if scope != Scope::User {
        warnings.push(msg!("warning-project-mode"));
    }
    // The scopes are numbered from the one that wins.
    if let Some((other, file)) = scopes.mode()
        && (file.scope as u8) < scope as u8
    {
        warnings.push(msg!("warning-overridden", mode = other.in_words(), path = &file.path));
    }
    Ok(warnings)
}

fn set(json: &mut JsonText, setting: &str, value: Value) -> Result<()> {
    json.set(&entry::steps(setting), &value)
}

/// Also removes the objects that this leaves empty.
fn unset(json: &mut JsonText, setting: &str) {
    let path = entry::steps(setting);
    json.remove(&path, &Vec::from_iter(1..path.len()));
}

/// Fails if the entry has gone since the person saw it.
fn remove(json: &mut JsonText, entry: &Entry) -> Result<()> {
    if entry.remove_from(json) { Ok(()) } else { Err(Error::Stale) }
}

/// Fails if the old entry has gone since the person saw it.
fn replace(json: &mut JsonText, old: &Entry, new: &Entry) -> Result<()> {
    if old.replace_in(json, new)? { Ok(()) } else { Err(Error::Stale) }
}

/// A rule about a command is saved for both shells, unless the person has written it out.
fn save_rule(json: &mut JsonText, old: Option<&(List, String)>, new: &Sentence) -> Result<()> {
    let mut text = new.rule().map_err(Error::Invalid)?;
    match old {
        Some((old_list, old_text)) => {
            // A rule that still says the same keeps its spelling.
            if Sentence::of(*old_list, old_text) == *new {
                text.clone_from(old_text);
            }
            remove_twin(json, *old_list, old_text);
            let old = Entry::Rule(*old_list, old_text.clone());
            replace(json, &old, &Entry::Rule(new.list, text.clone()))?;
        }
        None => Entry::Rule(new.list, text.clone()).add_to(json)?,
    }
    if new.subject != Subject::Written
        && let Some(twin) = rule::twin(&text)
    {
        Entry::Rule(new.list, twin).add_to(json)?;
    }
    Ok(())
}

/// Removes the same rule for the other shell.
fn remove_twin(json: &mut JsonText, list: List, text: &str) {
    if let Some(twin) = rule::twin(text) {
        Entry::Rule(list, twin).remove_from(json);
    }
}

fn save_hook(json: &mut JsonText, id: Option<&str>, form: &HookForm) -> Result<()> {
    if let Some(fault) = form.faults().into_values().next() {
        return Err(Error::Invalid(fault));
    }
    let Some(id) = id else { return Entry::Hook(form.applied_to(None)).add_to(json) };
    let old = find(json, id)?;
    let new = form.applied_to(Some(&old));
    replace(json, &Entry::Hook(old), &Entry::Hook(new))
}

fn mend(json: &mut JsonText) -> Result<Remarks> {
    let Wrong { place, meant } = validity::first_wrong(&json.value()).ok_or(Error::Stale)?;
    let unescape = |key: &str| key.replace("~1", "/").replace("~0", "~");
    let keys = Vec::from_iter(place.split('/').skip(1).map(unescape));
    let path =
        Vec::from_iter(keys.iter().map(|key| key.parse().map_or(Step::Key(key), Step::Index)));
    let sentence = match meant {
        Some(value) => {
            json.replace(&path, &value);
            msg!("plan-correct", key = keys.join("."))
        }
        None => {
            json.remove(&path, &[]);
            msg!("plan-take-out", key = keys.join("."))
        }
    };
    Ok(Remarks { summary: vec![sentence], ..Remarks::default() })
}

/// Garim's own hooks come and go together, by installing and uninstalling.
fn find(json: &JsonText, id: &str) -> Result<Hook> {
    hook::all(&json.value()).find(|hook| hook.id() == id && !hook.is_garims()).ok_or(Error::Stale)
}
