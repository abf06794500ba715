//! Tests a send against one of the ready rules.

use jiff::civil::{DateTime, Weekday};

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
        let parties = Vec::from_iter(self.parties().iter().filter_map(|typed| Party::parse(typed)));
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

    fn is_open_at(&self, now: DateTime) -> bool {
        let is_the_weekend = [Weekday::Saturday, Weekday::Sunday].contains(&now.weekday());
        if self.weekdays_only == Some(true) && is_the_weekend {
            return false;
        }
        match self.hours() {
            Some([from, until]) if from < until => (from..until).contains(&now.time()),
            Some([from, until]) => from <= now.time() || now.time() < until,
            None => true,
        }
    }
}
