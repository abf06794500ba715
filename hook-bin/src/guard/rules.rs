//! Applies the presets and rules to a call, in the light of what the person said and what went before.

use std::cmp::Reverse;

use super::approval::Verdict;
use super::checks::{Check, Quota, Test};
use super::matcher::Matcher;
use super::past::{Heard, Past, claim_of_reaching};
use super::policy::Level;
use super::reason::Reason;
use crate::base::{Message, Result};
use crate::call::{BatchPlace, Call};

#[derive(Clone)]
pub struct Ruling {
    /// `None` if the call has passed every check.
    pub level: Option<Level>,
    /// The name of the rule that decided, or else of the first that the call passed.
    pub rule: String,
    pub id: String,
    /// That rule in words, if it is the person's own.
    pub sentence: Option<Message>,
    /// Why that rule objects.
    pub cause: Option<Reason>,
    /// The reason that the person wrote for that rule, if it objects.
    pub own_words: Option<String>,
    /// The reasons of every rule that failed, the strictest first. A denial has only the denials'.
    pub reasons: Vec<Reason>,
    /// Each rule that failed is about sending, and nothing else.
    pub is_about_sending: bool,
    /// The person's latest message approves it.
    pub is_approved: bool,
    /// The id of the message whose yes to all covers it.
    pub yes_to_all: Option<String>,
    /// The claims that the call makes if it goes ahead.
    pub claims: Vec<String>,
}

/// Whether the person is asked about a call together with others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grouping {
    Alone,
    InABatch,
}

struct Failure<'a> {
    level: Level,
    reason: Reason,
    check: &'a Check<'a>,
}

/// What is known and claimed while the checks of one call are applied in turn.
struct Trial<'a, P> {
    call: &'a Call<'a>,
    past: &'a P,
    grouping: Grouping,
    heard: Heard,
    /// A yes to all covers each recipient of the call.
    has_a_yes_to_all: bool,
    claims: Vec<String>,
    /// The check that the person's message has satisfied.
    approved_under: Option<&'a Check<'a>>,
}

pub fn apply(
    checks: &[Check],
    call: &Call,
    past: &impl Past,
    grouping: Grouping,
) -> Result<Ruling> {
    // These two may wait, and so come before the first claim is looked at, which locks the log.
    let heard = past.said(&Vec::from_iter(checks.iter().filter_map(Check::keywords)))?;
    let recipients = call.operation.recipients().iter();
    let mut claims = Vec::from_iter(recipients.filter_map(|name| claim_of_reaching(name, past)));

    let shares = shares_of_a_yes_to_all(call, &heard, past)?;
    let has_a_yes_to_all = shares.is_some();
    claims.extend(shares.into_iter().flatten());
    let mut verdicts = heard.verdicts.clone().into_iter();
    let mut trial =
        Trial { call, past, grouping, heard, has_a_yes_to_all, claims, approved_under: None };

    let is_approved_in_a_dialog = call.circumstances.batch == BatchPlace::Approved;
    let mut failures = Vec::new();
    for check in checks {
        let verdict = if check.keywords().is_some() { verdicts.next() } else { None };
        let Some((level, reason)) = trial.run(check, verdict.unwrap_or(Verdict::No))? else {
            continue;
        };
        let is_answered = is_approved_in_a_dialog && level == Level::Ask && check.is_about_sending;
        if !is_answered {
            failures.push(Failure { level, reason, check });
        }
    }
    failures.sort_by_key(|failure| Reverse(failure.level));
    Ok(trial.into_ruling(&failures, &checks[0]))
}

impl<'a, P: Past> Trial<'a, P> {
    /// Returns what follows from the check and why, unless the call passes it.
    fn run(&mut self, check: &'a Check, verdict: Verdict) -> Result<Option<(Level, Reason)>> {
        match &check.test {
            Test::Passed => Ok(None),
            Test::Failed(reason) => Ok(Some((check.level, reason.clone()))),
            Test::Limit(quota) => self.limit(check.level, quota),
            Test::Question | Test::Approval(_)
                if verdict == Verdict::All && self.has_a_yes_to_all =>
            {
                self.approved_under = Some(check);
                Ok(None)
            }
            Test::Question => Ok(Some((check.level, Reason::Sends))),
            Test::Approval(_) => self.approval(check, verdict),
        }
    }

    fn limit(&mut self, level: Level, quota: &Quota) -> Result<Option<(Level, Reason)>> {
        let Quota { ref name, mut limit, matcher, yields_to_a_batch } = *quota;
        // The person has set the pace of what they approved.
        let is_approved = yields_to_a_batch && self.has_a_yes_to_all;
        if is_approved {
            limit = limit.without_cooldown();
        }
        let claim = format!("limit {name}");
        let mut earlier = self.past.claims(&claim, limit.depth())?;
        // A limit that is new counts the sends that went before it too.
        let matcher = Matcher::new(matcher);
        for (tool, at) in self.past.sends_without(&claim)? {
            if matcher.matches(&tool).unwrap_or(true) {
                earlier.push(at);
            }
        }
        earlier.sort_by_key(|at| Reverse(*at));
        self.claims.push(claim);
        let Some(reopens) = limit.reopens(&earlier, self.past.now()?) else { return Ok(None) };

        let waiver = format!("past the limit {}", self.heard.id);
        if is_approved && self.past.has_run(&waiver)? {
            return Ok(None);
        }
        let is_in_a_batch = is_approved || yields_to_a_batch && self.grouping == Grouping::InABatch;
        if is_in_a_batch && level == Level::Deny {
            self.claims.push(waiver);
            return Ok(Some((Level::Ask, Reason::OverTheLimit)));
        }
        Ok(Some((level, Reason::Limit(reopens))))
    }

    /// One message approves one send.
    fn approval(&mut self, check: &'a Check, verdict: Verdict) -> Result<Option<(Level, Reason)>> {
        if verdict == Verdict::No {
            return Ok(Some((check.level, Reason::Unapproved)));
        }
        let claim = format!("approval {}", self.heard.id);
        let is_spent = !self.past.claims(&claim, 1)?.is_empty();
        self.claims.push(claim);
        if verdict != Verdict::Yes {
            return Ok(Some((check.level.min(Level::Ask), Reason::ApprovalUnsure)));
        }
        if is_spent {
            return Ok(Some((check.level, Reason::ApprovalSpent)));
        }
        if !self.is_as_offered() {
            return Ok(Some((check.level.min(Level::Ask), Reason::NotAsOffered)));
        }
        self.approved_under = Some(check);
        Ok(None)
    }

    /// Whether a send goes only to those whom Claude had named when it asked, if it had named anyone.
    fn is_as_offered(&self) -> bool {
        let offered = &self.heard.offered;
        let is_offered =
            |name: &String| self.past.recipient_id(name).is_some_and(|id| offered.contains(&id));
        match &self.call.operation.send {
            Some(send) if !offered.is_empty() => {
                !send.has_unseen && send.recipients.iter().all(is_offered)
            }
            _ => true,
        }
    }

    /// `failures` has the strictest first.
    fn into_ruling(mut self, failures: &[Failure], first_check: &Check) -> Ruling {
        let strictest = failures.first();
        let decider = strictest.map(|failure| failure.check);
        let named = decider.or(self.approved_under).unwrap_or(first_check);
        self.claims.sort();
        self.claims.dedup();
        Ruling {
            level: strictest.map(|failure| failure.level),
            rule: named.rule.clone(),
            id: named.id.clone(),
            sentence: named.sentence.clone(),
            cause: strictest.map(|failure| failure.reason.clone()),
            own_words: decider.and_then(|check| check.own_words).map(str::to_owned),
            reasons: reasons_of(failures),
            is_about_sending: failures.iter().all(|failure| failure.check.is_about_sending),
            is_approved: self.approved_under.is_some(),
            yes_to_all: self.has_a_yes_to_all.then_some(self.heard.id),
            claims: self.claims,
        }
    }
}

fn reasons_of(failures: &[Failure]) -> Vec<Reason> {
    let is_denied = failures.iter().any(|failure| failure.level == Level::Deny);
    let mut reasons = Vec::new();
    for Failure { level, reason, check } in failures {
        if is_denied && *level != Level::Deny {
            continue;
        }
        if let Some(words) = check.own_words {
            reasons.push(Reason::OwnWords(words.to_owned()));
        }
        reasons.push(reason.clone());
        // A denial goes to the model, which need not learn how the rule is worded.
        if *level == Level::Ask {
            reasons.extend(check.sentence.clone().map(Reason::OwnRule));
        }
    }
    reasons
}

/// A yes to all has one share for each recipient whom Claude offered. Returns the claims on those
/// shares, if one is left for every recipient of the call.
fn shares_of_a_yes_to_all(
    call: &Call,
    heard: &Heard,
    past: &impl Past,
) -> Result<Option<Vec<String>>> {
    let Some(send) = &call.operation.send else { return Ok(None) };
    if send.has_unseen || !heard.verdicts.contains(&Verdict::All) {
        return Ok(None);
    }
    let mut shares = Vec::new();
    for name in &send.recipients {
        match past.recipient_id(name) {
            Some(id) if heard.offered.contains(&id) => {
                shares.push(format!("all {} {id}", heard.id))
            }
            _ => return Ok(None),
        }
    }
    for share in &shares {
        if !past.claims(share, 1)?.is_empty() {
            return Ok(None);
        }
    }
    Ok(Some(shares))
}
