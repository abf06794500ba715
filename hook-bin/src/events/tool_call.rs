//! A tool call, from the bridge, the hook or the server: restore, read, decide, log, answer.

use serde_json::Value;

use super::context::{Context, Way};
use super::conversation::Said;
use super::judge::{self, Record};
use super::{basic, learning, notes, outcome};
use crate::base::{Error, Message, Result};
use crate::claude::bridge::Verdict;
use crate::claude::reply::Reply;
use crate::claude::tools;
use crate::guard::policy::Level;
use crate::guard::{Call, Decision, Ruling, Values, decide};
use crate::mask::input::{self, Restored};
use crate::mask::{Reach, Tally};
use crate::msg;
use crate::store::activity::{Action, Approver, Entry, Outcome};
use crate::store::files;

pub fn before(context: &Context, mut event: Value) -> Result<Reply> {
    let id = context.event.tool_use_id.as_deref();
    let bridged = match context.way {
        Way::Bridge => None,
        _ => context.recall()?.bridged(id.unwrap_or_default()),
    };
    // A question is asked here too: only the hook knows the mode for sure.
    if bridged.as_ref().is_some_and(Option::is_none) {
        return Ok(Reply::default());
    }
    let bridged = bridged.flatten();
    let Restored { tally, landings, stuck } = match bridged {
        Some(_) => Restored::default(),
        None => input::restore(
            &context.store,
            context.tool(),
            &mut event["tool_input"],
            context.cwd(),
            &context.recall()?.literal,
        )?,
    };
    let (places, input) = (judge::places(context.home()), &event["tool_input"]);
    let mut call = Call::read(&event, &places);
    call.has_bridge = context.way == Way::Bridge || bridged.is_some();
    call.values = bridged.unwrap_or(Values { counts: tally.counts.clone(), landings });
    if let Some(real) = tools::file_of(call.tool, input)
        .and_then(|file| files::real_path(&context.cwd().join(file)))
    {
        call.also_touches(&real.to_string_lossy());
    }
    let brought = if call.has_bridge || context.way == Way::Server {
        None
    } else {
        basic::check_call(context, input)?
    };
    let notice = brought.as_ref().map(|reason| context.say(reason));
    call.obstacle = stuck.or(notes::refusal(context, input)?).or(brought);

    let decision = decide_and_log(context, &call, &tally)?;
    let mut reply = answer(context, &decision).notices(notice);
    if reply.deny.is_none() && context.way != Way::Server {
        let file =
            call.file_written().filter(|_| !tally.is_empty()).map(|file| context.redact(&file));
        let notice = file.map(|file| {
            context.say(&msg!("notice-restored", counts = tally.counts.clone(), file = file))
        });
        reply = reply.notices(notice).notices(learning::from_input(context, input)?);
    }
    reply.is_asked_with_the_bridge = call.has_bridge;
    if context.way == Way::Bridge {
        let asked = (decision.level == Some(Level::Ask)).then_some(call.values);
        note(context, id.ok_or(Error::UnreadableEvent)?, &asked)?;
    }
    if !tally.is_empty() && reply.deny.is_none() && context.way != Way::Server {
        reply.tool_input = Some(event["tool_input"].take());
    }
    Ok(reply.with_verdict(Verdict {
        timing: decision.timing,
        has_no_rule: decision.has_no_rule,
        ..Verdict::default()
    }))
}

/// The bridge runs a decided call under a new id.
pub fn runs_again(context: &Context) -> Result<Reply> {
    note(context, context.event.tool_use_id.as_deref().unwrap_or_default(), &None)
        .map(|()| Reply::default())
}

fn note(context: &Context, id: &str, asked: &Option<Values>) -> Result<()> {
    context.remember(|conversation| conversation.note_bridged(id, asked.clone()))
}

fn decide_and_log(context: &Context, call: &Call, tally: &Tally) -> Result<Decision> {
    // With their tags, the log can say who a mail went to.
    let names = call.recipients.as_deref().unwrap_or_default().join("\n");
    let occasion = context.call().map(|id| format!("{id}\0{}\0{names}", call.tool));
    let (_, recipients) = context.mask(Reach::Known, names)?;
    let listener = |keywords: &[&[String]]| Said::latest(context, keywords);
    let past = Record::new(&context.store, &listener, occasion, recipients.locked.is_none());
    let decision = decide(call, &judge::guards(&context.store), &past)?;

    let is_denied = decision.level == Some(Level::Deny);
    if let Some(ruling) = &decision.ruling {
        let entry = ruled(context, ruling, is_denied, &recipients.tally)?;
        past.into_ledger()?.finish(entry, &ruling.claims)?;
    }
    let concern = decision.concern.as_ref().map(|(_, reason)| reason);
    let entry = match concern {
        _ if is_denied && decision.ruling.is_some() => return Ok(decision),
        _ if decision.cannot_ask => {
            context.entry(Action::Refused, call.tool).because(&msg!("guard-cannot-ask"))
        }
        _ if is_denied => context.entry(Action::Refused, call.tool).because(concern),
        // The bridge has logged these values.
        _ if tally.is_empty() && (call.has_bridge || concern.is_none()) => return Ok(decision),
        Some(_) => outcome::awaited(
            context,
            context.entry_for(Action::Asked, call.tool, tally).because(concern),
        )?,
        None => context.entry_for(Action::Restored, call.tool, tally),
    };
    context.log_once(&entry, context.event.tool_use_id.as_deref())?;
    Ok(decision)
}

fn ruled(context: &Context, ruling: &Ruling, is_denied: bool, tally: &Tally) -> Result<Entry> {
    let action = match ruling.level {
        _ if is_denied => Action::Refused,
        None => Action::Passed,
        Some(Level::Warn) => Action::Warned,
        Some(_) => Action::Asked,
    };
    let entry = Entry {
        rule: Some(ruling.rule.clone()),
        reason: ruling.code.clone(),
        own_reason: ruling.own_words.as_deref().map(|words| context.redact(words)),
        approved_by: (ruling.is_approved && !is_denied).then_some(Approver::Message),
        ..context.entry_for(action, context.tool(), tally)
    };
    if is_denied {
        Ok(Entry { outcome: Some(Outcome::NotRun), ..entry })
    } else {
        outcome::awaited(context, entry)
    }
}

fn answer(context: &Context, decision: &Decision) -> Reply {
    let say = |id: &'static str| {
        let reasons =
            Vec::from_iter(decision.reasons().iter().map(|reason: &Message| context.say(reason)));
        context.say(&msg!(id, reasons = reasons.join(" ")))
    };
    let mut reply = Reply::default();
    match decision.level {
        None => {}
        Some(Level::Warn) => reply = reply.notice(say("guard-warns")).context(say("guard-warns")),
        Some(Level::Ask) => reply.ask = Some(say("guard-asks")),
        // Claude can mend what is wrong with its own call.
        Some(Level::Deny) if decision.ruling.is_none() && !decision.cannot_ask => {
            reply.deny = Some(say("guard-refuses"))
        }
        Some(Level::Deny) => reply.deny = Some(say("guard-denies")),
    }
    reply
}
