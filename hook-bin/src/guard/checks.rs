//! Which presets and rules apply to a call.

use jiff::SignedDuration;

use super::call::Call;
use super::policy::{Check as Kind, Level, Limit, Placed, Policy};
use super::{danger, protect};
use crate::base::{Message, Result};
use crate::claude::matcher::Matcher;
use crate::msg;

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
    /// Or why it could not be loaded.
    pub policy: Result<Policy>,
}

pub(super) struct Check<'a> {
    /// A preset's name, or `policy:` and a line.
    pub rule: String,
    pub level: Level,
    /// The person's own words for a failure.
    pub reason: Option<&'a str>,
    pub test: Test<'a>,
}

pub(super) enum Test<'a> {
    Passed,
    Failed(Message),
    Approval(&'a [String]),
    /// With the name under which its calls are counted.
    Limit(String, Limit),
}

impl<'a> Check<'a> {
    /// If it needs the person's approval.
    pub fn keywords(&self) -> Option<&'a [String]> {
        let Test::Approval(keywords) = self.test else { return None };
        Some(keywords)
    }
}

impl Guards {
    pub(super) fn checks(&self, call: &Call) -> Vec<Check<'_>> {
        // Rules under one matcher stand together, and it is compiled once for them.
        let groups = self
            .policy
            .iter()
            .flat_map(|policy| policy.rules.chunk_by(|a, b| a.matcher == b.matcher));
        // A matcher too large to compile must not switch its rules off.
        let applies =
            |rules: &&[Placed]| Matcher::new(&rules[0].matcher).matches(call.tool).unwrap_or(true);
        let mut checks: Vec<Check> =
            groups.filter(applies).flatten().map(|placed| own(placed, call)).collect();
        // One that only warns stops nothing, so it takes the place of no question.
        let has_own_approval =
            checks.iter().any(|check| check.keywords().is_some() && check.level != Level::Warn);
        let mut add = |rule: &str, level, test| {
            checks.push(Check { rule: rule.to_owned(), level, reason: None, test });
        };

        let presets = self.presets;
        if let Err(error) = &self.policy
            && !call.only_reads()
        {
            add("policy", Level::Ask, Test::Failed(msg!("guard-broken", cause = error.message())));
        }
        if presets.dangerous_commands
            && let Some((level, reason)) = danger::in_script(&call.script, call.places)
        {
            add("dangerous_commands", level, Test::Failed(msg!(reason)));
        }
        if presets.protect_garim && protect::is_at_stake(call) {
            add("protect_garim", Level::Ask, Test::Failed(msg!("guard-protect")));
        }
        if call.recipients.is_some() {
            if presets.limit_sends {
                add("limit_sends", Level::Deny, Test::Limit("sends".to_owned(), SEND_LIMIT));
            }
            match presets.ask_before_sending && !has_own_approval {
                true => add("ask_before_sending", Level::Ask, Test::Failed(msg!("guard-send"))),
                // So that every send is in the log.
                false => add("sending", Level::Warn, Test::Passed),
            }
        }
        checks
    }
}

fn own<'a>(Placed { matcher, rule, line, .. }: &'a Placed, call: &Call) -> Check<'a> {
    let test = match rule.check {
        Some(Kind::UserApproval) => Test::Approval(rule.keywords()),
        Some(Kind::RateLimit) => Test::Limit(format!("matcher {matcher}"), rule.limit()),
        None if rule.holds_for(call.fields) => Test::Passed,
        None => {
            Test::Failed(msg!("guard-field", field = rule.field.as_deref().unwrap_or_default()))
        }
    };
    Check {
        rule: format!("policy:{line}"),
        level: rule.on_fail,
        reason: rule.reason.as_deref(),
        test,
    }
}
