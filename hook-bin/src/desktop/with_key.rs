//! What the app needs the key for. macOS grants the keychain to one program at a time, so the app
//! has `garim with-key` do it. No whole value comes back unless the person asks to see it.

use std::io::Read;
use std::path::PathBuf;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use secrecy::ExposeSecret;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::answer;
use crate::base::{Error, Kind, Language, Result};
use crate::claude::transcripts;
use crate::detect::{self, Rules, skeleton};
use crate::install::Program;
use crate::mask::allow::Rule;
use crate::mask::preview::{self, Preview};
use crate::mask::{Finder, allow, places, restore, tag};
use crate::msg;
use crate::people::{self, Forgetting, Subject};
use crate::store::vault::{self, Stored};
use crate::store::{Home, List, Store, activity, key};
use crate::transfer::{self, Import, Passphrase};

/// How long one round of cleaning finished conversations may take.
const LONGEST_CLEANING: Duration = Duration::from_secs(20);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Request {
    Hints(Vec<String>),
    Allow(String, Option<List>),
    Reveal(Vec<String>),
    Search(String),
    Paths(Vec<String>),
    Projects,
    /// A file or a text, in base64.
    Preview(String),
    Find(String),
    AnswerPage(String, Language),
    PlanForgetting(Subject),
    Forget {
        subject: Subject,
        cleans_the_history: bool,
    },
    Export {
        project: Option<PathBuf>,
        path: PathBuf,
        passphrase: String,
    },
    PlanImport {
        path: PathBuf,
        passphrase: String,
    },
    Import {
        path: PathBuf,
        passphrase: String,
    },
    CheckForgettable,
    CleanFinished,
    ForgetKey,
    Unlock,
}

#[derive(Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Hint {
    /// Or a sentence with tags in it.
    pub tag: String,
    /// The value, partly hidden. `None` once it has expired or been erased.
    pub text: Option<String>,
    /// Whether Garim would still hide it.
    pub is_hidden: bool,
    /// Whether it has an entry of its own on the allow list, which a whole domain is not.
    pub is_listed: bool,
    pub can_be_allowed: bool,
}

pub fn hints(home: &Home, program: &Program, tags: Vec<String>) -> Result<Vec<Hint>> {
    ask(home, program, &Request::Hints(tags))
}

/// Puts the value behind a tag on one half of the allow list, or with `None` takes it off.
pub fn allow(home: &Home, program: &Program, tag: String, list: Option<List>) -> Result<()> {
    ask(home, program, &Request::Allow(tag, list))
}

/// Lets the keychain ask for its password.
pub fn unlock(home: &Home, program: &Program) -> Result<()> {
    ask(home, program, &Request::Unlock)
}

/// The whole value of each tag, for the person who has asked to see them.
pub fn reveal(home: &Home, program: &Program, tags: Vec<String>) -> Result<Vec<String>> {
    ask(home, program, &Request::Reveal(tags))
}

/// The ids of the values, files and folders that have this text in them.
pub fn search(home: &Home, program: &Program, typed: String) -> Result<Vec<String>> {
    ask(home, program, &Request::Search(typed))
}

/// What Claude would get of a text or a file.
pub fn preview(home: &Home, program: &Program, content: &[u8]) -> Result<Preview> {
    preview::check_the_size(content)?;
    ask(home, program, &Request::Preview(BASE64_STANDARD.encode(content)))
}

/// Each of these paths from the log, and the path that it stands for.
pub fn paths(home: &Home, program: &Program, logged: Vec<String>) -> Result<Vec<(String, String)>> {
    ask(home, program, &Request::Paths(logged))
}

/// The same for every project in the log, the latest first.
pub fn projects(home: &Home, program: &Program) -> Result<Vec<(String, String)>> {
    ask(home, program, &Request::Projects)
}

pub(super) fn check_forgettable(home: &Home, program: &Program) -> Result<()> {
    ask(home, program, &Request::CheckForgettable)
}

pub fn clean_finished(home: &Home, program: &Program) -> Result<()> {
    ask(home, program, &Request::CleanFinished)
}

pub(super) fn forget_key(home: &Home, program: &Program) -> Result<()> {
    ask(home, program, &Request::ForgetKey)
}

pub(super) fn ask<T: DeserializeOwned>(
    home: &Home,
    bundled: &Program,
    request: &Request,
) -> Result<T> {
    let program = bundled.or_installed(home);
    let answer = program.run(home, "with-key", json!(request).to_string().as_bytes())?;
    serde_json::from_slice(&answer).map_err(|_| Error::DamagedFile(program.path.clone()))
}

/// Answers one request, in `garim with-key`.
pub fn serve(store: Store, input: impl Read) -> Result<Value> {
    let request: Request = serde_json::from_reader(input).map_err(|_| Error::UnreadableEvent)?;
    let store = if request.follows_a_press() { store.attended() } else { store };
    answer_to(&store, request)
}

impl Request {
    /// Whether the person has just pressed a button for it, so that the keychain may ask for its
    /// password. The others are asked as a screen is drawn, or on a timer.
    fn follows_a_press(&self) -> bool {
        !matches!(
            self,
            Self::Hints(_)
                | Self::Search(_)
                | Self::Preview(_)
                | Self::Paths(_)
                | Self::Projects
                | Self::CleanFinished
        )
    }
}

fn answer_to(store: &Store, request: Request) -> Result<Value> {
    Ok(match request {
        Request::Hints(tags) => json!(hints_of(store, tags)?),
        Request::Reveal(tags) => revealed(store, &tags)?,
        Request::Search(typed) => json!(ids_with(store, &typed)?),
        Request::Paths(logged) => with_real_paths(store, logged),
        Request::Projects => {
            places::unite_projects(store)?;
            with_real_paths(store, activity::projects(store)?)
        }
        Request::Preview(content) => {
            let content = BASE64_STANDARD.decode(content).map_err(|_| Error::UnreadableEvent)?;
            json!(preview::preview(store, &content)?)
        }
        Request::Find(typed) => {
            json!(people::find(store, &typed, store.language())?.revealed(store))
        }
        Request::AnswerPage(tag, language) => json!(answer::page(store, &tag, language)?),
        Request::PlanForgetting(subject) => json!(forgetting(store, &subject)?.warning()?),
        Request::Forget { subject, cleans_the_history } => {
            json!(forgetting(store, &subject)?.carry_out(cleans_the_history)?)
        }
        Request::Export { project, path, passphrase } => {
            let passphrase = Passphrase::new(&passphrase);
            json!(transfer::export(store, project.as_deref(), &path, &passphrase)?)
        }
        Request::PlanImport { path, passphrase } => {
            json!(Import::plan(store, &path, &Passphrase::new(&passphrase))?.offer)
        }
        Request::Import { path, passphrase } => {
            json!(Import::plan(store, &path, &Passphrase::new(&passphrase))?.carry_out()?)
        }
        Request::Allow(tag, list) => {
            set_allowed(store, &tag, list)?;
            Value::Null
        }
        Request::Unlock => {
            store.key()?;
            Value::Null
        }
        Request::CheckForgettable => {
            key::check_forgettable(&store.home)?;
            Value::Null
        }
        Request::CleanFinished => {
            transcripts::clean_finished(store, None, LONGEST_CLEANING)?;
            Value::Null
        }
        Request::ForgetKey => {
            key::forget(&store.home)?;
            Value::Null
        }
    })
}

fn set_allowed(store: &Store, tag: &str, list: Option<List>) -> Result<()> {
    let stored = stored(store, tag)?.ok_or(Error::Stale)?;
    if !can_be_allowed(stored.kind) {
        return Err(Error::NotAllowable);
    }
    let entry = Rule::entry_for(stored.value.expose_secret());
    match list {
        Some(list) => allow::add(&store.home, list, &entry)?,
        None => allow::remove(&store.home, &entry)?,
    };
    Ok(())
}

fn revealed(store: &Store, tags: &[String]) -> Result<Value> {
    let value = |tag: &String| {
        let stored = stored(store, tag)?.ok_or(Error::Stale)?;
        Ok(json!(stored.value.expose_secret()))
    };
    tags.iter().map(value).collect()
}

fn ids_with(store: &Store, typed: &str) -> Result<Vec<String>> {
    /// More would slow the search of the log, and tell the person nothing.
    const MOST: usize = 100;
    let wanted = skeleton::of(typed);
    if wanted.chars().count() < 2 {
        return Ok(Vec::new());
    }
    vault::search::ids(store, MOST, |value| skeleton::of(value).contains(&wanted))
}

fn forgetting<'a>(store: &'a Store, subject: &Subject) -> Result<Forgetting<'a>> {
    Forgetting::plan(store, subject)?.ok_or(Error::Invalid(msg!("forget-nothing")))
}

fn with_real_paths(store: &Store, logged: Vec<String>) -> Value {
    logged.iter().map(|path| json!([path, places::revealed(store, path)])).collect()
}

fn hints_of(store: &Store, tags: Vec<String>) -> Result<Vec<Hint>> {
    let finder = Finder::of_settings(&store.config)?;
    tags.into_iter().map(|tag| hint_of(store, &finder, tag)).collect()
}

/// `tag` is one tag, or a sentence with tags in it.
fn hint_of(store: &Store, finder: &Finder, tag: String) -> Result<Hint> {
    let without_a_value =
        |tag, text| Hint { tag, text, is_hidden: true, is_listed: false, can_be_allowed: false };
    let is_one_tag =
        tag::find(tag.as_bytes()).next().is_some_and(|found| found.span.len() == tag.len());
    if !is_one_tag {
        let sentence = restore::hinted(store, tag.clone())?;
        return Ok(without_a_value(tag, Some(sentence)));
    }
    let Some(stored) = stored(store, &tag)? else { return Ok(without_a_value(tag, None)) };
    let kind = stored.kind;
    let value = stored.value.expose_secret();
    Ok(Hint {
        tag,
        text: Some(detect::hint(kind, value)),
        is_hidden: finder.is_on(kind) && !finder.allows(kind, value),
        is_listed: allow::has(&store.config, &Rule::entry_for(value)),
        can_be_allowed: can_be_allowed(kind),
    })
}

/// The config is no place for a secret, and a person's own word has its own list.
fn can_be_allowed(kind: Kind) -> bool {
    !matches!(kind, Kind::Secret | Kind::Private)
}

fn stored(store: &Store, tag: &str) -> Result<Option<Stored>> {
    match tag::find(tag.as_bytes()).next() {
        Some(found) => vault::peek(store, &found.id),
        None => Ok(None),
    }
}
