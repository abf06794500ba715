//! Erases some values, and all that was made from them, from every file of Garim's.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use rusqlite::{Connection, params};
use rustc_hash::FxHashSet;
use secrecy::ExposeSecret;
use serde_json::json;
use walkdir::WalkDir;

use super::holdings::{Held, Origin};
use super::index::Keys;
use super::read::{COLUMNS, Stored};
use super::seal::Seal;
use crate::base::{IoContext, Message, Result};
use crate::store::{Home, Ids, Store, database, files};

/// The columns in which an id may stand, apart from those with paths.
const COLUMNS_WITH_IDS: [(&str, &str); 5] = [
    ("activity", "tags"),
    ("activity", "sentence"),
    ("activity", "own_reason"),
    ("claims", "name"),
    ("copies", "ids"),
];
const COLUMNS_WITH_A_PATH: [(&str, &str); 3] =
    [("activity", "project"), ("copies", "name"), ("copies", "original")];

/// What is to go.
pub struct Erasure<'a> {
    pub values: &'a [Held],
    /// These go even where some of their values stay.
    pub records: &'a BTreeSet<i64>,
    pub origins: &'a [Origin],
    /// What the log knows these people by as recipients.
    pub recipients: Vec<String>,
    /// Whether a text holds one of the values.
    pub is_in: &'a dyn Fn(&str) -> bool,
    /// Takes the values out of a path, which was logged before they were known.
    pub clean_path: &'a dyn Fn(&str) -> String,
    pub keys: Keys,
}

impl Erasure<'_> {
    /// The values go last, so that an erasure that was cut short can be asked for again.
    pub fn carry_out(&self, store: &Store) -> Result<()> {
        let seal = Seal::new(store.key()?);
        for path in databases_set_aside(&store.home) {
            files::remove(&path)?;
        }
        let mut ids = Ids::from_iter(self.values.iter().map(|value| value.id.as_str()));
        for id in &self.recipients {
            ids.insert(id);
        }

        let transaction = store.transaction()?;
        for table in ["places", "originals"] {
            for id in self.remove_sealed_texts(&transaction, &seal, table)? {
                ids.insert(&id);
            }
        }
        replace_in_the_state(&store.home, &ids)?;
        self.remove_records(&transaction)?;
        self.replace_in_the_log(&transaction, &ids)?;
        self.remove_values(&transaction)?;
        self.remove_unused_heads(&transaction, &seal)?;
        // These only save work, and are made again from the person's own files.
        transaction
            .execute_batch("DELETE FROM learnt; DELETE FROM unlearnt; DELETE FROM readings")?;
        transaction.commit()?;
        database::rebuild(store.database()?)
    }

    /// Returns the ids of those that held a value.
    fn remove_sealed_texts(
        &self,
        database: &Connection,
        seal: &Seal,
        table: &str,
    ) -> Result<Vec<String>> {
        let mut ids = Vec::new();
        let query = format!("SELECT id, sealed FROM {table} WHERE sealed IS NOT NULL");
        for row in database.prepare(&query)?.query_map([], |row| row.try_into())? {
            let (id, sealed): (String, Vec<u8>) = row?;
            let text = seal.open(&id, &sealed).unwrap_or_default();
            if (self.is_in)(&String::from_utf8_lossy(&text)) {
                ids.push(id);
            }
        }
        for id in &ids {
            database.execute(&format!("DELETE FROM {table} WHERE id = ?"), [id])?;
        }
        Ok(ids)
    }

    fn remove_records(&self, database: &Connection) -> Result<()> {
        for record in self.records {
            database.execute("DELETE FROM records WHERE record = ?", [record])?;
        }
        if self.origins.is_empty() {
            return Ok(());
        }
        for Origin { source, project, .. } in self.origins {
            let remove = "DELETE FROM sources WHERE source = ? AND project = ?";
            database.execute(remove, params![source, project])?;
        }
        Ok(database.execute_batch(
            "DELETE FROM records WHERE source != 0 AND source NOT IN (SELECT source FROM sources)",
        )?)
    }

    /// The entries stay, with their counts, and no longer say whom they were about.
    fn replace_in_the_log(&self, database: &Connection, ids: &Ids) -> Result<()> {
        for (table, column) in COLUMNS_WITH_IDS {
            rewrite(database, table, column, |text| ids.replaced_in(text))?;
        }
        let clean = |path: &str| (self.clean_path)(&ids.replaced_in(path));
        for (table, column) in COLUMNS_WITH_A_PATH {
            rewrite(database, table, column, clean)?;
        }
        rewrite(database, "activity", "files", |text| {
            let paths: Vec<String> = serde_json::from_str(text).unwrap_or_default();
            json!(Vec::from_iter(paths.iter().map(|path| clean(path)))).to_string()
        })?;
        // It may have a recipient's tag, or the name of a file that was written.
        rewrite(database, "activity", "detail", |text| {
            match serde_json::from_str::<Message>(text) {
                Ok(words) => json!(words.with_texts(&clean)).to_string(),
                Err(_) => ids.replaced_in(text),
            }
        })?;
        for column in ["project", "file"] {
            let paths: Vec<String> = database
                .prepare(&format!("SELECT DISTINCT {column} FROM sources"))?
                .query_map([], |row| row.get(0))?
                .collect::<rusqlite::Result<_>>()?;
            let update = format!("UPDATE OR REPLACE sources SET {column} = ? WHERE {column} = ?");
            for path in paths.iter().filter(|path| clean(path) != **path) {
                database.execute(&update, [&clean(path), path])?;
            }
        }
        Ok(())
    }

    fn remove_values(&self, database: &Connection) -> Result<()> {
        // The character after the dot sorts after every id with a suffix.
        let spellings = "id = ?1 OR id > ?1 || '.' AND id < ?1 || '/'";
        let range = format!("id >= ?1 AND id < ?1 || '/' AND ({spellings})");
        let mut from_the_vault = database
            .prepare(&format!("DELETE FROM vault WHERE is_recent IN (0, 1) AND {range}"))?;
        let mut from_format_2 =
            database.prepare(&format!("DELETE FROM copied_in_format_2 WHERE {range}"))?;
        for value in self.values {
            from_the_vault.execute([&value.id])?;
            from_format_2.execute([&value.id])?;
        }
        Ok(())
    }

    /// A head is a hash of a value's first letters, which is all of a short name.
    fn remove_unused_heads(&self, database: &Connection, seal: &Seal) -> Result<()> {
        let mut unused = FxHashSet::default();
        for Held { kind, normal, basis, .. } in self.values {
            let keys = (self.keys)(*kind, normal.expose_secret(), *basis);
            unused.extend(keys.into_iter().map(|(head, _)| head));
        }
        let indexed =
            format!("SELECT {COLUMNS} FROM vault WHERE rowid IN (SELECT entry FROM known)");
        let mut indexed = database.prepare(&indexed)?;
        let mut rows = indexed.query([])?;
        while !unused.is_empty()
            && let Some(row) = rows.next()?
        {
            if let Some(Stored { kind, value, basis, .. }) = Stored::open(row, seal) {
                for (head, _) in (self.keys)(kind, value.expose_secret(), basis) {
                    unused.remove(&head);
                }
            }
        }
        for head in unused {
            let mut remove = database.prepare_cached("DELETE FROM heads WHERE head = ?")?;
            remove.execute([seal.hash(&head.to_le_bytes())])?;
        }
        Ok(())
    }
}

fn rewrite(
    database: &Connection,
    table: &str,
    column: &str,
    change: impl Fn(&str) -> String,
) -> Result<()> {
    let mut changes = Vec::new();
    // Most rows repeat the one before them.
    let mut unchanged = String::new();
    let query = format!("SELECT rowid, {column} FROM {table} WHERE {column} IS NOT NULL");
    for row in database.prepare(&query)?.query_map([], |row| row.try_into())? {
        let (row, text): (i64, String) = row?;
        if text == unchanged {
            continue;
        }
        match change(&text) {
            changed if changed == text => unchanged = text,
            changed => changes.push((row, changed)),
        }
    }
    // An entry's `once` is a digest of its tags and files.
    let also = if table == "activity" { ", once = NULL" } else { "" };
    let mut update =
        database.prepare(&format!("UPDATE {table} SET {column} = ?2{also} WHERE rowid = ?1"))?;
    for change in changes {
        update.execute(change)?;
    }
    Ok(())
}

/// The record of a conversation may name a tag or a recipient.
fn replace_in_the_state(home: &Home, ids: &Ids) -> Result<()> {
    for file in WalkDir::new(home.state()).into_iter().flatten() {
        let path = file.path();
        let Ok(text) = fs::read_to_string(path) else { continue };
        if ids.are_in(&text) {
            // Its time says when Garim last heard of the conversation.
            let changed_at = path.metadata().and_then(|file| file.modified()).at(path)?;
            files::write(path, ids.replaced_in(&text).as_bytes())?;
            files::open_private(path)?.set_modified(changed_at).at(path)?;
        }
    }
    Ok(())
}

/// These are damaged, or under a key that is lost, so single values cannot be taken out of them.
pub fn databases_set_aside(home: &Home) -> Vec<PathBuf> {
    let all = WalkDir::new(home.set_aside()).into_iter().flatten();
    let databases = all.filter(|file| file.file_name().to_string_lossy().starts_with("garim.db"));
    databases.map(|file| file.into_path()).collect()
}
