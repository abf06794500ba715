//! Which presets and rules apply to a call.

use jiff::SignedDuration;
use jiff::civil::DateTime;

use super::addresses::listed;
use super::call::{Answer, Call};
use super::policy::{Breach, Check as Kind, Level, Limit, Placed, Policy};
use super::{danger, protect};
use crate::base::{Argument, Message, Result};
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
    /// What the person's clock shows.
    pub clock: fn() -> DateTime,
}

pub(super) struct Check<'a> {
    /// A preset's name, or `policy:` and a line.
    pub rule: String,
    pub id: String,
    pub sentence: Option<Message>,
    /// One answer for a batch can settle it.
    pub is_about_sending: bool,
    pub level: Level,
    /// The person's own words for a failure.
    pub reason: Option<&'a str>,
    pub test: Test<'a>,
}

pub(super) enum Test<'a> {
    Passed,
    Failed(Message),
    Approval(&'a [String]),
    /// Only a yes to all spares it.
    Question,
    /// With the name under which its calls are counted, and whether a batch may go past it.
    Limit {
        name: String,
        limit: Limit,
        yields: bool,
    },
}

impl<'a> Check<'a> {
    /// If the person's latest message can satisfy it.
    pub fn keywords(&self) -> Option<&'a [String]> {
        match self.test {
            Test::Approval(keywords) => Some(keywords),
            Test::Question => Some(&[]),
            _ => None,
        }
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
            groups.filter(applies).flatten().filter_map(|placed| self.own(placed, call)).collect();
        // One that only warns stops nothing, so it takes the place of no question.
        let has_own_approval =
            checks.iter().any(|check| check.keywords().is_some() && check.level != Level::Warn);
        let mut add = |rule: &str, level, test| {
            let is_about_sending =
                !["policy", "dangerous_commands", "protect_garim"].contains(&rule);
            checks.push(Check {
                rule: rule.to_owned(),
                id: rule.to_owned(),
                sentence: None,
                is_about_sending,
                level,
                reason: None,
                test,
            });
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
        if call.answer == Some(Answer::No) {
            add("ask_before_sending", Level::Deny, Test::Failed(msg!("guard-batch-declined")));
        }
        if call.send.is_some() {
            if presets.limit_sends {
                add(
                    "limit_sends",
                    Level::Deny,
                    Test::Limit { name: "sends".to_owned(), limit: SEND_LIMIT, yields: true },
                );
            }
            match presets.ask_before_sending && !has_own_approval {
                true => add("ask_before_sending", Level::Ask, Test::Question),
                // So that every send is in the log.
                false => add("sending", Level::Warn, Test::Passed),
            }
        }
        checks
    }

    /// `None` if the rule is about sends, and the call is none.
    fn own<'a>(&self, placed: &'a Placed, call: &Call) -> Option<Check<'a>> {
        let Placed { matcher, rule, line, .. } = placed;
        let send = if rule.is_for_sends() { Some(call.send.as_ref()?) } else { None };
        let (breach, limit) =
            (send.and_then(|send| rule.breach_by(send, (self.clock)())), rule.limit());
        let level = breach.as_ref().map_or(rule.on_fail, |breach| breach.level);
        let test = match rule.check {
            Some(Kind::UserApproval) => Test::Approval(rule.keywords()),
            Some(Kind::RateLimit) => {
                Test::Limit { name: format!("matcher {matcher}"), limit, yields: false }
            }
            Some(Kind::SendLimit) => {
                Test::Limit { name: format!("sends {matcher}"), limit, yields: true }
            }
            Some(_) => breach.map_or(Test::Passed, |Breach { names, cause, .. }| {
                let names =
                    listed(&names).map_or(Argument::from(msg!("guard-someone")), Argument::from);
                Test::Failed(msg!("guard-mail", names = names, cause = cause))
            }),
            None if rule.holds_for(call.fields) => Test::Passed,
            None => {
                Test::Failed(msg!("guard-field", field = rule.field.as_deref().unwrap_or_default()))
            }
        };
        Some(Check {
            rule: format!("policy:{line}"),
            id: placed.id(),
            sentence: Some(rule.sentence()),
            is_about_sending: rule.check.is_some() || call.script.commands.is_empty(),
            level,
            reason: rule.reason.as_deref(),
            test,
        })
    }
}
