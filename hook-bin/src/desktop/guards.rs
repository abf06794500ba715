//! The Guards screen: the person's rules, and one of them while it is being typed.

use serde::Serialize;
use ts_rs::TS;

use super::known_tools;
use crate::base::{Error, Message, Result, hours_as_meant};
use crate::call::ToolKind;
use crate::claude::tools;
use crate::guard::matcher::Matcher;
use crate::guard::policy::edit::{self, Edit};
use crate::guard::policy::{Check, Placed, Policy, Rule};
use crate::msg;
use crate::session::past;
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
        let own = own_policy(home);
        let mistake = own.as_ref().err().map(Error::message);
        let of_the_company = past::company_policy().unwrap_or_default().rules;
        Self {
            text: past::policy_text(home).unwrap_or_default(),
            rules: RuleView::all_of(own.unwrap_or_default()),
            mistake,
            company_rules: of_the_company.into_iter().map(RuleView::of).collect(),
        }
    }
}

impl RuleView {
    fn of(placed: Placed) -> Self {
        Self { id: placed.id(), sentence: placed.rule.sentence(), for_both_shells: None, placed }
    }

    /// A rule that misses PowerShell comes with the matcher that would cover both shells.
    fn all_of(policy: Policy) -> Vec<Self> {
        let for_bash_alone = Vec::from_iter(policy.for_bash_alone().map(|(placed, _)| placed.line));
        let view = |placed: Placed| {
            let misses_powershell = for_bash_alone.contains(&placed.line);
            let for_both_shells = if misses_powershell { placed.for_both_shells() } else { None };
            Self { for_both_shells, ..Self::of(placed) }
        };
        policy.rules.into_iter().map(view).collect()
    }
}

fn own_policy(home: &Home) -> Result<Policy> {
    Policy::parse(&past::policy_text(home)?)
}

/// A rule as the person plainly meant it.
#[derive(Serialize, TS)]
pub struct RuleTrial {
    /// The edit that saves it.
    pub edit: Edit,
    pub sentence: Message,
    /// Why it is not saved as a rule of its own.
    pub note: Option<Message>,
    /// No tool that Garim has seen matches it.
    pub is_idle: bool,
}

/// `index` is that of the rule that is being edited. Fails with what is wrong in the new one.
pub fn try_rule(
    store: &Store,
    mut index: Option<usize>,
    matcher: &str,
    mut rule: Rule,
) -> Result<RuleTrial> {
    let known = known_tools::all(store);
    let matcher = matcher_meant(matcher.trim(), &known, index.is_none());
    if let (Some(from), Some(until)) = (&rule.from, &rule.until)
        && let Some([from, until]) = hours_as_meant(from, until)
    {
        rule.from = Some(from);
        rule.until = Some(until);
    }
    check_by_itself(&matcher, &rule)?;

    let own = own_policy(&store.home)?;
    let mut note = None;
    if index.is_none()
        && let Some((at, joined)) = joined_with_its_like(&own, &matcher, &rule)
    {
        index = Some(at);
        rule = joined;
        note = Some(msg!("policy-joined"));
    }
    let mut others = own.rules;
    if let Some(index) = index.filter(|index| *index < others.len()) {
        others.remove(index);
    }
    others.extend(past::company_policy().unwrap_or_default().rules);
    let is_at_odds = |other: &&Placed| {
        other.rule.excludes(&rule) && share_a_tool(&other.matcher, &matcher, &known)
    };
    if let Some(other) = others.iter().find(is_at_odds) {
        return Err(Error::Invalid(msg!("policy-at-odds", other = other.rule.sentence())));
    }
    let applies_to = |tool: &String| applies(&matcher, tool);
    Ok(RuleTrial {
        is_idle: !known.iter().any(applies_to),
        sentence: rule.sentence(),
        note,
        edit: Edit::Save { index, matcher, rule: rule.into() },
    })
}

fn applies(matcher: &str, tool: &str) -> bool {
    Matcher::new(matcher).matches(tool).unwrap_or(true)
}

fn is_for_all(matcher: &str) -> bool {
    matches!(Matcher::new(matcher), Matcher::All)
}

fn share_a_tool(one: &str, other: &str, known: &[String]) -> bool {
    one == other
        || is_for_all(one)
        || is_for_all(other)
        || known.iter().any(|tool| applies(one, tool) && applies(other, tool))
}

/// Saves the rule into an empty policy, which fails with what is wrong in it.
fn check_by_itself(matcher: &str, rule: &Rule) -> Result<()> {
    let save = Edit::Save { index: None, matcher: matcher.to_owned(), rule: rule.clone().into() };
    match edit::apply("", &save) {
        Ok(_) => Ok(()),
        Err(Error::BrokenPolicy { fault, .. }) => Err(Error::Invalid(fault)),
        Err(other) => Err(other),
    }
}

/// A new rule about one shell covers the other too.
fn matcher_meant(typed: &str, known: &[String], is_new: bool) -> String {
    let tool = known_tools::meant(typed, known).map_or(typed, String::as_str);
    if is_new && matches!(tools::kind(tool), ToolKind::Shell(_)) {
        let shells = known.iter().filter(|name| matches!(tools::kind(name), ToolKind::Shell(_)));
        return Vec::from_iter(shells.map(String::as_str)).join("|");
    }
    tool.to_owned()
}

/// A mail must pass every rule, so two lists of the only recipients would stop all mail. A second
/// one is meant to add to the first.
fn joined_with_its_like(policy: &Policy, matcher: &str, new: &Rule) -> Option<(usize, Rule)> {
    let is_alike = |placed: &Placed| {
        let has_the_same_tools =
            placed.matcher == matcher || is_for_all(&placed.matcher) && is_for_all(matcher);
        has_the_same_tools && placed.rule.check == new.check
    };
    if new.check != Some(Check::OnlyTo) {
        return None;
    }
    let at = policy.rules.iter().position(is_alike)?;
    let mut first = policy.rules[at].rule.clone();
    let parties = first.to.get_or_insert_default();
    for party in new.parties() {
        if !parties.contains(party) {
            parties.push(party.clone());
        }
    }
    Some((at, first))
}
