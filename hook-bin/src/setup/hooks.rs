//! Garim's entries in a settings file: what they are, and adding or removing only them.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::json_text::JsonText;
use super::json_text::Step::{Index, Key};
use crate::base::{Error, Result};

pub const EVENTS: [&str; 9] = [
    "SessionStart",
    "SubagentStart",
    "UserPromptSubmit",
    "PreToolUse",
    "PostToolUse",
    "PostToolUseFailure",
    "PostToolBatch",
    "Stop",
    "MessageDisplay",
];

/// Where Claude Code can be told to stop if `garim` is missing, crashes or hangs.
const FAIL_CLOSED: [&str; 3] = ["UserPromptSubmit", "PreToolUse", "PostToolBatch"];

/// Longer than all of Garim's own deadlines together, so that it is Garim that says what failed.
const TIMEOUT_SECONDS: u32 = 60;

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

/// One handler in the file.
struct Entry {
    event: String,
    group: usize,
    index: usize,
    matches_all: bool,
    handler: Value,
}

impl Entry {
    fn is_garims(&self) -> bool {
        let command = self.handler["command"].as_str().unwrap_or_default();
        matches!(command.rsplit(['/', '\\']).next(), Some("garim" | "garim.exe"))
            && self.handler["args"] == json!(["hook"])
    }

    fn is_current(&self, binary: &Path) -> bool {
        EVENTS.contains(&&*self.event)
            && self.matches_all
            && self.handler == handler(&self.event, binary)
    }
}

/// How many of Garim's hooks a settings file has.
pub fn count_in(text: Option<&str>) -> usize {
    Settings::parse(Path::new(""), text).map_or(0, |settings| settings.garims_hooks())
}

pub struct Settings {
    path: PathBuf,
    json: JsonText,
}

impl Settings {
    /// `text` is `None` if there is no such file.
    pub fn parse(path: &Path, text: Option<&str>) -> Result<Self> {
        Ok(Self { path: path.to_owned(), json: JsonText::parse(path, text.unwrap_or_default())? })
    }

    pub fn into_string(self) -> String {
        self.json.into_string()
    }

    pub fn garims_hooks(&self) -> usize {
        self.entries().iter().filter(|entry| entry.is_garims()).count()
    }

    /// The events of everyone else's hooks, one for each hook.
    pub fn other_hooks(&self) -> Vec<String> {
        self.entries()
            .into_iter()
            .filter(|entry| !entry.is_garims())
            .map(|entry| entry.event)
            .collect()
    }

    pub fn permission_rules(&self) -> usize {
        let permissions = &self.json.value()["permissions"];
        ["allow", "ask", "deny"]
            .iter()
            .filter_map(|list| permissions[list].as_array())
            .map(Vec::len)
            .sum()
    }

    pub fn disables_hooks(&self) -> bool {
        self.json.value()["disableAllHooks"] == true
    }

    /// Leaves exactly one current entry for each event, and returns how many it had to add.
    pub fn install(&mut self, binary: &Path) -> Result<usize> {
        self.check_shape()?;
        self.remove_where(|entry, earlier| {
            !entry.is_current(binary)
                || earlier.iter().any(|other| other.is_garims() && other.event == entry.event)
        });
        let present: Vec<Entry> = self.entries().into_iter().filter(Entry::is_garims).collect();
        let missing =
            EVENTS.iter().filter(|event| present.iter().all(|entry| entry.event != **event));
        for event in missing.clone() {
            let group = json!({ "hooks": [handler(event, binary)] });
            match self.json.value().get("hooks").map(|hooks| hooks.get(event)) {
                None => self.json.append(&[], Some("hooks"), &json!({ *event: [group] })),
                Some(None) => self.json.append(&[Key("hooks")], Some(event), &json!([group])),
                Some(Some(_)) => self.json.append(&[Key("hooks"), Key(event)], None, &group),
            }
        }
        Ok(missing.count())
    }

    pub fn uninstall(&mut self) {
        self.remove_where(|_, _| true);
    }

    /// Removes those of Garim's entries that `unwanted` picks, given the entries before each, and
    /// the lists and objects that this leaves empty.
    fn remove_where(&mut self, unwanted: impl Fn(&Entry, &[Entry]) -> bool) {
        loop {
            let entries = self.entries();
            let picked = (0..entries.len())
                .find(|&at| entries[at].is_garims() && unwanted(&entries[at], &entries[..at]));
            let Some(entry) = picked.map(|at| &entries[at]) else { return };
            let path = [
                Key("hooks"),
                Key(&entry.event),
                Index(entry.group),
                Key("hooks"),
                Index(entry.index),
            ];
            // The handler, then its group, its event and `hooks` itself.
            let _ = [5, 3, 2, 1].into_iter().all(|depth| self.json.remove(&path[..depth]));
        }
    }

    fn check_shape(&self) -> Result<()> {
        let root = self.json.value();
        let is_wrong =
            |event: &&&str| root["hooks"].get(event).is_some_and(|groups| !groups.is_array());
        let place = if !root.is_object() {
            "{ }".to_owned()
        } else if root.get("hooks").is_some_and(|hooks| !hooks.is_object()) {
            "hooks".to_owned()
        } else if let Some(event) = EVENTS.iter().find(is_wrong) {
            format!("hooks.{event}")
        } else {
            return Ok(());
        };
        Err(Error::SettingsShape { path: self.path.clone(), place })
    }

    fn entries(&self) -> Vec<Entry> {
        let root = self.json.value();
        let items =
            |list: &Value| list.as_array().cloned().unwrap_or_default().into_iter().enumerate();
        let mut entries = Vec::new();
        for (event, groups) in root["hooks"].as_object().into_iter().flatten() {
            for (group, fields) in items(groups) {
                let matches_all = matches!(fields["matcher"].as_str(), None | Some("" | "*"));
                for (index, handler) in items(&fields["hooks"]) {
                    entries.push(Entry {
                        event: event.clone(),
                        group,
                        index,
                        matches_all,
                        handler,
                    });
                }
            }
        }
        entries
    }
}
