//! Claude Code's own settings, for the project in the current folder: `doctor`'s check-up, and `what-if`.

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anstyle::Style;
use serde_json::json;

use super::arguments::Approval;
use super::install::{carry_out, show_change};
use super::output::{self, say, tell, warn};
use crate::base::{Error, Result, name_of};
use crate::claude::scopes;
use crate::desktop::claude_code;
use crate::desktop::forecast::{self, Question};
use crate::install::{Plan, Program, Target, repair};
use crate::msg;
use crate::session::past;
use crate::settings::checkup::Finding;
use crate::store::{Home, Store};

const MOST_REPAIRS: usize = 10;
/// Each preview goes through the whole file. `--fix` shows them all, one at a time.
const MOST_PREVIEWS: usize = 10;

/// With `approval`, offers to repair Garim, and then each fix in turn. Otherwise it only shows them.
pub fn check_up(home: &Home, approval: Option<&Approval>) -> Result<()> {
    let project = env::current_dir().ok();
    if let Some(approval) = approval {
        offer_repairs(home, project.as_deref(), approval)?;
    }
    let scopes = scopes::load(project.as_deref())?;
    let findings = claude_code::findings_in(&Store::open_or_default(home), &scopes);
    for (at, Finding { message, scope, path, fix, .. }) in findings.iter().enumerate() {
        warn(&format!("{} ({})", say(message), crate::base::text::visible(path)));
        let Some(fix) = fix else { continue };
        if approval.is_none() && at >= MOST_PREVIEWS {
            continue;
        }
        match (Plan::edit(Target::of(*scope, project.as_deref())?, *scope, fix), approval) {
            (Ok(plan), Some(approval)) => drop(carry_out(home, &plan, approval, || Ok(()))?),
            (Ok(plan), None) => plan.changes.iter().for_each(show_change),
            // An earlier fix has dealt with it.
            (Err(Error::Stale), _) => {}
            (Err(error), _) => tell(&error.message()),
        }
        output::line("");
    }
    for (_, advice) in past::policy(home).unwrap_or_default().for_bash_alone() {
        warn(&format!("{} ({})", say(&advice), home.policy().display()));
    }
    if approval.is_none() && findings.iter().any(|finding| finding.fix.is_some()) {
        tell(&msg!("doctor-fixes"));
    }
    Ok(())
}

/// Offers one repair after another, until there is none or the person declines.
fn offer_repairs(home: &Home, project: Option<&Path>, approval: &Approval) -> Result<()> {
    for _ in 0..MOST_REPAIRS {
        let Some(plan) = repair::next(home, &Program::running()?, project)? else { break };
        if carry_out(home, &plan, approval, || Ok(()))? != ExitCode::SUCCESS {
            break;
        }
    }
    Ok(())
}

pub fn what_if(store: &Store, question: &Question, as_json: bool) -> Result<ExitCode> {
    let forecast = forecast::foresee(store, env::current_dir().ok().as_deref(), question)?;
    let reasons: Vec<String> = forecast.reasons.iter().map(say).collect();
    if as_json {
        output::json(&json!({ "outcomes": forecast.treatments, "reasons": reasons }))?;
        return Ok(ExitCode::SUCCESS);
    }
    if forecast.treatments.len() > 1 {
        tell(&msg!("forecast-unknown"));
    }
    for treatment in forecast.treatments {
        let fate = msg!("forecast-fate", fate = name_of(treatment));
        output::styled(Style::new().bold(), &say(&fate));
    }
    reasons.iter().for_each(|reason| output::line(reason));
    Ok(ExitCode::SUCCESS)
}
