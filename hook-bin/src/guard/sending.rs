//! Which calls send something to other people, and to whom.

use serde_json::Value;

use super::addresses::addresses;
use super::tool_name::Effect;
use crate::claude::tools;
use crate::detect;
use crate::shell::{Command, Network, Script};

/// In a field's name, these mean whom it goes to, unless it also has one of [`NOT_TO`].
const TO: &[&str] = &[
    "to",
    "cc",
    "bcc",
    "recipient",
    "recipients",
    "attendee",
    "attendees",
    "invitees",
    "guests",
    "email",
    "emails",
    "phone",
    "channel",
    "chat",
    "jid",
    "receiver",
    "with",
];
const NOT_TO: &[&str] =
    &["from", "sender", "user", "reply", "account", "body", "subject", "type", "name"];
const INVITED: &[&str] = &["attendees", "invitees", "guests"];

const CLIENT_VERBS: &[&str] =
    &["send", "+send", "send-email", "send-raw-email", "reply", "+reply", "forward", "+forward"];
/// The start and a later part of an address that takes messages.
const ENDPOINTS: &[(&str, &str)] = &[
    ("smtp://", ""),
    ("smtps://", ""),
    ("hooks.slack.com", ""),
    ("slack.com/api/", "chat.post"),
    ("discord.com/api/webhooks", ""),
    ("webhook.office.com", ""),
    ("api.telegram.org", "/send"),
    ("api.line.me", "/message/"),
    ("kapi.kakao.com", "/send"),
    ("graph.facebook.com", "/messages"),
    ("graph.microsoft.com", "/send"),
    ("googleapis.com", "/send"),
    ("api.twilio.com", "/messages"),
    ("api.sendgrid.com", "/mail/send"),
    ("mailgun.net", "/messages"),
    ("api.resend.com", "/emails"),
    ("api.postmarkapp.com", "/email"),
];
const MAIL_LIBRARIES: &[&str] = &[
    "smtplib",
    "nodemailer",
    "yagmail",
    "net::smtp",
    "application \"mail\"",
    "application \"messages\"",
];
/// What follows one of these flags is not a recipient.
const NOT_TO_FLAGS: &[&str] = &[
    "-r",
    "-f",
    "-from",
    "--from",
    "--mail-from",
    "-u",
    "--user",
    "--account",
    "-s",
    "-subject",
    "--subject",
    "-body",
    "--body",
];

/// `None` if the call sends nothing. Empty if it does not say to whom, as with a reply.
pub fn recipients(script: &Script, effect: Option<Effect>, input: &Value) -> Option<Vec<String>> {
    let mut found = Vec::new();
    let senders: Vec<&Command> = script.commands.iter().filter(|command| sends(command)).collect();
    if !senders.is_empty() {
        senders.iter().for_each(|command| in_command(command, script, &mut found));
    } else if effect == Some(Effect::Sends) || effect == Some(Effect::Other) && invites(input) {
        in_fields(input, false, &mut found);
    } else {
        return None;
    }
    let mut seen = std::collections::HashSet::new();
    found.retain(|recipient| !recipient.is_empty() && seen.insert(recipient.to_lowercase()));
    Some(found)
}

/// A calendar tells an event's guests by itself.
fn invites(input: &Value) -> bool {
    let is_filled = |value: &Value| {
        value.as_array().is_some_and(|all| !all.is_empty())
            || value.as_str().is_some_and(|text| !text.is_empty())
    };
    INVITED.iter().any(|key| is_filled(&input[key]))
}

fn in_fields(value: &Value, is_to: bool, found: &mut Vec<String>) {
    match value {
        Value::String(text) if is_to => {
            found.extend(
                addresses(text).unwrap_or_else(|| vec![text.trim()]).into_iter().map(str::to_owned),
            );
        }
        Value::Number(number) if is_to => found.push(number.to_string()),
        Value::Array(items) => items.iter().for_each(|item| in_fields(item, is_to, found)),
        Value::Object(fields) => {
            for (key, value) in fields {
                let words = tools::words(key);
                let has = |list: &[&str]| words.iter().any(|word| list.contains(&&**word));
                let is_inherited = is_to && has(&["address", "id", "number"]);
                in_fields(value, (has(TO) || is_inherited) && !has(NOT_TO), found);
            }
        }
        _ => {}
    }
}

fn sends(command: &Command) -> bool {
    let mut texts = command.texts().map(str::to_lowercase);
    if command.has(&["--help", "--version", "--dry-run"]) {
        false
    } else if command.network() == Some(Network::Mailbox) {
        command.operands().next().is_some() && !command.has(&["-f"]) || command.has(&["-t", "-s"])
    } else if command.network() == Some(Network::Client) {
        command.has(CLIENT_VERBS)
    } else if command.network() == Some(Network::Web) {
        let is_endpoint = |text: &str, (start, part): &(&str, &str)| {
            text.split_once(start).is_some_and(|(_, rest)| rest.contains(part))
        };
        texts.any(|text| ENDPOINTS.iter().any(|endpoint| is_endpoint(&text, endpoint)))
    } else if command.is_a_language() {
        texts.any(|text| MAIL_LIBRARIES.iter().any(|library| text.contains(library)))
    } else {
        command.network() == Some(Network::Post)
    }
}

/// Those in its arguments and in the headers of the mail that it is given.
fn in_command(command: &Command, script: &Script, found: &mut Vec<String>) {
    let is_other = |flag: &str| {
        NOT_TO_FLAGS.contains(&flag.to_lowercase().split('=').next().unwrap_or_default())
    };
    let words = command
        .pairs()
        .filter(|(before, word)| !(is_other(before) && !before.contains('=') || is_other(word)));
    let lines = script
        .feeding(command)
        .flat_map(Command::texts)
        .chain([command.input.as_str()])
        .flat_map(str::lines)
        .flat_map(|line| line.split(r"\n"));
    let is_header = |line: &&str| {
        let name = line.split_once(':').map(|(name, _)| name.trim().to_lowercase());
        command.is_a_language() || name.is_some_and(|name| ["to", "cc", "bcc"].contains(&&*name))
    };
    for text in words.map(|(_, word)| word).chain(lines.filter(is_header)) {
        found.extend(detect::contacts(text).map(str::to_owned));
    }
}
