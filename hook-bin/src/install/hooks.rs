//! Garim's entries in a settings file: what they are, and adding or removing only them.

use std::path::Path;

use serde_json::{Map, Value, json};

use crate::base::json_text::JsonText;
use crate::base::{Message, Result};
use crate::claude::hook::{self, Hook};
use crate::claude::scopes;
use crate::msg;
use crate::settings::entry::Entry;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layers {
    HooksAndBridge,
    HooksOnly,
}

/// An install can do without this hook: the bridge hears of the event by itself, unless an
/// organisation limits it.
pub const SPARE: &str = "ConfigChange";

const EVENTS: [&str; 11] = [
    "SessionStart",
    "SubagentStart",
    "UserPromptSubmit",
    "PreToolUse",
    "PostToolUse",
    "PostToolUseFailure",
    "PostToolBatch",
    "Stop",
    "MessageDisplay",
    "PreCompact",
    SPARE,
];

/// Where Claude Code can be told to stop if `garim` is missing, crashes or hangs.
const FAIL_CLOSED: [&str; 4] = ["UserPromptSubmit", "PreToolUse", "PostToolBatch", "PreCompact"];

/// Longer than all of Garim's own deadlines together, so that it is Garim that says what failed.
pub const TIMEOUT_SECONDS: u32 = 60;

fn handler(event: &str, binary: &Path) -> Value {
    let mut handler = json!({
        "type": "command",
        "command": binary.to_string_lossy(),
        "args": ["hook"],
        "timeout": TIMEOUT_SECONDS,
    });
    if FAIL_CLOSED.contains(&event) {
        handler["onFailure"] = "block".into();
    }
    handler
}

fn is_current(hook: &Hook, binary: &Path) -> bool {
    hook.is_on && matches!(hook.matcher(), "" | "*") && hook.handler == handler(&hook.event, binary)
}

/// How many of Garim's hooks a settings file has.
pub fn count_in(text: Option<&str>) -> usize {
    Settings::parse(Path::new(""), text).map_or(0, |settings| settings.garims_hooks().len())
}

/// One of Claude Code's settings files, as far as Garim's hooks are concerned.
pub struct Settings {
    pub(super) json: JsonText,
}

impl Settings {
    /// `text` is `None` if there is no such file.
    pub fn parse(path: &Path, text: Option<&str>) -> Result<Self> {
        Ok(Self { json: JsonText::parse(path, text.unwrap_or_default())? })
    }

    pub fn into_string(self) -> String {
        self.json.into_string()
    }

    pub fn garims_hooks(&self) -> Vec<Hook> {
        hook::all(&self.json.value()).filter(Hook::is_garims).collect()
    }

    pub fn other_hooks(&self) -> Vec<Hook> {
        hook::all(&self.json.value()).filter(|hook| hook.is_on && !hook.is_garims()).collect()
    }

    /// The sentence that says what Garim leaves as it is.
    pub fn what_stays(&self) -> Message {
        let rules = scopes::rules(&self.json.value()).count();
        msg!("plan-stays", hooks = self.other_hooks().len(), rules = rules)
    }

    pub fn disables_hooks(&self) -> bool {
        self.json.value()["disableAllHooks"] == true
    }

    /// Leaves exactly one current entry for each event, and returns the events that lacked one.
    pub fn install(&mut self, binary: &Path) -> Result<Vec<&'static str>> {
        let mut missing = EVENTS.to_vec();
        for hook in self.garims_hooks() {
            if missing.contains(&hook.event.as_str()) && is_current(&hook, binary) {
                missing.retain(|event| *event != hook.event);
            } else {
                Entry::Hook(hook).remove_from(&mut self.json);
            }
        }
        for event in &missing {
            let handler = handler(event, binary);
            let hook = Hook { is_on: true, event: (*event).to_owned(), group: Map::new(), handler };
            Entry::Hook(hook).add_to(&mut self.json)?;
        }
        Ok(missing)
    }

    pub fn uninstall(&mut self) {
        for hook in self.garims_hooks() {
            Entry::Hook(hook).remove_from(&mut self.json);
        }
    }
}
