//! Texts and attachments that only the bridge sees on their way to the model, and Claude's words on
//! their way to the screen.

use super::agents;
use super::attachments::Attachments;
use crate::base::{Argument, Error, Result, Unreadable};
use crate::claude::files::{self, File, Swap};
use crate::claude::tools;
use crate::claude::wire::bridge::{Attached, Mention, Page, Texts, Verdict};
use crate::claude::wire::event::MessageDisplay;
use crate::claude::wire::reply::Reply;
use crate::document::html;
use crate::mask::{Masker, Reach, restore};
use crate::msg;
use crate::session::pictures::{self, Origin};
use crate::session::{self, Session};

/// Claude Code gives its model this much of a page at a time.
const LONGEST_PAGE: usize = 100_000;

pub fn for_the_model(session: &Session, given: Texts) -> Result<Reply> {
    let Texts { mut texts, files, source, mut as_typed } = given;
    if session.is_paused() {
        return Ok(Reply::default());
    }
    let call = session.facts.call.as_deref();
    if let Some(call) = call
        && session.recall()?.unchecked.contains(call)
    {
        return Ok(Reply::deny(session.say(&msg!("notice-failure-withheld"))));
    }
    if source == "agent_listing_delta" {
        as_typed.extend(agents::claude_codes_own(session, &texts)?);
    }
    let origin = if call.is_some() { Origin::Result(&source) } else { Origin::Prompt };
    let mut attachments = Attachments::swapped_for_text(session, origin);
    let (files, masked) = session.masking(tools::reach(&source), |masker| {
        for text in &mut texts {
            mask_around(masker, text, &as_typed)?;
        }
        files.into_iter().map(|file| text_in_place_of(file, &mut attachments, masker)).collect()
    })?;
    // What is no tool's result, such as the system prompt, comes by again with each request.
    let notice = session.report(&masked, &source, Some(call.unwrap_or_default()))?;
    let texts = (!masked.tally.is_empty()).then_some(texts);
    let reply = Reply::default().notices(notice).and(attachments.finish(&source)?);
    Ok(reply.with_verdict(Verdict { texts, files: Some(files), ..Verdict::default() }))
}

/// `None` if the file may go as it is.
fn text_in_place_of(
    file: Attached,
    attachments: &mut Attachments,
    masker: &mut Masker,
) -> Result<Option<String>> {
    let content = match file.text {
        Some(text) => text.into_bytes(),
        None => files::decoded(&file.base64.unwrap_or_default()),
    };
    let Swap::Text(text) = attachments.swap(masker, File::Shown(content))? else { return Ok(None) };
    let mut title = file.title.unwrap_or_default();
    if title.is_empty() {
        return Ok(Some(text));
    }
    masker.string(&mut title)?;
    Ok(Some(format!("{title}\n\n{text}")))
}

/// Masks all of a text but the passages that are to be kept.
fn mask_around(masker: &mut Masker, text: &mut String, kept: &[String]) -> Result<()> {
    let present = kept.iter().filter(|kept| !kept.is_empty() && text.contains(*kept));
    let Some(longest) = present.max_by_key(|kept| kept.len()) else { return masker.string(text) };
    let mut pieces = Vec::from_iter(text.split(longest).map(str::to_owned));
    for piece in &mut pieces {
        mask_around(masker, piece, kept)?;
    }
    *text = pieces.join(longest);
    Ok(())
}

/// Answers with the prompt for the model that sums the page up, and with a note if there is more of it.
pub fn page(session: &Session, page: Page) -> Result<Reply> {
    let mut text = page.text;
    if page.media_type.contains("html") {
        text = html::to_markdown(&text)?;
    } else if text.contains('\0') || text.starts_with("%PDF") {
        let cause = Error::Unreadable(Unreadable::Binary).message();
        return Ok(Reply::deny(session.say(&msg!("refuse-page", cause = cause))));
    }
    let mut reply = Reply::default();
    if !session.is_paused() {
        let ((), masked) = session.masking(Reach::All, |masker| masker.string(&mut text))?;
        reply =
            reply.notices(session.report(&masked, tools::FETCH, session.facts.call.as_deref())?);
    }
    let part = Argument::Text(text.chars().skip(page.offset).take(LONGEST_PAGE).collect());
    let prompt =
        session.say(&msg!("page-prompt", page = part, prompt = Argument::Text(page.prompt)));
    let next = page.offset.saturating_add(LONGEST_PAGE);
    let mut more = String::new();
    if text.chars().nth(next).is_some() {
        more = session.say(&msg!("page-more", offset = next.to_string()));
    }
    Ok(reply.with_verdict(Verdict { texts: Some(vec![prompt, more]), ..Verdict::default() }))
}

/// An `@file` that is sent whole can only be let through or left out. Any other is masked as it
/// joins the conversation.
pub fn mention(session: &Session, mention: &Mention) -> Result<Reply> {
    let path = &mention.path;
    if !files::is_sent_whole(path) || session.is_paused() {
        session::files::note_mention(session, path)?;
        return Ok(Reply::default());
    }
    let name = path.to_string_lossy();
    if files::is_a_picture(path) && pictures::is_wanted(session, Origin::Result(&name))? {
        session::files::note_shown(session, [path.clone()]);
        return Ok(Reply::default().notices(pictures::report_unchecked(session, "mention")?));
    }
    // This comes before its prompt, which may then send the picture on purpose by having it read.
    pictures::note_withheld(session, &name)?;
    Ok(Reply::deny(session.say(&msg!("refuse-mention"))))
}

/// The person sees the values that Claude's tags stand for.
pub fn for_the_screen(session: &Session, message: MessageDisplay) -> Result<Reply> {
    Ok(Reply::default().with_display(restore::for_screen(session.store, message.delta)?))
}
