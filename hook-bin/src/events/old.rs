//! A conversation that began without Garim has real values, and resuming it would send them again.

use std::path::Path;
use std::time::Duration;

use super::context::Context;
use super::conversation::{Conversation, Objection};
use crate::base::{Counts, Result};
use crate::store::records;
use crate::{msg, transcripts};

const LONGEST_CLEANING: Duration = Duration::from_secs(2);

pub fn at_the_start(context: &Context, source: Option<&str>) -> Result<()> {
    let has_lost_its_cleaning = matches!(source, Some("resume" | "fork"))
        && context.event.transcript_path.as_deref().is_some_and(transcripts::needs_cleaning_again);
    // Claude Code has just read it from its file again, where it may have been cleaned.
    context.remember(|conversation| match source {
        Some("startup" | "clear") => conversation.is_old = Some(false),
        _ if has_lost_its_cleaning => conversation.is_old = Some(true),
        Some("resume") => _ = conversation.is_old.take_if(|is_old| *is_old),
        _ => {}
    })?;
    if let Err(error) = transcripts::clean_finished(
        &context.store,
        context.event.session_id.as_deref(),
        LONGEST_CLEANING,
    ) {
        tracing::error!(code = %error.message().id, "not cleaned");
    }
    Ok(())
}

/// For a fork of this one.
pub fn inherit(context: &Context, parent: &Path) -> Result<()> {
    let record: Conversation =
        records::load(context.home(), &parent.file_stem().unwrap_or_default().to_string_lossy())?;
    let is_old =
        record.is_old != Some(false) && transcripts::would_send_values(&context.store, parent)?;
    context.remember(|own| own.is_old = own.is_old.max(Some(is_old)))
}

pub fn objection(context: &Context) -> Result<Option<Objection>> {
    let Some(path) =
        context.event.transcript_path.as_deref().filter(|_| context.conversation().is_some())
    else {
        return Ok(None);
    };
    let is_old = match context.recall()?.is_old {
        Some(is_old) => is_old,
        None => {
            let is_old = transcripts::would_send_values(&context.store, path)?;
            context.remember(|conversation| *conversation.is_old.insert(is_old))?
        }
    };
    Ok(is_old.then(|| context.objection(&msg!("blocked-old"), Counts::default())))
}
