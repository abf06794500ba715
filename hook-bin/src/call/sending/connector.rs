//! Sends and uploads by an MCP tool, going by its name and its arguments.

use serde_json::Value;

use super::send::Sending;
use crate::base::words_of_a_name;
use crate::base::{is_among, mentions};
use crate::call::addresses;
use crate::call::tool_name::{self, Effect, has};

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

/// A field anywhere in a tool's input.
struct Field<'a> {
    /// The words of its name.
    name: Vec<String>,
    value: &'a Value,
}

/// A connector's call, with every field of its input, however deep.
struct Request<'a> {
    /// The words of the tool's name.
    name: Vec<String>,
    effect: Effect,
    fields: Vec<Field<'a>>,
}

/// `None` if the call sends nothing.
pub fn read(tool: &str, input: &Value) -> Option<Sending> {
    let request = Request::of(tool, input);
    if request.effect == Effect::Other && request.is_named(PRESSING) {
        // Nobody can tell what a page's Send button sends.
        let unknown = Sending { has_attachment: true, ..Sending::default() };
        return request.presses_send().then_some(unknown);
    }
    if !request.sends() {
        return None;
    }
    let mut recipients = Vec::new();
    collect_recipients(input, false, &mut recipients);
    let is_a_stored_draft = request.is_named("draft drafts") && request.has_set("id");
    let replies_to_others = request.is_named("reply")
        && (request.is_named("all") || request.has_set("all") || !request.has_set("to"));
    let has_unseen = request.answers_others()
        || is_a_stored_draft
        || replies_to_others
        || request.has_set("raw list audience group");
    let has_attachment = is_a_stored_draft
        || request.is_named("forward share file files")
        || request.has_set("attachment attachments attach file files raw");
    Some(Sending { recipients, has_unseen, has_attachment })
}

/// What may be the paths of files that a call takes from this computer.
pub fn uploaded<'a>(tool: &str, input: &'a Value, sends: bool) -> Vec<&'a str> {
    let request = Request::of(tool, input);
    if request.effect == Effect::Reads {
        return Vec::new();
    }
    let takes_files = sends || request.is_named("upload attach attachment import publish draft");
    let mut paths = Vec::new();
    for Field { name, value } in request.fields {
        let is_a_source = has(&name, "local upload attachment attachments")
            || value.as_str().is_some_and(|text| text.starts_with("file://"))
            || takes_files && has(&name, "path paths file files filepath filename source image");
        if is_a_source {
            let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let texts = values.iter().filter_map(Value::as_str);
            paths.extend(texts.map(|path| path.trim_start_matches("file://")));
        }
    }
    paths
}

impl<'a> Request<'a> {
    fn of(tool: &str, input: &'a Value) -> Self {
        let mut fields = Vec::new();
        collect_fields(input, &mut fields);
        Self { name: tool_name::words(tool, input), effect: tool_name::effect(tool, input), fields }
    }

    fn is_named(&self, list: &str) -> bool {
        has(&self.name, list)
    }

    /// Whether a field with one of these words in its name is true or has something in it.
    fn has_set(&self, list: &str) -> bool {
        self.fields.iter().any(|Field { name, value }| {
            has(name, list) && !has(name, "removed include can") && is_set(value)
        })
    }

    /// The state of the field that is named `word`, perhaps with some of `other_words`, if there is one.
    fn switch(&self, word: &str, other_words: &str) -> Option<bool> {
        let is_it = |field: &&Field| {
            has(&field.name, word)
                && field.name.iter().all(|own| own == word || is_among(other_words, own))
        };
        self.fields.iter().find(is_it).map(|field| is_set(field.value))
    }

    fn sends(&self) -> bool {
        let is_told_to_send = self.switch("send", "now immediately auto");
        match self.effect {
            Effect::Reads => false,
            Effect::Sends if self.is_named("draft drafts") => true,
            Effect::Sends => {
                self.switch("draft", "is as save only") != Some(true)
                    && is_told_to_send != Some(false)
            }
            Effect::Other => {
                is_told_to_send == Some(true)
                    || self.has_set(INVITED)
                    || self.forwards()
                    || self.answers_others()
            }
        }
    }

    /// For a call that changes a setting, whether it leaves it on.
    fn switches_on(&self) -> bool {
        !self.is_named("delete remove disable")
            && self.switch("enabled", "is") != Some(false)
            && self.switch("status", "") != Some(false)
            && self.switch("enable", "auto reply") != Some(false)
    }

    /// Whether it makes the mailbox forward mail by itself.
    fn forwards(&self) -> bool {
        let is_a_forwarding_rule =
            self.is_named("filter filters rule rules settings") && self.has_set(FORWARDING);
        self.switches_on()
            && !self.is_named("port navigate go")
            && (self.is_named("forwarding autoforward") || is_a_forwarding_rule)
    }

    /// Whether it answers people whom it does not name: by an away message, or about a meeting.
    fn answers_others(&self) -> bool {
        let cancels_with_a_note = self.is_named("delete cancel") && self.has_set("comment");
        let answers_a_meeting = self.is_named("event invitation invite meeting")
            && (self.is_named("respond rsvp") || cancels_with_a_note);
        self.is_named(ANSWERING) && self.switches_on() || answers_a_meeting
    }

    fn presses_send(&self) -> bool {
        let says_send = |text: &str| {
            let mut words = text.split(|c: char| !c.is_alphanumeric());
            mentions(text, BUTTONS) || words.any(|word| word.eq_ignore_ascii_case("send"))
        };
        let texts = || self.fields.iter().filter_map(|field| field.value.as_str());
        let only_types = texts().any(|text| text == "type");
        !only_types && texts().any(says_send)
    }
}

fn collect_fields<'a>(value: &'a Value, found: &mut Vec<Field<'a>>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_fields(item, found)),
        Value::Object(fields) => {
            for (name, value) in fields {
                found.push(Field { name: words_of_a_name(name), value });
                collect_fields(value, found);
            }
        }
        _ => {}
    }
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Bool(is_true) => *is_true,
        Value::String(text) => {
            !text.is_empty() && !is_among("false no none disabled", &text.to_lowercase())
        }
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(fields) => fields.values().any(is_set),
        _ => false,
    }
}

/// `names_recipients` if the field that holds `value` is one for recipients.
fn collect_recipients(value: &Value, names_recipients: bool, found: &mut Vec<String>) {
    match value {
        Value::String(text) if names_recipients => found.extend(addresses::recipients(text)),
        Value::Number(number) if names_recipients => found.push(number.to_string()),
        Value::Array(items) => {
            items.iter().for_each(|item| collect_recipients(item, names_recipients, found));
        }
        Value::Object(fields) => {
            for (name, value) in fields {
                let name = words_of_a_name(name);
                if has(&name, "from sender criteria conditions removed") {
                    continue;
                }
                // As in `{"to": {"address": …}}`.
                let is_a_part_of_one = names_recipients && has(&name, "address id number");
                let is_for_recipients = (has(&name, TO) || is_a_part_of_one) && !has(&name, NOT_TO);
                collect_recipients(value, is_for_recipients, found);
            }
        }
        _ => {}
    }
}
