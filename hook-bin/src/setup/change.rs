//! One file as it is and as it would be, and the diff between them.

use std::collections::HashSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::entry;
use super::json_text::JsonText;
use crate::base::{Message, Result};
use crate::guard::policy::edit::only_in;
use crate::msg;
use crate::store::files;

/// In place of a value that may be a secret.
pub const HIDDEN: &str = "••••••";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    Install,
    Uninstall,
    Undo,
    /// Of the person's own permissions or hooks.
    Edit,
    /// Of the person's own rules for Garim.
    Policy,
}

/// `None` means no such file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileChange {
    pub path: PathBuf,
    pub before: Option<String>,
    pub after: Option<String>,
}

impl FileChange {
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
        let [before, after] = self.texts().map(|text| {
            let json = JsonText::parse(&self.path, text);
            (text, json.map(|json| json.strings_under(&["env", "headers"])).unwrap_or_default())
        });
        let old: HashSet<&str> = before.1.iter().map(|span| &before.0[span.clone()]).collect();
        let [before, after] = [&before, &after].map(|(text, spans)| {
            let mut shown = (*text).to_owned();
            for span in spans.iter().rev().filter(|span| old.contains(&text[(*span).clone()])) {
                shown.replace_range(span.clone(), &format!("\"{HIDDEN}\""));
            }
            shown
        });
        similar::TextDiff::from_lines(&before, &after).unified_diff().to_string()
    }

    pub fn is_to_the_policy(&self) -> bool {
        self.path.ends_with("policy.yaml")
    }

    /// What it does to the rules in the policy, or to the modes, rules and hooks in a settings file.
    pub fn sentences(&self) -> Vec<Message> {
        if self.is_to_the_policy() {
            let [before, after] = self.texts();
            let say = |id: &'static str, text, other| {
                only_in(text, other)
                    .into_iter()
                    .map(move |placed| msg!(id, rule = placed.sentence()))
            };
            let all = Vec::from_iter(say("policy-rule-removed", before, after).chain(say(
                "policy-rule-added",
                after,
                before,
            )));
            return if all.is_empty() { vec![msg!("policy-text-changed")] } else { all };
        }
        let [before, after] = self.values();
        entry::sentences(&before, &after)
    }

    /// Before and after.
    pub(super) fn values(&self) -> [Value; 2] {
        self.texts()
            .map(|text| JsonText::parse(&self.path, text).map_or(Value::Null, |json| json.value()))
    }

    pub(super) fn texts(&self) -> [&str; 2] {
        [&self.before, &self.after].map(|text| text.as_deref().unwrap_or_default())
    }
}
