//! What the bridge asks and is answered. `bridge/hooks/garim.ts` is the other end.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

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

#[derive(Deserialize)]
pub struct Allowed {
    /// Garim's own question was the one in the dialog.
    pub was_shown: bool,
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

/// When the values go back in a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    /// Before Claude Code's own checks. Where a server would judge the call, the person is asked.
    AtOnce,
    /// The same, for an edit that auto mode would have passed: it runs unjudged.
    AtOnceAndUnjudged,
    /// The call is judged with its tags.
    WhenItRuns,
}

/// Whatever is absent stays as it was.
#[derive(Default, Serialize)]
pub struct Verdict {
    pub texts: Option<Vec<String>>,
    /// For each file, the text that takes its place.
    pub files: Option<Vec<Option<String>>>,
    /// The part of this prompt that the person asked to go as typed.
    pub as_typed: Option<String>,
    pub timing: Option<Timing>,
    /// "Don't ask again" would save a value in a permission rule.
    pub has_no_rule: bool,
    /// The call sends something. If it is decided, its question covers others too.
    pub is_for_a_batch: bool,
    /// The person has said yes to it in the dialog of its batch.
    pub is_approved: bool,
    /// For each agent that holds a value, by its name, a definition that does not.
    pub twins: Option<serde_json::Map<String, Value>>,
}
