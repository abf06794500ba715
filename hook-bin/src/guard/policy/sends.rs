//! Tests a send against one of the ready rules.

use jiff::civil::{DateTime, Time, Weekday};

use super::rule::{Check, Level, Rule};
use crate::base::Message;
use crate::call::addresses::{Party, is_an_address};
use crate::call::sending::Sending;
use crate::msg;

pub struct Breach {
    pub level: Level,
    /// The recipients whom it is about.
    pub names: Vec<String>,
    pub cause: Message,
}

impl Rule {
    /// `now` is the time on the person's clock.
    pub fn breach_by(&self, send: &Sending, now: DateTime) -> Option<Breach> {
        let parties = self.listed();
        let is_listed = |name: &str| parties.iter().any(|party| party.covers(name));
        let most = self.max.unwrap_or_default() as usize;
        let mut names = send.recipients.clone();
        let check = self.check?;
        let cause = match check {
            Check::OnlyTo => {
                names.retain(|name| is_an_address(name) && !is_listed(name));
                let parties = self.parties().join(", ");
                if names.is_empty() {
                    None
                } else {
                    Some(msg!("breach-outside", parties = parties))
                }
            }
            Check::NeverTo => {
                names.retain(|name| is_listed(name));
                if names.is_empty() { None } else { Some(msg!("breach-barred")) }
            }
            Check::MaxRecipients if names.len() > most => Some(msg!("breach-many", most = most)),
            Check::NoAttachment if send.has_attachment => Some(msg!("breach-attachment")),
            Check::Hours if !self.is_open_at(now) => {
                Some(msg!("breach-hours", hours = self.say_hours()))
            }
            _ => None,
        };
        if let Some(cause) = cause {
            return Some(Breach { level: self.on_fail, names, cause });
        }

        // Where a recipient cannot be read, the person is asked, and nothing is stopped on a guess.
        let is_about_recipients =
            matches!(check, Check::OnlyTo | Check::NeverTo | Check::MaxRecipients);
        let is_unreadable = |name: &String| !is_an_address(name) && !is_listed(name);
        if is_about_recipients && (send.has_unseen || send.recipients.iter().any(is_unreadable)) {
            let level = self.on_fail.min(Level::Ask);
            return Some(Breach {
                level,
                names: send.recipients.clone(),
                cause: msg!("breach-unseen"),
            });
        }
        None
    }

    /// Whether each of the two stops every send that the other lets through.
    pub fn excludes(&self, other: &Self) -> bool {
        if self.check != other.check || self.on_fail.min(other.on_fail) < Level::Deny {
            return false;
        }
        match self.check {
            Some(Check::OnlyTo) => !self.admits_any_of(other) && !other.admits_any_of(self),
            Some(Check::Hours) => {
                !self.is_open_when_it_opens(other) && !other.is_open_when_it_opens(self)
            }
            _ => false,
        }
    }

    fn admits_any_of(&self, other: &Self) -> bool {
        let theirs = other.listed();
        self.listed().iter().any(|own| theirs.iter().any(|party| own.includes(party)))
    }

    fn listed(&self) -> Vec<Party> {
        self.parties().iter().filter_map(|typed| Party::parse(typed)).collect()
    }

    fn is_open_when_it_opens(&self, other: &Self) -> bool {
        other.hours().is_none_or(|[from, _]| self.has_the_hour(from))
    }

    fn is_open_at(&self, now: DateTime) -> bool {
        let is_the_weekend = [Weekday::Saturday, Weekday::Sunday].contains(&now.weekday());
        let is_closed_today = self.weekdays_only == Some(true) && is_the_weekend;
        !is_closed_today && self.has_the_hour(now.time())
    }

    fn has_the_hour(&self, time: Time) -> bool {
        match self.hours() {
            Some([from, until]) if from < until => (from..until).contains(&time),
            Some([from, until]) => from <= time || time < until,
            None => true,
        }
    }
}
