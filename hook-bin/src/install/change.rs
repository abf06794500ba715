//! One file as it is and as it would be, and the diff between them.

use std::collections::HashSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::hooks;
use crate::base::json_text::JsonText;
use crate::base::{Message, Result};
use crate::guard::policy::edit::only_in;
use crate::msg;
use crate::settings::{HIDDEN, entry};
use crate::store::files;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    Install,
    Uninstall,
    Undo,
    /// An edit of the person's own permissions or hooks.
    Edit,
    /// An edit of the person's own rules for Garim.
    Policy,
}

/// The content of a file before and after a change. `None` means that there is no such file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileChange {
    pub path: PathBuf,
    pub before: Option<String>,
    pub after: Option<String>,
}

impl FileChange {
    /// The change from what the file holds now.
    pub(super) fn to(path: PathBuf, after: Option<String>) -> Result<Self> {
        Ok(Self { before: files::read_text(&path)?, path, after })
    }

    pub fn reversed(&self) -> Self {
        Self { path: self.path.clone(), before: self.after.clone(), after: self.before.clone() }
    }

    pub fn title(&self) -> Message {
        let id = match (&self.before, &self.after) {
            (None, _) => "file-new",
            (_, None) => "file-removed",
            _ => "file-changed",
        };
        msg!(id, path = &self.path)
    }

    /// A unified diff, without a header. Of the values in `env` and `headers` it shows only new
    /// ones, since an old one may stand on a line that changes for another reason.
    pub fn diff(&self) -> String {
        let [before, after] = self.texts();
        let secrets = |text: &str| match JsonText::parse(&self.path, text) {
            Ok(json) => json.strings_under(&["env", "headers"]),
            Err(_) => Vec::new(),
        };
        let old: HashSet<&str> = secrets(before).into_iter().map(|span| &before[span]).collect();
        let without_old_secrets = |text: &str| {
            let mut shown = text.to_owned();
            for span in secrets(text).into_iter().rev() {
                if old.contains(&text[span.clone()]) {
                    shown.replace_range(span, &format!("\"{HIDDEN}\""));
                }
            }
            shown
        };
        let [before, after] = [before, after].map(without_old_secrets);
        similar::TextDiff::from_lines(&before, &after).unified_diff().to_string()
    }

    /// How many of Garim's hooks the file has before the change.
    pub(super) fn hooks_before(&self) -> usize {
        hooks::count_in(self.before.as_deref())
    }

    /// How many of Garim's hooks the file has after the change.
    pub(super) fn hooks_after(&self) -> usize {
        hooks::count_in(self.after.as_deref())
    }

    pub fn is_to_the_policy(&self) -> bool {
        self.path.ends_with("policy.yaml")
    }

    /// What it does to the rules in the policy, or to the modes, rules and hooks in a settings file.
    pub fn sentences(&self) -> Vec<Message> {
        if !self.is_to_the_policy() {
            let [before, after] = self.values();
            return entry::sentences(&before, &after);
        }
        let [before, after] = self.texts();
        let mut sentences = Vec::new();
        for placed in only_in(before, after) {
            sentences.push(msg!("policy-rule-removed", rule = placed.sentence()));
        }
        for placed in only_in(after, before) {
            sentences.push(msg!("policy-rule-added", rule = placed.sentence()));
        }
        if sentences.is_empty() {
            sentences.push(msg!("policy-text-changed"));
        }
        sentences
    }

    /// The file's JSON before and after. It is null where there is none.
    pub(super) fn values(&self) -> [Value; 2] {
        self.texts()
            .map(|text| JsonText::parse(&self.path, text).map_or(Value::Null, |json| json.value()))
    }

    pub(super) fn texts(&self) -> [&str; 2] {
        [&self.before, &self.after].map(|text| text.as_deref().unwrap_or_default())
    }
}
