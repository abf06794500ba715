//! A decided call in the log, and whether it then ran.

use std::collections::HashMap;

use super::Session;
use super::conversation::Awaited;
use super::past::{LoggedPast, RecipientIds};
use crate::base::{Message, Result};
use crate::call::{BatchPlace, Call};
use crate::guard::policy::Level;
use crate::guard::{Decision, Reason, Ruling};
use crate::mask::{self, Reach, Tally};
use crate::msg;
use crate::store::activity::{self, Action, Approver, Entry, Outcome};

/// The recipients of a call with their tags, by which the log can say who a mail went to.
pub struct Recipients {
    tally: Tally,
    tagged: HashMap<String, String>,
    pub ids: RecipientIds,
}

impl Recipients {
    pub fn of(session: &Session, call: &Call) -> Result<Self> {
        if session.is_imagined() {
            return Ok(Self {
                tally: Tally::default(),
                tagged: HashMap::new(),
                ids: RecipientIds::Spelt,
            });
        }
        let names = call.operation.recipients().iter().map(|name| name.replace('\n', " "));
        let names = Vec::from_iter(names);
        let (lines, masked) = session.mask(Reach::Known, names.join("\n"))?;
        let tagged = names.into_iter().zip(lines.lines().map(str::to_owned)).collect();
        let ids = match masked.locked {
            None => RecipientIds::Keyed,
            Some(_) => RecipientIds::Unavailable,
        };
        Ok(Self { tally: masked.tally, tagged, ids })
    }

    /// The message with a tag for each recipient. Any other value is only named by its kind.
    fn hide_in(&self, session: &Session, message: Message) -> Message {
        message.with_texts(&|text| {
            let parts = text.split(", ");
            let tagged = parts.map(|part| self.tagged.get(part).map_or(part, String::as_str));
            session.redact(&Vec::from_iter(tagged).join(", "))
        })
    }
}

/// Enters a call that a preset or a rule applies to, together with its claims.
pub fn log_ruling(
    session: &Session,
    call: &Call,
    decision: &Decision,
    recipients: &Recipients,
    batch: Option<String>,
    past: &LoggedPast,
) -> Result<()> {
    let Some(ruling) = &decision.ruling else {
        past.let_go();
        return Ok(());
    };
    let cause = ruling.cause.as_ref();
    let about_the_mail = cause.and_then(|cause| cause.about_the_mail(decision.is_denied()));
    let action = action_of(call, decision, ruling);
    let entry = session.entry_for(action, &call.operation.tool, &recipients.tally);
    let mut entry = Entry {
        rule: Some(ruling.rule.clone()),
        rule_id: Some(ruling.id.clone()),
        is_a_send: call.operation.send.is_some(),
        sentence: ruling.sentence.clone().map(|words| recipients.hide_in(session, words)),
        detail: about_the_mail.map(|words| recipients.hide_in(session, words)),
        own_reason: ruling.own_words.as_deref().map(|words| session.redact(words)),
        batch: batch.or(ruling.yes_to_all.clone()),
        ..entry.because(cause.map(Reason::message).as_ref())
    };
    if decision.is_denied() {
        entry.outcome = Some(Outcome::NotRun);
    } else {
        // A call that is asked about is approved only by the answer.
        if decision.level != Some(Level::Ask) {
            entry.approved_by = approver_of(call, ruling);
        }
        entry = awaiting_its_outcome(session, entry)?;
    }
    past.take_ledger()?.finish(entry, &ruling.claims)
}

fn action_of(call: &Call, decision: &Decision, ruling: &Ruling) -> Action {
    match decision.level {
        // It was the person who stopped it.
        _ if call.circumstances.batch == BatchPlace::Declined => Action::Asked,
        Some(Level::Deny) => Action::Refused,
        Some(Level::Ask) => Action::Asked,
        _ if ruling.level.is_some() => Action::Warned,
        _ => Action::Passed,
    }
}

fn approver_of(call: &Call, ruling: &Ruling) -> Option<Approver> {
    if call.circumstances.batch == BatchPlace::Approved {
        Some(Approver::Dialog)
    } else {
        ruling.is_approved.then_some(Approver::Message)
    }
}

/// Enters what became of a call's values and uploads, if there is anything to say. `tally` has the
/// values that this event has put back.
pub fn log_values(
    session: &Session,
    call: &Call,
    decision: &Decision,
    tally: &Tally,
) -> Result<()> {
    let tool = &session.facts.tool;
    let concern = decision.concern.as_ref().map(Reason::message);
    let entry = if decision.is_denied() {
        if decision.ruling.is_some() {
            return Ok(());
        }
        let reason =
            if decision.cannot_ask() { Some(Reason::CannotAsk.message()) } else { concern };
        session.entry(Action::Refused, tool).because(reason.as_ref())
    } else if let Some(concern) = concern {
        let entry = session.entry_for(Action::Asked, tool, tally).because(&concern);
        awaiting_its_outcome(session, entry)?
    } else if !tally.is_empty() {
        let file = call.operation.name_of_the_file_written();
        let file = file.map(|name| mask::redact(session.store, Reach::All, &name));
        let detail = file.map(|file| msg!("people-written-to", file = file));
        Entry { detail, ..session.entry_for(Action::Restored, tool, tally) }
    } else {
        return Ok(());
    };
    session.log_once(&entry, session.facts.call.as_deref()).map(drop)
}

/// The conversation's record says which calls are awaited, which spares all others the database.
fn awaiting_its_outcome(session: &Session, entry: Entry) -> Result<Entry> {
    let entry = Entry { outcome: Some(Outcome::Unknown), ..entry };
    let Some(id) = &session.facts.call else { return Ok(entry) };
    let awaited = match session.main_conversation() {
        Some(_) => Awaited::InThisTurn,
        None => Awaited::InASubagent,
    };
    session.remember(|record| record.awaited.insert(id.clone(), awaited))?;
    Ok(Entry { call: Some(session.name_of_call(id)), ..entry })
}

/// This event's call has ended.
pub fn note_ended(session: &Session, outcome: Outcome) {
    let Some(id) = &session.facts.call else { return };
    let ended = session.remember(|record| match record.awaited.remove(id) {
        Some(_) => vec![id.clone()],
        None => Vec::new(),
    });
    log_outcome(session, ended, outcome);
}

/// The calls of a reply are over. Any of them that has not ended by now was declined, or was
/// refused by something else.
pub fn note_reply_ended(session: &Session, calls: &[&str]) {
    give_up(session, |id, _| calls.contains(&id));
}

/// Declining in the terminal ends the turn with no further event, so the next prompt calls this too.
pub fn note_turn_ended(session: &Session) {
    if session.main_conversation().is_some() {
        give_up(session, |_, awaited| awaited == Awaited::InThisTurn);
    }
}

/// Logs each awaited call that is over as not run.
fn give_up(session: &Session, is_over: impl Fn(&str, Awaited) -> bool) {
    let agent = session.agent();
    let given_up = session.remember(|record| {
        // The hooks are told no name for a reply, so theirs must be forgotten when it ends.
        if record.replies_with_values.get(&agent).is_some_and(String::is_empty) {
            record.replies_with_values.remove(&agent);
        }
        let mut ids = Vec::new();
        for (id, awaited) in &mut record.awaited {
            if is_over(id, *awaited) {
                *awaited = Awaited::GivenUp;
                ids.push(id.clone());
            }
        }
        ids
    });
    log_outcome(session, given_up, Outcome::NotRun);
}

/// A failure here stops nothing: a result that is withheld after its mail has gone would get the
/// mail sent twice.
fn log_outcome(session: &Session, ids: Result<Vec<String>>, outcome: Outcome) {
    let settle_one =
        |id: &String| activity::settle(session.store, &session.name_of_call(id), outcome);
    if let Err(error) = ids.and_then(|ids| ids.iter().try_for_each(settle_one)) {
        tracing::error!(code = %error.message().id, "outcome not logged");
    }
}
