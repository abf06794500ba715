//! What Garim's guards would do with a call that is only imagined. It takes the way of a real one.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::base::{Message, Result};
use crate::call::{Mode, Protection, ToolKind, sending};
use crate::claude::scopes::{self, PermissionMode};
use crate::claude::wire::event::ToolCall;
use crate::claude::{calls, tools};
use crate::guard::Reason;
use crate::guard::matcher::Matcher;
use crate::guard::policy::Level;
use crate::install::installs;
use crate::install::machine::Machine;
use crate::session::{Facts, Route, Session, past};
use crate::store::activity::{self, Column};
use crate::store::marks::Mark;
use crate::store::{Home, Store};

/// In place of a tool's name, it stands for each connector that sends the person's mail.
pub const MAIL: &str = "mail";
/// It stands in until Garim has seen a real one.
const ANY_MAIL_TOOL: &str = "mcp__mail__send";
/// No field is nested deeper than this.
const MOST_STEPS: usize = 8;

#[derive(Default, Deserialize, TS)]
pub struct Trial {
    /// The name of a tool, or `mail`.
    pub tool: String,
    /// A shell command, a mail's recipients, or one `name: value` to a line.
    pub input: String,
    pub has_attachment: bool,
    /// The person's answer, once Claude has asked whether to send it.
    pub said: String,
    /// `None` for the one that the settings choose.
    pub mode: Option<PermissionMode>,
}

#[derive(Serialize, TS)]
pub struct GuardForecast {
    /// The tool that it holds for, if others that could be meant would fare differently.
    pub tool: Option<String>,
    pub level: Option<Level>,
    /// The id of the rule that decides, if any applies.
    pub rule: Option<String>,
    pub reasons: Vec<Message>,
}

/// Gives one forecast, or one for each mail connector if the person's rules tell them apart.
pub fn what_if(store: &Store, trial: &Trial, project: Option<&Path>) -> Result<Vec<GuardForecast>> {
    let mode = match trial.mode {
        Some(mode) => Some(mode),
        None => scopes::load(project)?.mode().map(|(mode, _)| mode),
    };
    let mut forecasts = Vec::new();
    for tool in tools_meant(store, &trial.tool) {
        forecasts.push(forecast_for(store, tool, trial, mode, project)?);
    }
    let agree = |pair: &[GuardForecast]| {
        pair[0].level == pair[1].level && pair[0].reasons == pair[1].reasons
    };
    if forecasts.windows(2).all(agree) {
        forecasts.truncate(1);
        forecasts[0].tool = None;
    }
    Ok(forecasts)
}

fn forecast_for(
    store: &Store,
    tool: String,
    trial: &Trial,
    mode: Option<PermissionMode>,
    project: Option<&Path>,
) -> Result<GuardForecast> {
    let folder = project.map(Path::to_owned).unwrap_or_default();
    let facts =
        Facts { folder, mode: mode.map(Mode::from), tool: tool.clone(), ..Facts::default() };
    let session = Session::new(store, facts, Route::WhatIf, protection(&store.home));
    let mut written =
        ToolCall { tool_name: tool.clone(), tool_input: input_of(trial), ..ToolCall::default() };
    written.others.insert("cwd".to_owned(), session.folder().to_string_lossy().into());
    let decision = calls::foresee(&session, written, &trial.said)?;
    let causes = decision.reasons.iter().filter(|reason| !reason.is_a_detail());
    Ok(GuardForecast {
        tool: Some(tool),
        level: decision.level,
        reasons: causes.map(Reason::message).collect(),
        rule: decision.ruling.map(|ruling| ruling.id),
    })
}

/// The tool of this name, or for `mail` each connector that has sent something or that a rule names.
/// There is always at least one.
pub fn tools_meant(store: &Store, name: &str) -> Vec<String> {
    if name != MAIL {
        return vec![name.trim().to_owned()];
    }
    let mut tools = activity::recent(store, Column::Source).unwrap_or_default();
    for placed in past::all_rules(&store.home).rules {
        let names = placed.matcher.split('|').map(|name| name.trim_matches(['^', '$']));
        let is_seen = |name: &str| {
            let matcher = Matcher::new(name);
            tools.iter().any(|tool| matcher.matches(tool).unwrap_or(false))
        };
        let unseen = Vec::from_iter(names.filter(|name| !is_seen(name)));
        // A pattern is made into one name that it matches.
        tools.extend(unseen.into_iter().map(|name| name.replace(".*", "x")));
    }
    tools.retain(|tool| tools::is_mcp(tool) && sending::by_a_connector(tool, &json!({})).is_some());
    if tools.is_empty() {
        tools.push(ANY_MAIL_TOOL.to_owned());
    }
    tools
}

/// The protection that the next conversation will have.
fn protection(home: &Home) -> Protection {
    if Machine::protects_this_account() {
        Protection::Full
    } else if installs::all(home).iter().any(|install| !install.bridge) {
        Protection::HooksOnly
    } else if Mark::Limited.is_set(home) {
        Protection::Limited
    } else {
        Protection::Full
    }
}

fn input_of(trial: &Trial) -> Value {
    if trial.tool == MAIL {
        let attachments = trial.has_attachment.then_some(["attachment"]);
        return json!({"to": trial.input, "attachments": attachments});
    }
    if let ToolKind::Shell(_) = tools::kind(trial.tool.trim()) {
        return json!({"command": trial.input});
    }
    let mut input = json!({});
    for (name, value) in trial.input.lines().filter_map(|line| line.split_once([':', '：'])) {
        let mut place = &mut input;
        for step in name.trim().split('.').take(MOST_STEPS) {
            if !place.is_object() {
                *place = json!({});
            }
            place = &mut place[step];
        }
        *place = value.trim().into();
    }
    input
}
