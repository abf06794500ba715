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
    SendApproval,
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

    /// The person's latest message must approve the call.
    pub fn needs_approval(&self) -> bool {
        matches!(self.check, Some(Check::UserApproval | Check::SendApproval))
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
        self.check_for_typos(source)?;
        self.check_that_its_keys_belong()?;
        // An error may reach the model, so it gives the entry's number and not its text.
        if let Some(at) = self.parties().iter().position(|typed| Party::parse(typed).is_none()) {
            return Err((Some("to"), msg!("policy-party", number = at + 1)));
        }
        match self.check {
            Some(Check::OnlyTo | Check::NeverTo) if self.parties().is_empty() => {
                Err((Some("to"), msg!("policy-parties")))
            }
            Some(Check::MaxRecipients) if self.max <= Some(0) => {
                Err((Some("max"), msg!("policy-most")))
            }
            Some(Check::Hours) if self.hours().is_none() => {
                Err((Some("from"), msg!("policy-hours")))
            }
            Some(Check::RateLimit | Check::SendLimit) => self.check_limit(),
            Some(_) => Ok(()),
            None => self.check_field(),
        }
    }

    fn check_for_typos(&self, source: &str) -> Result<(), Fault> {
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
        Ok(())
    }

    fn check_that_its_keys_belong(&self) -> Result<(), Fault> {
        let tests_a_field = self.check.is_none();
        let lists_parties = matches!(self.check, Some(Check::OnlyTo | Check::NeverTo));
        let has_hours = self.check == Some(Check::Hours);
        let is_a_limit = matches!(self.check, Some(Check::RateLimit | Check::SendLimit));
        // Each key, whether it is set, and whether it may be.
        let keys = [
            ("field", self.field.is_some(), tests_a_field),
            ("equals", self.equals.is_some(), tests_a_field),
            ("one_of", self.one_of.is_some(), tests_a_field),
            ("matches", self.matches.is_some(), tests_a_field),
            ("not_matches", self.not_matches.is_some(), tests_a_field),
            ("approval_keywords", self.approval_keywords.is_some(), self.needs_approval()),
            ("to", self.to.is_some(), lists_parties),
            ("from", self.from.is_some(), has_hours),
            ("until", self.until.is_some(), has_hours),
            ("weekdays_only", self.weekdays_only.is_some(), has_hours),
            ("max", self.max.is_some(), is_a_limit || self.check == Some(Check::MaxRecipients)),
            ("per", self.per.is_some(), is_a_limit),
            ("cooldown", self.cooldown.is_some(), is_a_limit),
        ];
        match keys.into_iter().find(|(_, is_set, belongs)| *is_set && !belongs) {
            Some((key, ..)) => Err((Some(key), msg!("policy-misplaced", key = key))),
            None => Ok(()),
        }
    }

    fn check_field(&self) -> Result<(), Fault> {
        let has_a_test = self.one_of.is_some()
            || [&self.equals, &self.matches, &self.not_matches].iter().any(|test| test.is_some());
        let field = match &self.field {
            Some(field) if has_a_test => field,
            _ => return Err((None, msg!("policy-no-test"))),
        };
        let root = field.split(['.', '[']).next().unwrap_or_default();
        if !ROOTS.contains(&root) || field.ends_with('.') {
            return Err((Some("field"), msg!("policy-field")));
        }
        for (key, pattern) in [("matches", &self.matches), ("not_matches", &self.not_matches)] {
            if let Some(Err(fault)) = pattern.as_deref().map(check_pattern) {
                return Err((Some(key), fault));
            }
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
            (Some(0), ..) => Err((Some("max"), msg!("policy-most"))),
            _ => Err((None, msg!("policy-limit"))),
        }
    }
}

/// Checks the syntax alone, which costs a small part of compiling.
pub(super) fn check_pattern(pattern: &str) -> Result<(), Message> {
    regex_syntax::parse(pattern).map(drop).map_err(|_| msg!("policy-pattern"))
}
