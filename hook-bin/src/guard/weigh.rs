//! Weighs one call by itself: the concerns about its values, together with the presets and rules.

use super::checks::Guards;
use super::concerns;
use super::past::Past;
use super::policy::Level;
use super::reason::Reason;
use super::rules::{self, Grouping, Ruling};
use crate::base::Result;
use crate::call::{BatchPlace, Call, sending};

pub struct Weighed {
    /// `None` if nothing objects.
    pub level: Option<Level>,
    pub reasons: Vec<Reason>,
    /// What the presets and rules say, if any applies.
    pub ruling: Option<Ruling>,
    /// The gravest concern about its values and uploads.
    pub concern: Option<Reason>,
    /// It would be asked about, and for nothing but that it sends. A dialog shows only its first
    /// call, so only such a one can be covered by the dialog of another.
    pub may_join_a_batch: bool,
}

impl Weighed {
    pub fn claims(&self) -> &[String] {
        self.ruling.as_ref().map_or(&[], |ruling| &ruling.claims)
    }
}

pub fn weigh(
    call: &Call,
    guards: &Guards,
    past: &impl Past,
    grouping: Grouping,
) -> Result<Weighed> {
    let mut concerns = concerns::of(call);
    let is_refused = concerns.iter().any(|(level, _)| *level == Level::Deny);
    let checks = if is_refused { Vec::new() } else { guards.checks(call) };
    let mut ruling = None;
    if !checks.is_empty() {
        ruling = Some(rules::apply(&checks, call, past, grouping)?);
    }

    let only_sends = call.operation.send.is_some() && sending::is_all_of(&call.operation.script);
    if call.circumstances.batch == BatchPlace::Approved {
        // The dialog of its batch has named these concerns.
        concerns.retain(|(level, _)| *level == Level::Deny);
    } else if only_sends && ruling.as_ref().is_some_and(|ruling| ruling.yes_to_all.is_some()) {
        // Whoever approves a mail knows that it leaves the computer.
        concerns.retain(|(_, reason)| !matches!(reason, Reason::ValuesOnTheNetwork(_)));
    }

    let gravest_concern = concerns.iter().map(|(level, _)| *level).max();
    let level = gravest_concern.max(ruling.as_ref().and_then(|ruling| ruling.level));
    let mut reasons = ruling.as_ref().map(|ruling| ruling.reasons.clone()).unwrap_or_default();
    for (its_level, reason) in &concerns {
        if Some(*its_level) == level {
            reasons.push(reason.clone());
        }
    }
    let is_about_the_send = ruling.as_ref().is_some_and(|ruling| ruling.is_about_sending);
    Ok(Weighed {
        level,
        reasons,
        ruling,
        concern: concerns.into_iter().next().map(|(_, reason)| reason),
        may_join_a_batch: level == Some(Level::Ask) && only_sends && is_about_the_send,
    })
}
