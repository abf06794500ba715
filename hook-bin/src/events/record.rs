//! A decided call in the log.

use std::collections::HashMap;

use super::context::Context;
use super::outcome;
use crate::base::{Message, Result};
use crate::guard::policy::Level;
use crate::guard::{Answer, Call, Decision, Ruling};
use crate::mask::{Reach, Tally};
use crate::msg;
use crate::store::activity::{Action, Approver, Entry, Outcome};

/// With their tags, the log can say who a mail went to.
pub struct Recipients {
    tally: Tally,
    tagged: HashMap<String, String>,
    pub has_key: bool,
}

impl Recipients {
    pub fn of(context: &Context, call: &Call) -> Result<Self> {
        let names = Vec::from_iter(call.recipients().iter().map(|name| name.replace('\n', " ")));
        let (tagged, masked) = context.mask(Reach::Known, names.join("\n"))?;
        let tagged = names.into_iter().zip(tagged.lines().map(str::to_owned)).collect();
        Ok(Self { tally: masked.tally, tagged, has_key: masked.locked.is_none() })
    }

    /// Any other value is only named by its kind.
    fn in_words(&self, context: &Context, words: Message) -> Message {
        words.with_texts(&|text| {
            let parts =
                text.split(", ").map(|part| self.tagged.get(part).map_or(part, String::as_str));
            context.redact(&Vec::from_iter(parts).join(", "))
        })
    }
}

/// For a call that a preset or a rule applies to.
pub fn ruled(
    context: &Context,
    call: &Call,
    decision: &Decision,
    ruling: &Ruling,
    recipients: &Recipients,
) -> Result<Entry> {
    let is_denied = decision.level == Some(Level::Deny);
    let action = match ruling.level {
        _ if call.answer == Some(Answer::No) => Action::Asked,
        _ if is_denied => Action::Refused,
        _ if decision.level == Some(Level::Ask) => Action::Asked,
        None => Action::Passed,
        Some(_) => Action::Warned,
    };

    let approver = if call.answer == Some(Answer::Yes) {
        Some(Approver::Dialog)
    } else {
        ruling.is_approved.then_some(Approver::Message)
    };
    let detail = ruling.cause.clone().filter(|cause| cause.id == "guard-mail");
    let detail = detail.map(|cause| {
        if is_denied { Message { id: "guard-mail-stopped".into(), ..cause } } else { cause }
    });
    let [sentence, detail] =
        [ruling.sentence.clone(), detail].map(|words| Some(recipients.in_words(context, words?)));
    let entry = Entry {
        rule: Some(ruling.rule.clone()),
        rule_id: Some(ruling.id.clone()),
        is_a_send: call.send.is_some(),
        sentence,
        detail,
        own_reason: ruling.own_words.as_deref().map(|words| context.redact(words)),
        approved_by: approver.filter(|_| !is_denied),
        ..context
            .entry_for(action, context.tool(), &recipients.tally)
            .because(ruling.cause.as_ref())
    };
    if is_denied {
        Ok(Entry { outcome: Some(Outcome::NotRun), ..entry })
    } else {
        outcome::awaited(context, entry)
    }
}

/// What became of its values, unless there is nothing to say. `tally` is that of those.
pub fn values(context: &Context, call: &Call, decision: &Decision, tally: &Tally) -> Result<()> {
    let (concern, is_denied) = (decision.concern.as_ref(), decision.level == Some(Level::Deny));
    let entry = match concern {
        _ if is_denied && decision.ruling.is_some() => return Ok(()),
        _ if decision.cannot_ask => {
            context.entry(Action::Refused, call.tool).because(&msg!("guard-cannot-ask"))
        }
        _ if is_denied => context.entry(Action::Refused, call.tool).because(concern),
        // The bridge has logged this.
        _ if tally.is_empty()
            && (call.has_bridge && !context.has_bridge() || concern.is_none()) =>
        {
            return Ok(());
        }
        Some(_) => outcome::awaited(
            context,
            context.entry_for(Action::Asked, call.tool, tally).because(concern),
        )?,
        None => context.entry_for(Action::Restored, call.tool, tally),
    };
    context.log_once(&entry, context.event.tool_use_id.as_deref()).map(drop)
}
