//! The Guards screen: the person's rules, and "what would happen if".

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::base::{Error, Message, Result};
use crate::claude::matcher::Matcher;
use crate::claude::scopes::PermissionMode;
use crate::claude::tools::{self, Syntax};
use crate::events::Said;
use crate::events::judge::{self, Record};
use crate::guard::policy::edit::{self, Edit};
use crate::guard::policy::{Level, Placed, Policy, Rule};
use crate::guard::{Call, Values, addresses, decide};
use crate::install::installs;
use crate::mask::input::{self, Restored};
use crate::store::activity::{self, Column};
use crate::store::{Home, Store};

/// In place of a tool's name: whichever sends the person's mail.
pub const MAIL: &str = "mail";

#[derive(Serialize, TS)]
pub struct PolicyView {
    pub text: String,
    pub rules: Vec<RuleView>,
    pub mistake: Option<Message>,
}

#[derive(Serialize, TS)]
pub struct RuleView {
    #[serde(flatten)]
    pub placed: Placed,
    pub id: String,
    pub sentence: Message,
    pub for_both_shells: Option<String>,
}

impl PolicyView {
    pub fn of(home: &Home) -> Self {
        let text = judge::policy_text(home);
        let policy = text.as_deref().map_err(Error::message);
        let policy = policy.and_then(|text| Policy::parse(text).map_err(|error| error.message()));
        let alone = Vec::from_iter(
            policy.iter().flat_map(Policy::for_bash_alone).map(|(placed, _)| placed.line),
        );
        let view = |placed: Placed| RuleView {
            id: placed.id(),
            sentence: placed.rule.sentence(),
            for_both_shells: placed.for_both_shells().filter(|_| alone.contains(&placed.line)),
            placed,
        };
        Self {
            mistake: policy.as_ref().err().cloned(),
            rules: policy.unwrap_or_default().rules.into_iter().map(view).collect(),
            text: text.unwrap_or_default(),
        }
    }
}

#[derive(Serialize, TS)]
pub struct RuleTrial {
    pub sentence: Message,
    /// No tool that Garim has seen matches it.
    pub is_idle: bool,
}

/// Fails with what is wrong in it.
pub fn try_rule(store: &Store, matcher: &str, rule: Rule) -> Result<RuleTrial> {
    let (sentence, matcher) = (rule.sentence(), matcher.trim());
    edit::apply("", &Edit::Save { index: None, matcher: matcher.to_owned(), rule: rule.into() })
        .map_err(|error| match error {
            Error::BrokenPolicy { fault, .. } => Error::Invalid(fault),
            other => other,
        })?;
    let (seen, matcher) = (activity::recent(store, Column::Source)?, Matcher::new(matcher));
    let mut tools =
        seen.iter().map(String::as_str).filter(|tool| tools::is_mcp(tool)).chain(tools::BUILT_IN);
    Ok(RuleTrial { sentence, is_idle: !tools.any(|tool| matcher.matches(tool).unwrap_or(true)) })
}

#[derive(Default, Deserialize, TS)]
pub struct Trial {
    /// Or `mail`.
    pub tool: String,
    /// A shell command, a mail's recipients, or one `name: value` to a line.
    pub input: String,
    pub has_attachment: bool,
    /// The person's answer, once Claude has asked whether to send it.
    pub said: String,
}

#[derive(Serialize, TS)]
pub struct Forecast {
    pub level: Option<Level>,
    /// The id of the rule that decides, if any applies.
    pub rule: Option<String>,
    pub reasons: Vec<Message>,
}

/// Limits are as they stand now. Nothing is logged or counted.
pub fn what_if(store: &Store, trial: &Trial) -> Result<Forecast> {
    what_if_in(store, trial, None, None)
}

/// The connector that last sent something, or else one that a rule names.
pub fn mail_tool(store: &Store) -> String {
    let places = Default::default();
    let sends = |tool: &String| {
        Call::read(&json!({"tool_name": tool, "tool_input": {}}), &places).send.is_some()
    };
    let rules = judge::policy(&store.home).unwrap_or_default().rules;
    let named = rules.iter().flat_map(|placed| {
        placed.matcher.split('|').map(|name| name.trim_matches(['^', '$']).replace(".*", "x"))
    });
    activity::recent(store, Column::Source)
        .unwrap_or_default()
        .into_iter()
        .chain(named)
        .find(sends)
        .unwrap_or_else(|| "mcp__mail__send".to_owned())
}

pub(super) fn what_if_in(
    store: &Store,
    trial: &Trial,
    cwd: Option<&Path>,
    mode: Option<PermissionMode>,
) -> Result<Forecast> {
    let (tool, places) = (
        if trial.tool == MAIL { &mail_tool(store) } else { trial.tool.trim() },
        judge::places(&store.home),
    );
    let event = json!({"tool_name": tool, "tool_input": input_of(trial), "cwd": cwd.map(Path::to_string_lossy), "permission_mode": mode});
    let mut call = Call::read(&event, &places);
    call.has_bridge = installs::all(&store.home).iter().all(|install| install.bridge);
    let Restored { tally, landings, .. } =
        input::foresee(&store.config, tool, &event["tool_input"])?;
    call.values = Values::new(tally.counts, landings);
    // Whether a recipient is new takes the key, which the app does not have.
    let offered = Some(Vec::from_iter(call.recipients().iter().map(|name| addresses::usual(name))));
    let listener = Box::new(|keywords: &[&[String]]| {
        Ok(Said::of(["", ""], &trial.said, keywords, offered.clone()))
    });
    let past = Record::new(store, listener, None, Box::new(|name| Some(addresses::usual(name))));
    let mut decision = decide(&call, &judge::guards(store), &past)?;
    decision
        .reasons
        .retain(|reason| !reason.id.starts_with("guard-to") && reason.id != "guard-rule");
    Ok(Forecast {
        level: decision.level,
        rule: decision.ruling.map(|ruling| ruling.id),
        reasons: decision.reasons,
    })
}

fn input_of(trial: &Trial) -> Value {
    if trial.tool == MAIL {
        return json!({"to": trial.input, "attachments": trial.has_attachment.then_some(["attachment"])});
    }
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
