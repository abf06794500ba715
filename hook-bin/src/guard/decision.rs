//! The one place where a call is decided.

use super::batch;
use super::checks::Guards;
use super::delivery::{self, Delivery};
use super::past::Past;
use super::policy::Level;
use super::reason::Reason;
use super::rules::{Grouping, Ruling};
use super::weigh::weigh;
use crate::base::Result;
use crate::call::{BatchPlace, Call, Mode};

pub struct Decision {
    /// `None` if nothing objects.
    pub level: Option<Level>,
    pub reasons: Vec<Reason>,
    pub delivery: Delivery,
    /// A hook is to say "allow" for it, since a limited bridge cannot.
    pub is_allowed_by_the_hook: bool,
    /// What the presets and rules say, if any applies.
    pub ruling: Option<Ruling>,
    /// The gravest concern about its values and uploads.
    pub concern: Option<Reason>,
    /// The places, among the later sends of its reply, of those that its question covers too.
    pub batch: Vec<usize>,
}

/// `later_sends` gives the sends that follow the call in its reply. Reading them may take long, so
/// it is called only if the person is likely to be asked about them all.
pub fn decide<'a>(
    call: &Call,
    guards: &Guards,
    past: &impl Past,
    later_sends: impl FnOnce() -> Result<&'a [Call<'a>]>,
) -> Result<Decision> {
    let grouping = match call.circumstances.batch {
        BatchPlace::Alone | BatchPlace::Leads => Grouping::Alone,
        _ => Grouping::InABatch,
    };
    let mut weighed = weigh(call, guards, past, grouping)?;

    let mut covered = Vec::new();
    let mut sends = vec![&call.operation];
    if call.circumstances.batch == BatchPlace::Leads && weighed.level >= Some(Level::Ask) {
        let later = later_sends()?;
        (weighed, covered) = batch::weigh_together(call, later, guards, past)?;
        sends.extend(covered.iter().map(|at| &later[*at].operation));
    }

    let mut level = weighed.level;
    let mut reasons = weighed.reasons;
    if level == Some(Level::Ask) && call.operation.send.is_some() {
        reasons.extend(batch::recipients(&sends, past)?);
    }
    // In this mode, a yes to Garim's question would run what the mode refuses.
    if level == Some(Level::Ask) && call.circumstances.mode == Some(Mode::DontAsk) {
        level = Some(Level::Deny);
        reasons.push(Reason::CannotAsk);
        covered.clear();
    }
    Ok(Decision {
        level,
        reasons,
        delivery: Delivery::of(call, level),
        is_allowed_by_the_hook: delivery::is_allowed_by_the_hook(call, level),
        ruling: weighed.ruling,
        concern: weighed.concern,
        batch: covered,
    })
}

impl Decision {
    pub fn is_denied(&self) -> bool {
        self.level == Some(Level::Deny)
    }

    /// Whether it is denied only because the mode does not ask.
    pub fn cannot_ask(&self) -> bool {
        self.reasons.contains(&Reason::CannotAsk)
    }
}
