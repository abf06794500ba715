//! When a call gets its values, and what is answered at each step that Claude Code takes with it.
//!
//! The bridge has no rule of its own: it carries out a [`Delivery`], whose TypeScript type is
//! generated from this one. All of it serves one promise, that no call with values in it goes to a
//! server to be judged.

use serde::Serialize;
use ts_rs::TS;

use super::policy::Level;
use crate::call::{Action, BatchPlace, Call, Mode, OwnCheck, Protection, ToolKind, Values};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Delivery {
    Refused,
    /// The call has no values to get.
    AsWritten(Handling),
    /// It gets its values before Claude Code's own checks, so its rules and its dialog have them.
    AtOnce(Handling),
    /// It is judged with its tags, and gets its values once it has been allowed.
    WhenItRuns(Handling),
}

/// Where there is no [`Override`], Claude Code goes on as it would without Garim.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Handling {
    pub runner: Runner,
    /// In place of the answer of Claude Code's permissions, if that is to allow the call.
    pub if_allowed: Option<Override>,
    /// In place of that answer, if it is to ask.
    pub if_asked: Option<Override>,
    /// In place of that answer, if it is to put the question of a hook.
    pub if_a_hook_asks: Option<Override>,
    /// In place of the server's verdict, in a mode that asks for one.
    pub if_judged: Option<Override>,
    /// Garim must hear of it once the call has been allowed, and before it runs.
    pub reports_when_allowed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Runner {
    #[default]
    ClaudeCode,
    /// The bridge makes the call anew, with its values.
    Bridge,
    /// The bridge has the subagent make it anew, so that it runs in that one's own folder.
    Subagent,
    /// The bridge fetches the page, which would otherwise reach a model unmasked.
    PageFetcher,
    /// The bridge answers with the value that has been put in the call.
    Teller,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "decision", rename_all = "snake_case")]
pub enum Override {
    Allow,
    /// A question that is put anew comes without "don't ask again".
    Ask,
    Deny {
        cause: Refusal,
    },
}

/// Why a call is refused at a later step. The bridge is installed with the words for each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// It would be judged together with the values of an earlier call of its reply.
    FollowsValues,
    /// It would be judged with its values, and a limited bridge cannot ask in the server's place.
    CannotAskInstead,
    /// The person must be asked, and the hook that alone can ask is not loaded.
    NoHooks,
    /// Another hook asks about it at a point where Claude Code would take the question for a yes.
    TooLateToAsk,
}

const fn deny(cause: Refusal) -> Option<Override> {
    Some(Override::Deny { cause })
}

#[derive(Clone, Copy, PartialEq)]
enum Timing {
    NoValues,
    AtOnce,
    /// It reads or edits an ordinary file in the project. Auto mode asks its server about no such
    /// read. An Edit needs its values first, and so cannot be shown to the server.
    AtOnceAndUnjudged,
    WhenItRuns,
}

impl Delivery {
    pub(super) fn of(call: &Call, level: Option<Level>) -> Self {
        if level == Some(Level::Deny) {
            return Self::Refused;
        }
        let is_asked = level == Some(Level::Ask);
        let timing = timing(call, is_asked);
        let is_limited = call.circumstances.protection == Protection::Limited;

        let could_be_saved_as_a_rule = timing == Timing::AtOnce
            && call.values.would_be_in_a_rule()
            && call.circumstances.mode != Some(Mode::DontAsk);
        let question_anew = could_be_saved_as_a_rule.then_some(Override::Ask);
        // A limited bridge leaves the question to the hook, so any other answer shows that it is gone.
        let without_the_hook = if is_limited && is_asked { deny(Refusal::NoHooks) } else { None };
        let handling = Handling {
            runner: runner(call, timing),
            if_allowed: without_the_hook,
            if_asked: without_the_hook.or(question_anew),
            if_a_hook_asks: question_anew,
            if_judged: in_place_of_the_server(call, timing, is_asked),
            reports_when_allowed: call.circumstances.batch == BatchPlace::Leads
                || call.operation.may_lose_what_it_reads(),
        };
        match timing {
            Timing::NoValues => Self::AsWritten(handling),
            Timing::AtOnce | Timing::AtOnceAndUnjudged => Self::AtOnce(handling),
            Timing::WhenItRuns => Self::WhenItRuns(handling),
        }
    }

    /// For the call that the bridge makes anew. It has been judged with its tags, and has its values now.
    pub fn of_a_call_made_anew(protection: Protection) -> Self {
        let if_judged = match protection {
            Protection::Limited => deny(Refusal::CannotAskInstead),
            _ => Some(Override::Allow),
        };
        let if_a_hook_asks = deny(Refusal::TooLateToAsk);
        Self::AsWritten(Handling { if_judged, if_a_hook_asks, ..Handling::default() })
    }
}

/// Whether a hook must allow the call, because a limited bridge cannot. It is an Edit of an ordinary
/// file in the project. Deny and ask rules still hold.
pub(super) fn is_allowed_by_the_hook(call: &Call, level: Option<Level>) -> bool {
    call.circumstances.protection == Protection::Limited
        && call.circumstances.mode == Some(Mode::Auto)
        && call.operation.action == Action::Edits
        && level < Some(Level::Ask)
        && timing(call, false) == Timing::AtOnceAndUnjudged
}

/// Whether a decision depends on what Claude Code's own permissions say to the call with its values
/// in. Only the bridge can find that out.
pub fn needs_own_check(
    kind: ToolKind,
    values: &Values,
    protection: Protection,
    mode: Option<Mode>,
) -> bool {
    if values.is_empty() || kind.reveals() || !protection.has_bridge() {
        return false;
    }
    if mode.is_some_and(Mode::is_judged) {
        return !matches!(kind, ToolKind::EditsAFile | ToolKind::AsksThePerson);
    }
    protection == Protection::Limited && values.would_be_in_a_rule()
}

fn timing(call: &Call, is_asked: bool) -> Timing {
    let Call { operation, circumstances, .. } = call;
    if call.values.is_empty() {
        return Timing::NoValues;
    }
    // A dialog must show the real values, and a hook has no later chance to put them in.
    let is_shown =
        is_asked || operation.kind == ToolKind::AsksThePerson || operation.kind.reveals();
    let is_a_change_in_a_plan =
        operation.kind.changes_a_file() && circumstances.mode == Some(Mode::Plan);
    if is_shown || is_a_change_in_a_plan || !circumstances.protection.has_bridge() {
        return Timing::AtOnce;
    }
    let is_an_edit = operation.action == Action::Edits;
    let is_a_local_read =
        operation.action == Action::Reads && operation.kind != ToolKind::Connector;
    if (is_an_edit || is_a_local_read) && circumstances.locations.are_ordinary {
        return Timing::AtOnceAndUnjudged;
    }
    // An Edit looks for its text in the file before it is judged.
    if is_an_edit || !circumstances.is_judged() {
        return Timing::AtOnce;
    }
    // A call that the bridge makes anew obeys no rule by itself, so a rule must get the values first.
    let meets_a_rule =
        matches!(circumstances.own_check, Some(OwnCheck::AsksByARule | OwnCheck::Denies));
    // In plan mode, a call that a subagent makes anew would be judged with its values.
    let would_be_judged_anew = circumstances.works_apart && circumstances.mode != Some(Mode::Auto);
    if meets_a_rule || would_be_judged_anew { Timing::AtOnce } else { Timing::WhenItRuns }
}

fn runner(call: &Call, timing: Timing) -> Runner {
    match timing {
        _ if call.operation.kind == ToolKind::FetchesAPage => Runner::PageFetcher,
        _ if call.operation.kind == ToolKind::ShowsAValue => Runner::Teller,
        Timing::WhenItRuns if call.circumstances.works_apart => Runner::Subagent,
        Timing::WhenItRuns => Runner::Bridge,
        _ => Runner::ClaudeCode,
    }
}

/// This does not look at the mode, which the person may change at any moment.
fn in_place_of_the_server(call: &Call, timing: Timing, is_asked: bool) -> Option<Override> {
    let circumstances = &call.circumstances;
    let has_its_values = matches!(timing, Timing::AtOnce | Timing::AtOnceAndUnjudged)
        && !(call.operation.kind.reveals() && call.values.are_revealed);
    let is_approved = circumstances.batch == BatchPlace::Approved && !is_asked;
    if has_its_values && circumstances.protection == Protection::Limited {
        deny(Refusal::CannotAskInstead)
    } else if timing == Timing::AtOnceAndUnjudged || is_approved {
        Some(Override::Allow)
    } else if has_its_values {
        Some(Override::Ask)
    } else if circumstances.follows_values {
        deny(Refusal::FollowsValues)
    } else {
        None
    }
}
