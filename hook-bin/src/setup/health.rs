//! Is Garim working, and if not, why.

use std::path::Path;

use garim_pictures::Script;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use ts_rs::TS;

use super::installs::{self, Install};
use super::recovery::Recovery;
use super::switches::switched_off;
use super::{Program, program, self_test};
use crate::base::{Counts, Error, Kind, Message, Result, day_and_time};
use crate::guard::policy::Policy;
use crate::mask::allow::Rule;
use crate::mask::{Finder, ocr};
use crate::msg;
use crate::store::key::{self, Place};
use crate::store::marks::Mark;
use crate::store::{Home, Pictures, Store, activity, aside, files, pause};

/// How long a database that was set aside is spoken of.
const NEWS: SignedDuration = SignedDuration::from_hours(72);
/// How long a crash, or a conversation that ran without Garim, is spoken of.
const WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum State {
    NotInstalled,
    NeedsRepair,
    /// Claude Code's latest conversation ran without Garim, although all is in place.
    Bypassed,
    Paused,
    /// The hooks alone, or with a bridge that an organisation limits.
    Basic,
    /// All is in place, but Claude Code has not used it yet.
    Installed,
    /// Claude Code has run the hooks with the bridge loaded.
    Working,
}

impl State {
    /// Whether Garim is installed, and cannot be counted on.
    pub fn is_a_fault(self) -> bool {
        matches!(self, Self::NeedsRepair | Self::Bypassed)
    }
}

#[derive(Serialize, TS)]
pub struct Status {
    pub state: State,
    /// It is basic because of an organisation's settings.
    pub limited: bool,
    /// When Claude Code last ran a hook, if it has since the last install.
    #[ts(type = "string | null")]
    pub seen_at: Option<Timestamp>,
    #[ts(type = "string | null")]
    pub paused_until: Option<Timestamp>,
    pub installs: Vec<Install>,
    pub key_store: Option<Place>,
    /// The keychain was locked when the key was last needed.
    pub key_locked: bool,
    /// The scripts that can be read in a picture here, once that has been tried.
    #[ts(type = r#"("korean" | "chinese" | "latin")[] | null"#)]
    pub picture_scripts: Option<Vec<Script>>,
    /// What becomes of a picture here.
    #[serde(skip)]
    pub pictures: Option<Message>,
    pub hidden_today: Counts,
    /// These are not hidden.
    pub kinds_off: Vec<Kind>,
    pub problems: Vec<Message>,
    /// Whether Garim can mend one of them.
    pub repairable: bool,
    /// Worth knowing, but protection holds.
    pub notes: Vec<Message>,
}

/// From files alone: it starts no program, and asks nothing of the keychain. The project in `cwd`
/// counts, besides those that Garim knows.
pub fn status(home: &Home, cwd: Option<&Path>) -> Status {
    let installs = installs::all(home);
    let mut problems: Vec<Message> =
        installs.iter().flat_map(|install| install.problems.clone()).collect();
    if !installs.is_empty() && !program::is_copy_usable(home) {
        problems.push(msg!("problem-no-program", path = &home.binary()));
    }
    let mut repairable = problems.iter().any(|problem| problem.id.starts_with("problem-"));
    let switches = switched_off(&Store::open_or_default(home), &installs, cwd);
    repairable |= switches.iter().any(|off| off.fix.is_some()) || Recovery::needed(home).is_some();
    problems.extend(switches.into_iter().map(|off| off.problem));

    let store = noting(&mut problems, Store::open(home.clone()));
    let today = store.as_ref().and_then(|_| {
        let read_and_write = || {
            let store = Store::open(home.clone())?;
            store.check_writable().and_then(|()| activity::days(&store, 1))
        };
        noting(&mut problems, aside::mending(home, read_and_write))?.pop()
    });
    problems.extend(store.iter().flat_map(settings_problems));
    if let Some((_, cause)) =
        Mark::Failed.note(home).as_ref().and_then(|note| note.split_once('\n'))
    {
        problems.extend(problems.is_empty().then(|| msg!("problem-failed", cause = cause)));
    }
    let changed_at =
        installs.iter().map(|install| files::changed_at(&install.target.settings())).max();
    if problems.is_empty() && changed_at.is_some_and(|at| Mark::NoHooks.time(home) > at) {
        problems.push(msg!("problem-not-loaded"));
    }
    let key_trouble = key::trouble(home);
    let key_locked = matches!(key_trouble, Some(Error::KeyLocked));
    problems.extend(key_trouble.filter(|_| !key_locked).map(|error| error.message()));
    let mut notes = store.as_ref().map(config_notes).unwrap_or_default();
    notes.extend(key_locked.then(|| msg!("note-key-locked")));
    notes.extend(crashed_lately(home));
    notes.extend(set_aside_lately(home));
    notes.extend(Mark::news(|mark| mark.is_set(home)));

    let [full, basic] = [Mark::SeenFull, Mark::SeenBasic].map(|mark| mark.time(home));
    let paused_until = pause::until(home);
    let needs_repair = !problems.is_empty();
    let bypassed = installs::bypassed(home, &installs, Timestamp::now() - WEEK);
    let mut is_bypassed = false;
    if let Some(latest) = bypassed.last() {
        is_bypassed = Some(latest.at) > full.max(basic);
        let (count, at) = (bypassed.len(), day_and_time(latest.at));
        let what = msg!("bypass-conversations", count = count, at = at);
        if is_bypassed {
            problems.push(msg!("problem-bypassed", what = what));
        } else {
            notes.push(msg!("note-bypassed", what = what));
        }
    }
    let state = if needs_repair {
        State::NeedsRepair
    } else if is_bypassed {
        State::Bypassed
    } else if installs.is_empty() {
        State::NotInstalled
    } else if paused_until.is_some() {
        State::Paused
    } else if basic.is_some() || installs.iter().all(|install| !install.bridge) {
        State::Basic
    } else if full.is_some() {
        State::Working
    } else {
        State::Installed
    };
    Status {
        state,
        limited: state == State::Basic && Mark::Limited.is_set(home),
        seen_at: full.max(basic),
        paused_until,
        installs,
        key_store: key::place(home).ok().flatten(),
        key_locked,
        picture_scripts: ocr::tested(home),
        pictures: ocr::tested(home)
            .map(|scripts| on_pictures(&Store::open_or_default(home), &scripts)),
        hidden_today: today.map(|day| day.hidden).unwrap_or_default(),
        kinds_off: Store::open_or_default(home).config.kinds_not_hidden(),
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
    if home.binary().is_file() {
        ocr::scripts(home);
    }
    let mut status = status(home, cwd);
    if status.installs.is_empty() {
        return status;
    }
    if let Some(failure) = failure.filter(|_| status.state != State::NeedsRepair) {
        status.problems.push(failure.message());
        status.state = State::NeedsRepair;
    }
    if home.binary().is_file() && !program.is_installed(home) {
        status.notes.push(msg!("note-other-version"));
    }
    status
}

pub fn on_pictures(store: &Store, scripts: &[Script]) -> Message {
    let system = std::env::consts::OS;
    match (store.config.pictures, Script::ALL.iter().find(|script| !scripts.contains(script))) {
        (Pictures::Notice, _) => msg!("pictures-unchecked"),
        (Pictures::Withhold, _) => msg!("pictures-withheld"),
        (_, None) => msg!("pictures-read"),
        _ if !ocr::are_enough(scripts, store.language()) => {
            msg!("pictures-unread", advice = msg!("pictures-advice", system = system))
        }
        _ => {
            let lacking = if scripts.contains(&Script::Korean) {
                "chinese"
            } else if scripts.contains(&Script::Chinese) {
                "korean"
            } else {
                "both"
            };
            msg!(
                "pictures-partly",
                lacking = lacking,
                advice = msg!("pictures-advice", system = system)
            )
        }
    }
}

pub fn crashed_lately(home: &Home) -> Option<Message> {
    if !Mark::Crashed.is_younger_than(home, WEEK) {
        return None;
    }
    let at = day_and_time(Mark::Crashed.time(home)?);
    let place = Mark::Crashed.note(home)?;
    Some(msg!("note-crashed", at = at, place = place, path = &home.diagnostics()))
}

fn set_aside_lately(home: &Home) -> Option<Message> {
    let path = Mark::SetAside.note(home).filter(|_| Mark::SetAside.is_younger_than(home, NEWS))?;
    Some(msg!(
        if Mark::ValuesLost.is_set(home) { "note-values-lost" } else { "error-set-aside" },
        path = path
    ))
}

fn settings_problems(store: &Store) -> Vec<Message> {
    let (home, config) = (&store.home, &store.config);
    let policy = files::read_text(&home.policy());
    let policy = policy.and_then(|text| text.as_deref().map(Policy::parse).transpose());
    let problems = [
        config.is_lost.then(|| msg!("problem-config-lost", path = &home.config())),
        Finder::of_settings(config).err().map(|error| error.message()),
        (config.kinds_not_hidden().len() == Kind::ALL.len())
            .then(|| Error::NothingToFind.message()),
        policy.err().map(|error| msg!("guard-broken", cause = error.message())),
    ];
    problems.into_iter().flatten().collect()
}

fn config_notes(store: &Store) -> Vec<Message> {
    let path = &store.home.config();
    let keys =
        store.config.unknown_keys().map(|key| msg!("note-unknown-key", path = path, key = key));
    let entries =
        store.config.allow.iter().zip(1..).filter(|(typed, _)| Rule::parse(typed).is_err());
    keys.chain(
        entries.map(|(_, number): (_, usize)| {
            msg!("note-unusable-entry", path = path, number = number)
        }),
    )
    .collect()
}

fn noting<T>(problems: &mut Vec<Message>, result: Result<T, Error>) -> Option<T> {
    result.map_err(|error| problems.push(error.message())).ok()
}

impl Status {
    pub fn headline(&self) -> Message {
        let at = |moment: Option<Timestamp>| moment.map(crate::base::clock).unwrap_or_default();
        match self.state {
            State::NotInstalled => msg!("headline-not-installed"),
            State::NeedsRepair => msg!("headline-needs-repair"),
            State::Bypassed => msg!("headline-bypassed"),
            State::Paused => msg!("headline-paused", at = at(self.paused_until)),
            State::Basic => msg!("headline-basic"),
            State::Installed => msg!("headline-installed"),
            State::Working => msg!("headline-working", at = at(self.seen_at)),
        }
    }
}
