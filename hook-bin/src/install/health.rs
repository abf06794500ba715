//! Finds out whether Garim is working, and if it is not, why.

use std::path::Path;

use garim_pictures::Script;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use ts_rs::TS;

use super::installs::{self, Install};
use super::machine::{self, Bridge, Machine, Managed};
use super::recovery::Recovery;
use super::{Program, program, repair};
use crate::base::{Cause, Counts, Error, Failure, Kind, Message, Result, clock, day_and_time};
use crate::guard::policy::Policy;
use crate::mask::{Finder, ocr};
use crate::msg;
use crate::store::key::{self, Place};
use crate::store::marks::Mark;
use crate::store::{Company, Home, Lock, Pictures, Store, activity, aside, computer, files, pause};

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
    /// An organisation's setting keeps the person's own bridge from loading. A note names it.
    pub is_bridge_kept_out: bool,
    /// An administrator has installed Garim for every account, and no setting keeps that from loading.
    pub managed: bool,
    /// The folder of such an install, in force or not.
    pub managed_folder: Option<String>,
    /// Installing for the whole computer would give more protection, or mend that install.
    pub needs_an_administrator: bool,
    /// The release that Claude Code runs.
    pub release: Option<String>,
    /// Tells the company's policy from any other.
    pub policy_digest: Option<String>,
    pub locked: Vec<Lock>,
    /// When Claude Code last ran a hook, if it has since the last install.
    #[ts(type = "string | null")]
    pub seen_at: Option<Timestamp>,
    #[ts(type = "string | null")]
    pub paused_until: Option<Timestamp>,
    pub installs: Vec<Install>,
    pub key_store: Option<Place>,
    /// The keychain was locked when the key was last needed. A note with that cause says so.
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
    pub problems: Vec<Failure>,
    /// Whether Garim can mend one of them.
    pub repairable: bool,
    /// Worth knowing, but protection holds.
    pub notes: Vec<Failure>,
}

/// Works from files alone: it starts no program, and asks nothing of the keychain. The project in
/// `cwd` counts, besides those that Garim knows.
pub fn status(home: &Home, cwd: Option<&Path>) -> Status {
    let store = Store::open_or_default(home);
    let mut status = Status::before_the_checks(&store);
    status.add_notes(config_notes(&store));
    status.check_the_computer(home);
    if !status.managed {
        status.check_the_installs(&store, cwd);
    }
    status.check_the_data(home);
    if status.problems.is_empty() {
        status.problems.extend(status.seen_to_fail(home).map(Failure::from));
    }
    status.check_the_key(home);
    status.add_notes(crashed_lately(home));
    status.add_notes(set_aside_lately(home));
    status.add_notes(Mark::news(|mark| mark.is_set(home)));

    let needs_repair = !status.problems.is_empty();
    let is_bypassed = status.check_for_bypasses(home);
    status.state = if needs_repair {
        State::NeedsRepair
    } else if is_bypassed {
        State::Bypassed
    } else {
        status.state_without_a_fault(home)
    };
    if status.state == State::Basic && Mark::Limited.is_set(home) {
        status.limited = true;
        status.needs_an_administrator = true;
    }
    status
}

/// The status, after also running the installed copy.
pub fn examine(home: &Home, program: &Program, cwd: Option<&Path>) -> Status {
    if !home.program().is_file() {
        return status(home, cwd);
    }
    // This comes first, since it may unlock the keychain or find the key again.
    let self_test = program::test_the_installed_copy(home);
    ocr::scripts(home);
    let mut status = status(home, cwd);
    if !status.is_installed() {
        return status;
    }
    if let Err(error) = self_test
        && status.state != State::NeedsRepair
    {
        status.problems.push(error.failure());
        status.state = State::NeedsRepair;
    }
    if !status.managed && !program.is_installed(home) {
        status.notes.push(msg!("note-other-version").into());
    }
    status
}

impl Status {
    pub fn headline(&self) -> Message {
        let at = |moment: Option<Timestamp>| moment.map(clock).unwrap_or_default();
        match self.state {
            State::NotInstalled => msg!("headline-not-installed"),
            State::NeedsRepair => msg!("headline-needs-repair"),
            State::Bypassed => msg!("headline-bypassed"),
            State::Paused => msg!("headline-paused", at = at(self.paused_until)),
            State::Basic => msg!("headline-basic"),
            // Nothing has been tested in this account yet.
            State::Installed if self.managed => msg!("headline-managed"),
            State::Installed => msg!("headline-installed"),
            State::Working => msg!("headline-working", at = at(self.seen_at)),
        }
    }

    pub fn is_installed(&self) -> bool {
        self.managed_folder.is_some() || !self.installs.is_empty()
    }

    /// The plain facts, with no state and no problem yet.
    fn before_the_checks(store: &Store) -> Self {
        let home = &store.home;
        let company = &store.config.company;
        let installs = installs::all(home);
        let picture_scripts = ocr::tested(home);
        Self {
            state: State::NotInstalled,
            limited: false,
            is_bridge_kept_out: false,
            managed: false,
            managed_folder: None,
            needs_an_administrator: false,
            release: program::release_of_the_copy(home).map(|release| release.to_string()),
            policy_digest: Company::digest(computer::policy_folder()).unwrap_or_default(),
            locked: company.locked.iter().copied().collect(),
            seen_at: Mark::SeenFull.time(home).max(Mark::SeenBasic.time(home)),
            paused_until: if company.is_locked(Lock::Pause) { None } else { pause::until(home) },
            installs,
            key_store: key::place(home).ok().flatten(),
            key_locked: false,
            pictures: picture_scripts.as_ref().map(|scripts| on_pictures(store, scripts)),
            picture_scripts,
            hidden_today: Counts::default(),
            kinds_off: store.config.kinds_not_hidden(),
            problems: Vec::new(),
            repairable: Recovery::needed(home).is_some(),
            notes: Vec::new(),
        }
    }

    fn add_notes(&mut self, messages: impl IntoIterator<Item = Message>) {
        self.notes.extend(messages.into_iter().map(Failure::from));
    }

    fn check_the_computer(&mut self, home: &Home) {
        let Some(machine) = Machine::find() else { return };
        self.managed = machine.is_in_force;
        self.managed_folder = Some(computer::folder().display().to_string());
        self.needs_an_administrator = machine.is_repairable;
        self.problems.extend(machine.problems.into_iter().map(Failure::from));
        if self.managed {
            self.release = machine.release.map(|release| release.to_string());
            // Basic protection by an install of the person's own says nothing of this one.
            self.seen_at = Mark::SeenFull.time(home);
        }
    }

    fn check_the_installs(&mut self, store: &Store, cwd: Option<&Path>) {
        let home = &store.home;
        for install in &self.installs {
            self.problems.extend(install.problems.iter().cloned());
            self.repairable |= install.is_repairable;
        }
        if !self.installs.is_empty() && !program::is_copy_usable(home) {
            self.problems.push(msg!("problem-no-program", path = &home.binary()).into());
            self.repairable = true;
        }
        for switch in repair::switched_off(store, &self.installs, cwd) {
            self.problems.push(switch.problem.into());
            self.repairable |= switch.fix.is_some();
            self.needs_an_administrator |= switch.fix.is_none();
        }
        if self.installs.iter().any(|install| install.bridge) {
            let obstacles = Managed::find().obstacles_to(Bridge::OfThePerson);
            self.is_bridge_kept_out = !obstacles.is_empty();
            self.needs_an_administrator |= self.is_bridge_kept_out;
            self.add_notes(obstacles);
        }
    }

    /// Checks the config, the database and the policy.
    fn check_the_data(&mut self, home: &Home) {
        let store = match Store::open(home.clone()) {
            Ok(store) => store,
            Err(error) => return self.problems.push(error.failure()),
        };
        let days = aside::mending(home, || {
            let store = Store::open(home.clone())?;
            store.check_writable()?;
            activity::days(&store, 1)
        });
        match days {
            Ok(mut days) => {
                self.hidden_today = days.pop().map(|day| day.hidden).unwrap_or_default()
            }
            Err(error) => self.problems.push(error.failure()),
        }
        self.problems.extend(settings_problems(&store));
        if let Err(error) = machine::policy::check(computer::policy_folder()) {
            self.problems.push(msg!("company-broken", cause = error.message()).into());
        }
        if let Some(twin) = home.twin() {
            self.problems
                .push(msg!("problem-two-vaults", path = home.root(), other = &twin).into());
        }
    }

    fn check_the_key(&mut self, home: &Home) {
        match key::trouble(home) {
            Some(Error::KeyLocked) => {
                self.key_locked = true;
                let is_hiding = self.is_installed();
                let message =
                    if is_hiding { msg!("note-key-locked") } else { msg!("note-key-locked-idle") };
                // It is the most pressing of the notes.
                self.notes.insert(0, Failure { message, cause: Some(Cause::KeyLocked) });
            }
            Some(error) => self.problems.push(error.failure()),
            None => {}
        }
    }

    /// Returns whether Claude Code's latest conversation ran without Garim.
    fn check_for_bypasses(&mut self, home: &Home) -> bool {
        let bypassed = installs::bypassed(home, &self.installs, Timestamp::now() - WEEK);
        let Some(latest) = bypassed.last() else { return false };
        let at = day_and_time(latest.at);
        let what = msg!("bypass-conversations", count = bypassed.len(), at = at);
        let is_the_latest = Some(latest.at) > self.seen_at;
        if is_the_latest {
            self.problems.push(msg!("problem-bypassed", what = what).into());
        } else {
            self.notes.push(msg!("note-bypassed", what = what).into());
        }
        is_the_latest
    }

    fn state_without_a_fault(&self, home: &Home) -> State {
        let lacks_the_bridge = self.is_bridge_kept_out
            || Mark::SeenBasic.is_set(home)
            || self.installs.iter().all(|install| !install.bridge);
        if !self.is_installed() {
            State::NotInstalled
        } else if self.paused_until.is_some() {
            State::Paused
        } else if lacks_the_bridge && !self.managed {
            State::Basic
        } else if Mark::SeenFull.is_set(home) {
            State::Working
        } else {
            State::Installed
        }
    }

    /// What a hook or the bridge has run into, for when the files show nothing wrong.
    fn seen_to_fail(&self, home: &Home) -> Option<Message> {
        if let Some(note) = Mark::Failed.note(home)
            && let Some((_, cause)) = note.split_once('\n')
        {
            return Some(msg!("problem-failed", cause = cause));
        }
        if self.managed {
            let is_the_latest = Mark::NoBridge.time(home) > self.seen_at;
            return is_the_latest.then(|| msg!("machine-no-bridge"));
        }
        let changed_at = |install: &Install| files::changed_at(&install.target.settings());
        let last_changed_at = self.installs.iter().map(changed_at).max()?;
        if Mark::NoHooks.time(home) > last_changed_at {
            return Some(msg!("problem-not-loaded"));
        }
        None
    }
}

/// Says what becomes of a picture on a computer that reads these scripts.
pub fn on_pictures(store: &Store, scripts: &[Script]) -> Message {
    let advice = msg!("pictures-advice", system = std::env::consts::OS);
    match store.config.pictures {
        Pictures::Notice => return msg!("pictures-unchecked"),
        Pictures::Withhold => return msg!("pictures-withheld"),
        Pictures::Cover => {}
    }
    if Script::ALL.iter().all(|script| scripts.contains(script)) {
        return msg!("pictures-read");
    }
    if !ocr::are_enough(scripts, store.language()) {
        return msg!("pictures-unread", advice = advice);
    }
    let lacking = if scripts.contains(&Script::Korean) {
        "chinese"
    } else if scripts.contains(&Script::Chinese) {
        "korean"
    } else {
        "both"
    };
    msg!("pictures-partly", lacking = lacking, advice = advice)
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
    if !Mark::SetAside.is_younger_than(home, NEWS) {
        return None;
    }
    let id = if Mark::ValuesLost.is_set(home) { "note-values-lost" } else { "error-set-aside" };
    Some(msg!(id, path = Mark::SetAside.note(home)?))
}

fn settings_problems(store: &Store) -> Vec<Failure> {
    let config = &store.config;
    let mut problems = Vec::new();
    if config.is_lost {
        problems.push(msg!("problem-config-lost", path = &store.home.config()).into());
    }
    if let Err(error) = Finder::of_settings(config) {
        problems.push(error.failure());
    }
    if config.kinds_not_hidden().len() == Kind::ALL.len() {
        problems.push(Error::NothingToFind.failure());
    }
    if let Err(error) = check_the_policy(&store.home) {
        problems.push(msg!("guard-broken", cause = error.message()).into());
    }
    problems
}

fn check_the_policy(home: &Home) -> Result<()> {
    if let Some(text) = files::read_text(&home.policy())? {
        Policy::parse(&text)?;
    }
    Ok(())
}

fn config_notes(store: &Store) -> Vec<Message> {
    let path = &store.home.config();
    let mut notes = Vec::new();
    for key in store.config.unknown_keys() {
        notes.push(msg!("note-unknown-key", path = path, key = key));
    }
    notes.extend(machine::policy::unusable_entries(&store.config, path));
    notes
}
