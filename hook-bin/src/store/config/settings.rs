//! What can be set, and its default.

use std::collections::BTreeMap;
use std::num::NonZeroU16;
use std::path::Path;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Routine;
use super::company::Company;
use crate::base::{Kind, Language};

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
    Columns,
}

/// What happens to a picture, or to a PDF with no text to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Pictures {
    /// Its values are painted over. One that cannot be read is withheld.
    Cover,
    /// It goes to Claude unchecked, and the person is told.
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
    HideEmailDomains(bool),
    HidePublicNames(bool),
    KeepValuesDays(Option<NonZeroU16>),
    KeepLogDays(Option<NonZeroU16>),
    CleanFinished(bool),
    NotifyMasking(bool),
    Appearance(Appearance),
    AskBeforeSending(bool),
    DangerousCommands(bool),
    ProtectGarim(bool),
    LimitSends(bool),
    InjectionWarnings(bool),
    Serve(bool),
}

#[derive(Clone, Deserialize, Serialize, TS)]
#[serde(default)]
pub struct Config {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub prompts: Prompts,
    pub pictures: Pictures,
    pub hide_email_domains: bool,
    /// Whether the names of famous people, and of firms and methods named after people, are hidden too.
    pub hide_public_names: bool,
    /// `None` is a month, and a year for a value in a copy.
    pub keep_values_days: Option<NonZeroU16>,
    /// `None` is as long as values are kept if that was chosen, and otherwise a year.
    pub keep_log_days: Option<NonZeroU16>,
    /// Whether each finished conversation has its values swapped for tags.
    pub clean_finished: bool,
    /// Values and domains that are never hidden, as the person typed them.
    pub allow: Vec<String>,
    pub not_personal: Vec<String>,
    pub kinds_off: Vec<Kind>,
    /// The person's own words and regular expressions to hide.
    pub words: Vec<String>,
    pub patterns: Vec<String>,
    /// The headers of the columns in which every cell is hidden.
    pub columns: Vec<String>,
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
    /// The file is gone or empty, and these are the last good settings.
    #[serde(skip)]
    pub is_lost: bool,
    /// What of all this the company has decided.
    #[serde(skip)]
    pub company: Company,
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
            hide_public_names: false,
            keep_values_days: None,
            keep_log_days: None,
            clean_finished: false,
            allow: Vec::new(),
            not_personal: Vec::new(),
            kinds_off: Vec::new(),
            words: Vec::new(),
            patterns: Vec::new(),
            columns: Vec::new(),
            pictures: Pictures::Cover,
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
            is_lost: false,
            company: Company::default(),
            others: BTreeMap::new(),
        }
    }
}

/// For how many days each thing is kept.
pub struct Keeping {
    pub values: u16,
    /// The values in a safe copy or a cleaned conversation.
    pub copies: u16,
    pub log: u16,
}

impl Config {
    pub fn keeping(&self) -> Keeping {
        const MONTH: u16 = 30;
        const YEAR: u16 = 365;
        let most = self.company.most_days_for_copies.map_or(u16::MAX, u16::from);
        let values = self.keep_values_days.map_or(MONTH, u16::from);
        let copies = self.keep_values_days.map_or(YEAR, u16::from);
        let log = self.keep_log_days.map_or(copies, u16::from);
        Keeping { values, copies: copies.min(most), log }
    }

    pub fn is_on(&self, kind: Kind) -> bool {
        !self.kinds_off.contains(&kind)
    }

    pub fn kinds_not_hidden(&self) -> Vec<Kind> {
        Kind::ALL.into_iter().filter(|kind| !self.is_on(*kind)).collect()
    }

    /// Keys that mean nothing to this release, and are like none that does.
    pub fn unknown_keys(&self) -> impl Iterator<Item = &str> {
        self.others.keys().map(String::as_str).filter(|key| *key != "format")
    }

    /// Every entry of the allow list, as it was typed.
    pub fn allowed(&self) -> impl Iterator<Item = &str> {
        self.allow.iter().chain(&self.not_personal).map(String::as_str)
    }

    /// That of the innermost project that holds this folder.
    pub fn routine_for(&self, folder: &Path) -> Option<&Routine> {
        let holds = |routine: &&Routine| {
            let project = Path::new(&routine.project);
            project.is_absolute()
                && (folder.starts_with(project)
                    || dunce::canonicalize(project).is_ok_and(|real| {
                        folder.starts_with(&real)
                            || dunce::canonicalize(folder)
                                .is_ok_and(|folder| folder.starts_with(real))
                    }))
        };
        self.routines.iter().filter(holds).max_by_key(|routine| routine.project.len())
    }
}
