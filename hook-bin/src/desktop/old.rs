//! Old conversations in the app.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::job::{Job, Request};
use crate::base::{Message, Result};
use crate::msg;
use crate::setup::Program;
use crate::store::Store;
use crate::transcripts::{self, Report};

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OldStep {
    Scan,
    Clean,
    /// What a restore would do.
    Count,
    Restore,
}

#[derive(Serialize, TS)]
pub struct OldOutcome {
    pub summary: Message,
    pub warning: Option<Message>,
    pub notes: Vec<Message>,
    /// There is something for the next step to do.
    pub has_work: bool,
}

pub fn take(store: &Store, program: &Program, job: &Job, step: OldStep) -> Result<OldOutcome> {
    let run =
        |request| job.run::<Report>(&store.home, program, &request, &[]).map(|(report, _)| report);
    let told = |summary| OldOutcome { summary, warning: None, notes: Vec::new(), has_work: false };
    Ok(match step {
        OldStep::Scan => {
            let report = run(Request::ScanOld)?;
            let has_work = report.files > 0;
            OldOutcome {
                summary: report.found(),
                warning: has_work.then(|| transcripts::kept_until(store)),
                notes: report.left(),
                has_work,
            }
        }
        OldStep::Clean => {
            let report = run(Request::CleanOld)?;
            OldOutcome {
                notes: report.in_use.iter().map(|id| msg!("old-skipped", id = id)).collect(),
                ..told(msg!("old-cleaned", files = report.files))
            }
        }
        OldStep::Count => {
            let count = transcripts::with_tags()?.len();
            OldOutcome { has_work: count > 0, ..told(msg!("old-put-back", count = count)) }
        }
        OldStep::Restore => {
            let report = run(Request::RestoreOld)?;
            OldOutcome {
                warning: transcripts::do_not_resume(&report.with_tags),
                ..told(msg!("old-restored", files = report.files))
            }
        }
    })
}
