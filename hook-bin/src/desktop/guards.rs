//! The Guards screen: the person's rules, edits to them, and "what would happen if".

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::base::{Error, Message, Result};
use crate::claude::tools::{self, Syntax};
use crate::events::Said;
use crate::events::guard::{self, Known};
use crate::guard::policy::edit::{self, Edit};
use crate::guard::policy::{Level, Placed, Policy};
use crate::guard::{Call, decide};
use crate::store::activity::Ledger;
use crate::store::{Home, Store, files};

#[derive(Serialize, TS)]
pub struct PolicyView {
    pub text: String,
    pub rules: Vec<Placed>,
    pub mistake: Option<Message>,
}

impl PolicyView {
    pub fn of(home: &Home) -> Self {
        let text = guard::policy_text(home);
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
    if guard::policy_text(home)? != saw {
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
    what_if_in(store, trial, None)
}

pub(super) fn what_if_in(store: &Store, trial: &Trial, cwd: Option<&Path>) -> Result<Forecast> {
    let (guards, places) = (guard::guards(store), guard::places(&store.home));
    let event = json!({"tool_name": trial.tool.trim(), "tool_input": input_of(trial), "cwd": cwd.map(Path::to_string_lossy)});
    let mut checks = guards.checks(&Call::new(&event, &places));
    if checks.is_empty() {
        return Ok(Forecast { level: None, rule: None, reasons: Vec::new() });
    }
    // Whether a recipient is new takes the key, which the app does not have.
    checks.recipients = None;
    let said = Said::of(["", ""], &trial.said, &checks.approvals().collect::<Vec<_>>());
    let decision = decide(&checks, &[], &Known { ledger: Ledger::open(store, None)?, said })?;
    Ok(Forecast { level: decision.level, rule: Some(decision.rule), reasons: decision.reasons })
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
