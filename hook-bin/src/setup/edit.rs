//! One edit to a settings file. It names its entry by content, so it still holds after the file
//! has changed around that entry.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::entry::{self, Entry};
use super::json_text::{JsonText, Step};
use super::{FileChange, HookForm, Plan, Purpose, Target};
use crate::base::{Error, Result, name_of};
use crate::claude::hook::{self, Hook};
use crate::claude::rule;
use crate::claude::rule::List::{self, Allow, Ask, Deny};
use crate::claude::scopes::{File, MODE, NO_BYPASS, NO_HOOKS, PermissionMode, Scope};
use crate::claude::sentence::{Sentence, Subject};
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
                (Allow, "PowerShell(mkdir *)"),
                (Allow, "PowerShell(git add *)"),
                (Allow, "PowerShell(git commit *)"),
                (Allow, "WebSearch"),
            ],
        }
    }
}

impl Plan {
    pub fn edit(target: Target, scope: Scope, edit: &Edit) -> Result<Self> {
        let path = target.file(scope).ok_or(Error::Stale)?;
        let mut plan = Self::new(Purpose::Edit, target);
        if let Edit::Mode { mode: Some(mode) } = edit {
            if !mode.counts_in(scope) {
                return Err(Error::Invalid(msg!("mode-not-here")));
            }
            plan.warnings.extend(
                (*mode == PermissionMode::BypassPermissions).then(|| msg!("warning-bypass")),
            );
        }
        if let Edit::Mode { mode: Some(_) } = edit {
            let scopes = super::scopes::load(plan.target.project_folder())?;
            plan.warnings.extend((scope != Scope::User).then(|| msg!("warning-project-mode")));
            let stronger = scopes.mode().filter(|(_, file)| (file.scope as u8) < scope as u8);
            plan.warnings.extend(stronger.map(|(mode, file)| {
                msg!("warning-overridden", mode = mode.in_words(), path = &file.path)
            }));
        }
        if let Edit::SaveRule { new: Sentence { list: Deny, subject: Subject::Read, .. }, .. } =
            edit
        {
            plan.warnings.push(msg!("warning-commands-read"));
        }
        plan.warnings.extend((scope == Scope::Project).then(|| msg!("warning-shared")));
        plan.rewrite(&path, |plan, json| edit.apply(plan, json))?;
        if let Some([before, after]) = plan.changes.first().map(FileChange::values) {
            let is_leaky =
                |entry: &Entry| matches!(entry, Entry::Hook(hook) if hook.shows_the_model_values());
            let adds_a_leak = Entry::only_in(&after, &before).iter().any(is_leaky);
            plan.warnings.extend(adds_a_leak.then(|| msg!("warning-model-hook")));
        }
        Ok(plan)
    }
}

impl Edit {
    /// A shared file is other people's too, so it is overruled and not changed.
    pub(super) fn against_hooks_off(file: &File) -> Self {
        if file.scope == Scope::Project { Self::KeepHooksOn } else { Self::EnableHooks }
    }

    /// Where this edit goes, to mend something in `file`.
    pub(super) fn scope_for(&self, file: &File) -> Scope {
        if *self == Self::KeepHooksOn { Scope::Local } else { file.scope }
    }

    fn apply(&self, plan: &mut Plan, json: &mut JsonText) -> Result<()> {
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
            Self::ReplaceOldHook => return plan.take_over(json),
            Self::Mend => return mend(plan, json),
            Self::EnableHooks => return set(json, NO_HOOKS, None),
            Self::KeepHooksOn => return json.set(&entry::steps(NO_HOOKS), &false.into()),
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
                let (list, text) = (new.list, text.map_err(Error::Invalid)?);
                let (twin, new) = (
                    rule::twin(&text).filter(|_| new.subject != Subject::Written),
                    Entry::Rule(list, text),
                );
                let was_there = match old {
                    Some((list, text)) => remove_twin(json, *list, text).replace_in(json, &new)?,
                    None => new.add_to(json).map(|()| true)?,
                };
                twin.map(|twin| Entry::Rule(list, twin).add_to(json)).transpose()?;
                was_there
            }
            Self::RemoveRule { old: (list, text) } => {
                remove_twin(json, *list, text).remove_from(json)
            }
            Self::FailClosed { id } => {
                let old = find(json, id)?;
                let mut new = old.clone();
                new.handler["onFailure"] = "block".into();
                Entry::Hook(old).replace_in(json, &Entry::Hook(new))?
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

/// Returns the rule itself.
fn remove_twin(json: &mut JsonText, list: List, text: &str) -> Entry {
    if let Some(twin) = rule::twin(text) {
        Entry::Rule(list, twin).remove_from(json);
    }
    Entry::Rule(list, text.to_owned())
}

fn mend(plan: &mut Plan, json: &mut JsonText) -> Result<()> {
    let Wrong { place, meant } = validity::first_wrong(&json.value()).ok_or(Error::Stale)?;
    let keys = Vec::from_iter(
        place.split('/').skip(1).map(|key| key.replace("~1", "/").replace("~0", "~")),
    );
    let path =
        Vec::from_iter(keys.iter().map(|key| key.parse().map_or(Step::Key(key), Step::Index)));
    plan.summary.push(msg!(
        if meant.is_some() { "plan-correct" } else { "plan-take-out" },
        key = keys.join(".")
    ));
    match meant {
        Some(value) => json.replace(&path, &value),
        None => json.remove(&path, &[]),
    }
    Ok(())
}

/// Garim's own hooks come and go together, by installing and uninstalling.
fn find(json: &JsonText, id: &str) -> Result<Hook> {
    hook::all(&json.value()).find(|hook| hook.id() == id && !hook.is_garims()).ok_or(Error::Stale)
}
