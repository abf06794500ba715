//! A rule as people read it.

use super::rule::{Check, Rule};
use crate::base::{Message, duration, name_of};
use crate::msg;

impl Rule {
    pub fn sentence(&self) -> Message {
        let most = self.max.unwrap_or_default() as usize;
        let parties = self.parties().join(", ");
        let demands = match self.check {
            Some(Check::UserApproval) => vec![msg!("sentence-approval")],
            Some(Check::SendApproval) => vec![msg!("sentence-send-approval")],
            Some(Check::OnlyTo) => vec![msg!("sentence-only-to", parties = parties)],
            Some(Check::NeverTo) => vec![msg!("sentence-never-to", parties = parties)],
            Some(Check::MaxRecipients) => vec![msg!("sentence-recipients", most = most)],
            Some(Check::NoAttachment) => vec![msg!("sentence-attachment")],
            Some(Check::Hours) => vec![msg!("sentence-hours", hours = self.say_hours())],
            Some(Check::RateLimit | Check::SendLimit) => self.say_limits(),
            None => self.say_tests(),
        };
        let otherwise = msg!("sentence-otherwise", level = name_of(self.on_fail));
        Message::joined(demands.into_iter().chain([otherwise.clone()])).unwrap_or(otherwise)
    }

    /// The rule's field as a person knows it, such as `from` for `tool_input.from`.
    pub fn field_name(&self) -> &str {
        self.field.as_deref().unwrap_or_default().trim_start_matches("tool_input.")
    }

    fn say_limits(&self) -> Vec<Message> {
        let most = self.max.unwrap_or_default() as usize;
        let mut limits = Vec::new();
        if let Some(per) = self.per.as_deref().map(length) {
            limits.push(match self.check {
                Some(Check::SendLimit) => msg!("sentence-sends", most = most, per = per),
                _ => msg!("sentence-most", most = most, per = per),
            });
        }
        if let Some(gap) = self.cooldown.as_deref().map(length) {
            limits.push(msg!("sentence-apart", gap = gap));
        }
        limits
    }

    fn say_tests(&self) -> Vec<Message> {
        let field = self.field_name();
        let mut tests = Vec::new();
        if let Some(value) = &self.equals {
            tests.push(msg!("sentence-equals", field = field, value = value));
        }
        if let Some(values) = &self.one_of {
            tests.push(msg!("sentence-one-of", field = field, value = values.join(", ")));
        }
        if let Some(pattern) = &self.matches {
            tests.push(msg!("sentence-matches", field = field, value = pattern));
        }
        if let Some(pattern) = &self.not_matches {
            tests.push(msg!("sentence-not-matches", field = field, value = pattern));
        }
        tests
    }

    pub(super) fn say_hours(&self) -> Message {
        let from = self.from.clone().unwrap_or_default();
        let until = self.until.clone().unwrap_or_default();
        let hours = match self.weekdays_only {
            Some(true) => msg!("sentence-weekdays", from = from, until = until),
            _ => msg!("sentence-daily", from = from, until = until),
        };
        match self.hours() {
            Some([from, until]) if until < from && until.hour() + until.minute() > 0 => {
                msg!("sentence-overnight", hours = hours)
            }
            _ => hours,
        }
    }
}

/// In the largest unit that it is a whole number of.
fn length(typed: &str) -> Message {
    let seconds = duration(typed).map_or(0, |length| length.as_secs() as usize);
    let units = [("day", 86_400), ("hour", 3600), ("minute", 60)];
    let fitting = units.into_iter().find(|(_, size)| seconds > 0 && seconds.is_multiple_of(*size));
    let (unit, size) = fitting.unwrap_or(("second", 1));
    msg!("sentence-length", count = seconds / size, unit = unit)
}
