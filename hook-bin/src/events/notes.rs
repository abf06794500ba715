//! Garim's notes stand in for what the model may not have. None may take the place of a file.

use std::fs;

use serde_json::Value;

use super::context::Context;
use crate::base::{Language, Message, Result};
use crate::claude::{tools, transcript};
use crate::mask::{json, restore};
use crate::msg;

/// Every note starts so, in any language.
const SIGN: &str = "[Garim";

/// The first sentence of each.
fn openings() -> Vec<String> {
    let notes = [
        msg!("withheld"),
        msg!("withheld-file"),
        msg!("taken-out"),
        msg!("pdf-as-text", unread = 0),
        msg!("file-as-text"),
        msg!("picture-as-text"),
    ];
    let texts = Language::ALL
        .into_iter()
        .flat_map(|language| notes.each_ref().map(|note| note.say(language)));
    texts.filter_map(|text| Some(text.split(['.', '。']).next()?.to_owned())).collect()
}

/// Why a call with this input, whose tags are restored, must not run.
pub fn refusal(context: &Context, input: &Value) -> Result<Option<Message>> {
    let tool = context.tool();
    if tools::only_reads(tool) {
        return Ok(None);
    }
    let file = tools::file_of(tool, input)
        .map(|file| context.cwd().join(file))
        .filter(|file| file.is_file());
    // A file may really hold such a text.
    let has_a_new_note = |text: &str| {
        text.contains(SIGN) && {
            let content =
                file.as_ref().and_then(|file| fs::read_to_string(file).ok()).unwrap_or_default();
            openings().iter().any(|opening| text.contains(opening) && !content.contains(opening))
        }
    };
    if json::texts(input.clone()).iter().any(|text| has_a_new_note(text)) {
        return Ok(Some(msg!("refuse-note")));
    }
    let transcript =
        context.event.transcript_path.as_deref().filter(|_| tool == "Write" && file.is_some());
    for (name, text) in
        transcript.map(|path| transcript::latest_reads_with(path, SIGN)).unwrap_or_default()
    {
        let name = restore::exactly(&context.store, name)?;
        if Some(context.cwd().join(name)) == file && has_a_new_note(&text) {
            return Ok(Some(msg!("refuse-unseen")));
        }
    }
    Ok(None)
}
