//! Sends and uploads by an MCP tool, going by its name and its arguments.

use serde_json::Value;

use super::send::Sending;
use crate::base::{is_among, mentions};
use crate::claude::tools;
use crate::guard::addresses;
use crate::guard::tool_name::{self, Effect};

/// In a field's name, these mean whom it goes to, unless it also has one of [`NOT_TO`].
const TO: &str = "to cc bcc recipient recipients attendee attendees invitees guests email emails phone channel \
    chat jid receiver with forward redirect forwarding";
const NOT_TO: &str =
    "from sender user reply account body subject type name criteria conditions removed";
const INVITED: &str = "attendee attendees invitees guests";
const FORWARDING: &str = "forward forwarding autoforward redirect";
/// The mailbox then answers whoever writes.
const ANSWERING: &str = "vacation autoreply autoresponder ooo";
const PRESSING: &str = "click press tap computer act";
const BUTTONS: &str = "보내기 전송 발송 寄出 傳送 發送 发送 送出";

/// A field anywhere in the input, with the words of its name.
type Field<'a> = (Vec<String>, &'a Value);

fn fields(value: &Value) -> Vec<Field<'_>> {
    match value {
        Value::Array(items) => items.iter().flat_map(fields).collect(),
        Value::Object(all) => all
            .iter()
            .flat_map(|(key, value)| [(tools::words(key), value)].into_iter().chain(fields(value)))
            .collect(),
        _ => Vec::new(),
    }
}

fn has(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_among(list, word))
}

fn is_on(value: &Value) -> bool {
    match value {
        Value::Bool(is_on) => *is_on,
        Value::String(text) => {
            !is_among("false no none disabled", &text.to_lowercase()) && !text.is_empty()
        }
        Value::Array(items) => items.iter().any(is_on),
        Value::Object(all) => all.values().any(is_on),
        _ => false,
    }
}

pub fn read(tool: &str, input: &Value) -> Option<Sending> {
    let (name, fields, effect) =
        (tool_name::words(tool, input), fields(input), tool_name::effect(tool, input));
    let field = |is_it: &dyn Fn(&[String]) -> bool| {
        fields.iter().find(|(key, _)| is_it(key)).map(|(_, value)| is_on(value))
    };
    let any_on = |list: &str| {
        fields
            .iter()
            .any(|(key, value)| has(key, list) && !has(key, "removed include can") && is_on(value))
    };
    let switch = |words: &str| {
        field(&|key| {
            !key.is_empty()
                && key.iter().all(|word| is_among(words, word))
                && has(key, words.split(' ').next().unwrap_or_default())
        })
    };
    let is_a_setting = !has(&name, "delete remove disable")
        && switch("enabled is") != Some(false)
        && switch("status") != Some(false)
        && switch("enable auto reply") != Some(false);
    let answers = has(&name, ANSWERING) && is_a_setting
        || has(&name, "event invitation invite meeting")
            && (has(&name, "respond rsvp") || has(&name, "delete cancel") && any_on("comment"));
    let is_told_to_send = switch("send now immediately auto");
    let sends = match effect {
        Effect::Reads => false,
        Effect::Sends if has(&name, "draft drafts") => true,
        Effect::Sends => {
            switch("draft is as save only") != Some(true) && is_told_to_send != Some(false)
        }
        Effect::Other if has(&name, PRESSING) => {
            return presses_send(&fields)
                .then(|| Sending { has_attachment: true, ..Sending::default() });
        }
        Effect::Other => {
            let forwards = is_a_setting
                && !has(&name, "port navigate go")
                && (has(&name, "forwarding autoforward")
                    || has(&name, "filter filters rule rules settings") && any_on(FORWARDING));
            is_told_to_send == Some(true) || any_on(INVITED) || forwards || answers
        }
    };
    let mut recipients = Vec::new();
    in_fields(input, false, &mut recipients);
    let is_stored = has(&name, "draft drafts") && any_on("id");
    let has_unseen = answers
        || is_stored
        || any_on("raw list audience group")
        || has(&name, "reply") && (has(&name, "all") || any_on("all") || !any_on("to"));
    let has_attachment = is_stored
        || has(&name, "forward share file files")
        || any_on("attachment attachments attach file files raw");
    sends.then_some(Sending { recipients, has_unseen, has_attachment })
}

fn presses_send(fields: &[Field]) -> bool {
    let is_send = |text: &str| {
        mentions(text, BUTTONS)
            || text
                .split(|c: char| !c.is_alphanumeric())
                .any(|word| word.eq_ignore_ascii_case("send"))
    };
    let is_typed = fields.iter().any(|(_, value)| **value == "type");
    !is_typed && fields.iter().any(|(_, value)| value.as_str().is_some_and(is_send))
}

fn in_fields(value: &Value, is_to: bool, found: &mut Vec<String>) {
    match value {
        Value::String(text) if is_to => found.extend(addresses::recipients(text)),
        Value::Number(number) if is_to => found.push(number.to_string()),
        Value::Array(items) => items.iter().for_each(|item| in_fields(item, is_to, found)),
        Value::Object(fields) => {
            for (key, value) in fields
                .iter()
                .map(|(key, value)| (tools::words(key), value))
                .filter(|(key, _)| !has(key, "from sender criteria conditions removed"))
            {
                let is_inherited = is_to && has(&key, "address id number");
                in_fields(value, (has(&key, TO) || is_inherited) && !has(&key, NOT_TO), found);
            }
        }
        _ => {}
    }
}

/// What may be the paths of files that it takes from this computer.
pub fn uploaded<'a>(tool: &str, input: &'a Value, sends: bool) -> Vec<&'a str> {
    let takes_files = sends
        || has(&tool_name::words(tool, input), "upload attach attachment import publish draft");
    let is_a_source = |(key, value): &Field| {
        let is_local = has(key, "local upload attachment attachments")
            || value.as_str().is_some_and(|text| text.starts_with("file://"));
        is_local || takes_files && has(key, "path paths file files filepath filename source image")
    };
    let sources = fields(input)
        .into_iter()
        .filter(|field| tool_name::effect(tool, input) != Effect::Reads && is_a_source(field));
    let values = sources
        .flat_map(|(_, value)| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    values.filter_map(Value::as_str).map(|path| path.trim_start_matches("file://")).collect()
}
