//! The entries over which Claude Code drops a whole settings file. Each was tried on the pinned client.

use serde_json::{Value, json};

/// A type or a choice of words, and the settings that must have it.
const TYPES: &str = include_str!("setting-types.txt");
/// A malformed hook for any other event is skipped by itself.
const STRICT_EVENTS: [&str; 2] = ["PreToolUse", "PermissionRequest"];

pub struct Wrong {
    /// A JSON pointer.
    pub place: String,
    /// What was plainly meant.
    pub meant: Option<Value>,
}

pub fn first_wrong(settings: &Value) -> Option<Wrong> {
    let in_event = |event: &&str| in_hooks(settings, format!("/hooks/{event}"));
    in_types(settings)
        .or_else(|| in_status_line(settings))
        .or_else(|| in_plugins(settings))
        .or_else(|| STRICT_EVENTS.iter().find_map(in_event))
}

fn in_types(settings: &Value) -> Option<Wrong> {
    for (kind, keys) in TYPES.lines().filter_map(|line| line.split_once(": ")) {
        for key in keys.split(' ') {
            let place = format!("/{}", key.replace('.', "/"));
            if let Some(wrong) = check(settings, place, kind) {
                return Some(wrong);
            }
        }
    }
    None
}

fn in_status_line(settings: &Value) -> Option<Wrong> {
    let line = settings.get("statusLine")?;
    let is_whole = line.get("type").is_some() && line.get("command").is_some();
    if is_whole { None } else { Some(wrong("/statusLine".into())) }
}

fn wrong(place: String) -> Wrong {
    Wrong { place, meant: None }
}

fn fits(value: &Value, kind: &str) -> bool {
    match kind {
        "string" => value.is_string(),
        "boolean" => value.is_boolean(),
        "number" => value.is_number(),
        "positive" => value.as_f64().is_some_and(|number| number > 0.0),
        "count" => value.as_f64().is_some_and(|number| number > 0.0 && number.fract() == 0.0),
        "object" => value.is_object(),
        "array" => value.is_array(),
        "strings" => value.as_array().is_some_and(|items| items.iter().all(Value::is_string)),
        words => words.split('|').any(|word| value == word),
    }
}

/// Checks the type of the setting at this place. One that is absent is right.
fn check(settings: &Value, place: String, kind: &str) -> Option<Wrong> {
    let value = settings.pointer(&place).filter(|value| !fits(value, kind))?;
    let unquoted = value.as_str().and_then(|text| text.trim().to_lowercase().parse().ok());
    let listed = value.is_string().then(|| json!([value]));
    let switched_on = (value == true && kind == "disable").then(|| json!(kind));
    let mut guesses = [unquoted, listed, switched_on].into_iter().flatten();
    Some(Wrong { place, meant: guesses.find(|meant| fits(meant, kind)) })
}

fn in_plugins(settings: &Value) -> Option<Wrong> {
    let mut plugins =
        settings["enabledPlugins"].as_object()?.iter().filter(|(_, on)| on.is_string());
    plugins.find_map(|(name, _)| {
        // This is how a JSON pointer escapes a key.
        let key = name.replace('~', "~0").replace('/', "~1");
        check(settings, format!("/enabledPlugins/{key}"), "boolean")
    })
}

/// The place of each item in the list at this place.
fn items<'a>(settings: &Value, list: &'a str) -> impl Iterator<Item = String> + use<'a> {
    let count = settings.pointer(list).and_then(Value::as_array).map_or(0, Vec::len);
    (0..count).map(move |at| format!("{list}/{at}"))
}

fn in_hooks(settings: &Value, event: String) -> Option<Wrong> {
    let in_group = |group: String| {
        let fields = settings.pointer(&group)?;
        // Without its matcher, a hook would run for every tool.
        if !fields["hooks"].is_array()
            || fields.get("matcher").is_some_and(|matcher| !matcher.is_string())
        {
            return Some(wrong(group));
        }
        items(settings, &format!("{group}/hooks")).find_map(|handler| in_handler(settings, handler))
    };
    let found = items(settings, &event).find_map(in_group);
    found.or_else(|| check(settings, event, "array").map(|found| wrong(found.place)))
}

fn in_handler(settings: &Value, place: String) -> Option<Wrong> {
    let handler = settings.pointer(&place)?;
    let is_whole = match handler["type"].as_str() {
        Some("command") => handler["command"].is_string(),
        Some("http") => handler["url"].as_str().is_some_and(|url| url.contains("://")),
        Some("prompt" | "agent") => handler["prompt"].is_string(),
        Some("mcp_tool") => true,
        _ => false,
    };
    if !is_whole {
        return Some(wrong(place));
    }
    let fields = [("timeout", "positive"), ("async", "boolean"), ("args", "strings")];
    fields.iter().find_map(|(field, kind)| check(settings, format!("{place}/{field}"), kind))
}
