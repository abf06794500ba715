//! Text and attachments that only the bridge sees.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::context::Context;
use super::learning;
use super::pictures::{Handling, Name};
use crate::base::{Error, Result};
use crate::claude::bridge::{Attached, Mention, Page, Texts, Verdict};
use crate::claude::files::File;
use crate::claude::reply::Reply;
use crate::mask::Masker;
use crate::mask::document::html;
use crate::msg;

/// As much of a page as WebFetch gives its model at a time.
const LONGEST_PAGE: usize = 100_000;

pub fn texts(
    context: &Context,
    Texts { mut texts, files, source, as_typed }: Texts,
) -> Result<Reply> {
    if context.is_paused() {
        return Ok(Reply::default());
    }
    // Before the vault opens: reading a PDF can take seconds.
    let name = context
        .event
        .tool_use_id
        .as_ref()
        .map_or(Name::WithThePrompt, |_| Name::InAResult(&source));
    let handling = |file: Attached| {
        let decoded = file.base64.and_then(|text| BASE64_STANDARD.decode(text).ok());
        match file.text.or(decoded.and_then(|bytes| String::from_utf8(bytes).ok())) {
            Some(text) => Ok(Handling::Text {
                text: format!("{}\n\n{text}", file.title.unwrap_or_default()),
                unread_pages: 0,
            }),
            None => Handling::of(context, &file.pdf.map_or(File::Picture, File::Pdf), name),
        }
    };
    let handlings: Vec<Handling> = files.into_iter().map(handling).collect::<Result<_>>()?;
    let (files, masked) = context.masking(|masker| {
        texts.iter_mut().try_for_each(|text| mask_around(masker, text, &as_typed))?;
        handlings.iter().map(|handling| handling.replacement(context, masker)).collect()
    })?;
    // What is no tool's result, such as the system prompt, comes by again with each request.
    let occasion = context.event.tool_use_id.as_deref().unwrap_or_default();
    let mut notices = Vec::from_iter(context.report(&masked, &source, Some(occasion))?);
    for handling in &handlings {
        notices.extend(handling.report(context, &source)?);
    }
    let verdict = Verdict {
        texts: (!masked.tally.is_empty()).then_some(texts),
        files: Some(files),
        ..Verdict::default()
    };
    Ok(Reply::default().notices(notices).with_verdict(verdict))
}

/// Answers with the prompt for the model that sums the page up.
pub fn page(context: &Context, page: Page) -> Result<Reply> {
    let mut text = match page.media_type.contains("html") {
        true => html::to_markdown(&page.text)?,
        false if page.text.contains('\0') || page.text.starts_with("%PDF") => {
            return Ok(Reply::deny(context.say(&msg!(
                "refuse-page",
                cause = Error::NotPlainText { format: "binary" }.message()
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
        context.say(&msg!("page-prompt", page = part, prompt = page.prompt)),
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
    let Some(file) = File::at(&mention.path).filter(|_| !context.is_paused()) else {
        return Ok(Reply::default().notices(learning::from_mention(context, &mention.path)?));
    };
    // This comes before its prompt, which may then send the picture on purpose by way of Read.
    Ok(match Handling::of(context, &file, Name::InAResult(&mention.path.to_string_lossy()))? {
        passed @ Handling::Unchecked => {
            Reply::default().notices(passed.report(context, "mention")?)
        }
        _ => Reply::deny(context.say(&msg!("refuse-mention"))),
    })
}
