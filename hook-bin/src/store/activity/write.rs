//! Adding to the log.

use rusqlite::params;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Action, Entry};
use crate::base::{Result, name_of};
use crate::store::Store;

/// Adds an entry, and returns whether it was new. Within one `occasion` of a conversation, the
/// same action on the same tags is logged once, whoever sees it again.
pub fn record(store: &Store, entry: &Entry, occasion: Option<&str>) -> Result<bool> {
    let once = |occasion| {
        digest(
            &json!([
                entry.session,
                occasion,
                entry.action,
                entry.tags,
                (entry.action == Action::Shown).then_some(&entry.files)
            ])
            .to_string(),
        )
    };
    insert(store, entry, occasion.map(once))
}

pub(super) fn insert(store: &Store, entry: &Entry, once: Option<[u8; 16]>) -> Result<bool> {
    let added = store.database()?.execute(
        "INSERT OR IGNORE INTO activity VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            store.stamp(entry.at)?.as_millisecond(),
            entry.session,
            entry.project,
            entry.source,
            name_of(entry.action),
            entry.reason,
            json!(entry.counts).to_string(),
            json!(entry.tags).to_string(),
            once,
            entry.rule,
            entry.own_reason,
            entry.call.as_deref().map(digest),
            entry.outcome.map(name_of),
            entry.approved_by.map(name_of), entry.rule_id,
entry.sentence.as_ref().map(|words| json!(words).to_string()), entry.detail.as_ref().map(|words| json!(words).to_string()), entry.batch,
 json!(entry.files).to_string(),
 entry.is_a_send,
        ],
    )?;
    Ok(added > 0)
}

pub(super) fn digest(text: &str) -> [u8; 16] {
    let digest = Sha256::digest(text);
    std::array::from_fn(|at| digest[at])
}
