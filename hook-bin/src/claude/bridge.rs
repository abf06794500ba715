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
    /// A PDF's content, in base64.
    pub pdf: Option<String>,
}

/// A prompt, or the arguments of a slash command.
#[derive(Deserialize)]
pub struct Prompt {
    pub text: String,
    pub origin: Option<String>,
    pub command: Option<String>,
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

/// An `@file` in a prompt.
#[derive(Deserialize)]
pub struct Mention {
    pub path: PathBuf,
}

/// Whatever is absent stays as it was.
#[derive(Default, Serialize)]
pub struct Verdict {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub texts: Option<Vec<String>>,
    /// For each file, the text that takes its place.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<Value>,
    /// Why this must not go on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refuse: Option<String>,
    /// For the screen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notice: Option<String>,
    /// The person asked for this prompt to go as typed.
    pub as_typed: bool,
}

impl Verdict {
    /// `checked` tells an answer from the silence of a release that does not know the event.
    pub fn into_json(self) -> Value {
        let mut json = serde_json::json!(self);
        json["checked"] = true.into();
        json
    }
}
