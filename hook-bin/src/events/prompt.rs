//! Prompts: masked by the bridge, blocked by the hook, or sent as typed when the person says so.

use super::{Context, Said, basic, exposure, outcome, pictures, routines};
use crate::base::{Counts, Message, Result, clock};
use crate::claude::bridge::{Prompt, Verdict};
use crate::claude::event::UserPromptSubmit;
use crate::claude::reply::Reply;
use crate::mask::Finder;
use crate::msg;
use crate::store::activity::{Action, Entry};
use crate::store::{Prompts, pause};

const AS_TYPED: &str = "#pii-ok";
const SOURCE: &str = "prompt";

fn asks_to_go_as_typed(prompt: &str) -> bool {
    let rest = prompt.trim_start().strip_prefix(AS_TYPED);
    rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '-'))
}

/// What the guards need to know of a prompt that reached the hook.
pub fn note(context: &Context, submit: &UserPromptSubmit) -> Result<()> {
    outcome::turn_ended(context);
    // The bridge has noted every prompt of the person's but a slash command.
    let has_bridge = context.event.has_bridge();
    if !has_bridge || submit.prompt.starts_with('/') {
        Said::note(context, &submit.prompt, has_bridge)?;
    }
    Ok(())
}

pub fn submit(context: &Context, submit: &UserPromptSubmit) -> Result<Reply> {
    context.mark_seen();
    note(context, submit)?;
    routines::note_prompt(context)?;
    let has_bridge = context.event.has_bridge();
    // With a full disk the checks below must still be made.
    let _ = context.remember(|conversation| conversation.has_bridge = has_bridge);
    if let Some(end) = pause::until(context.home()) {
        return Ok(Reply::default().notice(context.say(&msg!("notice-paused", until = clock(end)))));
    }
    let block = |objection| {
        let reason = context.log_objection(Action::Blocked, SOURCE, objection)?;
        Ok(Reply::default().block(reason).without_the_prompt())
    };
    if let Some(objection) = exposure::of_conversation(context)? {
        return block(objection);
    }
    // The bridge has dealt with this prompt, and masks whatever it left on the way out.
    if has_bridge {
        return Ok(Reply::default());
    }
    let (counts, is_as_typed) =
        (count(context, &submit.prompt)?, asks_to_go_as_typed(&submit.prompt));
    if !counts.is_empty() && !is_as_typed {
        return block(context.objection(&msg!("blocked-prompt", counts = counts.clone()), counts));
    }
    pictures::note_prompt(context, is_as_typed)?;
    match basic::check_prompt(context, submit)? {
        Ok(reply) if counts.is_empty() => Ok(reply),
        Ok(reply) => Ok(reply.notice(send_as_typed(context, counts)?)),
        Err(objection) => block(objection),
    }
}

pub fn at_bridge(context: &Context, mut prompt: Prompt) -> Result<Verdict> {
    if prompt.is_from_the_person() {
        // A command's arguments approve nothing.
        Said::note(context, if prompt.command.is_none() { &prompt.text } else { "" }, true)?;
        pictures::note_prompt(
            context,
            prompt.command.is_none() && asks_to_go_as_typed(&prompt.text),
        )?;
    }
    let counts = count(context, &prompt.text)?;
    if counts.is_empty() || prompt.takes_a_path() || context.is_paused() {
        return Ok(Verdict::default());
    }
    if prompt.is_from_the_person() {
        if prompt.command.is_none() && asks_to_go_as_typed(&prompt.text) {
            let notice = Some(send_as_typed(context, counts)?);
            return Ok(Verdict { as_typed: true, notice, ..Verdict::default() });
        }
        if context.store.config.prompts == Prompts::Block {
            let reason = msg!("blocked-prompt", counts = counts.clone());
            log(context, Action::Blocked, counts, Some(&reason))?;
            return Ok(Verdict { refuse: Some(context.say(&reason)), ..Verdict::default() });
        }
    }
    let (text, masked) = context.mask(std::mem::take(&mut prompt.text))?;
    // Claude Code ignores the rewrite of some programs' prompts, and shows them to the bridge again.
    let occasion = (!prompt.is_from_the_person()).then_some("");
    let notice = context.report(&masked, SOURCE, occasion)?;
    Ok(Verdict { texts: Some(vec![text]), notice, ..Verdict::default() })
}

fn count(context: &Context, prompt: &str) -> Result<Counts> {
    Ok(Finder::new(&context.store.config)?.count([prompt]))
}

/// Returns the notice.
fn send_as_typed(context: &Context, counts: Counts) -> Result<String> {
    log(context, Action::SentAsTyped, counts.clone(), None)?;
    Ok(context.say(&msg!("notice-as-typed", counts = counts)))
}

fn log(context: &Context, action: Action, counts: Counts, reason: Option<&Message>) -> Result<()> {
    context.log(&Entry { counts, ..context.entry(action, SOURCE).because(reason) })
}
