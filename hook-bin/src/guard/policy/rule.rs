//! One rule, as it is written in the file and edited in the app's form.

use jiff::civil::Time;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::{Message, duration, typo};
use crate::call::addresses::Party;
use crate::msg;

/// What a field's path may start with.
const ROOTS: [&str; 7] =
    ["tool_input", "tool_name", "cwd", "permission_mode", "session_id", "agent_id", "agent_type"];
const LONGEST_WINDOW: SignedDuration = SignedDuration::from_hours(366 * 24);

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Rule {
    pub field: Option<String>,
    pub equals: Option<String>,
    pub one_of: Option<Vec<String>>,
    pub matches: Option<String>,
    pub not_matches: Option<String>,
    pub check: Option<Check>,
    pub approval_keywords: Option<Vec<String>>,
    /// Domains and people.
    pub to: Option<Vec<String>>,
    pub from: Option<String>,
    pub until: Option<String>,
    pub weekdays_only: Option<bool>,
    pub max: Option<u32>,
    pub per: Option<String>,
    pub cooldown: Option<String>,
    pub on_fail: Level,
    pub reason: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Check {
    UserApproval,
    RateLimit,
    OnlyTo,
    NeverTo,
    MaxRecipients,
    NoAttachment,
    Hours,
    SendLimit,
}

/// What happens to a call that fails a rule, mildest first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, TS,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Warn,
    Ask,
    #[default]
    Deny,
}

#[derive(Clone, Copy)]
pub struct Limit {
    pub most: Option<(u32, SignedDuration)>,
    pub cooldown: Option<SignedDuration>,
}

impl Limit {
    pub fn without_cooldown(self) -> Self {
        Self { cooldown: None, ..self }
    }

    /// How many of the latest calls matter.
    pub fn depth(&self) -> u32 {
        self.most.map_or(1, |(most, _)| most)
    }

    /// When the next call may go, if that is after `now`. `earlier` has the latest first.
    pub fn reopens(&self, earlier: &[Timestamp], now: Timestamp) -> Option<Timestamp> {
        let after = |(back, wait): (u32, SignedDuration)| {
            earlier.get(back as usize - 1)?.checked_add(wait).ok()
        };
        let waits = self.most.into_iter().chain(self.cooldown.map(|cooldown| (1, cooldown)));
        waits.filter_map(after).max().filter(|reopens| *reopens > now)
    }
}

/// The key that it is about, if any, and what is wrong.
type Fault = (Option<&'static str>, Message);

impl Rule {
    pub fn keywords(&self) -> &[String] {
        self.approval_keywords.as_deref().unwrap_or_default()
    }

    /// It applies to every send, and to nothing else.
    pub fn is_for_sends(&self) -> bool {
        self.check.is_some_and(|check| ![Check::UserApproval, Check::RateLimit].contains(&check))
    }

    pub fn parties(&self) -> &[String] {
        self.to.as_deref().unwrap_or_default()
    }

    pub(super) fn hours(&self) -> Option<[Time; 2]> {
        let time = |text: &Option<String>| {
            Time::strptime("%H:%M", text.as_deref()?.trim().replace("24:00", "0:00")).ok()
        };
        Some([time(&self.from)?, time(&self.until)?])
    }

    pub fn limit(&self) -> Limit {
        let length = |text: &Option<String>| duration(text.as_deref()?);
        Limit { most: self.max.zip(length(&self.per)), cooldown: length(&self.cooldown) }
    }

    /// `source` is the text of the file.
    pub(super) fn check(&self, source: &str) -> Result<(), Fault> {
        let texts = [
            ("field", self.field.as_slice()),
            ("equals", self.equals.as_slice()),
            ("one_of", self.one_of.as_deref().unwrap_or_default()),
            ("matches", self.matches.as_slice()),
            ("not_matches", self.not_matches.as_slice()),
            ("approval_keywords", self.keywords()),
            ("to", self.parties()),
            ("per", self.per.as_slice()),
            ("cooldown", self.cooldown.as_slice()),
        ];
        for (key, values) in texts {
            if let Some(cause) = values.iter().find_map(|value| typo::in_value(value, source)) {
                return Err((Some(key), cause));
            }
        }
        use Check::{
            Hours, MaxRecipients, NeverTo, NoAttachment, OnlyTo, RateLimit, SendLimit, UserApproval,
        };
        let keys: [(_, _, &[Check]); 13] = [
            ("field", self.field.is_some(), &[]),
            ("equals", self.equals.is_some(), &[]),
            ("one_of", self.one_of.is_some(), &[]),
            ("matches", self.matches.is_some(), &[]),
            ("not_matches", self.not_matches.is_some(), &[]),
            ("approval_keywords", self.approval_keywords.is_some(), &[UserApproval]),
            ("to", self.to.is_some(), &[OnlyTo, NeverTo]),
            ("from", self.from.is_some(), &[Hours]),
            ("until", self.until.is_some(), &[Hours]),
            ("weekdays_only", self.weekdays_only.is_some(), &[Hours]),
            ("max", self.max.is_some(), &[RateLimit, SendLimit, MaxRecipients]),
            ("per", self.per.is_some(), &[RateLimit, SendLimit]),
            ("cooldown", self.cooldown.is_some(), &[RateLimit, SendLimit]),
        ];
        let belongs = |checks: &[Check]| {
            self.check.map_or(checks.is_empty(), |check| checks.contains(&check))
        };
        if let Some((key, ..)) = keys.iter().find(|(_, is_set, of)| *is_set && !belongs(of)) {
            return Err((Some(key), msg!("policy-misplaced", key = *key)));
        }
        let demand =
            |holds: bool, key, id: &'static str| holds.then_some(()).ok_or((Some(key), msg!(id)));
        match self.check {
            Some(UserApproval | NoAttachment) => Ok(()),
            Some(OnlyTo | NeverTo) => {
                let are_usable = self.parties().iter().all(|typed| Party::parse(typed).is_some());
                demand(are_usable && !self.parties().is_empty(), "to", "policy-parties")
            }
            Some(MaxRecipients) => demand(self.max > Some(0), "max", "policy-most"),
            Some(Hours) => demand(self.hours().is_some(), "from", "policy-hours"),
            Some(RateLimit | SendLimit) => self.check_limit(),
            None => self.check_field(keys[1..].iter().any(|(_, is_set, _)| *is_set)),
        }
    }

    fn check_field(&self, has_test: bool) -> Result<(), Fault> {
        let field = self.field.as_deref().filter(|_| has_test);
        let field = field.ok_or((None, msg!("policy-no-test")))?;
        if !field.split(['.', '[']).next().is_some_and(|root| ROOTS.contains(&root))
            || field.ends_with('.')
        {
            return Err((Some("field"), msg!("policy-field")));
        }
        for (key, pattern) in [("matches", &self.matches), ("not_matches", &self.not_matches)] {
            pattern.as_deref().map_or(Ok(()), check_pattern).map_err(|fault| (Some(key), fault))?;
        }
        Ok(())
    }

    fn check_limit(&self) -> Result<(), Fault> {
        for (key, text) in [("per", &self.per), ("cooldown", &self.cooldown)] {
            let is_usable = |length| length <= LONGEST_WINDOW;
            if text.as_deref().is_some_and(|text| !duration(text).is_some_and(is_usable)) {
                return Err((Some(key), msg!("policy-duration")));
            }
        }
        match (self.max, &self.per, &self.cooldown) {
            (Some(1..), Some(_), _) | (None, None, Some(_)) => Ok(()),
            _ => Err((None, msg!("policy-limit"))),
        }
    }
}

/// The syntax alone, which costs a small part of compiling.
pub(super) fn check_pattern(pattern: &str) -> Result<(), Message> {
    regex_syntax::parse(pattern).map(drop).map_err(|_| msg!("policy-pattern"))
}
