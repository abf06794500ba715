//! The Guards screen: the person's rules.

use serde::Serialize;
use ts_rs::TS;

use crate::base::{Error, Message, Result};
use crate::claude::tools;
use crate::guard::matcher::Matcher;
use crate::guard::policy::edit::{self, Edit};
use crate::guard::policy::{Placed, Policy, Rule};
use crate::session::past;
use crate::store::activity::{self, Column};
use crate::store::{Home, Store};

#[derive(Serialize, TS)]
pub struct PolicyView {
    pub text: String,
    pub rules: Vec<RuleView>,
    pub mistake: Option<Message>,
    /// The person can read these, and not change them.
    pub company_rules: Vec<RuleView>,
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
        let text = past::policy_text(home);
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
        let of_the_company = |placed| RuleView { for_both_shells: None, ..view(placed) };
        let company_rules = past::company_policy().unwrap_or_default().rules;
        Self {
            company_rules: company_rules.into_iter().map(of_the_company).collect(),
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
    let sentence = rule.sentence();
    let matcher = matcher.trim();
    let saving = Edit::Save { index: None, matcher: matcher.to_owned(), rule: rule.into() };
    edit::apply("", &saving).map_err(|error| match error {
        Error::BrokenPolicy { fault, .. } => Error::Invalid(fault),
        other => other,
    })?;
    let matcher = Matcher::new(matcher);
    let applies_to = |tool: &str| matcher.matches(tool).unwrap_or(true);
    let seen = activity::recent(store, Column::Source)?;
    let is_used = tools::well_known_names().any(applies_to)
        || seen.iter().any(|tool| tools::is_mcp(tool) && applies_to(tool));
    Ok(RuleTrial { sentence, is_idle: !is_used })
}
