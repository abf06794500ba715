//! The next step towards a Garim that works, as a plan to approve.

use std::path::Path;

use super::installs::{self, Install};
use super::switches::switched_off;
use super::{Layers, Plan, Program, Purpose, Target, history, program, self_test};
use crate::base::{Error, Result};
use crate::msg;
use crate::store::marks::Mark;
use crate::store::{Config, Home, Store, aside, key};

/// A fresh start for one of Garim's own files, which the person must agree to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recovery {
    Config,
    KeyRecord,
    Key,
    /// An event has failed, and no such event has come since.
    Failure,
}

impl Recovery {
    pub(super) fn needed(home: &Home) -> Option<Self> {
        match (Config::load(home), key::trouble(home)) {
            (Err(Error::BrokenConfig { .. } | Error::NotUtf8(_)), _) => Some(Self::Config),
            (Ok(config), _) if config.is_lost => Some(Self::Config),
            (_, Some(Error::DamagedFile(_))) => Some(Self::KeyRecord),
            (_, Some(Error::KeyLost)) => Some(Self::Key),
            _ => Mark::Failed.is_set(home).then_some(Self::Failure),
        }
    }

    /// The self-test that follows makes what is missing.
    pub(super) fn carry_out(self, home: &Home) -> Result<()> {
        match self {
            _ if Self::needed(home) != Some(self) => Ok(()),
            Self::Config => aside::config(home),
            Self::KeyRecord => aside::key_record(home),
            Self::Key => aside::key(home),
            Self::Failure => Mark::Failed.clear(home),
        }
    }

    fn plan(self, home: &Home) -> Result<Plan> {
        let (summary, warning) = match self {
            Self::Config if Config::last_good(home).is_some() => ("plan-restore-config", None),
            Self::Failure => ("plan-test-again", None),
            Self::Config => ("plan-new-config", Some("warning-new-config")),
            Self::KeyRecord => ("plan-find-key", None),
            Self::Key => ("plan-new-key", Some("warning-new-key")),
        };
        let mut plan = Plan::new(Purpose::Install, Target::user()?);
        plan.summary.push(msg!(summary, path = &home.set_aside()));
        plan.warnings.extend(warning.map(|id| msg!(id)));
        Ok(Plan { recovery: Some(self), ..plan })
    }
}

/// `None` if nothing is wrong that Garim could mend.
pub fn next(home: &Home, program: &Program, cwd: Option<&Path>) -> Result<Option<Plan>> {
    // The key may be back in the keychain by now.
    if Recovery::needed(home) == Some(Recovery::Key) {
        let _ = self_test::of_installed_copy(home);
    }
    if let Some(recovery) = Recovery::needed(home) {
        return recovery.plan(home).map(Some);
    }
    let (store, installs) = (Store::open(home.clone())?, installs::all(home));
    let mut switches = switched_off(&store, &installs, cwd).into_iter();
    if let Some((target, scope, fix)) = switches.find_map(|off| off.fix) {
        return Plan::edit(target, scope, &fix).map(Some);
    }
    let is_whole = program::is_copy_usable(home);
    let broken = installs.into_iter().find(|install| !install.problems.is_empty() || !is_whole);
    let plan = |Install { target, bridge, .. }| {
        let had_bridge = bridge || history::left_a_bridge_in(home, &target);
        let layers = if had_bridge { Layers::HooksAndBridge } else { Layers::HooksOnly };
        Plan::install(home, target, layers, store.language())?.with_program(home, program)
    };
    broken.map(plan).transpose()
}
