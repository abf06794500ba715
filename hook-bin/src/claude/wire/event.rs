//! What `garim hook` reads: one event, from Claude Code or from the bridge.

use std::borrow::Cow;
use std::path::PathBuf;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::well_formed;
use crate::base::{Error, Result, name_of};
use crate::call::Mode;
use crate::session::Facts;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Name {
    SessionStart,
    SubagentStart,
    UserPromptSubmit,
    PreToolUse,
    PostToolUse,
    PostToolUseFailure,
    PostToolBatch,
    Stop,
    MessageDisplay,
    PreCompact,
    ConfigChange,
    #[serde(rename = "bridge.text")]
    BridgeText,
    #[serde(rename = "bridge.prompt")]
    BridgePrompt,
    #[serde(rename = "bridge.mention")]
    BridgeMention,
    #[serde(rename = "bridge.call")]
    BridgeCall,
    /// The bridge runs a call that has been decided.
    #[serde(rename = "bridge.run")]
    BridgeRun,
    /// Whether a call that Claude has just written is a send, and must wait for the rest of its reply.
    #[serde(rename = "bridge.sends")]
    BridgeSends,
    /// A call has been allowed, and is about to run.
    #[serde(rename = "bridge.allowed")]
    BridgeAllowed,
    /// `/garim`.
    #[serde(rename = "bridge.command")]
    BridgeCommand,
    #[serde(rename = "bridge.agents")]
    BridgeAgents,
    #[serde(rename = "bridge.page")]
    BridgePage,
    #[serde(other)]
    Unknown,
}

impl Name {
    pub fn is_the_bridges(self) -> bool {
        name_of(self).starts_with("bridge.")
    }
}

/// An event whose name is known and whose other fields are not read yet, so that one that turns
/// out unreadable can still be answered in its own terms.
pub struct Event<'a> {
    pub name: Name,
    json: Cow<'a, str>,
}

impl<'a> Event<'a> {
    pub fn read(input: &'a [u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Named {
            hook_event_name: Name,
        }
        let mut event = Self { name: Name::Unknown, json: well_formed(input) };
        event.name = event.fields::<Named>()?.hook_event_name;
        Ok(event)
    }

    /// For an event whose name came by another way.
    pub fn named(name: &str, input: &'a [u8]) -> Self {
        let name = serde_json::from_value(name.into()).unwrap_or(Name::Unknown);
        Self { name, json: well_formed(input) }
    }

    /// The parser's own error may quote the input, so it is dropped.
    pub fn fields<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.json).map_err(|_| Error::UnreadableEvent)
    }
}

/// The fields that any event may have.
#[derive(Default, Deserialize)]
pub struct Common {
    pub session_id: Option<String>,
    /// Present inside a subagent.
    pub agent_id: Option<String>,
    pub cwd: Option<PathBuf>,
    /// The project's folder, which only the bridge knows.
    pub root: Option<PathBuf>,
    pub transcript_path: Option<PathBuf>,
    pub permission_mode: Option<Mode>,
    pub tool_name: Option<String>,
    pub tool_use_id: Option<String>,
    /// The bridge says so under an organisation's settings. It then hears none of the hooks' events,
    /// sees no attachment or instruction, and can refuse a call but neither ask nor allow.
    #[serde(default)]
    pub is_limited: bool,
    /// The bridge adds the name of its build to the events that pass through it.
    #[serde(default)]
    garim_bridge: Value,
}

impl Common {
    /// Whether the bridge has taken this event over. A bridge of another build counts for nothing.
    pub fn has_passed_the_bridge(&self) -> bool {
        self.garim_bridge == super::bridge::BUILD
    }

    pub fn into_facts(self) -> Facts {
        Facts {
            conversation: self.session_id,
            agent: self.agent_id,
            folder: self.cwd.unwrap_or_default(),
            project: self.root,
            transcript: self.transcript_path,
            mode: self.permission_mode,
            tool: self.tool_name.unwrap_or_default(),
            call: self.tool_use_id,
        }
    }
}

#[derive(Deserialize)]
pub struct SessionStart {
    pub source: Option<Start>,
    pub seconds_since_last_response: Option<f64>,
}

/// How a conversation starts.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    Startup,
    Clear,
    Resume,
    Fork,
    /// It goes on from a summary.
    Compact,
    #[serde(other)]
    Other,
}

/// Parts a prompt into the notes that an editor's extension has put first, and what the person typed.
pub fn notes_and_typing(prompt: &str) -> (&str, &str) {
    const NOTES: [&str; 3] = ["ide_opened_file", "ide_selection", "ide_diagnostics"];
    if !NOTES.iter().any(|name| prompt.trim_start().starts_with(&format!("<{name}>"))) {
        return ("", prompt);
    }
    // A selection may hold the end of a note, so the last one counts.
    let end_of = |name: &&str| {
        let closing = format!("</{name}>");
        prompt.rfind(&closing).map(|at| at + closing.len())
    };
    prompt.split_at(NOTES.iter().filter_map(end_of).max().unwrap_or(0))
}

#[derive(Deserialize)]
pub struct UserPromptSubmit {
    pub prompt: String,
    /// Pasted pictures and documents.
    #[serde(default)]
    pub attachments: Vec<IgnoredAny>,
}

impl UserPromptSubmit {
    pub fn has_attachments(&self) -> bool {
        !self.attachments.is_empty()
    }
}

#[derive(Deserialize)]
pub struct PreCompact {
    pub custom_instructions: Option<String>,
}

/// A call as Claude wrote it, with what only the bridge knows of it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ToolCall {
    pub tool_name: String,
    pub tool_use_id: Option<String>,
    pub tool_input: Value,
    /// The sends that follow it in its reply.
    pub later: Vec<ToolCall>,
    /// Tells its reply from any other.
    pub reply: String,
    /// It is the call of a subagent that has a folder of its own.
    pub works_apart: bool,
    /// What Claude Code's own permissions say to it, once the bridge has been told to ask them.
    pub own_check: Option<super::bridge::Check>,
    /// The rest of the event, which the person's own rules may name.
    #[serde(flatten)]
    pub others: serde_json::Map<String, Value>,
}

#[derive(Deserialize)]
pub struct ToolResult {
    #[serde(default)]
    pub tool_input: Value,
    #[serde(default)]
    pub tool_response: Value,
}

#[derive(Deserialize)]
pub struct ToolFailure {
    #[serde(default)]
    pub tool_input: Value,
    #[serde(default)]
    pub error: Value,
}

#[derive(Deserialize)]
pub struct PostToolBatch {
    #[serde(default)]
    pub tool_calls: Vec<Finished>,
}

#[derive(Deserialize)]
pub struct Finished {
    pub tool_name: Option<String>,
    pub tool_use_id: Option<String>,
    #[serde(default)]
    pub tool_input: Value,
    #[serde(default)]
    pub tool_response: Value,
}

impl PostToolBatch {
    pub fn ids(&self) -> Vec<&str> {
        self.tool_calls.iter().filter_map(|call| call.tool_use_id.as_deref()).collect()
    }
}

#[derive(Deserialize)]
pub struct Stop {
    /// A hook has already kept this turn from ending.
    #[serde(default)]
    pub stop_hook_active: bool,
    pub last_assistant_message: Option<String>,
}

#[derive(Deserialize)]
pub struct MessageDisplay {
    pub delta: String,
}
