//! Looks for values in the history. Nothing here stores a value or changes a file.

use std::collections::HashSet;
use std::path::Path;

use secrecy::ExposeSecret;
use serde_json::json;

use super::files::{self, File, History};
use super::line::{self, Content, Line};
use super::report::Report;
use super::rewrite::Reader;
use super::untagged;
use crate::base::{Error, Result};
use crate::claude::{transcript, wire};
use crate::mask::copy::Progress;
use crate::mask::{Finder, Reach};
use crate::store::Store;

/// Counts what cleaning would change.
pub fn scan(store: &Store, progress: Progress) -> Result<Report> {
    let finder = Finder::new(store, Reach::All)?;
    let mut history = History::find()?;
    let mut report = Report::of(&history);
    history.files.append(&mut history.leftovers);
    report.visit_each(&store.home, &history.files, progress, |file, report| {
        scan_file(store, &finder, file, report)
    })?;
    Ok(report)
}

fn scan_file(store: &Store, finder: &Finder, file: &File, report: &mut Report) -> Result<()> {
    let mut values = HashSet::new();
    let mut pictures = HashSet::new();
    let mut sends_thinking = false;
    let mut reader = Reader::open(file, 0)?;
    while let Some(mut line) = reader.next_line()? {
        if line.is_unread() {
            report.note_unread_line(file);
        }
        if let Content::Json(row) = &mut line.content {
            pictures.extend(untagged::unchecked_files(store, row)?);
            report.in_thinking += finder.count(line::thinking(row))?.total();
            sends_thinking |= untagged::sends_values_in_thinking(finder, row)?;
        }
        for text in line.texts() {
            for finding in finder.find(text.words.as_bytes())? {
                if values.insert(untagged::hash(finding.normal.expose_secret())) {
                    report.counts.add(finding.kind, 1);
                }
            }
        }
    }
    report.pictures += pictures.len();
    if !values.is_empty() || !pictures.is_empty() || sends_thinking {
        report.files += 1;
        if file.is_in_use()? {
            report.in_use.extend(file.conversation.clone());
        }
    }
    Ok(())
}

/// Whether resuming this conversation, or one of its subagents, would send a value or a file that
/// Garim has not checked.
pub fn would_send_values(store: &Store, transcript: &Path) -> Result<bool> {
    let finder = Finder::new(store, Reach::Sure)?;
    for file in files::with_its_subagents(transcript) {
        let reader = match Reader::open(&file, 0) {
            Ok(reader) if file.path.is_file() => reader,
            // What Garim cannot open, Claude Code cannot send.
            Ok(_) | Err(Error::Io { .. }) => continue,
            Err(error) => return Err(error),
        };
        if has_values_to_send(store, &finder, reader)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn has_values_to_send(store: &Store, finder: &Finder, mut reader: Reader) -> Result<bool> {
    let mut has_values = false;
    while let Some(line) = reader.next_line()? {
        match &line.content {
            // Claude Code sends nothing from before a summary.
            Content::Json(row) if row["subtype"] == "compact_boundary" => has_values = false,
            Content::Json(_) if !has_values => has_values = sends_values(store, finder, &line)?,
            Content::TooLong => has_values = true,
            _ => {}
        }
    }
    Ok(has_values)
}

fn sends_values(store: &Store, finder: &Finder, line: &Line) -> Result<bool> {
    let Some(row) = line.row() else { return Ok(false) };
    let Some(field) = line::field_that_is_sent(row) else { return Ok(false) };
    let mut sent = json!({"type": row["type"], field: row[field]});
    if untagged::has_work(store, finder, &mut sent)? {
        return Ok(true);
    }
    for text in line.texts_in(field) {
        if !finder.find(text.words.as_bytes())?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether this is a fork that would send the thinking which its cleaned parent holds back.
pub fn needs_cleaning_again(transcript: &Path) -> bool {
    transcript::lines(transcript)
        .filter(|line| untagged::may_be_cleaned(line))
        .filter_map(|line| serde_json::from_str(&wire::well_formed(&line)).ok())
        .any(|row| untagged::is_no_longer_held_back(&row))
}
