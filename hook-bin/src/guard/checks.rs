//! Which presets and rules apply to a call.

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::matcher::Matcher;
use super::policy::{Check as RuleKind, Level, Limit, Placed, Policy};
use super::reason::Reason;
use super::{danger, protect};
use crate::base::{Message, Result};
use crate::call::addresses::listed;
use crate::call::{BatchPlace, Call};

const SEND_LIMIT: Limit = Limit {
    most: Some((20, SignedDuration::from_hours(1))),
    cooldown: Some(SignedDuration::from_secs(10)),
};

#[derive(Clone, Copy)]
pub struct Presets {
    pub ask_before_sending: bool,
    pub dangerous_commands: bool,
    pub protect_garim: bool,
    pub limit_sends: bool,
}

pub struct Guards {
    pub presets: Presets,
    /// The person's own rules, or why they could not be loaded.
    pub policy: Result<Policy>,
    pub company: CompanyRules,
    /// Gives the time that the person's clock shows.
    pub clock: fn() -> DateTime,
}

/// These apply as well as the person's own, and a mistake in those does not touch them.
pub struct CompanyRules {
    pub policy: Result<Policy>,
    /// No rule of the person's takes the place of a preset.
    pub locks_the_presets: bool,
}

impl Default for CompanyRules {
    fn default() -> Self {
        Self { policy: Ok(Policy::default()), locks_the_presets: false }
    }
}

fn rules_of(policy: &Result<Policy>) -> &[Placed] {
    policy.as_ref().map_or(&[], |policy| &policy.rules)
}

/// One preset or rule, as it applies to one call.
pub(super) struct Check<'a> {
    /// A preset's name, or `policy:` and the rule's line.
    pub rule: String,
    /// A preset's name, or an id that stays the same wherever the rule stands.
    pub id: String,
    /// The person's own rule in words.
    pub sentence: Option<Message>,
    /// It is about sending and nothing else, so one answer for a batch can settle it.
    pub is_about_sending: bool,
    /// What happens if it fails.
    pub level: Level,
    /// The reason that the person wrote for their rule.
    pub own_words: Option<&'a str>,
    pub test: Test<'a>,
}

pub(super) enum Test<'a> {
    Passed,
    Failed(Reason),
    /// The person's latest message must approve the call. These keywords add to the built-in ones.
    Approval(&'a [String]),
    /// The person is asked, unless they have just said yes to all.
    Question,
    Limit(Quota<'a>),
}

pub(super) struct Quota<'a> {
    /// The name under which its calls are counted.
    pub name: String,
    pub limit: Limit,
    /// It matches the tools whose calls count.
    pub matcher: &'a str,
    /// It limits sends as such, so the person's approval of a batch can go past it.
    pub yields_to_a_batch: bool,
}

impl<'a> Check<'a> {
    /// The extra words of approval, if the person's latest message can satisfy this check.
    pub fn keywords(&self) -> Option<&'a [String]> {
        match self.test {
            Test::Approval(keywords) => Some(keywords),
            Test::Question => Some(&[]),
            _ => None,
        }
    }

    fn preset(name: &str, level: Level, test: Test<'a>) -> Self {
        Self {
            rule: name.to_owned(),
            id: name.to_owned(),
            sentence: None,
            is_about_sending: false,
            level,
            own_words: None,
            test,
        }
    }

    fn preset_for_sends(name: &str, level: Level, test: Test<'a>) -> Self {
        Self { is_about_sending: true, ..Self::preset(name, level, test) }
    }
}

impl Guards {
    /// The paths of the fields that the person's rules look at.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        let rules = rules_of(&self.company.policy).iter().chain(rules_of(&self.policy));
        rules.filter_map(|placed| placed.rule.field.as_deref())
    }

    pub(super) fn checks(&self, call: &Call) -> Vec<Check<'_>> {
        // A rule that only warns stops nothing, so it does not take the place of the question.
        let has_an_approval = |checks: &[Check]| {
            checks.iter().any(|check| check.keywords().is_some() && check.level != Level::Warn)
        };
        let mut checks = self.checks_of(rules_of(&self.company.policy), call);
        for check in &mut checks {
            check.rule += ":company";
        }
        let own = self.checks_of(rules_of(&self.policy), call);
        let has_own_approval =
            has_an_approval(&checks) || has_an_approval(&own) && !self.company.locks_the_presets;
        checks.extend(own);
        checks.extend(self.presets_against_harm(call));
        if call.operation.send.is_some() {
            checks.extend(self.presets_for_sends(call, has_own_approval));
        }
        checks
    }

    fn checks_of<'a>(&self, rules: &'a [Placed], call: &Call) -> Vec<Check<'a>> {
        let mut checks = Vec::new();
        // Rules under one matcher stand together, so that it is compiled once for them all.
        for rules in rules.chunk_by(|one, next| one.matcher == next.matcher) {
            // A matcher that is too large to compile must not switch its rules off.
            if Matcher::new(&rules[0].matcher).matches(&call.operation.tool).unwrap_or(true) {
                checks.extend(rules.iter().filter_map(|placed| self.own_check(placed, call)));
            }
        }
        checks
    }

    fn presets_against_harm(&self, call: &Call) -> Vec<Check<'static>> {
        let operation = &call.operation;
        let mut checks = Vec::new();
        // The person's yes cannot stand in for a rule of the company's.
        if let Err(error) = &self.company.policy
            && !operation.only_reads()
        {
            let reason = Reason::BrokenCompanyPolicy(error.message());
            checks.push(Check::preset("policy", Level::Deny, Test::Failed(reason)));
        }
        if let Err(error) = &self.policy
            && !operation.only_reads()
        {
            let reason = Reason::BrokenPolicy(error.message());
            checks.push(Check::preset("policy", Level::Ask, Test::Failed(reason)));
        }
        if self.presets.dangerous_commands
            && let Some((level, danger)) = danger::in_script(&operation.script, operation.places)
        {
            let reason = Reason::Dangerous(danger);
            checks.push(Check::preset("dangerous_commands", level, Test::Failed(reason)));
        }
        if self.presets.protect_garim && protect::is_at_stake(operation) {
            let test = Test::Failed(Reason::EndangersGarim);
            checks.push(Check::preset("protect_garim", Level::Ask, test));
        }
        checks
    }

    fn presets_for_sends(&self, call: &Call, has_own_approval: bool) -> Vec<Check<'static>> {
        let mut checks = Vec::new();
        if call.circumstances.batch == BatchPlace::Declined {
            let test = Test::Failed(Reason::BatchDeclined);
            checks.push(Check::preset_for_sends("ask_before_sending", Level::Deny, test));
        }
        if self.presets.limit_sends {
            let name = "sends".to_owned();
            let test = Test::Limit(Quota {
                name,
                limit: SEND_LIMIT,
                matcher: "",
                yields_to_a_batch: true,
            });
            checks.push(Check::preset_for_sends("limit_sends", Level::Deny, test));
        }
        if self.presets.ask_before_sending && !has_own_approval {
            checks.push(Check::preset_for_sends("ask_before_sending", Level::Ask, Test::Question));
        } else {
            // This one always passes, and is there so that every send is in the log.
            checks.push(Check::preset_for_sends("sending", Level::Warn, Test::Passed));
        }
        checks
    }

    /// `None` if the rule is about sends, and the call is none.
    fn own_check<'a>(&self, placed: &'a Placed, call: &Call) -> Option<Check<'a>> {
        let Placed { matcher, rule, line, .. } = placed;
        let mut breach = None;
        if rule.is_for_sends() {
            breach = rule.breach_by(call.operation.send.as_ref()?, (self.clock)());
        }
        let level = breach.as_ref().map_or(rule.on_fail, |breach| breach.level);
        let test = match (rule.check, breach) {
            _ if rule.needs_approval() => Test::Approval(rule.keywords()),
            (Some(kind @ (RuleKind::RateLimit | RuleKind::SendLimit)), _) => {
                let yields_to_a_batch = kind == RuleKind::SendLimit;
                let counted = if yields_to_a_batch { "sends" } else { "matcher" };
                let name = format!("{counted} {matcher}");
                Test::Limit(Quota { name, limit: rule.limit(), matcher, yields_to_a_batch })
            }
            (Some(_), Some(breach)) => {
                Test::Failed(Reason::Breach { names: listed(&breach.names), cause: breach.cause })
            }
            (Some(_), None) => Test::Passed,
            (None, _) if rule.holds_for(&call.fields) => Test::Passed,
            (None, _) => Test::Failed(Reason::Field(rule.field_name().to_owned())),
        };
        Some(Check {
            rule: format!("policy:{line}"),
            id: placed.id(),
            sentence: Some(rule.sentence()),
            is_about_sending: rule.check.is_some() || call.operation.script.commands.is_empty(),
            level,
            own_words: rule.reason.as_deref(),
            test,
        })
    }
}
