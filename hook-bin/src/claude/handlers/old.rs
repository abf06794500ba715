//! A conversation that began without Garim has real values, and resuming it would send them again.

use std::path::Path;
use std::time::Duration;

use crate::base::{Counts, Result};
use crate::claude::transcripts;
use crate::claude::wire::event::Start;
use crate::msg;
use crate::session::Session;
use crate::session::conversation::{Conversation, Objection};

const LONGEST_CLEANING: Duration = Duration::from_secs(2);

pub fn at_the_start(session: &Session, start: Option<Start>) -> Result<()> {
    let has_lost_its_cleaning = matches!(start, Some(Start::Resume | Start::Fork))
        && session.facts.transcript.as_deref().is_some_and(transcripts::needs_cleaning_again);
    session.remember(|record| match start {
        Some(Start::Startup | Start::Clear) => record.is_old = Some(false),
        _ if has_lost_its_cleaning => record.is_old = Some(true),
        // Claude Code has just read it from its file again, where it may have been cleaned.
        Some(Start::Resume) if record.is_old == Some(true) => record.is_old = None,
        _ => {}
    })?;
    let own = session.facts.conversation.as_deref();
    if let Err(error) = transcripts::clean_finished(session.store, own, LONGEST_CLEANING) {
        tracing::error!(code = %error.message().id, "not cleaned");
    }
    Ok(())
}

/// A fork is old if its parent is. `transcript` is the parent's.
pub fn inherit(session: &Session, parent: &Conversation, transcript: &Path) -> Result<()> {
    let is_old =
        parent.is_old != Some(false) && transcripts::would_send_values(session.store, transcript)?;
    session.remember(|record| record.is_old = record.is_old.max(Some(is_old)))
}

pub fn objection(session: &Session) -> Result<Option<Objection>> {
    let (Some(_), Some(path)) = (session.main_conversation(), &session.facts.transcript) else {
        return Ok(None);
    };
    let is_old = match session.recall()?.is_old {
        Some(is_old) => is_old,
        None => transcripts::would_send_values(session.store, path)?,
    };
    session.remember(|record| record.is_old = Some(is_old))?;
    Ok(is_old.then(|| session.objection(&msg!("blocked-old"), Counts::default())))
}
