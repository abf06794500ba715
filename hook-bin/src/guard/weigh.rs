//! Weighs the presets and rules that apply to a call against what the person said and what went before.

use super::approval::Verdict;
use super::call::{Answer, Call};
use super::checks::{Check, Test};
use super::past::{Heard, Past};
use super::policy::Level;
use crate::base::{Message, Result, clock_to_the_second};
use crate::msg;

#[derive(Clone)]
pub struct Ruling {
    pub level: Option<Level>,
    /// The rule that decided, or the first that the call passed: its name, its id and, if it is the
    /// person's own, its sentence.
    pub rule: String,
    pub id: String,
    pub sentence: Option<Message>,
    /// Why that rule objects, and the person's own words for it.
    pub cause: Option<Message>,
    pub own_words: Option<String>,
    /// From every rule that failed, strictest first. A denial has only the denials'.
    pub reasons: Vec<Message>,
    /// Nothing but the send itself gave cause.
    pub is_about_the_send: bool,
    pub is_approved: bool,
    /// The id of the message whose yes to all covers it.
    pub yes_to_all: Option<String>,
    pub claims: Vec<String>,
}

/// The claim of having written to someone.
pub fn reaching(name: &str, past: &impl Past) -> Option<String> {
    past.recipient_id(name).map(|id| format!("to {id}"))
}

/// The claims on a yes to all, if it has room for each of the call's recipients.
fn shares(call: &Call, heard: &Heard, past: &impl Past) -> Result<Option<Vec<String>>> {
    let share = |name: &String| {
        past.recipient_id(name)
            .filter(|id| heard.offered.contains(id))
            .map(|id| format!("all {} {id}", heard.id))
    };
    let send = call
        .send
        .as_ref()
        .filter(|send| !send.has_unseen && heard.verdicts.contains(&Verdict::All));
    let shares: Option<Vec<String>> =
        send.and_then(|send| send.recipients.iter().map(share).collect());
    for share in shares.iter().flatten() {
        if !past.claims(share, 1)?.is_empty() {
            return Ok(None);
        }
    }
    Ok(shares)
}

/// Whether a send goes only to those whom Claude had named when it asked, if it had named anyone.
fn is_as_offered(call: &Call, heard: &Heard, past: &impl Past) -> bool {
    let is_offered =
        |name: &String| past.recipient_id(name).is_some_and(|id| heard.offered.contains(&id));
    match &call.send {
        Some(send) if !heard.offered.is_empty() => {
            !send.has_unseen && send.recipients.iter().all(is_offered)
        }
        _ => true,
    }
}

/// `is_in_a_batch` if the person is to be asked about it together with others.
pub fn weigh(
    checks: &[Check],
    call: &Call,
    past: &impl Past,
    is_in_a_batch: bool,
) -> Result<Ruling> {
    // These two may wait, and so come before the first claim is looked at.
    let heard = past.said(&Vec::from_iter(checks.iter().filter_map(Check::keywords)))?;
    let mut claims =
        Vec::from_iter(call.recipients().iter().filter_map(|name| reaching(name, past)));
    let shares = shares(call, &heard, past)?;
    let (mut verdicts, mut failed, mut approved_under) =
        (heard.verdicts.iter().copied(), Vec::new(), None);
    for check in checks {
        let verdict = check.keywords().and_then(|_| verdicts.next()).unwrap_or(Verdict::No);
        let failure = match &check.test {
            Test::Passed => None,
            Test::Failed(reason) => Some((check.level, reason.clone())),
            Test::Limit { name, limit, yields } => {
                let (claim, waiver) =
                    (format!("limit {name}"), format!("past the limit {}", heard.id));
                // The person has set the pace of what they approved.
                let limit =
                    if *yields && shares.is_some() { limit.without_cooldown() } else { *limit };
                let reopens = limit.reopens(&past.claims(&claim, limit.depth())?, past.now()?);
                claims.push(claim);
                match reopens {
                    Some(_) if *yields && shares.is_some() && past.has_run(&waiver)? => None,
                    Some(_)
                        if *yields
                            && check.level == Level::Deny
                            && (shares.is_some() || is_in_a_batch) =>
                    {
                        claims.push(waiver);
                        Some((Level::Ask, msg!("guard-over-limit")))
                    }
                    _ => reopens
                        .map(|at| (check.level, msg!("guard-limit", at = clock_to_the_second(at)))),
                }
            }
            Test::Question | Test::Approval(_) if verdict == Verdict::All && shares.is_some() => {
                approved_under = Some(check);
                None
            }
            Test::Question => Some((check.level, msg!("guard-send"))),
            Test::Approval(_) => {
                let claim = format!("approval {}", heard.id);
                let is_spent = !past.claims(&claim, 1)?.is_empty();
                claims.extend((verdict != Verdict::No).then_some(claim));
                match verdict {
                    Verdict::No => Some((check.level, msg!("guard-unapproved"))),
                    Verdict::Yes if is_spent => Some((check.level, msg!("guard-spent"))),
                    Verdict::Unsure | Verdict::All => {
                        Some((check.level.min(Level::Ask), msg!("guard-unsure")))
                    }
                    Verdict::Yes if !is_as_offered(call, &heard, past) => {
                        Some((check.level.min(Level::Ask), msg!("guard-not-offered")))
                    }
                    Verdict::Yes => {
                        approved_under = Some(check);
                        None
                    }
                }
            }
        };
        let is_answered = |level: Level| {
            call.answer == Some(Answer::Yes) && level == Level::Ask && check.is_about_sending
        };
        failed.extend(
            failure
                .filter(|(level, _)| !is_answered(*level))
                .map(|(level, reason)| (level, reason, check)),
        );
    }
    failed.sort_by_key(|(level, ..)| std::cmp::Reverse(*level));
    let decider = failed.first();
    let level = decider.map(|(level, ..)| *level);
    let mut reasons = Vec::new();
    for (own, reason, check) in
        failed.iter().filter(|(own, ..)| level != Some(Level::Deny) || *own == Level::Deny)
    {
        reasons.extend(check.reason.map(|words| msg!("guard-own", words = words)));
        reasons.push(reason.clone());
        // A denial goes to the model, which need not learn how the rule is worded.
        reasons.extend(
            check
                .sentence
                .clone()
                .filter(|_| *own == Level::Ask)
                .map(|rule| msg!("guard-rule", rule = rule)),
        );
    }
    let yes_to_all = shares.is_some().then_some(heard.id);
    claims.extend(shares.into_iter().flatten());
    claims.sort();
    claims.dedup();
    let check = decider.map(|(.., check)| *check).or(approved_under).or(checks.first());
    Ok(Ruling {
        level,
        rule: check.map(|check| check.rule.clone()).unwrap_or_default(),
        id: check.map(|check| check.id.clone()).unwrap_or_default(),
        sentence: check.and_then(|check| check.sentence.clone()),
        cause: decider.map(|(_, reason, _)| reason.clone()),
        own_words: decider.and_then(|(.., check)| check.reason).map(str::to_owned),
        reasons,
        is_about_the_send: call.send.is_some()
            && failed.iter().all(|(.., check)| check.is_about_sending),
        is_approved: approved_under.is_some(),
        yes_to_all,
        claims,
    })
}
