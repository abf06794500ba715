//! One entry of the log.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::{Counts, Language, Message, name_of};

/// The stored reason of an entry for files that were shown during a pause.
pub const IN_A_PAUSE: &str = "notice-paused";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Hidden,
    Restored,
    /// A call passed its rules.
    Passed,
    /// A call failed a rule that only warns.
    Warned,
    /// The person was asked before a call ran.
    Asked,
    /// A tool call was denied.
    Refused,
    /// A prompt or a turn was stopped.
    Blocked,
    /// Text could not be checked, so the model did not get it.
    Withheld,
    /// A picture or a scanned PDF went to the model as it was.
    Unchecked,
    /// A result looked like a prompt injection. The reason is the severity.
    Injection,
    SentAsTyped,
    /// The person let Claude see the values behind these tags.
    Revealed,
    Paused,
    Resumed,
    /// Claude was shown a file, and nothing else is to be said of it. The reason is a pause, if there was one.
    Shown,
    /// A conversation began with basic protection, or Garim was found to need repair.
    Weakened,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Claude Code has not said, or not yet.
    Unknown,
    Ran,
    /// It was started, and reported an error.
    Failed,
    NotRun,
}

/// How the person approved a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Approver {
    Message,
    Dialog,
}

fn message_of(family: &str, case: Option<impl Serialize>) -> Option<Message> {
    Some(crate::msg!(format!("{family}-{}", name_of(case?).replace('_', "-"))))
}

/// Returns `None` if the catalogue has no such message.
fn words_for(id: &str, language: Language) -> Option<String> {
    let words = crate::msg!(id.to_owned()).say(language);
    (words != id).then_some(words)
}

/// Returns `None` also if the message has a blank to fill, since the log keeps nothing to fill it with.
fn complete_words_for(id: &str, language: Language) -> Option<String> {
    words_for(id, language).filter(|words| !words.contains("{$"))
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Entry {
    /// Grows with each entry. Zero until it is recorded.
    pub id: i64,
    #[ts(type = "string")]
    pub at: Timestamp,
    pub session: String,
    pub project: String,
    /// A tool's name, or another route such as `prompt`.
    pub source: String,
    pub action: Action,
    /// The id of the message that gave the reason.
    pub reason: Option<String>,
    pub counts: Counts,
    pub tags: Vec<String>,
    /// Their paths, without any value. For a command, those that it names.
    pub files: Vec<String>,
    /// A preset's name, or `policy:` and a line.
    pub rule: Option<String>,
    /// A preset's name, or what tells the person's own rule wherever it stands.
    pub rule_id: Option<String>,
    /// That rule in words, and why it objected, with tags for values.
    pub sentence: Option<Message>,
    pub detail: Option<Message>,
    /// The same for all the sends that one answer covered.
    pub batch: Option<String>,
    /// The call sends something to other people.
    #[serde(skip)]
    pub is_a_send: bool,
    /// The rule's `reason`, without any values in it.
    pub own_reason: Option<String>,
    /// What it is found by once its outcome is known.
    #[serde(skip)]
    pub call: Option<String>,
    pub outcome: Option<Outcome>,
    pub approved_by: Option<Approver>,
}

impl Entry {
    pub fn new(action: Action) -> Self {
        Self {
            id: 0,
            at: Timestamp::now(),
            session: String::new(),
            project: String::new(),
            source: String::new(),
            action,
            reason: None,
            counts: Counts::default(),
            tags: Vec::new(),
            files: Vec::new(),
            rule: None,
            rule_id: None,
            sentence: None,
            detail: None,
            batch: None,
            is_a_send: false,
            own_reason: None,
            call: None,
            outcome: None,
            approved_by: None,
        }
    }

    /// What happened, whether the call ran and who approved it. What does not apply is empty.
    pub fn in_words(&self, language: Language) -> [String; 3] {
        let messages = [
            message_of("action", Some(self.action)),
            message_of("outcome", self.outcome),
            message_of("approver", self.approved_by),
        ];
        messages.map(|message| message.map(|message| message.say(language)).unwrap_or_default())
    }

    /// The tool or the route.
    pub fn source_in_words(&self, language: Language) -> String {
        let id = format!("source-{}", self.source.replace('_', "-"));
        words_for(&id, language)
            .unwrap_or_else(|| self.source.trim_start_matches("mcp__").replace("__", " › "))
    }

    /// The call ran during a pause, so nothing in it was hidden.
    pub fn was_in_a_pause(&self) -> bool {
        self.reason.as_deref() == Some(IN_A_PAUSE)
    }

    /// The rule and the reason. What does not apply is empty.
    pub fn why(&self, language: Language) -> [String; 2] {
        let rule = self.rule_in_words(language).unwrap_or_default();
        let reason = self.reason_in_words(language).unwrap_or_default();
        [rule, reason]
    }

    fn rule_in_words(&self, language: Language) -> Option<String> {
        if let Some(sentence) = &self.sentence {
            return Some(sentence.say(language));
        }
        let preset = self.rule.as_ref()?.split(':').next()?;
        complete_words_for(&format!("preset-{}", preset.replace('_', "-")), language)
    }

    fn reason_in_words(&self, language: Language) -> Option<String> {
        if let Some(reason) = &self.own_reason {
            return Some(reason.clone());
        }
        if let Some(detail) = &self.detail {
            return Some(detail.say(language));
        }
        let code = self.reason.as_ref()?;
        complete_words_for(&format!("reason-{code}"), language)
            .or_else(|| complete_words_for(code, language))
            .or_else(|| complete_words_for("reason-other", language))
    }

    pub fn because<'a>(self, reason: impl Into<Option<&'a Message>>) -> Self {
        Self { reason: reason.into().map(|reason| reason.id.to_string()), ..self }
    }
}
