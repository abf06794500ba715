//! `config.toml`: the person's choices. Edits keep their comments and layout.

use std::collections::BTreeMap;
use std::num::NonZeroU16;
use std::path::Path;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;
use toml_edit::{Array, DocumentMut};
use ts_rs::TS;

use super::{Home, Routine, files};
use crate::base::{Error, Kind, Language, Result};

const FORMAT: i64 = 1;
const NEW_FILE: &str = include_str!("config.toml");
const KEEP_VALUES_DAYS: NonZeroU16 = NonZeroU16::new(30).unwrap();

/// What happens to a prompt with personal data when the bridge could mask it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Prompts {
    Mask,
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Appearance {
    System,
    Light,
    Dark,
}

/// The two halves of the allow list. They have the same effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum List {
    /// The person's own values, and domains.
    Allow,
    /// Numbers that only look like personal data.
    NotPersonal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OwnList {
    Words,
    Patterns,
}

/// What happens to a picture, or to a PDF with no text to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Pictures {
    /// It goes to Claude, and the person is told.
    Notice,
    Withhold,
}

/// One change to the config. The names are its keys.
#[derive(Deserialize, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Language(Option<Language>),
    Prompts(Prompts),
    Pictures(Pictures),
    KindsOff(Vec<Kind>),
    KindsOn(Vec<Kind>),
    HideEmailDomains(bool),
    KeepValuesDays(NonZeroU16),
    NotifyMasking(bool),
    Appearance(Appearance),
    AskBeforeSending(bool),
    DangerousCommands(bool),
    ProtectGarim(bool),
    LimitSends(bool),
    InjectionWarnings(bool),
    Serve(bool),
}

#[derive(Deserialize, Serialize, TS)]
#[serde(default)]
pub struct Config {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub prompts: Prompts,
    pub pictures: Pictures,
    pub hide_email_domains: bool,
    pub keep_values_days: NonZeroU16,
    /// Values and domains that are never hidden, as the person typed them.
    pub allow: Vec<String>,
    pub not_personal: Vec<String>,
    pub kinds_off: Vec<Kind>,
    /// Those of the kinds that are off by default which the person wants hidden.
    pub kinds_on: Vec<Kind>,
    /// The person's own words and regular expressions to hide.
    pub words: Vec<String>,
    pub patterns: Vec<String>,
    /// Whether the app sums up masking in notifications.
    pub notify_masking: bool,
    pub appearance: Appearance,
    pub ask_before_sending: bool,
    pub dangerous_commands: bool,
    pub protect_garim: bool,
    pub limit_sends: bool,
    pub injection_warnings: bool,
    /// Whether the app runs `garim serve`.
    pub serve: bool,
    pub routines: Vec<Routine>,
    /// Folders that the person has picked on the Claude Code screen.
    pub projects: Vec<String>,
    #[serde(flatten, skip_serializing)]
    #[ts(skip)]
    others: BTreeMap<String, IgnoredAny>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            language: None,
            prompts: Prompts::Mask,
            hide_email_domains: false,
            keep_values_days: KEEP_VALUES_DAYS,
            allow: Vec::new(),
            not_personal: Vec::new(),
            kinds_off: Vec::new(),
            kinds_on: Vec::new(),
            words: Vec::new(),
            patterns: Vec::new(),
            pictures: Pictures::Notice,
            notify_masking: true,
            appearance: Appearance::System,
            ask_before_sending: true,
            dangerous_commands: true,
            protect_garim: true,
            limit_sends: false,
            injection_warnings: true,
            serve: false,
            routines: Vec::new(),
            projects: Vec::new(),
            others: BTreeMap::new(),
        }
    }
}

impl Config {
    pub fn load(home: &Home) -> Result<Self> {
        let path = home.config();
        files::read_text(&path)?.map_or_else(|| Ok(Self::default()), |text| parse(&path, &text))
    }

    pub fn is_on(&self, kind: Kind) -> bool {
        !self.kinds_off.contains(&kind) && (!kind.is_opt_in() || self.kinds_on.contains(&kind))
    }

    /// Keys that mean nothing to this release, most likely misspelt.
    pub fn unknown_keys(&self) -> impl Iterator<Item = &str> {
        self.others.keys().map(String::as_str).filter(|key| *key != "format")
    }

    /// Writes the defaults with their explanations, unless there is a config already.
    pub fn create(home: &Home) -> Result<()> {
        let _lock = home.lock()?;
        if home.config().exists() {
            return Ok(());
        }
        files::write(&home.config(), NEW_FILE.as_bytes())
    }

    /// Every entry of the allow list, as it was typed.
    pub fn allowed(&self) -> impl Iterator<Item = &str> {
        self.allow.iter().chain(&self.not_personal).map(String::as_str)
    }

    pub fn set(home: &Home, setting: &Setting) -> Result<()> {
        let change = |document: &mut DocumentMut| {
            for (key, value) in json!(setting).as_object().into_iter().flatten() {
                // TOML has no null: a setting that follows the system is left out.
                match value.serialize(toml_edit::ser::ValueSerializer::new()) {
                    Ok(value) => document[key] = toml_edit::value(value),
                    Err(_) => drop(document.remove(key)),
                }
            }
            true
        };
        edit(home, change).map(drop)
    }

    pub fn set_routines(home: &Home, routines: &[Routine]) -> Result<()> {
        let list = routines.serialize(toml_edit::ser::ValueSerializer::new());
        let tables = list.ok().and_then(|list| toml_edit::value(list).into_array_of_tables().ok());
        let change = |document: &mut DocumentMut| {
            match tables {
                Some(tables) => document["routines"] = tables.into(),
                None => drop(document.remove("routines")),
            }
            true
        };
        edit(home, change).map(drop)
    }

    /// Switches the hiding of one kind on or off.
    pub fn turn(home: &Home, kind: Kind, is_on: bool) -> Result<()> {
        let Self { mut kinds_off, mut kinds_on, .. } = Self::load(home)?;
        kinds_off.retain(|other| *other != kind);
        kinds_on.retain(|other| *other != kind);
        match (kind.is_opt_in(), is_on) {
            (true, true) => kinds_on.push(kind),
            (false, false) => kinds_off.push(kind),
            _ => {}
        }
        Self::set(home, &Setting::KindsOff(kinds_off))?;
        Self::set(home, &Setting::KindsOn(kinds_on))
    }

    /// `change` returns whether it changed the list, and so does this.
    pub fn edit_list(
        home: &Home,
        list: impl Serialize,
        change: impl FnOnce(&mut Array) -> bool,
    ) -> Result<bool> {
        edit(home, |document| {
            let list = document.entry(json!(list).as_str().unwrap_or_default());
            list.or_insert(toml_edit::value(Array::new())).as_array_mut().is_some_and(change)
        })
    }
}

fn edit(home: &Home, change: impl FnOnce(&mut DocumentMut) -> bool) -> Result<bool> {
    let (_lock, path) = (home.lock()?, home.config());
    let text = files::read_text(&path)?.unwrap_or_else(|| NEW_FILE.to_owned());
    parse(&path, &text)?;
    let mut document: DocumentMut = text.parse().map_err(|_| broken(&path, b""))?;
    let changed = change(&mut document);
    if changed {
        files::write(&path, document.to_string().as_bytes())?;
    }
    Ok(changed)
}

fn parse(path: &Path, text: &str) -> Result<Config> {
    // The parser's own message quotes the line, which may hold a value.
    let broken_at = |span: Option<std::ops::Range<usize>>| {
        broken(path, &text.as_bytes()[..span.map_or(0, |span| span.start.min(text.len()))])
    };
    let document = toml_edit::Document::parse(text).map_err(|error| broken_at(error.span()))?;
    match document.get("format").map(|format| (format.as_integer(), format.span())) {
        None | Some((Some(FORMAT), _)) => {}
        Some((Some(newer), _)) if newer > FORMAT => return Err(Error::NewerFormat(path.into())),
        Some((_, span)) => return Err(broken_at(span)),
    }
    Config::deserialize(toml_edit::de::Deserializer::from(document))
        .map_err(|error| broken_at(error.span()))
}

fn broken(path: &Path, before: &[u8]) -> Error {
    let line = 1 + memchr::memchr_iter(b'\n', before).count();
    Error::BrokenConfig { path: path.to_owned(), line }
}
