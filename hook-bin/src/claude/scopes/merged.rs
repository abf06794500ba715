//! What is in effect once the settings files are merged.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::base::{Message, name_of};
use crate::call::Mode;
use crate::claude::hook::{self, Hook};
use crate::claude::rule::{List, Rule};
use crate::msg;

pub const MODE: &str = "/permissions/defaultMode";
pub const NO_BYPASS: &str = "/permissions/disableBypassPermissionsMode";
pub const NO_HOOKS: &str = "/disableAllHooks";

/// The one that wins comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    Managed,
    Local,
    Project,
    User,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, clap::ValueEnum)]
#[serde(rename_all = "camelCase")]
#[value(rename_all = "camelCase")]
pub enum PermissionMode {
    Default,
    AcceptEdits,
    Plan,
    Auto,
    DontAsk,
    BypassPermissions,
}

impl PermissionMode {
    pub fn in_words(self) -> Message {
        msg!("mode-name", mode = name_of(self))
    }

    /// A folder that came from someone else must not be able to choose the freest modes.
    pub fn counts_in(self, scope: Scope) -> bool {
        !matches!(self, Self::Auto | Self::BypassPermissions)
            || matches!(scope, Scope::User | Scope::Managed)
    }
}

impl From<PermissionMode> for Mode {
    fn from(mode: PermissionMode) -> Self {
        match mode {
            PermissionMode::Default => Self::Default,
            PermissionMode::AcceptEdits => Self::AcceptEdits,
            PermissionMode::Plan => Self::Plan,
            PermissionMode::Auto => Self::Auto,
            PermissionMode::DontAsk => Self::DontAsk,
            PermissionMode::BypassPermissions => Self::BypassPermissions,
        }
    }
}

pub struct File {
    pub scope: Scope,
    pub path: PathBuf,
    /// Null if there is no such file, or it could not be read.
    pub value: Value,
    pub unreadable: Option<Message>,
    /// The place of an entry over which Claude Code drops the whole file.
    pub wrong: Option<String>,
}

impl File {
    /// Whether it is the person's or their organisation's, and did not come with a folder.
    pub fn is_personal(&self) -> bool {
        matches!(self.scope, Scope::User | Scope::Managed)
    }

    pub fn mode(&self) -> Option<PermissionMode> {
        match self.value.pointer(MODE)? {
            other_name if other_name == "manual" => Some(PermissionMode::Default),
            name => PermissionMode::deserialize(name).ok(),
        }
    }
}

/// Each rule in a settings file, as it is written.
pub fn rules(settings: &Value) -> impl Iterator<Item = (List, &str)> {
    List::ALL.into_iter().flat_map(|list| {
        let texts = settings["permissions"][list.key()].as_array().into_iter().flatten();
        texts.filter_map(move |text| Some((list, text.as_str()?)))
    })
}

/// A rule that Claude Code consults.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub rule: Rule<'a>,
    pub text: &'a str,
    pub file: &'a File,
}

pub struct Scopes {
    /// The one that wins comes first.
    pub files: Vec<File>,
    pub project: Option<PathBuf>,
}

impl Scopes {
    fn loaded(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| file.wrong.is_none())
    }

    /// Each file's value for a setting, named as a JSON pointer.
    pub fn values(&self, setting: &str) -> impl Iterator<Item = (&File, &Value)> {
        self.loaded().filter_map(move |file| Some((file, file.value.pointer(setting)?)))
    }

    /// The file that switches a setting on, if the one that wins does.
    pub fn on_in(&self, setting: &str) -> Option<&File> {
        let (file, value) = self.values(setting).next()?;
        (value == true || value == "disable").then_some(file)
    }

    /// The managed file that has this setting on. It means nothing in any other.
    pub fn enforced_by(&self, setting: &str) -> Option<&File> {
        self.on_in(setting).filter(|file| file.scope == Scope::Managed)
    }

    /// The mode that a conversation starts in, if a file chooses one.
    pub fn mode(&self) -> Option<(PermissionMode, &File)> {
        let mut modes = self.loaded().filter_map(|file| Some((file.mode()?, file)));
        let (mode, file) = modes.find(|(mode, file)| mode.counts_in(file.scope))?;
        Some(self.forbidding(mode).map_or((mode, file), |file| (PermissionMode::Default, file)))
    }

    /// The file that takes a mode away. Claude Code then uses the default one.
    pub fn forbidding(&self, mode: PermissionMode) -> Option<&File> {
        match mode {
            PermissionMode::BypassPermissions => self.on_in(NO_BYPASS),
            PermissionMode::Auto => {
                self.on_in("/permissions/disableAutoMode").or(self.on_in("/disableAutoMode"))
            }
            _ => None,
        }
    }

    pub fn rules(&self) -> impl Iterator<Item = Listed<'_>> {
        let only_managed = self.enforced_by("/allowManagedPermissionRulesOnly").is_some();
        let files = self.loaded().filter(move |file| !only_managed || file.scope == Scope::Managed);
        files.flat_map(|file| {
            rules(&file.value).filter_map(move |(list, text)| {
                Some(Listed { rule: Rule::parse(list, text).ok()?, text, file })
            })
        })
    }

    /// The file that keeps the person's own hooks, and so Garim, from running.
    pub fn silencing(&self) -> Option<&File> {
        let is_locked = |(file, value): &(&File, &Value)| {
            file.scope == Scope::Managed
                && (**value == true
                    || value.as_array().is_some_and(|parts| parts.contains(&"hooks".into())))
        };
        let plugins_only =
            self.values("/strictPluginOnlyCustomization").find(is_locked).map(|(file, _)| file);
        self.enforced_by("/allowManagedHooksOnly").or(plugins_only).or(self.on_in(NO_HOOKS))
    }

    /// The hooks that run.
    pub fn hooks(&self) -> impl Iterator<Item = (&File, Hook)> {
        let is_silenced = self.silencing().is_some();
        let files = self.loaded().filter(move |file| match file.scope {
            Scope::Managed => self.enforced_by(NO_HOOKS).is_none(),
            _ => !is_silenced,
        });
        files.flat_map(|file| {
            hook::all(&file.value).filter(|hook| hook.is_on).map(move |hook| (file, hook))
        })
    }
}

/// Where an organisation puts settings that the person cannot change.
pub fn managed_folder() -> &'static Path {
    Path::new(match std::env::consts::OS {
        "windows" => r"C:\Program Files\ClaudeCode",
        "macos" => "/Library/Application Support/ClaudeCode",
        _ => "/etc/claude-code",
    })
}
