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
    let can_do_without_the_spare = layers == Layers::HooksAndBridge && !Mark::Limited.is_set(home);
    match settings.and_then(|mut settings| settings.install(&home.binary())) {
        Ok(missing) if missing.iter().all(|event| can_do_without_the_spare && *event == SPARE) => {}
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
    let covers = covers(home, installs);
    let Some(earliest) = covers.iter().map(|cover| cover.since).min() else { return Vec::new() };
    let mut conversations = transcripts::all_unheard(home, since.max(earliest));
    conversations.retain(|unheard| covers.iter().any(|cover| cover.includes(unheard)));
    conversations
}

/// Where and since when an install should have been heard from.
struct Cover<'a> {
    /// `None` stands for every folder.
    folder: Option<&'a Path>,
    since: Timestamp,
}

impl Cover<'_> {
    fn includes(&self, conversation: &Unheard) -> bool {
        self.since < conversation.at
            && self.folder.is_none_or(|folder| conversation.folder.starts_with(folder))
    }
}

/// One for each of the person's installs, and one for that of the whole computer.
fn covers<'a>(home: &Home, installs: &'a [Install]) -> Vec<Cover<'a>> {
    let mut covers = Vec::new();
    if let Some(listening_since) = Mark::Listening.time(home) {
        for Install { target, .. } in installs {
            let installed_since = history::installed_since(home, target).unwrap_or(listening_since);
            let since = installed_since.max(listening_since);
            covers.push(Cover { folder: target.project_folder(), since });
        }
    }
    if let Some(since) = files::changed_at(&machine::drop_in()) {
        covers.push(Cover { folder: None, since });
    }
    covers
}

/// The settings and each part of the bridge.
pub fn files_of(target: &Target) -> Vec<PathBuf> {
    let bridge = bridge::files(target, Path::new(""), Language::English);
    bridge.into_iter().map(|(path, _)| path).chain([target.settings()]).collect()
}
