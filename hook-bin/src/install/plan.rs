//! A plan: exactly which files would change, from what to what. Making one changes nothing.
//!
//! This file has the plan itself, and the plans that edit a person's settings or policy. Those that
//! add Garim, remove it and undo a change have a file each.

use std::path::Path;

use super::recovery::Recovery;
use super::{FileChange, Purpose, Target, bridge};
use crate::base::json_text::JsonText;
use crate::base::{Error, Language, Message, Result};
use crate::claude::scopes::Scope;
use crate::guard::policy;
use crate::msg;
use crate::settings::{Edit, Remarks};
use crate::store::{Home, files};

#[derive(Debug)]
pub struct Plan {
    pub purpose: Purpose,
    pub target: Target,
    /// What it does, in plain sentences.
    pub summary: Vec<Message>,
    pub warnings: Vec<Message>,
    pub changes: Vec<FileChange>,
    /// The values that it adds to Garim's own allow list.
    pub allowed: Vec<String>,
    pub recovery: Option<Recovery>,
    /// Before it is applied, the values go back into old conversations. That takes the key.
    pub restores_conversations: bool,
    /// After it is applied, the key and all of Garim's data are erased.
    pub erases_values: bool,
}

impl Plan {
    pub(super) fn new(purpose: Purpose, target: Target) -> Self {
        Self {
            purpose,
            target,
            summary: Vec::new(),
            warnings: Vec::new(),
            changes: Vec::new(),
            allowed: Vec::new(),
            recovery: None,
            restores_conversations: false,
            erases_values: false,
        }
    }

    /// An edit to one of Claude Code's settings files.
    pub fn edit(target: Target, scope: Scope, edit: &Edit) -> Result<Self> {
        let path = target.file(scope).ok_or(Error::Stale)?;
        let mut plan = Self::new(Purpose::Edit, target.clone());
        plan.rewrite(&path, |json| edit.apply(json, scope, target.project_folder()))?;
        Ok(plan)
    }

    /// An edit to the policy, if that is still as the person `saw` it.
    pub fn policy(home: &Home, saw: &str, edit: &policy::edit::Edit) -> Result<Self> {
        let change = FileChange::to(home.policy(), Some(policy::edit::apply(saw, edit)?))?;
        if change.before.as_deref().unwrap_or_default() != saw {
            return Err(Error::Stale);
        }
        let mut plan = Self::new(Purpose::Policy, Target::user()?);
        plan.add_with_its_sentences(change)?;
        Ok(plan)
    }

    /// Adds what `edit` does to the entries of a settings file.
    pub(super) fn rewrite(
        &mut self,
        path: &Path,
        edit: impl FnOnce(&mut JsonText) -> Result<Remarks>,
    ) -> Result<()> {
        let before = files::read_text(path)?;
        let mut json = JsonText::parse(path, before.as_deref().unwrap_or_default())?;
        let old = json.value();
        self.remark(edit(&mut json)?);
        if json.value() == old {
            return Ok(());
        }
        let after = Some(json.into_string());
        self.add_with_its_sentences(FileChange { path: path.to_owned(), before, after })
    }

    pub(super) fn remark(&mut self, remarks: Remarks) {
        self.summary.extend(remarks.summary);
        self.warnings.extend(remarks.warnings);
        self.allowed.extend(remarks.allowed);
    }

    /// Returns whether there was anything to change.
    pub(super) fn add(&mut self, change: FileChange) -> Result<bool> {
        if change.before == change.after {
            return Ok(false);
        }
        if change.path.metadata().is_ok_and(|file| file.permissions().readonly()) {
            return Err(Error::ReadOnly(change.path));
        }
        self.changes.push(change);
        Ok(true)
    }

    pub(super) fn add_with_its_sentences(&mut self, change: FileChange) -> Result<()> {
        let sentences = change.sentences();
        if self.add(change)? {
            self.summary.extend(sentences);
        }
        Ok(())
    }

    /// Adds the change to Garim's own hooks, whose sentences come before all others.
    pub(super) fn change_hooks(
        &mut self,
        change: FileChange,
        sentences: Vec<Message>,
    ) -> Result<()> {
        let path = change.path.clone();
        if !self.add(change)? {
            return Ok(());
        }
        self.summary.splice(..0, sentences);
        let real = files::behind_links(&path);
        if real != path && self.purpose == Purpose::Install {
            self.warnings.push(msg!("warning-link", path = &path, real = &real));
        }
        Ok(())
    }

    /// A bridge that is there already is left to the update.
    pub(super) fn add_bridge(&mut self, home: &Home, language: Language) -> Result<()> {
        if bridge::manifest(&self.target).exists() {
            return Ok(());
        }
        for (path, content) in bridge::files(&self.target, &home.binary(), language) {
            self.add(FileChange::to(path, Some(content))?)?;
        }
        self.summary.push(msg!("plan-add-bridge", path = &self.target.bridge()));
        Ok(())
    }

    pub(super) fn remove_bridge(&mut self) -> Result<()> {
        let present = bridge::present(&self.target);
        if present.is_empty() {
            return Ok(());
        }
        for path in present {
            self.add(FileChange::to(path, None)?)?;
        }
        self.summary.push(msg!("plan-remove-bridge", path = &self.target.bridge()));
        Ok(())
    }

    /// Whether Claude Code would run `garim` afterwards.
    pub(super) fn needs_the_program(&self) -> bool {
        let gains_hooks = |change: &FileChange| {
            change.path == self.target.settings() && change.hooks_after() > change.hooks_before()
        };
        self.purpose == Purpose::Install || self.changes.iter().any(gains_hooks)
    }
}
