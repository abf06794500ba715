//! What keeps a call from running as it is meant to, other than a tag without a value.
//!
//! Garim's notes stand in for what the model may not have, so none may take the place of a file.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::base::{Language, Result};
use crate::call::{Obstacle, Operation, Protection, ToolKind};
use crate::claude::{fallback, transcript};
use crate::mask::{Tally, json, restore};
use crate::msg;
use crate::session::Session;
use crate::store::Lock;

/// Every note starts with this, in any language.
const SIGN: &str = "[Garim";

/// Finds the call's obstacle, if it has one. `input` has its values in, and `tally` says which.
pub fn of(
    session: &Session,
    operation: &Operation,
    input: &Value,
    tally: &Tally,
) -> Result<Option<Obstacle>> {
    if operation.kind.reveals() && session.is_locked(Lock::PiiOk) && !tally.is_empty() {
        return Ok(Some(Obstacle::Locked(session.store.config.company.refusal(Lock::PiiOk))));
    }
    if !operation.kind.only_reads() {
        let file = operation.target.as_deref();
        let file = file.filter(|file| operation.places.may_look_at(file) && file.is_file());
        if json::texts(input.clone()).iter().any(|text| has_a_note(text, file)) {
            return Ok(Some(Obstacle::HoldsANote));
        }
        if operation.kind == ToolKind::WritesAFile
            && let Some(file) = file
            && was_withheld(session, file)?
        {
            return Ok(Some(Obstacle::OverwritesTheUnseen));
        }
    }
    if matches!(session.protection, Protection::Full | Protection::Server) {
        return Ok(None);
    }
    Ok(fallback::check_call(session, operation, input)?.map(Obstacle::BringsValues))
}

/// Whether Claude got a note in place of this file's content, the last time that it read it.
fn was_withheld(session: &Session, file: &Path) -> Result<bool> {
    let Some(transcript) = &session.facts.transcript else { return Ok(false) };
    for (name, text) in transcript::latest_reads_with(transcript, SIGN) {
        let name = restore::exactly(session.store, name)?;
        if session.folder().join(name) == file && has_a_note(&text, Some(file)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A file may really hold the words of a note, and those do not count.
fn has_a_note(text: &str, file: Option<&Path>) -> bool {
    if !text.contains(SIGN) {
        return false;
    }
    let content = file.and_then(|file| fs::read_to_string(file).ok()).unwrap_or_default();
    first_sentences().iter().any(|opening| text.contains(opening) && !content.contains(opening))
}

/// The first sentence of each of Garim's notes, in each language.
fn first_sentences() -> Vec<String> {
    let notes = [
        msg!("withheld"),
        msg!("withheld-file"),
        msg!("taken-out"),
        msg!("pdf-as-text", unread = 0),
        msg!("file-as-text"),
        msg!("picture-as-text"),
    ];
    let mut sentences = Vec::new();
    for language in Language::ALL {
        for note in &notes {
            sentences.extend(note.say(language).split(['.', '。']).next().map(str::to_owned));
        }
    }
    sentences
}
