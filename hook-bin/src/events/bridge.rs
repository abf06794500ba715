//! Text and attachments that only the bridge sees.

use serde_json::Value;

use super::Context;
use crate::base::Result;
use crate::claude::bridge::{Mention, Texts, Verdict};
use crate::claude::tools;
use crate::mask::Masker;
use crate::msg;
use crate::store::activity::Action;

pub fn json(verdict: Verdict) -> Option<Value> {
    Some(verdict.into_json())
}

pub fn texts(context: &Context, Texts { mut texts, source, as_typed }: Texts) -> Result<Verdict> {
    if context.is_paused() {
        return Ok(Verdict::default());
    }
    let mut masker = Masker::new(&context.store);
    texts.iter_mut().try_for_each(|text| mask_around(&mut masker, text, &as_typed))?;
    let masked = masker.finish()?;
    // What is no tool's result, such as the system prompt, comes by again with each request.
    let occasion = context.event.tool_use_id.as_deref().unwrap_or_default();
    Ok(Verdict {
        notice: context.report(&masked, &source, Some(occasion))?,
        texts: (!masked.tally.is_empty()).then_some(texts),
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

pub fn mention(context: &Context, mention: &Mention) -> Result<Verdict> {
    if context.is_paused() || !tools::is_sent_whole(&mention.path) {
        return Ok(Verdict::default());
    }
    context.log(&context.entry(Action::Unchecked, "mention"))?;
    Ok(Verdict { notice: Some(context.say(&msg!("notice-unchecked"))), ..Verdict::default() })
}
