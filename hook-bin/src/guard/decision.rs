//! Decides a call: by its values, by the presets and the person's rules, and with the other sends of its reply.

use super::addresses::listed;
use super::batch::Supposed;
use super::call::{Action, Answer, Call};
use super::checks::Guards;
use super::past::Past;
use super::policy::Level;
use super::weigh::{Ruling, reaching, weigh};
use super::{sending, values};
use crate::base::{Message, Result};
use crate::claude::bridge::Timing;
use crate::claude::event::Mode;
use crate::msg;

pub struct Decision {
    /// `None` if nothing objects.
    pub level: Option<Level>,
    pub reasons: Vec<Message>,
    /// Of the presets and rules, if any applies.
    pub ruling: Option<Ruling>,
    /// What the call's values gave cause for.
    pub concern: Option<Message>,
    /// Which of the later sends its question covers too.
    pub batch: Vec<usize>,
    /// It would have asked, in a mode that does not.
    pub cannot_ask: bool,
    pub timing: Option<Timing>,
    /// It is an Edit that auto mode would have passed had it held no tag.
    pub is_allowed: bool,
    /// "Don't ask again" would save a value in a permission rule.
    pub has_no_rule: bool,
}

pub fn decide(call: &Call, guards: &Guards, past: &impl Past) -> Result<Decision> {
    let mut decision = alone(call, guards, past, !call.later.is_empty() || call.answer.is_some())?;
    if decision.may_join_a_batch() && !call.later.is_empty() {
        gather(&mut decision, call, guards, past)?;
    }
    if decision.batch.is_empty()
        && !call.later.is_empty()
        && decision.reasons.contains(&msg!("guard-over-limit"))
    {
        decision = alone(call, guards, past, false)?;
    }
    if decision.level == Some(Level::Ask) && call.send.is_some() {
        let calls = Vec::from_iter(
            [call].into_iter().chain(decision.batch.iter().map(|at| &call.later[*at])),
        );
        decision.reasons.extend(to_whom(&calls, past)?);
    }
    decision.timing = values::timing(call, decision.level == Some(Level::Ask));
    decision.is_allowed = decision.timing == Some(Timing::AtOnceAndUnjudged)
        && (call.action, call.mode) == (Action::Edits, Some(Mode::Auto))
        && decision.level < Some(Level::Ask);
    // Here a yes would run what the mode refuses.
    if decision.level == Some(Level::Ask) && call.mode == Some(Mode::DontAsk) {
        (decision.level, decision.cannot_ask, decision.batch) =
            (Some(Level::Deny), true, Vec::new());
        decision.reasons.push(msg!("guard-cannot-ask"));
    }
    Ok(decision)
}

fn alone(call: &Call, guards: &Guards, past: &impl Past, is_in_a_batch: bool) -> Result<Decision> {
    let mut concerns = values::concerns(call);
    let is_refused = concerns.iter().any(|(level, _)| *level == Level::Deny);
    let checks = if is_refused { Vec::new() } else { guards.checks(call) };
    let ruling =
        (!checks.is_empty()).then(|| weigh(&checks, call, past, is_in_a_batch)).transpose()?;
    // Whoever approves a mail knows that it leaves.
    let is_approved = ruling.as_ref().is_some_and(|ruling| ruling.yes_to_all.is_some())
        && sending::is_all_of(&call.script);
    concerns.retain(|(level, reason)| {
        *level == Level::Deny
            || call.answer != Some(Answer::Yes) && !(is_approved && reason.id == "ask-network")
    });
    let level = concerns
        .iter()
        .map(|(level, _)| *level)
        .max()
        .max(ruling.as_ref().and_then(|ruling| ruling.level));
    let ruled = ruling.iter().flat_map(|ruling| ruling.reasons.clone());
    let concerned =
        concerns.iter().filter(|(own, _)| Some(*own) == level).map(|(_, reason)| reason.clone());
    Ok(Decision {
        level,
        reasons: ruled.chain(concerned).collect(),
        concern: concerns.into_iter().next().map(|(_, reason)| reason),
        ruling: ruling.map(|ruling| Ruling {
            is_about_the_send: ruling.is_about_the_send && sending::is_all_of(&call.script),
            ..ruling
        }),
        batch: Vec::new(),
        cannot_ask: false,
        timing: None,
        is_allowed: false,
        has_no_rule: values::would_be_in_a_rule(call),
    })
}

impl Decision {
    /// The dialog shows only its first call, so the others may give no cause but their sending.
    fn may_join_a_batch(&self) -> bool {
        self.level == Some(Level::Ask)
            && self.ruling.as_ref().is_some_and(|ruling| ruling.is_about_the_send)
    }

    fn claims(&self) -> Vec<String> {
        self.ruling.as_ref().map(|ruling| ruling.claims.clone()).unwrap_or_default()
    }
}

/// Adds the later sends that would each be asked about, with their reasons.
fn gather(first: &mut Decision, call: &Call, guards: &Guards, past: &impl Past) -> Result<()> {
    let (mut supposed, mut stopped) = (Supposed { past, claims: first.claims() }, Vec::new());
    for (at, later) in call.later.iter().enumerate() {
        let decision = alone(later, guards, &supposed, true)?;
        if decision.level == Some(Level::Deny) {
            stopped.extend(decision.reasons.last().cloned());
            continue;
        }
        supposed.claims.extend(decision.claims());
        if decision.may_join_a_batch() {
            first.batch.push(at);
            let news = Vec::from_iter(
                decision.reasons.into_iter().filter(|reason| !first.reasons.contains(reason)),
            );
            first.reasons.extend(news);
        }
    }
    if !first.batch.is_empty() {
        first.reasons.retain(|reason| reason.id != "guard-send");
        first.reasons.insert(0, msg!("guard-batch", count = first.batch.len() + 1));
    }
    first.reasons.extend(
        stopped.first().map(|reason| {
            msg!("guard-batch-stopped", count = stopped.len(), reason = reason.clone())
        }),
    );
    Ok(())
}

fn to_whom(calls: &[&Call], past: &impl Past) -> Result<Vec<Message>> {
    let (mut new, mut known) = (Vec::new(), Vec::new());
    for name in calls.iter().flat_map(|call| call.recipients()) {
        let is_known = reaching(name, past).map_or(Ok(false), |claim| past.has_run(&claim))?;
        if is_known { &mut known } else { &mut new }.push(name.clone());
    }
    let has_unseen = calls.iter().filter_map(|call| call.send.as_ref()).any(|send| send.has_unseen);
    let unseen = msg!(if new.is_empty() && known.is_empty() {
        "guard-to-unseen"
    } else {
        "guard-to-others"
    });
    let new = listed(&new).map(|names| msg!("guard-to-new", names = names));
    let known = listed(&known).map(|names| msg!("guard-to", names = names));
    Ok([new, known, has_unseen.then_some(unseen)].into_iter().flatten().collect())
}
