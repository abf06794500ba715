//! The plan that installs Garim for a person or a project. The same plan updates and repairs it.

use super::hooks::{Layers, Settings};
use super::{FileChange, Plan, Program, Purpose, Target, bridge, program, update};
use crate::base::{Error, Language, Result};
use crate::msg;
use crate::settings::old_hook;
use crate::store::{Home, files, key};

impl Plan {
    pub fn install(
        home: &Home,
        target: Target,
        layers: Layers,
        language: Language,
    ) -> Result<Self> {
        let path = target.settings();
        let before = files::read_text(&path)?;
        let mut settings = Settings::parse(&path, before.as_deref())?;
        let added = settings.install(&home.binary())?.len();
        let takeover = old_hook::take_over(&mut settings.json, target.project_folder())?;
        let is_only_a_takeover = added == 0 && !takeover.summary.is_empty();

        let mut plan = Self::new(Purpose::Install, target);
        plan.remark(takeover);
        if settings.disables_hooks() {
            plan.warnings.push(msg!("warning-hooks-disabled", path = &path));
        }
        if before.as_ref().is_some_and(|text| text.starts_with('\u{feff}')) {
            plan.warnings.push(msg!("warning-bom", path = &path));
        }
        match layers {
            Layers::HooksOnly => {
                plan.warnings.push(msg!("warning-basic"));
                if settings.other_hooks().iter().any(|hook| hook.event == "PostToolUse") {
                    plan.warnings.push(msg!("warning-other-hooks"));
                }
                plan.remove_bridge()?;
            }
            Layers::HooksAndBridge => {
                if plan.target.project_folder().is_some() {
                    plan.warnings.push(msg!("warning-trust"));
                }
                plan.add_bridge(home, language)?;
            }
        }

        let mut sentences = Vec::new();
        if !is_only_a_takeover {
            sentences.push(msg!("plan-add-hooks", count = added));
        }
        sentences.push(settings.what_stays());
        let after = Some(settings.into_string());
        plan.change_hooks(FileChange { path, before, after }, sentences)?;
        Ok(plan)
    }

    /// Adds what an install does in Garim's own folder.
    pub fn with_program(mut self, home: &Home, program: &Program) -> Result<Self> {
        if program::is_copy_newer(home) {
            return Err(Error::NewerFormat(home.binary()));
        }
        if !program.is_installed(home) {
            self.summary.push(msg!("plan-copy-program", path = &home.binary()));
        }
        for target in update::stale_bridges(home) {
            let manifest = bridge::manifest(&target);
            if self.changes.iter().all(|change| change.path != manifest) {
                self.summary.push(msg!("plan-update-bridge", path = &target.bridge()));
            }
        }
        if !self.summary.is_empty() && key::place(home)?.is_none() {
            self.summary.push(msg!("plan-make-key"));
        }
        Ok(self)
    }
}
