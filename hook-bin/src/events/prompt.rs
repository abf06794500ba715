//! Prompts: masked by the bridge, blocked by the hook, or sent as typed when the person says so.

use super::context::Context;
use super::conversation::Said;
use super::{auto_mode, basic, exposure, limited, outcome, pictures, routines, settings};
use crate::base::{Counts, Message, Result, clock};
use crate::claude::bridge::{Prompt, Verdict};
use crate::claude::editor;
use crate::claude::event::UserPromptSubmit;
use crate::claude::reply::Reply;
use crate::mask::Reach;
use crate::msg;
use crate::store::activity::{Action, Entry};
use crate::store::{Prompts, pause};

const AS_TYPED: &str = "#pii-ok";
const SOURCE: &str = "prompt";

fn asks_to_go_as_typed(prompt: &str) -> bool {
    let rest = editor::split(prompt).1.trim_start().strip_prefix(AS_TYPED);
    rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '-'))
}

/// What the guards need to know of a prompt that reached the hook.
pub fn note(context: &Context, submit: &UserPromptSubmit) -> Result<()> {
    outcome::turn_ended(context);
    // The bridge has noted every prompt of the person's but a slash command.
    let has_bridge = context.has_bridge() || context.recall()?.has_masked_prompt;
    if !has_bridge || submit.prompt.starts_with('/') {
        Said::note(context, &submit.prompt, has_bridge)?;
    }
    Ok(())
}

pub fn submit(context: &Context, submit: &UserPromptSubmit) -> Result<Reply> {
    context.mark_seen();
    note(context, submit)?;
    routines::note_prompt(context)?;
    let is_masked = limited::take_prompt(context)?;
    if let Some(end) = pause::until(context.home()) {
        return Ok(Reply::default().notice(context.say(&msg!("notice-paused", until = clock(end)))));
    }
    let block = |objection| context.block(SOURCE, objection);
    if let Some(objection) =
        exposure::of_conversation(context)?.or(auto_mode::check(context, true)?)
    {
        return block(objection);
    }
    // The bridge has dealt with this prompt, and masks whatever it left on the way out.
    if context.has_bridge() {
        return Ok(Reply::default());
    }
    if is_masked {
        return basic::check_prompt(context, submit, true)?.or_else(block);
    }
    let (counts, is_as_typed) =
        (count(context, &submit.prompt)?, asks_to_go_as_typed(&submit.prompt));
    // An editor's note is none of the person's typing.
    if !counts.is_empty()
        && (!is_as_typed || !count(context, editor::split(&submit.prompt).0)?.is_empty())
    {
        return block(context.objection(&msg!("blocked-prompt", counts = counts.clone()), counts));
    }
    pictures::note_prompt(context, is_as_typed)?;
    match basic::check_prompt(context, submit, false)? {
        Ok(reply) if counts.is_empty() => Ok(reply),
        Ok(reply) => Ok(reply.notice(send_as_typed(context, counts)?)),
        Err(objection) => block(objection),
    }
}

pub fn at_bridge(context: &Context, prompt: Prompt) -> Result<Reply> {
    let Some(loaded) = &prompt.loaded else { return mask(context, prompt) };
    let (has_hooks, notice) = settings::note_hooks(context, loaded)?;
    // Nothing would check what Claude Code adds to it.
    if context.event.is_limited && !has_hooks && !context.is_paused() {
        let reason = msg!("blocked-no-hooks");
        log(context, Action::Blocked, Counts::default(), Some(&reason))?;
        return Ok(Reply::deny(context.say(&reason)));
    }
    let reply = mask(context, prompt)?.notices(notice);
    if reply.deny.is_none() {
        limited::note_prompt(context)?;
    }
    Ok(reply)
}

fn mask(context: &Context, mut prompt: Prompt) -> Result<Reply> {
    if prompt.is_from_the_person() {
        // A command's arguments approve nothing.
        Said::note(context, if prompt.command.is_none() { &prompt.text } else { "" }, true)?;
        pictures::note_prompt(
            context,
            prompt.command.is_none() && asks_to_go_as_typed(&prompt.text),
        )?;
    }
    let counts =
        if context.is_paused() { Counts::default() } else { count(context, &prompt.text)? };
    if counts.is_empty() || prompt.takes_a_path() {
        return Ok(Reply::default());
    }
    if prompt.is_from_the_person() {
        if prompt.command.is_none() && asks_to_go_as_typed(&prompt.text) {
            let typed = editor::split(&prompt.text).1.trim();
            let counts = Some(count(context, typed)?).filter(|counts| !counts.is_empty());
            let reply = Reply::default()
                .notices(counts.map(|counts| send_as_typed(context, counts)).transpose()?);
            // The notes are masked as the prompt joins the conversation.
            return Ok(reply
                .with_verdict(Verdict { as_typed: Some(typed.to_owned()), ..Verdict::default() }));
        }
        if context.store.config.prompts == Prompts::Block {
            let reason = msg!("blocked-prompt", counts = counts.clone());
            log(context, Action::Blocked, counts, Some(&reason))?;
            return Ok(Reply::deny(context.say(&reason)));
        }
    }
    let (text, masked) = context.mask(Reach::All, std::mem::take(&mut prompt.text))?;
    // Claude Code ignores the rewrite of some programs' prompts, and shows them to the bridge again.
    let occasion = (!prompt.is_from_the_person()).then_some("");
    let notice = context.report(&masked, SOURCE, occasion)?;
    Ok(Reply::default()
        .notices(notice)
        .with_verdict(Verdict { texts: Some(vec![text]), ..Verdict::default() }))
}

fn count(context: &Context, prompt: &str) -> Result<Counts> {
    context.finder(Reach::All)?.count([prompt])
}

/// Returns the notice.
fn send_as_typed(context: &Context, counts: Counts) -> Result<String> {
    log(context, Action::SentAsTyped, counts.clone(), None)?;
    Ok(context.say(&msg!("notice-as-typed", counts = counts)))
}

fn log(context: &Context, action: Action, counts: Counts, reason: Option<&Message>) -> Result<()> {
    context.log(&Entry { counts, ..context.entry(action, SOURCE).because(reason) })
}
