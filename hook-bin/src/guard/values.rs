//! What a call's values call for: a question before they leave, and the moment at which they go in.

use super::call::{Action, Call};
use super::permission::{Fit, protection};
use super::policy::Level;
use crate::base::Message;
use crate::base::place::is_within;
use crate::claude::bridge::Timing;
use crate::claude::event::Mode;
use crate::claude::instructions;
use crate::claude::tools::{self, Landing};
use crate::msg;

impl Call<'_> {
    pub fn is_judged(&self) -> bool {
        self.mode.is_some_and(Mode::is_judged)
    }

    fn is_never_judged(&self) -> bool {
        matches!(self.action, Action::Reads | Action::Writes | Action::Edits)
            && !self.paths.is_empty()
            && self.keeps_to_ordinary_files()
    }

    fn has_values_in(&self, landing: Landing) -> bool {
        self.values.landings.contains(&landing)
    }

    fn protection(&self, path: &str) -> Fit {
        protection(if is_within(path, &self.project) { &path[self.project.len()..] } else { path })
    }

    fn changes_what_is_protected(&self) -> bool {
        self.changes_files() && self.all_paths().any(|path| self.protection(&path) == Fit::Yes)
    }

    fn keeps_to_ordinary_files(&self) -> bool {
        self.paths
            .iter()
            .all(|path| is_within(path, &self.project) && self.protection(path) == Fit::No)
    }
}

pub fn concerns(call: &Call) -> Vec<(Level, Message)> {
    of_its_tags(call)
        .into_iter()
        .chain(call.cargo.iter().map(|reason| (Level::Ask, reason.clone())))
        .collect()
}

fn of_its_tags(call: &Call) -> Option<(Level, Message)> {
    let ask = |id: &'static str| Some((Level::Ask, msg!(id, counts = call.values.counts.clone())));
    let writes_values =
        call.values.landings.iter().any(|landing| *landing != Landing::Path) && !call.only_reads();
    let is_a_file_change = matches!(call.action, Action::Writes | Action::Edits);
    if let Some(obstacle) = &call.obstacle {
        Some((Level::Deny, obstacle.clone()))
    } else if call.follows_values && call.values.counts.is_empty() && !call.is_never_judged() {
        Some((Level::Deny, msg!("refuse-again")))
    } else if call.tool == "WebFetch" && !call.has_bridge {
        Some((Level::Ask, msg!("ask-page")))
    } else if call.values.counts.is_empty() || call.tool == "AskUserQuestion" {
        None
    } else if (!call.has_bridge || call.is_limited)
        && writes_values
        && call.all_paths().any(|path| instructions::is_loaded(&path))
    {
        Some((Level::Deny, msg!("refuse-instructions")))
    } else if !call.has_bridge && call.is_judged() && call.changes_what_is_protected() {
        // For these, Claude Code sends the call to be judged even if a hook asks.
        Some((Level::Deny, msg!("refuse-protected")))
    } else if call.script.uses_the_network() {
        ask("ask-network")
    } else if call.is_for_the_web
        || tools::is_mcp(call.tool) && call.has_values_in(Landing::WebAddress)
    {
        ask("ask-web")
    } else if !call.is_judged() {
        ask("ask-once").filter(|_| call.values.would_be_shown && would_be_in_a_rule(call))
    } else if !call.has_bridge
        || is_a_file_change && call.changes_what_is_protected()
        || call.action == Action::Edits && !call.keeps_to_ordinary_files()
    {
        ask("ask-auto")
    } else {
        None
    }
}

/// `None` without values. A dialog shows the real ones, and Edit looks for them before it is judged.
pub fn timing(call: &Call, is_asked: bool) -> Option<Timing> {
    let is_a_local_read = call.action == Action::Reads && !tools::is_mcp(call.tool);
    let timing = match call.action {
        _ if is_asked || !call.has_bridge || call.tool == "AskUserQuestion" => Timing::AtOnce,
        Action::Writes | Action::Edits if call.mode == Some(Mode::Plan) => Timing::AtOnce,
        _ if (call.action == Action::Edits || is_a_local_read)
            && call.keeps_to_ordinary_files() =>
        {
            Timing::AtOnceAndUnjudged
        }
        Action::Edits => Timing::AtOnce,
        _ if call.is_judged() => Timing::WhenItRuns,
        _ => Timing::AtOnce,
    };
    (!call.values.counts.is_empty()).then_some(timing)
}

/// Whether a rule that allows just this call would hold a value.
pub fn would_be_in_a_rule(call: &Call) -> bool {
    (call.has_values_in(Landing::Command) || call.has_values_in(Landing::Path))
        && call.mode != Some(Mode::DontAsk)
}
