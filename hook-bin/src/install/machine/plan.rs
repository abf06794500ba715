//! Plans the install for the whole computer, or its removal, and carries that out.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::managed::{self, Bridge, Managed};
use super::{drop_in, files as own, policy};
use crate::base::{Error, IoContext, Language, Message, Result};
use crate::claude::scopes;
use crate::install::program::{self, Record};
use crate::install::{FileChange, Program, bridge};
use crate::msg;
use crate::store::company::{Company, RULES, SETTINGS};
use crate::store::files::{self, Public};
use crate::store::{Config, computer};

/// Puts `garim` on the path of every account. Windows has the MSI for that.
const COMMAND: &str = "/usr/local/bin/garim";

#[derive(Default)]
pub struct MachinePlan {
    /// What it does, in plain sentences. It is empty if there is nothing to do.
    pub summary: Vec<Message>,
    pub warnings: Vec<Message>,
    /// In the order of writing, so that Claude Code never finds half an install.
    pub changes: Vec<FileChange>,
    step: ProgramStep,
}

#[derive(Default)]
enum ProgramStep {
    #[default]
    Keep,
    Copy(PathBuf),
    Remove,
}

impl MachinePlan {
    /// Also updates and repairs. `new_policy` is a folder whose policy is to be put in force.
    pub fn install(program: &Program, new_policy: Option<&Path>) -> Result<Self> {
        let record = Record::read(&own::record());
        if record.as_ref().is_some_and(|record| record.version > program::this_version()) {
            return Err(Error::NewerFormat(computer::program()));
        }
        let policy_folder = new_policy.unwrap_or(computer::policy_folder());
        let mut plan = Self { warnings: policy::check(policy_folder)?, ..Self::default() };
        if let Some(folder) = new_policy {
            plan.take_the_policy(folder)?;
        }

        let is_whole = record.is_some_and(|record| record.describes(&computer::program()));
        if !is_whole || !program.has_the_same_bytes_as(&computer::program()) {
            plan.step = ProgramStep::Copy(program.path.clone());
            plan.summary.push(msg!("machine-plan-program", path = &computer::program()));
        }
        let language = Config::default().with_those_in(&policy_folder.join(SETTINGS))?.language;
        plan.write_the_bridge(language)?;

        let managed = Managed::find();
        if plan.add(drop_in(), Some(own::drop_in_content(&managed)))? {
            plan.summary.push(msg!("machine-plan-drop-in", path = &drop_in()));
        }
        Ok(plan)
    }

    /// What must be pasted elsewhere before the install can count. This is known beforehand.
    pub fn other_sources() -> Vec<Message> {
        Vec::from_iter(Managed::find().advice_if_files_do_not_count())
    }

    /// What will keep the install from working although its files are in place.
    pub fn obstacles() -> Vec<Message> {
        Managed::find().obstacles_to(Bridge::OfTheComputer)
    }

    /// The company's policy stays, and so does the data of each account.
    pub fn uninstall() -> Result<Self> {
        let mut plan = Self::default();
        let mut paths = vec![drop_in(), own::marketplace_manifest()];
        paths.extend(bridge::present(&own::plugin()));
        for path in paths {
            plan.add(path, None)?;
        }
        if !plan.changes.is_empty() || computer::program().exists() {
            plan.step = ProgramStep::Remove;
            plan.summary.push(msg!("machine-plan-remove", path = computer::folder()));
            plan.warnings.push(msg!("machine-warning-remove"));
        }
        Ok(plan)
    }

    /// Whether the file is the bridge's code, which would bury the changes that matter.
    pub fn is_code(change: &FileChange) -> bool {
        change.path.starts_with(managed::marketplace())
    }

    pub fn apply(&self) -> Result<()> {
        self.write().map_err(|error| match error {
            Error::Io { source, .. } if source.kind() == ErrorKind::PermissionDenied => {
                Error::NotAdministrator
            }
            other => other,
        })
    }

    fn take_the_policy(&mut self, folder: &Path) -> Result<()> {
        if Company::digest(folder)?.is_none() {
            return Err(Error::Invalid(msg!("company-no-files", path = folder)));
        }
        let mut has_changed = false;
        for name in [SETTINGS, RULES] {
            let content = files::read_text(&folder.join(name))?;
            has_changed |= self.add(computer::policy_folder().join(name), content)?;
        }
        if has_changed {
            self.summary.push(msg!("machine-plan-policy", path = folder));
        }
        Ok(())
    }

    /// Without a language of the company's, a bridge that is current stays in the one that it has.
    fn write_the_bridge(&mut self, language: Option<Language>) -> Result<()> {
        let is_current = bridge::is_current(&own::plugin(), &computer::program());
        if language.is_none() && is_current && own::marketplace_manifest().exists() {
            return Ok(());
        }
        let wanted = own::of_the_plugin(language.unwrap_or_else(Language::of_system));
        let mut stale = bridge::present(&own::plugin());
        stale.retain(|path| wanted.iter().all(|(own, _)| own != path));
        let mut has_changed = false;
        for (path, content) in wanted {
            has_changed |= self.add(path, Some(content))?;
        }
        for path in stale {
            has_changed |= self.add(path, None)?;
        }
        if has_changed {
            self.summary.push(msg!("machine-plan-bridge", path = &managed::marketplace()));
        }
        Ok(())
    }

    /// Returns whether there was anything to change.
    fn add(&mut self, path: PathBuf, content: Option<String>) -> Result<bool> {
        let change = FileChange::to(path, content)?;
        if change.before == change.after {
            return Ok(false);
        }
        self.changes.push(change);
        Ok(true)
    }

    fn write(&self) -> Result<()> {
        if let ProgramStep::Copy(from) = &self.step {
            copy_the_program(from)?;
        }
        for change in &self.changes {
            match &change.after {
                Some(content) => {
                    files::write_public(&change.path, content.as_bytes(), Public::Text)?
                }
                None => files::remove(&change.path)?,
            }
        }
        if matches!(self.step, ProgramStep::Remove) {
            remove_the_program()?;
        }
        Ok(())
    }
}

fn copy_the_program(from: &Path) -> Result<()> {
    let content = fs::read(from).at(from)?;
    program::replace(&computer::program(), |path| {
        files::write_public(path, &content, Public::Program)
    })?;
    let record = serde_json::to_vec(&Record::of_this_release(content.len() as u64));
    let record = record.map_err(io::Error::from).at(&own::record())?;
    files::write_public(&own::record(), &record, Public::Text)?;
    // This fails, as it should, where another program has that name.
    #[cfg(unix)]
    let _ = std::os::unix::fs::symlink(computer::program(), COMMAND);
    Ok(())
}

fn remove_the_program() -> Result<()> {
    if fs::read_link(COMMAND).is_ok_and(|target| target == computer::program()) {
        files::remove(COMMAND.as_ref())?;
    }
    program::remove(&computer::program())?;
    files::remove(&own::record())?;

    let plugin = own::plugin();
    let files = [
        plugin.bridge().join("hooks").join("hooks.json"),
        bridge::manifest(&plugin),
        own::marketplace_manifest(),
    ];
    for file in files.into_iter().chain([computer::program()]) {
        remove_empty_folders(&file, computer::folder());
    }
    remove_empty_folders(&drop_in(), scopes::managed_folder());
    Ok(())
}

/// Removes each folder above a file, up to and with `top`, for as long as they are empty.
fn remove_empty_folders(file: &Path, top: &Path) {
    for folder in file.ancestors().skip(1).take_while(|folder| folder.starts_with(top)) {
        let _ = fs::remove_dir(folder);
    }
}
