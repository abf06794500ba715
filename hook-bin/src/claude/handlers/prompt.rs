//! Prompts: masked by the bridge, stopped by the hook, or sent as typed when the person says so.

use super::{exposure, routines, settings};
use crate::base::{Counts, Message, Result, clock};
use crate::call::Protection;
use crate::claude::fallback::{self, Checked, auto_mode};
use crate::claude::wire::bridge::{Prompt, Verdict};
use crate::claude::wire::event::{UserPromptSubmit, notes_and_typing};
use crate::claude::wire::reply::Reply;
use crate::mask::Reach;
use crate::msg;
use crate::session::approvals::{self, Speaker};
use crate::session::{Session, calls, pictures};
use crate::store::activity::{Action, Entry};
use crate::store::marks::Mark;
use crate::store::{Lock, Prompts, computer};

const AS_TYPED: &str = "#pii-ok";
/// What the log calls this route.
const SOURCE: &str = "prompt";

fn asks_to_go_as_typed(prompt: &str) -> bool {
    let (_, typed) = notes_and_typing(prompt);
    let rest = typed.trim_start().strip_prefix(AS_TYPED);
    rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '-'))
}

/// Keeps what the guards need to know of a prompt that has reached the hook or the server.
pub fn note_for_the_guards(session: &Session, submit: &UserPromptSubmit) -> Result<()> {
    calls::note_turn_ended(session);
    let (_, typed) = notes_and_typing(&submit.prompt);
    if !session.protection.has_bridge() {
        approvals::note_prompt(session, typed, Speaker::Unknown)
    } else if submit.prompt.starts_with('/') {
        // The bridge has noted every other prompt of the person's.
        approvals::note_prompt(session, typed, Speaker::ThePerson)
    } else {
        Ok(())
    }
}

pub fn submitted(session: &Session, submit: &UserPromptSubmit) -> Result<Reply> {
    session.mark_seen();
    note_for_the_guards(session, submit)?;
    routines::note_prompt(session)?;
    if let Some(end) = session.paused_until() {
        return Ok(Reply::default().notice(session.say(&msg!("notice-paused", until = clock(end)))));
    }
    let objection = exposure::of_the_conversation(session)?.or(auto_mode::check(session)?);
    let checked = match (objection, session.protection) {
        (Some(objection), _) => Checked::Stopped(objection),
        // The bridge has dealt with this prompt, and masks whatever comes along with it.
        (None, Protection::Full) => Checked::Passed(Vec::new()),
        (None, Protection::Limited) => fallback::check_what_comes_along(session, submit)?,
        (None, Protection::HooksOnly | Protection::Server) => check_unmasked(session, submit)?,
    };
    match checked {
        Checked::Passed(notices) => Ok(Reply::default().notices(notices)),
        Checked::Stopped(objection) => session.log_stop(SOURCE, objection).map(Reply::block),
    }
}

/// A hook cannot change a prompt, so one with a value goes only if the person says so.
fn check_unmasked(session: &Session, submit: &UserPromptSubmit) -> Result<Checked> {
    let finder = session.finder_for_stopping(Reach::All)?;
    let counts = finder.count([submit.prompt.as_str()])?;
    let is_locked = session.is_locked(Lock::PiiOk);
    let is_as_typed = asks_to_go_as_typed(&submit.prompt) && !is_locked;
    // An editor's note is none of the person's typing.
    let (notes, _) = notes_and_typing(&submit.prompt);
    if !counts.is_empty() && (!is_as_typed || !finder.count([notes])?.is_empty()) {
        return Ok(Checked::Stopped(
            session.objection(&why_it_is_stopped(session, &counts), counts),
        ));
    }
    pictures::note_prompt(session, is_as_typed)?;
    let mut checked = fallback::check_what_comes_along(session, submit)?;
    if let Checked::Passed(notices) = &mut checked {
        notices.extend(report_as_typed(session, counts)?);
    }
    Ok(checked)
}

/// For a prompt, or for the arguments of a slash command, which come without `loaded`.
pub fn at_the_bridge(session: &Session, prompt: Prompt) -> Result<Reply> {
    let Some(loaded) = &prompt.loaded else { return mask(session, prompt) };
    let is_limited = session.protection == Protection::Limited;
    let has_hooks = settings::has_garims_hooks(loaded);
    // An install for the whole computer needs none.
    let notice = settings::note_hooks(session, has_hooks || computer::is_running_its_program())?;
    // Nothing would check what Claude Code adds to the prompt.
    if is_limited && !has_hooks && !session.is_paused() {
        return refuse(session, &msg!("blocked-no-hooks"), Counts::default());
    }
    let reply = mask(session, prompt)?.notices(notice);
    if reply.deny.is_none() {
        let home = session.home();
        let _ = if is_limited { Mark::Limited.set(home) } else { Mark::Limited.clear(home) };
        session.remember(|record| record.has_masked_prompt = is_limited)?;
    }
    Ok(reply)
}

fn mask(session: &Session, prompt: Prompt) -> Result<Reply> {
    let is_from_the_person = prompt.is_from_the_person();
    let (_, typed) = notes_and_typing(&prompt.text);
    let is_asked_as_typed =
        is_from_the_person && prompt.command.is_none() && asks_to_go_as_typed(&prompt.text);
    let is_as_typed = is_asked_as_typed && !session.is_locked(Lock::PiiOk);
    if is_from_the_person {
        // A command's arguments approve nothing.
        let said = if prompt.command.is_none() { typed } else { "" };
        approvals::note_prompt(session, said, Speaker::ThePerson)?;
        pictures::note_prompt(session, is_as_typed)?;
    }
    if session.is_paused() || prompt.takes_a_path() {
        return Ok(Reply::default());
    }
    if is_as_typed {
        // An editor's notes are masked as the prompt joins the conversation.
        let counts = session.finder(Reach::All)?.count([typed])?;
        let verdict = Verdict { as_typed: Some(typed.trim().to_owned()), ..Verdict::default() };
        return Ok(Reply::default()
            .notices(report_as_typed(session, counts)?)
            .with_verdict(verdict));
    }
    if is_from_the_person && session.store.config.prompts == Prompts::Block {
        let counts = session.finder_for_stopping(Reach::All)?.count([prompt.text.as_str()])?;
        if !counts.is_empty() {
            return refuse(session, &why_it_is_stopped(session, &counts), counts);
        }
    }
    let (text, masked) = session.mask(Reach::All, prompt.text)?;
    let mut reply = Reply::default();
    if is_asked_as_typed {
        reply = reply.notice(session.say(&session.store.config.company.refusal(Lock::PiiOk)));
    }
    if masked.tally.is_empty() {
        return Ok(reply);
    }
    // Claude Code ignores the rewrite of some programs' prompts, and shows them to the bridge again.
    let occasion = if is_from_the_person { None } else { Some("") };
    let reply = reply.notices(session.report(&masked, SOURCE, occasion)?);
    Ok(reply.with_verdict(Verdict { texts: Some(vec![text]), ..Verdict::default() }))
}

/// It advises `#pii-ok` only where that would work.
fn why_it_is_stopped(session: &Session, counts: &Counts) -> Message {
    let id =
        if session.is_locked(Lock::PiiOk) { "blocked-prompt-locked" } else { "blocked-prompt" };
    msg!(id, counts = counts.clone())
}

fn refuse(session: &Session, reason: &Message, counts: Counts) -> Result<Reply> {
    session.log_stop(SOURCE, session.objection(reason, counts)).map(Reply::deny)
}

/// Logs the values that go as typed, and returns the notice if there are any.
fn report_as_typed(session: &Session, counts: Counts) -> Result<Option<String>> {
    if counts.is_empty() {
        return Ok(None);
    }
    session.log(&Entry { counts: counts.clone(), ..session.entry(Action::SentAsTyped, SOURCE) })?;
    Ok(Some(session.say(&msg!("notice-as-typed", counts = counts))))
}
