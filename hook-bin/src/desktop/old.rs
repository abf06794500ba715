//! Old conversations in the app, and erasing the values that they and the safe copies depend on.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::job::{Job, Request};
use crate::base::{Message, Result};
use crate::claude::transcripts::{self, Report, Tags};
use crate::install::Program;
use crate::msg;
use crate::store::Store;
use crate::store::vault::copies;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OldStep {
    Scan,
    Clean,
    /// Says what `Restore` would do.
    Count,
    /// Undoes the cleaning.
    Restore,
    /// Says what erasing the stored values would lose.
    CountLosses,
    Erase,
    /// Undoes the cleaning, and erases the stored values only if that skipped nothing.
    RestoreAndErase,
}

#[derive(Serialize, TS)]
pub struct OldOutcome {
    pub summary: Message,
    pub warnings: Vec<Message>,
    pub notes: Vec<Message>,
    /// There is something to clean, or to put back.
    pub has_work: bool,
}

impl OldOutcome {
    fn saying(summary: Message) -> Self {
        Self { summary, warnings: Vec::new(), notes: Vec::new(), has_work: false }
    }
}

pub fn take(store: &Store, program: &Program, job: &Job, step: OldStep) -> Result<OldOutcome> {
    let run = |request| run(store, program, job, &request);
    match step {
        OldStep::Scan => {
            let report = run(Request::ScanOld)?;
            let has_work = report.files > 0;
            let warnings = if has_work { vec![transcripts::kept_until(store)] } else { Vec::new() };
            Ok(OldOutcome { summary: report.found(), warnings, notes: report.left(), has_work })
        }
        OldStep::Clean => {
            let report = run(Request::CleanOld)?;
            let summary = msg!("old-cleaned", files = report.files);
            Ok(OldOutcome { warnings: report.skipped(), ..OldOutcome::saying(summary) })
        }
        OldStep::Count => {
            let files = transcripts::tagged(store, Tags::OfCleaning)?.files;
            let summary = msg!("old-undo", files = files);
            Ok(OldOutcome { has_work: files > 0, ..OldOutcome::saying(summary) })
        }
        OldStep::Restore => {
            let report = run(Request::RestoreOld(Tags::OfCleaning))?;
            let mut outcome = OldOutcome::saying(msg!("old-restored", files = report.files));
            outcome.warnings = report.skipped();
            outcome.warnings.extend(report.expired());
            Ok(outcome)
        }
        OldStep::CountLosses => losses(store),
        OldStep::Erase => erase(store),
        OldStep::RestoreAndErase => {
            transcripts::tagged(store, Tags::OfCleaning)?.check_that_none_is_open()?;
            run(Request::RestoreOld(Tags::OfCleaning))?.check_that_none_was_skipped()?;
            erase(store)
        }
    }
}

/// Has the installed program do a job on the history, since that takes the key.
pub(super) fn run(
    store: &Store,
    program: &Program,
    job: &Job,
    request: &Request,
) -> Result<Report> {
    let (report, _) = job.run(&store.home, program, request, &[])?;
    Ok(report)
}

fn losses(store: &Store) -> Result<OldOutcome> {
    let mut outcome = OldOutcome::saying(msg!("erase-tags"));
    let files = transcripts::tagged(store, Tags::OfCleaning)?.files;
    if files > 0 {
        outcome.warnings.push(msg!("erase-cleaned", files = files));
        outcome.has_work = true;
    }
    let count = copies::all(store)?.len();
    if count > 0 {
        outcome.warnings.push(msg!("erase-copies", count = count));
    }
    Ok(outcome)
}

fn erase(store: &Store) -> Result<OldOutcome> {
    transcripts::erase_values(store)?;
    Ok(OldOutcome::saying(msg!("erase-done")))
}
