//! A permission rule as the parts of a sentence, for a form and for reading.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use super::rule::{List, Rule, host_in};
use crate::base::{Message, name_of};
use crate::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    CommandStart,
    Command,
    AnyCommand,
    Read,
    Edit,
    Site,
    Search,
    Connector,
    /// The text is the whole rule.
    Written,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Sentence {
    pub list: List,
    pub subject: Subject,
    pub text: String,
}

impl Sentence {
    pub fn of(list: List, rule: &str) -> Self {
        let sentence = |subject, text: &str| Self { list, subject, text: text.to_owned() };
        let Ok(Rule { tool, content, .. }) = Rule::parse(list, rule) else {
            return sentence(Subject::Written, rule);
        };
        let path = content.and_then(path_as_typed);
        let start = content.and_then(|text| text.strip_suffix(" *").or(text.strip_suffix(":*")));
        match (tool, content, path.as_deref(), start) {
            ("Bash", None, ..) => sentence(Subject::AnyCommand, ""),
            ("Bash", _, _, Some(start)) => sentence(Subject::CommandStart, start),
            ("Bash", Some(command), ..) => sentence(Subject::Command, command),
            ("Read", _, Some(path), _) => sentence(Subject::Read, path),
            ("Edit", _, Some(path), _) => sentence(Subject::Edit, path),
            ("WebFetch", Some(site), ..) => sentence(Subject::Site, host_in(site)),
            ("WebSearch", None, ..) => sentence(Subject::Search, ""),
            (_, None, ..) if tool.starts_with("mcp__") => {
                sentence(Subject::Connector, &tool["mcp__".len()..])
            }
            _ => sentence(Subject::Written, rule),
        }
    }

    /// The rule to write, or what is wrong with it.
    pub fn rule(&self) -> Result<String, Message> {
        let text = self.text.trim();
        let rule = match self.subject {
            Subject::AnyCommand => "Bash".to_owned(),
            Subject::Search => "WebSearch".to_owned(),
            _ if text.is_empty() => return Err(msg!("rule-fault", fault = "empty")),
            Subject::CommandStart => format!("Bash({} *)", text.trim_end_matches(" *")),
            Subject::Command => format!("Bash({text})"),
            Subject::Read => format!("Read({})", pattern(text)),
            Subject::Edit => format!("Edit({})", pattern(text)),
            Subject::Site => format!("WebFetch(domain:{})", host_in(text)),
            Subject::Connector => format!("mcp__{}", text.trim_start_matches("mcp__")),
            Subject::Written => text.to_owned(),
        };
        Rule::parse(self.list, &rule)?;
        Ok(rule)
    }

    pub fn in_words(&self) -> Message {
        let of = |sentence: &Self| {
            msg!("rule-subject", subject = name_of(sentence.subject), text = sentence.text.trim())
        };
        // The form has no subject of its own for PowerShell, whose rules read like those for Bash.
        let after_the_tool = self.text.strip_prefix("PowerShell");
        let in_bash = after_the_tool.map(|rest| Self::of(self.list, &format!("Bash{rest}")));
        let subject = match in_bash {
            Some(twin) if self.subject == Subject::Written && twin.subject != Subject::Written => {
                msg!("rule-in-powershell", subject = of(&twin))
            }
            _ => of(self),
        };
        msg!("rule-sentence", list = self.list.key(), subject = subject)
    }
}

/// What a person would type in the form to get this pattern, if anything gives it.
fn path_as_typed(written: &str) -> Option<String> {
    let path = match written.strip_prefix('/') {
        Some(rest) if rest.starts_with('/') => rest,
        // One slash starts a path at the settings' own folder, which the form does not offer.
        Some(_) => return None,
        None => written,
    };
    let typed = path.replace("[[]", "[");
    let gives_it = pattern(&typed).trim_start_matches('/') == written.trim_start_matches('/');
    gives_it.then_some(typed)
}

/// In a rule a whole path starts with two slashes, and a drive is its first folder.
/// Only `*` and `?` stand for anything but themselves. Claude Code compares composed letters.
pub fn pattern(path: &str) -> String {
    let is_a_quote = |c: char| "\"'“”‘’".contains(c);
    let path = if path.starts_with(is_a_quote) { path.trim_matches(is_a_quote) } else { path };
    let path = &*path.nfc().collect::<String>().replace('[', "[[]");
    match path.as_bytes() {
        [drive, b':', b'\\' | b'/', ..] => {
            format!("//{}{}", drive.to_ascii_lowercase() as char, path[2..].replace('\\', "/"))
        }
        [b'/', ..] => format!("//{}", path.trim_start_matches('/')),
        // At the start of a line, these two would undo the rule.
        [b'!' | b'#', ..] => format!("**/{path}"),
        _ if cfg!(windows) => path.replace('\\', "/"),
        _ => path.to_owned(),
    }
}
