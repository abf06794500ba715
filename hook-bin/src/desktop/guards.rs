//! The Guards screen: the person's rules, edits to them, and "what would happen if".

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::base::{Error, Message, Result};
use crate::claude::scopes::PermissionMode;
use crate::claude::tools::{self, Syntax};
use crate::events::Said;
use crate::events::judge::{self, Record};
use crate::guard::policy::edit::{self, Edit};
use crate::guard::policy::{Level, Placed, Policy};
use crate::guard::{Call, Values, decide};
use crate::mask::input::{self, Restored};
use crate::setup::installs;
use crate::store::{Home, Store, files};

#[derive(Serialize, TS)]
pub struct PolicyView {
    pub text: String,
    pub rules: Vec<Placed>,
    pub mistake: Option<Message>,
}

impl PolicyView {
    pub fn of(home: &Home) -> Self {
        let text = judge::policy_text(home);
        let policy = text.as_deref().map_err(Error::message);
        let policy = policy.and_then(|text| Policy::parse(text).map_err(|error| error.message()));
        Self {
            mistake: policy.as_ref().err().cloned(),
            rules: policy.unwrap_or_default().rules,
            text: text.unwrap_or_default(),
        }
    }
}

/// Applies an edit to the file, if that is still as the window `saw` it. Returns the new text.
pub fn edit_policy(home: &Home, saw: &str, edit: &Edit) -> Result<String> {
    let _lock = home.lock()?;
    if judge::policy_text(home)? != saw {
        return Err(Error::Stale);
    }
    let text = edit::apply(saw, edit)?;
    files::write(&home.policy(), text.as_bytes())?;
    Ok(text)
}

#[derive(Deserialize, TS)]
pub struct Trial {
    pub tool: String,
    /// A shell command, or one `name: value` to a line.
    pub input: String,
    /// The person's latest message.
    pub said: String,
}

#[derive(Serialize, TS)]
pub struct Forecast {
    pub level: Option<Level>,
    /// `None` if no rule applies.
    pub rule: Option<String>,
    pub reasons: Vec<Message>,
}

/// Limits are as they stand now. Nothing is logged or counted.
pub fn what_if(store: &Store, trial: &Trial) -> Result<Forecast> {
    what_if_in(store, trial, None, None)
}

pub(super) fn what_if_in(
    store: &Store,
    trial: &Trial,
    cwd: Option<&Path>,
    mode: Option<PermissionMode>,
) -> Result<Forecast> {
    let (tool, places) = (trial.tool.trim(), judge::places(&store.home));
    let event = json!({"tool_name": tool, "tool_input": input_of(trial), "cwd": cwd.map(Path::to_string_lossy), "permission_mode": mode});
    let mut call = Call::read(&event, &places);
    call.has_bridge = installs::all(&store.home).iter().all(|install| install.bridge);
    let Restored { tally, landings, .. } =
        input::foresee(&store.config, tool, &event["tool_input"])?;
    call.values = Values { counts: tally.counts, landings };
    let listener = |keywords: &[&[String]]| Ok(Said::of(["", ""], &trial.said, keywords));
    // Whether a recipient is new takes the key, which the app does not have.
    let decision =
        decide(&call, &judge::guards(store), &Record::new(store, &listener, None, false))?;
    let mut reasons = decision.reasons();
    reasons.retain(|reason| !reason.id.starts_with("guard-to"));
    Ok(Forecast { level: decision.level, rule: decision.ruling.map(|ruling| ruling.rule), reasons })
}

fn input_of(trial: &Trial) -> Value {
    if let [(field, Syntax::Shell(_))] = tools::local_fields(trial.tool.trim()) {
        return json!({ *field: trial.input });
    }
    let mut input = json!({});
    for (name, value) in trial.input.lines().filter_map(|line| line.split_once([':', '：'])) {
        let place = name.trim().split('.').take(8).fold(&mut input, |place, step| {
            if !place.is_object() {
                *place = json!({});
            }
            &mut place[step]
        });
        *place = value.trim().into();
    }
    input
}
