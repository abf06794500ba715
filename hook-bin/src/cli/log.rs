//! `log` and `report`.

use std::process::ExitCode;

use serde_json::json;

use super::arguments::Report;
use super::output::{self, tell};
use crate::base::text::visible;
use crate::base::{IoContext, Result, clock};
use crate::claude::tools;
use crate::desktop::report;
use crate::mask::places;
use crate::msg;
use crate::store::activity::{self, Entry, Filter, Wanted};
use crate::store::{Store, files};

pub fn log(store: &Store, limit: u32, as_json: bool) -> Result<ExitCode> {
    let mut entries =
        activity::latest(store, &Filter { wanted: Wanted::Events, ..Filter::default() }, limit)?;
    entries.reverse();
    if as_json {
        let in_words = |entry: &Entry| {
            let mut json = json!(entry);
            json["sentence"] = entry.sentence.as_ref().map(output::say).into();
            json["detail"] = entry.detail.as_ref().map(output::say).into();
            json
        };
        return output::json(&Vec::from_iter(entries.iter().map(in_words)))
            .map(|()| ExitCode::SUCCESS);
    }
    if entries.is_empty() {
        tell(&msg!("log-empty"));
    }
    for entry in entries {
        let [action, outcome, approver] = entry.in_words(output::language());
        let [rule, reason] = entry.why(output::language());
        let cells = [
            clock(entry.at),
            action,
            entry.counts.say(output::language()),
            entry.source,
            entry.project,
            rule,
            reason,
            outcome,
            approver,
        ];
        print(cells);
    }
    Ok(ExitCode::SUCCESS)
}

pub fn files(store: &Store, limit: u32, as_json: bool) -> Result<ExitCode> {
    let entries =
        activity::latest(store, &Filter { wanted: Wanted::Files, ..Filter::default() }, limit)?;
    let rows =
        entries.iter().rev().flat_map(|entry| entry.files.iter().map(move |file| (entry, file)));
    if as_json {
        let row = |(entry, file): (&Entry, &String)| {
            json!({
                "at": entry.at,
                "file": file,
                "project": entry.project,
                "session": entry.session,
                "source": entry.source,
                "action": entry.action,
                "counts": entry.counts,
                "paused": entry.was_in_a_pause(),
                "only_named": are_files_only_named(entry),
            })
        };
        return output::json(&Vec::from_iter(rows.map(row))).map(|()| ExitCode::SUCCESS);
    }
    for (entry, file) in rows {
        let [action, ..] = entry.in_words(output::language());
        let [_, reason] = entry.why(output::language());
        print([
            clock(entry.at),
            file.clone(),
            action,
            entry.counts.say(output::language()),
            entry.source_in_words(output::language()),
            reason,
        ]);
    }
    if entries.is_empty() {
        tell(&msg!("log-empty"));
    } else if entries.iter().any(are_files_only_named) {
        tell(&msg!("log-only-named"));
    }
    Ok(ExitCode::SUCCESS)
}

fn print(cells: impl IntoIterator<Item = String>) {
    let filled = cells.into_iter().filter(|cell| !cell.is_empty());
    output::line(&Vec::from_iter(filled.map(|cell| visible(&cell))).join("  "));
}

pub fn report(store: &Store, Report { project, from, to, language }: &Report) -> Result<ExitCode> {
    // The folder may be gone by the time that a client asks.
    let folder = files::canonical(project).or_else(|_| std::path::absolute(project)).at(project)?;
    places::unite_projects(store)?;
    let filter = Filter {
        project: Some(places::project(store, &folder)),
        from: *from,
        to: *to,
        ..Filter::default()
    };
    let language = serde_json::from_value(json!(language)).unwrap_or_else(|_| store.language());
    output::bytes(report::page(store, &filter, language)?.as_bytes()).map(|()| ExitCode::SUCCESS)
}

/// A command may have shown all of the files that it names, a part of them, or others.
fn are_files_only_named(entry: &Entry) -> bool {
    tools::is_a_shell(&entry.source)
}
