//! A rule as people read it.

use super::rule::{Check, Rule};
use crate::base::{Message, duration, name_of};
use crate::msg;

impl Rule {
    pub fn sentence(&self) -> Message {
        let (most, parties) = (self.max.unwrap_or_default() as usize, self.parties().join(", "));
        let demands = match self.check {
            Some(Check::UserApproval) => vec![msg!("sentence-approval")],
            Some(Check::OnlyTo) => vec![msg!("sentence-only-to", parties = parties)],
            Some(Check::NeverTo) => vec![msg!("sentence-never-to", parties = parties)],
            Some(Check::MaxRecipients) => vec![msg!("sentence-recipients", most = most)],
            Some(Check::NoAttachment) => vec![msg!("sentence-attachment")],
            Some(Check::Hours) => vec![msg!("sentence-hours", hours = self.say_hours())],
            Some(check @ (Check::RateLimit | Check::SendLimit)) => {
                let id = if check == Check::SendLimit { "sentence-sends" } else { "sentence-most" };
                let count = self.per.iter().map(|per| msg!(id, most = most, per = length(per)));
                count
                    .chain(
                        self.cooldown.iter().map(|gap| msg!("sentence-apart", gap = length(gap))),
                    )
                    .collect()
            }
            None => {
                let field =
                    self.field.as_deref().unwrap_or_default().trim_start_matches("tool_input.");
                let tests = [
                    ("sentence-equals", self.equals.clone()),
                    ("sentence-one-of", self.one_of.as_ref().map(|all| all.join(", "))),
                    ("sentence-matches", self.matches.clone()),
                    ("sentence-not-matches", self.not_matches.clone()),
                ];
                tests
                    .into_iter()
                    .filter_map(|(id, value)| Some(msg!(id, field = field, value = value?)))
                    .collect()
            }
        };
        let otherwise = msg!("sentence-otherwise", level = name_of(self.on_fail));
        Message::joined(demands.into_iter().chain([otherwise.clone()])).unwrap_or(otherwise)
    }

    pub(super) fn say_hours(&self) -> Message {
        let [from, until] = [&self.from, &self.until].map(|time| time.clone().unwrap_or_default());
        let id =
            if self.weekdays_only == Some(true) { "sentence-weekdays" } else { "sentence-daily" };
        msg!(id, from = from, until = until)
    }
}

/// In the largest unit that it is a whole number of.
fn length(typed: &str) -> Message {
    let seconds = duration(typed).map_or(0, |length| length.as_secs() as usize);
    let units = [("day", 86_400), ("hour", 3600), ("minute", 60)];
    let (unit, size) = units
        .into_iter()
        .find(|(_, size)| seconds > 0 && seconds.is_multiple_of(*size))
        .unwrap_or(("second", 1));
    msg!("sentence-length", count = seconds / size, unit = unit)
}
