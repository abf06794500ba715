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
    serde_json::from_slice(&answer).map_err(|_| Error::DamagedFile(program.0.clone()))
}

/// The other end.
pub fn serve(store: Store, input: impl Read) -> Result<Value> {
    let request = serde_json::from_reader(input).map_err(|_| Error::UnreadableEvent)?;
    // These are asked as a screen is drawn. The others follow a press of a button.
    let is_unattended = matches!(
        request,
        Request::Hints(_)
            | Request::Search(_)
            | Request::Preview(_)
            | Request::Paths(_)
            | Request::Projects
            | Request::CleanFinished
    );
    let store = &if is_unattended { store } else { store.attended() };
    match request {
        Request::Hints(tags) => return Ok(json!(hints_of(store, tags)?)),
        Request::Unlock => drop(store.key()?),
        Request::Reveal(tags) => return revealed(store, &tags),
        Request::Search(typed) => return Ok(json!(ids_with(store, &typed)?)),
        Request::Paths(logged) => return Ok(with_real_paths(store, logged)),
        Request::Projects => {
            places::unite_projects(store)?;
            return Ok(with_real_paths(store, activity::projects(store)?));
        }
        Request::Preview(content) => {
            let content = BASE64_STANDARD.decode(content).map_err(|_| Error::UnreadableEvent)?;
            return Ok(json!(preview::preview(store, &content)?));
        }
        Request::Find(typed) => {
            return Ok(json!(people::find(store, &typed, store.language())?.revealed(store)));
        }
        Request::AnswerPage(tag, language) => {
            return Ok(json!(answer::page(store, &tag, language)?));
        }
        Request::PlanForgetting(subject) => {
            return Ok(json!(forgetting(store, &subject)?.warning()?));
        }
        Request::Forget { subject, cleans_the_history } => {
            return Ok(json!(forgetting(store, &subject)?.carry_out(cleans_the_history)?));
        }
        Request::Export { project, path, passphrase } => {
            let passphrase = Passphrase::new(&passphrase);
            return Ok(json!(transfer::export(store, project.as_deref(), &path, &passphrase)?));
        }
        Request::PlanImport { path, passphrase } => {
            return Ok(json!(Import::plan(store, &path, &Passphrase::new(&passphrase))?.offer));
        }
        Request::Import { path, passphrase } => {
            return Ok(json!(
                Import::plan(store, &path, &Passphrase::new(&passphrase))?.carry_out()?
            ));
        }
        Request::CheckForgettable => key::check_forgettable(&store.home)?,
        Request::CleanFinished => {
            transcripts::clean_finished(store, None, Duration::from_secs(20))?
        }
        Request::ForgetKey => key::forget(&store.home)?,
        Request::Allow(tag, list) => {
            let stored = stored(store, &tag)?.ok_or(Error::Stale)?;
            if !can_be_allowed(stored.kind) {
                return Err(Error::NotAllowable);
            }
            let value = &Rule::entry_for(stored.value.expose_secret());
            match list {
                Some(list) => allow::add(&store.home, list, value)?,
                None => allow::remove(&store.home, value)?,
            };
        }
    }
    Ok(Value::Null)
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
    let hint = |tag: String| {
        let is_one_tag =
            tag::find(tag.as_bytes()).next().is_some_and(|found| found.span.len() == tag.len());
        let stored = if is_one_tag { stored(store, &tag)? } else { None };
        let sentence = (!is_one_tag).then(|| restore::hinted(store, tag.clone())).transpose()?;
        let value = stored.as_ref().map(|stored| (stored.kind, stored.value.expose_secret()));
        Ok(Hint {
            text: value.map(|(kind, value)| detect::hint(kind, value)).or(sentence),
            is_hidden: value
                .is_none_or(|(kind, value)| finder.is_on(kind) && !finder.allows(kind, value)),
            is_listed: value
                .is_some_and(|(_, value)| allow::has(&store.config, &Rule::entry_for(value))),
            can_be_allowed: value.is_some_and(|(kind, _)| can_be_allowed(kind)),
            tag,
        })
    };
    tags.into_iter().map(hint).collect()
}

/// The config is no place for a secret, and a person's own word has its own list.
fn can_be_allowed(kind: Kind) -> bool {
    !matches!(kind, Kind::Secret | Kind::Private)
}

fn stored(store: &Store, tag: &str) -> Result<Option<Stored>> {
    tag::find(tag.as_bytes()).next().map_or(Ok(None), |tag| vault::peek(store, &tag.id))
}
