//! Tests a send against one of the ready rules.

use jiff::civil::{DateTime, Weekday};

use super::rule::{Check, Level, Rule};
use crate::base::Message;
use crate::call::addresses::{Party, is_an_address};
use crate::call::sending::Sending;
use crate::msg;

pub struct Breach {
    pub level: Level,
    /// Those whom it is about.
    pub names: Vec<String>,
    pub cause: Message,
}

impl Rule {
    pub fn breach_by(&self, send: &Sending, now: DateTime) -> Option<Breach> {
        let parties = Vec::from_iter(self.parties().iter().filter_map(|typed| Party::parse(typed)));
        let is_listed = |name: &str| parties.iter().any(|party| party.covers(name));
        let of = |is_it: &dyn Fn(&str) -> bool, cause| {
            let names = Vec::from_iter(send.recipients.iter().filter(|name| is_it(name)).cloned());
            (!names.is_empty()).then_some(Breach { level: self.on_fail, names, cause })
        };
        let whole = |level, cause| Breach { level, names: send.recipients.clone(), cause };
        let is_in_doubt = send.has_unseen
            || send.recipients.iter().any(|name| !is_an_address(name) && !is_listed(name));
        let doubt =
            || is_in_doubt.then(|| whole(self.on_fail.min(Level::Ask), msg!("breach-unseen")));
        let most = self.max.unwrap_or_default() as usize;
        match self.check? {
            Check::OnlyTo => of(
                &|name| is_an_address(name) && !is_listed(name),
                msg!("breach-outside", parties = self.parties().join(", ")),
            )
            .or_else(doubt),
            Check::NeverTo => of(&is_listed, msg!("breach-barred")).or_else(doubt),
            Check::MaxRecipients if send.recipients.len() > most => {
                Some(whole(self.on_fail, msg!("breach-many", most = most)))
            }
            Check::MaxRecipients => doubt(),
            Check::NoAttachment => {
                send.has_attachment.then(|| whole(self.on_fail, msg!("breach-attachment")))
            }
            Check::Hours => {
                let ([from, until], time) = (self.hours()?, now.time());
                let is_open = if from < until {
                    from <= time && time < until
                } else {
                    from <= time || time < until
                };
                let is_a_day_off = self.weekdays_only == Some(true)
                    && [Weekday::Saturday, Weekday::Sunday].contains(&now.weekday());
                (!is_open || is_a_day_off)
                    .then(|| whole(self.on_fail, msg!("breach-hours", hours = self.say_hours())))
            }
            Check::UserApproval | Check::RateLimit | Check::SendLimit => None,
        }
    }
}
