//! Adding to the log.

use rusqlite::params;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{Action, Entry};
use crate::base::{Message, Result, name_of};
use crate::store::Store;

/// Adds an entry, and returns whether it was new. Within one `occasion` of a conversation, the
/// same action on the same tags is logged once, whoever sees it again.
pub fn record(store: &Store, entry: &Entry, occasion: Option<&str>) -> Result<bool> {
    let once = occasion.map(|occasion| {
        // An entry that only names files has no tags to tell it from the next.
        let files = if entry.action == Action::Shown { Some(&entry.files) } else { None };
        digest(&json!([entry.session, occasion, entry.action, entry.tags, files]).to_string())
    });
    insert(store, entry, once)
}

pub(super) fn insert(store: &Store, entry: &Entry, once: Option<[u8; 16]>) -> Result<bool> {
    let as_json = |words: &Message| json!(words).to_string();
    let row = params![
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
        entry.approved_by.map(name_of),
        entry.rule_id,
        entry.sentence.as_ref().map(as_json),
        entry.detail.as_ref().map(as_json),
        entry.batch,
        json!(entry.files).to_string(),
        entry.is_a_send,
    ];
    let places = ", ?".repeat(row.len());
    let insert = format!("INSERT OR IGNORE INTO activity VALUES (NULL{places})");
    Ok(store.database()?.prepare_cached(&insert)?.execute(row)? > 0)
}

/// Passes the project and the files of each entry of this project through `rewrite`.
pub fn rewrite_paths(store: &Store, project: &str, rewrite: impl Fn(&str) -> String) -> Result<()> {
    let transaction = store.transaction()?;
    let entries: Vec<(i64, String)> = transaction
        .prepare("SELECT id, files FROM activity WHERE project = ?")?
        .query_map([project], |row| row.try_into())?
        .collect::<rusqlite::Result<_>>()?;
    let rewritten = rewrite(project);
    for (id, files) in entries {
        let files: Vec<String> = serde_json::from_str(&files).unwrap_or_default();
        let files = Vec::from_iter(files.iter().map(|file| rewrite(file)));
        transaction
            .prepare_cached("UPDATE activity SET project = ?, files = ? WHERE id = ?")?
            .execute(params![rewritten, json!(files).to_string(), id])?;
    }
    let sources = "UPDATE OR REPLACE sources SET project = ?2, file = replace(file, ?1, ?2) WHERE project = ?1";
    transaction.execute(sources, [project, &rewritten])?;
    Ok(transaction.commit()?)
}

pub(super) fn digest(text: &str) -> [u8; 16] {
    let digest = Sha256::digest(text);
    std::array::from_fn(|at| digest[at])
}
