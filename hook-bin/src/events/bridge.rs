//! Text and attachments that only the bridge sees.

use serde_json::Value;

use super::Context;
use super::pictures::{Handling, Name};
use crate::base::Result;
use crate::claude::bridge::{Attached, Mention, Texts, Verdict};
use crate::claude::files::File;
use crate::mask::Masker;
use crate::msg;

pub fn json(verdict: Verdict) -> Option<Value> {
    Some(verdict.into_json())
}

pub fn texts(
    context: &Context,
    Texts { mut texts, files, source, as_typed }: Texts,
) -> Result<Verdict> {
    if context.is_paused() {
        return Ok(Verdict::default());
    }
    // Before the vault opens: reading a PDF can take seconds.
    let name = context
        .event
        .tool_use_id
        .as_ref()
        .map_or(Name::WithThePrompt, |_| Name::InAResult(&source));
    let handling =
        |file: Attached| Handling::of(context, &file.pdf.map_or(File::Picture, File::Pdf), name);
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
    notices.dedup();
    Ok(Verdict {
        notice: (!notices.is_empty()).then(|| notices.join("\n")),
        texts: (!masked.tally.is_empty()).then_some(texts),
        files,
        ..Verdict::default()
    })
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
pub fn mention(context: &Context, mention: &Mention) -> Result<Verdict> {
    let Some(file) = File::at(&mention.path).filter(|_| !context.is_paused()) else {
        return Ok(Verdict::default());
    };
    let handling = Handling::of(context, &file, Name::WithThePrompt)?;
    let notice = handling.report(context, "mention")?;
    let refuse = match handling {
        Handling::Text { .. } => Some(context.say(&msg!("refuse-pdf-mention"))),
        Handling::Withheld(_) => Some(context.say(&msg!("withheld-file"))),
        Handling::Unchecked => None,
    };
    Ok(Verdict { notice, refuse, ..Verdict::default() })
}
