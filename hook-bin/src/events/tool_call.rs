//! A tool call, from the bridge, the hook or the server: restore, read, decide, log, answer.

use serde_json::Value;

use super::context::{Context, Way};
use super::conversation::Said;
use super::judge::{self, Record};
use super::record::Recipients;
use super::{basic, batch, cargo, learning, limited, notes, record};
use crate::base::{Error, Message, Result};
use crate::claude::bridge::Verdict;
use crate::claude::reply::Reply;
use crate::claude::tools;
use crate::guard::policy::Level;
use crate::guard::{Answer, Call, Decision, Values, decide};
use crate::mask::input::{self, Restored};
use crate::msg;
use crate::store::activity::Entry;
use crate::store::files;

/// More than a model can write in one reply.
const MOST_COMMAND_MEGABYTES: usize = 1;

pub fn before(context: &Context, mut event: Value) -> Result<Reply> {
    if event["tool_input"]["command"]
        .as_str()
        .is_some_and(|command| command.len() > MOST_COMMAND_MEGABYTES << 20)
    {
        return Err(Error::TooLarge { megabytes: MOST_COMMAND_MEGABYTES });
    }
    limited::add_the_mode(context, &mut event)?;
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
    call.is_limited = context.event.is_limited;
    call.values = bridged.unwrap_or(Values::new(tally.counts.clone(), landings));
    if let Some(real) = tools::file_of(call.tool, input)
        .and_then(|file| files::real_path(&context.cwd().join(file)))
    {
        call.also_touches(&real.to_string_lossy());
    }
    let brought = if call.has_bridge && !call.is_limited || context.way == Way::Server {
        None
    } else {
        basic::check_call(context, input)?
    };
    let notice = brought.as_ref().map(|reason| context.say(reason));
    call.obstacle = stuck.or(notes::refusal(context, input)?).or(brought);

    call.cargo = cargo::of(context, &call)?;
    let (answer, batch) = batch::answer(context, &event, &call)?.unzip();
    call.answer = answer;
    let is_judged_by_hooks = !call.has_bridge && context.way != Way::Server && call.is_judged();
    call.follows_values =
        is_judged_by_hooks && context.recall()?.restored_early.contains(&batch::agent(context));
    let recipients = Recipients::of(context, &call)?;
    // Most calls are settled without a look at the rest of their reply.
    let may_lead = answer.is_none()
        && context.has_bridge()
        && event["later"][0].is_object()
        && decided(context, &call, &recipients)?.0.level >= Some(Level::Ask);
    let later = if may_lead { later_sends(context, &event)? } else { Vec::new() };
    for (event, restored) in &later {
        let mut other = Call::read(event, &places);
        (other.has_bridge, other.obstacle, other.cargo) =
            (true, restored.stuck.clone(), cargo::of(context, &other)?);
        other.values = Values::new(restored.tally.counts.clone(), restored.landings.clone());
        call.later.push(other);
    }
    let (decision, past) = decided(context, &call, &recipients)?;
    if let Some(ruling) = &decision.ruling {
        let others = decision.batch.iter().map(|at| (&later[*at].0, &call.later[*at]));
        let opened =
            (!decision.batch.is_empty()).then(|| batch::open(context, others)).transpose()?;
        let entry = record::ruled(context, &call, &decision, ruling, &recipients)?;
        let entry = Entry { batch: opened.or(batch).or(ruling.yes_to_all.clone()), ..entry };
        past.into_ledger()?.finish(entry, &ruling.claims)?;
    } else {
        drop(past);
    }
    record::values(context, &call, &decision, &tally)?;
    let mut reply = self::answer(context, &decision).notices(notice);
    if reply.deny.is_none() && context.way != Way::Server {
        let file =
            call.file_written().filter(|_| !tally.is_empty()).map(|file| context.redact(&file));
        let notice = file.map(|file| {
            context.say(&msg!("notice-restored", counts = tally.counts.clone(), file = file))
        });
        learning::ahead(context, input)?;
        reply = reply.notices(notice);
    }
    reply.is_asked_with_the_bridge = call.has_bridge;
    reply.is_allowed = decision.is_allowed;
    if context.way == Way::Bridge {
        let is_for_the_hook = decision.level == Some(Level::Ask)
            || call.is_limited
                && (decision.is_allowed
                    || decision.has_no_rule
                    || decision.level == Some(Level::Warn));
        note(context, id.ok_or(Error::UnreadableEvent)?, &is_for_the_hook.then_some(call.values))?;
    }
    if !tally.is_empty() && reply.deny.is_none() && context.way != Way::Server {
        reply.tool_input = Some(event["tool_input"].take());
        if is_judged_by_hooks {
            context.remember(|conversation| {
                conversation.restored_early.insert(batch::agent(context))
            })?;
        }
    }
    Ok(reply.with_verdict(Verdict {
        timing: decision.timing,
        has_no_rule: decision.has_no_rule,
        is_for_a_batch: !decision.batch.is_empty(),
        is_approved: answer == Some(Answer::Yes) && decision.level < Some(Level::Ask),
        ..Verdict::default()
    }))
}

/// Those of the same reply, each as an event of its own with its values in. Only the bridge knows of them.
fn later_sends(context: &Context, event: &Value) -> Result<Vec<(Value, Restored)>> {
    let restored = |other: &Value| {
        let mut other = other.clone();
        ["cwd", "root", "permission_mode", "session_id", "agent_id"]
            .iter()
            .for_each(|key| other[key] = event[key].clone());
        let tool = other["tool_name"].as_str().unwrap_or_default().to_owned();
        let restored = input::restore(
            &context.store,
            &tool,
            &mut other["tool_input"],
            context.cwd(),
            &context.recall()?.literal,
        )?;
        Ok((other, restored))
    };
    event["later"].as_array().into_iter().flatten().map(restored).collect()
}

/// The bridge runs a decided call under a new id.
pub fn runs_again(context: &Context) -> Result<Reply> {
    note(context, context.event.tool_use_id.as_deref().unwrap_or_default(), &None)
        .map(|()| Reply::default())
}

fn note(context: &Context, id: &str, asked: &Option<Values>) -> Result<()> {
    context.remember(|conversation| conversation.note_bridged(id, asked.clone()))
}

/// No other call is decided until the record is finished or dropped.
fn decided<'a>(
    context: &'a Context,
    call: &Call,
    recipients: &Recipients,
) -> Result<(Decision, Record<'a>)> {
    let occasion =
        context.call().map(|id| format!("{id}\0{}\0{}", call.tool, call.recipients().join("\n")));
    let has_key = recipients.has_key;
    let past = Record::new(
        &context.store,
        Box::new(|keywords| Said::latest(context, keywords)),
        occasion,
        Box::new(move |name| has_key.then(|| judge::recipient_id(&context.store, name))?),
    );
    Ok((decide(call, &judge::guards(&context.store), &past)?, past))
}

fn answer(context: &Context, decision: &Decision) -> Reply {
    let say = |id: &'static str| {
        let reasons =
            Vec::from_iter(decision.reasons.iter().map(|reason: &Message| context.say(reason)));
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
    let sentence = decision
        .ruling
        .as_ref()
        .filter(|ruling| matches!(ruling.level, Some(Level::Warn | Level::Deny)))
        .and_then(|ruling| ruling.sentence.clone());
    reply = reply.notices(
        sentence.map(|rule| context.redact(&context.say(&msg!("guard-rule", rule = rule)))),
    );
    reply
}
