//! The activity log: what was hidden, restored or decided, when and where. Tags, never values.

use jiff::Timestamp;
use rusqlite::{Row, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::Store;
use crate::base::{Counts, Error, Message, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// A picture or a PDF went to the model as it was.
    Unchecked,
    SentAsTyped,
    Paused,
    Resumed,
}

impl Action {
    pub fn name(self) -> String {
        json!(self).as_str().unwrap_or_default().to_owned()
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Entry {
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

/// The last `limit` entries, oldest first.
pub fn latest(store: &Store, limit: u32) -> Result<Vec<Entry>> {
    let Some(database) = store.existing_database()? else { return Ok(Vec::new()) };
    let query = "SELECT * FROM (SELECT * FROM activity ORDER BY id DESC LIMIT ?) ORDER BY id";
    database.prepare(query)?.query_and_then([limit], |row| entry(store, row))?.collect()
}

/// How many values were hidden since a moment.
pub fn hidden_since(store: &Store, since: Timestamp) -> Result<Counts> {
    let mut total = Counts::default();
    let Some(database) = store.existing_database()? else { return Ok(total) };
    let mut query = database.prepare("SELECT counts FROM activity WHERE at >= ? AND action = ?")?;
    let mut rows = query.query(params![since.as_millisecond(), Action::Hidden.name()])?;
    while let Some(row) = rows.next()? {
        let counts: Counts = from_json(store, &row.get::<_, String>(0)?)?;
        counts.iter().for_each(|(kind, count)| total.add(kind, count));
    }
    Ok(total)
}

fn entry(store: &Store, row: &Row) -> Result<Entry> {
    let text = |column: &str| row.get::<_, String>(column);
    Ok(Entry {
        at: Timestamp::from_millisecond(row.get("at")?).unwrap_or_default(),
        session: text("session")?,
        project: text("project")?,
        source: text("source")?,
        action: from_json(store, &json!(text("action")?).to_string())?,
        reason: row.get("reason")?,
        counts: from_json(store, &text("counts")?)?,
        tags: from_json(store, &text("tags")?)?,
    })
}

fn from_json<T: DeserializeOwned>(store: &Store, text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|_| Error::DamagedFile(store.home.database()))
}
