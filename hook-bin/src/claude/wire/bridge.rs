//! What the bridge asks and is answered. `bridge/hooks/garim.ts` is the other end.

use std::path::PathBuf;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::call::OwnCheck;
use crate::guard::Delivery;

/// The events are private, so the program answers only the bridge that was built with it.
pub const BUILD: &str = env!("GARIM_BUILD");

/// Texts on their way to the model.
#[derive(Deserialize)]
pub struct Texts {
    pub texts: Vec<String>,
    #[serde(default)]
    pub files: Vec<Attached>,
    /// The route, for the activity log: a tool's name, `attachment`, `system_prompt`.
    pub source: String,
    /// Prompts that the person chose to send as typed. The texts may hold one, among other words.
    #[serde(default)]
    pub as_typed: Vec<String>,
}

/// A picture or a document beside the texts.
#[derive(Deserialize)]
pub struct Attached {
    /// Its content: one of these, unless it is on a server.
    pub text: Option<String>,
    pub base64: Option<String>,
    pub title: Option<String>,
}

/// A prompt, or the arguments of a slash command.
#[derive(Deserialize)]
pub struct Prompt {
    pub text: String,
    pub origin: Option<String>,
    pub command: Option<String>,
    /// The hooks that Claude Code has really loaded.
    pub loaded: Option<Value>,
}

impl Prompt {
    /// Typed in the terminal, given with `-p`, or sent by remote control. Any other origin is a
    /// program: a background task, another agent, a plugin.
    pub fn is_from_the_person(&self) -> bool {
        matches!(self.origin.as_deref(), Some("composer" | "sdk" | "bridge"))
    }

    /// These commands act on a local path and ask nothing of the model.
    pub fn takes_a_path(&self) -> bool {
        matches!(self.command.as_deref(), Some("add-dir" | "cd" | "export"))
    }
}

/// A call that has been allowed, and is about to run.
#[derive(Deserialize)]
pub struct Allowed {
    /// Garim's own question was the one in the dialog.
    pub was_garims_question: bool,
    /// The call's input, with its values in.
    #[serde(default)]
    pub tool_input: Value,
}

/// An `@file` in a prompt.
#[derive(Deserialize)]
pub struct Mention {
    pub path: PathBuf,
}

/// A web page that WebFetch would have summarised.
#[derive(Deserialize)]
pub struct Page {
    pub text: String,
    pub media_type: String,
    pub prompt: String,
    #[serde(default)]
    pub offset: usize,
}

/// The answer of Claude Code's own permissions, and what it rests on.
#[derive(Deserialize)]
pub struct Check {
    decision: Permission,
    rule: Option<IgnoredAny>,
    setting: Option<IgnoredAny>,
    plugin: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Permission {
    Allow,
    Ask,
    Deny,
}

impl From<&Check> for OwnCheck {
    fn from(check: &Check) -> Self {
        let has_a_cause = check.rule.or(check.setting).or(check.plugin).is_some();
        match check.decision {
            Permission::Allow => Self::Allows,
            Permission::Ask if has_a_cause => Self::AsksByARule,
            Permission::Ask => Self::Asks,
            Permission::Deny => Self::Denies,
        }
    }
}

/// What only the bridge understands of an answer. Whatever is absent stays as it was.
#[derive(Default, Serialize)]
pub struct Verdict {
    pub texts: Option<Vec<String>>,
    /// For each file, the text that takes its place.
    pub files: Option<Vec<Option<String>>>,
    /// The part of this prompt that the person asked to go as typed.
    pub as_typed: Option<String>,
    pub delivery: Option<Delivery>,
    /// The call is not decided yet. The bridge is to send it again, with what Claude Code's own
    /// permissions say to its restored input.
    pub needs_own_check: bool,
    pub is_a_send: bool,
    /// For each agent that holds a value, by its name, a definition that does not.
    pub twins: Option<serde_json::Map<String, Value>>,
}
