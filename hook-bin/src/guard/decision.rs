//! Decides a call: its values, the presets and the person's rules, weighed against what the person said and what went before.
//!
//! A call that goes ahead makes claims: on a rate limit, on an approval, on having written to
//! someone. Later calls are judged by the claims of those that ran or may yet run.

use jiff::Timestamp;

use super::approval::Verdict;
use super::call::Call;
use super::checks::{Check, Guards, Test};
use super::policy::Level;
use super::values;
use crate::base::{Message, Result, clock_to_the_second};
use crate::claude::bridge::Timing;
use crate::claude::event::Mode;
use crate::msg;

const MOST_SHOWN: usize = 10;
const LONGEST_SHOWN: usize = 120;

/// Most calls are decided without asking it anything.
pub trait Past {
    /// An id for the person's latest message, and what it says under each list of keywords.
    fn said(&self, keywords: &[&[String]]) -> Result<(String, Vec<Verdict>)>;
    /// The same for each spelling. Without the key there is none, and nobody is known.
    fn recipient_id(&self, name: &str) -> Option<String>;
    fn now(&self) -> Result<Timestamp>;
    /// When the latest `most` claims of this name were made, latest first.
    fn claims(&self, name: &str, most: u32) -> Result<Vec<Timestamp>>;
    /// Whether a call with this claim is known to have run.
    fn has_run(&self, name: &str) -> Result<bool>;
}

pub struct Decision {
    /// `None` if nothing objects.
    pub level: Option<Level>,
    /// Of the presets and rules, if any applies.
    pub ruling: Option<Ruling>,
    /// What the call's values gave cause for.
    pub concern: Option<(Level, Message)>,
    /// It would have asked, in a mode that does not.
    pub cannot_ask: bool,
    pub timing: Option<Timing>,
    /// "Don't ask again" would save a value in a permission rule.
    pub has_no_rule: bool,
}

pub struct Ruling {
    pub level: Option<Level>,
    /// The rule that decided, or the first that the call passed.
    pub rule: String,
    /// The id of that rule's reason, and the person's own words for it.
    pub code: Option<String>,
    pub own_words: Option<String>,
    /// From every rule that failed, strictest first. A denial has only the denials'.
    pub reasons: Vec<Message>,
    pub is_approved: bool,
    pub claims: Vec<String>,
}

impl Decision {
    pub fn reasons(&self) -> Vec<Message> {
        let ruled = self.ruling.iter().flat_map(|ruling| ruling.reasons.clone());
        let concern =
            self.concern.iter().filter(|(level, _)| Some(*level) == self.level || self.cannot_ask);
        ruled
            .chain(concern.map(|(_, reason)| reason.clone()))
            .chain(self.cannot_ask.then(|| msg!("guard-cannot-ask")))
            .collect()
    }
}

pub fn decide(call: &Call, guards: &Guards, past: &impl Past) -> Result<Decision> {
    let concern = values::concern(call);
    let least = concern.as_ref().map(|(level, _)| *level);
    let checks = if least == Some(Level::Deny) { Vec::new() } else { guards.checks(call) };
    let ruling = (!checks.is_empty()).then(|| weigh(&checks, call, past)).transpose()?;
    let level = least.max(ruling.as_ref().and_then(|ruling| ruling.level));
    // Here a yes would run what the mode refuses.
    let cannot_ask = level == Some(Level::Ask) && call.mode == Some(Mode::DontAsk);
    Ok(Decision {
        level: if cannot_ask { Some(Level::Deny) } else { level },
        timing: values::timing(call, level == Some(Level::Ask)),
        has_no_rule: values::would_be_in_a_rule(call),
        ruling,
        concern,
        cannot_ask,
    })
}

fn weigh(checks: &[Check], call: &Call, past: &impl Past) -> Result<Ruling> {
    // These two may wait, and so come before the first claim is looked at.
    let (message, verdicts) =
        past.said(&Vec::from_iter(checks.iter().filter_map(Check::keywords)))?;
    let recipients = call.recipients.as_deref().unwrap_or_default();
    let reached = Vec::from_iter(
        recipients.iter().map(|name| past.recipient_id(name).map(|id| format!("to {id}"))),
    );
    let (mut claims, mut verdicts) =
        (Vec::from_iter(reached.iter().flatten().cloned()), verdicts.into_iter());
    let (mut failed, mut approved_under) = (Vec::new(), None);
    for check in checks {
        let failure = match &check.test {
            Test::Passed => None,
            Test::Failed(reason) => Some((check.level, reason.clone())),
            Test::Limit(name, limit) => {
                let claim = format!("limit {name}");
                let reopens = limit.reopens(&past.claims(&claim, limit.depth())?, past.now()?);
                claims.push(claim);
                reopens.map(|at| (check.level, msg!("guard-limit", at = clock_to_the_second(at))))
            }
            Test::Approval(_) => {
                let (claim, verdict) =
                    (format!("approval {message}"), verdicts.next().unwrap_or(Verdict::No));
                let is_spent = !past.claims(&claim, 1)?.is_empty();
                claims.extend((verdict != Verdict::No).then_some(claim));
                match verdict {
                    Verdict::No => Some((check.level, msg!("guard-unapproved"))),
                    _ if is_spent => Some((check.level, msg!("guard-spent"))),
                    Verdict::Unsure => Some((check.level.min(Level::Ask), msg!("guard-unsure"))),
                    Verdict::Yes => {
                        approved_under = Some(check);
                        None
                    }
                }
            }
        };
        failed.extend(failure.map(|(level, reason)| (level, reason, check)));
    }

    failed.sort_by_key(|(level, ..)| std::cmp::Reverse(*level));
    let level = failed.first().map(|(level, ..)| *level);
    let mut reasons = Vec::new();
    for (_, reason, check) in
        failed.iter().filter(|(own, ..)| level != Some(Level::Deny) || *own == Level::Deny)
    {
        reasons.extend(check.reason.map(|words| msg!("guard-own", words = words)));
        reasons.push(reason.clone());
    }
    if level == Some(Level::Ask) && call.recipients.is_some() {
        let is_new = |claim: &Option<String>| {
            claim.as_ref().map_or(Ok(true), |claim| Ok(!past.has_run(claim)?))
        };
        let news: Vec<bool> = reached.iter().map(is_new).collect::<Result<_>>()?;
        reasons.extend(to_whom(recipients, &news));
    }
    claims.sort();
    claims.dedup();
    let decider = failed.first();
    let check = decider.map(|(.., check)| *check).or(approved_under).or(checks.first());
    Ok(Ruling {
        level,
        rule: check.map(|check| check.rule.clone()).unwrap_or_default(),
        code: decider.map(|(_, reason, _)| reason.id.to_string()),
        own_words: decider.and_then(|(.., check)| check.reason).map(str::to_owned),
        reasons,
        is_approved: approved_under.is_some(),
        claims,
    })
}

fn to_whom(recipients: &[String], news: &[bool]) -> Vec<Message> {
    let list = |wanted: bool| {
        let chosen = recipients.iter().zip(news).filter(|(_, is_new)| **is_new == wanted);
        // The text is the model's, and must not pass for another line of the dialog.
        let printable =
            |text: &str| text.chars().filter(|c| !c.is_control()).take(LONGEST_SHOWN).collect();
        let mut names: Vec<String> = chosen.map(|(recipient, _)| printable(recipient)).collect();
        if names.len() > MOST_SHOWN {
            let more = names.split_off(MOST_SHOWN).len();
            names.push(format!("+{more}"));
        }
        (!names.is_empty()).then(|| names.join(", "))
    };
    let new = list(true).map(|names| msg!("guard-to-new", names = names));
    let known = list(false).map(|names| msg!("guard-to", names = names));
    let unseen = recipients.is_empty().then(|| msg!("guard-to-unseen"));
    [new, known, unseen].into_iter().flatten().collect()
}

/// A past in which nothing was said or done.
pub struct Nothing;

impl Past for Nothing {
    fn said(&self, _: &[&[String]]) -> Result<(String, Vec<Verdict>)> {
        Ok(Default::default())
    }

    fn recipient_id(&self, _: &str) -> Option<String> {
        None
    }

    fn now(&self) -> Result<Timestamp> {
        Ok(Timestamp::UNIX_EPOCH)
    }

    fn claims(&self, _: &str, _: u32) -> Result<Vec<Timestamp>> {
        Ok(Vec::new())
    }

    fn has_run(&self, _: &str) -> Result<bool> {
        Ok(false)
    }
}
