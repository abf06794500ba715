//! The activity log: what was hidden, restored or decided, when and where. Tags, never values.

mod read;

use jiff::Timestamp;
use rusqlite::params;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};
use ts_rs::TS;

pub use read::{Day, Filter, days, each, latest, newest_id, page};

use super::Store;
use crate::base::{Counts, Message, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Hidden,
    Restored,
    /// Values were restored, and the person was asked before the call ran.
    Asked,
    /// A tool call was denied.
    Refused,
    /// A prompt or a turn was stopped.
    Blocked,
    /// Text could not be checked, so the model did not get it.
    Withheld,
    /// A picture or a scanned PDF went to the model as it was.
    Unchecked,
    SentAsTyped,
    Paused,
    Resumed,
}

impl Action {
    pub fn name(self) -> String {
        json!(self).as_str().unwrap_or_default().to_owned()
    }

    pub fn message(self) -> Message {
        crate::msg!(format!("action-{}", self.name().replace('_', "-")))
    }
}

#[derive(Clone, Debug, Serialize, TS)]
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
        }
    }

    pub fn because<'a>(self, reason: impl Into<Option<&'a Message>>) -> Self {
        Self { reason: reason.into().map(|reason| reason.id.to_string()), ..self }
    }
}

/// Adds an entry, and returns whether it was new. Within one `occasion` of a conversation, the
/// same action on the same tags is logged once, whoever sees it again.
pub fn record(store: &Store, entry: &Entry, occasion: Option<&str>) -> Result<bool> {
    let (action, tags) = (entry.action.name(), json!(entry.tags).to_string());
    let once = occasion
        .map(|occasion| Sha256::digest([&entry.session, occasion, &action, &tags].join("\0")));
    let added = store.database()?.execute(
        "INSERT OR IGNORE INTO activity VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            entry.at.as_millisecond(),
            entry.session,
            entry.project,
            entry.source,
            action,
            entry.reason,
            json!(entry.counts).to_string(),
            tags,
            once.as_ref().map(|digest| &digest[..16]),
        ],
    )?;
    Ok(added > 0)
}
