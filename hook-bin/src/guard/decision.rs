//! Weighs a call's checks against what the person said and what went before.
//!
//! A call that goes ahead makes claims: on a rate limit, on an approval, on having written to
//! someone. Later calls are judged by the claims of those that ran or may yet run.

use jiff::Timestamp;

use super::approval::Verdict;
use super::checks::{Checks, Test};
use super::policy::Level;
use crate::base::{Message, Result, clock_to_the_second};
use crate::msg;

const MOST_SHOWN: usize = 10;
const LONGEST_SHOWN: usize = 120;

pub trait Past {
    fn now(&self) -> Timestamp;
    /// When the latest `most` claims of this name were made, latest first.
    fn claims(&self, name: &str, most: u32) -> Result<Vec<Timestamp>>;
    /// Whether a call with this claim is known to have run.
    fn has_run(&self, name: &str) -> Result<bool>;
    /// An id for the person's latest message, and what it says under these keywords.
    fn said(&self, keywords: &[String]) -> (&str, Verdict);
}

pub struct Recipient {
    /// What the person is shown.
    pub text: String,
    /// The same for each spelling. Without the key there is none, and nobody is known.
    pub id: Option<String>,
}

pub struct Decision {
    /// `None` if nothing objects.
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

pub fn decide(checks: &Checks, recipients: &[Recipient], past: &impl Past) -> Result<Decision> {
    let claim_of = |recipient: &Recipient| recipient.id.as_ref().map(|id| format!("to {id}"));
    let mut claims: Vec<String> = recipients.iter().filter_map(claim_of).collect();
    let (mut failed, mut approved_under) = (Vec::new(), None);
    for check in &checks.all {
        let failure = match &check.test {
            Test::Passed => None,
            Test::Failed(reason) => Some((check.level, reason.clone())),
            Test::Limit(name, limit) => {
                let claim = format!("limit {name}");
                let reopens = limit.reopens(&past.claims(&claim, limit.depth())?, past.now());
                claims.push(claim);
                reopens.map(|at| (check.level, msg!("guard-limit", at = clock_to_the_second(at))))
            }
            Test::Approval(keywords) => {
                let (id, verdict) = past.said(keywords);
                let claim = format!("approval {id}");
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
    if level == Some(Level::Ask) && checks.recipients.is_some() {
        let is_new =
            |recipient| claim_of(recipient).map_or(Ok(true), |claim| Ok(!past.has_run(&claim)?));
        let news: Vec<bool> = recipients.iter().map(is_new).collect::<Result<_>>()?;
        reasons.extend(to_whom(recipients, &news));
    }
    claims.sort();
    claims.dedup();
    let decider = failed.first();
    let check = decider.map(|(.., check)| *check).or(approved_under).or(checks.all.first());
    Ok(Decision {
        level,
        rule: check.map(|check| check.rule.clone()).unwrap_or_default(),
        code: decider.map(|(_, reason, _)| reason.id.to_string()),
        own_words: decider.and_then(|(.., check)| check.reason).map(str::to_owned),
        reasons,
        is_approved: approved_under.is_some(),
        claims,
    })
}

fn to_whom(recipients: &[Recipient], news: &[bool]) -> Vec<Message> {
    let list = |wanted: bool| {
        let chosen = recipients.iter().zip(news).filter(|(_, is_new)| **is_new == wanted);
        // The text is the model's, and must not pass for another line of the dialog.
        let printable =
            |text: &str| text.chars().filter(|c| !c.is_control()).take(LONGEST_SHOWN).collect();
        let mut names: Vec<String> =
            chosen.map(|(recipient, _)| printable(&recipient.text)).collect();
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
