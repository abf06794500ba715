//! Text and attachments that only the bridge sees.

use super::context::Context;
use super::pictures::{self, Files, Name};
use super::{agents, learning, shown};
use crate::base::{Argument, Error, Result};
use crate::claude::bridge::{Attached, Mention, Page, Texts, Verdict};
use crate::claude::files::{self, File, Swap};
use crate::claude::reply::Reply;
use crate::document::html;
use crate::mask::Masker;
use crate::msg;
use crate::store::activity::Action;

/// As much of a page as WebFetch gives its model at a time.
const LONGEST_PAGE: usize = 100_000;

pub fn texts(
    context: &Context,
    Texts { mut texts, files, source, mut as_typed }: Texts,
) -> Result<Reply> {
    if context.is_paused() {
        return Ok(Reply::default());
    }
    if source == "agent_listing_delta" {
        as_typed.extend(agents::claude_codes_own(context, &texts)?);
    }
    let name = context
        .event
        .tool_use_id
        .as_ref()
        .map_or(Name::WithThePrompt, |_| Name::InAResult(&source));
    let mut attached = Files::new(context, name, false);
    let (files, masked) = context.masking(|masker| {
        texts.iter_mut().try_for_each(|text| mask_around(masker, text, &as_typed))?;
        let swap = |Attached { text, base64, title }| {
            let content = text
                .map_or_else(|| files::decoded(&base64.unwrap_or_default()), String::into_bytes);
            let Swap::Text(text) = attached.swap(masker, File::Shown(content))? else {
                return Ok(None);
            };
            let mut title = title
                .filter(|title| !title.is_empty())
                .map(|title| title + "\n\n")
                .unwrap_or_default();
            masker.string(&mut title).map(|()| Some(title + &text))
        };
        files.into_iter().map(swap).collect()
    })?;
    // What is no tool's result, such as the system prompt, comes by again with each request.
    let occasion = context.event.tool_use_id.as_deref().unwrap_or_default();
    let notice = context.report(&masked, &source, Some(occasion))?;
    let verdict = Verdict {
        texts: (!masked.tally.is_empty()).then_some(texts),
        files: Some(files),
        ..Verdict::default()
    };
    Ok(Reply::default().notices(notice).and(attached.finish(&source)?).with_verdict(verdict))
}

/// Answers with the prompt for the model that sums the page up.
pub fn page(context: &Context, page: Page) -> Result<Reply> {
    let mut text = match page.media_type.contains("html") {
        true => html::to_markdown(&page.text)?,
        false if page.text.contains('\0') || page.text.starts_with("%PDF") => {
            return Ok(Reply::deny(context.say(&msg!(
                "refuse-page",
                cause = Error::Unreadable(crate::base::Unreadable::Binary).message()
            ))));
        }
        false => page.text,
    };
    let mut notice = None;
    if !context.is_paused() {
        let ((), masked) = context.masking(|masker| masker.string(&mut text))?;
        notice = context.report(&masked, "WebFetch", context.event.tool_use_id.as_deref())?;
    }
    let part: String = text.chars().skip(page.offset).take(LONGEST_PAGE).collect();
    let next = page.offset + LONGEST_PAGE;
    let more =
        text.chars().nth(next).map(|_| context.say(&msg!("page-more", offset = next.to_string())));
    let texts = vec![
        context.say(&msg!(
            "page-prompt",
            page = Argument::Text(part),
            prompt = Argument::Text(page.prompt)
        )),
        more.unwrap_or_default(),
    ];
    Ok(Reply::default()
        .notices(notice)
        .with_verdict(Verdict { texts: Some(texts), ..Verdict::default() }))
}

fn mask_around(masker: &mut Masker, text: &mut String, kept: &[String]) -> Result<()> {
    let present = kept.iter().filter(|kept| !kept.is_empty() && text.contains(*kept));
    let Some(longest) = present.max_by_key(|kept| kept.len()) else { return masker.string(text) };
    let mut pieces: Vec<String> = text.split(longest).map(str::to_owned).collect();
    pieces.iter_mut().try_for_each(|piece| mask_around(masker, piece, kept))?;
    *text = pieces.join(longest);
    Ok(())
}

/// An `@file` that is sent whole can only be let through or left out.
pub fn mention(context: &Context, mention: &Mention) -> Result<Reply> {
    if !files::is_sent_whole(&mention.path) || context.is_paused() {
        let notice = learning::from_mention(context, &mention.path)?;
        return shown::log_file(context, "mention", &mention.path)
            .map(|()| Reply::default().notices(notice));
    }
    let path = mention.path.to_string_lossy();
    if !path.to_lowercase().ends_with(".pdf")
        && pictures::is_wanted(context, Name::InAResult(&path))?
    {
        shown::note(context, [mention.path.clone()]);
        return Ok(Reply::default().notices(pictures::report(
            context,
            Action::Unchecked,
            &msg!("notice-unchecked"),
            "mention",
        )?));
    }
    // This comes before its prompt, which may then send the picture on purpose by way of Read.
    pictures::note_withheld(context, &path)?;
    Ok(Reply::deny(context.say(&msg!("refuse-mention"))))
}
