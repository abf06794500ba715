//! Where Garim is installed, and whether each install is whole.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Serialize;
use ts_rs::TS;

use super::hooks::{Layers, SPARE, Settings};
use super::{Target, bridge, history, machine};
use crate::base::{Failure, Language};
use crate::claude::transcripts::{self, Unheard};
use crate::msg;
use crate::store::marks::Mark;
use crate::store::{Home, files};

#[derive(Serialize, TS)]
pub struct Install {
    #[serde(flatten)]
    pub target: Target,
    pub bridge: bool,
    #[serde(skip)]
    pub layers: Layers,
    #[serde(skip)]
    pub problems: Vec<Failure>,
    /// Installing again would mend one of its problems.
    #[serde(skip)]
    pub is_repairable: bool,
}

/// The user's install and every project's, whole or not.
pub fn all(home: &Home) -> Vec<Install> {
    let mut targets: Vec<Target> = Target::user().into_iter().collect();
    for record in history::all(home) {
        if !targets.contains(&record.target) {
            targets.push(record.target);
        }
    }
    targets.into_iter().filter_map(|target| install(home, target)).collect()
}

fn install(home: &Home, target: Target) -> Option<Install> {
    let path = target.settings();
    let has_bridge = !bridge::present(&target).is_empty();
    let settings = files::read_text(&path).and_then(|text| Settings::parse(&path, text.as_deref()));
    let has_hooks = settings.as_ref().is_ok_and(|settings| !settings.garims_hooks().is_empty());
    if !has_hooks && !has_bridge && !history::left_hooks_in(home, &target) {
        return None;
    }
    let layers = if has_bridge || history::left_a_bridge_in(home, &target) {
        Layers::HooksAndBridge
    } else {
        Layers::HooksOnly
    };
    let mut problems = Vec::new();
    let mut is_repairable = false;
    let is_covered = layers == Layers::HooksAndBridge && !Mark::Limited.is_set(home);
    match settings.and_then(|mut settings| settings.install(&home.binary())) {
        Ok(missing) if missing.iter().all(|event| is_covered && *event == SPARE) => {}
        Ok(_) => {
            problems.push(msg!("problem-hooks", path = &path).into());
            is_repairable = true;
        }
        Err(error) => problems.push(error.failure()),
    }
    if has_bridge && !bridge::is_current(&target, &home.binary()) {
        problems.push(msg!("problem-bridge", path = &target.bridge()).into());
        is_repairable = true;
    }
    Some(Install { target, bridge: has_bridge, layers, problems, is_repairable })
}

/// The conversations since a moment that Garim should have protected, and of which it heard nothing.
/// The latest comes last.
pub fn bypassed(home: &Home, installs: &[Install], since: Timestamp) -> Vec<Unheard> {
    // Each install covers a folder, or all of them, from a moment on.
    let mut covered: Vec<(Option<&Path>, Timestamp)> = Vec::new();
    if let Some(listening_since) = Mark::Listening.time(home) {
        for Install { target, .. } in installs {
            let installed_since = history::installed_since(home, target).unwrap_or(listening_since);
            covered.push((target.project_folder(), installed_since.max(listening_since)));
        }
    }
    covered.extend(files::changed_at(&machine::drop_in()).map(|at| (None, at)));
    let Some(earliest) = covered.iter().map(|(_, from)| *from).min() else { return Vec::new() };

    let mut conversations = transcripts::all_unheard(home, since.max(earliest));
    conversations.retain(|unheard| {
        covered.iter().any(|(folder, from)| {
            *from < unheard.at && folder.is_none_or(|folder| unheard.folder.starts_with(folder))
        })
    });
    conversations
}

/// The settings and each part of the bridge.
pub fn files_of(target: &Target) -> Vec<PathBuf> {
    let bridge = bridge::files(target, Path::new(""), Language::English);
    bridge.into_iter().map(|(path, _)| path).chain([target.settings()]).collect()
}
