//! A plan: exactly which files would change, from what to what. Making one changes nothing.

use std::path::Path;

use super::hooks::{self, Layers, Settings};
use super::json_text::JsonText;
use super::recovery::Recovery;
use super::{
    FileChange, Program, Purpose, Target, bridge, history, installs, old_hook, program, update,
};
use crate::base::{Error, Language, Message, Result};
use crate::guard::policy::edit::{self, Edit};
use crate::msg;
use crate::store::vault::copies;
use crate::store::{Home, Store, files, key};
use crate::transcripts::{self, Tagged, Tags};

#[derive(Debug)]
pub struct Plan {
    pub purpose: Purpose,
    pub target: Target,
    /// What it does, in plain sentences.
    pub summary: Vec<Message>,
    pub warnings: Vec<Message>,
    pub changes: Vec<FileChange>,
    /// For Garim's own allow list.
    pub allowed: Vec<String>,
    pub recovery: Option<Recovery>,
    /// Before it is applied, the values go back into old conversations. That takes the key.
    pub restores_conversations: bool,
    /// After it is applied, the key and all of Garim's data are erased.
    pub erases_values: bool,
}

#[derive(Clone, Copy)]
pub struct Removal {
    pub purge: bool,
    /// Old conversations are left as they are.
    pub keep_tags: bool,
}

impl Removal {
    /// Fails if it would erase the values that an open conversation is to get back.
    pub fn check_that_nothing_is_lost(self, home: &Home) -> Result<()> {
        if self.purge && self.puts_values_back(home) {
            conversations_with_tags(home)?.check_that_none_is_open()?;
        }
        Ok(())
    }

    fn puts_values_back(self, home: &Home) -> bool {
        !self.keep_tags && !matches!(key::trouble(home), Some(Error::KeyLost))
    }
}

fn conversations_with_tags(home: &Home) -> Result<Tagged> {
    transcripts::tagged(&Store::open_or_default(home), Tags::All)
}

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
        let mut plan = Self::new(Purpose::Install, target);
        plan.take_over(&mut settings.0)?;
        let is_only_a_takeover = added == 0 && !plan.summary.is_empty();
        if settings.disables_hooks() {
            plan.warnings.push(msg!("warning-hooks-disabled", path = &path));
        }
        if before.as_ref().is_some_and(|text| text.starts_with('\u{feff}')) {
            plan.warnings.push(msg!("warning-bom", path = &path));
        }
        if layers == Layers::HooksOnly {
            plan.warnings.push(msg!("warning-basic"));
            if settings.other_hooks().iter().any(|hook| hook.event == "PostToolUse") {
                plan.warnings.push(msg!("warning-other-hooks"));
            }
        } else if matches!(plan.target, Target::Project { .. }) {
            plan.warnings.push(msg!("warning-trust"));
        }
        plan.change_bridge(home, (layers == Layers::HooksAndBridge).then_some(language))?;
        let adds = (!is_only_a_takeover).then(|| msg!("plan-add-hooks", count = added));
        let summary = adds.into_iter().chain([what_stays(&settings)]).collect();
        plan.change_settings(
            FileChange { path, before, after: Some(settings.into_string()) },
            summary,
        )?;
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
        let is_kept = |target: &Target| {
            self.changes.iter().all(|change| change.path != bridge::manifest(target))
        };
        let stale = Vec::from_iter(update::stale_bridges(home).into_iter().filter(is_kept));
        self.summary
            .extend(stale.iter().map(|target| msg!("plan-update-bridge", path = &target.bridge())));
        if !self.summary.is_empty() && key::place(home)?.is_none() {
            self.summary.push(msg!("plan-make-key"));
        }
        Ok(self)
    }

    /// An uninstall, with what becomes of the data and of old conversations.
    pub fn removal(home: &Home, target: Target, removal: Removal) -> Result<Self> {
        let plan = Self::uninstall(home, target)?;
        if removal.purge {
            plan.with_purge(home)?.with_conversations(home, removal)
        } else if plan.summary.is_empty() {
            Ok(plan)
        } else {
            plan.with_conversations(home, removal)
        }
    }

    /// Adds what becomes of the tags in old conversations. Once the last install is gone, nothing is
    /// left to turn them into values.
    pub(super) fn with_conversations(mut self, home: &Home, removal: Removal) -> Result<Self> {
        if installs::all(home).iter().any(|other| other.target != self.target) {
            return Ok(self);
        }
        let tagged = conversations_with_tags(home)?;
        if tagged.files == 0 {
            return Ok(self);
        }
        if removal.puts_values_back(home) {
            if removal.purge {
                tagged.check_that_none_is_open()?;
            }
            self.restores_conversations = true;
            self.warnings.push(msg!("old-put-back", files = tagged.files));
            return Ok(self);
        }
        self.warnings.extend(tagged.do_not_resume());
        if removal.purge {
            let cleaned = transcripts::tagged(&Store::open_or_default(home), Tags::OfCleaning);
            let files = cleaned.map_or(0, |cleaned| cleaned.files);
            if files > 0 {
                self.warnings.push(msg!("erase-cleaned", files = files));
            }
        }
        Ok(self)
    }

    /// Adds the warning for a purge, or refuses one that would leave hooks with no program to run.
    pub fn with_purge(mut self, home: &Home) -> Result<Self> {
        if let Some(other) = installs::all(home).iter().find(|other| other.target != self.target) {
            return Err(Error::StillInstalled(other.target.settings()));
        }
        self.warnings.push(msg!("warning-purge", path = home.root()));
        // A database that cannot be read must not stand in the way of erasing it.
        let copies = copies::all(&Store::open_or_default(home)).unwrap_or_default();
        if !copies.is_empty() {
            self.warnings.push(msg!("erase-copies", count = copies.len()));
        }
        self.erases_values = true;
        Ok(self)
    }

    pub fn uninstall(home: &Home, target: Target) -> Result<Self> {
        let path = target.settings();
        let before = files::read_text(&path)?;
        let mut settings = Settings::parse(&path, before.as_deref())?;
        let removed = settings.garims_hooks().len();
        let mut plan = Self::new(Purpose::Uninstall, target);
        plan.change_bridge(home, None)?;
        if removed > 0 {
            settings.uninstall();
            let mut summary =
                vec![msg!("plan-remove-hooks", count = removed), what_stays(&settings)];
            let others = settings.other_hooks().len();
            let after = original_of(home, &path, settings.into_string());
            if Settings::parse(&path, after.as_deref())?.other_hooks().len() > others {
                summary.push(msg!("plan-restore-old"));
            }
            plan.change_settings(FileChange { path, before, after }, summary)?;
        } else if history::left_hooks_in(home, &plan.target) {
            plan.summary.push(msg!("plan-forget", path = &path));
        }
        plan.warnings.extend((!plan.summary.is_empty()).then(|| msg!("warning-unprotected")));
        Ok(plan)
    }

    /// An edit to the policy, if that is still as the person `saw` it.
    pub fn policy(home: &Home, saw: &str, edit: &Edit) -> Result<Self> {
        let change = FileChange::to(home.policy(), Some(edit::apply(saw, edit)?))?;
        if change.texts()[0] != saw {
            return Err(Error::Stale);
        }
        let mut plan = Self::new(Purpose::Policy, Target::user()?);
        plan.change_policy(change).map(|()| plan)
    }

    pub(super) fn change_policy(&mut self, change: FileChange) -> Result<()> {
        let sentences = change.sentences();
        if self.add(change)? {
            self.summary.extend(sentences);
        }
        Ok(())
    }

    /// Adds a change to the entries of a settings file, with its sentences.
    pub(super) fn rewrite(
        &mut self,
        path: &Path,
        edit: impl FnOnce(&mut Self, &mut JsonText) -> Result<()>,
    ) -> Result<()> {
        let before = files::read_text(path)?;
        let mut json = JsonText::parse(path, before.as_deref().unwrap_or_default())?;
        let old = json.value();
        edit(self, &mut json)?;
        if json.value() != old {
            let change =
                FileChange { path: path.to_owned(), before, after: Some(json.into_string()) };
            self.summary.extend(change.sentences());
            self.add(change)?;
        }
        Ok(())
    }

    pub(super) fn take_over(&mut self, json: &mut JsonText) -> Result<()> {
        let taken = old_hook::take_over(json, self.target.project_folder())?;
        self.summary.extend(taken.summary);
        self.warnings.extend(taken.warnings);
        self.allowed.extend(taken.allowed);
        Ok(())
    }

    /// Whether Claude Code would run `garim` afterwards.
    pub(super) fn needs_the_program(&self) -> bool {
        let settings = self.changes.iter().find(|change| change.path == self.target.settings());
        let gains_hooks = |change: &FileChange| {
            hooks::count_in(change.after.as_deref()) > hooks::count_in(change.before.as_deref())
        };
        self.purpose == Purpose::Install || settings.is_some_and(gains_hooks)
    }

    pub(super) fn new(purpose: Purpose, target: Target) -> Self {
        let (summary, warnings, changes, allowed) = Default::default();
        Self {
            purpose,
            target,
            summary,
            warnings,
            changes,
            allowed,
            recovery: None,
            restores_conversations: false,
            erases_values: false,
        }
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

    fn change_settings(&mut self, change: FileChange, summary: Vec<Message>) -> Result<()> {
        let (path, real) = (change.path.clone(), files::behind_links(&change.path));
        if self.add(change)? {
            self.summary.splice(..0, summary);
            if real != path && self.purpose == Purpose::Install {
                self.warnings.push(msg!("warning-link", path = &path, real = &real));
            }
        }
        Ok(())
    }

    /// Installs the bridge in a language, or removes it. One that is there is left to the update.
    pub(super) fn change_bridge(&mut self, home: &Home, language: Option<Language>) -> Result<()> {
        let files: Vec<(_, Option<String>)> = match language {
            Some(_) if bridge::manifest(&self.target).exists() => Vec::new(),
            Some(language) => {
                let files = bridge::files(&self.target, &home.binary(), language).into_iter();
                files.map(|(path, content)| (path, Some(content))).collect()
            }
            None => bridge::present(&self.target).into_iter().map(|path| (path, None)).collect(),
        };
        let mut has_changed = false;
        for (path, content) in files {
            has_changed |= self.add(FileChange::to(path, content)?)?;
        }
        if has_changed {
            let id = if language.is_some() { "plan-add-bridge" } else { "plan-remove-bridge" };
            self.summary.push(msg!(id, path = &self.target.bridge()));
        }
        Ok(())
    }
}

fn what_stays(settings: &Settings) -> Message {
    msg!("plan-stays", hooks = settings.other_hooks().len(), rules = settings.permission_rules())
}

/// The file as it was before Garim, if nothing else in it has changed since. `stripped` alone
/// cannot tell whether the file existed then, or had an empty list that Garim filled.
fn original_of(home: &Home, path: &Path, stripped: String) -> Option<String> {
    let mut installs = history::changes_to(home, path).filter(|change| {
        hooks::count_in(change.before.as_deref()) == 0
            && hooks::count_in(change.after.as_deref()) > 0
    });
    let unchanged = installs.next().filter(|install| {
        Settings::parse(path, install.after.as_deref()).is_ok_and(|mut settings| {
            settings.uninstall();
            settings.into_string() == stripped
        })
    });
    unchanged.map_or(Some(stripped), |install| install.before)
}
