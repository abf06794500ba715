//! `transcripts`: the values in Claude Code's old conversations.

use std::process::ExitCode;

use super::arguments::TranscriptsCommand;
use super::output::{self, ask, say, tell, warn, with_progress};
use crate::base::Result;
use crate::msg;
use crate::store::Store;
use crate::transcripts;

pub fn run(store: &Store, command: &TranscriptsCommand) -> Result<ExitCode> {
    let scan = || with_progress(|progress| transcripts::scan(store, progress));
    match command {
        TranscriptsCommand::Scan { json: true } => output::json(&scan()?)?,
        TranscriptsCommand::Scan { json: false } => {
            let report = scan()?;
            [report.found()].iter().chain(&report.left()).for_each(tell);
        }
        TranscriptsCommand::Clean(approval) => {
            let report = scan()?;
            [report.found()].iter().chain(&report.left()).for_each(tell);
            if report.files == 0 {
                return Ok(ExitCode::SUCCESS);
            }
            warn(&say(&transcripts::kept_until(store)));
            if let Some(code) = ask(approval)? {
                return Ok(code);
            }
            let report = with_progress(|progress| transcripts::clean(store, progress))?;
            tell(&msg!("old-cleaned", files = report.files));
            report.in_use.iter().for_each(|id| warn(&say(&msg!("old-skipped", id = id))));
        }
        TranscriptsCommand::Restore(approval) => {
            warn(&say(&msg!("old-put-back", count = transcripts::with_tags()?.len())));
            if let Some(code) = ask(approval)? {
                return Ok(code);
            }
            put_back(store)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

pub fn put_back(store: &Store) -> Result<()> {
    let report = with_progress(|progress| transcripts::put_back(store, progress))?;
    tell(&msg!("old-restored", files = report.files));
    transcripts::do_not_resume(&report.with_tags).iter().for_each(|warning| warn(&say(warning)));
    Ok(())
}
