//! What a call's values and uploads call for, whatever the presets and the person's rules say.

use super::policy::Level;
use super::reason::Reason;
use crate::base::Kind;
use crate::call::{Action, Call, Mode, OwnCheck, Protection, ToolKind};
use crate::mask::input::Landing;

/// The concerns about a call, the gravest first.
pub fn of(call: &Call) -> Vec<(Level, Reason)> {
    let mut concerns = Vec::new();
    if let Some(reason) = cause_to_refuse(call) {
        concerns.push((Level::Deny, reason));
    } else if let Some(reason) = cause_to_ask(call) {
        concerns.push((Level::Ask, reason));
    }
    for upload in &call.uploads {
        concerns.push((Level::Ask, Reason::Upload(upload.clone())));
    }
    concerns
}

fn cause_to_refuse(call: &Call) -> Option<Reason> {
    let Call { operation, values, circumstances, .. } = call;
    let is_judged_without_a_bridge =
        circumstances.is_judged() && !circumstances.protection.has_bridge();
    if let Some(obstacle) = &call.obstacle {
        return Some(Reason::Obstacle(obstacle.clone()));
    }
    if operation.kind.reveals() && values.counts.iter().any(|(kind, _)| kind == Kind::Secret) {
        return Some(Reason::SecretsAreNeverShown);
    }
    if operation.kind == ToolKind::ShowsAValue && values.is_empty() {
        return Some(Reason::NothingToShow);
    }
    if values.is_empty() {
        // With a bridge, such a call is refused only if it really is about to be judged.
        let is_refused =
            is_judged_without_a_bridge && circumstances.follows_values && !is_never_judged(call);
        return is_refused.then_some(Reason::FollowsValues);
    }
    let writes_values =
        values.landings.iter().any(|landing| *landing != Landing::Path) && !operation.only_reads();
    if writes_values
        && circumstances.locations.has_instructions
        && circumstances.protection != Protection::Full
    {
        return Some(Reason::ValuesInInstructions);
    }
    if is_judged_without_a_bridge && changes_what_is_protected(call) {
        return Some(Reason::ValuesInAProtectedFile);
    }
    None
}

fn cause_to_ask(call: &Call) -> Option<Reason> {
    let Call { operation, values, circumstances, .. } = call;
    if operation.kind == ToolKind::FetchesAPage && !circumstances.protection.has_bridge() {
        return Some(Reason::UncheckedPage);
    }
    if values.is_empty() || operation.kind == ToolKind::AsksThePerson {
        return None;
    }
    let counts = values.counts.clone();
    match operation.kind {
        _ if operation.kind.reveals() && values.are_revealed => return None,
        ToolKind::ShowsAValue => return Some(Reason::ShowsValues(counts)),
        ToolKind::SearchesTheWeb => return Some(Reason::SearchesForValues(counts)),
        _ => {}
    }
    let is_in_a_web_address =
        operation.kind == ToolKind::Connector && values.landings.contains(&Landing::WebAddress);
    if operation.script.uses_the_network() {
        Some(Reason::ValuesOnTheNetwork(counts))
    } else if operation.is_for_the_web || is_in_a_web_address {
        Some(Reason::ValuesOnTheWeb(counts))
    } else if circumstances.is_judged() {
        would_be_judged_with_its_values(call).then_some(Reason::ValuesWouldBeJudged(counts))
    } else {
        would_be_offered_as_a_rule(call).then_some(Reason::ValuesWouldBeSaved(counts))
    }
}

/// Whether the call needs its values before the server's verdict.
fn would_be_judged_with_its_values(call: &Call) -> bool {
    let Call { operation, circumstances, .. } = call;
    !circumstances.protection.has_bridge()
        || operation.kind.changes_a_file() && changes_what_is_protected(call)
        || operation.action == Action::Edits && !circumstances.locations.are_ordinary
}

/// A limited bridge cannot take "don't ask again" out of Claude Code's own dialog. A question from
/// a hook comes without it.
fn would_be_offered_as_a_rule(call: &Call) -> bool {
    let circumstances = &call.circumstances;
    circumstances.protection == Protection::Limited
        && circumstances.mode != Some(Mode::DontAsk)
        && matches!(circumstances.own_check, Some(OwnCheck::Asks | OwnCheck::AsksByARule))
        && call.values.would_be_in_a_rule()
}

fn changes_what_is_protected(call: &Call) -> bool {
    call.operation.changes_files() && call.circumstances.locations.has_protected
}

/// Auto mode lets a tool read the project's ordinary files without asking its server. It asks about
/// every change.
fn is_never_judged(call: &Call) -> bool {
    call.operation.action == Action::Reads
        && !call.operation.paths.is_empty()
        && call.circumstances.locations.are_ordinary
}
