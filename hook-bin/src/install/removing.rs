//! The plan that removes Garim for a person or a project, and what becomes of their data.

use std::path::Path;

use super::hooks::Settings;
use super::machine::Machine;
use super::{FileChange, Plan, Purpose, Target, history, installs};
use crate::base::{Error, Result};
use crate::claude::transcripts::{self, Tagged, Tags};
use crate::msg;
use crate::store::vault::copies;
use crate::store::{Home, Store, files, key};

#[derive(Clone, Copy)]
pub struct Removal {
    /// The key and all of Garim's data are erased.
    pub purge: bool,
    /// Old conversations are left as they are.
    pub keep_tags: bool,
}

impl Removal {
    /// Fails if it would erase the values that an open conversation is to get back.
    pub fn check_that_nothing_is_lost(self, home: &Home) -> Result<()> {
        if self.purge && self.puts_values_back(home) {
            tagged(home, Tags::All)?.check_that_none_is_open()?;
        }
        Ok(())
    }

    fn puts_values_back(self, home: &Home) -> bool {
        !self.keep_tags && !matches!(key::trouble(home), Some(Error::KeyLost))
    }
}

fn tagged(home: &Home, tags: Tags) -> Result<Tagged> {
    transcripts::tagged(&Store::open_or_default(home), tags)
}

impl Plan {
    /// An uninstall, with what becomes of the data and of old conversations.
    pub fn removal(home: &Home, target: Target, removal: Removal) -> Result<Self> {
        let plan = Self::uninstall(home, target)?;
        if removal.purge {
            plan.with_purge(home)?.with_conversations(home, removal)
        } else if plan.summary.is_empty() && removal.keep_tags {
            Ok(plan)
        } else {
            plan.with_conversations(home, removal)
        }
    }

    /// Takes Garim's hooks and bridge out, and does nothing else.
    pub fn uninstall(home: &Home, target: Target) -> Result<Self> {
        let path = target.settings();
        let before = files::read_text(&path)?;
        let mut settings = Settings::parse(&path, before.as_deref())?;
        let removed = settings.garims_hooks().len();
        let mut plan = Self::new(Purpose::Uninstall, target);
        plan.remove_bridge()?;
        if removed > 0 {
            settings.uninstall();
            let mut sentences =
                vec![msg!("plan-remove-hooks", count = removed), settings.what_stays()];
            let others = settings.other_hooks().len();
            let after = original_of(home, &path, settings.into_string());
            if Settings::parse(&path, after.as_deref())?.other_hooks().len() > others {
                sentences.push(msg!("plan-restore-old"));
            }
            plan.change_hooks(FileChange { path, before, after }, sentences)?;
        } else if history::left_hooks_in(home, &plan.target) {
            plan.summary.push(msg!("plan-forget", path = &path));
        }
        if !plan.summary.is_empty() && !Machine::protects_this_account() {
            plan.warnings.push(msg!("warning-unprotected"));
        }
        Ok(plan)
    }

    /// Adds what becomes of the tags in old conversations. Once the last install is gone, nothing is
    /// left to turn them into values.
    pub(super) fn with_conversations(mut self, home: &Home, removal: Removal) -> Result<Self> {
        let has_another = installs::all(home).iter().any(|other| other.target != self.target);
        if has_another || (!removal.purge && Machine::protects_this_account()) {
            return Ok(self);
        }
        let with_tags = tagged(home, Tags::All)?;
        if with_tags.files == 0 {
            return Ok(self);
        }
        if removal.puts_values_back(home) {
            if removal.purge {
                with_tags.check_that_none_is_open()?;
            }
            self.restores_conversations = true;
            self.warnings.push(msg!("old-put-back", files = with_tags.files));
            return Ok(self);
        }
        self.warnings.extend(with_tags.do_not_resume());
        if removal.purge {
            let files = tagged(home, Tags::OfCleaning).map_or(0, |cleaned| cleaned.files);
            if files > 0 {
                self.warnings.push(msg!("erase-cleaned", files = files));
            }
        }
        Ok(self)
    }

    /// Adds the warning for a purge, or refuses one that would leave hooks with no program to run.
    fn with_purge(mut self, home: &Home) -> Result<Self> {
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
}

/// The file as it was before Garim, if nothing else in it has changed since. `stripped` alone
/// cannot tell whether the file existed then, or had an empty list that Garim filled.
fn original_of(home: &Home, path: &Path, stripped: String) -> Option<String> {
    let adds_garim = |change: &FileChange| change.hooks_before() == 0 && change.hooks_after() > 0;
    if let Some(install) = history::changes_to(home, path).find(adds_garim)
        && let Ok(mut as_installed) = Settings::parse(path, install.after.as_deref())
    {
        as_installed.uninstall();
        if as_installed.into_string() == stripped {
            return install.before;
        }
    }
    Some(stripped)
}
