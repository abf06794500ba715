//! One question for all the sends of a reply.

use jiff::Timestamp;

use super::checks::Guards;
use super::past::{Heard, Past, claim_of_reaching};
use super::policy::Level;
use super::reason::Reason;
use super::rules::Grouping;
use super::weigh::{Weighed, weigh};
use crate::base::Result;
use crate::call::addresses::listed;
use crate::call::{Call, Operation};

/// Weighs a send with the later ones of its reply. Returns what its dialog says, and the places of
/// the later sends that the answer covers.
pub fn weigh_together(
    first: &Call,
    later: &[Call],
    guards: &Guards,
    past: &impl Past,
) -> Result<(Weighed, Vec<usize>)> {
    let mut dialog = weigh(first, guards, past, Grouping::InABatch)?;
    let mut covered = Vec::new();
    if dialog.may_join_a_batch {
        covered = add_later_sends(&mut dialog, later, guards, past)?;
    }
    // Only a batch may go past a limit, and this has turned out to be none.
    if covered.is_empty() && dialog.reasons.contains(&Reason::OverTheLimit) {
        dialog = weigh(first, guards, past, Grouping::Alone)?;
    }
    Ok((dialog, covered))
}

fn add_later_sends(
    dialog: &mut Weighed,
    later: &[Call],
    guards: &Guards,
    past: &impl Past,
) -> Result<Vec<usize>> {
    let mut projected = ProjectedPast { past, claims: dialog.claims().to_vec() };
    let mut covered = Vec::new();
    let mut stopped = Vec::new();
    for (at, send) in later.iter().enumerate() {
        let mut weighed = weigh(send, guards, &projected, Grouping::InABatch)?;
        if weighed.level == Some(Level::Deny) {
            stopped.extend(weighed.reasons.pop());
            continue;
        }
        projected.claims.extend_from_slice(weighed.claims());
        if weighed.may_join_a_batch {
            covered.push(at);
            weighed.reasons.retain(|reason| !dialog.reasons.contains(reason));
            dialog.reasons.extend(weighed.reasons);
        }
    }
    if !covered.is_empty() {
        dialog.reasons.retain(|reason| *reason != Reason::Sends);
        dialog.reasons.insert(0, Reason::Batch(covered.len() + 1));
    }
    if let Some(first) = stopped.first() {
        dialog.reasons.push(Reason::OthersStopped(stopped.len(), Box::new(first.clone())));
    }
    Ok(covered)
}

/// Tells the person whom these sends go to, and points out those whom nothing has reached yet.
pub fn recipients(sends: &[&Operation], past: &impl Past) -> Result<Vec<Reason>> {
    let mut new = Vec::new();
    let mut known = Vec::new();
    for name in sends.iter().flat_map(|send| send.recipients()) {
        match claim_of_reaching(name, past) {
            Some(claim) if past.has_run(&claim)? => known.push(name.clone()),
            _ => new.push(name.clone()),
        }
    }
    let mut reasons = Vec::new();
    reasons.extend(listed(&new).map(Reason::FirstTimeTo));
    reasons.extend(listed(&known).map(Reason::To));
    if sends.iter().filter_map(|operation| operation.send.as_ref()).any(|send| send.has_unseen) {
        reasons.push(if reasons.is_empty() { Reason::ToUnseen } else { Reason::AlsoToUnseen });
    }
    Ok(reasons)
}

/// The past as a later send of a reply will find it, if the earlier ones go ahead.
struct ProjectedPast<'a, P> {
    past: &'a P,
    /// The claims that the earlier sends will have made.
    claims: Vec<String>,
}

impl<P: Past> Past for ProjectedPast<'_, P> {
    fn said(&self, keywords: &[&[String]]) -> Result<Heard> {
        self.past.said(keywords)
    }

    fn recipient_id(&self, name: &str) -> Option<String> {
        self.past.recipient_id(name)
    }

    fn now(&self) -> Result<Timestamp> {
        self.past.now()
    }

    fn claims(&self, name: &str, most: u32) -> Result<Vec<Timestamp>> {
        let still_to_come = self.claims.iter().filter(|claim| *claim == name).count();
        let mut times = vec![self.now()?; still_to_come];
        times.extend(self.past.claims(name, most)?);
        times.truncate(most as usize);
        Ok(times)
    }

    fn sends_without(&self, claim: &str) -> Result<Vec<(String, Timestamp)>> {
        self.past.sends_without(claim)
    }

    fn has_run(&self, name: &str) -> Result<bool> {
        self.past.has_run(name)
    }
}
