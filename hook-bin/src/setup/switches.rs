//! Settings that keep Claude Code from running Garim's hooks, although those are all in place.

use std::path::Path;

use super::installs::Install;
use super::{Edit, Target, checkup, projects, scopes};
use crate::base::Message;
use crate::claude::scopes::{File, Scope};
use crate::msg;
use crate::store::Store;

pub struct SwitchedOff {
    pub problem: Message,
    pub fix: Option<(Target, Scope, Edit)>,
}

/// In each project that Garim knows and is installed for, and in `cwd`.
pub fn switched_off(store: &Store, installs: &[Install], cwd: Option<&Path>) -> Vec<SwitchedOff> {
    let known = if installs.is_empty() { Vec::new() } else { projects::known(store) };
    let projects =
        [None, cwd].into_iter().chain(known.iter().map(|project| Some(project.as_ref())));
    let mut found: Vec<SwitchedOff> = Vec::new();
    for scopes in projects.filter_map(|project| scopes::load(project).ok()) {
        let has_garim =
            |file: &&File| installs.iter().any(|install| install.target.settings() == file.path);
        let mut own = scopes.files.iter().filter(has_garim).peekable();
        let silenced = scopes.silencing().filter(|_| own.peek().is_some()).map(|file| {
            let id = if file.scope == Scope::Managed {
                "warning-hooks-managed"
            } else {
                "warning-hooks-disabled"
            };
            (file, msg!(id, path = &file.path), Edit::against_hooks_off(file))
        });
        let ignored = own.filter(|file| file.wrong.is_some()).filter_map(|file| {
            let (cause, fix) = checkup::in_settings(file)?;
            Some((file, msg!("problem-ignored", path = &file.path, cause = cause), fix))
        });
        for (file, problem, fix) in silenced.into_iter().chain(ignored) {
            let target = Target::of(file.scope, scopes.project.as_deref())
                .ok()
                .filter(|_| file.scope != Scope::Managed);
            if found.iter().all(|other| other.problem != problem) {
                found.push(SwitchedOff {
                    problem,
                    fix: target.map(|target| (target, fix.scope_for(file), fix)),
                });
            }
        }
    }
    found
}
