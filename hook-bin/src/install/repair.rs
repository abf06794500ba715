//! The next step towards a Garim that works, as a plan to approve, and the settings that keep
//! Claude Code from running Garim's hooks although those are all in place.

use std::path::Path;

use super::installs::{self, Install};
use super::machine::Machine;
use super::recovery::Recovery;
use super::{Plan, Program, Purpose, Target, program, projects};
use crate::base::{Message, Result};
use crate::claude::scopes;
use crate::claude::scopes::{File, Scope, Scopes};
use crate::msg;
use crate::settings::{Edit, checkup};
use crate::store::{Config, Home, Store};

/// `None` if nothing is wrong that Garim could mend.
pub fn next(home: &Home, program: &Program, cwd: Option<&Path>) -> Result<Option<Plan>> {
    // The key may be back in the keychain by now.
    if Recovery::needed(home) == Some(Recovery::Key) {
        let _ = program::test_the_installed_copy(home);
    }
    if let Some(recovery) = Recovery::needed(home) {
        return plan_of(recovery, home).map(Some);
    }
    // The person's own installs rest meanwhile, and only an administrator can mend the computer's.
    if Machine::protects_this_account() {
        return Ok(None);
    }
    let store = Store::open(home.clone())?;
    let installs = installs::all(home);
    let switches = switched_off(&store, &installs, cwd);
    if let Some(Fix { target, scope, edit }) = switches.into_iter().find_map(|off| off.fix) {
        return Plan::edit(target, scope, &edit).map(Some);
    }
    let has_its_program = program::is_copy_usable(home);
    let is_broken = |install: &Install| !install.problems.is_empty() || !has_its_program;
    let Some(broken) = installs.into_iter().find(is_broken) else { return Ok(None) };
    let plan = Plan::install(home, broken.target, broken.layers, store.language())?;
    plan.with_program(home, program).map(Some)
}

fn plan_of(recovery: Recovery, home: &Home) -> Result<Plan> {
    let (summary, warning) = match recovery {
        Recovery::Config if Config::last_good(home).is_some() => ("plan-restore-config", None),
        Recovery::Config => ("plan-new-config", Some("warning-new-config")),
        Recovery::KeyRecord => ("plan-find-key", None),
        Recovery::Key => ("plan-new-key", Some("warning-new-key")),
        Recovery::Failure => ("plan-test-again", None),
    };
    let mut plan = Plan::new(Purpose::Install, Target::user()?);
    plan.summary.push(msg!(summary, path = &home.set_aside()));
    plan.warnings.extend(warning.map(|id| msg!(id)));
    plan.recovery = Some(recovery);
    Ok(plan)
}

/// A setting that keeps Claude Code from running Garim's hooks.
pub(super) struct SwitchedOff {
    pub problem: Message,
    /// There is none for an organisation's settings.
    pub fix: Option<Fix>,
}

/// An edit, and the settings file that it is for.
pub(super) struct Fix {
    target: Target,
    scope: Scope,
    edit: Edit,
}

/// Looks in each project that Garim knows and is installed for, and in `cwd`.
pub(super) fn switched_off(
    store: &Store,
    installs: &[Install],
    cwd: Option<&Path>,
) -> Vec<SwitchedOff> {
    if installs.is_empty() {
        return Vec::new();
    }
    let known = projects::known(store);
    let mut projects = vec![None, cwd];
    projects.extend(known.iter().map(|project| Some(Path::new(project))));

    let mut found: Vec<SwitchedOff> = Vec::new();
    for scopes in projects.into_iter().filter_map(|project| scopes::load(project).ok()) {
        for (file, problem, edit) in switches_in(&scopes, installs) {
            if found.iter().any(|other| other.problem == problem) {
                continue;
            }
            let fix = match Target::of(file.scope, scopes.project.as_deref()) {
                Ok(target) if file.scope != Scope::Managed => {
                    Some(Fix { target, scope: edit.scope_for(file), edit })
                }
                _ => None,
            };
            found.push(SwitchedOff { problem, fix });
        }
    }
    found
}

/// Each file that switches Garim's hooks off, with what to say of it and the edit that mends it.
fn switches_in<'a>(scopes: &'a Scopes, installs: &[Install]) -> Vec<(&'a File, Message, Edit)> {
    let has_garim =
        |file: &&File| installs.iter().any(|install| install.target.settings() == file.path);
    let with_garim = Vec::from_iter(scopes.files.iter().filter(has_garim));
    let mut switches = Vec::new();
    if !with_garim.is_empty()
        && let Some(file) = scopes.silencing()
    {
        let problem = match file.scope {
            Scope::Managed => msg!("warning-hooks-managed", path = &file.path),
            _ => msg!("warning-hooks-disabled", path = &file.path),
        };
        switches.push((file, problem, Edit::against_hooks_off(file)));
    }
    for file in with_garim {
        if file.wrong.is_some()
            && let Some((cause, fix)) = checkup::in_settings(file)
        {
            switches.push((file, msg!("problem-ignored", path = &file.path, cause = cause), fix));
        }
    }
    switches
}
