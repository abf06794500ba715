//! Is Garim working, and if not, why.

use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use ts_rs::TS;

use super::history::Record;
use super::hooks::{self, Settings};
use super::repair::Recovery;
use super::switches::switched_off;
use super::{Program, Target, bridge, history, program, self_test};
use crate::base::{Counts, Error, Language, Message, Result};
use crate::guard::policy::Policy;
use crate::mask::Finder;
use crate::mask::allow::Rule;
use crate::msg;
use crate::store::key::{self, Place};
use crate::store::marks::Mark;
use crate::store::{Home, Store, activity, aside, files, pause};

/// How long a database that was set aside is spoken of.
const NEWS: SignedDuration = SignedDuration::from_hours(72);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum State {
    NotInstalled,
    NeedsRepair,
    Paused,
    /// The hooks alone.
    Basic,
    /// All is in place, but Claude Code has not used it yet.
    Installed,
    /// Claude Code has run the hooks with the bridge loaded.
    Working,
}

#[derive(Serialize, TS)]
pub struct Install {
    #[serde(flatten)]
    pub target: Target,
    pub bridge: bool,
    #[serde(skip)]
    pub problems: Vec<Message>,
}

#[derive(Serialize, TS)]
pub struct Status {
    pub state: State,
    /// When Claude Code last ran a hook, if it has since the last install.
    #[ts(type = "string | null")]
    pub seen_at: Option<Timestamp>,
    #[ts(type = "string | null")]
    pub paused_until: Option<Timestamp>,
    pub installs: Vec<Install>,
    pub key_store: Option<Place>,
    /// The keychain was locked when the key was last needed.
    pub key_locked: bool,
    pub hidden_today: Counts,
    pub problems: Vec<Message>,
    /// Whether Garim can mend one of them.
    pub repairable: bool,
    /// Worth knowing, but protection holds.
    pub notes: Vec<Message>,
}

/// From files alone: it starts no program, and asks nothing of the keychain.
pub fn status(home: &Home) -> Status {
    status_in(home, None)
}

fn status_in(home: &Home, cwd: Option<&Path>) -> Status {
    let installs = installs(home);
    let mut problems: Vec<Message> =
        installs.iter().flat_map(|install| install.problems.clone()).collect();
    if !installs.is_empty() && !program::is_copy_whole(home) {
        problems.push(msg!("problem-no-program", path = &home.binary()));
    }
    let mut repairable = problems.iter().any(|problem| problem.id.starts_with("problem-"));
    let switches = switched_off(&Store::open_or_default(home), &installs, cwd);
    repairable |= switches.iter().any(|off| off.fix.is_some()) || Recovery::needed(home).is_some();
    problems.extend(switches.into_iter().map(|off| off.problem));

    let store = noting(&mut problems, Store::open(home.clone()));
    let today = store.as_ref().and_then(|store| {
        let days = activity::days(store, 1).map_err(|error| aside::if_damaged(home, error));
        noting(&mut problems, days)?.pop()
    });
    store.as_ref().and_then(|store| noting(&mut problems, Finder::new(&store.config)));
    let key_trouble = key::trouble(home);
    let key_locked = matches!(key_trouble, Some(Error::KeyLocked));
    problems.extend(key_trouble.filter(|_| !key_locked).map(|error| error.message()));
    let mut notes = store.as_ref().map(config_notes).unwrap_or_default();
    notes.extend(key_locked.then(|| msg!("note-key-locked")));
    notes.extend(set_aside_lately(home));

    let installed_at =
        history::all(home).into_iter().rfind(Record::is_about_garim).map(|record| record.at);
    let [full, basic] = [Mark::SeenFull, Mark::SeenBasic]
        .map(|mark| mark.time(home).filter(|at| Some(*at) > installed_at));
    let paused_until = pause::until(home);
    let state = if !problems.is_empty() {
        State::NeedsRepair
    } else if installs.is_empty() {
        State::NotInstalled
    } else if paused_until.is_some() {
        State::Paused
    } else if basic > full || installs.iter().all(|install| !install.bridge) {
        State::Basic
    } else if full.is_some() {
        State::Working
    } else {
        State::Installed
    };
    Status {
        state,
        seen_at: full.max(basic),
        paused_until,
        installs,
        key_store: key::place(home).ok().flatten(),
        key_locked,
        hidden_today: today.map(|day| day.hidden).unwrap_or_default(),
        problems,
        repairable,
        notes,
    }
}

/// The status, after also running the installed copy, and looking at the project in `cwd`.
pub fn examine(home: &Home, program: &Program, cwd: Option<&Path>) -> Status {
    // First, since it may unlock the keychain or find the key again.
    let failure =
        home.binary().is_file().then(|| self_test::of_installed_copy(home).err()).flatten();
    let mut status = status_in(home, cwd);
    if status.installs.is_empty() {
        return status;
    }
    if let Some(failure) = failure.filter(|_| status.problems.is_empty()) {
        status.problems.push(failure.message());
        status.state = State::NeedsRepair;
    }
    if home.binary().is_file() && !program.is_installed(home) {
        status.notes.push(msg!("note-other-version"));
    }
    status
}

fn set_aside_lately(home: &Home) -> Option<Message> {
    Mark::SetAside.time(home).filter(|at| Timestamp::now().duration_since(*at) < NEWS)?;
    let folder = Mark::SetAside.note(home).ok()??;
    Some(msg!("error-set-aside", path = &*String::from_utf8_lossy(&folder)))
}

/// The user's install and every project's, whole or not.
pub fn installs(home: &Home) -> Vec<Install> {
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
    let versions = Language::ALL.map(|language| bridge::files(&target, &home.binary(), language));
    let has_bridge = versions[0].iter().any(|(path, _)| path.exists());
    let settings = settings(&path);
    let has_hooks = settings.as_ref().is_ok_and(|settings| !settings.garims_hooks().is_empty());
    if !has_hooks && !has_bridge && !history::left_hooks_in(home, &path) {
        return None;
    }
    let mut problems = Vec::new();
    if let Some(mut settings) = noting(&mut problems, settings) {
        let missing = noting(&mut problems, settings.install(&home.binary())).unwrap_or_default();
        if missing.iter().any(|event| *event != hooks::OPTIONAL) {
            problems.push(msg!("problem-hooks", path = &path));
        }
    }
    let is_as = |(path, content): &(_, String)| {
        std::fs::read(path).is_ok_and(|found| found == content.as_bytes())
    };
    if has_bridge && !versions.iter().any(|files| files.iter().all(is_as)) {
        problems.push(msg!("problem-bridge", path = &target.bridge()));
    }
    Some(Install { target, bridge: has_bridge, problems })
}

fn settings(path: &Path) -> Result<Settings> {
    Settings::parse(path, files::read_text(path)?.as_deref())
}

fn config_notes(store: &Store) -> Vec<Message> {
    let path = &store.home.config();
    let keys =
        store.config.unknown_keys().map(|key| msg!("note-unknown-key", path = path, key = key));
    let entries =
        store.config.allow.iter().zip(1..).filter(|(typed, _)| Rule::parse(typed).is_err());
    let policy = files::read_text(&store.home.policy());
    let policy = policy.and_then(|text| text.as_deref().map(Policy::parse).transpose()).err();
    let policy = policy.map(|error| msg!("guard-broken", cause = error.message()));
    policy
        .into_iter()
        .chain(keys)
        .chain(entries.map(|(_, number): (_, usize)| {
            msg!("note-unusable-entry", path = path, number = number)
        }))
        .collect()
}

fn noting<T>(problems: &mut Vec<Message>, result: Result<T, Error>) -> Option<T> {
    result.map_err(|error| problems.push(error.message())).ok()
}
