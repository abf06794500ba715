//! Hooks as a settings file lists them: by event, in groups under a matcher.

use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use crate::base::{Message, is_among};
use crate::guard::matcher::Matcher;
use crate::msg;

/// The keys that hold hooks. Claude Code has no switch for one hook, and ignores the second key.
pub const ON: &str = "hooks";
pub const OFF: &str = "hooksSwitchedOff";

/// The events whose matcher is tested on a tool's name.
pub const TOOL_EVENTS: &str =
    "PreToolUse PostToolUse PostToolUseFailure PermissionRequest PermissionDenied";
/// Those on which a matcher has no effect.
pub const UNMATCHED_EVENTS: &str = "UserPromptSubmit Stop PostToolBatch MessageDisplay \
    TeammateIdle TaskCreated TaskCompleted WorktreeCreate WorktreeRemove CwdChanged";
const OTHER_EVENTS: &str = "Notification SessionStart SessionEnd SubagentStart SubagentStop \
    StopFailure Interrupt UserPromptExpansion PreCompact PostCompact PreModelSwitch \
    PostModelSwitch Setup Elicitation ElicitationResult ConfigChange InstructionsLoaded \
    FileChanged DirectoryAdded PreSkillShellCommand";
/// Those that can ask a model, by a `prompt` or an `agent` handler, besides the tool events.
pub const MODEL_EVENTS: &str = "UserPromptSubmit UserPromptExpansion PostToolBatch Stop \
    SubagentStop TaskCreated TaskCompleted TeammateIdle";

pub fn events() -> impl Iterator<Item = &'static str> {
    [TOOL_EVENTS, UNMATCHED_EVENTS, OTHER_EVENTS].into_iter().flat_map(str::split_whitespace)
}

/// One handler, and all that decides when it runs.
#[derive(Clone, Debug, PartialEq)]
pub struct Hook {
    pub is_on: bool,
    pub event: String,
    /// The group's fields, such as `matcher`, without its list of handlers.
    pub group: Map<String, Value>,
    pub handler: Value,
}

/// Each hook in a settings file, with the index of its group and its own.
pub fn placed(settings: &Value) -> Vec<(Hook, [usize; 2])> {
    fn items(list: &Value) -> impl Iterator<Item = (usize, &Value)> {
        list.as_array().into_iter().flatten().enumerate()
    }
    let mut hooks = Vec::new();
    for (key, is_on) in [(ON, true), (OFF, false)] {
        for (event, groups) in settings[key].as_object().into_iter().flatten() {
            for (at, fields) in items(groups) {
                let mut group = fields.as_object().cloned().unwrap_or_default();
                group.shift_remove("hooks");
                for (index, handler) in items(&fields["hooks"]) {
                    let hook = Hook {
                        is_on,
                        event: event.clone(),
                        group: group.clone(),
                        handler: handler.clone(),
                    };
                    hooks.push((hook, [at, index]));
                }
            }
        }
    }
    hooks
}

pub fn all(settings: &Value) -> impl Iterator<Item = Hook> + use<> {
    placed(settings).into_iter().map(|(hook, _)| hook)
}

impl Hook {
    /// Finds it again after the file has changed around it.
    pub fn id(&self) -> String {
        let whole = json!([self.is_on, self.event, self.group, self.handler]);
        hex::encode(&Sha256::digest(whole.to_string())[..8])
    }

    pub fn key(&self) -> &'static str {
        if self.is_on { ON } else { OFF }
    }

    pub fn is_among(&self, events: &str) -> bool {
        is_among(events, &self.event)
    }

    pub fn matcher(&self) -> &str {
        self.group.get("matcher").and_then(Value::as_str).unwrap_or_default()
    }

    pub fn text(&self, field: &str) -> &str {
        self.handler[field].as_str().unwrap_or_default()
    }

    pub fn is_garims(&self) -> bool {
        matches!(self.text("command").rsplit(['/', '\\']).next(), Some("garim" | "garim.exe"))
            && self.handler["args"] == json!(["hook"])
    }

    /// Claude Code does not wait for such a hook, so it can decide nothing.
    pub fn is_async(&self) -> bool {
        self.handler["async"] == true || self.handler["asyncRewake"] == true
    }

    /// Whether it hands the model a tool's input or result, past Garim.
    pub fn shows_the_model_values(&self) -> bool {
        self.is_on
            && matches!(self.text("type"), "prompt" | "agent")
            && (self.is_among(TOOL_EVENTS) || self.event == "PostToolBatch")
    }

    pub fn runs_on(&self, event: &str, tool: &str) -> bool {
        self.is_on && self.event == event && Matcher::new(self.matcher()).in_claude_code(tool)
    }

    /// The program and its arguments, unless it takes a shell to tell.
    pub fn words(&self) -> Option<Vec<String>> {
        let command = self.text("command");
        match self.handler["args"].as_array() {
            Some(rest) => {
                let rest = rest.iter().filter_map(Value::as_str);
                Some([command].into_iter().chain(rest).map(str::to_owned).collect())
            }
            None if cfg!(windows) => shlex::split(&command.replace('\\', "/")),
            None => shlex::split(command),
        }
    }

    pub fn when(&self) -> Message {
        let event = msg!("hook-event", event = &self.event);
        match Matcher::new(self.matcher()) {
            Matcher::All => event,
            _ => msg!("hook-matched", event = event, matcher = self.matcher()),
        }
    }

    pub fn what(&self) -> Message {
        let text = match self.text("type") {
            "command" if self.handler["args"].is_array() => {
                self.words().unwrap_or_default().join(" ")
            }
            "command" => self.text("command").to_owned(),
            "http" => self.text("url").to_owned(),
            "prompt" | "agent" => self.text("prompt").to_owned(),
            "mcp_tool" => format!("{} › {}", self.text("server"), self.text("tool")),
            other => other.to_owned(),
        };
        msg!("hook-handler", type = self.text("type"), text = text)
    }

    pub fn in_words(&self) -> Message {
        msg!("hook-sentence", when = self.when(), what = self.what())
    }
}
