//! What Claude Code would send again when a conversation is resumed.

use std::path::Path;

use serde_json::Value;

use super::files::{self, File};
use super::rewrite::each_line;
use super::row::{self, Line};
use super::untagged;
use crate::base::{Error, Result};
use crate::claude::{transcript, wire};
use crate::mask::{Finder, Reach};
use crate::store::Store;

/// Whether it has a value, or a file that Garim has not checked. Its subagents can be resumed too.
pub fn would_send_values(store: &Store, path: &Path) -> Result<bool> {
    let finder = Finder::new(store, Reach::Sure)?;
    for file in files::with_its_subagents(path) {
        if has_values(store, &finder, &file)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn has_values(store: &Store, finder: &Finder, file: &File) -> Result<bool> {
    let mut has_values = false;
    let result = each_line(file, |line| {
        has_values = match line {
            Line::Row(row) if row["subtype"] == "compact_boundary" => false,
            Line::Row(row) if !has_values => sends_values(store, finder, row)?,
            Line::TooLong => true,
            _ => has_values,
        };
        Ok(())
    });
    match result {
        Err(Error::Io { path, .. }) if path == file.path => Ok(has_values),
        other => other.map(|()| has_values),
    }
}

fn sends_values(store: &Store, finder: &Finder, row: Value) -> Result<bool> {
    let mut sent = row::into_sent(row);
    let mut has_values = untagged::sends_values_in_thinking(finder, &sent)?
        || !untagged::unchecked_files(store, &mut sent)?.is_empty();
    Line::Row(sent).each_text(&mut |text| {
        finder.find(text.as_bytes()).map(|found| has_values |= !found.is_empty())
    })?;
    Ok(has_values)
}

/// Whether it is a fork that would send the thinking which its cleaned parent holds back.
pub fn needs_cleaning_again(path: &Path) -> bool {
    transcript::lines(path)
        .filter(|line| memchr::memmem::find(line, untagged::SIGN).is_some())
        .filter_map(|line| serde_json::from_str(&wire::well_formed(&line)).ok())
        .any(|row| untagged::is_no_longer_held_back(&row))
}
