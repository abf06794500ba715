//! Words a decision for the way by which its call came, and notes what the next step must know.

use super::reading::Filled;
use crate::base::{Error, Result};
use crate::call::{Call, Obstacle, Protection};
use crate::claude::wire::bridge::Verdict;
use crate::claude::wire::event::ToolCall;
use crate::claude::wire::reply::Reply;
use crate::guard::policy::Level;
use crate::guard::{Decision, Delivery};
use crate::msg;
use crate::session::conversation::Handover;
use crate::session::{Route, Session, files, reveals};

pub fn of(
    session: &Session,
    call: &Call,
    decision: &Decision,
    written: ToolCall,
    filled: &Filled,
) -> Result<Reply> {
    let mut reply = in_words(session, decision);
    reply.is_allowed = decision.is_allowed_by_the_hook;
    reply.is_asked_with_the_bridge = session.protection.has_bridge();
    reply.for_the_bridge.delivery = Some(decision.delivery.clone());
    if let Some(Obstacle::BringsValues(words)) = &call.obstacle {
        reply = reply.notice(session.say(words));
    }
    if decision.is_denied() || session.route == Route::Server {
        return Ok(reply);
    }
    remember(session, call, decision, &written.reply, filled)?;
    if session.protection == Protection::HooksOnly && call.operation.may_lose_what_it_reads() {
        // A hook hears nothing between the person's yes and the call, which then changes these.
        let at_stake = &call.operation.files_read() & &call.operation.files_changed();
        files::learn_ahead(session, at_stake)?;
    }
    if !filled.tally.is_empty() {
        if call.operation.kind.reveals() && !call.values.are_revealed {
            reveals::note_asked(session, &filled.tally)?;
        }
        if let Some(file) = call.operation.name_of_the_file_written() {
            let counts = filled.tally.counts.clone();
            let notice = msg!("notice-restored", counts = counts, file = session.redact(&file));
            reply = reply.notice(session.say(&notice));
        }
        reply.tool_input = Some(written.tool_input);
    }
    Ok(reply)
}

/// Has the bridge ask Claude Code's own permissions about `written`, which has its values in.
pub fn asking_for_the_own_check(written: ToolCall) -> Reply {
    let mut reply =
        Reply::default().with_verdict(Verdict { needs_own_check: true, ..Verdict::default() });
    reply.tool_input = Some(written.tool_input);
    reply
}

fn in_words(session: &Session, decision: &Decision) -> Reply {
    let reasons = decision.reasons.iter().map(|reason| session.say(&reason.message()));
    let reasons = Vec::from_iter(reasons).join(" ");
    let mut reply = Reply::default();
    match decision.level {
        None => {}
        Some(Level::Warn) => {
            let warning = session.say(&msg!("guard-warns", reasons = reasons));
            reply = reply.notice(warning.clone()).context(warning);
        }
        Some(Level::Ask) => reply.ask = Some(session.say(&msg!("guard-asks", reasons = reasons))),
        // Claude can mend what is wrong with its own call.
        Some(Level::Deny) if decision.ruling.is_none() && !decision.cannot_ask() => {
            reply.deny = Some(session.say(&msg!("guard-refuses", reasons = reasons)));
        }
        Some(Level::Deny) => {
            reply.deny = Some(session.say(&msg!("guard-denies", reasons = reasons)))
        }
    }
    // A question names the person's rule itself. Otherwise the person alone is told which it was.
    if let Some(ruling) = &decision.ruling
        && matches!(ruling.level, Some(Level::Warn | Level::Deny))
        && let Some(rule) = ruling.sentence.clone()
    {
        reply = reply.notice(session.redact(&session.say(&msg!("guard-rule", rule = rule))));
    }
    reply
}

/// Notes what the hook must know of this call, and what the later calls of its reply must.
fn remember(
    session: &Session,
    call: &Call,
    decision: &Decision,
    name_of_the_reply: &str,
    filled: &Filled,
) -> Result<()> {
    let mut handover = None;
    if session.route == Route::Bridge {
        let id = session.facts.call.as_deref().ok_or(Error::UnreadableEvent)?;
        handover = Some((id, handover_of(call, decision)));
    }
    let has_its_values = matches!(decision.delivery, Delivery::AtOnce(_)) && !filled.is_handed_over;
    // A hook knows the mode for sure. The bridge does not, since the person may have changed it.
    let may_be_judged = session.route == Route::Bridge || call.circumstances.is_judged();
    session.remember(|record| {
        if let Some((id, handover)) = &handover {
            record.hand_over(id, handover.clone());
        }
        if has_its_values && may_be_judged {
            record.replies_with_values.insert(session.agent(), name_of_the_reply.to_owned());
        }
    })
}

/// The hook puts a question too, because only it knows the mode for sure. Where the bridge is
/// limited, the hook also says whatever else the bridge cannot.
fn handover_of(call: &Call, decision: &Decision) -> Handover {
    let protection = call.circumstances.protection;
    let has_more_to_say = decision.is_allowed_by_the_hook
        || decision.level == Some(Level::Warn)
        || call.values.would_be_in_a_rule();
    let is_left_unsaid = protection == Protection::Limited && has_more_to_say;
    if decision.level == Some(Level::Ask) || is_left_unsaid {
        let own_check = call.circumstances.own_check;
        Handover::Open { protection, values: call.values.clone(), own_check }
    } else {
        Handover::Settled
    }
}
