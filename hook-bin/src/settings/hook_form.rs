//! A hook as the fields of a form. Saving one changes those fields and no others.

use std::collections::BTreeMap;

use axum::http::{HeaderName, HeaderValue, Uri};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;

use crate::base::Message;
use crate::claude::hook::{Hook, MODEL_EVENTS, TOOL_EVENTS, UNMATCHED_EVENTS};
use crate::guard::matcher::Matcher;
use crate::msg;

/// Stands in the place of a value that may be a secret.
pub const HIDDEN: &str = "••••••";

/// Each type of handler that has a form, with the keys that belong to it. The first is its text.
const TYPES: [(&str, &[&str]); 4] = [
    ("command", &["command", "args", "shell", "async", "asyncRewake", "onFailure"]),
    ("http", &["url", "headers", "allowedEnvVars", "onFailure"]),
    ("prompt", &["prompt", "model", "continueOnBlock"]),
    ("agent", &["prompt", "model"]),
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct HookForm {
    pub event: String,
    pub matcher: String,
    pub r#type: String,
    /// The command, the address or the prompt.
    pub text: String,
    /// One `Name: value` to a line. A value that is shown as dots stays as it is.
    pub headers: String,
    pub model: String,
    /// In seconds.
    pub timeout: String,
    pub is_async: bool,
}

fn keys_of(kind: &str) -> &'static [&'static str] {
    TYPES.iter().find(|(own, _)| *own == kind).map_or(&[], |(_, keys)| keys)
}

impl HookForm {
    pub fn of(hook: &Hook) -> Self {
        let headers = hook.handler["headers"].as_object().into_iter().flatten();
        Self {
            event: hook.event.clone(),
            matcher: hook.matcher().to_owned(),
            r#type: hook.text("type").to_owned(),
            text: keys_of(hook.text("type")).first().map_or("", |key| hook.text(key)).to_owned(),
            headers: headers.map(|(name, _)| format!("{name}: {HIDDEN}\n")).collect(),
            model: hook.text("model").to_owned(),
            timeout: hook.handler["timeout"]
                .as_number()
                .map(ToString::to_string)
                .unwrap_or_default(),
            is_async: hook.is_async(),
        }
    }

    /// What is wrong in the form, by the name of the field.
    pub fn faults(&self) -> BTreeMap<&'static str, Message> {
        let hook = self.applied_to(None);
        let kind = self.r#type.as_str();
        let can_run = match kind {
            "prompt" | "agent" => hook.is_among(TOOL_EVENTS) || hook.is_among(MODEL_EVENTS),
            "http" => !hook.is_among("SessionStart Setup"),
            _ => !kind.is_empty(),
        };
        let faults = [
            ("event", "empty", self.event.is_empty()),
            ("matcher", "matcher", !Matcher::new(hook.matcher()).is_valid_in_claude_code()),
            ("type", "type", !can_run),
            ("text", "address", kind == "http" && !is_a_web_address(self.text.trim())),
            ("text", "empty", !keys_of(kind).is_empty() && self.text.trim().is_empty()),
            ("headers", "header", kind == "http" && !self.header_lines().all(is_a_header)),
            ("timeout", "timeout", !self.timeout.trim().is_empty() && self.seconds().is_none()),
        ];
        let found = faults.into_iter().filter(|(.., is_found)| *is_found);
        found.map(|(field, fault, _)| (field, msg!("hook-fault", fault = fault))).collect()
    }

    fn header_lines(&self) -> impl Iterator<Item = &str> {
        self.headers.lines().filter(|line| !line.trim().is_empty())
    }

    /// A value that is still shown as dots is taken from the old headers.
    fn headers_in_place_of(&self, old: &Value) -> Map<String, Value> {
        let mut headers = Map::new();
        for (name, typed) in self.header_lines().filter_map(|line| line.split_once(':')) {
            let name = name.trim();
            let value = match old.get(name) {
                Some(kept) if typed.trim() == HIDDEN => kept.clone(),
                _ => typed.trim().into(),
            };
            headers.insert(name.to_owned(), value);
        }
        headers
    }

    fn seconds(&self) -> Option<Value> {
        let seconds: Value = self.timeout.trim().parse().ok()?;
        (seconds.as_f64()? > 0.0).then_some(seconds)
    }

    /// The hook with what was changed in the form, or a new one.
    pub fn applied_to(&self, old: Option<&Hook>) -> Hook {
        let blank =
            Hook { is_on: true, event: String::new(), group: Map::new(), handler: json!({}) };
        let mut hook = old.cloned().unwrap_or(blank);
        let was = Self::of(&hook);
        let keys = keys_of(&self.r#type);
        let mut handler = hook.handler.as_object().cloned().unwrap_or_default();
        // The keys of its former type go, and those that the form does not know stay.
        let former_keys = keys_of(&was.r#type);
        handler
            .retain(|key, _| keys.contains(&key.as_str()) || !former_keys.contains(&key.as_str()));

        let text = |text: &str| Some(text.trim()).filter(|text| !text.is_empty()).map(Value::from);
        let headers = self.headers_in_place_of(&hook.handler["headers"]);
        let is_retyped = self.r#type != was.r#type;
        let fields = [
            ("type", is_retyped, text(&self.r#type)),
            (keys.first().unwrap_or(&""), is_retyped || self.text != was.text, text(&self.text)),
            ("headers", self.headers != was.headers, (!headers.is_empty()).then(|| headers.into())),
            ("model", self.model != was.model, text(&self.model)),
            ("timeout", self.timeout != was.timeout, self.seconds()),
            ("async", self.is_async != was.is_async, self.is_async.then_some(true.into())),
            ("asyncRewake", self.is_async != was.is_async, None),
        ];
        for (key, is_changed, value) in fields {
            if is_changed && (keys.contains(&key) || matches!(key, "type" | "timeout")) {
                put(&mut handler, key, value);
            }
        }
        hook.handler = handler.into();
        hook.event.clone_from(&self.event);
        if self.matcher != was.matcher || self.event != was.event {
            let matcher = if hook.is_among(UNMATCHED_EVENTS) { None } else { text(&self.matcher) };
            put(&mut hook.group, "matcher", matcher);
        }
        hook
    }
}

fn is_a_web_address(typed: &str) -> bool {
    let Ok(address) = typed.parse::<Uri>() else { return false };
    matches!(address.scheme_str(), Some("http" | "https"))
        && address.host().is_some_and(|host| !host.is_empty())
        && has_a_usable_port(&address)
}

fn is_a_header(line: &str) -> bool {
    let Some((name, value)) = line.split_once(':') else { return false };
    let is_a_value = value.is_ascii() && value.parse::<HeaderValue>().is_ok();
    name.trim().parse::<HeaderName>().is_ok() && (is_a_value || value.trim() == HIDDEN)
}

/// Whether its port is a number, or it names none. `Uri` reads any other port as none.
fn has_a_usable_port(address: &Uri) -> bool {
    let authority = address.authority().map_or("", |authority| authority.as_str());
    address.port().is_some() || authority.ends_with(address.host().unwrap_or_default())
}

fn put(fields: &mut Map<String, Value>, key: &str, value: Option<Value>) {
    match value {
        Some(value) => fields.insert(key.to_owned(), value),
        None => fields.shift_remove(key),
    };
}
