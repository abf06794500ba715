//! `transcripts`: the values in Claude Code's old conversations.

use std::process::ExitCode;

use super::arguments::{Approval, TranscriptsCommand};
use super::output::{self, TROUBLE, ask, say, tell, warn, with_progress};
use crate::base::Result;
use crate::claude::transcripts::{self, Report, Tags};
use crate::msg;
use crate::store::Store;

pub fn run(store: &Store, command: &TranscriptsCommand) -> Result<ExitCode> {
    match command {
        TranscriptsCommand::Scan { json } => {
            let report = with_progress(|progress| transcripts::scan(store, progress))?;
            if *json {
                output::json(&report)?;
            } else {
                show_scan(&report);
            }
            Ok(exit_status(&report))
        }
        TranscriptsCommand::Clean(approval) => clean(store, approval),
        TranscriptsCommand::Restore(approval) => undo_the_cleaning(store, approval),
    }
}

fn show_scan(report: &Report) {
    tell(&report.found());
    report.left().iter().for_each(tell);
}

fn clean(store: &Store, approval: &Approval) -> Result<ExitCode> {
    let found = with_progress(|progress| transcripts::scan(store, progress))?;
    show_scan(&found);
    if found.files == 0 {
        return Ok(exit_status(&found));
    }
    warn(&say(&transcripts::kept_until(store)));
    if let Some(status) = ask(approval)? {
        return Ok(status);
    }
    let report = with_progress(|progress| transcripts::clean(store, progress))?;
    tell(&msg!("old-cleaned", files = report.files));
    warn_of_what_was_skipped(&report);
    Ok(exit_status(&report))
}

fn undo_the_cleaning(store: &Store, approval: &Approval) -> Result<ExitCode> {
    let cleaned = transcripts::tagged(store, Tags::OfCleaning)?;
    warn(&say(&msg!("old-undo", files = cleaned.files)));
    if let Some(status) = ask(approval)? {
        return Ok(status);
    }
    let report = put_back(store, Tags::OfCleaning)?;
    if let Some(warning) = report.expired() {
        warn(&say(&warning));
    }
    Ok(exit_status(&report))
}

pub fn put_back(store: &Store, tags: Tags) -> Result<Report> {
    let report = with_progress(|progress| transcripts::put_back(store, tags, progress))?;
    tell(&msg!("old-restored", files = report.files));
    warn_of_what_was_skipped(&report);
    Ok(report)
}

fn warn_of_what_was_skipped(report: &Report) {
    for message in report.skipped() {
        warn(&say(&message));
    }
}

fn exit_status(report: &Report) -> ExitCode {
    if report.inaccessible.is_empty() { ExitCode::SUCCESS } else { ExitCode::from(TROUBLE) }
}
