//! `install`, `uninstall` and `undo`: show the plan, ask, apply.

use std::path::Path;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

use super::arguments::{Approval, Change};
use super::output::{self, say, tell, warn};
use crate::base::{Message, Result};
use crate::claude::transcripts::Tags;
use crate::install::machine::{Machine, MachinePlan};
use crate::install::{self, FileChange, Layers, Plan, Program, Removal, Target, installs, update};
use crate::msg;
use crate::store::key::{self, Place};
use crate::store::marks::Mark;
use crate::store::{Home, Store, company};

pub fn install(store: &Store, change: &Change, hooks_only: bool) -> Result<ExitCode> {
    if Machine::protects_this_account() {
        tell(&msg!("machine-covers-you"));
        return Ok(ExitCode::SUCCESS);
    }
    let home = &store.home;
    let program = Program::running()?;
    let layers = if hooks_only { Layers::HooksOnly } else { Layers::HooksAndBridge };
    let plan = Plan::install(home, target(change)?, layers, store.language())?
        .with_program(home, &program)?;
    if plan.summary.is_empty() {
        plan.warnings.iter().for_each(|warning| warn(&say(warning)));
        if !change.approval.dry_run {
            update::run(home, &program)?;
            tell_the_news(home);
        }
        tell(&msg!("install-nothing"));
        return Ok(ExitCode::SUCCESS);
    }
    carry_out(home, &plan, &change.approval, || {
        if key::place(home)? == Some(Place::File) {
            tell(&msg!("key-file"));
        }
        tell_the_news(home);
        tell(&msg!("install-done"));
        Ok(())
    })
}

pub fn for_the_computer(approval: &Approval, policy: Option<&Path>) -> Result<ExitCode> {
    let plan = MachinePlan::install(&Program::running()?, policy)?;
    if let Some(status) = carry_out_for_the_computer(&plan, approval)? {
        return Ok(status);
    }
    let obstacles = MachinePlan::obstacles();
    if obstacles.is_empty() {
        tell(&msg!("machine-done"));
    }
    for obstacle in &obstacles {
        warn(&say(obstacle));
    }
    Ok(ExitCode::SUCCESS)
}

pub fn from_the_computer(approval: &Approval) -> Result<ExitCode> {
    let plan = MachinePlan::uninstall()?;
    if let Some(status) = carry_out_for_the_computer(&plan, approval)? {
        return Ok(status);
    }
    tell(&msg!("machine-removed"));
    Ok(ExitCode::SUCCESS)
}

/// Returns the exit status if the plan was not approved.
fn carry_out_for_the_computer(plan: &MachinePlan, approval: &Approval) -> Result<Option<ExitCode>> {
    for change in &plan.changes {
        if MachinePlan::is_code(change) {
            show_title(change);
        } else {
            show_change(change);
        }
    }
    show_sentences(&plan.summary, &plan.warnings);
    if plan.summary.is_empty() {
        return Ok(None);
    }
    let status = output::ask(approval)?;
    if status.is_none() {
        plan.apply()?;
    }
    Ok(status)
}

fn tell_the_news(home: &Home) {
    Mark::news(|mark| mark.take(home)).for_each(|news| warn(&say(&news)));
}

pub fn uninstall(home: &Home, change: &Change, removal: Removal, all: bool) -> Result<ExitCode> {
    let last = target(change)?;
    if all {
        // Nothing is uninstalled if the last step would be refused.
        removal.check_that_nothing_is_lost(home)?;
        let without_purge = Removal { purge: false, ..removal };
        for other in installs::all(home).into_iter().filter(|other| other.target != last) {
            let status = uninstall_from(home, other.target, &change.approval, without_purge)?;
            if status != ExitCode::SUCCESS {
                return Ok(status);
            }
        }
    }
    uninstall_from(home, last, &change.approval, removal)
}

fn uninstall_from(
    home: &Home,
    target: Target,
    approval: &Approval,
    removal: Removal,
) -> Result<ExitCode> {
    let plan = Plan::removal(home, target, removal)?;
    let purge = removal.purge;
    if purge {
        key::check_forgettable(home)?;
    } else if plan.summary.is_empty() && !plan.restores_conversations {
        tell(&msg!("uninstall-nothing", path = &plan.target.settings()));
        if Machine::protects_this_account() {
            tell(&msg!("machine-covers-you"));
        }
        return Ok(ExitCode::SUCCESS);
    }
    carry_out(home, &plan, approval, || {
        if purge {
            key::forget(home)?;
            install::purge(home)?;
        }
        tell(&msg!(if purge { "purge-done" } else { "uninstall-done" }));
        Ok(())
    })
}

pub fn undo(home: &Home, approval: &Approval) -> Result<ExitCode> {
    let Some(plan) = Plan::undo(home, None)?.filter(|plan| !plan.changes.is_empty()) else {
        tell(&msg!("undo-nothing"));
        return Ok(ExitCode::SUCCESS);
    };
    carry_out(home, &plan, approval, || {
        tell(&msg!("undo-done"));
        Ok(())
    })
}

fn target(change: &Change) -> Result<Target> {
    change.project.as_deref().map_or_else(Target::user, Target::project)
}

pub fn carry_out(
    home: &Home,
    plan: &Plan,
    approval: &Approval,
    finish: impl FnOnce() -> Result<()>,
) -> Result<ExitCode> {
    show(plan);
    if let Some(code) = output::ask(approval)? {
        return Ok(code);
    }
    // This comes first, while the values can still be had.
    if plan.restores_conversations {
        let store = Store::open_or_default(home).attended();
        let report = super::transcripts::put_back(&store, Tags::All)?;
        if plan.erases_values {
            report.check_that_none_was_skipped()?;
        }
        if let Some(warning) = report.do_not_resume() {
            warn(&say(&warning));
        }
    }
    let backup = install::apply(home, plan, &Program::running()?)?;
    finish()?;
    if let Some(backup) = backup.filter(|backup| backup.exists()) {
        tell(&msg!("plan-backup", path = &backup));
    }
    Ok(ExitCode::SUCCESS)
}

fn show(plan: &Plan) {
    for change in &plan.changes {
        // A file of the bridge gets one line: its code would bury the change to the person's
        // settings or rules.
        if plan.target.scope_of(&change.path).is_some() || change.path.ends_with(company::RULES) {
            show_change(change);
        } else {
            show_title(change);
        }
    }
    show_sentences(&plan.summary, &plan.warnings);
}

/// They come last, beside the question, where a long diff cannot push them out of sight.
fn show_sentences(summary: &[Message], warnings: &[Message]) {
    output::line("");
    summary.iter().for_each(tell);
    warnings.iter().for_each(|warning| warn(&say(warning)));
}

fn show_title(change: &FileChange) {
    output::styled(Style::new().bold(), &say(&change.title()));
}

pub fn show_change(change: &FileChange) {
    show_title(change);
    for line in change.diff().lines() {
        let colour = match line.as_bytes().first() {
            Some(b'+') => Some(AnsiColor::Green),
            Some(b'-') => Some(AnsiColor::Red),
            Some(b'@') => Some(AnsiColor::Cyan),
            _ => None,
        };
        output::styled(Style::new().fg_color(colour.map(Into::into)), line);
    }
}
