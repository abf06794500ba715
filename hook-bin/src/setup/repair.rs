//! The next step towards a Garim that works, as a plan to approve.

use std::path::Path;

use super::installs::{self, Install};
use super::recovery::Recovery;
use super::switches::switched_off;
use super::{Plan, Program, Purpose, Target, program, self_test};
use crate::base::Result;
use crate::msg;
use crate::store::{Config, Home, Store};

impl Recovery {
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
    let plan = |Install { target, layers, .. }| {
        Plan::install(home, target, layers, store.language())?.with_program(home, program)
    };
    broken.map(plan).transpose()
}
